"""A recorded game on paper: who played, every turn, and its captures in diagrams."""

from collections import Counter
from pathlib import Path

from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll import replay
from rulebook.games.gwyddbwyll.art.marks import DICE, DIE
from rulebook.games.gwyddbwyll.art.position import piece_scene, position_scene
from rulebook.games.gwyddbwyll.explain import explain
from rulebook.paper.document import Data, Document, strings
from rulebook.paper.pictures import picture
from rulebook.rules.gwyddbwyll import ROLLS, Game, Record, Side
from rulebook.text.words import Words


def sheets(record: Record, words: Words) -> Document:
    game = record.game
    data = {
        "say": strings(words, "record.paper"),
        "ending": replay.ending(game, words),
        "checked": replay.summary(game, words),
        "sides": [_side(record, side, words) for side in (game.start.turn, game.start.turn.enemy)],
        "start": picture(position_scene(game.start, words)),
        "end": picture(position_scene(game.position, words)),
        "dice": [_die(roll, words) for roll in ROLLS],
        "turns": [
            {"roll": it.verdict.roll, "move": replay.written(it, words), "capture": bool(it.victim)}
            for it in game.turns
        ],
        "diagrams": [_diagram(game, number, words) for number in replay.landmarks(game)],
    }
    title = words.say("record.paper.title")
    return Document(Path(__file__).with_suffix(".typ"), words, "gwyddbwyll", title, data)


def _die(roll: int, words: Words) -> Data:
    return picture(Scene.of(DICE[roll], DIE, words.say("board.die", roll=roll)))


def _side(record: Record, side: Side, words: Words) -> Data:
    turns = [turn for turn in record.game.turns if turn.before.turn is side]
    taken = sorted(record.game.captured(side.enemy), key=lambda piece: -piece.kind.strength)
    missed = sum(turn.missed for turn in turns)
    return {
        "name": words.say(f"gwyddbwyll.side.{side}"),
        "player": replay.player(record, side, words),
        "turns": words.say("record.sheet.missed", missed=missed, turns=len(turns)),
        "taken": [
            {"picture": picture(piece_scene(piece, words)), "count": count}
            for piece, count in Counter(taken).items()
        ],
    }


def _diagram(game: Game, number: int, words: Words) -> Data:
    turn = game.turns[number - 1]
    return {
        "number": number,
        "title": words.say("record.sheet.turn", turn=number),
        "side": words.say(f"gwyddbwyll.side.{turn.before.turn}"),
        "picture": picture(replay.turn_scene(turn, words)),
        "caption": explain(turn.verdict, words),
    }
