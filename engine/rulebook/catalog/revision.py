"""Under house rules a file's claims are proven again, derived afresh, or left out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

from rulebook.catalog.fields import Fields, Source
from rulebook.catalog.item import Item
from rulebook.errors import InputError
from rulebook.text.words import Words

T = TypeVar("T", bound=Item)


@dataclass(frozen=True, kw_only=True, eq=False)
class Revision(Item):
    """The fate of an item that holds as written under the standard rules, but not under these."""

    kind: type[Item]
    name: str
    # False if it is left out.
    afresh: bool

    @classmethod
    def of(cls, kind: type[Item], name: str, game: str, *, afresh: bool) -> "Revision":
        return cls(id=f"{kind.__name__}/{name}", game=game, kind=kind, name=name, afresh=afresh)


def revise(
    fields: Fields,
    read: Callable[[], T],
    still_true: Callable[[T, T], bool] | None = None,
    attempts: int = 1,
) -> list[T | Revision]:
    """The item as written, or else a `Revision` with the item if it could be derived afresh.

    `still_true(standard, ours)` judges what the claims don't cover, such as an author's prose.
    """
    source = fields.source
    if not source.words.house.changes(source.game):
        return [read()]
    written: T | InputError = _tried(read)
    # A host's file that holds was written for the host's rules.
    if isinstance(written, Item) and (still_true is None or source.is_hosts):
        return [written]
    with _reading(source, standard_words(source.words), afresh=0):
        standard = _tried(read)
    if isinstance(standard, InputError):
        if isinstance(written, InputError):
            raise written
        return [written]
    if isinstance(written, Item) and still_true and still_true(standard, written):
        return [written]
    fate = partial(Revision.of, type(standard), standard.id, source.game)
    for attempt in range(1, attempts + 1):
        with _reading(source, source.words, afresh=attempt):
            derived = _tried(read)
        if isinstance(derived, Item):
            return [derived, fate(afresh=True)]
    return [fate(afresh=False)]


def revisable(
    read: Callable[[Fields], T], attempts: int = 1
) -> Callable[[Fields], list[T | Revision]]:
    """A reader of files with one item each, for a game whose rules may change."""
    return lambda fields: revise(fields, lambda: read(fields), attempts=attempts)


def revised_ids(revisions: Iterable[Revision], *, afresh: bool) -> dict[str, list[str]]:
    """The ids of the items derived afresh, or of those left out, by their kind."""
    ids: dict[str, list[str]] = {}
    for it in sorted(revisions, key=lambda it: it.id):
        if it.afresh == afresh:
            ids.setdefault(it.kind.__name__.lower(), []).append(it.name)
    return ids


def revision_report(revisions: list[Revision], words: Words) -> Iterator[str]:
    for key, afresh in (("afresh", True), ("left-out", False)):
        for kind, ids in revised_ids(revisions, afresh=afresh).items():
            known = f"house.review.what.{kind}" in words.strings
            what = words.say(f"house.review.what.{kind if known else 'item'}")
            yield words.say(f"house.review.{key}", what=what, n=len(ids), ids=", ".join(ids))


@lru_cache(maxsize=8)
def standard_words(words: Words) -> Words:
    """The same words, quoting the standard rules."""
    for variable, _ in words.house.changed:
        words = words.under_rules(variable, variable.standard)
    return words


def _tried(read: Callable[[], T]) -> T | InputError:
    try:
        return read()
    except InputError as error:
        return error


@contextmanager
def _reading(source: Source, words: Words, *, afresh: int) -> Iterator[None]:
    own = source.words
    source.words, source.afresh = words, afresh
    try:
        yield
    finally:
        source.words, source.afresh = own, 0
