"""One page of the site, such as a host's own, as a handout."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.errors import InputError
from rulebook.paper.document import Document, PageLink
from rulebook.paper.images import PageImages
from rulebook.paper.prose import chapter


def find_page(name: str, book: Book) -> Page:
    """By its file, or by its address or the end of it, with any ending or none."""
    pages, lang = book.pages.values(), book.words.lang
    file = Path(name).resolve()
    wanted = _bare(name).removeprefix(f"{lang}/")
    found = (
        [it for it in pages if it.file.resolve() == file]
        or [it for it in pages if _bare(it.path) == wanted]
        or [it for it in pages if _bare(it.path).endswith(f"/{wanted}")]
    )
    if len(found) > 1:
        names = ", ".join(_bare(it.path) for it in found)
        raise InputError("print.error.two-pages", name=name, names=names)
    if not found:
        near = get_close_matches(wanted, [_bare(it.path) for it in pages], cutoff=0)
        raise InputError("print.error.no-page", name=name, lang=lang, names=", ".join(near))
    return found[0]


def document(page: Page, title: str, book: Book, warn: Callable[[str], None]) -> Document:
    """The page's first heading gives way to the masthead."""
    images = PageImages(page, book)
    blocks = chapter(book, page.path, image_name=images.name)
    for warning in dict.fromkeys(images.warnings):
        warn(warning)
    heading = next((it for it in blocks if it["is"] == "heading" and it["level"] == 1), None)
    title = title or ("".join(_texts(heading)) if heading else page.title)
    site = book.content.site_url
    link = PageLink.to(page.address, site, book.words.lang) if site else None
    data = {"blocks": [it for it in blocks if it is not heading]}
    template = Path(__file__).with_suffix(".typ")
    return Document(template, book.words, page.game, title, data, link, images.files)


def typed_texts(made: Document) -> Iterator[str]:
    """Only the texts with letters beyond Latin and Cyrillic: testing each takes a compilation."""
    return (it for it in (made.title, *_texts(made.data)) if re.search("[^\0-\u04ff—–’“”…]", it))


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for part in data:
            yield from _texts(part)
    elif isinstance(data, dict):
        unprinted = ("is", "to", "address", "picture", "align", "file", "alt")
        yield from _texts([value for key, value in data.items() if key not in unprinted])


def _bare(address: str) -> str:
    """A Mac spells й as two signs, and Windows writes paths with backslashes."""
    address = unicodedata.normalize("NFC", address).replace("\\", "/")
    return re.sub(r"\.(md|html)$", "", address)
