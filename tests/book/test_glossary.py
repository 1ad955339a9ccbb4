"""Finding a glossary's terms in a text."""

from itertools import product

from rulebook.book import glossary
from rulebook.book.glossary import Glossary, Term


def glossary_of(*forms):
    return Glossary({it: Term(it, "", it, "", "", (it,)) for it in forms}, {})


def test_the_longest_form_wins_and_only_whole_words_count():
    text = "The High King, kings, a kingdom; ЁЖИК и ежи, d’or"
    terms = glossary_of("king(|s)", "high king", "еж(ик|и)", "(d|l)’or")
    found = [text[start:end] for _, start, end in terms.mentions(text)]
    assert found == ["High King", "kings", "ЁЖИК", "ежи", "d’or"]


def test_a_word_is_tried_only_against_the_forms_that_begin_like_it(monkeypatch):
    terms = glossary_of(*("".join(it) + "(|s)" for it in product("abcdefghijklm", repeat=3)))
    tried, pattern = [], glossary.form_pattern
    monkeypatch.setattr(glossary, "form_pattern", lambda it: tried.append(it) or pattern(it))
    assert [term.id for term, _, _ in terms.mentions("two cabs")] == ["cab(|s)"]
    assert tried == ["cab(|s)"]
