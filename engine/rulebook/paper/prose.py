"""The site's pages as blocks for prose.typ, so that a booklet has the same text.

Only what an author writes is read from the HTML. Pictures, figures, clauses, keys and badges come
as data: see book/parts.py.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any

from rulebook.book.book import Book
from rulebook.book.html_tree import Node, children, classes, parse
from rulebook.book.page import Page
from rulebook.book.parts import Badge, ClauseFrame, Key, Part
from rulebook.catalog import Figure
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.paper.document import Data
from rulebook.paper.pictures import figure_data, key_data, picture
from rulebook.text.words import Words

_STYLES = {"strong": "strong", "b": "strong", "em": "emph", "i": "emph", "code": "code"}
_STYLES |= {"kbd": "code", "small": "small", "br": "break"}
_INLINE = {*_STYLES, "a", "span", "button", "abbr", "sup", "sub", "mark", "q", "img"}
_UNSEEN_TAGS = {"script", "style", "noscript", "template", "svg", "input", "form", "nav"}
_SPACE = re.compile(r"[ \t\n]+")

Nodes = Iterable[Node]
# The blocks that a figure is printed as.
Figures = Callable[[Figure], list[Data]]
# Gives the name by which a template reads an <img>'s source, or None to leave it out.
ImageName = Callable[[str], str | None]


def figure_block(figure: Figure) -> list[Data]:
    return [{"is": "figures", "figures": [figure_data(figure)]}]


def chapter(
    book: Book, path: str, figures: Figures = figure_block, image_name: ImageName = lambda _: None
) -> list[Data]:
    """The page at a path such as "<game>/rules.md", less what is marked `screen-only`."""
    if path not in book.pages:
        raise InputError("publish.no-page", page=path).at(f"docs/{book.words.lang}")
    kept: list[Part] = []

    def keep(part: Part) -> int:
        kept.append(part)
        return len(kept) - 1

    page = book.pages[path]
    html = book.html(page, keep)
    reader = _Reader(page, kept, book.words, figures, image_name)
    return [_anchor(page.address), *reader.blocks(children(parse(html)))]


class _Reader:
    def __init__(
        self, page: Page, kept: list[Part], words: Words, figures: Figures, image_name: ImageName
    ) -> None:
        self.page = page
        self.kept = kept
        self.words = words
        self.figures = figures
        self.image_name = image_name

    def part(self, element: Node) -> Part | None:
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
                blocks.extend(self.block(element))
        return _figures_together(blocks)

    def block(self, element: Node) -> list[Data]:
        id = element.id
        anchors = [_anchor(f"{self.page.address}#{id}")] if id else []
        return anchors + self._block(element)

    def _block(self, element: Node) -> list[Data]:
        tag, inside = element.tag or "", children(element)
        match self.part(element):
            case Figure() as figure:
                return self.figures(figure)
            case Key(marks):
                return [{"is": "legend", "marks": key_data(marks)}]
            case ClauseFrame() as frame:
                return [self.clause(frame, inside)]
        if re.fullmatch(r"h[1-6]", tag):
            return [{"is": "heading", "level": int(tag[1]), "body": self.line(inside)}]
        if tag in ("ul", "ol"):
            items = [self.blocks(children(item)) for item in _find(element, "li") if _seen(item)]
            start = element.attrs.sget("start")
            first = int(start) if start.isdecimal() else 1
            return [{"is": "list", "numbered": tag == "ol", "start": first, "items": items}]
        if tag == "dl":
            return [self.definitions(element)]
        if tag == "table":
            # A script may be meant to fill it.
            return [self.table(element)] if element.css_first(":is(td, th)") else []
        if tag == "pre":
            return [{"is": "listing", "text": element.text().rstrip()}]
        if tag in ("blockquote", "details") or "admonition" in classes(element):
            heading = element.css_first(":is(.admonition-title, summary)")
            title = _SPACE.sub(" ", heading.text()).strip() if heading else ""
            rest = (it for it in inside if it != heading)
            return [{"is": "aside", "title": title or None, "body": self.blocks(rest)}]
        blocks = self.blocks(inside)
        # Figures that the author has grouped are not joined by their neighbours.
        return [
            {**it, "apart": True} if it["is"] == "figures" and len(it["figures"]) > 1 else it
            for it in blocks
        ]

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

    def definitions(self, element: Node) -> Data:
        entries: list[Data] = []
        for part in _find(element, "dt", "dd"):
            if part.tag == "dt":
                entries.append({"term": self.line(children(part)), "body": []})
            elif entries:
                entries[-1]["body"] += self.blocks(children(part))
        return {"is": "definitions", "entries": entries}

    def table(self, element: Node) -> Data:
        def cell(it: Node) -> Data:
            side = re.search(r"text-align: *(left|center|right)", it.attrs.sget("style"))
            return {
                "body": self.blocks(children(it)),
                "align": side and side[1],
                "columns": int(it.attrs.sget("colspan", "1")),
                "rows": int(it.attrs.sget("rowspan", "1")),
            }

        def rows(*tags: str) -> list[list[Data]]:
            found = (row for part in _find(element, *tags) for row in _find(part, "tr"))
            return [[cell(it) for it in _find(row, "th", "td") if _seen(it)] for row in found]

        return {"is": "table", "head": rows("thead"), "rows": rows("tbody", "tfoot")}

    def line(self, nodes: Nodes) -> list[Any]:
        parts = self._inline(nodes)
        for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
            if parts and isinstance(parts[end], str):
                parts[end] = strip(parts[end])
        return [part for part in parts if part]

    def _inline(self, nodes: Nodes) -> list[Any]:
        parts: list[Any] = []
        for node in filter(_seen, nodes):
            parts += [node.text()] if node.is_text_node else self._span(node)
        joined: list[Any] = []
        for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
            spans = list(run)
            joined += [_SPACE.sub(" ", "".join(spans))] if is_text else spans
        return joined

    def _span(self, element: Node) -> list[Any]:
        match self.part(element):
            case Scene() as scene:
                return [{"is": "picture", "picture": picture(scene)}]
            case Badge() as badge:
                return [_badge(badge)]
        if element.tag == "img":
            return self._image(element)
        body = self._inline(children(element))
        if element.tag in _STYLES:
            return [{"is": _STYLES[element.tag], "body": body}]
        if href := element.attributes.get("href"):
            return [{"is": "link", "to": self._target(href), "body": body}]
        return body

    def _image(self, element: Node) -> list[Data]:
        name = self.image_name(element.attrs.sget("src"))
        if name is None:
            return []
        width = re.fullmatch(r"([1-9]\d{0,4})(px|%)?", element.attrs.sget("width").strip())
        size = width and {"percent" if width[2] == "%" else "pixels": int(width[1])}
        return [{"is": "image", "file": name, "alt": element.attrs.sget("alt"), **(size or {})}]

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


def _seen(node: Node) -> bool:
    return node.is_text_node or not (
        node.tag in _UNSEEN_TAGS or "hidden" in node.attributes or "screen-only" in classes(node)
    )


def _is_inline(node: Node) -> bool:
    return node.is_text_node or node.tag in _INLINE


def _find(element: Node, *tags: str) -> Iterator[Node]:
    """The outermost descendants with one of these tags."""
    for child in element.iter():
        yield from [child] if child.tag in tags else _find(child, *tags)


def _figures_together(blocks: list[Data]) -> list[Data]:
    """Neighbouring figures make one block, to be set side by side; a gallery stays apart."""
    joined: list[Data] = []
    for block in blocks:
        last = next((it for it in reversed(joined) if it["is"] != "anchor"), None)
        if last and "figures" in last and last["is"] == block["is"] and "apart" not in last | block:
            last["figures"] += block["figures"]
        else:
            joined.append(block)
    return joined
