"""Reads diagrams/ into checked items: examples, lessons, clauses. Knows no game."""

from rulebook.catalog.catalog import COMMON_READERS, Catalog
from rulebook.catalog.example import Example, Figure, Mark, Panel, Play
from rulebook.catalog.fields import Fields, Source
from rulebook.catalog.item import PAPERS, Clause, Handout, Item
from rulebook.catalog.lesson import CORE, MakeReplies, Stage, Step, read_stage

# Its released name.
Scripted = MakeReplies

__all__ = [
    "COMMON_READERS",
    "CORE",
    "PAPERS",
    "Catalog",
    "Clause",
    "Example",
    "Fields",
    "Figure",
    "Handout",
    "Item",
    "MakeReplies",
    "Mark",
    "Panel",
    "Play",
    "Scripted",
    "Source",
    "Stage",
    "Step",
    "read_stage",
]
