"""A table of an author's TOML file, read strictly: every key must be asked for."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from rulebook.content import FIRST_LANGUAGE, Content, GameFiles
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.text.words import Translated, Words

T = TypeVar("T")
Table = Mapping[str, Any]

_TYPES = {str: "text", int: "number", bool: "flag", list: "list", dict: "table"}
_ID = re.compile(r"\w[\w.-]{0,99}")


@dataclass
class Source:
    """The file that a table came from."""

    path: Path
    game: str
    # For trying out its texts.
    words: Words
    languages: tuple[str, ...]
    board: str = ""
    content: Content[GameFiles] = field(default_factory=Content)
    # Those that `Fields.compare` has found.
    false_claims: list[InputError] = field(default_factory=list)

    @property
    def is_hosts(self) -> bool:
        """It came with no game."""
        ours = [it for it in self.content.roots if it != self.content.extra]
        return not any(self.path.resolve().is_relative_to(it / "diagrams") for it in ours)


class Fields:
    """A getter without a default needs its key."""

    def __init__(self, values: Table, source: Source, place: str = "") -> None:
        self.source = source
        self._values = values
        self._place = place
        self._asked: set[str] = set()
        self._children: dict[str, Fields] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def has(self, key: str) -> bool:
        self._asked.add(key)
        return key in self._values

    def show(self, board: str) -> None:
        """Print this board under any error from here on."""
        self.source.board = board

    def fail(self, message: InputError | str, key: str = "") -> NoReturn:
        """An error is told in the author's language, and plain text as it is."""
        raise self._placed(message, key)

    @contextmanager
    def placing(self, key: str = "") -> Iterator[None]:
        """An error that has no place yet is put down to this table, or to its key."""
        try:
            yield
        except InputError as error:
            if error.place or isinstance(error, Mistakes):
                raise
            self.fail(error, key)

    def claim(self, key: str, claimed: object, found: object) -> None:
        """Stop unless the engine found what the author claimed."""
        if claimed != found:
            self.fail(_false_claim(claimed, found), key)

    def compare(self, key: str, claimed: object, found: object) -> None:
        """For a claim that the item can be derived without: if it is false, note that and go on."""
        if claimed != found:
            self.contradict(_false_claim(claimed, found), key)

    def contradict(self, error: InputError, key: str) -> None:
        """The same, for a false claim that has words of its own."""
        self.source.false_claims.append(self._placed(error, key))

    def variants(self, vary: Callable[[Table], Iterable[Table]]) -> Iterator["Fields"]:
        """Other tables to read in this one's place."""
        for values in vary(self._values):
            yield Fields(values, replace(self.source, false_claims=[]), self._place)

    def text(self, key: str, default: str | None = None) -> str:
        return self._get(key, str, default)

    def number(self, key: str, default: int | None = None) -> int:
        return self._get(key, int, default)

    def flag(self, key: str, default: bool | None = None) -> bool:
        return self._get(key, bool, default)

    def texts(self, key: str, default: list[str] | None = None) -> list[str]:
        return self._list(key, str, default)

    def numbers(self, key: str, default: list[int] | None = None) -> list[int]:
        return self._list(key, int, default)

    def raw(self, key: str) -> object:
        """A value that may be of several types; the caller checks it."""
        return self._values[key] if self.has(key) else self._missing(key)

    def id(self, default: str | None = None) -> str:
        """The `id`, which ends up in addresses and file names."""
        name = self.text("id", default)
        if not _ID.fullmatch(name):
            self.fail(InputError("mistake.id", name=repr(name)), "id")
        return name

    def choice(self, key: str, options: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default).strip()
        spelt = {option.lower(): option for option in options}
        if value.lower() not in spelt:
            self.fail(
                InputError("mistake.not-one-of", value=repr(value), options=", ".join(options)), key
            )
        return spelt[value.lower()]

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        return self.parse(key, parse, self.text(key))

    def each_parsed(self, key: str, parse: Callable[[str], T]) -> list[T]:
        return [self.parse(key, parse, text) for text in self.texts(key)]

    def parse(self, key: str, parse: Callable[[str], T], text: str) -> T:
        """`text` is the key's value, or a part of it."""
        try:
            return parse(text)
        except InputError as error:
            self.fail(error, key)

    def translated(self, key: str, *, optional: bool = False) -> Translated:
        """`key = "text"` for every language, or `key.en = …` and `key.ru = …`."""
        if optional and not self.has(key):
            return {}
        if isinstance(self._values.get(key), str):
            return {FIRST_LANGUAGE: self.text(key).strip()}
        texts = self.table(key)
        return {lang: texts.text(lang).strip() for lang in self.source.languages if texts.has(lang)}

    def table(self, key: str, *, optional: bool = False) -> "Fields":
        return self._child(self._name(key), self._get(key, dict, {} if optional else None))

    def tables(self, key: str, *, optional: bool = False) -> list["Fields"]:
        found = self._list(key, dict, [] if optional else None)
        return [self._child(f"{self._name(key)}[{n}]", it) for n, it in enumerate(found, 1)]

    def finish(self) -> None:
        """Stop if there are keys that nobody asked for, or false claims that nobody has judged."""
        mistakes = Mistakes()
        mistakes.found += self.source.false_claims
        for key in self._values:
            if key not in self._asked:
                mistakes.add(self._placed(Unknown("key", key, self._asked), key))
        for child in self._children.values():
            with mistakes.gathered():
                child.finish()
        mistakes.stop_if_any()

    def _placed(self, message: InputError | str, key: str) -> InputError:
        place = self._name(key) if key else self._place
        where = f"{self.source.path}: {place}" if place else str(self.source.path)
        error = message if isinstance(message, InputError) else InputError(message)
        error.board = self.source.board
        return error.at(where).worded(self.source.words)

    def _name(self, key: str) -> str:
        return f"{self._place}.{key}" if self._place else key

    def _child(self, place: str, values: Table) -> "Fields":
        return self._children.setdefault(place, Fields(values, self.source, place))

    def _missing(self, key: str) -> NoReturn:
        for typed in get_close_matches(key, self._values.keys() - self._asked, 1, 0.75):
            self.fail(Unknown("key", typed, [key]), typed)
        self.fail(InputError("mistake.missing"), key)

    def _get(self, key: str, kind: type[T], default: T | None) -> T:
        if not self.has(key):
            return self._missing(key) if default is None else default
        value = self._values[key]
        if type(value) is not kind:
            self.fail(_wrong_type("type", kind, value), key)
        return value

    def _list(self, key: str, kind: type[T], default: list[T] | None) -> list[T]:
        values: list[T] = self._get(key, list, default)
        for value in values:
            if type(value) is not kind:
                self.fail(_wrong_type("item-type", kind, value), key)
        return values


def _false_claim(claimed: object, found: object) -> InputError:
    says, gives = (InputError("mistake.none") if it == "none" else it for it in (claimed, found))
    return InputError("mistake.false-claim", claimed=says, found=gives)


def _wrong_type(key: str, kind: type, value: object) -> InputError:
    return InputError(
        f"mistake.{key}",
        type=InputError(f"mistake.types.{_TYPES[kind]}"),
        found=repr(str(value)[:40]),
    )
