"""What holds in every game, with computer players who now and then do something wild."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from corners_games import starter
from rulebook.games.corners.playtest.games import computer_game, computer_turn
from rulebook.games.corners.playtest.player import Player
from rulebook.games.corners.scenario.notation import read_choice, write_choice
from rulebook.games.corners.scenario.record import Turn
from rulebook.rules.corners import ORDERS, RACES, Goods, Kind, Party, border, check_map
from rulebook.rules.corners.game import Foul, GameStep, choices, events, play, replay, start
from rulebook.rules.corners.scenario import ANSWERS, Answers

ANY_ANSWERS = st.builds(
    Answers,
    **{key: st.sampled_from(options) for key, options in ANSWERS.items()},
    stock_limit=st.sampled_from([9, 15, 60]),
    last_round=st.just(18),
)


def wild(position, dice):
    """A choice of the right kind for the moment, most often against the rules."""
    race, map = position.due.race, position.map
    orders = map.find(ORDERS, race)
    origin = dice.choice(orders).place if orders else "a1"
    near = dice.choice(map.beside(origin))
    place = dice.choice([origin, near, border(origin, near), dice.choice(map.beside(near))])
    party, kind = Party(dice.randint(-1, 2), dice.randint(-1, 3)), dice.choice(list(Kind))
    return dice.choice(
        [
            choices.Move(race, origin, ((near, party),)),
            choices.Build(race, origin, kind, place),
            choices.Shoot(race, origin, kind, place),
            choices.Sail(race, origin, kind, near),
            choices.Harvest(race, origin),
        ]
        if position.due.step is GameStep.ACT
        else [
            choices.Fight(race, False),
            choices.Recruit(race, party),
            choices.Buy(race, (dice.randint(-1, 12),), dice.randint(-1, 1)),
            choices.Send(race, dice.choice(RACES), Goods(wood=dice.randint(-1, 4), bread=2)),
            choices.PlayCards(race, dice.randint(-1, 6), dice.randint(-1, 12)),
        ]
    )


def wild_game(scenario, seed):
    dice, position = Random(seed), start(scenario)
    players = {race: Player(race, scenario, dice) for race in RACES}
    while not position.over:
        try:
            choice = wild(position, dice)
            turn = Turn(choice, position, play(position, choice)) if dice.random() < 0.4 else None
        except Foul:
            turn = None
        turn = turn or computer_turn(position, players[position.due.race])
        assert turn, f"stuck at {position.due}"
        yield turn
        position = turn.after


def census(map):
    found = Counter(it.kind for it in map.pieces if it.kind not in ORDERS)
    for ship in (it for it in map.pieces if it.cargo.units):
        found.update({Kind.PEASANT: ship.cargo.peasants, Kind.WARRIOR: ship.cargo.warriors})
    return found


def brought_in(choice):
    match choice:
        case choices.Build(kind=kind):
            return {kind: 1}
        case choices.Recruit(party=party):
            return {Kind.PEASANT: party.peasants, Kind.WARRIOR: party.warriors}
    return {choices.FirstMill: {Kind.MILL: 1}, choices.FirstPeasants: {Kind.PEASANT: 2}}.get(
        type(choice), {}
    )


@settings(max_examples=6)
@given(st.integers(0, 10**6), ANY_ANSWERS)
def test_nothing_appears_or_vanishes(seed, answers):
    for choice, before, after in wild_game(replace(starter(), answers=answers), seed):
        lost = [
            it for event in after.events if isinstance(event, events.Lost) for it in event.pieces
        ]
        expected = census(before.map) + Counter(brought_in(choice))
        assert census(after.map) + Counter(it.kind for it in lost) == expected
        if isinstance(choice, choices.Build | choices.Recruit) and brought_in(choice):
            check_map(after.map)

        heaps = [after.supply, *after.map.stocks, *(it.goods for it in after.shipments)]
        for name in ("wood", "stone", "metal", "bread", "coins"):
            amounts = [getattr(it, name) for it in heaps]
            assert sum(amounts) == 60
            assert min(amounts) >= 0
            assert max(amounts[1:5]) <= answers.stock_limit

        hands = after.hands
        drawn = [it.disaster for it in hands if it.disaster is not None]
        held = [card for it in hands for card in it.dominations]
        bought = [card for it in hands for card in it.technologies]
        assert sorted([*after.disasters, *after.past_disasters, *drawn]) == list(range(15))
        assert sorted([*after.dominations, *after.past_dominations, *held]) == list(range(12))
        assert sorted([*after.technologies, *bought]) == list(range(12))
        assert all(sorted(it.battle + it.played) == list(range(6)) for it in hands)


@settings(max_examples=5)
@given(st.integers(0, 10**6), ANY_ANSWERS)
def test_a_recorded_game_replays_to_the_same_end(seed, answers):
    scenario = replace(starter(), answers=answers)
    turns = list(wild_game(scenario, seed))
    lines = [write_choice(it.choice) for it in turns]
    assert replay(scenario, map(read_choice, lines)) == turns[-1].after


def test_a_seed_always_gives_the_same_game_and_another_gives_another():
    short = replace(starter(), answers=replace(starter().answers, last_round=7))
    first, again, other = (computer_game(short, seed, 1) for seed in (5, 5, 6))
    assert first == again
    assert first[-1].after.map != other[-1].after.map
