"""The whole site: each language with its handouts, and the page that chooses one."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import FileSystemBytecodeCache

from rulebook.book.book import Book
from rulebook.book.handouts import offered
from rulebook.book.link_preview import link_preview
from rulebook.catalog import Catalog
from rulebook.catalog.revision import Revision, revision_report
from rulebook.content import Content
from rulebook.paper.handouts import write_handout
from rulebook.paper.invitations import write_link_pictures
from rulebook.publish import offline
from rulebook.publish.folder import staged
from rulebook.publish.proofread import every_mistake
from rulebook.publish.side_by_side import run_side_by_side
from rulebook.site.language import build_language, compile_templates

Progress = Callable[[str], None]


def make_edition(book: Book, folder: Path, pages: bool, pdfs: bool, progress: Progress) -> None:
    """Typst lets go of the GIL, so the handouts are set while Python writes the pages."""
    lang = book.words.lang
    sheets = offered(book.contexts[None]) if pdfs else []
    printer = ThreadPoolExecutor(1)
    try:
        printing = [printer.submit(write_handout, it, book, folder) for it in sheets]
        pictures = printer.submit(write_link_pictures, book, folder)
        if pages:
            progress(f"{lang}: {len(book.pages)} pages")
            build_language(book, folder)
        for count, (handout, printed) in enumerate(zip(sheets, printing, strict=True), 1):
            progress(f"{lang}: PDF {count} of {len(sheets)}, {handout.id}")
            printed.result()
        pictures.result()
    finally:
        printer.shutdown(cancel_futures=True)
    offline.write_manifest(book.words, folder)
    offline.write_pack(folder)


@dataclass(frozen=True)
class Order:
    """What to build."""

    content: Content
    # Empty for all of them.
    languages: tuple[str, ...] = ()
    handouts: bool = True


def build(order: Order, folder: Path, progress: Progress) -> None:
    """A failure leaves the folder as it was."""
    with staged(folder) as staging, every_mistake(order.content, order.languages):
        make_site(order, staging, progress=progress)


def make_site(
    order: Order, folder: Path, built: str = "", progress: Progress = lambda _: None
) -> None:
    """`built` names a language whose pages are in the folder already."""
    progress("Checking every example, lesson and puzzle")
    content = order.content
    books: list[Book] = []

    def open_books() -> None:
        catalog = Catalog.load(content)
        books.extend(Book(content, catalog, lang) for lang in order.languages or content.languages)
        for line in revision_report(catalog.all(Revision), books[0].words):
            progress(line)

    def edition(book: Book) -> None:
        lang, book.templates.bytecode_cache = book.words.lang, compiled
        make_edition(book, folder / lang, lang != built, order.handouts, progress)

    with TemporaryDirectory(prefix="rulebook-") as scratch:
        compiled, blank = FileSystemBytecodeCache(scratch), Path(scratch, "blank")
        run_side_by_side([open_books, partial(compile_templates, content, compiled, blank)])
        write_root_pages(books, folder)
        run_side_by_side([partial(edition, book) for book in books])
    offline.write_worker(folder)
    offline.write_zip(folder)


def write_root_pages(books: Sequence[Book], folder: Path) -> None:
    """The pages that stand outside the languages, and so speak them all."""
    pages = {"index": "gate.html", "404": "notice.html", "not-saved": "notice.html"}
    values = {"languages": [book.words for book in books], "preview": link_preview(books[0])}
    for name, template in pages.items():
        html = books[0].templates.get_template(template).render(name=name, **values)
        (folder / f"{name}.html").write_bytes(html.encode())
