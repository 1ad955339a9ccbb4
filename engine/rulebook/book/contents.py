"""The table of contents, from the pages' folders and front matter."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from rulebook.book.page import Page
from rulebook.text.words import Words


@dataclass(frozen=True)
class Entry:
    """A page, or a folder or group with its entries."""

    label: str
    path: str = ""
    entries: tuple["Entry", ...] = ()


def contents(pages: Iterable[Page], words: Words, folder: str = "") -> list[Entry]:
    """A folder's index page stands for the folder, and gives its label, `order` and `group`."""
    pages = [page for page in pages if page.meta.get("nav") is not False]
    under = {it for family in families(pages) for it in family[1:]}
    pages = [page for page in pages if page not in under]
    indexed = {posixpath.dirname(page.path) for page in pages if _is_index(page)}
    here = [page for page in pages if _parent(page, indexed) == folder]
    entries: list[Entry] = []
    groups: dict[str, int] = {}
    for page in sorted(here, key=lambda page: page.order):
        entry = Entry(_label(page), page.path)
        if _is_index(page):
            inside = contents(pages, words, posixpath.dirname(page.path))
            entry = Entry(entry.label, entries=(entry, *inside)) if inside else entry
        group = page.meta.get("group")
        if group is None:
            entries.append(entry)
            continue
        if group not in groups:
            groups[group] = len(entries)
            entries.append(Entry(words.strings.get(f"site.group.{group}", str(group))))
        heading = entries[groups[group]]
        entries[groups[group]] = Entry(heading.label, entries=(*heading.entries, entry))
    return entries


def families(pages: Iterable[Page]) -> list[list[Page]]:
    """Each page that others are `under`, followed by them. Only it is in the contents."""
    listed = {it.path: it for it in pages if it.meta.get("nav") is not False}
    found: dict[Page, list[Page]] = {}
    for page in sorted(listed.values(), key=lambda it: it.order):
        link = page.beside(str(page.meta.get("under", "")))
        head = listed.get(posixpath.normpath(link))
        # With no entry to stand under, a page keeps its own.
        if head and "under" not in head.meta:
            found.setdefault(head, [head]).append(page)
    return list(found.values())


def relatives(page: Page, family: list[Page]) -> list[Entry]:
    """What a page links to. Of a run of pages, such as lessons, only its neighbours are named."""
    links = [Entry(_label(it), it.address) for it in family if it.item is None and it is not page]
    run = [it for it in family if it.item is not None]
    for before, after in pairwise(run):
        if after is page:
            links.append(Entry(f"← {_label(before)}", before.address))
        if before is page:
            links.append(Entry(f"{_label(after)} →", after.address))
    return links


def _label(page: Page) -> str:
    return str(page.meta.get("nav") or page.title)


def _is_index(page: Page) -> bool:
    return page.path.endswith("/index.md")


def _parent(page: Page, indexed: set[str]) -> str:
    folder = posixpath.dirname(page.path)
    if _is_index(page):
        folder = posixpath.dirname(folder)
    while folder and folder not in indexed:
        folder = posixpath.dirname(folder)
    return folder
