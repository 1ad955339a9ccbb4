"""The whole rules as a booklet, from the pages of the site."""

from rulebook.book.book import Book
from rulebook.catalog import Figure
from rulebook.games.gwyddbwyll.handouts.material import GAME, drawn, shown, wording, worked
from rulebook.paper.document import Data
from rulebook.paper.pictures import figure_data
from rulebook.paper.prose import chapter, figure_block

# The rules carry their rulings.
CHAPTERS = ("rules", "captures", "glossary", "sources")
PLATE_SCALE = 1.7


def data(book: Book) -> Data:
    in_full, plate = worked(book), _pictures(drawn(book, "key-rule"))
    printed: set[tuple[str, ...]] = set()

    def abridged(figure: Figure) -> list[Data]:
        """A figure is printed once, and all the worked captures but one get a frame each."""
        pictures = _pictures(figure)
        if pictures in printed:
            return []
        printed.add(pictures)
        if pictures == plate:
            return [{**block, "scale": PLATE_SCALE} for block in figure_block(figure)]
        in_steps = figure.steps and any(panel.text for panel in figure.panels)
        if in_steps and not (in_full and figure.title == in_full.title):
            return [{"is": "frames", "figures": [figure_data(figure)]}]
        return figure_block(figure)

    return {
        "say": wording(book, "rulebook"),
        "cover": shown(book, "set-up")["panels"][0]["picture"],
        "chapters": [chapter(book, f"{GAME}/{name}.md", abridged) for name in CHAPTERS],
    }


def _pictures(figure: Figure) -> tuple[str, ...]:
    """What tells one figure from another: a page may give it another title or caption."""
    return tuple(panel.scene.alt for panel in figure.panels)
