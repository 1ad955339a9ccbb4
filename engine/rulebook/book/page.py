"""A page as its author wrote it."""

import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rulebook.errors import InputError
from rulebook.saved_text import read_text

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
# "# Title", or a title with a line of "=" under it.
_HEADING = re.compile(r"^(?:# +|(?=.+\n=+ *$))(.+?)(?: *\{#.*\}| +#+)? *$", re.MULTILINE)
_KEYS: dict[str, tuple[type | tuple[type, ...], str]] = {
    "order": (int, "10"),
    "group": (str, "reference"),
    "search": ((int, float), "0.5"),
    "styles": (list, "[lab]"),
    "hide": (list, "[toc]"),
    "each": (str, "stages"),
    "under": (str, "rules.md"),
}
# The last five are read by Material.
KNOWN_KEYS = (*_KEYS, "title", "nav", "description", "icon", "status", "subtitle", "template")
LAST = 1000


@dataclass(frozen=True, eq=False)
class Page:
    # Within a language's folder, such as "<game>/rules.md".
    path: str
    file: Path
    game: str | None
    meta: Mapping[str, Any]
    # Blank lines stand in for the front matter, so that errors name the true line.
    template: str
    # What a page made from `_each.md` is about.
    item: Any = None

    @classmethod
    def read(cls, path: str, file: Path, games: Collection[str]) -> "Page":
        folder = path.split("/")[0]
        game = folder if folder in games else None
        text = read_text(file)
        match = _FRONT_MATTER.match(text)
        if match is None:
            return cls(path, file, game, {}, text)
        try:
            meta = yaml.safe_load(match[1]) or {}
        # PyYAML also lets out the errors of deep nesting and of a date such as 30 February.
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise InputError("mistake.page.yaml", cause=str(error)).at(file) from None
        if not isinstance(meta, dict):
            raise InputError("mistake.page.front-matter").at(file)
        for key, (kind, sample) in _KEYS.items():
            if key in meta and not isinstance(meta[key], kind):
                raise InputError("mistake.page.key", name=key, sample=sample).at(file)
        return cls(path, file, game, meta, "\n" * match[0].count("\n") + text[match.end() :])

    @property
    def address(self) -> str:
        return self.path.removesuffix(".md") + ".html"

    @property
    def title(self) -> str:
        heading = _HEADING.search(self.template)
        return str(self.meta.get("title") or (heading[1] if heading else self.file.stem))

    @property
    def order(self) -> int:
        return int(self.meta.get("order", LAST))

    def line_of(self, text: str) -> int:
        """0 if the text came from elsewhere, such as a string or an included template."""
        before, found, _ = self.template.partition(text)
        return before.count("\n") + 1 if found else 0

    def place(self, line: int) -> str:
        return f"{self.file}:{line}" if line else str(self.file)

    def beside(self, name: str) -> str:
        """The path of a file of that name in this page's folder."""
        return posixpath.join(posixpath.dirname(self.path), name)

    def href(self, address: str) -> str:
        """A link from this page to an address given from the language's root."""
        return posixpath.join(*[".."] * self.path.count("/"), address)
