"""The site's pages as blocks for prose.typ, so that a booklet has the same text.

Only what an author writes is read from the HTML. Pictures, figures, clauses, keys and badges come
as data: see book/parts.py.
"""

import posixpath
import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.book.parts import Badge, ClauseFrame, Key, Part
from rulebook.catalog import Figure
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.paper.document import Data
from rulebook.paper.markup import Element, parse
from rulebook.paper.pictures import figure_data, key_data, picture
from rulebook.text.words import Words

_STYLES = {"strong": "strong", "b": "strong", "em": "emph", "i": "emph", "code": "code"}
_STYLES |= {"kbd": "code", "small": "small", "br": "break"}
_INLINE = {*_STYLES, "a", "span", "button", "abbr", "sup", "sub", "mark", "q"}
_UNSEEN_TAGS = {"script", "style", "noscript", "template", "svg", "img", "input", "form", "nav"}
_SPACE = re.compile(r"[ \t\n]+")

Nodes = Iterable[Element | str]


def chapter(book: Book, path: str) -> list[Data]:
    """The page at a path such as "<game>/rules.md", less what is marked `screen-only`."""
    if path not in book.pages:
        raise InputError(f"docs/{book.words.lang}: no page {path}")
    kept: list[Part] = []

    def keep(part: Part) -> int:
        kept.append(part)
        return len(kept) - 1

    page = book.pages[path]
    html = book.html(page, keep)
    return [_anchor(page.address), *_Reader(page, kept, book.words).blocks(parse(html).children)]


class _Reader:
    def __init__(self, page: Page, kept: list[Part], words: Words) -> None:
        self.page = page
        self.kept = kept
        self.words = words

    def part(self, element: Element) -> Part | None:
        number = element.attributes.get("data-kept")
        return self.kept[int(number)] if number else None

    def blocks(self, nodes: Nodes) -> list[Data]:
        blocks: list[Data] = []
        for inline, run in groupby(filter(_seen, nodes), key=_is_inline):
            if inline:
                if body := self.line(run):
                    blocks.append({"is": "paragraph", "body": body})
                continue
            for element in run:
                assert isinstance(element, Element)
                blocks.extend(self.block(element))
        return _figures_together(blocks)

    def block(self, element: Element) -> list[Data]:
        id = element.attributes.get("id")
        anchors = [_anchor(f"{self.page.address}#{id}")] if id else []
        return anchors + self._block(element)

    def _block(self, element: Element) -> list[Data]:
        tag, inside = element.tag, element.children
        match self.part(element):
            case Figure() as figure:
                return [{"is": "figures", "figures": [figure_data(figure)]}]
            case Key(marks):
                return [{"is": "legend", "marks": key_data(marks)}]
            case ClauseFrame() as frame:
                return [self.clause(frame, inside)]
        if re.fullmatch(r"h[1-6]", tag):
            return [{"is": "heading", "level": int(tag[1]), "body": self.line(inside)}]
        if tag in ("ul", "ol"):
            items = [self.blocks(item.children) for item in element.find("li") if _seen(item)]
            return [{"is": "list", "numbered": tag == "ol", "items": items}]
        if tag == "dl":
            return [self.definitions(element)]
        if tag == "table":
            return [self.table(element)]
        if tag == "pre":
            return [{"is": "listing", "text": element.text.rstrip()}]
        if tag in ("blockquote", "details") or "admonition" in element.classes:
            title, rest = _split(element, "admonition-title", "summary")
            return [{"is": "aside", "title": title or None, "body": self.blocks(rest)}]
        blocks = self.blocks(inside)
        # Figures that the author has grouped are not joined by their neighbours.
        return [{**it, "apart": True} if len(it.get("figures", ())) > 1 else it for it in blocks]

    def clause(self, frame: ClauseFrame, text: Nodes) -> Data:
        see: list[Any] = []
        for link in frame.see:
            see += [", ", {"is": "link", "to": link["address"], "body": [link["label"]]}]
        return {
            "is": "clause",
            "number": frame.number,
            "body": self.blocks(text),
            "basis": _badge(frame.basis),
            "see": [f" {self.words.say('site.see')} ", *see[1:]] if see else [],
        }

    def definitions(self, element: Element) -> Data:
        entries: list[Data] = []
        for part in element.find("dt", "dd"):
            if part.tag == "dt":
                entries.append({"term": self.line(part.children), "body": []})
            elif entries:
                entries[-1]["body"] += self.blocks(part.children)
        return {"is": "definitions", "entries": entries}

    def table(self, element: Element) -> Data:
        def cell(it: Element) -> Data:
            side = re.search(r"text-align: *(left|center|right)", it.attributes.get("style", ""))
            return {
                "body": self.blocks(it.children),
                "align": side and side[1],
                "columns": int(it.attributes.get("colspan", 1)),
                "rows": int(it.attributes.get("rowspan", 1)),
            }

        def rows(part: Element) -> list[list[Data]]:
            return [
                [cell(it) for it in row.find("th", "td") if _seen(it)] for row in part.find("tr")
            ]

        head = [row for part in element.find("thead") for row in rows(part)]
        rest = Element("tbody", {}, [it for it in element.elements if it.tag != "thead"])
        return {"is": "table", "head": head, "rows": rows(rest)}

    def line(self, nodes: Nodes) -> list[Any]:
        parts = self._inline(nodes)
        for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
            if parts and isinstance(parts[end], str):
                parts[end] = strip(parts[end])
        return [part for part in parts if part]

    def _inline(self, nodes: Nodes) -> list[Any]:
        parts: list[Any] = []
        for node in filter(_seen, nodes):
            parts += [node] if isinstance(node, str) else self._span(node)
        joined: list[Any] = []
        for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
            spans = list(run)
            joined += [_SPACE.sub(" ", "".join(spans))] if is_text else spans
        return joined

    def _span(self, element: Element) -> list[Any]:
        match self.part(element):
            case Scene() as scene:
                return [{"is": "picture", "picture": picture(scene)}]
            case Badge() as badge:
                return [_badge(badge)]
        body = self._inline(element.children)
        if element.tag in _STYLES:
            return [{"is": _STYLES[element.tag], "body": body}]
        if href := element.attributes.get("href"):
            return [{"is": "link", "to": self._target(href), "body": body}]
        return body

    def _target(self, href: str) -> str:
        if "://" in href:
            return href
        path, mark, id = href.partition("#")
        folder = posixpath.dirname(self.page.address)
        address = posixpath.normpath(posixpath.join(folder, path)) if path else self.page.address
        return re.sub(r"\.md$", ".html", address) + mark + id


def _anchor(address: str) -> Data:
    return {"is": "anchor", "address": address}


def _badge(badge: Badge) -> Data:
    return {"is": "badge", "body": [badge.text]}


def _seen(node: Element | str) -> bool:
    return isinstance(node, str) or not (
        node.tag in _UNSEEN_TAGS or "hidden" in node.attributes or "screen-only" in node.classes
    )


def _is_inline(node: Element | str) -> bool:
    return isinstance(node, str) or node.tag in _INLINE


def _text(elements: Iterable[Element]) -> str:
    return _SPACE.sub(" ", " ".join(element.text for element in elements)).strip()


def _split(element: Element, *names: str) -> tuple[str, list[Element | str]]:
    """The text of the first child with one of these tags or classes, and the other children."""
    first = next(element.find(*names), None)
    return _text([first] if first else []), [it for it in element.children if it is not first]


def _figures_together(blocks: list[Data]) -> list[Data]:
    """Neighbouring figures make one block, to be set side by side; a gallery stays apart."""
    joined: list[Data] = []
    for block in blocks:
        last = next((it for it in reversed(joined) if it["is"] != "anchor"), None)
        if last and last["is"] == block["is"] == "figures" and "apart" not in last | block:
            last["figures"] += block["figures"]
        else:
            joined.append(block)
    return joined
