"""Where pages, examples and strings are found."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from rulebook.edition import FILE_NAME as EDITION_FILE
from rulebook.edition import Edition, Imprint
from rulebook.errors import InputError
from rulebook.house_rules import FILE_NAME, HouseRules, VariableRules
from rulebook.site_url import SiteUrl

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
# An editable install keeps a stale bundled copy, so the checkout wins where there is one.
_IN_CHECKOUT = _PACKAGE.parent.name == "engine" and (_CHECKOUT / "mkdocs.yml").is_file()
HOME = _CHECKOUT if _IN_CHECKOUT else _PACKAGE / "bundled"
FIRST_LANGUAGE = "en"


class GameFiles(Protocol):
    """What finding files and strings needs of a game."""

    @property
    def id(self) -> str: ...
    @property
    def folder(self) -> Path | None: ...
    @property
    def rules(self) -> VariableRules[Any] | None: ...


G = TypeVar("G", bound=GameFiles, covariant=True)


@dataclass(frozen=True)
class Content(Generic[G]):
    """Our own `docs/` and `diagrams/`, with a host's folder of the same shape laid over them."""

    extra: Path | None = None
    # `games.registry.all_content` gives them all. Without its game, no string can quote a rule.
    games: tuple[G, ...] = ()
    # House rules, instead of the file at the top of `extra`.
    rules_file: Path | None = None
    # Where the site will be published, if that is known.
    site_url: SiteUrl | None = None
    # The one language of a draft.
    draft: str | None = None
    edition: Edition = field(init=False, compare=False, default_factory=Edition)
    # Those of the given games that the edition does without; `games` then has the rest.
    left_out: tuple[G, ...] = field(init=False, compare=False, default=())

    def __post_init__(self) -> None:
        if self.extra is None:
            return
        if not self.extra.is_dir():
            raise InputError("mistake.content.missing").at(self.extra)
        parts = ("docs", "diagrams", FILE_NAME, EDITION_FILE)
        if not any((self.extra / part).exists() for part in parts):
            files = f"{EDITION_FILE}, {FILE_NAME}"
            raise InputError("mistake.content.empty", file=files).at(self.extra)
        if (file := self.extra / EDITION_FILE).exists():
            self._follow(Edition.read(file, [it.id for it in self.games], self.languages))

    def _follow(self, edition: Edition) -> None:
        kept = tuple(filter(None, map(self.game, edition.games))) or self.games
        left_out = tuple(game for game in self.games if game not in kept)
        vars(self).update(edition=edition, games=kept, left_out=left_out)

    @cached_property
    def _house_as_written(self) -> HouseRules:
        file = self.rules_file
        if file is None and self.extra and (self.extra / FILE_NAME).exists():
            file = self.extra / FILE_NAME
        return HouseRules.read(file, self.variable_rules) if file else HouseRules()

    @cached_property
    def house(self) -> HouseRules:
        house = self._house_as_written
        house = replace(house, changed=tuple(it for it in house.changed if self.game(it[0].table)))
        # Rules from elsewhere, given with --rules, are not those that the edition vouches for.
        own = not house.file or house.file.resolve() == Path(self.extra or "", FILE_NAME).resolve()
        return replace(house, name="", official=True) if self.edition.official and own else house

    @property
    def variable_rules(self) -> tuple[VariableRules[Any], ...]:
        return tuple(game.rules for game in (*self.games, *self.left_out) if game.rules)

    def imprint(self, lang: str) -> Imprint:
        """The name over official rules is that of their host, unless the edition gives another."""
        imprint = self.edition.imprint(lang)
        if self.house.official and not imprint.host:
            return replace(imprint, host=self._house_as_written.name)
        return imprint

    @property
    def roots(self) -> tuple[Path, ...]:
        folders = (HOME, *(game.folder for game in self.games), self.extra)
        return tuple(folder for folder in folders if folder)

    def game(self, id: str | None) -> G | None:
        return next((game for game in self.games if game.id == id), None)

    def files(self, folder: str, pattern: str = "**/*") -> dict[str, Path]:
        """By path within the folder; a host's file hides ours of the same name."""
        found = {
            path.relative_to(root / folder).as_posix(): path
            for root in self.roots
            for path in (root / folder).glob(pattern)
            if path.is_file()
        }
        # Editors and file managers leave hidden files about.
        names = (name for name in sorted(found) if "/." not in f"/{name}")
        unwanted = {game.id for game in self.left_out}
        return {it: found[it] for it in names if _game_folder(f"{folder}/{it}") not in unwanted}

    @property
    def site_languages(self) -> tuple[str, ...]:
        """Those in which the site is built."""
        return (self.draft,) if self.draft else self.edition.languages or self.languages

    @property
    def languages(self) -> tuple[str, ...]:
        """The folders of docs/ that have strings."""
        folders = (it for root in self.roots for it in root.glob("docs/[!.]*/strings"))
        found = {it.parent.name for it in folders if any(it.glob("[!.]*.toml"))}
        return tuple(sorted(found, key=lambda lang: (lang != FIRST_LANGUAGE, lang)))


def _game_folder(path: str) -> str | None:
    """What stands where a game's id would: diagrams/<id>/ or docs/<language>/<id>/."""
    match = re.match(r"(?:diagrams|docs/(?!assets/)[^/]+)/([^/]+)/", path)
    return match[1] if match else None
