"""A club's file of house rules, with a table for each game that lets its rules change."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NoReturn, TypeVar, cast

from rulebook.errors import InputError
from rulebook.saved_text import read_toml

FORMAT = 1
FILE_NAME = "house-rules.toml"
MAX_NAME = 60

R = TypeVar("R")


@dataclass(frozen=True, kw_only=True, eq=False)
class VariableRules(Generic[R]):
    """How a game's rules may change. `R` is the game's own frozen value of them."""

    # Its name in the file, which is the game's id.
    table: str
    standard: R
    # Raises an InputError whose place is the wrong key.
    read: Callable[[Mapping[str, object]], R]
    # What any string may quote.
    facts: Callable[[R], Mapping[str, object]]


@dataclass(frozen=True)
class Difference:
    """A changed rule, with the standard one beside it."""

    text: str
    # The ids of the clauses that it changes.
    clauses: tuple[str, ...]
    # What words cannot tell: the id of the example that shows it, and the same for a terminal.
    example: str = ""
    grid: str = ""


@dataclass(frozen=True)
class Review:
    """What house rules do to a game, as `rulebook check` tells it."""

    lines: list[str]
    # The same for `--json`.
    data: Mapping[str, object]


@dataclass(frozen=True)
class HouseRules:
    """The rules that a book follows; `HouseRules()` is the standard ones."""

    # The club's; it may be empty.
    name: str = ""
    # For the games whose rules differ from the standard ones.
    changed: tuple[tuple[VariableRules[Any], object], ...] = ()
    file: Path | None = field(default=None, compare=False)
    # These are the rules, and no table's variant of them: other readings are not offered.
    official: bool = False

    @classmethod
    def read(cls, file: Path, variables: Iterable[VariableRules[Any]]) -> "HouseRules":
        values, known = read_toml(file), {it.table: it for it in variables}

        def refuse(key: str, code: str, **details: str | int) -> NoReturn:
            raise InputError(f"house.error.{code}", **details).at(f"{file}: {key[:40]}")

        version = values.pop("format", None)
        if type(version) is not int or version != FORMAT:
            newer = type(version) is int and version > FORMAT
            refuse("format", "newer" if newer else "format", format=FORMAT)
        name = values.pop("name", "")
        if not isinstance(name, str):
            refuse("name", "text")
        name = " ".join("".join(it if it.isprintable() else " " for it in name).split())
        if len(name) > MAX_NAME:
            refuse("name", "name", limit=MAX_NAME)
        changed = []
        for key, table in values.items():
            if key not in known:
                refuse(key, "key", known=", ".join(["format", "name", *map("[{}]".format, known)]))
            if not isinstance(table, dict):
                refuse(key, "table")
            try:
                rules = known[key].read(table)
            except InputError as error:
                error.place = f"{key}.{error.place}"
                raise error.at(file) from None
            if rules != known[key].standard:
                changed.append((known[key], rules))
        return cls(name, tuple(changed), file)

    def of(self, variable: VariableRules[R]) -> R:
        return cast(R, dict(self.changed).get(variable, variable.standard))

    def is_variant(self, game: str | None) -> bool:
        """Whether the reader is told that they differ from the standard; with no game, for any."""
        return not self.official and (self.changes(game) if game else bool(self.changed))

    def changes(self, game: str | None) -> bool:
        return any(variable.table == game for variable, _ in self.changed)
