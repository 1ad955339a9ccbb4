"""The commands `moves`, `judge` and `replay`."""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from rulebook.content import Content
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.games.gwyddbwyll import replay
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.explain import clause_of, explain
from rulebook.games.gwyddbwyll.facts import RULES, rules_of
from rulebook.games.gwyddbwyll.handouts.replay import sheets
from rulebook.games.gwyddbwyll.house.differences import shown_differences
from rulebook.rules.gwyddbwyll import ROLLS, NotationError, Position, Record, judge, legal_moves
from rulebook.saved_text import NOTATION_ENCODINGS, read_text
from rulebook.terminal.options import (
    add_content,
    add_encoding,
    add_json,
    add_lang,
    add_rules,
    is_file,
    typed,
    words_of,
)
from rulebook.terminal.output import add_paper, check_paper, check_pdf, print_json, tell, write_pdf
from rulebook.text.words import Words


def add_position_and_roll(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("position", metavar="POSITION", help="one line, a grid or a file with one")
    parser.add_argument("--roll", required=True, metavar="N", help="the die, 1 to 6")
    add_rules(parser)


def draw_position(argument: str, words: Words) -> Scene | None:
    if is_file(argument) or looks_like_position(argument) or Path(argument).suffix:
        return position_scene(read_position(argument, words), words)
    return None


def looks_like_position(argument: str) -> bool:
    """False for a lone word or a path with an ending, which were meant as names."""
    named = re.search(r"[^\s./]\.[a-z]{3,4}$", argument) and "\n" not in argument
    return not named and ("/" in argument or "\n" in argument or not argument.strip())


def read_position(argument: str, words: Words) -> Position:
    if not is_file(argument) and looks_like_position(argument):
        return Position.parse(typed(argument), rules_of(words))
    if not is_file(argument):
        raise InputError("notation.neither", text=typed(argument)[:80])
    try:
        return Position.parse(read_text(Path(argument), among=NOTATION_ENCODINGS), rules_of(words))
    except NotationError as error:
        raise error.at(argument) from None


def read_roll(argument: str) -> int:
    if argument.strip() not in map(str, ROLLS):
        raise InputError("notation.roll", text=typed(argument)[:20])
    return int(argument)


def add_moves(commands: Commands) -> None:
    parser = commands.add_parser("moves", help="list the legal Gwyddbwyll moves for a roll")
    add_position_and_roll(parser)
    add_lang(parser)
    add_json(parser)
    parser.set_defaults(run=_run_moves)


def _run_moves(args: argparse.Namespace) -> None:
    words, roll = words_of(args), read_roll(args.roll)
    moves = [str(move) for move in legal_moves(read_position(args.position, words), roll)]
    if args.json:
        print_json({"moves": moves})
    else:
        tell("\n".join(moves) or words.say("gwyddbwyll.moves.none", roll=roll))


def add_judge(commands: Commands) -> None:
    parser = commands.add_parser("judge", help="say whether a Gwyddbwyll move is legal, and why")
    add_position_and_roll(parser)
    parser.add_argument("move", metavar="MOVE", help="such as c3-c2, d4xd5 or pass")
    add_lang(parser)
    add_json(parser)
    parser.set_defaults(run=_run_judge)


def _run_judge(args: argparse.Namespace) -> None:
    words = words_of(args)
    verdict = judge(read_position(args.position, words), read_roll(args.roll), typed(args.move))
    sentences = [explain(verdict, words)]
    if verdict.winner:
        sentences.append(words.say(f"gwyddbwyll.wins.{verdict.winner}"))
    if not args.json:
        answer = words.say(f"gwyddbwyll.moves.{'legal' if verdict.legal else 'illegal'}")
        tell(" ".join([answer, *sentences]))
        return
    print_json(
        {
            "legal": verdict.legal,
            "reason": verdict.reason,
            "move": str(verdict.move),
            "sum": verdict.sum,
            "strength": verdict.blow.victim.kind.strength if verdict.blow else None,
            "winner": verdict.winner,
            "rule": clause_of(verdict),
            "message": " ".join(sentences),
        }
    )


def add_replay(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="check a recorded game of Gwyddbwyll")
    parser.add_argument("file", type=Path, metavar="FILE", help="rolls and moves, a turn a line")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT.pdf", help="print the game with diagrams"
    )
    add_encoding(parser)
    add_paper(parser)
    add_lang(parser)
    add_content(parser)
    parser.set_defaults(run=_run_replay)


def _run_replay(args: argparse.Namespace) -> None:
    words = words_of(args)
    check_paper(args.paper)
    check_pdf(args.output, [args.file])
    text = read_text(args.file, args.encoding, NOTATION_ENCODINGS)
    try:
        record = Record.parse(text, rules_of(words))
    except InputError as error:
        raise InputError(replay.fault(error, words)).at(typed(str(args.file))) from None
    game = record.game
    if words.house.official and game.position.rules != rules_of(words):
        # A game by other rules is not the edition's, and is told beside the standard ones.
        words = replace(Words.load(words.lang, Content(games=args.games)), imprint=words.imprint)
    words = words.under_rules(RULES, game.position.rules)
    for difference in shown_differences(words):
        tell(f"{difference.text}\n{difference.grid}".strip())
    tell(replay.summary(game, words))
    tell(replay.ending(game, words))
    tell(words.say("record.sheet.position", position=game.position))
    if args.output:
        write_pdf(sheets(record, words), args.output, args.paper, record.players.values())
