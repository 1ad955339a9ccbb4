"""Exercises from the course and puzzles, with their answers on a page of their own."""

from itertools import product

from rulebook.book.book import Book
from rulebook.catalog import Step
from rulebook.catalog.replies import ReplyTable
from rulebook.games.gwyddbwyll.handouts.material import GAME, rule_numbers, wording
from rulebook.games.gwyddbwyll.puzzles.puzzle import Puzzle
from rulebook.games.gwyddbwyll.puzzles.replies import reply_table, what_to_find
from rulebook.games.gwyddbwyll.puzzles.task import Theme
from rulebook.paper.document import Data
from rulebook.paper.pictures import picture
from rulebook.text.line_breaks import unbroken
from rulebook.text.words import Words

# Each takes one turn, and its task does not lean on colour.
STEPS = (
    *("hemmed-baron", "who-may-move", "champions-choice", "two-kings"),
    *("who-may-strike", "lowest-roll", "trap-a-king", "strike-first"),
)
# The first puzzle of every theme is taken from each of these.
GRADES = (1, 2)


def data(book: Book) -> Data:
    words, puzzles = book.words, book.catalog.all(Puzzle, GAME)
    firsts = {(it.grade, it.task.theme): it for it in reversed(puzzles)}
    chosen = [firsts[key] for key in product(GRADES, Theme) if key in firsts]
    steps = [id for id in STEPS if not book.catalog.left_out(Step, id)]
    return {
        "say": wording(book, "worksheet"),
        "exercises": [_exercise(book.catalog.get(Step, id, GAME), book) for id in steps],
        "puzzles": [_puzzle(puzzle, words) for puzzle in chosen],
    }


def _exercise(step: Step, book: Book) -> Data:
    words, numbers = book.words, rule_numbers(book)
    played = step.script(words)
    return {
        **_problem(words.pick(step.task), played),
        "given": played.given,
        "moral": words.pick(step.moral),
        "rules": [numbers[id] for id in step.clauses],
    }


def _puzzle(puzzle: Puzzle, words: Words) -> Data:
    """Its picture shows the roll and whose turn it is."""
    return {
        **_problem(what_to_find(puzzle.task, words), reply_table(puzzle.task, words)),
        "grade": words.say(f"puzzles.grade.{puzzle.grade}"),
    }


def _problem(task: str, played: ReplyTable) -> Data:
    assert played.scene
    return {
        "task": unbroken(task),
        "picture": picture(played.scene),
        "answer": unbroken(played.answer),
    }
