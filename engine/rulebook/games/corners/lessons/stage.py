"""A stage of the course. The format is in docs/manual/corners-examples.md."""

from collections.abc import Callable, Mapping
from functools import partial

from rulebook.catalog import Fields, Item, MakeReplies, read_stage
from rulebook.catalog.lesson import Restating
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.games.corners.art.pieces import component
from rulebook.games.corners.examples.keys import map_in, race_in
from rulebook.games.corners.explain import explain
from rulebook.games.corners.facts import facts, is_settled, rules_of
from rulebook.games.corners.lessons import battles, calendar, economy, places
from rulebook.games.corners.lessons.exercise import Exercise, Move
from rulebook.games.corners.lessons.goals import Setting, read_goal
from rulebook.games.corners.lessons.replies import Replies
from rulebook.games.corners.lessons.tries import Hands
from rulebook.games.corners.points import as_rule
from rulebook.games.corners.sample_map import read_cell
from rulebook.rules.corners import BOX, CLOSE_CALLS, RACES, Army, Map, Race, Verdict, food_count
from rulebook.text.words import Words, fill

MOST_ROUNDS = 4


def read_play(fields: Fields) -> MakeReplies:
    map, race = map_in(fields), race_in(fields)
    setting = Setting(map, race, _hands(fields, map, race))
    rounds = fields.number("rounds", 1)
    beaten = fields.parsed("beaten", read_cell) if fields.has("beaten") else None
    if not 1 <= rounds <= (1 if beaten else MOST_ROUNDS):
        fields.fail(InputError("mistake.corners.rounds", most=MOST_ROUNDS), "rounds")
    exercise = Exercise(setting, read_goal(fields, setting), rounds, beaten)
    if not exercise.solvable(map):
        fields.fail(InputError("mistake.lesson.unsolvable"))
    solution = _solution(fields, exercise)
    return lambda words: Replies(words, exercise, solution).reply_table()


def _hands(fields: Fields, map: Map, reader: Race) -> Hands:
    if not fields.has("cards"):
        return {}
    cards = fields.table("cards")
    armed = [it for it in RACES if it is reader or food_count(map, it).warriors or cards.has(it)]
    hands = {race: cards.table(race) for race in armed}
    return {race: Army(1, it.number("card"), it.number("skulls")) for race, it in hands.items()}


def _solution(fields: Fields, exercise: Exercise) -> dict[Map, Move]:
    """The author's own, which the engine must accept along with any other."""
    moves, met = {}, False
    map: Map | None = exercise.setting.map
    for text in fields.texts("answer"):
        origin, _, target = text.lower().replace(" ", "").partition("-")
        tried = exercise.tries(map).get((origin, target)) if map else None
        if map is None or tried is None or tried.finding is None:
            why = partial(_why, tried.verdict) if tried else ""
            fields.contradict(
                InputError("mistake.corners.unplayable", move=repr(text), why=why), "answer"
            )
            return _found(exercise)
        moves[map] = origin, target
        map, met = tried.onward, tried.finding.met
    if not met:
        fields.contradict(InputError("mistake.corners.short"), "answer")
        return _found(exercise)
    return moves


def _found(exercise: Exercise) -> dict[Map, Move]:
    """The engine's own solution, for when a table's readings have spoilt the author's."""
    moves = {}
    map: Map | None = exercise.setting.map
    while map is not None:
        move, tried = next(it for it in exercise.tries(map).items() if exercise.good(it[1]))
        moves[map], map = move, tried.onward
    return moves


def _why(verdict: Verdict, words: Words) -> str:
    return f": {explain(words, verdict)}"


ASKS: dict[str, Callable[[Fields], MakeReplies]] = {
    "play": read_play,
    "where": places.read_where,
    "may": places.read_may,
    "balance": economy.read_balance,
    "disband": economy.read_disband,
    "load": economy.read_load,
    "shop": economy.read_shop,
    "winner": battles.read_winner,
    "losses": battles.read_losses,
    "card": battles.read_card,
    "first": calendar.read_first,
    "trade-ship": calendar.read_trade_ship,
    "phase": calendar.read_phase,
    "victory": calendar.read_victory,
}


def read_lesson(fields: Fields) -> list[Item]:
    # `{Q17open?…|}` offers another reading only while the table may still choose it.
    words = fields.source.words
    quoted = {**facts(), **{f"{it}open": not is_settled(words, it) for it in CLOSE_CALLS}}
    restating = Restating(lambda *_: True, partial(_restated, quoted), lambda table: [table])
    if not fields.has("emblem"):
        return read_stage(fields, _read_step, None, quoted, restating)
    symbol = component(fields.choice("emblem", BOX), Race.ELVES)
    emblem = Scene.of(symbol, 44)
    return read_stage(fields, _read_step, lambda words: emblem, quoted, restating)


def _restated(quoted: Mapping[str, object], fields: Fields, words: Words) -> tuple[str, str]:
    """For a step with a new answer: its task, and the readings that it cites in place of a hint."""
    cited = [] if fields.flag("core", False) else fields.texts("rules", [])
    changes = rules_of(words).changes.items()
    rule = " ".join(as_rule(words, point, reading) for point, reading in changes if point in cited)
    task = words.with_marks.pick(fields.translated("task"))
    return rule, fill(task, {**words.facts, **quoted}, words.lang)


def _read_step(fields: Fields) -> MakeReplies:
    return ASKS[fields.choice("ask", ASKS)](fields)
