"""What a game gives the rest of the program: docs/manual/games.md walks through one."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from rulebook.book.answers import SearchAnswers
from rulebook.book.book import Layout
from rulebook.book.context import Context, View
from rulebook.book.front_card import FrontCard
from rulebook.book.glossary import PieceCard
from rulebook.catalog.catalog import Reader
from rulebook.content import Content
from rulebook.draw.scene import Scene
from rulebook.house_rules import Difference, Review, VariableRules
from rulebook.text.words import Words

__all__ = ["Commands", "FrontCard", "Game", "Layout"]

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Each layer below names the part that it needs, in a protocol such as `GameFiles`."""

    # The name of its folders in diagrams/ and docs/<lang>/.
    id: str
    # By the `kind` of a file in diagrams/.
    readers: Mapping[str, Reader]
    # By the name that a page gives to `view(…)`.
    views: Mapping[str, View] = field(default_factory=dict)
    handouts: Mapping[str, Layout] = field(default_factory=dict)
    commands: tuple[Callable[[Commands], None], ...] = ()
    # If house rules may change its rules.
    rules: VariableRules[Any] | None = None
    # How those of the book that the words are for differ from the standard, and what follows.
    differences: Callable[[Words], list[Difference]] = lambda words: []
    review: Callable[[Words], Review] | None = None
    # What `check` and the build say of a host's files that can be used, but look mistaken.
    warnings: Callable[[Content[Any], Words], Iterable[str]] = lambda content, words: ()
    # A template that tops each of its pages, and each page of no game.
    page_top: str | None = None
    front: FrontCard | None = None
    # The verdicts with which search answers a question about a capture.
    answers: Callable[[Context], SearchAnswers] | None = None
    # By the id of a glossary term that is a piece.
    piece_cards: Callable[[Context], Mapping[str, PieceCard]] | None = None
    # For `rulebook diagram`: None if the argument is not a position of this game.
    draw_position: Callable[[str, Words], Scene | None] | None = None
    # Where a game from another package keeps its own docs/ and diagrams/.
    folder: Path | None = None
