"""A recorded game: every choice, a line each. Reading it replays it under the referee."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from rulebook.catalog import Catalog, Fields, Item
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.games.corners.explain import explain
from rulebook.games.corners.scenario.file import STARTER, ScenarioFile, scenario_at, scenario_in_use
from rulebook.games.corners.scenario.notation import read_choice, write_choice
from rulebook.rules.corners import RACES, STANDARD, Rules
from rulebook.rules.corners.game import Foul, Position, play, start
from rulebook.rules.corners.game.choices import Choice
from rulebook.rules.corners.scenario import Scenario


class Turn(NamedTuple):
    choice: Choice
    before: Position
    after: Position


@dataclass(frozen=True, kw_only=True, eq=False)
class Record(Item):
    path: Path
    scenario: ScenarioFile
    turns: tuple[Turn, ...]

    @property
    def rules(self) -> Rules:
        """The readings that it was played under, whatever the book's are."""
        return self.turns[0].before.map.rules


def example_of_play(catalog: Catalog, readings: Rules = STANDARD) -> Record:
    """Best is a game of the scenario and readings in use, and a table's own record before ours."""
    rules = scenario_in_use(catalog).rules

    def fitness(record: Record) -> tuple[bool, bool, bool]:
        own = not record.path.is_relative_to(HOME / "diagrams")
        return record.scenario.rules == rules, record.rules.changes == readings.changes, own

    records = catalog.all(Record)
    if not records:
        raise InputError("corners_game.record.none")
    return max(records, key=fitness)


def read_record(fields: Fields) -> Record:
    path = fields.source.path
    named = path.parent / fields.text("scenario") if fields.has("scenario") else STARTER
    if not os.path.isfile(named):  # noqa: PTH113 (Path.is_file fails on a name that is too long)
        fields.fail(InputError("file.missing", file=str(named)), "scenario")
    scenario = scenario_at(named, fields.source)
    readings = fields.table("readings", optional=True)
    table = {point: readings.raw(point) for point in readings}
    try:
        rules = Rules.of(table)
    except InputError as error:
        point, error.place = error.place, ""
        readings.fail(error, point)
    with fields.placing("choices"):
        turns = _replayed(scenario.rules, rules, fields.text("choices"))
    if not turns or not turns[-1].after.over:
        fields.fail(InputError("corners_game.record.cut_short"), "choices")
    end = turns[-1].after
    fields.claim("winner", fields.choice("winner", (*RACES, "none")), end.winner or "none")
    fields.claim("round", fields.number("round"), end.map.round)
    return Record(id=str(path), game="corners", path=path, scenario=scenario, turns=turns)


# The catalog is loaded anew for each edit that `serve` sees.
@lru_cache(maxsize=4)
def _replayed(scenario: Scenario, rules: Rules, text: str) -> tuple[Turn, ...]:
    position, turns = start(scenario, rules), []
    for line in filter(None, (it.partition("#")[0].strip() for it in text.splitlines())):
        try:
            choice = read_choice(line)
            turns.append(Turn(choice, position, play(position, choice)))
        except InputError as error:
            verdict = error.verdict if isinstance(error, Foul) else None
            cause = partial(explain, verdict=verdict) if verdict else error
            key = "corners_game.record.line"
            raise InputError(key, n=position.map.round, line=line[:80], cause=cause) from None
        position = turns[-1].after
    return tuple(turns)


def record_text(turns: Sequence[Turn], scenario: ScenarioFile, file: Path) -> str:
    """As it is to be saved in that file."""
    end = turns[-1].after
    head = ["format = 1", 'game = "corners"', 'kind = "record"']
    if not scenario.ours:
        way = scenario.path.resolve().as_posix()
        # On Windows, no relative way leads to another drive.
        with suppress(ValueError):
            way = Path(os.path.relpath(way, file.resolve().parent)).as_posix()
        head.append(f"scenario = {json.dumps(way, ensure_ascii=False)}")
    head += [f'readings.{point} = "{it}"' for point, it in end.map.rules.changes.items()]
    lines = [*head, f'winner = "{end.winner or "none"}"', f"round = {end.map.round}"]
    lines.append('choices = """')
    for choice, before, after in turns:
        lines.append(write_choice(choice))
        if after.map.round != before.map.round:
            lines += ["", f"# Round {after.map.round}"]
    return "\n".join([*lines, '"""', ""])
