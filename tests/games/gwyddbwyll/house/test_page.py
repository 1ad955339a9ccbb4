"""The House rules page, and the judge, lab and game that follow it."""

import json
import re
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from house_sets import FILES, KEY, SETS
from house_sets import chosen as choice_of
from judge_page import LOWEST
from player import Player
from rulebook.games.gwyddbwyll.facts import RULES
from rulebook.house_rules import HouseRules
from rulebook.rules.gwyddbwyll import Record, Rules, groups
from tapping import pause

CLUB = SETS["club"]
PAGE = "en/gwyddbwyll/house-rules.html"


def chosen(**changes):
    table = {"name": "Ours", "changes": {k.replace("__", "."): v for k, v in changes.items()}}
    return {KEY: json.dumps({"version": 1, "table": table, "on": True})}


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def test_a_change_shows_at_once_is_kept_and_is_saved_as_the_same_file(visit, tmp_path):
    page = visit(PAGE, phone=True)
    part(page, "name").fill('Клуб "A\\B" <i>')
    page.select_option('[name="king.strength"]', "4")
    expect(part(page, "tally")).to_contain_text("gained: 2, lost: 5")
    expect(page.locator('del[data-group="k P"]')).to_be_visible()
    page.check("[name=walk_and_strike]")
    page.tap('[data-square="a1"]')
    page.reload()
    with page.expect_download() as download:
        part(page, "save").tap()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    house = HouseRules.read(file, [RULES])
    set_up = "2rbkr2/8/r1RRRR1r/k1RPBR1b/b1RBCR1k/r1RRRR1r/8/R1rkbr2"
    assert (file.name, house.name) == ("house-rules.toml", 'Клуб "A\\B" <i>')
    table = {"walk_and_strike": True, "set_up": set_up, "king": {"strength": 4}}
    assert house.of(RULES) == Rules.of(table)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_what_cannot_be_played_is_not_kept(visit):
    page = visit(PAGE, phone=True, kept=chosen(draw_turns=60))
    page.fill("[name=draw_turns]", "5")
    expect(part(page, "draw_turns-fault")).to_contain_text("from 10 to 1000")
    page.tap('[data-part="tools"] [value=""]')
    page.tap('[data-square="d5"]')
    expect(part(page, "set_up-fault")).to_contain_text("exactly one Pendragon")
    assert stored(page)["table"]["changes"] == {"draw_turns": 60}


def test_a_friends_link_asks_first(visit):
    link = f"{PAGE}#v=1&name=Bob&rules=king.speed=2&end=1"
    page = visit(link, phone=True, kept=chosen(draw_turns=60))
    address = page.url
    expect(part(page, "against")).to_contain_text("King’s speed: 2 (yours: 1)")
    part(page, "decline").tap()
    assert stored(page)["table"] == {"name": "Ours", "changes": {"draw_turns": 60}}
    page.goto(address.removesuffix("&end=1"))
    expect(part(page, "alert")).to_contain_text("cut short")
    page.goto(address)
    part(page, "accept").tap()
    assert stored(page)["table"] == {"name": "Bob", "changes": {"king.speed": 2}}
    assert part(page, "link").input_value() == address


def test_the_judge_follows_and_one_tap_goes_back(visit):
    kept = chosen(helpers_need_roll=True, rycar__strength=2)
    page = visit("en/gwyddbwyll/judge.html", phone=True, kept=kept)
    for name, value in (("victims", "b"), ("attackers", "R"), ("attackers", "B"), ("rolls", "3")):
        page.tap(f'[data-part="{name}"] [value="{value}"]')
    expect(part(page, "ruling")).to_have_attribute("data-outcome", "roll")
    with page.expect_event("load"):
        page.tap("#house-sign button")
    expect(part(page, "ruling")).to_have_attribute("data-outcome", "yes")
    expect(page.locator("#house-sign")).to_be_hidden()
    assert stored(page)["table"]["name"] == "Ours"


def test_a_link_has_its_own_rules_or_else_the_standard_ones(visit):
    link = "en/gwyddbwyll/lab.html#v=1&board=8/8/8/8/2B1r3/8/8/8&turn=lleu"
    page = visit(link, phone=True, kept=chosen(walk_and_strike=True))
    expect(page.locator("#house-sign")).to_contain_text("Standard rules")
    expect(part(page, "captures").locator("[data-move]")).to_have_count(0)
    with page.expect_event("load"):
        part(page, "use-mine").tap()
    expect(part(page, "captures").locator("[data-move]")).to_have_text(["c4×e4"])
    assert "rules=walk_and_strike=true" in page.url
    with page.expect_event("load"):
        page.evaluate("location.hash = location.hash.replace(/walk[^&]*/, 'king.speed=2')")
    expect(page.locator("#house-sign")).to_contain_text("Other house rules")
    assert stored(page)["table"]["changes"] == {"walk_and_strike": True}


def test_a_page_that_cannot_follow_says_how_the_rules_differ(visit):
    page = visit("en/gwyddbwyll/rules.html", kept=chosen(king__speed=2))
    expect(page.locator("#house-sign")).to_contain_text("King’s speed: 2 (on this page: 1)")
    expect(page.locator("#values .house-note")).to_contain_text("King’s speed is 2")


def test_switching_rules_leaves_a_game_on_the_board_until_another_is_asked_for(visit):
    page = visit("en/gwyddbwyll/play.html", phone=True, kept=chosen(king__speed=2))
    player = Player(page)
    player.do("guide", "guide-table", "lay-skip")
    expect(page.locator("#house-sign")).to_contain_text("Ours")
    first = player.match
    page.tap("#house-sign button")
    expect(page.locator("#house-sign")).to_contain_text("This game keeps its own rules")
    assert player.kept["games"] == [first] and not stored(page)["on"]
    pause(page)
    part(page, "restart").tap()
    expect(page.locator("#house-sign")).to_be_hidden()
    second = Record.parse(player.record)
    assert not second.game.position.rules.changes and not second.players
    assert player.match["guide"] and player.match["realDie"] and first["record"] in player.records


def test_the_judge_leaves_out_a_helper_that_the_roll_bars(phone):
    rules = f"rules={CLUB}".replace(" ", ",")
    page = phone(f"en/gwyddbwyll/judge.html#v=1&{rules}&roll=3&victim=k&around=BRR0")
    ruling = part(page, "ruling")
    expect(ruling).to_contain_text("1 + 1 = 2 against 4")
    expect(ruling).to_contain_text("Not counted on this roll: Baron")
    expect(ruling).to_contain_text("3 points of strength; no group is strong enough on this roll")
    pause(page)
    page.tap('[data-part="rolls"] [value="4"]')
    expect(ruling).to_contain_text("2 + 1 + 1 = 4 against 4")
    expect(ruling).to_contain_text("a Rycar or Baron would do")


def test_the_judges_answers_fit_a_phone_under_house_rules(phone, lang):
    page = phone(f"{lang}/gwyddbwyll/judge.html", kept=choice_of(CLUB))
    rules = f"rules={CLUB}".replace(" ", ",")
    hashes = [
        f"{rules}{roll}&victim={it.victim.letter}&around={''.join(map(str, it.attackers)):0<4}"
        for it in groups(CLUB)
        for roll in ("&roll=3", "&roll=4", "")
        if len(set(it.attackers)) > 2 or (len(set(it.attackers)) > 1 and not it.captures)
    ]
    assert 400 < page.evaluate(LOWEST, hashes[::2]) <= 640


def test_the_guide_teaches_walking_up_and_fits_a_phone(visit, lang):
    record = f"Gwyddbwyll 1\n# Real die\n# Guide: 9.lucky.missed\nRules: {CLUB}\nFirst: Lleu\n"
    player = Player(visit(f"{lang}/gwyddbwyll/play.html", phone=True, kept=choice_of(CLUB)))
    player.do("load")
    player.paste(record + "4 c6-b6\n3 a3-b3\n1\n")
    player.do("play-on")
    player.widget.locator('[data-enter="4"]').tap()
    tip = player.part("note").locator('[data-tone="guide"]')
    expect(tip.locator("a.cite")).to_have_attribute("href", re.compile("#approach$"))
    expect(tip).to_contain_text("a4")
    expect(tip).to_be_in_viewport(ratio=1)


def test_the_page_opens_the_file_that_it_saves_and_refuses_a_bad_one(visit, tmp_path):
    page = visit(PAGE, phone=True, kept=chosen(draw_turns=60))
    bad = tmp_path / "bad.toml"
    for text, fault in (
        ("format = 1\n[gwyddbwyll.king]\nspeed = 9", "bad.toml: king.speed: this must be a whole"),
        ("format = 1\n[gwydbwyll]", "gwydbwyll: there is no such key"),
        ("format = 2", "needs a newer one"),
        ("format = 1\nname = Ours", "line 2"),
    ):
        bad.write_text(text, "utf-8")
        part(page, "file").set_input_files(bad)
        expect(part(page, "opened")).to_contain_text(fault)
    for name, file in FILES.items():
        part(page, "file").set_input_files(file)
        expect(part(page, "offer")).to_be_visible()
        pause(page)
        part(page, "accept").tap()
        assert stored(page)["table"]["changes"] == SETS[name].changes


def test_a_number_out_of_range_leaves_the_one_from_before_the_typing(visit):
    page = visit(PAGE, phone=True, kept=chosen(draw_turns=60))
    page.locator("[name=draw_turns]").select_text()
    page.keyboard.type("5000")
    expect(part(page, "draw_turns-fault")).to_contain_text("it stays at 60")
    assert stored(page)["table"]["changes"] == {"draw_turns": 60}


def test_a_links_bad_rule_is_named_in_words(phone):
    for address, place in (
        (f"{PAGE}#v=1&rules=king.speed=9&end=1", "alert"),
        ("en/gwyddbwyll/judge.html#v=1&rules=king.speed=9&victim=r&around=B000", "alert"),
        ("en/gwyddbwyll/play.html#v=1&turns=0&rules=king.speed%3D9&moves=", "notice-text"),
    ):
        told = part(phone(address), place)
        expect(told).to_contain_text("“King’s speed” must be a whole number from 1 to 7.")


def test_a_games_link_brings_its_rules(visit):
    start = "position=k7/8/8/8/2B1r3/8/8/7P+l"
    link = f"en/gwyddbwyll/play.html#v=1&turns=1&rules=walk_and_strike%3Dtrue&{start}&moves=4c4xe4"
    page = visit(link, phone=True)
    expect(Player(page).square("e4")).to_have_attribute("aria-label", re.compile("Baron"))
    expect(page.locator("#house-sign")).to_contain_text("Other house rules")


def test_a_piece_is_drawn_with_the_tables_strength(visit):
    page = visit(PAGE, phone=True)
    king = page.locator('[data-part="tools"] [value="k"]')
    looks = []
    for strength in ("3", "9", "3"):
        page.select_option('[name="king.strength"]', strength)
        looks.append(Image.open(BytesIO(king.screenshot())).convert("L"))
    changed, back = (ImageChops.difference(looks[0], it).getextrema()[1] for it in looks[1:])
    assert back < 100 < changed


def test_the_sign_leaves_a_lesson_its_title_and_its_board(visit):
    kept = chosen(rycar__strength=2, walk_and_strike=True, helpers_need_roll=True)
    page = visit("en/gwyddbwyll/course/ten-minutes.html", phone=True, kept=kept)
    sign, title = (page.locator(it).bounding_box() for it in ("#house-sign", "h1"))
    assert sign["y"] + sign["height"] <= title["y"]
    expect(page.locator('[data-square="a1"]')).to_be_in_viewport(ratio=1)


def test_a_game_from_the_dialog_has_house_rules_and_my_games_says_so(visit):
    page = visit("en/gwyddbwyll/play.html", phone=True, kept=chosen(draw_turns=60))
    player = Player(page)
    player.start(level=0)
    player.do("menu", "load")
    player.paste("Gwyddbwyll 1\nFirst: Lleu\n1. 3 c6-c7\n")
    player.do("menu", "games")
    games = page.locator("[data-game]")
    expect(games).to_have_count(2)
    assert ["House rules" in it for it in games.all_inner_texts()] == [False, True]
