"""One sheet for two players: on the front what they need every turn, on the back the rest."""

from rulebook.book.book import Book
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import (
    GAME,
    drawn,
    holds,
    rule_numbers,
    shown,
    wording,
)
from rulebook.games.gwyddbwyll.house.differences import shown_differences
from rulebook.games.gwyddbwyll.reference import totals
from rulebook.paper.document import Data, strings
from rulebook.paper.pictures import picture

FIGURES = ("key-rule", "pieces", "set-up")
REACH = "reach-baron"
FAILURES = (
    "diagonal-adds-nothing",
    "roll-allows-nobody",
    "no-walk-and-strike",
    "rycars-never-take-pendragon",
)


def data(book: Book) -> Data:
    changed = [it.text for it in shown_differences(book.words)]
    failures = [id for id in FAILURES if holds(book, id) and not drawn(book, id).allowed]
    return {
        "say": wording(book, "table-card"),
        "figures": {id: shown(book, id) for id in FIGURES},
        # The house rules take its place.
        "reach": None if changed or not _suits_reach(book) else shown(book, REACH),
        "failures": [shown(book, id) for id in failures],
        "differences": changed,
        "house": book.words.house.name or book.words.say("house.sign.title"),
        "rules": rule_numbers(book),
        "summary": summary(book),
    }


def _suits_reach(book: Book) -> bool:
    """A faster Baron's picture would not fit."""
    return "baron.speed" not in rules_of(book.words).changes and holds(book, REACH)


def summary(book: Book) -> Data:
    """The table of numbers, for summary.typ."""
    return {
        "say": strings(book.words, "handout-table-card.summary"),
        "rows": [
            {
                "victims": picture(total.picture),
                "needs": total.needs,
                "ways": [way.written for way in total.ways],
            }
            for total in book.contexts[GAME].once(totals)
        ],
    }
