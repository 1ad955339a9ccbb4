"""The puzzles against a look-ahead that takes no short cuts, and their finder."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import find_puzzles
from rulebook.content import HOME
from rulebook.games.gwyddbwyll.puzzles.puzzle import Puzzle
from rulebook.games.gwyddbwyll.puzzles.replies import reply_table
from rulebook.games.gwyddbwyll.puzzles.task import Task, Theme, ideas
from rulebook.rules.gwyddbwyll import (
    PASS,
    ROLLS,
    Position,
    after,
    captures,
    judge,
    legal_moves,
    play,
)

MANUAL = (HOME / "docs/manual/puzzles.md").read_text("utf-8")
# On a 4 the Baron goes beside the Rycar, which walks away on 3–6: 2/6 × 3/6.
SAMPLE = MANUAL.split("```toml")[1].split("```")[0]


@pytest.fixture(scope="module")
def puzzles(catalog):
    return catalog.all(Puzzle)


@cache
def strike_chance(position, to_win):
    """That the side to move rolls a capture, or a winning one."""
    if not captures(position, 6):
        return Fraction(0)
    hits = (
        any(not to_win or judge(position, roll, it).winner for it in captures(position, roll))
        for roll in ROLLS
    )
    return Fraction(sum(hits), 6)


def after_defence(position, roll, to_win):
    left = strike_chance(after(position, PASS), to_win)
    for reply in legal_moves(position, roll) if left else ():
        won = judge(position, roll, reply).winner
        left = min(left, 0 if won else strike_chance(after(position, reply), to_win))
    return left


def chance(task, move):
    result = after(task.position, move)
    if task.theme == "capture":
        return len(result.pieces()) < len(task.position.pieces())
    if task.theme == "safe":
        return 1 - strike_chance(result, False)
    return Fraction(sum(after_defence(result, roll, task.theme == "win") for roll in ROLLS), 6)


def mirrored(position):
    rows = [position.board[n : n + 8] for n in range(0, 64, 8)]
    for turned, down, across in product((rows, list(zip(*rows, strict=True))), (1, -1), (1, -1)):
        board = tuple(piece for row in turned[::down] for piece in row[::across])
        yield Position(board, position.turn)


def test_there_are_enough_of_each_kind_and_grade(puzzles):
    counts = Counter((it.task.theme, it.grade) for it in puzzles)
    assert set(counts) == set(product(("capture", "trap", "safe", "win"), (1, 2, 3)))
    assert min(counts.values()) >= 5


def test_every_move_of_every_puzzle_has_its_true_odds(puzzles):
    for puzzle in puzzles:
        task = puzzle.task
        moves = [*legal_moves(task.position, task.roll), PASS]
        assert task.chances == {move: chance(task, move) for move in moves}, puzzle.id


def test_the_reason_for_a_wrong_try_is_not_also_true_of_the_answer(puzzles, books):
    blamed = Counter()
    for task in (puzzle.task for puzzle in puzzles):
        to_win = task.theme is Theme.WIN
        rights = [after(task.position, answer) for answer in task.answers]
        for key, reply in reply_table(task, books["en"].words).states[0].ask.replies.items():
            if reply.outcome != "wrong":
                continue
            tried = play(task.position, task.roll, key)
            if said := re.search(r"On a roll of (\d)(?:–(\d))? your opponent", reply.text):
                blamed["defence"] += 1
                for roll, right in product(
                    range(int(said[1]), int(said[2] or said[1]) + 1), rights
                ):
                    assert after_defence(tried, roll, to_win) < after_defence(right, roll, to_win)
            elif said := re.search(r"You would need a roll of (\d)", reply.text):
                blamed["roll"] += 1
                needed = Fraction(7 - int(said[1]), 6)
                assert strike_chance(after(tried, PASS), to_win) == needed
                assert all(strike_chance(after(it, PASS), to_win) > needed for it in rights)
            elif task.theme is Theme.SAFE:
                assert captures(tried, 6) and not any(captures(it, 6) for it in rights)
            elif task.theme is Theme.CAPTURE:
                assert len(tried.pieces()) > max(len(it.pieces()) for it in rights)
            else:
                assert not strike_chance(after(tried, PASS), to_win)
                assert all(strike_chance(after(it, PASS), to_win) for it in rights)
    assert blamed["defence"] and blamed["roll"]


def test_no_two_puzzles_share_an_idea(puzzles):
    counts = Counter(idea for puzzle in puzzles for idea in ideas(puzzle.task))
    assert max(counts.values()) == 1


def test_a_moved_or_mirrored_puzzle_has_the_same_idea(puzzles):
    for task in (puzzle.task for puzzle in puzzles[:24:3]):
        for position in mirrored(task.position):
            assert ideas(Task(task.theme, position, task.roll)) == ideas(task)
    here, there = (Position.parse(it) for it in ("rB6/8/8/8/8/8/8/8", "8/8/8/3rB3/8/8/8/8"))
    assert ideas(Task(Theme.CAPTURE, here, 4)) == ideas(Task(Theme.CAPTURE, there, 6))


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("", "", None),
        ('"1/6"', '"6/36"', None),
        ('"1/6"', '"1/3"', "odds"),
        ('"1/6"', '"1/0"', "expected a fraction"),
        ("a5-a7", "a5-a6", "a5-a7"),
        ("roll = 4", "roll = 3", "cannot be solved"),
        ("roll = 4", "roll = 7", "not 7"),
        ("grade = 1", "grade = 4", "not 4"),
        ('"trap"', '"safe"', "passing is as good"),
        ("r7/8/8/B7", "8/8/8/B7", "cannot be solved"),
    ],
)
def test_a_false_puzzle_stops_the_check(rulebook, tmp_path, right, wrong, complaint):
    file = tmp_path / "own.toml"
    assert right in SAMPLE
    file.write_text(SAMPLE.replace(right, wrong), "utf-8")
    done = rulebook("check", file)
    assert done.code == (2 if complaint else 0), done.err
    assert (complaint or "") in done.err


@pytest.mark.slow
def test_the_finder_repeats_itself_and_writes_true_puzzles(rulebook, tmp_path):
    def find(seed):
        chosen = find_puzzles.select(list(find_puzzles.search(seed, 3)))
        return [find_puzzles.written(it, order) for order, it in enumerate(chosen)]

    found = find(1)
    assert found == find(1) != find(2)
    for number, text in enumerate(found):
        (tmp_path / f"p{number}.toml").write_text(text, "utf-8")
    assert f'"puzzles": {len(found)}' in rulebook("check", "--json", *tmp_path.iterdir()).out


@pytest.mark.parametrize(
    ("move", "reply"),
    [("h5-h4", "could-capture"), ("g4-g3", "no-capture"), ("pass", "passed")],
)
def test_a_missed_capture_is_told_its_true_reason(catalog, books, move, reply):
    """The Rycar on h5 already stands beside its victim on h6."""
    words, task = books["en"].words, catalog.get(Puzzle, "capture-13").task
    replies = reply_table(task, words).states[0].ask.replies
    assert replies[move].text == words.say(f"puzzles.reply.{reply}")


def test_walking_up_is_told_that_it_only_prepares_a_capture(books):
    task = Task(Theme.CAPTURE, Position.parse("rB6/8/8/8/8/8/8/r1B5 l"), 4)
    replies = reply_table(task, books["en"].words).states[0].ask.replies
    assert "must already stand next to its victim" in replies["c1-b1"].text
