"""An example: a checked claim that can draw itself in any language."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulebook.catalog.fields import Fields
from rulebook.catalog.item import Item
from rulebook.draw.grid import Point
from rulebook.draw.scene import Scene
from rulebook.text.words import Words

# What a picture asserts, for a script to work out again under the reader's own rules.
Shows = Mapping[str, object]


@dataclass(frozen=True)
class Play:
    """A legal capture, which a tap on its piece plays. The points are centres of pieces."""

    origin: Point
    target: Point
    text: str


@dataclass(frozen=True)
class Panel:
    scene: Scene
    # A few words that name the picture.
    label: str = ""
    # What it shows, in whole sentences.
    text: str = ""
    plays: tuple[Play, ...] = ()
    # As for a figure, where this picture asserts something else.
    shows: Shows | None = None


@dataclass(frozen=True)
class Mark:
    """A line of the key to a game's pictures."""

    picture: Scene
    meaning: str


@dataclass(frozen=True)
class Figure:
    """All its text is plain, never markup."""

    title: str
    panels: tuple[Panel, ...]
    # Whole sentences; the first is the verdict.
    caption: tuple[str, ...] = ()
    # Where "try it" leads, from the root of a language's site.
    try_it: str | None = None
    # A short warning beside the title, such as "Sample map".
    badge: str = ""
    # The panels are moments or cases on one board, and a screen shows one at a time.
    steps: bool = False
    # Whether the verdict is a yes or a no, where it is either.
    allowed: bool | None = None
    # A small picture by which it is picked from among others.
    cue: Scene | None = None
    # Small print that names the clauses in `cites` by their ids; the site links them.
    footnote: str = ""
    cites: tuple[str, ...] = ()
    shows: Shows | None = None
    # The first picture without its answer, for a question to a room.
    unsolved: Scene | None = None
    # The step that decides it, on which a screen opens.
    opens: int = 0
    # The names of the other readings under which its verdict or a picture would be different.
    changed_by: tuple[str, ...] = ()

    @property
    def sentences(self) -> tuple[str, ...]:
        """In reading order: the verdict, what each panel shows, and the rest of the caption."""
        told = (panel.text for panel in self.panels if panel.text)
        return (*self.caption[:1], *told, *self.caption[1:], *filter(None, [self.footnote]))


@dataclass(frozen=True, kw_only=True, eq=False)
class Example(Item):
    figure: Callable[[Words], Figure]
    # Pages and handouts pick examples by these.
    tags: tuple[str, ...] = ()

    @classmethod
    def read(cls, fields: Fields, figure: Callable[[Words], Figure]) -> "Example":
        """With the keys that every example file may have: id, order and tags."""
        return cls(
            id=fields.id(id_of(fields.source.path)),
            game=fields.source.game,
            order=fields.number("order", 0),
            tags=tuple(fields.texts("tags", [])),
            figure=figure,
        )

    def tally(self) -> dict[str, int]:
        return {"examples": 1}


def id_of(file: Path) -> str:
    """A copy named "trap (2).toml" is "trap-2"; a Mac spells й as two signs."""
    return "-".join(re.findall(r"[\w.-]+", unicodedata.normalize("NFC", file.stem)))
