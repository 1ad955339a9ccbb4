"""One situation for every reason that the engine can give."""

import re

import pytest

from corners_maps import sample
from rulebook.games.corners.explain import explain
from rulebook.rules import corners as c
from rulebook.rules.corners import Cargo, Goods, Kind, Party, Reason
from rulebook.text.words import Words

ELVES, DWARVES, ORCS, HUMANS = c.RACES
RAM, SIEGE_TOWER = Party(0, 1, Kind.RAM), Party(0, 1, Kind.SIEGE_TOWER)
GUN = "a1: catapult, warrior; stock: 1 stone"


def ask(judge, ground, elves, *arguments, orcs=None, round=6, trade_ship=None):
    races = {"elves": elves} | ({"orcs": orcs} if orcs else {})
    return judge(sample(ground, round, trade_ship, **races), ELVES, *arguments)


def harvest_twice():
    once = ask(c.judge_gather, "w", "a1: peasant", "a1").after
    return c.judge_gather(once, ELVES, "a1")


move, retreat, build, shot = c.judge_move, c.judge_retreat, c.judge_build, c.judge_shot
board, land, order = c.judge_boarding, c.judge_landing, c.judge_order
BEATEN = "a1: castle; d1: warrior"
VERDICTS = {
    "walk": ask(move, "2x1", "a1: peasant", "a1", "b1"),
    "march": ask(move, "2x2", "a1: warrior", "a1", "b2"),
    "own-gate": ask(move, "3x1", "a1: warrior; b1/c1: gate", "a1", "c1"),
    "meet": ask(move, "2x1", "a1: warrior", "a1", "b1", orcs="b1: warrior, peasant"),
    "displace": ask(move, "2x1", "a1: warrior, peasant", "a1", "b1", orcs="b1: peasant"),
    "haul": ask(move, "2x1", "a1: warrior, ram", "a1", "b1", RAM),
    "breach": ask(move, "2x1", "a1: warrior, ram", "a1", "b1", RAM, orcs="a1/b1: gate"),
    "scale": ask(move, "2x1", "a1: warrior, siege-tower; a1/b1: wall", "a1", "b1", SIEGE_TOWER),
    "no-units": ask(move, "2x1", "a1: warrior", "a1", "b1", Party(warriors=2)),
    "same-cell": ask(move, "2x1", "a1: warrior", "a1", "a1"),
    "diagonal": ask(move, "2x2", "a1: peasant", "a1", "b2"),
    "peasant-too-far": ask(move, "3x1", "a1: peasant, warrior", "a1", "c1"),
    "warrior-too-far": ask(move, "4x1", "a1: warrior", "a1", "d1"),
    "engine-too-far": ask(move, "3x1", "a1: warrior, ram", "a1", "c1", RAM),
    "no-engine": ask(move, "2x1", "a1: warrior", "a1", "b1", RAM),
    "no-escort": ask(move, "2x1", "a1: ram", "a1", "b1", Party(engine=Kind.RAM)),
    "sea": ask(move, ".~.", "a1: warrior", "a1", "c1"),
    "wall": ask(move, "2x1", "a1: warrior; a1/b1: wall", "a1", "b1"),
    "gate": ask(move, "2x1", "a1: warrior", "a1", "b1", orcs="a1/b1: gate"),
    "tower": ask(move, "3x1", "a1: warrior", "a1", "b1", orcs="b1/c1: tower"),
    "truce": ask(move, "2x1", "a1: warrior", "a1", "b1", orcs="b1: peasant", round=5),
    "unarmed": ask(move, "2x1", "a1: peasant", "a1", "b1", orcs="b1: peasant"),
    "stopped": ask(move, "3x1", "a1: warrior", "a1", "c1", orcs="b1: peasant"),
    "retreat": ask(retreat, "5x1", BEATEN, "d1", "b1"),
    "retreat-too-far": ask(retreat, "5x1", BEATEN, "d1", "a1"),
    "not-nearer": ask(retreat, "5x1", BEATEN, "d1", "e1"),
    "cut-off": ask(retreat, "5x1", BEATEN, "d1", "b1", orcs="c1: peasant"),
    "gather": ask(c.judge_harvest, "s", "a1: peasant, quarry", "a1", orcs="a1: warrior"),
    "extract": ask(c.judge_harvest, "c", "a1: peasant, shaft-mine", "a1"),
    "no-peasant": ask(c.judge_gather, "w", "a1: warrior", "a1"),
    "harvested": harvest_twice(),
    "barren": ask(c.judge_harvest, ".", "a1: peasant, mill", "a1"),
    "no-extractor": ask(c.judge_extract, "w", "a1: peasant", "a1"),
    "contested": ask(c.judge_extract, "w", "a1: peasant, sawmill", "a1", orcs="a1: peasant"),
    "order": ask(order, "~", "a1: ship", Kind.SEA_ORDER, "a1"),
    "nothing-to-order": ask(order, ".", "a1: mill", Kind.ACTION_ORDER, "a1"),
    "ordered": ask(order, ".", "a1: peasant, build-order", Kind.ACTION_ORDER, "a1"),
    "no-token": ask(order, "~~", "a1: ship, sea-order; b1: ship", Kind.SEA_ORDER, "b1"),
    "build": ask(build, "2x1", "a1: warrior", Kind.TOWER, "a1", "a1/b1"),
    "no-technology": ask(build, ".", "a1: warrior", Kind.RAM, "a1", "a1", False),
    "none-left": ask(build, "2x1", "a1: warrior", Kind.RAM, "a1", orcs="b1: ram"),
    "not-here": ask(build, "3x1", "a1: peasant", Kind.WALL, "a1", "b1/c1"),
    "not-plain": ask(build, "w", "a1: peasant", Kind.MILL, "a1"),
    "mill-there": ask(build, ".", "a1: peasant", Kind.MILL, "a1", orcs="a1: mill"),
    "extractor-there": ask(build, "w", "a1: peasant, sawmill", Kind.SAWMILL, "a1"),
    "wrong-terrain": ask(build, "w", "a1: peasant", Kind.QUARRY, "a1"),
    "border-taken": ask(build, "2x1", "a1: peasant; a1/b1: wall", Kind.GATE, "a1", "a1/b1"),
    "tower-on-capital": ask(build, "2x1", "a1: peasant; b1: castle", Kind.TOWER, "a1", "a1/b1"),
    "tower-by-enemy": ask(
        build, "..", "a1: peasant", Kind.TOWER, "a1", "a1/b1", orcs="b1: peasant"
    ),
    "inland": ask(build, "..~", "a1: peasant", Kind.LIGHTHOUSE, "a1"),
    "not-offshore": ask(build, "..~", "a1: peasant", Kind.PORT, "a1", "c1"),
    "no-shipyard": ask(build, ".~", "a1: peasant", Kind.SHIP, "a1", "b1"),
    "shot": ask(shot, "5x1", GUN, "a1", "d1/e1", orcs="a1/b1: wall; d1/e1: wall"),
    "no-catapult": ask(shot, "2x1", "a1: warrior", "a1", "b1"),
    "no-crew": ask(shot, "2x1", "a1: catapult, peasant", "a1", "b1"),
    "no-stone": ask(shot, "2x1", "a1: catapult, warrior", "a1", "b1"),
    "out-of-range": ask(shot, "3x3", GUN, "a1", "c3", orcs="c3: mill"),
    "no-target": ask(shot, "2x1", GUN, "a1", "b1", orcs="b1: warrior"),
    "castle": ask(shot, "2x1", GUN, "a1", "b1", orcs="b1: castle"),
    "protected": ask(move, "3x1", "b1: warrior, ram; b1/c1: tower; a1/b1: wall", "b1", "a1", RAM),
    "neutral": ask(shot, ".~", GUN, "a1", "b1", trade_ship="b1"),
    "sail": ask(c.judge_sail, "~~~", "a1: ship", "a1", "c1", orcs="b1: warship"),
    "no-ship": ask(c.judge_sail, "~~", "b1: ship", "a1", "b1"),
    "aground": ask(c.judge_sail, "~.", "a1: ship", "a1", "b1"),
    "no-channel": ask(c.judge_sail, "~.~", "a1: ship", "a1", "c1"),
    "ship-too-far": ask(c.judge_sail, "~~~~~~~", "a1: ship", "a1", "g1"),
    "summon": ask(c.judge_summon, "~..~", "a1: ship; c1: lighthouse", "a1", "d1"),
    "no-lighthouse": ask(c.judge_summon, "~..~", "a1: ship", "a1", "d1", orcs="c1: lighthouse"),
    "sink": ask(c.judge_sink, "~~", "a1: warship", "a1", "b1", orcs="b1: ship(2 warriors)"),
    "no-warship": ask(c.judge_sink, "~~", "a1: ship", "a1", "b1", orcs="b1: ship"),
    "no-prey": ask(c.judge_sink, "~~", "a1: warship", "a1", "a1", orcs="b1: ship"),
    "load": c.judge_load(Kind.SHIP, Cargo(wood=6)),
    "no-hold": c.judge_load(Kind.WARSHIP, Cargo(wood=1)),
    "mixed-cargo": ask(board, ".~", "a1: peasant; b1: port, ship(1 wood)", "a1", "b1"),
    "too-many-units": ask(board, ".~", "a1: 2 peasants; b1: port, ship(2 warriors)", "a1", "b1"),
    "too-many-resources": c.judge_load(Kind.LARGE_SHIP, Cargo(wood=6, coins=5)),
    "board": ask(board, ".~", "a1: 4 warriors; b1: port, ship, large-ship", "a1", "b1"),
    "engine-aboard": ask(board, ".~", "a1: warrior, ram; b1: port, ship", "a1", "b1", RAM),
    "no-port": ask(board, ".~", "a1: peasant; b1: ship", "a1", "b1"),
    "not-alongside": ask(land, "~..", "a1: ship(1 warrior)", "a1", "c1"),
    "land": ask(land, "~.", "a1: ship(1 warrior); a1/b1: gate", "a1", "b1"),
    "nobody-aboard": ask(land, "~.", "a1: ship(1 wood)", "a1", "b1"),
    "not-shore": ask(land, "~~", "a1: ship(1 warrior)", "a1", "b1"),
    "shore-walled": ask(land, "~.", "a1: ship(1 warrior)", "a1", "b1", orcs="a1/b1: gate"),
    "trade": c.judge_trade(7, DWARVES, ELVES, Goods(wood=3, coins=3)),
    "ship-away": c.judge_trade(7, ELVES, DWARVES, Goods(wood=1)),
    "to-oneself": c.judge_trade(6, ELVES, ELVES, Goods(wood=1)),
    "units-traded": c.judge_trade(6, ELVES, ORCS, Cargo(warriors=2)),
    "trade-too-large": c.judge_trade(6, ELVES, ORCS, Goods(wood=4, coins=3)),
    "start": ask(c.judge_first_mill, "w..", "a1: castle", "c1"),
    "not-by-capital": ask(c.judge_first_peasants, "2x2", "a1: castle", "b2"),
    **{
        reason: judge(sample("2x2", readings=readings, **races), c.Race.ELVES, "a1", *rest)
        for reason, judge, readings, races, *rest in [
            ("not-straight", c.judge_move, {"Q17": "a"}, {"elves": "a1: warrior"}, "b2"),
            ("stops-short", c.judge_move, {"Q17": "b"}, {"elves": "a1: warrior"}, "b1"),
            (
                "gate-holds",
                c.judge_move,
                {"Q31": "a"},
                {"elves": "a1: warrior, ram", "orcs": "a1/b1: gate"},
                "b1",
                c.Party(0, 1, c.Kind.RAM),
            ),
            (
                "not-in-line",
                c.judge_shot,
                {"Q33": "b"},
                {"elves": "a1: warrior, catapult; stock: stone"},
                "b2",
            ),
        ]
    },
}


@pytest.mark.parametrize("reason", Reason)
def test_each_reason_is_given_in_its_situation(reason):
    assert VERDICTS[reason].reason is reason


def test_a_refusal_changes_nothing_and_every_answer_cites_a_rule():
    assert [reason for reason, v in VERDICTS.items() if not v.legal and v.after] == []
    assert [reason for reason in Reason if not reason.rules] == []


@pytest.mark.parametrize(
    ("reason", "ground", "races"),
    [
        ("breach", "2x1", {"elves": "b1: warrior, ram"}),
        ("sink", "~~", {"elves": "b1: warship"}),
        ("summon", "~..~", {"elves": "d1: ship; c1: lighthouse"}),
        ("board", ".~", {"elves": "b1: port, ship, large-ship(4 warriors)"}),
        ("land", "~.", {"elves": "a1: ship; a1/b1: gate; b1: warrior"}),
        ("retreat", "5x1", {"elves": "a1: castle; b1: warrior"}),
        ("shot", "5x1", {"elves": "a1: catapult, warrior", "orcs": "a1/b1: wall"}),
    ],
)
def test_the_map_afterwards(reason, ground, races):
    assert VERDICTS[reason].after == sample(ground, **races)


def test_both_blocked_routes_round_a_corner_are_named():
    verdict = ask(move, "2x2", "a1: warrior; a1/a2: wall", "a1", "b2", orcs="b1: warrior")
    assert [(v.reason, v.place) for v in (verdict, *verdict.also)] == [
        ("wall", "a1/a2"),
        ("stopped", "b1"),
    ]


@pytest.mark.parametrize(
    ("judge", "ground", "round", "orcs", "english"),
    [
        (move, "../.~", 6, "a1: castle", "b1 is sea"),
        (move, "2x2", 6, "a1/b1: gate", "the gate between a1 and b1 is another race’s"),
        (move, "3x2", 6, "b1/c1: tower", "another race’s tower guards b1"),
        (move, "2x2", 6, "b1: warrior", "the units on b1 would stop you"),
        (move, "2x2", 5, "b1: warrior", "the units on b1 must be left in peace for the first 5"),
        (c.judge_retreat, "2x2", 6, "b1: warrior", "another race’s units hold b1"),
    ],
)
def test_two_blocked_routes_make_one_sentence(judge, ground, round, orcs, english):
    map = sample(ground, round, elves="a1: warrior; a1/a2: wall; b2: castle", orcs=orcs)
    verdict = judge(map, ELVES, "a1", "b2")
    both = "Both ways round are shut: a wall stands between a1 and a2, and "
    assert explain(Words.load("en"), verdict).startswith(both + english)
    assert "между a1 и a2 стена; " in explain(Words.load("ru"), verdict)


def test_a_beaten_landing_party_goes_back_aboard():
    map = sample("~.", elves="a1: ship(3 warriors)", orcs="b1: 5 warriors")
    met = c.judge_landing(map, ELVES, "a1", "b1").after
    after = c.after_battle(met, c.Battle(c.Army(3), c.Army(5, skulls=1)), ELVES, ORCS, "a1", "b1")
    assert after == sample("~.", elves="a1: ship(2 warriors)", orcs="b1: 5 warriors")


def test_a_beaten_attacker_leaves_the_siege_engine_behind_as_q28_says():
    met = sample("2x1", elves="b1: 2 warriors, ram", orcs="b1: 5 warriors")
    after = c.after_battle(met, c.Battle(c.Army(2), c.Army(5)), ELVES, ORCS, "a1", "b1")
    assert after == sample("2x1", elves="a1: 2 warriors; b1: ram", orcs="b1: 5 warriors")
    assert "engine stays on the battlefield" in Words.load("en").say("corners_points.Q28.ours")


def test_an_extraction_building_needs_its_own_terrain_as_q19_says():
    assert "Q19" in ask(build, "w", "a1: peasant", Kind.QUARRY, "a1").rules
    assert "go where their resource is" in Words.load("en").say("corners_points.Q19.ours")


def test_a_ram_leaves_its_own_gate_standing():
    after = ask(move, "2x1", "a1: warrior, ram; a1/b1: gate", "a1", "b1", RAM).after
    assert after == sample("2x1", elves="b1: warrior, ram; a1/b1: gate")


def test_a_tower_lets_its_builder_in():
    assert ask(move, "3x1", "a1: warrior; b1/c1: tower", "a1", "c1").legal


def test_units_aboard_still_eat():
    assert c.food_count(sample("~", elves="a1: ship(1 peasant, 2 warriors)"), ELVES).eaten == 5


def test_goods_arrive_when_the_ship_next_calls():
    assert [c.next_visit(7, race) for race in c.RACES] == [10, 11, 8, 9]
    assert c.next_visit(1, ELVES) == 6


def test_the_disaster_deck():
    assert [c.next_reshuffle(n) for n in (1, 6, 9, 10, 11, 14, 15)] == [10, 10, 10, 10, 14, 14, 18]
    assert [n for n in range(1, 19) if c.deck_runs_out(n)] == [9, 13, 17]


def test_the_earlier_of_two_captures_wins():
    assert c.winning_hold([c.Hold(HUMANS, 8), c.Hold(ORCS, 8)]).race is HUMANS


def test_a_castle_is_not_captured_by_peasants_or_from_its_defenders():
    assert c.captors(sample(".", elves="a1: castle", orcs="a1: peasant"), ELVES) == ()
    assert c.captors(sample(".", elves="a1: castle, peasant", orcs="a1: warrior"), ELVES) == ()


def test_set_up_fits_the_box():
    left = {item: c.left_after_set_up(item) for item in c.START}
    assert left == {
        "castle": 0,
        "mill": 24,
        "peasant": 52,
        "domination-card": 4,
        "metal": 40,
        "wood": 40,
        "stone": 40,
        "action-order": 0,
        "build-order": 0,
        "sea-order": 0,
    }


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_verdict_is_told_with_no_gap(lang):
    words = Words.load(lang)
    told = [explain(words, verdict) for verdict in VERDICTS.values()]
    assert [text for text in told if re.search(r"None|[{}]| \.| {2}", text)] == []
    assert all(bool(re.search("[а-я]", text)) == (lang == "ru") for text in told)


def test_a_refusal_gives_the_real_numbers():
    verdict = VERDICTS["ship-too-far"]
    english = "By sea, g1 is 6 cells away, and a ship sails at most 5."
    assert explain(Words.load("en"), verdict) == english
    assert "до g1 — 6 клеток" in explain(Words.load("ru"), verdict)


@pytest.mark.parametrize("cargo", [Cargo(peasants=1), Cargo(wood=2, warriors=1)])
def test_the_trade_ship_takes_no_units_even_with_goods(cargo):
    assert not c.judge_trade(6, ELVES, ORCS, cargo).legal
    assert c.judge_trade(6, ELVES, ORCS, Cargo(wood=2)).legal


@pytest.mark.parametrize("builder", c.RACES)
@pytest.mark.parametrize("present", [(ELVES, ORCS), (DWARVES, HUMANS), (ELVES, DWARVES, ORCS)])
def test_a_mill_that_several_races_share_feeds_its_builder(builder, present):
    units = [c.Piece(Kind.PEASANT, race, "a1") for race in present]
    map = sample("1x1").changed(add=[c.Piece(Kind.MILL, builder, "a1"), *units])
    assert [race for race in c.RACES if c.food_count(map, race).mills] == [builder]
