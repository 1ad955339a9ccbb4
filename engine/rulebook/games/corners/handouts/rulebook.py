"""The whole rules as a booklet, from the pages of the site."""

import re
from dataclasses import replace

from rulebook.book.book import Book
from rulebook.catalog import Figure, Panel
from rulebook.games.corners.handouts.material import GAME, panel, wording
from rulebook.paper.document import Data
from rulebook.paper.prose import chapter, figure_block

RULES = ("set-up", "rounds", "orders", "food", "battle", "sea", "technology")
CHAPTERS = ("index", "rules", *RULES, "example-of-play", "open-points", "glossary", "sources")


def data(book: Book) -> Data:
    return {
        "say": wording(book, "rulebook"),
        "cover": panel(book, "corners-four-races"),
        "chapters": [_compact(chapter(book, f"{GAME}/{name}.md", _abridged)) for name in CHAPTERS],
    }


def _abridged(figure: Figure) -> list[Data]:
    """The strip shows a battle in full, so each other one gets the frame that decides it."""
    if figure.opens:
        deciding, last = figure.panels[figure.opens], figure.panels[-1]
        caption = (*figure.caption, last.text)
        figure = replace(figure, panels=(Panel(deciding.scene),), caption=caption, steps=False)
    return figure_block(figure)


def _compact(blocks: list[Data]) -> list[Data]:
    """As on the site, a clause's notes end its last line, and our rulings hang under it."""
    kept: list[Data] = []
    for block in blocks:
        if block["is"] == "aside" and kept[-1]["is"] == "clause":
            _hang(kept[-1]["body"], [_readdressed(it) for it in block["body"]])
        else:
            kept.append(_clause(block) if block["is"] == "clause" else _readdressed(block))
    return kept


def _clause(clause: Data) -> Data:
    clause["body"][-1]["body"] += [" ", {"is": "small", "body": [clause["basis"], *clause["see"]]}]
    return {**clause, "basis": None}


def _hang(clause: list[Data], ruling: list[Data]) -> None:
    """All of a rule's rulings share one line down the side."""
    if clause[-1]["is"] != "aside":
        clause.append({"is": "aside", "title": None, "body": []})
    clause[-1]["body"] += ruling


def _readdressed(block: Data) -> Data:
    """An open point is printed once, under its rule, so the index of them must lead there."""
    if block["is"] != "anchor":
        return block
    address = re.sub(r".*#(?=Q\d)", f"{GAME}/open-points.html#", block["address"])
    return {**block, "address": address}
