"""A recorded game in words and pictures."""

import re

from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks, Way
from rulebook.games.gwyddbwyll.art.panels import written_move
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.explain import explain
from rulebook.games.gwyddbwyll.facts import RULES
from rulebook.rules.gwyddbwyll import PASS, Ending, Game, Record, Side, Turn, reach
from rulebook.rules.gwyddbwyll.record import RecordError
from rulebook.text.words import Words

# The play page names the computer and its level in place of a player.
_COMPUTER = re.compile("(?:computer|компьютер) ([123])", re.IGNORECASE)


def fault(error: InputError, words: Words) -> str:
    """What is wrong with a record, and on which turn or line."""
    cause = words.explain(error)
    if not isinstance(error, RecordError):
        return cause
    if error.verdict:
        cause += f" {explain(error.verdict, words.under_rules(RULES, error.rules))}"
    place = "turn" if "turn" in error.details else "line"
    return words.say(f"record.at-{place}", **{**error.details, "cause": cause})


def summary(game: Game, words: Words) -> str:
    captures = sum(turn.victim is not None for turn in game.turns)
    return words.say("record.sheet.checked", turns=len(game.turns), captures=captures)


def ending(game: Game, words: Words) -> str:
    result = game.result
    if result is None:
        return words.say("record.ending.unfinished")
    if result.ending is Ending.CAPTURE:
        return words.say(f"gwyddbwyll.wins.{result.winner}")
    winner = f".{result.winner}" if result.winner else ""
    return words.say(f"record.ending.{result.ending}{winner}", turns=game.position.rules.draw_turns)


def player(record: Record, side: Side, words: Words) -> str:
    name = record.players.get(side, "")
    computer = _COMPUTER.fullmatch(name)
    return words.say("play.computer", level=computer[1]) if computer else name


def written(turn: Turn, words: Words) -> str:
    if turn.verdict.move != PASS:
        return written_move(turn.verdict.move)
    return "—" if turn.missed else words.say("record.sheet.pass")


def turn_scene(turn: Turn, words: Words) -> Scene:
    """The board before a move, with the move drawn on it."""
    move, blow = turn.verdict.move, turn.verdict.blow
    if blow:
        walk = turn.verdict.walk or (move.origin,)
        helpers = tuple(square for square, _ in blow.attackers if square != walk[-1])
        arrows = [Arrow((square, move.target), Way.HELP) for square in helpers]
        arrows.append(Arrow((*walk, move.target), Way.STRIKE))
        marks = Marks(
            strikers=(move.origin,), helpers=helpers, victims=(move.target,), arrows=tuple(arrows)
        )
    else:
        path = reach(turn.before, move.origin)[move.target]
        marks = Marks(strikers=(move.origin,), arrows=(Arrow(path),))
    return position_scene(turn.before, words, marks, note=explain(turn.verdict, words))


def landmarks(game: Game, gap: int = 30) -> list[int]:
    """The numbers of the turns to draw: each capture, and a move whenever `gap` turns have none."""
    numbers: list[int] = []
    for number, turn in enumerate(game.turns, 1):
        overdue = number - (numbers[-1] if numbers else 0) >= gap
        if turn.victim or (overdue and turn.verdict.move != PASS):
            numbers.append(number)
    return numbers
