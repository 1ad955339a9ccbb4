"""Blank tournament tables and a winner's certificate."""

from rulebook.book.book import Book
from rulebook.games.gwyddbwyll.art.position import piece_scene
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.tournament import knock_out, rules
from rulebook.games.gwyddbwyll.tournament.announcements import duration, place_label
from rulebook.games.gwyddbwyll.tournament.measures import pace_told, time_limit
from rulebook.games.gwyddbwyll.tournament.schedule import Schedule, draw_lots, round_robin
from rulebook.paper.document import Data, strings
from rulebook.paper.pictures import picture
from rulebook.text.words import Words

RULES = (
    *("two-go-on", "sides", "points", "draws", "time", "unfinished"),
    *("late", "forfeits", "ties", "knock-out"),
)
# Each is the most players of a row in the table of plans, with the size of their groups.
PLANS = ((4, 4), (6, 6), (8, 4), (12, 6), (16, 4), (24, 6))


def data(book: Book) -> Data:
    words = book.words
    say = strings(words, "handout-score-sheet")
    schedules = [_blank(players, size) for players, size in PLANS]
    fewest = [3, *(players + 1 for players, _ in PLANS)]
    return {
        "say": strings(words, "tournament.sheet") | say,
        "plans": [_plan(least, it, words) for least, it in zip(fewest, schedules, strict=False)],
        "emblem": picture(piece_scene(rules_of(words).pieces["P"], words)),
        "pace": pace_told(words),
        "rules": rules(RULES, time_limit(), 1, words),
        "four": _group(4, say["group"], say["of-four"]),
        "six": _group(6, say["group"], say["of-six"]),
        "brackets": [
            knock_out(
                [place and place_label(place, words) for place in _blank(4 * groups, 4).bracket],
                say[note],
                words,
            )
            for groups, note in ((2, "two-groups"), (4, "four-groups"))
        ],
    }


def _blank(players: int, size: int) -> Schedule:
    return draw_lots([str(n) for n in range(players)], seed=0, group_size=size)


def _plan(fewest: int, schedule: Schedule, words: Words) -> list[str]:
    return [
        f"{fewest}–{sum(map(len, schedule.groups))}",
        str(len(schedule.groups)),
        f"{len(schedule.groups[0]) - 1}–{len(schedule.groups[0])}",
        str(schedule.sets),
        str(len(schedule.rounds) + schedule.knock_out_rounds),
        duration(schedule.minutes(time_limit()), words),
    ]


def _group(size: int, title: str, note: str) -> Data:
    """It serves one player fewer too: whoever would meet the last number sits out."""
    rounds = [
        {
            "number": number,
            "games": [{"table": None, "lleu": a, "coraniaid": b} for a, b in pairs],
            "bye": None,
        }
        for number, (pairs, _) in enumerate(round_robin(size), 1)
    ]
    return {"title": title, "note": note, "players": [""] * size, "rounds": rounds}
