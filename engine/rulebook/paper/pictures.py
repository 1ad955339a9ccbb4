"""Scenes and figures as data for figures.typ."""

import math
from collections.abc import Iterable

from rulebook.catalog import Example, Figure, Mark
from rulebook.draw import svg
from rulebook.draw.lettering import smallest_text
from rulebook.draw.scene import Scene
from rulebook.paper.document import Data
from rulebook.text.line_breaks import unbroken
from rulebook.text.words import Words


def picture(scene: Scene) -> Data:
    """With the size of its smallest text, by which a template knows how far it may shrink."""
    smallest = smallest_text(scene.shapes)
    return {
        "svg": svg.standalone(scene),
        "width": scene.width,
        "height": scene.height,
        "text": smallest if math.isfinite(smallest) else None,
        "alt": scene.alt,
    }


def figure(example: Example, words: Words) -> Data:
    return figure_data(example.figure(words))


def figure_data(drawn: Figure) -> Data:
    return {
        "title": drawn.title,
        "badge": drawn.badge,
        "allowed": drawn.allowed,
        "steps": drawn.steps,
        "opens": drawn.opens,
        "panels": [
            {"picture": picture(it.scene), "label": it.label, "text": unbroken(it.text)}
            for it in drawn.panels
        ],
        "caption": [unbroken(sentence) for sentence in drawn.caption],
        "footnote": drawn.footnote,
    }


def key_data(marks: Iterable[Mark]) -> list[Data]:
    return [{"picture": picture(it.picture), "meaning": it.meaning} for it in marks]
