"""Sheets for a room: one figure to each, and any handout on A3."""

import pytest

from printed import MM, Printed
from rulebook.catalog import Example
from rulebook.paper import handouts, typesetter
from rulebook.version import __version__

pytestmark = pytest.mark.slow


@pytest.fixture
def handout(rulebook, tmp_path):
    def run(*arguments):
        done = rulebook("handout", *arguments, "-o", tmp_path / "out.pdf")
        assert done.code == 0, done.err
        return Printed((tmp_path / "out.pdf").read_bytes())

    return run


@pytest.mark.parametrize(
    ("paper", "size", "type_size"),
    [("a4", (210, 297), 26), ("letter", (216, 279), 26), ("А3", (297, 420), 36)],
)
def test_each_figure_fills_a_sheet(handout, paper, size, type_size):
    ids = ["set-up", "king-by-rycars", "equal-strength"]
    sheets = handout("--examples", *ids, "--large", "--paper", paper, "--title", "Friday")
    assert [tuple(round(it / MM) for it in page.box[2:]) for page in sheets.pages] == [size] * 3
    assert [page.says("Equal is not enough") for page in sheets.pages] == [False, False, True]
    assert all(page.says("Friday") for page in sheets.pages)
    assert max(it.size for it in sheets.pages[1].letters) > type_size
    # The board: its middle crosses most of the sheet.
    grey = sheets.pages[0].grey()
    middle = grey.crop((0, size[1] // 2, size[0], size[1] // 2 + 1))
    left, _, right, _ = middle.point(lambda shade: shade < 250).getbbox()
    assert right - left > 0.8 * size[0]


def test_no_kind_of_figure_runs_on_to_a_second_sheet(books):
    book = books["ru"]
    by_shape = {}
    for example in book.catalog.all(Example):
        figure = example.figure(book.words)
        shape = example.game, len(figure.panels), len("".join(figure.sentences)) // 200
        by_shape[shape] = example
    made = handouts.own_document([*by_shape.values()], "", book.words, large=True)
    sheets = Printed(typesetter.pdf(made))
    assert len(sheets.pages) == len(by_shape) > 10
    assert sheets.faults(__version__) == []


def test_the_board_on_a3_gives_the_size_of_its_larger_squares(handout):
    usual, large = handout("board"), handout("board", "--paper", "a3")
    assert len(large.pages) == len(usual.pages)
    assert usual.pages[0].says("22 mm") and large.pages[0].says("31 mm")
