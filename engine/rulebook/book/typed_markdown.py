"""A Python-Markdown extension for pages as people type them, in which no text vanishes.

Lists and headings are read as in CommonMark. Brackets that are no markup stay text.
"""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.sane_lists import SaneListExtension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.util import BLOCK_LEVEL_ELEMENTS

# A bracket goes through Markdown as a private character, which also serves inside code.
_STAND_INS = {"<": "\ue002", "{": "\ue003", "[": "\ue004"}
_BRACKETS = re.compile(
    r"(?s:<(?P<raw>script|style)\b.*?</(?P=raw)>)"
    # Neither a link's address, nor a tag that has attributes or closes itself.
    r"|<(?<!\]\(<)(?![^\s<>]*[@:][^\s<>]*>)(?P<tag>[A-Za-z][^\s<>/]*)[^<>=]*(?<!/)>"
    # Attributes begin with one of these signs, or have a value.
    r"|\{(?! *[#.:])[^{}=\n]+\}"
    r"|\[(?<![^\n ]\[)(?P<label>[^\[\]\n]+)\]:(?! *(?:#|<>))"
)
_NEEDS_NO_END = {*BLOCK_LEVEL_ELEMENTS, "br", "wbr", "img", "input", "col", "source"}
_ITEM = re.compile(r" {0,3}(?:[-*+]|\d+[.)]) +\S")
_FIRST_ITEM = re.compile(r"\n(?= {0,3}(?:[-*+]|1[.)]) +\S)")
# Code, an escaped sign and the bar that opens a row divide no cells.
_WITHIN_CELLS = re.compile(r"(`+).+?\1|\\.|^ *\|")
_HEADING = re.compile(r"(?:^|\n)(?P<level>#{1,6})(?=\s|$)(?P<header>(?:\\.|[^\\])*?)#*(?:\n|$)")


class _HideBrackets(Preprocessor):
    """Such as <Ann Lee>, {two each}, and "[Ann]: won" where no link refers to it."""

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        lowered = text.lower()
        closed = set(re.findall(r"</([^\s<>]+)", lowered))

        def kept(found: re.Match[str]) -> str:
            tag, label = found["tag"], found["label"]
            is_markup = (
                found["raw"]
                or text[found.start() - 1 : found.start()] == "\\"
                or (tag and _is_tag(found[0], tag, closed))
                or (label and lowered.count(f"[{label.lower()}]") > 1)
            )
            return found[0] if is_markup else _STAND_INS[found[0][0]] + found[0][1:]

        return _BRACKETS.sub(kept, text).split("\n")


def _is_tag(typed: str, name: str, closed: set[str]) -> bool:
    """<Table 3> and <main hall> are not, unless the page closes them."""
    return name.lower() in closed or typed[1:-1].strip().lower() in _NEEDS_NO_END


class _ShowBrackets(Postprocessor):
    def run(self, text: str) -> str:
        for bracket, stand_in in _STAND_INS.items():
            text = text.replace(stand_in, "&lt;" if bracket == "<" else bracket)
        return text


class _ListUnderText(BlockProcessor):
    """A list needs no blank line above it."""

    def test(self, parent: Element, block: str) -> bool:
        return not _ITEM.match(block) and bool(_FIRST_ITEM.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks[:1] = _FIRST_ITEM.split(blocks[0], maxsplit=1)


class _WidenTable(BlockProcessor):
    """A row may have more cells than the header, and Markdown would drop them."""

    def test(self, parent: Element, block: str) -> bool:
        return self.parser.blockprocessors["table"].test(parent, block)

    def run(self, parent: Element, blocks: list[str]) -> bool:
        header, under, *rows = blocks[0].split("\n")
        if (lacking := max(map(_cells, rows), default=0) - _cells(under)) > 0:
            header, under = _widened(header, lacking, " |"), _widened(under, lacking, "-|")
            blocks[0] = "\n".join((header, under, *rows))
        # The table is still to be made.
        return False


def _cells(row: str) -> int:
    return _WITHIN_CELLS.sub("", row.rstrip("| ")).count("|") + 1


def _widened(row: str, cells: int, cell: str) -> str:
    return row.rstrip().removesuffix("|") + "|" + cell * cells


class TypedMarkdown(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # A list then starts at its own first number.
        SaneListExtension().extendMarkdown(md)
        blocks: Any = md.parser.blockprocessors
        # "#1 seed" is no heading.
        blocks["hashheader"].RE = _HEADING
        # "1)" numbers a list too.
        for name in ("RE", "CHILD_RE", "INDENT_RE"):
            pattern = getattr(blocks["olist"], name).pattern.replace(r"\d+\.", r"\d+[.)]")
            setattr(blocks["olist"], name, re.compile(pattern))
        # Just before tables.
        blocks.register(_WidenTable(md.parser), "widen_table", 76)
        # Just before paragraphs; after fenced code and before raw HTML; after all the rest.
        blocks.register(_ListUnderText(md.parser), "list_under_text", 12)
        md.preprocessors.register(_HideBrackets(md), "hide_brackets", 22)
        md.postprocessors.register(_ShowBrackets(md), "show_brackets", 1)


def makeExtension(**options: Any) -> TypedMarkdown:
    return TypedMarkdown(**options)
