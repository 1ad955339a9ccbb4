"""Which games the strategy page rests on. Nothing in them depends on the clock."""

from computer_play.arena import Player, play
from rulebook.games.gwyddbwyll.measured import AIMLESS, NODES, Summary

# Games by the levels of Lleu and the Coraniaid.
PAIRINGS = {
    (1, 1): 1000,
    (2, 2): 1000,
    (3, 3): 600,
    (2, 1): 200,
    (1, 2): 200,
    (3, 2): 200,
    (2, 3): 200,
    (AIMLESS, AIMLESS): 600,
}


def summary(lleu: int, coraniaid: int, seed: int) -> Summary:
    return Summary.of(play(_player(lleu), _player(coraniaid), seed), lleu, coraniaid, seed)


def _player(level: int) -> Player:
    return {"name": "grabber" if level == AIMLESS else f"level-{level}", "nodes": NODES}
