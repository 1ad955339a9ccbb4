"""browser-2.json holds what the second release's pages wrote and showed in one browser."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from learner import Learner
from player import Player
from rulebook.rules.gwyddbwyll import Record

RELEASED = json.loads(Path(__file__).with_name("browser-2.json").read_text("utf-8"))
FILES, LINKS, STORAGE, SHOWN = (RELEASED[it] for it in ("files", "links", "storage", "shown"))
DESK = "ru/gwyddbwyll/tournament.html"


def released(key):
    return json.loads(STORAGE[f"rulebook:{key}"])


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def fields(link):
    return set(link.partition("#")[2].split("&"))


def downloaded(button):
    with button.page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_text("utf-8")


def points(desk):
    desk.click("[data-tab=standings]")
    rows = desk.locator("tbody tr:has(.desk-name)").all()
    return [(it.locator(".desk-name").inner_text(), it.locator("b").inner_text()) for it in rows]


def saved_event(desk):
    desk.click("[data-tab=files]")
    return json.loads(downloaded(desk.locator("[data-act=save]")))["event"]


def holds(now, was):
    """Whether all that was stored is still there; a later release may add fields."""
    if isinstance(was, dict):
        return all(name in now and holds(now[name], it) for name, it in was.items())
    if isinstance(was, list):
        return len(now) == len(was) and all(map(holds, now, was))
    return now == was


@pytest.mark.parametrize(
    ("file", "shown"), [("tournament", "points"), ("finished-tournament", "finished-points")]
)
def test_the_desks_file_opens_whole(visit, file, shown):
    desk = visit(DESK)
    upload = {"name": "cup.json", "mimeType": "application/json", "buffer": FILES[file].encode()}
    part(desk, "file").set_input_files(upload)
    expect(desk.locator(".desk-name").first).to_be_visible()
    assert dict(points(desk)) == SHOWN[shown]
    assert holds(saved_event(desk), json.loads(FILES[file])["event"])


def test_the_desk_goes_on_with_its_round_its_undo_and_the_earlier_event(visit):
    desk, kept = visit(DESK, kept=STORAGE), released("gwyddbwyll-tournament")
    names = [name for pair in SHOWN["pairs"] for name in pair]
    expect(desk.locator(".desk-game .desk-name")).to_have_text(names)
    expect(desk.locator("[data-act=resume]")).to_be_visible()
    assert points(desk) == list(SHOWN["points"].items())
    desk.click("[data-tab=players]")
    expect(part(desk, "typed")).to_have_value(kept["typed"])
    desk.click("[data-act=undo]")
    assert holds(saved_event(desk), kept["past"][-1]["event"])
    desk.click("[data-act=open]")
    expect(part(desk, "winner")).to_contain_text(SHOWN["winner"])


def test_every_game_is_listed_and_the_latest_goes_on_by_its_house_rules(visit):
    player = Player(visit("en/gwyddbwyll/play.html", phone=True, kept=STORAGE))
    games = released("gwyddbwyll-games")["games"]
    assert (player.record, player.match["roll"]) == (FILES["house-game"], 6)
    # Only those rules put a Rycar on a1.
    player.play("a1-a2")
    assert player.record.startswith(FILES["house-game"] + "2. 6 a1-a2\n")
    player.do("menu", "games")
    expect(player.part("game-list").locator("li")).to_have_count(len(games))
    now = {it["id"]: it for it in player.kept["games"]}
    assert not [it["record"] for it in games[1:] if not holds(now[it["id"]], it)]


@pytest.mark.parametrize("name", ["real-die", "house-game"])
def test_a_games_link_gives_its_record(visit, name):
    player = Player(visit(LINKS[name], phone=True))
    player.do("menu", "share")
    assert player.part("record").input_value() == FILES[name]
    assert Record.parse(player.record).game.turns == Record.parse(FILES[name]).game.turns


@pytest.mark.parametrize("source", ["storage", "link"])
def test_house_rules_open_whole(visit, source):
    if source == "storage":
        page = visit("en/gwyddbwyll/house-rules.html", kept=STORAGE)
    else:
        page = visit(LINKS["house-rules"])
        part(page, "accept").click()
    assert holds(tomllib.loads(downloaded(part(page, "save"))), tomllib.loads(FILES["house-rules"]))


def test_the_file_of_house_rules_is_followed(rulebook, tmp_path):
    (file := tmp_path / "house-rules.toml").write_text(FILES["house-rules"], "utf-8")
    # Only by these rules may a King walk a step and then strike, with a strength of 4.
    done = rulebook(
        "judge", "8/8/8/8/2k1C3/8/8/8 c", "c4xe4", "--roll=5", "--rules", file, "--json"
    )
    verdict = json.loads(done.out)
    assert (verdict["legal"], verdict["sum"]) == (True, 4)


def test_a_lab_link_keeps_its_house_rules(visit):
    assert fields(part(visit(LINKS["lab"]), "link").input_value()) == fields(LINKS["lab"])


@pytest.mark.parametrize("source", ["storage", "link"])
def test_a_handout_opens_whole(visit, source):
    own = released("handout")["own"]
    page = (
        visit("en/print.html#own", kept=STORAGE) if source == "storage" else visit(LINKS["handout"])
    )
    for name in ("title", "date", "text"):
        expect(part(page, name)).to_have_value(own[name])
    part(page, "share").click()
    assert fields(part(page, "link").input_value()) == fields(LINKS["handout"])


def test_the_companion_takes_back_the_battle_and_the_food_count(visit):
    """The Elves had 4 warriors and 4 bread; they paid 3 bread, and lost 2 warriors."""
    page = visit("en/corners/companion.html", kept=STORAGE)
    counts = {"mills": "2", "peasants": "5", "warriors": "2", "bread": "1"}
    for name, count in counts.items():
        expect(page.locator(f"#count-{name}")).to_have_value(count)
    page.get_by_role("button", name="Count again").click()
    expect(page.locator("#count-bread")).to_have_value("4")
    page.click("#battle-tab")
    page.get_by_role("button", name="Put the losses back").click()
    page.click("#food-tab")
    expect(page.locator("#count-warriors")).to_have_value("4")
    was = released("corners-companion")["past"]
    now = json.loads(page.evaluate("localStorage['rulebook:corners-companion']"))["past"]
    assert holds(now[: len(was)], was)


def test_the_readings_are_ticked(visit):
    page = visit("en/corners/aid.html", kept=STORAGE)
    for point, reading in released("corners-readings")["chosen"].items():
        expect(page.locator(f"[name={point}][value={reading}]")).to_be_checked()


def test_a_course_goes_on_and_a_slip_still_costs_its_star(visit):
    learner = Learner(visit("en/gwyddbwyll/course/armies.html", kept=STORAGE))
    assert learner.at == "find-the-guard"
    learner.solve()
    stars = {"find-the-pendragon": "3", "find-the-kings": "2", "find-the-guard": "2"}
    for step, count in stars.items():
        link = learner.page.locator(f'[data-stars][href="#{step}"]')
        expect(link).to_have_attribute("data-stars", count)
