import json
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

START = "2rbkr2/8/r1RRRR1r/k1RPBR1b/b1RBCR1k/r1RRRR1r/8/2rkbr2 l"
# A Coraniaid Baron on d4, with two Rycars beside it.
TWO_RYCARS = "8/8/8/8/2RbR3/8/8/8 l"
GRID = """
8  . . . . . . . .
7  . . . . . . . .
6  . . . . . . . .
5  . . . . . . . .
4  . . Р б Р . . .
3  . . . . . . . .
2  . . . . . . . .
1  . . . . . . . .
   a b c d e f g h
"""


def test_moves(rulebook):
    moves = json.loads(rulebook("moves", START, "--roll", 6, "--json").out)["moves"]
    assert len(moves) == 16
    assert "c3-c2" in moves
    assert rulebook("moves", START, "--roll", 6).out.split() == moves
    assert json.loads(rulebook("moves", START, "--roll", 2, "--json").out) == {"moves": []}


@pytest.mark.parametrize("move", ["c4xd4", "C4×D4", "с4 х d4", "c4:d4", "c4–d4"])
def test_equal_strength_is_too_weak_however_the_move_is_typed(rulebook, move):
    done = rulebook("judge", TWO_RYCARS, move, "--roll", 3, "--json")
    verdict = json.loads(done.out)
    assert (done.code, verdict["legal"], verdict["reason"]) == (0, False, "too-weak")
    assert (verdict["sum"], verdict["strength"], verdict["rule"]) == (2, 2, "blow")


def test_the_reason_has_the_numbers(rulebook, lang):
    told = rulebook("judge", TWO_RYCARS, "c4xd4", "--roll", 3, "--lang", lang).out
    assert "1 + 1" in " ".join(told.split())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16"])
def test_a_position_file_as_notepad_saves_it(rulebook, tmp_path, encoding):
    path = tmp_path / "моя позиция.txt"
    path.write_bytes(GRID.replace("\n", "\r\n").encode(encoding))
    moves = rulebook("moves", path, "--roll", 3).out.split()
    assert sorted(moves) == ["c4-b4", "c4-c3", "c4-c5", "e4-e3", "e4-e5", "e4-f4"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", START, "--roll", "7"], "“7” is not a roll"),
        (["moves", "8/8", "--roll", "3"], "this one has 2"),
        (["moves", "PP6/8/8/8/8/8/8/8", "--roll", "3"], "only one Pendragon"),
        (["moves", "RrР5/8/8/8/8/8/8/8", "--roll", "3"], "c8"),
        (["moves", "lost.txt", "--roll", "3"], "lost.txt"),
        (["moves", ".", "--roll", "3"], "cannot be read"),
        (["moves", START, "--roll", "3", "--lang", "cy"], "no language 'cy'"),
        (["judge", START, "c3-c9", "--roll", "3"], "“c9” is not a square"),
        (["judge", START, "c3-c9", "--roll", "3", "--lang", "ru"], "«c9»"),
        (["check", "lost.toml"], "lost.toml: there is no such file"),
        (["build", "--content", "lost"], "lost: no such folder"),
    ],
)
def test_bad_input_is_named(rulebook, arguments, cause):
    done = rulebook(*arguments)
    assert (done.code, done.out) == (2, "")
    assert cause in done.err


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("8/2RbРк l\n\0x-", max_size=30), st.text(max_size=6))
def test_any_text_gets_a_verdict_or_a_message(rulebook, position, move):
    done = rulebook("judge", "--roll", "3", "--", position or TWO_RYCARS, move)
    assert (done.code, bool(done.out), bool(done.err)) in [(0, True, False), (2, False, True)]


@pytest.mark.slow
def test_russian_under_a_locale_that_has_none():
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = ["judge", GRID, "с4-с5", "--roll", "3", "--lang", "ru"]
    done = subprocess.run(
        [sys.executable, "-m", "rulebook", *command], env=env, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Рыцар" in done.stdout.decode("utf-8")
