"""Finds every mistake in the content: in examples, lessons, pages, links and handouts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.book import Book
from rulebook.catalog import Catalog, Handout
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.game import Game
from rulebook.mistakes import Mistakes
from rulebook.paper.handouts import document
from rulebook.site.language import build_language


def proofread(content: Content[Game], languages: Iterable[str] = ()) -> Catalog:
    """Raises them all at once. With no languages named, it reads every one."""
    mistakes = Mistakes()
    catalog = Catalog.load(content, mistakes=mistakes)
    for lang in languages or content.languages:
        with mistakes.gathered(), TemporaryDirectory(prefix="rulebook-") as folder:
            book = Book(content, catalog, lang, mistakes)
            with book.noting():
                build_language(book, Path(folder), unfinished=book.unfinished)
            for handout in catalog.all(Handout):
                with book.noting():
                    document(handout, book)
    mistakes.stop_if_any()
    return catalog


@contextmanager
def every_mistake(content: Content[Game], languages: Iterable[str] = ()) -> Iterator[None]:
    """Round a build, which stops at its first mistake: only then are the others looked for."""
    try:
        yield
    except InputError:
        proofread(content, languages)
        raise
