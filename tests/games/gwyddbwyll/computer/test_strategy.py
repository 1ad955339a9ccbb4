"""The strategy page: its data is the computer's, and its words hold for that data."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from computer_play.survey import PAIRINGS, summary
from rulebook.draw.chart import Axis, Row, Span, interval_chart
from rulebook.draw.scene import Paint, Rect
from rulebook.estimates import mean, share
from rulebook.games.gwyddbwyll.measured import (
    AIMLESS,
    LEVELS,
    Summary,
    even_games,
    pairing,
    read_games,
    write_games,
)
from rulebook.games.gwyddbwyll.odds import race
from rulebook.rules.gwyddbwyll import BARON, KING, PENDRAGON, RYCAR, Game, Position, Side

CHOICE = """
kind = "choice"
position = "8/8/8/3k1b2/3P4/4R3/8/8 l"
roll = 3
better = { move = "e3-e4", watch = "e4", falls = 0 }
worse = { move = "e3-f3", watch = "d4", trapped = 3 }
"""


def test_the_file_holds_the_games_that_the_script_plays():
    assert Counter((game.lleu, game.coraniaid) for game in read_games()) == PAIRINGS


@pytest.mark.parametrize("levels", PAIRINGS)
def test_the_file_is_as_fresh_as_the_player(levels):
    """When this fails, run scripts/measure_strategy.py."""
    assert summary(*levels, seed=1) == pairing(*levels)[1]


def test_a_game_is_summed_up_and_read_back(tmp_path):
    game = Game(Position.parse("8/3Ck3/3bR3/2b5/8/8/1rk5/1P6 c"))
    for roll, move in [
        (4, "c5-c7"),
        (1, "pass"),
        (4, "d6xd7"),
        (2, "pass"),
        (5, "c2-c1"),
        (6, "b1xc1"),
    ]:
        game = game.play(roll, move)
    found = Summary.of(game.resign(Side.LLEU), 2, 3, 7)
    assert found == Summary(2, 3, 7, Side.CORANIAID, Side.CORANIAID, 6, 4, 3, ("P",), "", "PRbbkr")
    write_games([found], tmp_path / "games.csv")
    assert read_games(tmp_path / "games.csv") == (found,)


@pytest.mark.parametrize("level", LEVELS)
def test_the_coraniaid_are_stronger_and_the_first_roll_is_worth_nothing(level):
    games = pairing(level, level)
    lleu, coraniaid = (share(game.winner is side for game in games) for side in Side)
    assert lleu.high < coraniaid.low
    first = mean(game.score(game.first) for game in games)
    assert first.low < 0.5 < first.high


def test_with_no_plan_most_games_are_drawn():
    assert share(game.winner is None for game in even_games([AIMLESS])).low > 0.5


@pytest.mark.parametrize(("weak", "strong"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below_as_either_side(weak, strong):
    assert mean(game.score(Side.LLEU) for game in pairing(strong, weak)).low > 0.5
    assert mean(game.score(Side.CORANIAID) for game in pairing(weak, strong)).low > 0.5


def test_level_3_draws_only_when_the_coraniaid_are_too_few_to_win():
    draws = [game.left for game in even_games([3]) if game.winner is None]
    assert {left.lstrip("BCPR") for left in draws} == {"k", "kr"}


@pytest.mark.parametrize(
    ("striker", "victim", "odds"),
    # The victim misses, then the striker hits or the race starts again: x = m (h + (1 - h) x).
    [(BARON, PENDRAGON, "5/7"), (RYCAR, KING, "4/7"), (PENDRAGON, KING, "1/4")],
)
def test_race(striker, victim, odds):
    assert race(striker, victim) == Fraction(odds)


@pytest.mark.parametrize(
    ("true", "false", "message"),
    [
        ("", "", ""),
        ("trapped = 3", "trapped = 2", "worse.trapped: false claim"),
        ("falls = 0", "falls = 4", "better.falls: false claim"),
        ("e3-e4", "d4xd5", "better.move: this move is illegal: roll"),
        ('"e4", falls', '"a1", falls', "better.watch: no piece stands on a1"),
        ('"d4", trapped = 3', '"d4", falls = 0', "no better than"),
        ('"d4", trapped', '"d5", trapped', "in a trap already"),
    ],
)
def test_a_choice_is_checked(rulebook, tmp_path, true, false, message):
    path = tmp_path / "choice.toml"
    path.write_text(CHOICE.replace(true, false))
    done = rulebook("check", path)
    assert done.code == (2 if message else 0)
    assert message in done.err


def test_bars_are_to_scale_and_never_leave_the_axis():
    def chart(*values):
        rows = [Row("", Span(it, it, it, ""), Paint("#000")) for it in values]
        return interval_chart({"": rows}, Axis({0: "", 1: ""}), "")

    short, long = (it.width for it in chart(0.25, 0.75).shapes if isinstance(it, Rect))
    assert long == pytest.approx(3 * short)
    with pytest.raises(ValueError, match="off an axis"):
        chart(1.1)


def test_the_page_has_five_diagrams_a_side_and_charts_that_a_phone_can_read(visit, lang):
    page = visit(f"{lang}/gwyddbwyll/strategy.html", phone=True)
    assert page.locator("#lleu ~ figure[data-example]").count() == 10
    assert page.locator("#coraniaid ~ figure[data-example]").count() == 5
    charts = page.locator("[data-chart] svg").all()
    assert len(charts) == page.locator("[data-chart] [data-verdict]").count() == 4
    for chart in charts:
        boxes = chart.locator("text").evaluate_all(
            "texts => texts.map((it) => it.getBoundingClientRect().toJSON())"
        )
        assert min(box["height"] for box in boxes) >= 12
        for at, one in enumerate(boxes):
            for other in boxes[:at]:
                across = min(one["right"], other["right"]) - max(one["left"], other["left"])
                down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                assert min(across, down) <= 0
