"""What the files in diagrams/ turn into, and the two lists that every game has."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.catalog.fields import Fields
from rulebook.errors import InputError


@dataclass(frozen=True, kw_only=True, eq=False)
class Item:
    """Already checked: a kind's `read` stops on a false claim before it makes one."""

    id: str
    game: str
    # Items are listed by order, then as they were read.
    order: int = 0

    def tally(self) -> dict[str, int]:
        """What it adds to the counts of `rulebook check`: examples, lesson_steps, puzzles."""
        return {}

    def mentions(self) -> Iterable["Mention"]:
        """The items that it names, which may be in other files."""
        return ()


class Mention(NamedTuple):
    # The key of the file that names it.
    key: str
    kind: type[Item]
    id: str
    # The `kind` of the files that hold such items.
    file_kind: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Clause(Item):
    """Its text is on its page, in each language; its id is its permanent link."""

    # Typed, not counted, so that a new clause never shifts the others.
    number: str
    basis: str
    page: str
    # Clauses to link from this one.
    see: tuple[str, ...]

    @property
    def address(self) -> str:
        """From the root of a language's site."""
        return f"{self.game}/{self.page}.html#{self.id}"


BASES = ("stated", "reconstructed", "ours", "rule", "default", "missing", "sample")


def read_clauses(fields: Fields) -> Iterator[Clause]:
    pages = fields.table("pages")
    known = {name for page in pages for name in pages.table(page)}
    for page in pages:
        clauses = pages.table(page)
        for name in clauses:
            entry = clauses.table(name)
            see = entry.texts("see", [])
            for other in see:
                if other not in known:
                    entry.fail(InputError("mistake.see", name=repr(other)), "see")
            yield Clause(
                id=name,
                game=fields.source.game,
                number=entry.text("number"),
                basis=entry.choice("basis", BASES),
                page=page,
                see=tuple(see),
            )


PAPERS = ("a4", "letter")


@dataclass(frozen=True, kw_only=True, eq=False)
class Handout(Item):
    """Its game has its layout; its words are in strings/handout-<id>.toml."""

    # Where its QR code leads: a page of its game, without the ending.
    page: str = ""

    @property
    def strings(self) -> str:
        return f"handout-{self.id}"

    def address(self, paper: str) -> str:
        """From the root of a language's site."""
        return f"handouts/{self.id}-{paper}.pdf"

    @property
    def preview(self) -> str:
        return f"handouts/{self.id}.png"


def read_handouts(fields: Fields) -> list[Handout]:
    names, pages = fields.texts("names"), fields.table("pages", optional=True)
    # A host may copy the file and only take names out.
    leads = {name: pages.text(name) for name in pages}
    return [Handout(id=it, game=fields.source.game, page=leads.get(it, "")) for it in names]
