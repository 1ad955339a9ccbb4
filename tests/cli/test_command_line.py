"""What all the commands share: their options, their output and the locale."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rulebook.content import HOME

POSITION = "8/8/8/3P4/3k4/8/8/8 l"
NAMES = "Ann\nBob\nCai"
EXAMPLE = (HOME / "diagrams/gwyddbwyll/examples/failures/equal-strength.toml").read_text("utf-8")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        (["tournament"], "names.txt", NAMES),
        (["tournament"], "names.pdf", NAMES),
        (["replay"], "game.pdf", "Gwyddbwyll 1"),
        (["diagram"], "position.svg", POSITION),
        (["handout", "--examples"], "example.pdf", EXAMPLE),
    ],
    ids=lambda it: it[:12] if isinstance(it, str) else it[0],
)
def test_the_input_is_never_overwritten(rulebook, tmp_path, command, name, text):
    Path(name).write_text(text, "utf-8")
    done = rulebook(*command, name, "-o", tmp_path / name)
    assert done.code == 2
    assert "the file being read" in done.err
    assert Path(name).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("output", "told"),
    [
        ("folder.pdf", "это папка"),
        ("names.txt/new/sheets.pdf", "names.txt — файл, а не папка"),
        ("sheets", "оканчиваться на .pdf"),
    ],
)
def test_a_bad_output_is_refused_before_the_draw(rulebook, output, told):
    Path("folder.pdf").mkdir()
    Path("names.txt").write_text(NAMES)
    done = rulebook("tournament", "names.txt", "-o", output, "--lang", "RU", "--paper", "А4")
    assert (done.code, done.out) == (2, "")
    assert told in done.err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["moves", *POSITION.split(), "--roll", 3], "Put quotes round"),
        (["moves", POSITION, "--roll", 3, "--jsn"], "no such option: --jsn"),
        (["diagram", POSITION, "-o", "a.svg", "--format", "png"], "--format png"),
        (["diagram", POSITION, "-o", "a" * 300 + ".svg"], "cannot be written"),
        (["check", "--json", "--lang", "xx"], "'xx'"),
    ],
)
def test_a_slip_is_named(rulebook, arguments, told):
    done = rulebook(*arguments)
    assert done.code == 2
    assert told in done.err


@pytest.mark.slow
def test_cyrillic_file_names_under_an_ascii_locale():
    Path("мои\u0306 пример (2).toml").write_text(EXAMPLE, "utf-8")
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    arguments = ["diagram", "мои\u0306 пример (2).toml", "--all", "-o", "рисунки"]
    done = subprocess.run(
        [sys.executable, "-m", "rulebook", *arguments], env=env, capture_output=True
    )
    assert "рисунки" in done.stderr.decode()
    assert Path("рисунки/мой-пример-2.svg").is_file()


@pytest.mark.slow
@pytest.mark.parametrize(("command", "text"), [("tournament", NAMES), ("replay", "Gwyddbwyll 1")])
def test_a_reader_that_stops_early_does_not_cost_the_pdf(command, text):
    Path("input.txt").write_text(text, "utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "rulebook", command, "input.txt", "-o", "sheets.pdf"]
    done = subprocess.run(arguments, stdout=writer, stderr=writer)
    os.close(writer)
    assert done.returncode == 0
    assert Path("sheets.pdf").read_bytes().startswith(b"%PDF")
