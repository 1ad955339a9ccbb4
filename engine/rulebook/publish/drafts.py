"""Single pages and PDFs, made in this process from the content as it is now."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from rulebook.book.book import Book
from rulebook.book.handouts import offered
from rulebook.catalog import PAPERS, Catalog, Handout, Item
from rulebook.content import Content
from rulebook.game import Game
from rulebook.paper.handouts import document, write_handout
from rulebook.site.language import build_language


class Drafts:
    """A name is a file's path from the site's root, such as "en/print.html"."""

    def __init__(self, read_content: Callable[[], Content[Game]], scratch: Path) -> None:
        self.folder = scratch / "drafts"
        self._read_content = read_content
        self._compiled = FileSystemBytecodeCache(str(scratch))
        self._checked: dict[Path, list[Item]] = {}
        self._books: dict[str, Book] = {}
        # By language and handout: the book that its files were made from, and who makes them now.
        self._printed: dict[tuple[str, str], Book] = {}
        self._printing: dict[tuple[str, str], threading.Lock] = defaultdict(threading.Lock)

    def forget(self, edited: Collection[Path]) -> None:
        """The paths are absolute."""
        self._books = {}
        self._checked = {it: v for it, v in self._checked.items() if it.absolute() not in edited}
        for path in edited:
            is_item = path.suffix == ".toml" and "diagrams" in path.parts
            if not is_item and path.suffix not in (".md", ".html", ".css", ".js"):
                # Strings, house rules and maps go into any item.
                self.forget_all()

    def forget_all(self) -> None:
        self._books, self._checked = {}, {}

    def book(self, lang: str) -> Book:
        if lang not in self._books:
            content = self._read_content()
            book = Book(content, Catalog.load(content, checked=self._checked), lang)
            book.templates.bytecode_cache = self._compiled
            self._books[lang] = book
        return self._books[lang]

    def make_page(self, name: str) -> bool:
        """False if there is no such page."""
        lang, _, address = name.partition("/")
        book = self.book(lang)
        page = next((it for it in book.pages.values() if it.address == address), None)
        if page:
            build_language(book, self.folder / lang, only=page)
        return bool(page)

    def handout_file(self, name: str, book: Book) -> bytes | None:
        """Any thread may ask, and waits only for this handout."""
        handout, lang = handout_files(book).get(name), book.words.lang
        if handout is None:
            return None
        with self._printing[lang, handout.id]:
            if self._printed.get((lang, handout.id)) is not book:
                write_handout(handout, document(handout, book), self.folder / lang)
                self._printed[lang, handout.id] = book
            return (self.folder / name).read_bytes()


def handout_files(book: Book) -> dict[str, Handout]:
    """By the names of their PDFs and previews."""
    return {
        f"{book.words.lang}/{address}": handout
        for handout in offered(book.contexts[None])
        for address in (handout.preview, *map(handout.address, PAPERS))
    }
