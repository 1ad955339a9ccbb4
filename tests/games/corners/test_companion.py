"""The table companion, used as at a table."""

import re

import pytest
from playwright.sync_api import expect

from rulebook.content import HOME
from tapping import pause

KEY = "rulebook:corners-companion"


@pytest.fixture
def companion(visit):
    return lambda lang="en", **options: visit(f"{lang}/corners/companion.html", **options)


def at_the_count(page):
    """Until the food phase a deficit is only a forecast."""
    page.locator(".phases [value=food]").dispatch_event("click")
    return page


def enter(page, tab, **numbers):
    pause(page)
    page.click(f"#{tab}-tab")
    for name, number in numbers.items():
        page.fill(f"#count-{name.replace('_', '-')}", str(number))
    return page.locator(f"#{tab}-panel")


def test_it_follows_the_rounds(companion):
    page = companion(phone=True)
    panel = enter(page, "round", round=5)
    expect(panel.locator(".phases button:visible")).to_have_count(4)
    for label in ("Next: Action", "Next: Food count", "Next: Population", "Begin round 6"):
        pause(page)
        page.get_by_role("button", name=label).tap()
    expect(panel.locator(".turn-order li")).to_have_text(["Dwarves", "Orcs", "Humans", "Elves"])
    expect(panel.locator("[aria-pressed=true]")).to_have_text("Disasters")
    expect(panel).to_contain_text("The trade ship is with the Elves. rule 11b")
    expect(panel.locator(".turn-order li:has(.visitor:visible)")).to_have_text("Elves")
    enter(page, "round", round=14)
    expect(panel).to_contain_text("The trade ship is with the Elves. ruling Q4")
    expect(panel.locator(".due")).to_contain_text("Shuffle the whole disaster deck")


def test_food_shows_both_readings_and_is_settled_undone_and_kept(companion):
    page = at_the_count(companion())
    panel = enter(page, "food", mills=2, peasants=5, warriors=4, bread=4)
    expect(panel).to_contain_text("10 − 13 = −3")
    ways = ["3 peasants", "1 peasant and 1 warrior", "2 warriors", "Pay 3 bread"]
    expect(panel.locator(".answer .button")).to_have_text(ways)
    expect(panel.locator(".other-reading")).to_contain_text("ruling Q20")
    page.get_by_role("button", name="2 warriors").click()
    # The spare food of an overshoot may not be stored.
    expect(panel.locator(".answer .button")).to_have_text(["Count again"])
    page.reload()
    expect(page.locator("#count-warriors")).to_have_value("2")
    page.get_by_role("button", name="Orcs").click()
    page.get_by_role("button", name="Store 3 bread").click()
    expect(page.locator("#count-bread")).to_have_value("3")
    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
    expect(panel.locator(".races [aria-pressed=true]")).to_contain_text("Elves")
    expect(page.locator("#count-warriors")).to_have_value("4")


def press(page, *names):
    for name in names:
        pause(page)
        page.get_by_role("button", name=name).click()


def expect_counts(page, **numbers):
    for name, number in numbers.items():
        expect(page.locator(f"#count-{name}")).to_have_value(str(number))


def test_counting_again_takes_the_first_count_back(companion):
    page = companion()
    panel = enter(page, "food")
    press(page, "Store 3 bread", "Count again", "Mills: one more", "Store 8 bread")
    expect_counts(page, bread=8)
    press(page, "Stored bread: one less")
    expect(panel).to_contain_text("the bread that it stored has been spent")
    expect(panel.locator(".answer").get_by_role("button", name="Count again")).to_have_count(0)
    press(page, "Orcs")
    enter(page, "food", peasants=5, warriors=2, bread=1)
    page.locator(".other-reading").get_by_role("button", name="2 warriors").click()
    expect_counts(page, warriors=0, bread=0)
    page.reload()
    press(page, "Count again")
    expect_counts(page, peasants=5, warriors=2, bread=1)


def test_bread_and_mills_are_one_supply_for_the_table(companion):
    page = companion()
    enter(page, "food").get_by_label("at most 15 bread").uncheck()
    panel = enter(page, "food", bread=58, mills=25)
    press(page, "Orcs")
    expect(page.get_by_role("button", name="Mills: one more")).to_be_disabled()
    enter(page, "food", bread=3)
    expect(panel.get_by_role("alert")).to_contain_text("at most 2 bread: the box holds 60")
    press(page, "Undo")
    expect(panel).to_contain_text("store first and take 2 bread. That leaves none for you.")
    press(page, "Elves", "Store 2 bread", "Humans")
    expect(panel).to_contain_text("the common supply has no bread left")
    expect(page.get_by_role("button", name="Stored bread: one more")).to_be_disabled()


def test_it_asks_before_leaving_a_deficit(companion):
    page = companion()
    enter(page, "food")
    press(page, "Orcs")
    enter(page, "food", warriors=2)
    panel = enter(page, "round", round=6)
    for leave in ("Round: one more", "Purchases"):
        press(page, leave)
        expect(panel).to_contain_text("the Orcs are still short of food")
        expect(panel.locator("[aria-pressed=true]")).to_have_text("Disasters")
    press(page, "Go on anyway", "Begin round 7")
    expect_counts(page, round=6)
    press(page, "Settle it", "1 warrior")
    enter(page, "round")
    press(page, "Begin round 7")
    expect_counts(page, round=7)


def test_a_battle_names_its_races_and_takes_the_losses_off_once(companion):
    page = companion()
    enter(page, "food", peasants=4, warriors=3)
    panel = enter(page, "battle", attacker_warriors=5, attacker_skulls=2, defender_warriors=3)
    page.select_option("[data-part=defender-race]", "elves")
    expect(panel.locator(".verdict")).to_contain_text("The Dwarves win the attack")
    expect(panel).to_contain_text("The Elves lose 2 warriors")
    press(page, "Take the losses off")
    page.reload()
    expect(page.get_by_role("button", name="Take the losses off")).to_have_count(0)
    expect(page.locator("#count-attacker-skulls")).to_be_disabled()
    enter(page, "food")
    expect_counts(page, peasants=4, warriors=1)
    enter(page, "battle")
    press(page, "Put the losses back")
    panel.get_by_role("checkbox").check()
    enter(page, "battle", defender_peasants=1)
    press(page, "Take the losses off")
    enter(page, "food")
    expect_counts(page, peasants=3, warriors=0)


def test_it_follows_the_readings_ticked_on_the_aid(visit):
    page = visit("en/corners/aid.html")
    for point in ("Q15", "Q20", "Q26"):
        page.check(f"[name={point}][value=a]")
    page.goto(page.url.replace("aid.html", "companion.html"))
    phases = page.locator(".phases button:visible")
    expect(phases).to_have_text(["Planning", "Action", "Food count"])
    press(page, "Next: Action", "Next: Food count", "Begin round 2")
    expect(phases).to_have_text(["Action", "Food count"])
    panel = enter(at_the_count(page), "food", warriors=2, bread=4)
    expect(panel.locator(".answer .button")).to_have_text(["Pay 1 bread"])
    page.check("[name=Q20][value=ours]")
    expect(panel.locator(".answer .button")).to_have_text(["1 peasant", "1 warrior"])
    panel = enter(page, "battle", defender_skulls=1)
    expect(panel.locator(".answer")).to_have_text(
        "It is a tie: both armies withdraw, and nobody dies. your table’s reading"
    )
    panel.locator("[data-part=trapped]").check()
    expect(panel.locator(".answer")).to_contain_text("by our ruling, stays")
    panel.locator("[data-part=trapped]").uncheck()
    press(page, "Clear the ticks")
    expect(panel).to_contain_text("The Elves lose 1 warrior")


def test_the_battle_shows_its_sum(companion):
    page = companion("ru")
    attacker = {"attacker_warriors": 4, "attacker_card": 2, "attacker_skulls": 1}
    defender = {"defender_warriors": 3, "defender_card": 3}
    panel = enter(page, "battle", **attacker, **defender)
    expect(panel.locator(".strength")).to_have_text(["4 + 2 = 6", "3 + 3 = 6"])
    expect(panel.locator(".verdict")).to_contain_text("Силы равны")
    expect(panel.locator(".verdict")).to_contain_text("Другое прочтение: при равенстве отходят")
    expect(panel.locator(".verdict a")).to_have_attribute("href", "../corners/open-points.html#Q26")
    enter(page, "battle", attacker_domination=2)
    expect(panel.locator(".strength").last).to_have_text("3 + 3 − 2 = 4")
    expect(panel).to_contain_text("2 воина отступают")
    panel.get_by_role("checkbox").check()
    expect(panel).to_contain_text("гибнет целиком: 3 воина")


@pytest.mark.parametrize(
    ("tab", "name", "limits"),
    [
        ("round", "round", "1 to 9999"),
        ("food", "warriors", "0 to 15"),
        ("battle", "defender-card", "0 to 99"),
    ],
)
def test_a_bad_number_is_explained_and_loses_nothing(companion, tab, name, limits):
    page = companion()
    panel, field = enter(page, tab, **{name: 4}), page.locator(f"#count-{name}")
    for bad in ("1" + "0" * 11, "", "1.5", "<b>1</b>"):
        field.blur()
        field.clear()
        page.keyboard.type(bad)
        expect(panel.get_by_role("alert")).to_contain_text(f"a whole number from {limits}")
        expect(panel.locator(".answer")).to_be_hidden()
        page.get_by_role("button", name="Undo").click()
        expect(field).to_have_value("4")


def test_a_typed_number_and_a_new_game_are_one_undo_each(companion):
    page = companion()
    page.focus("#count-round")
    page.keyboard.type("12")
    page.get_by_role("button", name="New game").click()
    for round in ("12", "1"):
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#count-round")).to_have_value(round)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_an_unreadable_game_is_announced_and_never_lost(companion):
    text = '{"version": 1, "ta'
    page = companion(kept={KEY: text})
    page.get_by_role("button", name="Round: one more").click()
    expect(page.locator("[data-part=trouble]")).to_contain_text("left untouched")
    assert page.evaluate(f"localStorage.getItem('{KEY}')") == text
    page.reload()
    expect(page.locator("#count-round")).to_have_value("2")


def test_a_damaged_game_opens_at_its_last_sound_step_and_can_be_downloaded(companion):
    page = companion()
    enter(page, "round", round=7)
    page.get_by_role("button", name="Round: one more").click()
    text = page.evaluate(f"localStorage.getItem('{KEY}')").replace('"round":8', '"round":-8')
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()
    expect(page.locator("#count-round")).to_have_value("7")
    expect(page.locator("[data-part=trouble]")).to_contain_text("last readable step")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.path().read_text("utf-8") == text


def test_recruits_do_not_reopen_the_food_count(companion):
    page = companion()
    panel = enter(page, "food", peasants=5)
    page.get_by_role("button", name="Done").click()
    enter(page, "food", warriors=1)
    expect(panel.locator(".answer .button")).to_have_text(["Count again"])
    enter(page, "round", round=2)
    expect(enter(page, "food")).to_contain_text("you will be 2 food short")


def test_counting_again_leaves_recruits_out_unless_they_were_a_correction(companion):
    page = companion()
    panel = enter(page, "food")
    press(page, "Store 3 bread")
    enter(page, "food", warriors=2)
    press(page, "Count again")
    page.reload()
    expect(panel).to_contain_text("5 − 2 = +3")
    expect(panel).to_contain_text("who first eat next round: 2 warriors")
    press(page, "They are not recruits")
    expect(panel).to_contain_text("5 − 6 = −1")


def test_a_deficit_is_a_forecast_until_the_food_count(companion):
    page = companion()
    food = enter(page, "food", warriors=2)
    expect(food.locator(".answer .button")).to_have_text(["Go to the food count"])
    expect(enter(page, "round")).to_contain_text("the Elves will be short of food")
    expect(page.get_by_role("button", name="Settle it")).to_be_hidden()
    enter(page, "food")
    press(page, "Go to the food count")
    expect(food.locator(".answer .button")).to_have_text(["1 peasant", "1 warrior"])
    expect(enter(page, "round")).to_contain_text("The Elves are short of food")


def test_it_knows_the_scenarios_limit_drought_and_technology(companion):
    page = companion()
    enter(page, "round", round=6)
    panel = enter(page, "food", mills=2, bread=16)
    expect(panel.get_by_role("alert")).to_contain_text("may keep at most 15 bread")
    enter(page, "food", bread=5)
    panel.get_by_label("Drought").check()
    panel.get_by_label("“Bread” technology").check()
    # One mill of the two feeds two peasants, and the card adds 3.
    press(page, "Store 6 bread")
    enter(page, "round", round=7)
    enter(page, "food")
    expect(panel.get_by_label("Drought")).not_to_be_checked()
    expect(panel).to_contain_text("room for only 4 more")


def test_both_readings_of_a_deficit_fit_one_phone_screen(companion, lang):
    page = at_the_count(companion(lang, phone=True))
    panel = enter(page, "food", mills=2, peasants=5, warriors=4, bread=2)
    page.evaluate("scrollTo(0, 0)")
    expect(panel.locator(".other-reading .button").last).to_be_in_viewport(ratio=1)


def test_the_saved_game_in_the_manual_opens(companion):
    manual = (HOME / "docs/manual/storage.md").read_text("utf-8")
    saved = re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1]
    page = companion(kept={KEY: saved})
    expect(page.locator("#food-panel")).to_contain_text("10 − 13 = −3")


def test_it_works_and_warns_when_storage_is_blocked(companion):
    page = companion(before="Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.get_by_role("button", name="Round: one more").click()
    expect(page.locator("#count-round")).to_have_value("2")
    expect(page.locator("[data-part=trouble]")).to_contain_text("not saving")


def test_every_tab_fits_a_narrow_phone(companion, lang):
    page = companion(lang, viewport={"width": 320, "height": 640})
    for tab, numbers in (("round", {}), ("food", {"peasants": 15, "warriors": 15}), ("battle", {})):
        enter(page, tab, **numbers)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_without_javascript_the_rounds_are_a_table(companion):
    page = companion(java_script_enabled=False)
    expect(page.locator(".needs-script")).to_be_visible()
    expect(page.locator("tbody tr").nth(9).locator("td")).to_have_text(["10*", "Dwarves", "Elves"])
