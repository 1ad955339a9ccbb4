"""A timed lesson for a host to give, with diagrams to hold up."""

from itertools import accumulate
from typing import NamedTuple

from rulebook.book.book import Book
from rulebook.catalog import Example
from rulebook.catalog.revision import Revision
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import (
    GAME,
    fielded,
    holds,
    rule_numbers,
    shown,
    wording,
)
from rulebook.games.gwyddbwyll.skirmishes import Skirmish
from rulebook.games.gwyddbwyll.tournament.measures import pace_told
from rulebook.paper.document import Data
from rulebook.paper.pictures import figure_data
from rulebook.text.words import Words


class Part(NamedTuple):
    # Its words are under this key in the strings.
    name: str
    minutes: int
    # Examples: one to hold up, and one for the pairs to lay out on their boards.
    hold_up: str | None = None
    lay_out: str | None = None


PARTS = (
    Part("goal", 2, hold_up="set-up"),
    Part("pieces", 1, hold_up="pieces"),
    Part("die", 2, hold_up="rolls"),
    Part("moving", 2, hold_up="reach-baron", lay_out="reach-baron-blocked"),
    Part("capturing", 3, hold_up="king-by-baron-and-rycars", lay_out="equal-strength"),
    Part("striking", 2, lay_out="roll-allows-nobody"),
    Part("playing", 3),
)
# Each with the example that shows it, and the rule to cite.
MISTAKES = {
    "diagonal-adds-nothing": "beside",
    "no-walk-and-strike": "approach",
    "friends-do-not-defend": "defence",
    "helper-needs-no-roll": "helpers",
}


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


def data(book: Book) -> Data:
    times = [0, *accumulate(part.minutes for part in PARTS)]
    posters = [part.hold_up for part in PARTS if part.hold_up and holds(book, part.hold_up)]
    say = wording(
        book, "master-class", minutes=times[-1], posters=len(posters), **_armies(book.words)
    )
    numbers = rule_numbers(book)
    laid_out = {
        it.name: shown(book, it.lay_out) for it in PARTS if it.lay_out and holds(book, it.lay_out)
    }
    # A mistake's words are about its picture as it was written.
    changed = {it.name for it in book.catalog.all(Revision, GAME) if it.kind is Example}
    skirmishes = (it.example.figure(book.words) for it in book.catalog.all(Skirmish, GAME))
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
            {**say["mistakes"][id], "figure": shown(book, id), "rule": numbers[rule]}
            for id, rule in MISTAKES.items()
            if id not in changed and holds(book, id)
        ],
        "skirmishes": [figure_data(it) for it in skirmishes if fielded(it, book.words)],
        "posters": [{**say["posters"][id], "figure": shown(book, id)} for id in posters],
    }
