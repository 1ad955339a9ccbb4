import ast
import pickle
from pathlib import Path

import pytest

import rulebook
from rulebook.catalog import Fields, Source
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.rules.gwyddbwyll import IllegalMove, Move, Position, play
from rulebook.saved_text import read_toml
from rulebook.text.words import Words, flatten

EN, RU = Words.load("en"), Words.load("ru")


def test_every_message_that_the_source_raises_is_a_string_of_both_languages():
    root = Path(rulebook.__file__).parent
    messages = {
        call.args[0].value
        for file in root.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "InputError"
        if call.args and isinstance(call.args[0], ast.Constant)
    }
    assert "mistake.missing" in messages
    for lang in ("en", "ru"):
        files = (root.parents[1] / "docs" / lang / "strings").glob("*.toml")
        assert not messages - {key for it in files for key, _ in flatten(it.stem, read_toml(it))}


def test_another_packages_plain_message_is_told_as_it_is():
    error = InputError("{b4} is not empty")
    assert str(error) == RU.explain(error) == "{b4} is not empty"
    assert (
        RU.explain(error.at("crosses").at("fork.toml")) == "fork.toml: crosses: {b4} is not empty"
    )


def test_an_error_within_another_is_in_the_same_language():
    error = InputError("mistake.type", type=InputError("mistake.types.table"), found=1)
    assert RU.explain(error) == "здесь ожидается таблица, а записано 1"


def test_errors_cross_between_processes_whole():
    mistakes = Mistakes()
    mistakes.add(Unknown("key", "rol", ["roll"]).at("a.toml"))
    with mistakes.gathered():
        play(Position.start(), 1, Move.parse("a1-h8"))
    copy = pickle.loads(pickle.dumps(mistakes))
    assert RU.explain(copy) == RU.explain(mistakes)
    assert "a.toml: unknown key; did you mean 'roll'?" in str(copy)
    assert isinstance(copy.found[1], IllegalMove) and "против правил" in RU.explain(copy)


def test_a_claim_stops_at_once_and_a_comparison_at_the_end():
    fields = Fields({}, Source(Path("a.toml"), "noughts", EN, ("en",)))
    told = r"a\.toml: wins: false claim: the file says 2, the rules give 1"
    with pytest.raises(InputError, match=told):
        fields.claim("wins", 2, 1)
    fields.compare("wins", 2, 1)
    with pytest.raises(InputError, match=told):
        fields.finish()
