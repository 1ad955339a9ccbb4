"""The referee of whole games. Cards are the starter scenario's, numbered as in a record."""

from dataclasses import replace

import pytest

from corners_games import midgame, played, starter
from rulebook.rules.corners import RACES, Goods, Kind, Party, Reason
from rulebook.rules.corners.game import Foul, GameStep, choices, play, start
from rulebook.rules.corners.game.position import Due
from rulebook.rules.corners.game.referee import to_shuffle

ELVES, DWARVES, ORCS, HUMANS = RACES
# Indexes of the starter's cards.
FIRE, DROUGHT, MUD, FEVER, UNREST = 0, 5, 7, 10, 12
RAM, CATAPULT, MORE_WOOD, MORE_BREAD = 0, 1, 7, 11

SET_UP = """
shuffle 12 11 10 9 8 7 6 5 4 3 2 1
elves first-mill b1 | elves first-peasants a2 | dwarves first-mill a8 | dwarves first-peasants b9
orcs first-mill h9 | orcs first-peasants i8 | humans first-mill i2 | humans first-peasants h1
"""


def refusal(position, lines):
    with pytest.raises(Foul) as caught:
        played(position, lines)
    foul = caught.value
    return foul.verdict.reason if foul.verdict else foul.key.rpartition(".")[2]


def idle(position, until):
    """Nobody does more than they must. Gives the position, and all that was asked on the way."""
    asked = []
    while not position.over and position.map.round < until:
        step, race, _ = position.due
        asked.append((position.map.round, step, race))
        cells = sorted({it.place for it in position.map.find((Kind.PEASANT, Kind.WARRIOR), race)})
        if step is GameStep.SHUFFLE_DISASTERS:
            # The droughts come last.
            deck = sorted(to_shuffle(position), key=lambda it: it in (DROUGHT, DROUGHT + 1))
            position = play(position, choices.Shuffle(tuple(deck)))
        elif step is GameStep.DISBAND:
            position = played(position, f"{race} disband {cells[0]}: 2 peasants")
        elif step is GameStep.PLAN:
            position = played(position, f"{race} plan " + ", ".join(f"{c} action" for c in cells))
        elif step is GameStep.ACT:
            position = played(
                position, f"{race} {position.map.find(Kind.ACTION_ORDER, race)[0].place} skip"
            )
        else:
            position = played(position, f"{race} {step}")
    return position, asked


def test_set_up_deals_what_section_3_lists():
    position = played(start(starter()), SET_UP)
    assert [it.dominations for it in position.hands] == [(11, 10), (9, 8), (7, 6), (5, 4)]
    assert position.dominations == (3, 2, 1, 0)
    assert set(position.map.stocks) == {Goods(wood=5, stone=5, metal=5)}
    assert position.supply == Goods(wood=40, stone=40, metal=40, bread=60, coins=60)
    assert position.due == Due(GameStep.PLAN, ELVES)


def test_two_rounds_as_the_kit_and_the_aid_tell_them():
    position = played(
        start(starter()),
        f"""{SET_UP}
        elves plan a2 build | dwarves plan b9 action | orcs plan i8 action | humans plan h1 build
        elves a2 build sawmill a2 | dwarves b9 harvest | orcs i8 move h8: peasant | humans h1 skip
        elves recruit 2 peasants | dwarves recruit warrior | orcs recruit | humans recruit
        dwarves plan a9 action, b9 action | orcs plan h8 build, i8 action | humans plan h1 action
        elves plan a1 build, a2 action
        dwarves a9 move b8: warrior | orcs h8 build mill h8 | humans h1 harvest
        elves a1 build mill a1 | dwarves b9 harvest | orcs i8 harvest | elves a2 harvest
        dwarves recruit | orcs recruit | humans recruit | elves recruit warrior""",
    )
    assert position.map.stocks == (
        Goods(wood=5 - 2 + 3, stone=5 - 2, metal=5 - 2, bread=3 - 2 + 6 - 2),
        Goods(wood=5 + 1 + 1, stone=5, metal=5 - 2, bread=3 - 2 + 1),
        Goods(wood=5 - 2 + 1, stone=5, metal=5, bread=3 + 8),
        Goods(wood=5 + 1, stone=5, metal=5, bread=3 + 3),
    )
    assert (position.map.round, position.due) == (3, Due(GameStep.PLAN, ORCS))


def test_the_phases_the_turn_order_and_the_shuffles():
    _, asked = idle(played(start(starter()), SET_UP), until=11)
    second = [(step, race) for round, step, race in asked if round == 2]
    order = (DWARVES, ORCS, HUMANS, ELVES)
    assert second == [(step, race) for step in ("plan", "act", "recruit") for race in order]
    sixth = [(step, race) for round, step, race in asked if round == 6]
    assert sixth[0] == ("send", ELVES)
    assert sixth[2:] == [
        (step, race) for step in ("plan", "act", "recruit", "buy") for race in order
    ]
    # The first deal, the sixteenth draw from fifteen cards, and the shuffle every four rounds.
    assert [round for round, step, _ in asked if step is GameStep.SHUFFLE_DISASTERS] == [6, 9, 10]


def test_the_last_round_ends_the_game_in_a_draw():
    end = midgame(round=7, answers={"last_round": 7})
    assert (end.over, end.winner, end.map.round) == (True, None, 7)
    assert refusal(end, "elves recruit") == "over"


def test_a_capital_must_be_held_to_the_end_of_the_next_round():
    taken = played(
        midgame(round=1, orcs="b1: warrior, action-order; c3: mill"), "orcs b1 move a1: warrior"
    )
    assert (taken.winner, taken.map.round) == (None, 2)
    end, _ = idle(taken, until=9)
    assert (end.winner, end.map.round) == (ORCS, 2)


def test_leaving_the_capital_starts_the_count_again():
    position = played(
        midgame(round=1, orcs="b1: warrior, action-order; c3: mill"),
        "orcs b1 move a1: warrior | dwarves plan | orcs plan a1 action | humans plan | elves plan"
        "| orcs a1 move b1: warrior",
    )
    assert idle(position, until=5)[0].winner is None


def test_of_two_captures_in_one_round_the_earlier_wins():
    position = midgame(
        round=1,
        elves="d1: warrior, action-order; b3: mill",
        orcs="b1: warrior, action-order; c3: mill",
    )
    position = played(position, "elves d1 move e1: warrior | orcs b1 move a1: warrior")
    assert idle(position, until=9)[0].winner is ELVES


def test_races_take_turns_one_order_at_a_time():
    position = midgame(
        elves="b1: peasant, action-order; b2: peasant, build-order",
        orcs="d4: peasant, action-order",
    )
    assert refusal(position, "elves b1 skip") == "not_due"
    assert played(position, "orcs d4 skip | elves b2 skip").due == Due(GameStep.ACT, ELVES)


def test_a_unit_cannot_walk_onto_another_order_and_go_on():
    position = midgame(elves="b1: warrior, action-order; c1: peasant, action-order")
    position = played(position, "elves b1 move c1: warrior")
    assert refusal(position, "elves c1 move c3: warrior") == "has_acted"
    assert played(position, "elves c1 move c2: peasant").map.units(ELVES, "c2") == Party(1, 0)


def test_a_group_splits_and_each_part_keeps_its_range():
    position = midgame(elves="b1: peasant, 2 warriors, action-order")
    map = played(position, "elves b1 move b2: peasant; d1: warrior").map
    assert [map.units(ELVES, it) for it in ("b1", "b2", "d1")] == [
        Party(0, 1),
        Party(1),
        Party(0, 1),
    ]
    assert refusal(position, "elves b1 move d1: peasant") is Reason.PEASANT_TOO_FAR


@pytest.mark.parametrize(
    ("plan", "disaster", "fault"),
    [
        ("b1 action", None, "no_order_given"),
        ("b1 action, b2 action, b3 action, b4 action, c1 action", MUD, "too_many_orders"),
        ("b1 action, b1 build", None, Reason.ORDERED),
    ],
)
def test_planning(plan, disaster, fault):
    position = midgame(
        [GameStep.PLAN],
        hands={ELVES: {"disaster": disaster}},
        elves="b1: peasant; b2: peasant; b3: peasant; b4: peasant; c1: peasant",
    )
    assert refusal(position, f"elves plan {plan}") == fault


@pytest.mark.parametrize(
    ("own", "others", "technologies", "wood"),
    [(0, 0, (), 3), (0, 0, (MORE_WOOD,), 5), (14, 0, (), 15), (0, 59, (), 1)],
)
def test_a_harvest_has_its_bonus_and_its_limits(own, others, technologies, wood):
    position = midgame(
        round=1,
        hands={ELVES: {"technologies": technologies}},
        elves=f"a2: peasant, sawmill, action-order; stock: {own} wood",
        orcs=f"stock: {others} wood",
    )
    assert played(position, "elves a2 harvest").map.stock(ELVES).wood == wood


def test_building_takes_its_order_its_cost_and_its_technology():
    elves = "b1: peasant, build-order; stock: 5 wood"
    position = midgame(round=1, elves=elves)
    assert played(position, "elves b1 build mill b1").map.stock(ELVES) == Goods(wood=3)
    assert refusal(position, "elves b1 build wall b1/b2") == "cannot_pay"
    assert refusal(position, "elves b1 build ram b1") is Reason.NO_TECHNOLOGY
    assert refusal(position, "elves b1 build warrior b1") == "not_a_building"
    assert refusal(position, "elves b1 move b2: peasant") == "no_such_order"
    learned = midgame(round=1, hands={ELVES: {"technologies": (RAM,)}}, elves=elves)
    assert played(learned, "elves b1 build ram b1").map.find(Kind.RAM, ELVES, "b1")


ATTACK = {"elves": "b3: 4 warriors, action-order", "orcs": "c3: 3 warriors, peasant"}
CHARGE = "elves b3 move c3: 4 warriors | elves fight"


def test_a_beaten_defender_loses_warriors_and_retreats():
    # 4 + 2 against 3 + 4 - 3, and two skulls.
    position = midgame(hands={ELVES: {"dominations": (9,)}}, **ATTACK)
    position = played(position, f"{CHARGE} | elves play 3 10 | orcs play 6")
    assert refusal(position, "orcs retreat c2") is Reason.NOT_NEARER
    end = played(position, "orcs retreat d4")
    assert (end.map.units(ELVES, "c3"), end.map.units(ORCS, "d4")) == (Party(0, 4), Party(1, 1))
    assert (end.hand(ELVES).battle, end.hand(ELVES).dominations) == ((0, 1, 3, 4, 5), ())
    assert end.dominations[-1] == 9


def test_a_fever_turns_a_win_into_a_tie_and_the_attacker_goes_back():
    # 4 + (3 - 2) against 3 + 2, and two skulls.
    position = midgame(hands={ELVES: {"disaster": FEVER}}, **ATTACK)
    map = played(position, f"{CHARGE} | elves play 5 | orcs play 3").map
    assert (map.units(ELVES, "b3"), map.units(ORCS, "c3")) == (Party(0, 2), Party(1, 3))


def test_a_card_must_be_in_the_hand_and_suit_the_side():
    hand = {"battle": (0,), "played": (1, 2, 3, 4, 5), "dominations": (6,)}
    position = played(midgame(hands={ELVES: hand}, **ATTACK), CHARGE)
    assert refusal(position, "elves play 2") == "no_such_card"
    assert refusal(position, "elves play 1 7") == "unsuitable_card"
    assert played(position, "elves play 1 | orcs play 6").hand(ELVES).battle == (0, 1, 2, 3, 4, 5)


def test_the_other_answers_on_played_cards():
    answers = {"battle_cards": "at-once", "domination_cards": "to-box"}
    position = midgame(answers=answers, hands={ELVES: {"dominations": (0,)}}, **ATTACK)
    end = played(position, f"{CHARGE} | elves play 1 1 | orcs play 6")
    assert (len(end.hand(ELVES).battle), end.past_dominations) == (6, (0,))


def test_either_side_forces_a_battle_and_otherwise_they_share():
    position = played(midgame(**ATTACK), "elves b3 move c3: 4 warriors | elves decline")
    assert played(position, "orcs fight").due.step is GameStep.PLAY_CARDS
    map = played(position, "orcs decline").map
    assert (map.units(ELVES, "c3").warriors, map.units(ORCS, "c3").warriors) == (4, 3)


def test_peasants_driven_from_their_own_capital_die_and_it_falls():
    position = midgame(elves="e4: warrior, action-order", orcs="e5: 2 peasants, build-order")
    end = played(position, "orcs e5 skip | elves e4 move e5: warrior | elves fight")
    assert not end.map.units(ORCS).units
    assert [(owner, hold.race) for owner, hold in end.holds] == [(ORCS, ELVES)]


def test_units_that_have_retreated_cannot_use_the_order_there():
    position = midgame(
        round=9, elves="b3: warrior, action-order", orcs="c3: 2 peasants; d3: peasant, action-order"
    )
    position = played(position, "elves b3 move c3: warrior | elves fight | orcs retreat d3")
    assert refusal(position, "orcs d3 move d4: 2 peasants") == "has_acted"


def test_a_third_race_meets_each_in_turn_or_is_kept_out():
    races = {"elves": "b3: warrior, action-order", "orcs": "c3: peasant", "dwarves": "c3: peasant"}
    enter = "elves b3 move c3: warrior"
    assert refusal(midgame(answers={"three_races": "closed"}, **races), enter) == "three_races"
    lines = f"{enter} | elves fight | dwarves retreat b4 | elves fight | orcs retreat d4"
    assert not played(midgame(**races), lines).map.enemies(ELVES, "c3")


@pytest.mark.parametrize(
    ("fate", "owners"), [("captured", [ELVES]), ("destroyed", []), ("kept", [ORCS])]
)
def test_a_lone_engine(fate, owners):
    position = midgame(
        answers={"lone_engines": fate}, elves="b3: warrior, action-order", orcs="c3: ram"
    )
    map = played(position, "elves b3 move c3: warrior").map
    assert [it.race for it in map.find(Kind.RAM)] == owners


def test_a_shot_sinks_a_ship_with_its_crew_and_the_stone_goes_to_the_supply():
    position = midgame(
        round=1,
        elves="c3: warrior, catapult, action-order; stock: 1 stone",
        orcs="c5: ship(2 warriors)",
    )
    end = played(position, "elves c3 shoot ship c5")
    assert (end.map.at("c5"), end.supply.stone) == ((), 60)


def test_a_drought_idles_a_mill_and_the_cut_must_be_exact():
    elves = "b1: mill; b2: mill, 2 peasants, warrior; c5: ship(2 warriors)"
    position = midgame(
        [GameStep.COUNT_FOOD], round=9, hands={ELVES: {"disaster": DROUGHT}}, elves=elves
    )
    # 5 food for 8.
    assert refusal(position, "elves disband b2: 2 peasants") == "wrong_cut"
    assert refusal(position, "elves disband b2: 2 peasants; c5: warrior") == "wrong_cut"
    end = played(position, "elves disband b2: peasant; c5: warrior")
    assert (end.map.units(ELVES), end.map.at("c5")[0].cargo.warriors) == (Party(1, 1), 1)


@pytest.mark.parametrize(("technologies", "bread"), [((), 3), ((MORE_BREAD,), 6)])
def test_spare_food_is_stored(technologies, bread):
    hands = {ELVES: {"technologies": technologies}}
    position = midgame([GameStep.COUNT_FOOD], hands=hands, elves="b1: mill, 2 peasants")
    assert position.map.stock(ELVES).bread == bread


def test_recruiting():
    def position(orcs="c3: peasant", elves="b1: 14 peasants", **hand):
        stock = "; stock: 2 metal, 4 bread"
        return midgame([GameStep.RECRUIT], 1, hands={ELVES: hand}, elves=elves + stock, orcs=orcs)

    end = played(position("a1: peasant"), "elves recruit peasant, warrior")
    assert (end.map.units(ELVES, "a1"), end.map.stock(ELVES)) == (Party(1, 1), Goods(bread=1))
    assert refusal(position(), "elves recruit 2 warriors") == "cannot_pay"
    assert refusal(position(), "elves recruit 2 peasants") == "no_pieces"
    assert refusal(position("a1: warrior"), "elves recruit peasant") == "capital_held"
    assert refusal(position(disaster=UNREST), "elves recruit peasant") == "no_recruits"


def test_the_shop():
    position = midgame([GameStep.BUY], 1, elves="stock: 15 coins")
    position = replace(position, dominations=(4,), technologies=(RAM, CATAPULT))
    end = played(position, "elves buy 2 domination")
    assert (end.hand(ELVES).technologies, end.hand(ELVES).dominations) == ((CATAPULT,), (4,))
    assert (end.map.stock(ELVES).coins, end.technologies, end.dominations) == (1, (RAM,), ())
    assert refusal(position, "elves buy 1 2") == "cannot_pay"
    for wanted in ("3", "1 1", "domination domination"):
        assert refusal(position, f"elves buy {wanted}") == "sold_out"


def test_a_fire_takes_what_there_is():
    position = midgame(
        [GameStep.SHUFFLE_DISASTERS, GameStep.DRAW, GameStep.PLAN], elves="stock: 2 wood, 1 stone"
    )
    assert refusal(position, "shuffle 1 1 2") == "wrong_deck"
    end = play(position, choices.Shuffle(tuple(range(15))))
    assert (end.hand(ELVES).disaster, end.map.stock(ELVES)) == (FIRE, Goods(stone=1))


def test_goods_arrive_when_the_trade_ship_does():
    position, _ = idle(played(start(starter()), SET_UP), until=6)
    assert refusal(position, "elves send orcs 5 metal, 2 wood") is Reason.TRADE_TOO_LARGE
    position = played(position, "elves send orcs 4 metal")
    seventh, eighth = idle(position, until=7)[0], idle(position, until=8)[0]
    assert (position.map.stock(ELVES).metal, position.map.trade_ship) == (1, "d4")
    assert eighth.map.stock(ORCS).metal == seventh.map.stock(ORCS).metal + 4
