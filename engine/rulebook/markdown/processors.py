"""The extension's four steps, in the order in which Python-Markdown takes them."""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement

from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX, AtomicString

from rulebook.book import embedding
from rulebook.book.fences import Fence, replace_fences
from rulebook.markdown.conversion import Conversion
from rulebook.text.term_marks import MARK

# A fence goes through Markdown as this, with its number: Markdown is slow on SVG, and alters it.
_TOKEN = re.compile("\ue002(\\d+)\ue003")
_TOKEN_IN_PAGE = re.compile(f"<p>{_TOKEN.pattern}</p>|{_TOKEN.pattern}")
# What Markdown makes of "\|" in a table.
_ESCAPED_BAR = f"{STX}{ord('|')}{ETX}"
_CODE = frozenset(("code", "pre", "kbd", "script", "style"))
# A term is a control of its own, so in these it is only its words.
_PLAIN = frozenset(("a", "summary", *(f"h{level}" for level in range(1, 7))))


class Fences(Preprocessor):
    def __init__(self, conversion: Conversion) -> None:
        self._conversion = conversion

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        self._conversion.begin(text)
        return replace_fences(text, self._conversion.games, self._token).split("\n")

    def _token(self, fence: Fence) -> str:
        number = str(len(self._conversion.fences))
        self._conversion.fences[number] = fence
        return f"\ue002{number}\ue003"


class FencesInCode(Treeprocessor):
    """One that turns out to be in an indented block of code is only quoted there."""

    def __init__(self, conversion: Conversion) -> None:
        self._conversion = conversion

    def run(self, root: Element) -> None:
        for code in root.iter("code"):
            if code.text and _TOKEN.search(code.text):
                code.text = AtomicString(_TOKEN.sub(self._as_typed, code.text))

    def _as_typed(self, token: re.Match[str]) -> str:
        return escape(self._conversion.fences.pop(token[1]).typed, quote=False)


class FiguresAndTerms(Treeprocessor):
    """And, once at the page's end, all that they need."""

    def __init__(self, conversion: Conversion) -> None:
        self._conversion = conversion

    def run(self, root: Element) -> None:
        conversion = self._conversion
        conversion.figures = {n: conversion.figure(it) for n, it in conversion.fences.items()}
        self._mark(root, plain=False)
        if appendix := conversion.appendix():
            as_link = conversion.builder.indexes_scripts
            needs = embedding.styles(as_link=as_link) + appendix + embedding.script(as_link=as_link)
            SubElement(root, "div").text = conversion.md.htmlStash.store(needs)

    def _mark(self, element: Element, plain: bool) -> None:
        if element.tag in _CODE:
            return
        plain = plain or element.tag in _PLAIN
        element.text = self._marked(element.text, plain)
        for child in element:
            self._mark(child, plain)
            child.tail = self._marked(child.tail, plain)

    def _marked(self, text: str | None, plain: bool) -> str | None:
        if not text or "[[" not in text or isinstance(text, AtomicString):
            return text
        conversion = self._conversion

        def one(mark: re.Match[str]) -> str:
            typed, _, shown = mark[0][2:-2].replace(_ESCAPED_BAR, "|").partition("|")
            term = conversion.embedding.term_named(typed := typed.removesuffix("\\"))
            if term is None:
                return mark[0]
            if plain:
                return shown or typed
            html = conversion.embedding.term(term, escape(shown or typed, quote=False))
            return conversion.md.htmlStash.store(html)

        return MARK.sub(one, text)


class FiguresInPlace(Postprocessor):
    def __init__(self, conversion: Conversion) -> None:
        self._conversion = conversion

    def run(self, text: str) -> str:
        figures = self._conversion.figures
        return _TOKEN_IN_PAGE.sub(lambda it: figures.get(it[1] or it[2], it[0]), text)
