"""One language's search index, scored here so that the browser only adds up.

The browser has no stemmer: it finds a typed word among the `forms`, or by its longest known stem.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from math import log
from textwrap import shorten

import snowballstemmer

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.book.sections import Section, sections
from rulebook.catalog import Fields, Source
from rulebook.content import FIRST_LANGUAGE
from rulebook.saved_text import read_toml
from rulebook.text.folding import folded

_WORD = re.compile(r"q?\d+(?:\.\d+)*[a-z]?\b|[^\W\d_]+")
_CHAPTER_NUMBER = re.compile(r"^\d+\.\s+")
# BM25's usual constants: how fast repeats stop counting, and how much length counts against.
SATURATION, LENGTH = 1.2, 0.6
# What a word counts for in each field, beside 1 in the text.
TITLE, ASKED, TOPIC, PLACE = 3.0, 2.0, 1.0, 0.3
# A question is best answered by a rule.
CLAUSE = 1.25
# In letters: an excerpt, one whose first sentence is longer, and all that a section keeps of them.
EXCERPT, LONGEST_SENTENCE, KEPT = 220, 400, 600
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?=[^\sa-zа-яё])")


def fold(text: str) -> list[str]:
    return _WORD.findall(folded(text))


class SearchIndex:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._forms: dict[str, str] = {}
        self._entries: list[tuple[list[object], Counter[str], set[str], float]] = []
        files = book.content.files("docs", "*/search.toml")
        path = files.get(f"{book.words.lang}/search.toml", files[f"{FIRST_LANGUAGE}/search.toml"])
        fields = Fields(read_toml(path), Source(path, "", book.words, book.content.languages))
        self._stemmer = snowballstemmer.stemmer(
            fields.choice("stemmer", snowballstemmer.algorithms())
        )
        self._ignored = set(fold(fields.text("ignore")))
        for group in map(fold, fields.texts("same")):
            for word in group:
                self._forms[word] = self._forms[self._stemmer.stemWord(word)] = group[0]
        asked = fields.table("asked", optional=True)
        self._asked = {address: asked.text(address) for address in asked}
        fields.finish()

    def add(self, page: Page, html: str) -> None:
        """Front matter may give the page a weight: `search: 0.5`, or `false` to leave it out."""
        weight = float(page.meta.get("search", 1))
        if not weight:
            return
        home = self._book.pages.get(f"{page.game}/index.md")
        game = [str(home.meta.get("nav") or home.title)] if home else []
        parts = sections(html) or [Section("", page.title, "")]
        place = " › ".join(dict.fromkeys([*game, parts[0].title or page.title]))
        for part in parts:
            address = f"{page.address}#{part.id}".removesuffix("#")
            counts = Counter(self._meanings(part.text))
            asked = self._asked.pop(address, "")
            weighted = (
                (f"{part.number} {part.title}", TITLE),
                (asked, ASKED),
                (part.topic, TOPIC),
                (place, PLACE),
            )
            for text, worth in weighted:
                counts.update(dict.fromkeys(self._meanings(text), worth))
            # A rule's own number already holds its chapter's.
            title = part.title or _CHAPTER_NUMBER.sub("", part.topic)
            shown: list[object] = [address, title, place, _excerpts(part), part.number]
            shown.append(_states(page, part))
            worth = weight * (CLAUSE if part.number else 1)
            self._entries.append((shown, counts, set(self._meanings(asked)), worth))

    def data(self) -> dict[str, object]:
        """`SearchData` in search/search.js is its type."""
        total = len(self._entries)
        usual = sum(counts.total() for _, counts, _, _ in self._entries) / max(total, 1)
        spread = Counter(meaning for _, counts, _, _ in self._entries for meaning in counts)
        hits: dict[str, list[int]] = defaultdict(list)
        for number, (_, counts, asked, weight) in enumerate(self._entries):
            length = 1 - LENGTH + LENGTH * counts.total() / usual
            for meaning, count in counts.items():
                # A word that was listed for a section is not in it by chance, however long it is.
                damping = SATURATION * (1 - LENGTH if meaning in asked else length)
                rarity = log(1 + (total - spread[meaning] + 0.5) / (spread[meaning] + 0.5))
                hits[meaning] += number, round(100 * weight * rarity * count / (count + damping))
        place = {meaning: index for index, meaning in enumerate(hits)}
        return {
            "lang": self._book.words.lang,
            "sections": [shown for shown, *_ in self._entries],
            "hits": list(hits.values()),
            "forms": {form: place[it] for form, it in self._forms.items() if it in place},
            "ignored": sorted(self._ignored),
            "answers": {
                game.id: asdict(game.answers(self._book.contexts[game.id]))
                for game in self._book.content.games
                if game.answers
            },
        }

    def _meanings(self, text: str) -> list[str]:
        words = [word for word in fold(text) if word not in self._ignored]
        for word in words:
            if word not in self._forms:
                stem = self._stemmer.stemWord(word)
                self._forms[word] = self._forms.setdefault(stem, stem)
        return [self._forms[word] for word in words]


def _excerpts(part: Section) -> list[str]:
    """The opening of each passage, in whole sentences, so that none loses its "not"."""
    found: list[str] = []
    for passage in part.passages:
        if sum(map(len, found)) > KEPT:
            break
        text, *rest = _SENTENCE_END.split(passage)
        while rest and (len(text) < EXCERPT / 4 or len(text) + len(rest[0]) < EXCERPT):
            text += f" {rest.pop(0)}"
        # Only a table or a form runs so long with no full stop.
        cut = shorten(text, LONGEST_SENTENCE, placeholder=" …", break_on_hyphens=False)
        found.append(f"{cut} …" if rest and cut == text else cut)
    return found


def _states(page: Page, part: Section) -> dict[str, object]:
    """What house rules may overrule in it: `SectionStates` in search/table.js."""
    if page.address.endswith("glossary.html"):
        return {"term": part.id}
    clauses = (part.id,) if part.number else part.clauses
    shows = [json.loads(it) for it in part.shows]
    return {name: it for name, it in (("clauses", clauses), ("shows", shows)) if it}
