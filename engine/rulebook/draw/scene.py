"""What a picture is made of. One unit is one CSS pixel at natural size; y runs down."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Paint:
    """Literal colours, since Typst draws `var(--x)` black; `css` lets the site override them.

    What is left unset is inherited from the group or the `Use`.
    """

    fill: str | None = None
    stroke: str | None = None
    width: float | None = None
    dash: str | None = None
    opacity: float | None = None
    rounded: bool = False
    css: str | None = None


INHERIT = Paint()
# For marks drawn straight on the page: the dark theme turns these light.
INK = Paint(fill="#2b2418", css="ink")
INK_LINE = Paint(fill="none", stroke="#2b2418", css="ink-line")


@dataclass(frozen=True, slots=True)
class Path:
    d: str
    paint: Paint = INHERIT


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    paint: Paint = INHERIT
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    paint: Paint = INHERIT


@dataclass(frozen=True, slots=True)
class Text:
    """`y` is the baseline."""

    x: float
    y: float
    text: str
    size: float
    paint: Paint = INHERIT
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False


@dataclass(frozen=True, eq=False)
class Symbol:
    """Artwork defined once in a file or a page. One name must always mean one drawing."""

    name: str
    shapes: tuple["Shape", ...]
    # For a piece: the glossary term that explains it.
    term: str = ""
    # If it has lettering that is drawn and not typed: the size of type that this stands for.
    lettering: float | None = None

    @property
    def id(self) -> str:
        # The mark keeps it apart from the ids of headings and rules.
        return f"_{self.name}"


@dataclass(frozen=True, slots=True)
class Use:
    """A symbol with its origin at x, y."""

    symbol: Symbol
    x: float = 0
    y: float = 0
    scale: float = 1
    paint: Paint = INHERIT


@dataclass(frozen=True, eq=False)
class Group:
    """Its markup is remembered by identity: keep and reuse a group that never changes."""

    shapes: tuple["Shape", ...]
    paint: Paint = INHERIT
    transform: str | None = None
    # Further attributes, such as ("data-square", "d4").
    attributes: tuple[tuple[str, str], ...] = ()


Shape = Path | Rect | Circle | Text | Use | Group


@dataclass(frozen=True, slots=True)
class Scene:
    """A picture, seen through the window whose top left corner is x, y."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    # The text alternative; empty for a decoration.
    alt: str
    x: float = 0
    y: float = 0

    @classmethod
    def of(cls, symbol: Symbol, size: float, alt: str = "", scale: float = 1) -> "Scene":
        """One symbol in the middle of a square."""
        return cls(size, size, (Use(symbol, size / 2, size / 2, scale),), alt)
