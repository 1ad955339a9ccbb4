"""The images that an author has put on a page, found as the site would find them."""

import posixpath
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.paper import typesetter


class PageImages:
    def __init__(self, page: Page, book: Book) -> None:
        self._page, self._words = page, book.words
        content = book.content
        known = {f"assets/{name}": file for name, file in content.files("docs/assets").items()}
        for lang in (*content.languages, book.words.lang):
            known |= content.files(f"docs/{lang}")
        self._known = {_composed(name): file for name, file in known.items()}
        # For `Document.files`.
        self.files: dict[str, Path] = {}
        # One for each image that is left out.
        self.warnings: list[str] = []

    def name(self, source: str) -> str | None:
        """Takes the image among `files`, if it can be printed."""
        path = unquote(source.partition("#")[0].partition("?")[0])
        address = posixpath.normpath(posixpath.join(posixpath.dirname(self._page.path), path))
        file = self._known.get(_composed(address))
        if file and typesetter.is_image(file):
            name = str(len(self.files))
            self.files[name] = file
            return name
        key = "print.unreadable-image" if file else "print.no-images"
        self.warnings.append(self._words.say(key, file=self._page.file, name=source[:80]))
        return None


def _composed(name: str) -> str:
    """A Mac spells й as two signs."""
    return unicodedata.normalize("NFC", name)
