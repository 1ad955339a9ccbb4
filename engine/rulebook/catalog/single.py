"""One example, found or read without checking the whole book."""

from collections.abc import Iterable
from pathlib import Path

from rulebook.catalog.catalog import Catalog, GameReaders, read_table
from rulebook.catalog.example import Example, id_of
from rulebook.catalog.fields import Table
from rulebook.catalog.item import Item
from rulebook.catalog.revision import Revision
from rulebook.content import FIRST_LANGUAGE, Content
from rulebook.errors import InputError
from rulebook.mistakes import Unknown
from rulebook.text.words import Words


def find_example(content: Content[GameReaders], id: str, game: str | None = None) -> Example:
    """Most have a file of their own name; only for the rest are all the files read."""
    files = [it for it in content.files("diagrams", "**/*.toml").values() if id_of(it) == id]
    try:
        return Catalog.load(content, files).get(Example, id, game)
    except Unknown:
        return Catalog.load(content).get(Example, id, game)


def examples_in(content: Content[GameReaders], path: Path) -> list[Example]:
    """A file's examples. If house rules leave it none, the error is the claim that they refute."""
    catalog = Catalog.load(content, [path])
    examples = catalog.all(Example)
    if not examples:
        _raise_refuted(it for it in catalog.all(Revision) if it.kind is Example)
    return examples


def example_of(content: Content[GameReaders], keys: Table, path: Path, game: str | None) -> Example:
    """The one that the keys name, or that they describe: its claims must hold under these rules."""
    if id := named_example(keys):
        return find_example(content, id, game)
    items = read_keys(content, keys, path)
    _raise_refuted(it for it in items if isinstance(it, Revision))
    return only_example(items)


def _raise_refuted(revisions: Iterable[Revision]) -> None:
    for it in revisions:
        if it.cause:
            raise it.cause


def named_example(keys: Table) -> str | None:
    if "example" in keys and (others := [it for it in keys if it != "example"]):
        raise InputError("embedded.example-alone", name=others[0])
    return str(keys["example"]) if "example" in keys else None


def read_keys(content: Content[GameReaders], keys: Table, path: Path) -> list[Item]:
    return read_table(content, Words.load(FIRST_LANGUAGE, content), content.languages, keys, path)


def only_example(items: list[Item]) -> Example:
    examples = [it for it in items if isinstance(it, Example)]
    if len(examples) != 1:
        raise InputError("embedded.one-example", n=len(examples))
    return examples[0]
