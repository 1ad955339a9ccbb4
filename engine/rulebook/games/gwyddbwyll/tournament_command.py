"""The command `tournament`."""

import argparse
import random
from pathlib import Path

from rulebook.errors import InputError
from rulebook.game import Commands
from rulebook.games.gwyddbwyll.handouts.tournament import sheets
from rulebook.games.gwyddbwyll.tournament import announcements
from rulebook.games.gwyddbwyll.tournament.measures import fairness_told, pace_told
from rulebook.games.gwyddbwyll.tournament.names import read_names
from rulebook.games.gwyddbwyll.tournament.plan import SETS, TOTAL_MINUTES, Request
from rulebook.games.gwyddbwyll.tournament.schedule import MOST_IN_ONE_GROUP, USUAL_GROUP_SIZE
from rulebook.terminal.options import (
    add_content,
    add_encoding,
    add_json,
    add_lang,
    typed,
    words_of,
)
from rulebook.terminal.output import (
    add_paper,
    check_paper,
    check_pdf,
    print_json,
    report,
    tell,
    title_of,
    write_pdf,
)

MINUTES = range(5, 181)


def add_tournament(commands: Commands) -> None:
    parser = commands.add_parser("tournament", help="draw a schedule for a list of names")
    parser.add_argument("file", type=Path, metavar="FILE", help="names: text, CSV, .xlsx or .ods")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.pdf", help="print the sheets")
    parser.add_argument("--sets", type=int, metavar="N", help="how many games can go on at once")
    parser.add_argument(
        "--total-minutes", type=int, metavar="M", help="fit the whole event into this time"
    )
    parser.add_argument(
        "--group-size",
        type=int,
        metavar="N",
        help=f"the most players in a group; default: one group of up to {MOST_IN_ONE_GROUP}, "
        f"or else groups of {USUAL_GROUP_SIZE}",
    )
    parser.add_argument("--swap-sides", action="store_true", help="two games for each pairing")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat an earlier draw")
    parser.add_argument(
        "--minutes",
        type=int,
        metavar="N",
        help="a game's time limit; default: enough for a typical game",
    )
    parser.add_argument(
        "--column", type=typed, help="the names' column: its heading or number; 2,3 joins two"
    )
    parser.add_argument("--title", type=typed, default="", metavar="TEXT", help="for the sheets")
    add_encoding(parser)
    add_paper(parser)
    add_content(parser)
    add_lang(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    words = words_of(args)
    check_paper(args.paper)
    check_pdf(args.output, [args.file])
    _check(args.minutes, MINUTES, "minutes")
    _check(args.sets, SETS, "sets")
    _check(args.total_minutes, TOTAL_MINUTES, "total-minutes")
    title = title_of(args.title) or words.say("tournament.title")
    entry = read_names(args.file, args.column, args.encoding)
    seed = random.randrange(1000, 10_000) if args.seed is None else args.seed
    request = Request(entry.names, seed, args.group_size, args.swap_sides, args.minutes)
    sets, total = args.sets or SETS[-1], args.total_minutes
    usual = request.usual(sets)
    plan = request.within(sets, total) if total else usual
    if plan is None:
        raise InputError(announcements.what_is_needed(request, sets, total, words))
    if cuts := list(announcements.shortened(plan, usual, words)):
        cuts.insert(0, words.say("tournament.cut.title"))

    show = report if args.json else tell
    show("\n".join(announcements.who_was_read(entry, typed(str(args.file)), words)) + "\n")
    if not args.json:
        show("\n".join(announcements.pairings(plan.schedule, words)) + "\n")
    show("\n".join([announcements.needs(plan, words), *cuts]))
    show(fairness_told(plan.schedule.games_a_pairing, words))
    show(pace_told(words))
    show(words.say("tournament.report.seed", seed=seed))
    for doubt in announcements.doubts(entry, words):
        report(doubt)
    if args.output:
        document = sheets(plan, words, title=title, seed=seed, cuts=cuts)
        write_pdf(document, args.output, args.paper, [title, *entry.names])
    if args.json:
        fitted = args.sets or total
        print_json(
            announcements.fitted_json(plan) if fitted else announcements.as_json(plan.schedule)
        )


def _check(value: int | None, allowed: range, option: str) -> None:
    if value is not None and value not in allowed:
        limits = {"least": allowed[0], "most": allowed[-1]}
        raise InputError(f"tournament.error.{option}", minutes=value, n=value, **limits)
