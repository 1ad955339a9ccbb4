"""Where pages, examples and strings are found."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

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

    def __post_init__(self) -> None:
        if self.extra is None:
            return
        if not self.extra.is_dir():
            raise InputError("mistake.content.missing").at(self.extra)
        if not any((self.extra / part).exists() for part in ("docs", "diagrams", FILE_NAME)):
            raise InputError("mistake.content.empty", file=FILE_NAME).at(self.extra)

    @cached_property
    def house(self) -> HouseRules:
        file = self.rules_file
        if file is None and self.extra and (self.extra / FILE_NAME).exists():
            file = self.extra / FILE_NAME
        variables = [game.rules for game in self.games if game.rules]
        return HouseRules.read(file, variables) if file else HouseRules()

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
        return {name: found[name] for name in sorted(found) if "/." not in f"/{name}"}

    @property
    def languages(self) -> tuple[str, ...]:
        """The folders of docs/ that have strings."""
        folders = (it for root in self.roots for it in root.glob("docs/[!.]*/strings"))
        found = {it.parent.name for it in folders if any(it.glob("[!.]*.toml"))}
        return tuple(sorted(found, key=lambda lang: (lang != FIRST_LANGUAGE, lang)))
