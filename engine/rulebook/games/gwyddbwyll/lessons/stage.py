"""A stage of the course. A step names its goal, and the engine finds every answer."""

from collections.abc import Callable
from functools import partial

from rulebook.catalog import Fields, Item, MakeReplies, read_stage
from rulebook.catalog.fields import Table
from rulebook.catalog.lesson import Restating
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.board import CELL
from rulebook.games.gwyddbwyll.art.marks import DICE
from rulebook.games.gwyddbwyll.art.position import piece_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.lessons.aims import AIMS
from rulebook.games.gwyddbwyll.lessons.laying_out import for_set_up
from rulebook.games.gwyddbwyll.lessons.picks import PICKS, read_pick
from rulebook.games.gwyddbwyll.lessons.questions import QUESTIONS, read_question
from rulebook.games.gwyddbwyll.lessons.remarks import STAR
from rulebook.games.gwyddbwyll.lessons.restated import restated, still_true
from rulebook.games.gwyddbwyll.lessons.setting import Setting
from rulebook.games.gwyddbwyll.lessons.turns import read_missed_turn, read_turns
from rulebook.rules.gwyddbwyll import ROLLS, Rules
from rulebook.text.words import Words

GOALS = (*AIMS, "missed-turn", *PICKS, *QUESTIONS)
_EMBLEMS = {"die": DICE[ROLLS[-2]], "star": STAR}


def read_lesson(fields: Fields) -> list[Item]:
    return read_stage(
        fields,
        _read_step,
        _read_emblem(fields),
        restating=Restating(still_true, restated, partial(_variants, keys.rules_for(fields))),
    )


def _variants(rules: Rules, table: Table) -> list[Table]:
    if table["goal"].strip().lower() == "set-up" and "set_up" in rules.changes:
        return [for_set_up(table, rules)]
    # Each once: a step with no die, or with a roll at either end, has fewer.
    return list({repr(it): it for it in keys.other_rolls(table)}.values())


def _read_step(fields: Fields) -> MakeReplies:
    goal = fields.choice("goal", GOALS)
    setting = Setting.read(fields)
    if goal in AIMS:
        return read_turns(fields, setting, AIMS[goal](fields, setting))
    if goal in PICKS:
        return read_pick(fields, setting, PICKS[goal](fields, setting))
    if goal in QUESTIONS:
        return read_question(fields, setting, QUESTIONS[goal](fields, setting))
    return read_missed_turn(fields, setting)


def _read_emblem(fields: Fields) -> Callable[[Words], Scene] | None:
    name = fields.text("emblem", "").strip()
    if name.lower() in _EMBLEMS:
        return lambda words: Scene.of(_EMBLEMS[name.lower()], CELL)
    pieces = keys.read_pieces(fields, "emblem", name)
    return partial(piece_scene, pieces[0]) if pieces else None
