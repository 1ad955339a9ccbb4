"""Under house rules an item is kept as written, derived afresh, or left out.

A reader derives its item under the rules, and compares it with the file's claims.
What a false claim then costs is decided here.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from typing import TypeVar

from rulebook.catalog.fields import Fields, Table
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
    # Why it does not hold as written.
    cause: InputError | None = None

    @classmethod
    def of(cls, kind: type[Item], name: str, game: str, *, afresh: bool) -> "Revision":
        return cls(id=f"{kind.__name__}/{name}", game=game, kind=kind, name=name, afresh=afresh)


def revise(
    fields: Fields,
    read: Callable[[Fields], T],
    derive: Callable[[Fields], Iterable[T]],
    still_true: Callable[[T, T], bool] | None = None,
) -> list[T | Revision]:
    """The item as written, or else a `Revision`, with the first item that `derive` gives.

    `still_true(standard, ours)` judges what the claims don't cover, such as an author's prose.
    """
    source = fields.source
    written = _checked(fields, read, source.words)
    # A host's file that holds was written for the host's rules.
    holds = isinstance(written, Item) and (still_true is None or source.is_hosts)
    changed = source.words.house.changes(source.game)
    standard = (
        _checked(fields, read, standard_words(source.words)) if changed and not holds else None
    )
    if not isinstance(standard, Item):
        if isinstance(written, InputError):
            raise written
        return [written]
    if isinstance(written, Item) and still_true and still_true(standard, written):
        return [written]
    afresh = list(islice(derive(fields), 1))
    revision = Revision.of(type(standard), standard.id, source.game, afresh=bool(afresh))
    return [*afresh, replace(revision, cause=written if isinstance(written, InputError) else None)]


def derived(
    read: Callable[[Fields], T], vary: Callable[[Table], Iterable[Table]], fields: Fields
) -> Iterator[T]:
    """What each variant of a table comes to under the book's rules, whatever it claims."""
    for variant in fields.variants(vary):
        with suppress(InputError):
            yield read(variant)


def revisable(
    read: Callable[[Fields], T], vary: Callable[[Table], Iterable[Table]] = lambda it: [it]
) -> Callable[[Fields], list[T | Revision]]:
    """A reader of files with one item each, for a game whose rules may change."""

    def unworded(table: Table) -> Iterable[Table]:
        """An author's title and note speak of what was claimed."""
        return vary({key: it for key, it in table.items() if key not in ("title", "note")})

    return lambda fields: revise(fields, read, partial(derived, read, unworded))


def revised_ids(revisions: Iterable[Revision], *, afresh: bool) -> dict[str, list[str]]:
    """The ids of the items derived afresh, or of those left out, by their kind."""
    ids: dict[str, list[str]] = {}
    for it in sorted(revisions, key=lambda it: it.id):
        if it.afresh == afresh:
            ids.setdefault(it.kind.__name__.lower(), []).append(it.name)
    return ids


def revision_report(revisions: list[Revision], words: Words, *, ids: bool = False) -> Iterator[str]:
    """One line of counts; or, with `ids`, a line for each kind of item that names them all."""
    if ids:
        yield from _named(revisions, words)
    elif revisions:
        afresh = sum(it.afresh for it in revisions)
        yield words.say("edition.revised", afresh=afresh, left=len(revisions) - afresh)


def _named(revisions: list[Revision], words: Words) -> Iterator[str]:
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


def _checked(fields: Fields, read: Callable[[Fields], T], words: Words) -> T | InputError:
    """The item under the rules that the words quote, or else the table's first mistake."""
    source, own = fields.source, fields.source.words
    source.words = words
    try:
        item = read(fields)
        return next(iter(source.false_claims), item)
    except InputError as error:
        return next(iter(source.false_claims), error)
    finally:
        source.words, source.false_claims = own, []
