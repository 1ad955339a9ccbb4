"""What the handouts of the game draw on: its numbers, figures and rules."""

from rulebook.book.book import Book
from rulebook.book.context import Context
from rulebook.catalog import Clause, Example, Figure
from rulebook.draw import svg
from rulebook.games.gwyddbwyll.art.pieces import piece_symbol
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.reference import numbers
from rulebook.paper.document import Data, strings
from rulebook.paper.pictures import figure
from rulebook.text.words import Words

GAME = "gwyddbwyll"
# It has attackers of two kinds, and a victim that can escape.
WORKED = "baron-by-baron-and-rycar"


def wording(book: Book, handout: str, **more: object) -> Data:
    """A handout's strings, which may quote facts such as `{baron_speed}` and `{idle_rolls}`."""
    quoted = book.contexts[GAME].once(numbers)
    return strings(book.words, f"handout-{handout}", **quoted, **more)


def holds(book: Book | Context, id: str) -> bool:
    """House rules may leave an example out, or do without one of its pieces."""
    return not book.catalog.left_out(Example, id) and fielded(drawn(book, id), book.words)


def fielded(shown: Figure, words: Words) -> bool:
    """Whether the set-up has every piece in the figure's first picture."""
    pieces = {it for it in svg.inline(shown.panels[0].scene).symbols if it.term}
    return pieces <= {piece_symbol(piece) for piece in rules_of(words).board if piece}


def drawn(book: Book | Context, id: str) -> Figure:
    return book.catalog.get(Example, id).figure(book.words)


def worked(book: Book) -> Figure | None:
    """The one capture that is printed with all its steps; the others get a frame each."""
    ids = (WORKED, *(it.id for it in book.catalog.examples("source", GAME)))
    figures = (drawn(book, id) for id in ids if holds(book, id))
    return next((it for it in figures if it.allowed), None)


def shown(book: Book, id: str) -> Data:
    return figure(book.catalog.get(Example, id), book.words)


def tagged(book: Book, *tags: str) -> list[Data]:
    examples = (it for tag in tags for it in book.catalog.examples(tag, GAME))
    return [shown(book, it.id) for it in examples if holds(book, it.id)]


def rule_numbers(book: Book) -> dict[str, str]:
    return {clause.id: clause.number for clause in book.catalog.all(Clause, GAME)}
