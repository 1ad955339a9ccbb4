"""A worked case for each reading of each close call."""

import pytest

from corners_games import midgame, played, starter
from corners_maps import cells, sample
from rulebook.errors import InputError
from rulebook.rules import corners as c
from rulebook.rules.corners import Army, Battle, Food, Hold, Kind, Party, Race, Rules
from rulebook.rules.corners.game import GameStep, start

ELVES, ORCS = Race.ELVES, Race.ORCS


@pytest.mark.parametrize(
    ("reading", "ore", "shaft"), [("ours", "metal", "coins"), ("a", "coins", "metal")]
)
def test_what_the_mines_yield(reading, ore, shaft):
    map = sample("mc", readings={"Q11": reading}, elves="a1: peasant; b1: peasant")
    for kind, resource in ((Kind.ORE_MINE, ore), (Kind.SHAFT_MINE, shaft)):
        site, other = ("a1", "b1") if resource == "metal" else ("b1", "a1")
        assert not c.judge_build(map, ELVES, kind, other).legal
        verdict = c.judge_extract(c.judge_build(map, ELVES, kind, site).after, ELVES, site)
        assert (verdict.count, verdict.resource) == (3, resource)


@pytest.mark.parametrize(
    ("reading", "end", "by_peasant"), [("ours", 9, ()), ("a", 8, ()), ("b", 9, (ORCS,))]
)
def test_a_castle_taken_in_round_8(reading, end, by_peasant):
    map = sample("1x1", readings={"Q12": reading}, elves="a1: castle", orcs="a1: peasant")
    assert Hold(ORCS, 8, rules=map.rules).wins_after == end
    assert c.captors(map, ELVES) == by_peasant


@pytest.mark.parametrize("reading", ["ours", "a"])
def test_what_follows_the_first_rounds_orders(reading):
    sites = {"elves": "b1 a2", "dwarves": "b8 b9", "orcs": "h9 i8", "humans": "i2 h1"}
    places = [(race, *it.split()) for race, it in sites.items()]
    lines = ["shuffle 1 2 3 4 5 6 7 8 9 10 11 12"]
    lines += [f"{it} first-mill {mill} | {it} first-peasants {at}" for it, mill, at in places]
    lines += [f"{it} plan {at} action" for it, _, at in places]
    lines += [f"{it} {at} harvest" for it, _, at in places]
    position = played(start(starter(), Rules.of({"Q15": reading})), "|".join(lines))
    if reading == "ours":
        assert (position.map.round, position.due.step) == (1, GameStep.RECRUIT)
    else:
        assert (position.map.round, position.due[:2]) == (2, (GameStep.ACT, Race.DWARVES))
        assert played(position, "dwarves b9 harvest").map.stock(Race.DWARVES).resources == 20


@pytest.mark.parametrize(
    ("reading", "reach"),
    [
        ("ours", "b3 c2 c4 d3 a3 c1 c5 e3 b2 b4 d2 d4"),
        ("a", "b3 c2 c4 d3 a3 c1 c5 e3"),
        ("b", "a3 c1 c5 e3 b2 b4 d2 d4"),
    ],
)
def test_a_warriors_moves(reading, reach):
    map = sample("5x5", readings={"Q17": reading}, elves="c3: warrior")
    assert c.moves(map, ELVES, "c3") == cells(reach)
    met = sample("3x1", readings={"Q17": reading}, elves="a1: warrior", orcs="b1: warrior")
    assert c.moves(met, ELVES, "a1") == ("b1",)


@pytest.mark.parametrize(
    ("reading", "disband", "bread", "due"),
    [("ours", ((0, 1),), 4, GameStep.DISBAND), ("a", (), 2, GameStep.RECRUIT)],
)
def test_two_food_short_with_four_bread(reading, disband, bread, due):
    assert Food(1, 1, 3, 4, Rules.of({"Q20": reading})).disband == disband
    army = "b2: mill, peasant, 3 warriors; stock: 4 bread"
    position = midgame([GameStep.COUNT_FOOD], round=9, readings={"Q20": reading}, elves=army)
    assert (position.map.stock(ELVES).bread, position.due[:2]) == (bread, (due, ELVES))


@pytest.mark.parametrize(
    ("reading", "winner", "losses"),
    [("ours", "defender", (1, 0)), ("a", None, (0, 0)), ("b", None, (0, 0))],
)
def test_five_against_five(reading, winner, losses):
    battle = Battle(Army(3, 2, 1), Army(4, 1, 1), rules=Rules.of({"Q26": reading}))
    assert (battle.winner, battle.losses) == (winner, losses)


@pytest.mark.parametrize(
    ("reading", "back", "due"), [("a", 3, GameStep.RETREAT), ("b", 0, GameStep.PLAY_CARDS)]
)
def test_the_referee_after_a_tie(reading, back, due):
    armies = {"elves": "b3: 3 warriors, action-order", "orcs": "c3: 3 warriors"}
    lines = "elves b3 move c3: 3 warriors | elves fight | elves play 3 | orcs play 3"
    position = played(midgame(readings={"Q26": reading}, **armies), lines)
    assert (position.map.units(ELVES, "b3").warriors, position.due.step) == (back, due)
    assert position.map.units(ELVES).warriors == position.map.units(ORCS).warriors == 3


def test_ties_are_not_played_again_for_ever():
    armies = {"elves": "b3: 3 warriors, action-order", "orcs": "c3: 3 warriors"}
    position = midgame(readings={"Q26": "b"}, answers={"battle_cards": "at-once"}, **armies)
    lines = "elves b3 move c3: 3 warriors | elves fight" + "| elves play 3 | orcs play 3" * 6
    assert played(position, lines).map.units(ELVES, "b3").warriors == 3


@pytest.mark.parametrize(("reading", "engines_pass"), [("ours", True), ("a", False)])
def test_an_enemy_gate(reading, engines_pass):
    readings, gate = {"Q31": reading}, "a1/b1: gate"
    for engine in (Kind.RAM, Kind.SIEGE_TOWER):
        map = sample("2x1", readings=readings, elves=f"a1: warrior, {engine}", orcs=gate)
        assert c.judge_move(map, ELVES, "a1", "b1", Party(0, 1, engine)).legal is engines_pass
    shore = sample("~.", readings=readings, elves="a1: ship(2 warriors)", orcs=gate)
    assert c.judge_landing(shore, ELVES, "a1", "b1").legal is not engines_pass


@pytest.mark.parametrize(
    ("reading", "covered", "hit"), [("ours", 24, "c2 d1"), ("a", 48, "c2 c3 d1"), ("b", 12, "d1")]
)
def test_the_catapults_radius(reading, covered, hit):
    assert len(c.in_range(sample("9x9", readings={"Q33": reading}), "e5")) == covered
    mills = "d1: mill; c2: mill; c3: mill; b3: mill; b3/b4: tower"
    catapult = "a1: catapult, warrior; stock: 2 stone"
    map = sample("4x4", readings={"Q33": reading}, elves=catapult, orcs=mills)
    assert c.targets(map, ELVES, "a1") == cells(hit)


@pytest.mark.parametrize(
    "table", [{"Q20": "b"}, {"Q20": True}, {"Q21": "a"}, {"Q20": "a", "q20": "a"}]
)
def test_a_wrong_reading_is_refused_by_its_key(table):
    with pytest.raises(InputError) as error:
        Rules.of(table)
    assert error.value.place == list(table)[-1]


def test_a_reading_may_be_typed_in_capitals_or_cyrillic():
    assert Rules.of({"q20": " A", "Q17": "б", "Q11": "ours"}).changes == {"Q17": "b", "Q20": "a"}
