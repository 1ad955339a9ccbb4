"""Builds one language's site."""

import logging
import os
import re
from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes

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


def build_language(book: Book, folder: Path, only: Page | None = None) -> None:
    """Any warning from MkDocs, such as a dead link, stops the build.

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
        cause = "\n".join([*complaints.messages, str(error)])
        raise InputError("publish.mkdocs", cause=cause) from error
    finally:
        log.removeHandler(complaints)
    mistakes = Mistakes()
    for message in complaints.messages:
        link = _DEAD_LINK.match(message)
        if link is None:
            mistakes.add(InputError("publish.mkdocs", cause=message).at(f"docs/{book.words.lang}"))
        # A page that could not be written whole may lack its ids.
        elif not (link["anchor"] and (link["target"] or link["page"]) in book.unfinished):
            page = book.pages[link["page"]]
            key = "mistake.page.anchor" if link["anchor"] else "mistake.page.link"
            dead = InputError(key, link=repr(link["link"]))
            mistakes.add(dead.at(page.place(page.line_of(link["link"]))))
    mistakes.stop_if_any()
