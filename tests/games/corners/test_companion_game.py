"""Whole games, entered in the companion as a table would enter them, give the referee's numbers."""

from dataclasses import asdict, replace
from pathlib import Path

import pytest

from bridge import Module
from corners_games import starter
from rulebook.games.corners.companion import twin_facts
from rulebook.games.corners.playtest.games import computer_game
from rulebook.games.corners.scenario.record import example_of_play
from rulebook.rules.corners import RACES, Kind, Resource, food_count
from rulebook.rules.corners.game import choices, events
from rulebook.rules.corners.scenario import Effect

COMPANION = Module(Path(__file__).with_suffix(".js"))


def happened(turn, kind):
    return [it for it in turn.after.events if isinstance(it, kind)]


def entries(turn):
    """What the players see and enter, each with the answer that the referee gave.

    They never enter a total of units or bread, so an error of one round would stay for the next.
    """
    choice, before, after = turn
    for _, battle in happened(turn, events.Fought):
        armies = [asdict(battle.attacker), asdict(battle.defender), battle.defender_can_retreat]
        yield ["battle", *armies], [list(battle.strength), list(battle.losses)]
    if isinstance(choice, choices.Disband):
        cut = [sum(getattr(it, n) for _, it in choice.parties) for n in ("peasants", "warriors")]
        yield ["disband", choice.race, cut], True
    else:
        for piece in (it for lost in happened(turn, events.Lost) for it in lost.pieces):
            if piece.kind in (Kind.PEASANT, Kind.WARRIOR):
                yield ["add", piece.race, f"{piece.kind}s", -1], None
    if isinstance(choice, choices.Recruit):
        for name in ("peasants", "warriors"):
            yield ["add", choice.race, name, getattr(choice.party, name)], None
    counts = happened(turn, events.Fed)
    for race in RACES:
        stored = sum(it.stored for it in counts if it.race is race)
        if spent := after.map.stock(race).bread - before.map.stock(race).bread - stored:
            yield ["add", race, "bread", spent], None
    for race, _, _ in counts:
        shop = after.scenario.technologies
        bakers = [n for n, it in enumerate(shop) if it.what is Resource.BREAD]
        held = [bakers.index(it) for it in after.hand(race).technologies if it in bakers]
        idle = after.hardship(race, Effect.IDLE_MILLS)
        yield ["cards", race, food_count(after.map, race).mills, idle, held], None
    # Against the turn order, which must make no difference.
    for race, food, stored in reversed(counts):
        yield ["count", race], [food.produced, food.eaten, stored, after.map.stock(race).bread]
    if after.map.round != before.map.round:
        yield ["round", after.map.round], None


def differences(turns):
    steps, expected = zip(*(it for turn in turns for it in entries(turn)), strict=True)
    answers = COMPANION.call("follow", twin_facts(turns[0].before.scenario), steps)
    assert sum(it[0] == "count" for it in steps) == 4 * turns[-1].after.map.round
    return [row for row in zip(steps, answers, expected, strict=True) if row[1] != row[2]][:3]


def test_the_example_of_play(catalog):
    turns = example_of_play(catalog).turns
    counts = [(turn.after, it) for turn in turns for it in happened(turn, events.Fed)]
    assert any(now.hardship(it.race, Effect.IDLE_MILLS) for now, it in counts)
    assert any(it.stored > it.food.balance > 0 for _, it in counts), "the bread technology"
    assert any(it.stored < it.food.balance for _, it in counts), "the limit"
    assert differences(turns) == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_in_which_the_supply_runs_out(seed):
    answers = replace(starter().answers, stock_limit=60, last_round=12)
    turns = computer_game(replace(starter(), answers=answers), seed, 1)
    assert any(not it.after.supply.bread for it in turns)
    assert differences(turns) == []
