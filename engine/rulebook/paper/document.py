"""What the typesetter is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebook.site_url import SiteUrl, qr_code
from rulebook.text.line_breaks import unbroken
from rulebook.text.words import Words, fill

# Whatever JSON can hold.
Data = dict[str, Any]


@dataclass(frozen=True)
class Document:
    # A .typ file inside the package.
    template: Path
    words: Words
    # None for a page outside the games' folders, and for examples of several games.
    game: str | None
    title: str
    data: Mapping[str, Any]
    # Its page on the published site, for the footer.
    link: "PageLink | None" = None
    # Those that the template reads, such as a page's images, by the name after "/files/".
    files: Mapping[str, Path] = field(default_factory=dict)


@dataclass(frozen=True)
class PageLink:
    shown: str
    url: str

    @classmethod
    def to(cls, address: str, site: SiteUrl, lang: str) -> "PageLink":
        return cls(f"{site.shown}{lang}/{address}", site.of(f"{lang}/{address}"))

    def data(self) -> Data:
        return {"shown": self.shown, "url": self.url, "code": qr_code(self.url)}


def strings(words: Words, prefix: str, **args: object) -> Data:
    """The strings below a key, nested as in their file and with `args` filled in."""
    nested: Data = {}
    for key, text in words.under([prefix]).items():
        *tables, name = key.removeprefix(f"{prefix}.").split(".")
        table = nested
        for part in tables:
            table = table.setdefault(part, {})
        table[name] = unbroken(fill(text, {**words.facts, **args}, words.lang))
    return nested
