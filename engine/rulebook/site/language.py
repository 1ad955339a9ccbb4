"""Builds one language's site."""

import logging
import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from jinja2 import BytecodeCache, TemplateError

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.catalog import Catalog
from rulebook.content import FIRST_LANGUAGE, HOME, Content
from rulebook.errors import InputError
from rulebook.mistakes import Mistake, Mistakes, Placed

_DEAD_LINK = re.compile(
    r"Doc file '(?P<page>.+?)' contains an? [a-z ]*link '(?P<link>.*?)', "
    r"(?P<anchor>but the doc '(?P<target>.+?)' does not contain|but there is no such anchor)?"
)


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _matters(record: logging.LogRecord) -> bool:
    return not record.getMessage().startswith("A 'dirty' build")


def build_language(
    book: Book, folder: Path, unfinished: Collection[str] = (), only: Page | None = None
) -> None:
    """Any warning from MkDocs, such as a dead link, stops the build.

    The pages in `unfinished` could not be written whole, so their ids may be missing.
    With `only`, the other pages and the search index are not written.
    """
    # The notice is about an MkDocs version that our pins rule out; this is its own switch.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    log, complaints = logging.getLogger("mkdocs"), _Complaints()
    log.addHandler(complaints)
    logging.getLogger("mkdocs.commands.build").addFilter(_matters)
    try:
        config = load_config(str(HOME / "mkdocs.yml"), site_dir=str(folder.absolute()))
        config.extra.update(book=book, only=only and only.path)
        # Dirty, so that the folder is not emptied: handouts are being written to it meanwhile.
        build(config, dirty=True)
    except MkDocsException as error:
        raise InputError("\n".join([*complaints.messages, str(error)])) from error
    finally:
        log.removeHandler(complaints)
    mistakes = Mistakes()
    for message in complaints.messages:
        link = _DEAD_LINK.match(message)
        if link is None:
            mistakes.add(Placed(f"docs/{book.words.lang}", message))
        elif not (link["anchor"] and (link["target"] or link["page"]) in unfinished):
            page, key = book.pages[link["page"]], "page.anchor" if link["anchor"] else "page.link"
            cause = Mistake(key, link=repr(link["link"]))
            mistakes.add(Placed(page.place(page.line_of(link["link"])), cause))
    mistakes.stop_if_any()


def compile_templates(content: Content, cache: BytecodeCache, scratch: Path) -> None:
    """Ours and the theme's, for every language. It needs no catalog, and so need not wait for one.

    A mistake is left for the build to tell.
    """
    with suppress(InputError, TemplateError):
        book = Book(content, Catalog(), FIRST_LANGUAGE)
        book.templates.bytecode_cache = cache
        blank = Page("index.md", scratch, None, {}, "")
        book.pages = {blank.path: blank}
        build_language(book, scratch, only=blank)
        for name in book.templates.list_templates(("html", "md")):
            book.templates.get_template(name)
