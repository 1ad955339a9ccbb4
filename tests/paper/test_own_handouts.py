"""`rulebook handout`, and a host's own choice of examples."""

import pytest

from printed import Printed
from rulebook import __version__
from rulebook.catalog import Example

pytestmark = pytest.mark.slow

MARKUP = '#import "x" <b>$& *a* _b_ @c // `d` -- \\n'
CLUB = """kind = "capture"
position = "8/8/8/8/2Br4/8/8/8 l"
victim = "d4"
sum = "{sum}"
title = '{title}'
"""


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "мой лист.pdf"


@pytest.fixture
def example_file(tmp_path):
    def write(title="Ambush", sum="2 > 1"):
        path = tmp_path / "club.toml"
        path.write_text(CLUB.format(title=title, sum=sum), "utf-8")
        return path

    return write


def test_examples_come_in_the_order_asked(rulebook, pdf, example_file):
    chosen = ["king-by-rycars", example_file(), "rycar-by-two-rycars"]
    assert rulebook("handout", "--examples", *chosen, "--title", "Friday", "-o", pdf).code == 0
    text = Printed(pdf).text
    places = [text.index(it) for it in ("Friday", "FourRycars", "Ambush", "TwoRycars")]
    assert places == sorted(places)


def test_a_sheet_with_examples_of_both_games_names_both(rulebook, pdf):
    assert rulebook("handout", "--examples", "corners-tie", "king-by-rycars", "-o", pdf).code == 0
    assert "Gwyddbwyll&Corners" in Printed(pdf).pages[0].footer


def test_every_example_can_be_printed(rulebook, catalog, books, pdf):
    examples = catalog.all(Example)
    rulebook("handout", "--examples", *(it.id for it in examples), "--lang", "ru", "-o", pdf)
    printed = Printed(pdf)
    assert not printed.faults(__version__)
    assert not printed.lacks(it.figure(books["ru"].words).title for it in examples)


def test_typed_text_prints_as_typed(rulebook, pdf, example_file):
    file = example_file(f"Own {MARKUP}")
    done = rulebook("handout", "--examples", file, "--title", MARKUP, "-o", pdf)
    printed = Printed(pdf)
    assert "Warning" not in done.err
    assert not printed.lacks([MARKUP, f"Own {MARKUP}"])
    assert "--" in printed.pages[0].chars.get_text_range()


def test_letters_that_the_fonts_lack_get_a_warning(rulebook, pdf, example_file):
    file = example_file("Dragon 🐉")
    done = rulebook("handout", "--examples", file, "--title", "Клуб 棋", "-o", pdf)
    assert done.code == 0
    assert "lack 棋 in “Клуб 棋”" in done.err
    assert "lack 🐉 in “Dragon 🐉”" in done.err


def test_a_false_claim_is_never_printed(rulebook, pdf, example_file):
    done = rulebook("handout", "--examples", example_file(sum="3 > 1"), "-o", pdf)
    assert (done.code, pdf.exists()) == (2, False)
    assert "club.toml" in done.err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([], "table-card"),
        (["tablecard"], "no handout “tablecard”"),
        (["board", "--title", "Mine"], "cannot go with “board”"),
        (["--examples", "king-by-rycar"], "king-by-rycars"),
        (["--examples", "missing.toml"], "missing.toml"),
        (["board", "--paper", "a5"], "“a5”. There are: a4, letter, a3"),
        (["board", "--paper", "b5", "--lang", "ru"], "Формата «b5» нет"),
        (["board", "--large"], "--large goes only with --examples"),
    ],
)
def test_bad_input_is_named(rulebook, pdf, arguments, told):
    done = rulebook("handout", *arguments, "-o", pdf)
    assert (done.code, pdf.exists()) == (2, False)
    assert told in done.err
