"""A game's glossary: its terms, and the words by which a text names them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from rulebook.catalog import Fields, Source
from rulebook.content import FIRST_LANGUAGE, Content, GameFiles
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.mistakes import Unknown
from rulebook.saved_text import read_toml
from rulebook.text.folding import folded
from rulebook.text.line_breaks import tie_numbers
from rulebook.text.term_marks import unmarked
from rulebook.text.words import Words

# Words, each with the endings that it may take: "king(|s)".
_FORM = re.compile(r"(?:[^\W\d_]|[ ’'-]|\((?:[^\W\d_]|\|)*\))+")
_WORD = re.compile(r"\w+")
_LONGEST_STEM = 30


@dataclass(frozen=True)
class Term:
    id: str
    game: str
    name: str
    text: str
    # The clause that says more.
    rule: str
    # A term that has none is found only where an author marks it.
    forms: tuple[str, ...] = ()


@dataclass(frozen=True)
class PieceCard:
    """What the engine adds to a piece's note."""

    pictures: tuple[Scene, ...]
    # Such as ("Speed", "2").
    facts: tuple[tuple[str, str], ...] = ()


def read_glossary(content: Content[GameFiles], words: Words, game: str) -> dict[str, Term]:
    """By id, in alphabetical order; a host's terms are added to ours."""
    terms: dict[str, Term] = {}
    for lang in dict.fromkeys((FIRST_LANGUAGE, words.lang)):
        for root in content.roots:
            path = root / "docs" / lang / game / "glossary.toml"
            if not path.is_file():
                continue
            fields = Fields(read_toml(path), Source(path, game, words, content.languages))
            for id in fields:
                entry = fields.table(id)
                note = tie_numbers(unmarked(words.quote(entry.text("text"))))
                texts = entry.text("name"), note, entry.text("rule", "")
                # A host who rewords a note need not list its forms again.
                inherited = terms[id].forms if id in terms else ()
                terms[id] = Term(id, game, *texts, _forms(entry, inherited))
            fields.finish()
    ordered = sorted(terms.values(), key=lambda it: _spelling(it.name).lstrip("«"))
    return {term.id: term for term in ordered}


def _forms(entry: Fields, inherited: tuple[str, ...]) -> tuple[str, ...]:
    forms = tuple(" ".join(form.split()) for form in entry.texts("forms", list(inherited)))
    for form in forms:
        if not _FORM.fullmatch(form) or re.fullmatch(form_pattern(form), ""):
            entry.fail(InputError("mistake.term-form", form=repr(form)), "forms")
    return forms


def form_pattern(form: str) -> str:
    """A regular expression that means the same to Python and to JavaScript."""
    return _spelling(form).replace("(", "(?:").replace("е", "[её]").replace(" ", r"\s")


class Glossary:
    """The terms that one page may use."""

    def __init__(self, terms: Mapping[str, Term], cards: Mapping[Term, PieceCard]) -> None:
        self.terms = terms
        self.cards = cards
        self._mentions: dict[str, list[tuple[Term, int, int]]] = {}
        self._by_word: dict[str, list[tuple[Term, re.Pattern[str]]]] = {}

    def named(self, typed: str) -> Term:
        """By its id, or by its name or one of its forms, as readers see them."""
        wanted = _spelling(typed)
        if term := self.terms.get(wanted.replace(" ", "-")) or self._names.get(wanted):
            return term
        for term, start, end in self.mentions(wanted):
            if end - start == len(wanted):
                return term
        known = {**self._names, **self.terms}
        close = get_close_matches(wanted, known, 1)
        raise Unknown("term", typed, guess=known[close[0]].id if close else "")

    def mentions(self, text: str) -> list[tuple[Term, int, int]]:
        """Each term that the text names, with the start and the end of its words."""
        if text not in self._mentions:
            # Far quicker than IGNORECASE; İ alone is longer in lower case.
            self._mentions[text] = list(self._find(text.replace("İ", "i").lower()))
        return self._mentions[text]

    def _find(self, text: str) -> Iterator[tuple[Term, int, int]]:
        done = 0
        for word in _WORD.finditer(text):
            for term, pattern in self._starting(word[0]):
                if word.start() >= done and (found := pattern.match(text, word.start())):
                    yield term, *found.span()
                    done = found.end()

    def _starting(self, word: str) -> list[tuple[Term, re.Pattern[str]]]:
        """Only the forms that may begin with this word are tried, however long the glossary is."""
        if word not in self._by_word:
            plain = word.replace("ё", "е")
            stems = (plain[:length] for length in range(min(len(plain), _LONGEST_STEM) + 1))
            found = sorted(index for stem in stems for index in self._by_stem.get(stem, ()))
            self._by_word[word] = [
                (term, re.compile(rf"{form_pattern(form)}\b"))
                for term, form in (self._forms[index] for index in found)
            ]
        return self._by_word[word]

    def patterns(
        self, terms: Iterable[Term], taught: Iterable[tuple[Term, str]]
    ) -> list[tuple[str, str]]:
        """Ids and patterns for the browser; `taught` are the words of authors' own marks."""
        wanted = set(terms)
        own = [(term, words) for term, words in taught if _FORM.fullmatch(words)]
        forms = _longest_first([*own, *(it for it in self._forms if it[0] in wanted)])
        return [(term.id, form_pattern(form)) for term, form in forms]

    @cached_property
    def _names(self) -> dict[str, Term]:
        return {_spelling(term.name): term for term in self.terms.values()}

    @cached_property
    def _forms(self) -> list[tuple[Term, str]]:
        return _longest_first((term, form) for term in self.terms.values() for form in term.forms)

    @cached_property
    def _by_stem(self) -> dict[str, list[int]]:
        """Indices of `_forms`, by the letters with which each must begin."""
        found: dict[str, list[int]] = {}
        for index, (_, form) in enumerate(self._forms):
            stem = re.split(r"\W", _spelling(form))[0][:_LONGEST_STEM]
            found.setdefault(stem, []).append(index)
        return found


def _longest_first(forms: Iterable[tuple[Term, str]]) -> list[tuple[Term, str]]:
    """So that "Lucky Number rule" is tried before "Lucky Number"."""
    return sorted(forms, key=lambda it: -it[1].count(" "))


def _spelling(text: str) -> str:
    return " ".join(folded(text).split())
