"""Every file in diagrams/, read and checked."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Protocol, TypeVar

from rulebook.catalog.example import Example, id_of
from rulebook.catalog.fields import Fields, Source, Table
from rulebook.catalog.item import Item, read_clauses, read_handouts
from rulebook.catalog.revision import Revision
from rulebook.content import FIRST_LANGUAGE, Content, GameFiles
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.saved_text import read_text, read_toml
from rulebook.text.words import Words

FORMAT = 1
PROGRESS_EVERY = 25
COMMON_READERS = {"clauses": read_clauses, "handouts": read_handouts}
TALLIES = ("examples", "lesson_steps", "puzzles")

T = TypeVar("T", bound=Item)
Reader = Callable[[Fields], Item | Iterable[Item]]


class GameReaders(GameFiles, Protocol):
    """What the catalog needs of a game."""

    @property
    def readers(self) -> Mapping[str, Reader]: ...


def counting(words: Words, report: Callable[[str], None]) -> Callable[[int, int], None]:
    """A `progress` for `Catalog.load`."""
    return lambda done, all: report(words.say("publish.progress.files", done=done, all=all))


class Catalog:
    def __init__(self) -> None:
        self._items: dict[tuple[type[Item], str, str], Item] = {}
        self._sources: dict[Item, Path] = {}
        self._broken: list[Path] = []
        self._left_out: set[tuple[type[Item], str]] = set()

    @classmethod
    def load(
        cls,
        content: Content[GameReaders],
        paths: Iterable[Path] | None = None,
        mistakes: Mistakes | None = None,
        checked: dict[Path, list[Item]] | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> "Catalog":
        """The given files, or else all that the content has.

        It raises every mistake at once; or, given `mistakes`, adds them there and has the rest.
        Files in `checked` are not read again, and those that are read are added to it.
        Under house rules, which take longer, `progress` hears how many of all the files are done.
        """
        everything = content.files("diagrams", "**/*.toml").values()
        read = partial(_read, content, Words.load(FIRST_LANGUAGE, content), content.languages)
        catalog, found = cls(), mistakes or Mistakes()
        checked = {} if checked is None else checked
        files = list(everything if paths is None else dict.fromkeys(paths))
        for done, path in enumerate(files):
            if progress and done and done % PROGRESS_EVERY == 0 and content.house.changed:
                progress(done, len(files))
            try:
                if path not in checked:
                    checked[path] = read(path)
                for item in checked[path]:
                    catalog._add(item, path)
            except InputError as error:
                found.add(error)
                catalog._broken.append(path)
        if paths is None:
            catalog._add_newer_clauses(content, read)

        @cache
        def elsewhere(kind: str) -> list[Item]:
            others = [] if paths is None else everything
            files = [it for it in others if str(read_toml(it).get("kind")).lower() == kind]
            return [item for path in files for item in read(path)]

        with found.gathered():
            catalog._check_mentions(elsewhere, found)
        if mistakes is None:
            found.stop_if_any()
        return catalog

    def _add(self, item: Item, path: Path) -> None:
        # Examples share one list of ids, as the commands take them without a game.
        key = (type(item), "" if isinstance(item, Example) else item.game, item.id)
        if key in self._items:
            other = str(self._sources[self._items[key]])
            raise InputError("mistake.id-taken", id=repr(item.id), file=other).at(path)
        self._items[key], self._sources[item] = item, path
        if isinstance(item, Revision) and not item.afresh:
            self._left_out.add((item.kind, item.name))

    def _add_newer_clauses(
        self, content: Content[GameReaders], read: Callable[[Path], list[Item]]
    ) -> None:
        """A host's copy of a list of clauses hides ours, and lacks those that came after it."""
        ours = replace(content, extra=None).files("diagrams", "*/clauses.toml").values()
        unwanted = {game.id for game in content.left_out}
        unread = (it for it in ours if it not in self._sources.values())
        for path in (it for it in unread if it.parent.name not in unwanted):
            for clause in read(path):
                if (type(clause), clause.game, clause.id) not in self._items:
                    self._add(clause, path)

    def _check_mentions(self, elsewhere: Callable[[str], list[Item]], found: Mistakes) -> None:
        """`elsewhere` reads the content's files of a kind, for an id that is not in these."""
        for item, path in self._sources.items():
            for key, kind, id, file_kind in item.mentions():
                if (kind, item.game, id) in self._items or self.may_be_broken(id):
                    continue
                if self.left_out(kind, id):
                    continue
                others = (*self._sources, *elsewhere(file_kind))
                known = {it.id for it in others if isinstance(it, kind) and it.game == item.game}
                if id not in known:
                    unknown = Unknown(kind.__name__.lower(), id, known)
                    found.add(unknown.at(f"{path}: {item.id}: {key}"))

    def may_be_broken(self, id: str) -> bool:
        """Whether a file with a mistake may hold this id: then naming it is no further mistake."""
        name = f"""["']?{re.escape(id)}["']?"""
        named = re.compile(rf"^ *(?:id *= *{name}\s|{name} *=)", re.MULTILINE)
        for path in self._broken:
            with suppress(InputError):
                if id == id_of(path) or named.search(read_text(path)):
                    return True
        return False

    def left_out(self, kind: type[Item], id: str) -> bool:
        """Whether it does not hold under the house rules."""
        return (kind, id) in self._left_out

    def source(self, item: Item) -> Path:
        return self._sources[item]

    def all(self, kind: type[T], game: str | None = None) -> list[T]:
        found = [it for it in self._items.values() if isinstance(it, kind)]
        return sorted((it for it in found if game in (None, it.game)), key=lambda it: it.order)

    def get(self, kind: type[T], id: str, game: str | None = None) -> T:
        exact = self._items.get((kind, game or "", id))
        if isinstance(exact, kind):
            return exact
        known = {item.id: item for item in self.all(kind, game)}
        if self.left_out(kind, id):
            raise InputError("house.left-out", id=id)
        if id not in known:
            raise Unknown(kind.__name__.lower(), id, known).worded(Words.load(FIRST_LANGUAGE))
        return known[id]

    def examples(self, tag: str, game: str | None = None) -> list[Example]:
        return [example for example in self.all(Example, game) if tag in example.tags]

    def tally(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for item in self._items.values():
            counts.update(item.tally())
        return {name: counts[name] for name in TALLIES}


def _read(
    content: Content[GameReaders], words: Words, languages: tuple[str, ...], path: Path
) -> list[Item]:
    return read_table(content, words, languages, read_toml(path), path)


def read_table(
    content: Content[GameReaders],
    words: Words,
    languages: tuple[str, ...],
    values: Table,
    path: Path,
) -> list[Item]:
    """The keys of a file, or of a fence on the page at `path`."""
    games = {game.id: game for game in content.games}
    source = Source(path, _usual_game(path, str(values.get("kind")), games), words, languages)
    source.content = content
    fields = Fields(values, source)
    if fields.number("format", FORMAT) != FORMAT:
        fields.fail(InputError("mistake.format", format=FORMAT), "format")
    source.game = fields.choice("game", games, source.game)
    readers = {**COMMON_READERS, **games[source.game].readers}
    read = readers[fields.choice("kind", readers)]
    with fields.placing():
        found = read(fields)
        items = [found] if isinstance(found, Item) else list(found)
    fields.finish()
    return items


def _usual_game(path: Path, kind: str, games: Mapping[str, GameReaders]) -> str:
    """For a file that names none: its folder's game, or else the first that has its kind."""
    by_folder = [part for part in reversed(path.parent.parts[-2:]) if part in games]
    by_kind = [id for id, game in games.items() if kind.strip().lower() in game.readers]
    return (*by_folder, *by_kind, *games)[0]
