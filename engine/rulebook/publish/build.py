"""The whole site: each language with its handouts, and the page that chooses one."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.handouts import offered
from rulebook.book.link_preview import link_preview
from rulebook.catalog import Catalog
from rulebook.catalog.catalog import counting
from rulebook.catalog.revision import Revision, revision_report
from rulebook.content import Content
from rulebook.game import Game
from rulebook.games.registry import registered_games
from rulebook.mistakes import Mistakes
from rulebook.paper.handouts import document, write_handout
from rulebook.paper.invitations import write_link_pictures, write_logo
from rulebook.publish import offline
from rulebook.publish.folder import staged
from rulebook.publish.warnings import content_warnings
from rulebook.publish.workers import workers
from rulebook.site.language import build_language
from rulebook.text.words import Words

# It is called in other processes, so it must be a module's own function.
Progress = Callable[[str], None]


@dataclass(frozen=True)
class Order:
    """What to build."""

    content: Content[Game]
    languages: tuple[str, ...]
    handouts: bool = True
    # Whether to name each item that house rules have changed or left out.
    verbose: bool = False

    @property
    def words(self) -> Words:
        """Those in which the build speaks."""
        return Words.load(self.languages[0], self.content)

    def warnings(self) -> list[str]:
        return content_warnings(self.content, self.words)


def build(order: Order, folder: Path, progress: Progress) -> None:
    """A failure leaves the folder as it was."""
    with staged(folder) as staging:
        make_site(order, staging, progress)


def make_site(order: Order, folder: Path, progress: Progress, built: str = "") -> None:
    """Raises every mistake at once. `built` names a language whose pages are there already."""
    for line in (*order.warnings(), order.words.say("publish.progress.checking")):
        progress(line)
    mistakes = Mistakes()
    # A game may hold functions that cannot be sent to another process, so each finds its own.
    sent = replace(order, content=replace(order.content, games=()))
    with workers(len(order.languages)) as pool:
        jobs = [
            pool.submit(_make_language, sent, lang, folder / lang, lang != built, progress)
            for lang in order.languages
        ]
        for job in jobs:
            with mistakes.gathered():
                job.result()
    mistakes.stop_if_any()
    _write_root_pages(order.content, order.languages, folder)
    for lang in order.languages:
        offline.write_pack(folder / lang)
    offline.write_worker(folder)
    offline.write_zip(folder)


def _make_language(order: Order, lang: str, folder: Path, pages: bool, progress: Progress) -> None:
    content, mistakes = replace(order.content, games=registered_games()), Mistakes()
    order, first = replace(order, content=content), lang == order.languages[0]
    count = counting(order.words, progress) if first else None
    catalog = Catalog.load(content, mistakes=mistakes, progress=count)
    with mistakes.gathered():
        book = Book(content, catalog, lang, mistakes)
        if first:
            for line in revision_report(catalog.all(Revision), book.words, ids=order.verbose):
                progress(line)
        _write_book(book, folder, pages, order, progress)
    mistakes.stop_if_any()


def _write_book(book: Book, folder: Path, pages: bool, order: Order, progress: Progress) -> None:
    """Typst lets go of the GIL, so the handouts are set while Python writes the pages."""
    lang, say, printing = book.words.lang, order.words.say, {}
    # First, so that a logo that cannot be read is told of once, and not for each handout.
    write_logo(book.words.imprint, folder)
    with ThreadPoolExecutor(1) as typesetter:
        for handout in offered(book.contexts[None]) if order.handouts else ():
            with book.noting():
                source = document(handout, book)
                printing[handout.id] = typesetter.submit(write_handout, handout, source, folder)
        if pages:
            progress(say("publish.progress.pages", lang=lang, n=len(book.pages)))
            with book.noting():
                build_language(book, folder)
        for count, (id, printed) in enumerate(printing.items(), 1):
            progress(say("publish.progress.pdf", lang=lang, n=count, all=len(printing), id=id))
            with book.noting():
                printed.result()
    with book.noting():
        write_link_pictures(book, folder)
        offline.write_manifest(book.words, folder)


def _write_root_pages(content: Content[Game], languages: Sequence[str], folder: Path) -> None:
    """The pages that stand outside the languages, and so speak them all. They show no example."""
    book = Book(content, Catalog(), languages[0])
    root = "gate.html" if len(languages) > 1 else "forward.html"
    pages = {"index": root, "404": "notice.html", "not-saved": "notice.html"}
    words = [Words.load(lang, content) for lang in languages]
    for name, template in pages.items():
        values = {"name": name, "languages": words, "preview": link_preview(book)}
        html = book.templates.get_template(template).render(values)
        (folder / f"{name}.html").write_bytes(html.encode())
