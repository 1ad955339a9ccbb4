"""The terms of one page: those that its authors marked, and the first mentions in its figures."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import unescape

from rulebook.book.glossary import Glossary, Term
from rulebook.text.term_marks import MARK, unmarked

# Punctuation stays on its term's line. terms.js has the same two lists.
_OPENING, _CLOSING = "[«“(]?", "(?:’s)?[.,;:!?»”)]*"
_MARK_IN_LINE = re.compile(f"({_OPENING}){MARK.pattern}({_CLOSING})")
_BEFORE, _AFTER = re.compile(f"{_OPENING}$"), re.compile(_CLOSING)
# A tag, or a whole element that holds no running text.
_TAG = re.compile(
    r"(<(svg|script|style|textarea)\b[^<]*+(?:<(?!/\2>)[^<]*+)*+</\2>|<(/?)([\w-]+)[^>]*>)"
)
_EMPTY = frozenset(("br", "col", "hr", "img", "input", "source", "wbr"))
# A term is a button, which these may not hold, or a distraction in them.
_NO_TERMS = re.compile(r"a|button|code|h[1-6]|label|option|summary")
_PASSAGE = re.compile(r"<figure\b|<[^>]*\sdata-terms[\s>=]")
_PIECE = re.compile(r'data-piece-term="([^"]+)"')
_MARKED = re.compile(r'data-term="([^"]+)"')
_JSON_TEXT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
# A picture, or a name such as "e4" or "win-lleu".
_NO_WORDS = re.compile(r'"(?:<|[^\s\d_./-]*[\d_./-]\S*"$)')

# The HTML of a term: its words, and the punctuation before and after them.
Show = Callable[[Term, str, str, str], str]


@dataclass
class _Passage:
    """A figure, or an element with `data-terms`: each term is marked once in it."""

    # Places among the parts of the HTML.
    texts: list[int] = field(default_factory=list)
    # A title gets only the terms that the rest lacks.
    titles: list[int] = field(default_factory=list)
    marked: set[str] = field(default_factory=set)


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
        """With each `[[id|shown]]` made a term."""

        def one(match: re.Match[str]) -> str:
            before, typed, shown, after = match.groups()
            return self._term(self.glossary.named(unescape(typed)), shown or typed, before, after)

        return _MARK_IN_LINE.sub(one, text)

    def in_html(self, html: str) -> str:
        """The same, and the first mention of each term in each passage."""
        if "[[" not in html and not _PASSAGE.search(html):
            return html
        parts: list[str] = []
        passages: list[_Passage] = []
        for part, passage, is_text, title in _parts(html, passages):
            if passage and part.startswith("<svg"):
                pieces = filter(None, map(self.glossary.terms.get, _PIECE.findall(part)))
                self.used.update(dict.fromkeys(pieces))
            if "[[" in part and (is_text or _holds_words(part)):
                part = self.in_text(part) if is_text else self._plain(part)
            if passage and is_text and not part.isspace():
                (passage.titles if title else passage.texts).append(len(parts))
            if passage and 'data-term="' in part:
                passage.marked.update(_MARKED.findall(part))
            parts.append(part)
        for passage in passages:
            for place in (*passage.texts, *passage.titles):
                parts[place] = self._first_mentions(parts[place], passage.marked)
        return "".join(parts)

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

    def _plain(self, text: str) -> str:
        for typed, _ in MARK.findall(text):
            self.glossary.named(unescape(typed))
        return unmarked(text)

    def _first_mentions(self, text: str, marked: set[str]) -> str:
        if "<" in text:
            parts = _parts(text, [])
            return "".join(self._first_mentions(it, marked) if ok else it for it, _, ok, _ in parts)
        html, done = "", 0
        for term, start, end in self.glossary.mentions(text):
            if term.id in marked:
                continue
            marked.add(term.id)
            before = _BEFORE.findall(text[done:start][-1:])[0]
            after = _AFTER.findall(text, end)[0]
            html += text[done : start - len(before)]
            html += self._term(term, text[start:end], before, after)
            done = end + len(after)
        return html + text[done:]


def _holds_words(markup: str) -> bool:
    """Not a script, nor a tag whose only brackets are JSON's."""
    return not markup.startswith("<script") and bool(re.search(r"\[\[\s*[^\W\d]", markup))


def _parts(
    html: str, passages: list[_Passage]
) -> Iterator[tuple[str, _Passage | None, bool, bool]]:
    """Each tag and text: its passage, whether it may hold a term, and whether it is a title's."""
    within: list[tuple[str, _Passage | None, bool, bool]] = [("", None, True, False)]
    done = 0
    for match in _TAG.finditer(html):
        tag, _, closes, name = match.groups()
        _, passage, allowed, title = within[-1]
        if text := html[done : match.start()]:
            yield text, passage, allowed, title
        done = match.end()
        if closes:
            if any(name == it[0] for it in within):
                while within.pop()[0] != name:
                    pass
        elif name and name not in _EMPTY:
            if _PASSAGE.match(tag):
                passages.append(passage := _Passage())
            allowed = allowed and not _NO_TERMS.fullmatch(name)
            within.append((name, passage, allowed, title or "figure-title" in tag))
        yield tag, passage, False, title
    yield html[done:], *within[-1][1:]
