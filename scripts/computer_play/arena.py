"""The Python side of arena.js: asks for games, and believes none until it has replayed it."""

from pathlib import Path
from typing import Any, NotRequired, TypedDict

from bridge import Module
from rulebook.games.gwyddbwyll.facts import facts
from rulebook.rules.gwyddbwyll import STANDARD, Game, Position, Rules, Side

ARENA = Module(Path(__file__).with_suffix(".js"))


class Player(TypedDict):
    # "passer", "grabber", "beginner", or "level-1" to "level-3".
    name: str
    ms: NotRequired[int]
    nodes: NotRequired[int]
    # It is not told the turns since the last capture.
    untold: NotRequired[bool]


class Disagreement(Exception):
    """Python ends a game otherwise than JavaScript did."""


def play(lleu: Player, coraniaid: Player, seed: int, rules: Rules = STANDARD) -> Game:
    """One game from the set-up; Lleu rolls first when the seed is even."""
    first = Side.CORANIAID if seed % 2 else Side.LLEU
    return play_from(Position.start(rules, first), lleu, coraniaid, seed)


def play_from(start: Position, lleu: Player, coraniaid: Player, seed: int) -> Game:
    players = {Side.LLEU: lleu, Side.CORANIAID: coraniaid}
    return replay(start, ARENA.call("play", facts(start.rules), str(start), players, seed))


def replay(start: Position, told: dict[str, Any]) -> Game:
    """Raises on an illegal move, a move after the end, or another result."""
    game = Game(start)
    for roll, move in told["turns"]:
        game = game.play(roll, move)
    if game.result is None or game.result.winner != told["winner"]:
        raise Disagreement(f"JavaScript's winner is {told['winner']}; Python has {game.result}")
    return game


def winner(game: Game) -> Side | None:
    return game.result.winner if game.result else None
