from pathlib import Path

import pytest

from bridge import Module
from rulebook.errors import InputError
from rulebook.text.words import Words, fill

RUSSIAN = {0: "ходов", 1: "ход", 2: "хода", 5: "ходов", 11: "ходов", 14: "ходов", 21: "ход"}
RUSSIAN |= {22: "хода", 101: "ход", 112: "ходов", -1: "ход"}
ENGLISH = {0: "turns", 1: "turn", 2: "turns", 21: "turns"}
POLISH = {0: "tur", 1: "tura", 2: "tury", 5: "tur", 12: "tur", 21: "tur", 22: "tury", 101: "tur"}
PLURALS = [
    ("ru", "{n|ход|хода|ходов}", RUSSIAN),
    ("en", "{n|turn|turns}", ENGLISH),
    ("pl", "{n|tura|tury|tur}", POLISH),
    ("cs", "{n|tah|tahy|tahů}", {1: "tah", 4: "tahy", 5: "tahů", 21: "tahů", 22: "tahů"}),
    ("fr", "{n|tour|tours}", {0: "tour", 1: "tour", 2: "tours", 1_000_000: "tours"}),
    ("pt-BR", "{n|vez|vezes}", {1: "vez", 2: "vezes"}),
    ("ja", "{n|手}", {1: "手", 2: "手"}),
    # A string that is not translated yet, and a folder that is named after no language.
    ("pl", "{n|turn|turns}", ENGLISH),
    ("ru", "{n|turn|turns}", ENGLISH),
    ("en", "{n|ход|хода|ходов}", RUSSIAN),
    ("наш клуб", "{n|ход|хода|ходов}", RUSSIAN),
    ("elvish", "{n|turn|turns}", ENGLISH),
]


@pytest.mark.parametrize(("language", "text", "forms"), PLURALS)
def test_plurals(language, text, forms):
    assert {n: Words(language, {"turns": text}).say("turns", n=n) for n in forms} == forms


@pytest.mark.parametrize(("language", "text", "forms"), PLURALS)
def test_plurals_in_the_twin(language, text, forms):
    twin = Module(Path(__file__).parents[1] / "web/words.js")
    assert twin.call("count", language, text, list(forms)) == list(forms.values())


def test_an_argument_is_never_read_as_a_placeholder():
    assert fill("{name} and {other}", {"name": "{other}", "other": r"\1"}) == r"{other} and \1"


def test_lists():
    assert Words.load("en").listing(["a1", "b2", "c3"], "or") == "a1, b2 or c3"
    assert Words.load("ru").listing(["a1", "b2"]) == "a1 и b2"
    assert Words.load("ru").listing(["a1"]) == "a1"


def test_what_is_missing_is_named():
    with pytest.raises(InputError, match="no language 'cy'; there are: en, ru"):
        Words.load("cy")
    with pytest.raises(InputError, match=r"no string 'site\.nothing'"):
        Words.load("en").say("site.nothing")
    with pytest.raises(InputError, match="needs 'version'"):
        Words.load("en").say("site.colophon")
