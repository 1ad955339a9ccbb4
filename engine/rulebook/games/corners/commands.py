"""The command `corners`."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.games.corners.companion import battle_answer, food_answer, round_answer
from rulebook.games.corners.facts import rules_of
from rulebook.games.corners.numerals import whole_number
from rulebook.games.corners.playtest.command import add_playtest
from rulebook.games.corners.summaries import battle_lines, food_lines, round_lines
from rulebook.rules.corners import LIMITS, Army, Battle, Food
from rulebook.terminal.options import add_json, add_lang, add_rules, typed, words_of
from rulebook.terminal.output import print_json, tell

T = TypeVar("T")


def add_corners(commands: Commands) -> None:
    parser = commands.add_parser("corners", help="answer a question at a game of Corners")
    questions = parser.add_subparsers(title="questions", metavar="QUESTION", required=True)

    round = questions.add_parser("round", help="turn order, phases, trade ship and disaster deck")
    round.add_argument("number", metavar="N", help="the round, from 1")

    food = questions.add_parser("food", help="the food balance and every way to disband")
    for name in ("mills", "peasants", "warriors"):
        food.add_argument(f"--{name}", required=True, metavar="N")
    food.add_argument(
        "--bread", default="0", metavar="N", help="stored bread, for the reading in which it counts"
    )

    battle = questions.add_parser("battle", help="strengths, the winner and the losses")
    for name in ("attacker", "defender"):
        battle.add_argument(
            f"--{name}",
            required=True,
            metavar="W,CARD,SKULLS,DOM",
            help="warriors, the battle card's strength and skulls, own domination card or 0",
        )
    battle.add_argument("--no-retreat", action="store_true", help="the defender has nowhere to go")
    # Otherwise argparse takes "-1,2,0,0" for an option, and reports a missing value.
    battle._negative_number_matcher = re.compile(r"-\d")

    for question, run in ((round, run_round), (food, run_food), (battle, run_battle)):
        add_rules(question)
        add_lang(question)
        add_json(question)
        question.set_defaults(run=run)
    add_playtest(questions)


def run_round(args: argparse.Namespace) -> None:
    round = _number(args, "round", "round", args.number)
    words = words_of(args)
    _print(args, round_answer(round, rules_of(words)), round_lines(words, round))


def run_food(args: argparse.Namespace) -> None:
    names = ("mills", "peasants", "warriors", "bread")
    mills, peasants, warriors, bread = (
        _number(args, f"--{it}", it, getattr(args, it)) for it in names
    )
    words = words_of(args)
    food = Food(mills, peasants, warriors, bread, rules_of(words))
    _print(args, food_answer(food), food_lines(words, food))


def run_battle(args: argparse.Namespace) -> None:
    attacker = _read("--attacker", args.attacker, read_army)
    defender = _read("--defender", args.defender, read_army)
    words = words_of(args)
    battle = Battle(attacker, defender, not args.no_retreat, rules_of(words))
    _print(args, battle_answer(battle), battle_lines(words, battle))


def _number(args: argparse.Namespace, option: str, name: str, text: str) -> int:
    return _read(option, text, partial(read_number, name))


def _read(option: str, argument: str, read: Callable[[str], T]) -> T:
    """An error names the option and repeats what was typed."""
    text = typed(argument)
    try:
        return read(text)
    except InputError as error:
        shown = text if len(text) <= 30 else f"{text[:30]}…"
        key = "corners_table.error.typed" if text.strip() else "corners_table.error.empty"
        raise InputError(key, option=option, text=shown, cause=error) from None


def _print(args: argparse.Namespace, answer: object, lines: list[str]) -> None:
    if args.json:
        print_json(answer)
    else:
        tell("\n".join(lines))


ARMY_FIELDS = ("fighters", "card", "skulls", "domination")


def read_number(name: str, text: str) -> int:
    """`name` is a key of LIMITS."""
    least, most = LIMITS[name]
    number = whole_number(text, least, most)
    if number is None:
        raise InputError(f"corners_rules.limit.{name}", least=least, most=most)
    return number


def read_army(text: str) -> Army:
    """Warriors, card, skulls and domination, between commas, semicolons or spaces."""
    parts = re.split(r"\s*[,;]\s*|\s+", text.strip())
    if len(parts) != len(ARMY_FIELDS):
        raise InputError("corners_table.error.army")
    return Army(*(read_number(name, part) for name, part in zip(ARMY_FIELDS, parts, strict=True)))
