"""Finds every mistake in the content: in examples, lessons, pages, links and handouts."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.book import Book
from rulebook.catalog import Catalog, Handout
from rulebook.content import Content
from rulebook.game import Game
from rulebook.mistakes import Mistakes
from rulebook.paper import typesetter
from rulebook.paper.handouts import document
from rulebook.site.language import build_language


def proofread(
    content: Content[Game], progress: Callable[[int, int], None] | None = None
) -> Catalog:
    """Raises them all at once."""
    mistakes = Mistakes()
    catalog = Catalog.load(content, mistakes=mistakes, progress=progress)
    if content.edition.logo:
        with mistakes.gathered():
            typesetter.logo(content.edition.logo)
    for lang in content.site_languages:
        with mistakes.gathered(), TemporaryDirectory(prefix="rulebook-") as folder:
            book = Book(content, catalog, lang, mistakes)
            with book.noting():
                build_language(book, Path(folder))
            for handout in catalog.all(Handout):
                with book.noting():
                    document(handout, book)
    mistakes.stop_if_any()
    return catalog
