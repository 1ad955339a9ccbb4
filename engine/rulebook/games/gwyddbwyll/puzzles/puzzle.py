"""A puzzle and its file. Its answers and odds are proven each time it is read."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rulebook.catalog import Fields, Item
from rulebook.catalog.revision import revisable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.effort import PUZZLE_TRIES, most_tries
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.puzzles.task import AIMS, Task, Theme
from rulebook.rules.gwyddbwyll import Move

GRADES = (1, 2, 3)


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzle(Item):
    task: Task
    grade: int

    def tally(self) -> dict[str, int]:
        return {"puzzles": 1}


# Under house rules a file is read again, and its search need not be.
_task = lru_cache(maxsize=2)(Task)
_FRACTION = re.compile(r"\s*([0-9]{1,4})\s*/\s*([1-9][0-9]{0,3})\s*")


@revisable
def read_puzzle(fields: Fields) -> Puzzle:
    position = keys.read_position(fields)
    roll, grade = keys.read_roll(fields), fields.number("grade")
    if grade not in GRADES:
        fields.fail(
            InputError("mistake.puzzle.grade", least=GRADES[0], most=GRADES[-1], grade=grade),
            "grade",
        )
    theme = Theme(fields.choice("theme", list(Theme)))
    task = _task(theme, position, roll, most_tries(fields, PUZZLE_TRIES))
    if flaw := task.flaw():
        fields.fail(flaw, "position")
    fields.compare(
        "answers", _listed(fields.each_parsed("answers", Move.parse)), _listed(task.answers)
    )
    if task.theme in AIMS:
        fields.compare("odds", _odds(fields), task.best)
    return Puzzle(
        id=fields.id("-".join(fields.source.path.stem.split())),
        game=fields.source.game,
        order=fields.number("order", 0),
        task=task,
        grade=grade,
    )


def _listed(moves: list[Move]) -> str:
    return ", ".join(map(str, sorted(moves))) or "none"


def _odds(fields: Fields) -> Fraction:
    match = _FRACTION.fullmatch(fields.text("odds"))
    if match is None:
        fields.fail(InputError("mistake.puzzle.fraction"), "odds")
    return Fraction(int(match[1]), int(match[2]))
