"""A scenario's file, our starter, a recorded game and `corners playtest`."""

import json
import re
from dataclasses import replace

import pytest

from corners_games import STARTER_TEXT, starter
from corners_maps import sample
from rulebook.catalog import Catalog
from rulebook.games.corners.scenario.file import STARTER, scenario_in_use
from rulebook.games.corners.scenario.record import example_of_play
from rulebook.games.registry import all_content
from rulebook.rules.corners import RACES, Goods, Kind, cell_at, column_and_row
from rulebook.rules.corners.scenario import exposed_capitals

RECORD = STARTER.with_name("example-of-play.toml").read_text("utf-8")


@pytest.fixture
def club(tmp_path):
    """Saves our scenario in a --content folder, with each old text changed to the new."""

    def save(*changes, name="ours.toml", text=STARTER_TEXT):
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        file = tmp_path / "diagrams" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        return file

    return save


def test_the_starters_map_is_the_same_for_every_race():
    def turned(cell):
        column, row = column_and_row(cell)
        return cell_at(row, 8 - column)

    rules = starter()
    assert rules.grid == tuple(zip(*rules.grid[::-1], strict=True))
    for cells in (rules.capitals, rules.harbours):
        assert tuple(map(turned, cells)) == cells[1:] + cells[:1]
    assert len(set(rules.battle_cards)) == 1


def test_no_capital_of_the_starter_can_be_reached_during_the_peace():
    assert exposed_capitals(starter()) == ()


@pytest.mark.parametrize(
    ("row", "far", "exposed"),
    [
        # Four rounds of two steps.
        (".........", "i1", True),
        ("..........", "j1", False),
        # March, board and sail, land, march.
        ("...~~~~~~...", "l1", True),
        ("....~~~~~...", "l1", False),
    ],
)
def test_reach_during_the_peace(row, far, exposed):
    rules = replace(starter(), grid=sample(row).grid, capitals=("a1", far, far, far))
    assert (RACES[:2] in exposed_capitals(rules)) is exposed


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format = 1", "format = 2", "format: .*newer"),
        ("s m . . ~ ~ . c .", "s m . . ~ ~ . c", "map.grid: .*differs in length"),
        ('elves = "a1"', 'elves = "e1"', "map.capitals.elves: e1 is sea"),
        ('elves = "a1"', 'elves = "e5"', "map.capitals.elves: .*land beside"),
        ('elves = "a1"', 'elves = "k1"', "map.capitals.elves: k1 is off the map"),
        ('dwarves = "a9"', 'dwarves = "b2"', "map.capitals.dwarves: .*3 steps apart"),
        ('elves = "d4"', 'elves = "c4"', "map.harbours.elves: c4 is land"),
        ('mill = "2 wood"', 'mill = "2 gold"', "costs.mill: “2 gold”"),
        ('mill = "2 wood"', 'mill = "16 wood"', "costs.mill: nobody could pay"),
        ('mill = "2 wood"', 'mill = ""', 'costs.mill: write a cost.*"free"'),
        ('tower = "6 stone"\n', "", "costs.tower: .*missing"),
        ('"in-turn"', '"all"', "answers.three_races: .*in-turn, closed"),
        ("last_round = 30", "last_round = 5000", "answers.last_round: .*6 to 60"),
        ("skulls = 3", "skulls = -1", r"cards.battle\[1\].skulls"),
        ("skulls = 3", 'skulls = 3, race = "orcs"', "cards.battle: “elves” would have 5"),
        ("copies = 4", "copies = 5", "cards.domination: this deck has 13 cards.*12"),
        ("copies = 4", "copies = 9999999999", r"cards.domination\[1\].copies"),
        ('allows = "ram"', 'allows = "mill"', r"cards.technology\[1\].allows"),
        ('allows = "ram"', "bonus = 1", r"cards.technology\[1\]: .*either"),
        ('effect = "lose"', 'effect = "flood"', r"cards.disaster\[1\].effect: .*idle-mills"),
        ('"sea", amount = 1', '"sea", amount = 2', r"cards.disaster\[9\].amount: .*1 to 1"),
        ('"no-recruits"', '"no-recruits", amount = 2', r"cards.disaster\[11\].amount: unknown key"),
        ('"Fire"', f'"{"Fire" * 7}"', r"cards.disaster\[1\].name: .*24"),
    ],
)
def test_a_fault_names_its_place(rulebook, club, old, new, told):
    done = rulebook("corners", "playtest", club(old, new))
    assert done.code == 2
    assert re.search(f"ours.toml: {told}", done.err), done.err


def test_a_fault_is_told_in_russian_too(rulebook, club):
    done = rulebook("corners", "playtest", club("copies = 4", "copies = 5"), "--lang", "ru")
    assert "cards.domination: в этой колоде 13 карт" in done.err


def test_a_scenario_as_windows_saves_it_reads_the_same(club):
    file = club('mill = "2 wood"', 'mill = " 2  Wood "', 'elves = "a1"', 'elves = "А1"')
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert scenario_in_use(Catalog.load(all_content(), [file])).rules == starter()


@pytest.mark.parametrize("name", ["ours.toml", "corners/starter/scenario.toml"])
def test_a_tables_own_scenario_replaces_ours_and_our_game_still_replays(club, tmp_path, name):
    club('mill = "2 wood"', 'mill = "Free"', name=name)
    catalog = Catalog.load(all_content(tmp_path))
    own = scenario_in_use(catalog)
    assert (own.ours, own.rules.cost(Kind.MILL)) == (False, Goods())
    assert example_of_play(catalog).scenario.ours


def test_two_scenarios_of_a_tables_own_are_refused(rulebook, club, tmp_path):
    club(name="one.toml")
    club(name="two.toml")
    assert re.search(
        "one.toml.*two.toml", rulebook("corners", "playtest", "--content", tmp_path).err
    )


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (
            "a2 build sawmill a2",
            "a2 build quarry a2",
            "choices: round 1, .*quarry a2”: a2 does not have",
        ),
        ("orcs i8 harvest", "orcs i8 dance", "choices: round 1, “orcs i8 dance”: This line"),
        ("orcs i8 harvest\n", "", "waiting for something else: “act”, from “orcs”"),
        ('winner = "humans"', 'winner = "orcs"', "winner: false claim"),
        ("# Round 15", '"""\nrest = """', "choices: the record stops"),
        ("winner =", 'scenario = "lost.toml"\nwinner =', "scenario: .*lost.toml"),
    ],
)
def test_a_false_record_is_refused(rulebook, club, old, new, told):
    done = rulebook("check", club(old, new, text=RECORD))
    assert done.code == 2
    assert re.search(told, done.err), done.err


@pytest.mark.slow
def test_a_playtest_counts_its_games_and_shows_progress(rulebook):
    done = rulebook("corners", "playtest", "--games", 6, "--seed", 3, "--json")
    found = json.loads(done.out)
    assert list(found["wins"]) == ["elves", "dwarves", "orcs", "humans"]
    assert found["games"] == sum(found["wins"].values()) + found["unfinished"] == 6
    assert (found["unfinished"] <= 1, found["stuck"], found["built"]["mill"]) == (True, [], 6)
    assert (len(found["built"]), len(found["bought"])) == (16, 12)
    assert "Played 3 of 6" in done.err


def test_a_playtest_tells_what_a_scenario_lacks(rulebook, club, lang):
    file = club("last_round = 30", "last_round = 6", 'dwarves = "a9"', 'dwarves = "c4"')
    out = rulebook("corners", "playtest", file, "--games", 1, "--lang", lang).out
    said = {
        "en": ("own scenario", "Never built: .*catapult", "never bought: ram", "capital on c4"),
        "ru": ("собственный сценарий", "не построены: .*катапульта", "технологии: таран", "на c4"),
    }[lang]
    assert [it for it in said if not re.search(it, out)] == []


@pytest.mark.parametrize(
    "option", ["--games=0", "--games=2.5", "--games=10001", "--seed=-1", "--seed="]
)
def test_a_playtest_refuses_a_bad_number(rulebook, option):
    done = rulebook("corners", "playtest", option)
    assert (done.code, option.partition("=")[0] in done.err) == (2, True)


@pytest.mark.slow
def test_a_record_is_made_anew_for_a_changed_scenario_and_replaces_nothing_else(
    rulebook, club, tmp_path
):
    def record(file):
        return rulebook(
            "corners", "playtest", "--content", tmp_path, "--games", 1, "--record", file
        )

    short = ("last_round = 30", "last_round = 6")
    scenario, game = club(*short), tmp_path / "diagrams" / "games" / "game.toml"
    notes = club(name="../notes.toml", text="a = 1")
    assert [record(it).code for it in (scenario, notes, game)] == [2, 2, 0]
    assert notes.read_text("utf-8") == "a = 1"
    club(*short, 'sawmill = "2 stone"', 'sawmill = "9 stone"')
    assert "--record" in rulebook("check", game).err
    assert record(game).code == 0
    assert example_of_play(Catalog.load(all_content(tmp_path))).path == game
