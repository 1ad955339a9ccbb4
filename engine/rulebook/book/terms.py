"""The terms of one page: those that its authors marked, and the first mentions in its figures."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape, unescape
from typing import NamedTuple

from rulebook.book.glossary import Glossary, Term
from rulebook.book.html_tree import Node, children, classes, parse
from rulebook.text.term_marks import MARK, unmarked

# Punctuation stays on its term's line. terms.js has the same two lists.
_OPENING, _CLOSING = "[«“(]?", "(?:’s)?[.,;:!?»”)]*"
_MARK_IN_LINE = re.compile(f"({_OPENING}){MARK.pattern}({_CLOSING})")
_BEFORE, _AFTER = re.compile(f"{_OPENING}$"), re.compile(_CLOSING)
# A term acts as a button, which these may not hold, or a distraction in them.
_NO_TERMS = frozenset(
    ("a", "button", "code", "label", "option", "summary", "style", "svg", "textarea")
) | {f"h{level}" for level in range(1, 7)}
_MARKDOWN_HEADING = re.compile(r"^#{1,6} .*\[\[.*", re.MULTILINE)
# JSON in an attribute has double brackets too, but no letter after them.
_MARK_START = re.compile(r"\[\[\s*[^\W\d]")
_JSON_TEXT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
# A picture, or a name such as "e4" or "win-lleu".
_NO_WORDS = re.compile(r'"(?:<|[^\s\d_./-]*[\d_./-]\S*"$)')

# The HTML of a term: its words, and the punctuation before and after them.
Show = Callable[[Term, str, str, str], str]


@dataclass
class _Passage:
    """A figure, or an element with `data-terms`: each term is marked once in it."""

    texts: list[Node] = field(default_factory=list)
    marked: set[str] = field(default_factory=set)


class _Place(NamedTuple):
    """Where a node stands."""

    passage: _Passage | None = None
    takes_terms: bool = True


class PageTerms:
    def __init__(self, glossary: Glossary, show: Show) -> None:
        self.glossary = glossary
        self._show = show
        # Those whose notes the page must hold.
        self.used: dict[Term, None] = {}
        # What the page's scripts may say.
        self._said: dict[Term, None] = {}
        self._taught: dict[tuple[Term, str], None] = {}

    def in_text(self, text: str) -> str:
        """With each `[[id|shown]]` made a term, but for those in Markdown's headings."""

        def one(match: re.Match[str]) -> str:
            before, typed, shown, after = match.groups()
            return self._term(self.glossary.named(unescape(typed)), shown or typed, before, after)

        return _MARK_IN_LINE.sub(one, _MARKDOWN_HEADING.sub(lambda it: self._plain(it[0]), text))

    def in_html(self, html: str) -> str:
        """The same, and the first mention of each term in each passage."""
        # What needs no change is left as written: it may be only the start of an element.
        if not any(sign in html for sign in ("[[", "<figure", "data-terms")):
            return html
        root = parse(html)
        passages: list[_Passage] = []
        self._read(root, _Place(), passages)
        for passage in passages:
            for text in passage.texts:
                if self.glossary.mentions(words := text.text()):
                    _replace(text, self._first_mentions(words, passage.marked))
        return root.inner_html or ""

    def in_json(self, data: str) -> str:
        """A script's texts go plain; the browser finds their terms by `patterns`."""
        for literal in dict.fromkeys(_JSON_TEXT.findall(data)):
            if "[[" in literal:
                text = json.loads(literal)
                for typed, shown in MARK.findall(text):
                    self._taught[self.glossary.named(typed), shown or typed] = None
                data = data.replace(literal, json.dumps(unmarked(text), ensure_ascii=False))
            if not _NO_WORDS.match(literal):
                for term, _, _ in self.glossary.mentions(literal):
                    self._said[term] = None
        return data

    def patterns(self) -> list[tuple[str, str]]:
        """For a page whose scripts write into passages; their terms' notes are then `used`."""
        self.used.update({**self._said, **{term: None for term, _ in self._taught}})
        return self.glossary.patterns(self._said, self._taught)

    def _term(self, term: Term, shown: str, before: str, after: str) -> str:
        self.used[term] = None
        return self._show(term, shown, before, after)

    def _read(self, parent: Node, place: _Place, passages: list[_Passage]) -> None:
        """Replaces the authors' marks, and gathers the passages with their texts."""
        for node in children(parent):
            if node.is_text_node:
                self._read_text(node, place)
            elif node.tag != "script":
                inner = self._enter(node, place, passages)
                content = node.template_fragments()[0] if node.tag == "template" else node
                self._read(content, inner, passages)

    def _enter(self, element: Node, place: _Place, passages: list[_Passage]) -> _Place:
        attributes, passage = element.attributes, place.passage
        for name, value in attributes.items():
            if value and _MARK_START.search(value):
                element.attrs[name] = self._plain(value)
        if element.tag == "figure" or "data-terms" in attributes:
            passages.append(passage := _Passage())
        if passage and (id := attributes.get("data-term")):
            passage.marked.add(id)
        if passage and (piece := self.glossary.terms.get(attributes.get("data-piece-term") or "")):
            self.used[piece] = None
        heading = "figure-title" in classes(element) or "data-no-terms" in attributes
        return _Place(passage, place.takes_terms and not heading and element.tag not in _NO_TERMS)

    def _read_text(self, node: Node, place: _Place) -> None:
        text, passage = node.text(), place.passage
        if not place.takes_terms:
            if _MARK_START.search(text):
                node.replace_with(self._plain(text))
            return
        nodes = _replace(node, self.in_text(_escaped(text))) if "[[" in text else [node]
        if passage and not text.isspace():
            passage.texts += (it for it in nodes if it.is_text_node)
            terms = (term for it in nodes for term in it.css("[data-term]"))
            passage.marked.update(term.attrs.sget("data-term") for term in terms)

    def _plain(self, text: str) -> str:
        for typed, _ in MARK.findall(text):
            self.glossary.named(unescape(typed))
        return unmarked(text)

    def _first_mentions(self, text: str, marked: set[str]) -> str:
        html, done = "", 0
        for term, start, end in self.glossary.mentions(text):
            if term.id in marked:
                continue
            marked.add(term.id)
            before = _BEFORE.findall(text[done:start][-1:])[0]
            after = _AFTER.findall(text, end)[0]
            html += _escaped(text[done : start - len(before)])
            html += self._term(term, _escaped(text[start:end]), before, after)
            done = end + len(after)
        return html + _escaped(text[done:])


def _escaped(text: str) -> str:
    return escape(text, quote=False)


def _replace(text: Node, html: str) -> list[Node]:
    """Gives the nodes that now stand in its place."""
    holder = text.parser.create_node("span")
    holder.inner_html = html
    nodes = children(holder)
    text.replace_with(holder, move=True)
    holder.unwrap(delete_empty=True)
    return nodes
