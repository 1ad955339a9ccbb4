"""Whole games of the computer player, on budgets of positions: none depends on the clock."""

from pathlib import Path

import pytest

from bridge import Module
from computer_play.arena import Disagreement, play, replay, winner
from rulebook.games.gwyddbwyll.facts import facts
from rulebook.rules.gwyddbwyll import START, IllegalMove, Side

LEVEL_3 = {"name": "level-3", "nodes": 2000}


def test_pruning_changes_no_value():
    game = play({"name": "grabber"}, {"name": "level-1"}, 3)
    positions = [str(turn.before) for turn in game.turns[::7]]
    pairs = Module(Path(__file__).with_name("expectimax.js")).call("values", facts(), positions)
    assert len(pairs) > 8
    assert [pruned for pruned, _ in pairs] == pytest.approx([plain for _, plain in pairs])


def test_a_seed_fixes_the_game():
    one, again, other = (play({"name": "level-1"}, LEVEL_3, seed) for seed in (2, 2, 4))
    assert one == again != other


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("opponent", ["passer", "grabber"])
def test_level_3_hunts_down_a_simple_player(side, opponent):
    players = {side: LEVEL_3, side.enemy: {"name": opponent}}
    games = [play(players[Side.LLEU], players[Side.CORANIAID], seed) for seed in (1, 2)]
    assert [winner(game) for game in games] == [side, side]


def test_the_replay_believes_no_false_game():
    passes = [[1, "pass"]] * 100
    assert winner(replay(START, {"turns": passes, "winner": None})) is None
    with pytest.raises(Disagreement):
        replay(START, {"turns": passes, "winner": "lleu"})
    with pytest.raises(Disagreement):
        replay(START, {"turns": passes[1:], "winner": None})
    with pytest.raises(IllegalMove):
        replay(START, {"turns": [[2, "c3-c2"]], "winner": None})


def test_it_hunts_when_it_is_given_only_the_position():
    untold = {**LEVEL_3, "untold": True}
    games = [play(untold, {"name": "passer"}, seed) for seed in range(8)]
    assert [winner(game) for game in games] == [Side.LLEU] * 8
