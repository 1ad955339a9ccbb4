"""A timed lesson for a host to give, with diagrams to hold up. ../slides.py shows the same."""

from itertools import accumulate
from typing import NamedTuple

from rulebook.book.book import Book
from rulebook.book.context import Context
from rulebook.catalog import Example, Figure
from rulebook.catalog.revision import Revision
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import (
    GAME,
    WORKED,
    fielded,
    holds,
    rule_numbers,
    shown,
)
from rulebook.games.gwyddbwyll.reference import numbers
from rulebook.games.gwyddbwyll.skirmishes import Skirmish
from rulebook.games.gwyddbwyll.tournament.measures import pace_told
from rulebook.paper.document import Data, strings
from rulebook.paper.pictures import figure_data
from rulebook.text.words import Words


class Part(NamedTuple):
    # Its words are under this key in the strings.
    name: str
    minutes: int
    # Examples: one to hold up, and one for the pairs to lay out on their boards.
    hold_up: str | None = None
    lay_out: str | None = None
    # What a screen shows where there is none to hold up, or house rules have left it out.
    on_screen: str = "set-up"
    # The rule that its motto states, if the reader's house rules may say otherwise.
    clause: str = ""


PARTS = (
    Part("goal", 2, hold_up="set-up"),
    Part("pieces", 1, hold_up="pieces"),
    Part("die", 2, hold_up="rolls"),
    Part("moving", 2, hold_up="reach-baron", lay_out="reach-baron-blocked"),
    Part(
        "capturing",
        3,
        hold_up="king-by-baron-and-rycars",
        lay_out="equal-strength",
        on_screen=WORKED,
    ),
    Part("striking", 2, lay_out="roll-allows-nobody", on_screen=WORKED, clause="striker"),
    Part("playing", 3),
)
# Each with the example that shows it, and the rule to cite.
MISTAKES = {
    "diagonal-adds-nothing": "beside",
    "no-walk-and-strike": "approach",
    "friends-do-not-defend": "defence",
    "helper-needs-no-roll": "helpers",
}
# The house rules that make their words false, even where the picture stays the same.
_OVERRULED = {"no-walk-and-strike": "walk_and_strike", "helper-needs-no-roll": "helpers_need_roll"}


def _armies(words: Words) -> Data:
    """What the script says of the pieces: only of those that the set-up has."""
    kinds = rules_of(words).fielded
    # The second lowest, so that the answer shows a high roll allowing a lower one's piece.
    roll = sorted({it.least_roll for it in kinds})[:2][-1]
    allowed = [words.say(f"gwyddbwyll.kind.{it.name}") for it in kinds if it.least_roll <= roll]
    names = {it.name for it in kinds}
    return {
        "rycars": "rycar" in names,
        "barons": "baron" in names,
        "asked_roll": roll,
        "allowed": words.listing(allowed, "or"),
    }


def _posters(context: Context) -> list[str]:
    return [part.hold_up for part in PARTS if part.hold_up and holds(context, part.hold_up)]


def script(context: Context) -> Data:
    """The lesson's words, under the book's rules."""
    return strings(
        context.words,
        "handout-master-class",
        **context.once(numbers),
        **_armies(context.words),
        minutes=sum(part.minutes for part in PARTS),
        posters=len(_posters(context)),
    )


def mistakes(context: Context) -> dict[str, str]:
    """Those whose pictures are as they were written, since their words are about the pictures."""
    changed = {it.name for it in context.catalog.all(Revision, GAME) if it.kind is Example}
    changed |= {id for id, key in _OVERRULED.items() if key in rules_of(context.words).changes}
    return {id: rule for id, rule in MISTAKES.items() if id not in changed and holds(context, id)}


def skirmishes(context: Context) -> dict[str, Figure]:
    """By id, those that the set-up has the pieces for."""
    every = {it.id: it.figure(context.words) for it in context.catalog.all(Skirmish, GAME)}
    return {id: it for id, it in every.items() if fielded(it, context.words)}


def data(book: Book) -> Data:
    context = book.contexts[GAME]
    times = [0, *accumulate(part.minutes for part in PARTS)]
    say, posters, cited = script(context), _posters(context), rule_numbers(book)
    laid_out = {
        it.name: shown(book, it.lay_out) for it in PARTS if it.lay_out and holds(book, it.lay_out)
    }
    return {
        "say": say,
        "pace": pace_told(book.words),
        "parts": [
            {
                **say["parts"][part.name],
                "start": start,
                "minutes": book.words.say("tournament.minutes", minutes=part.minutes),
                "poster": posters.index(part.hold_up) + 1 if part.hold_up in posters else None,
                "position": laid_out.get(part.name),
            }
            for part, start in zip(PARTS, times, strict=False)
        ],
        "mistakes": [
            {**say["mistakes"][id], "figure": shown(book, id), "rule": cited[rule]}
            for id, rule in mistakes(context).items()
        ],
        "skirmishes": [figure_data(it) for it in skirmishes(context).values()],
        "posters": [{**say["posters"][id], "figure": shown(book, id)} for id in posters],
    }
