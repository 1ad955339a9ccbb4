"""A sheet to fill in before playing: the close calls, and whatever the source leaves out."""

from dataclasses import asdict

from rulebook.book.book import Book
from rulebook.games.corners.art.pieces import component
from rulebook.games.corners.explain import listed_name
from rulebook.games.corners.handouts.material import icon, points, races, wording
from rulebook.paper.document import Data
from rulebook.rules.corners import COMPONENTS, Kind, Resource

# A castle is never built.
PRICED = {
    "units": list(COMPONENTS["2.2"]),
    "ordinary": [it for it in COMPONENTS["2.1"] if it != Kind.CASTLE],
    "unique": list(COMPONENTS["2.7"]),
}
# The open points that the table of costs answers.
COSTS = ("Q6", "Q8", "Q9")


def data(book: Book) -> Data:
    every = [asdict(point) for point in points(book).values()]

    def thing(name: str) -> Data:
        return {"name": listed_name(book.words, name), "icon": icon(component(name))}

    return {
        "say": wording(book, "agreement"),
        "races": races(book),
        "close": [it for it in every if it["close"] or it["settled"]],
        "admitted": [it for it in every if it["group"] == "admitted"],
        "open": [it for it in every if it["open"] and it["id"] not in COSTS],
        "costs": ", ".join(map(book.words.number, COSTS)),
        "resources": [thing(it) for it in Resource],
        "priced": {group: [thing(it) for it in names] for group, names in PRICED.items()},
    }
