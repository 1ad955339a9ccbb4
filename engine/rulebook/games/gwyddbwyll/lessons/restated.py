"""Under house rules: whether a step's own words still hold, and the engine's where they may not."""

from rulebook.catalog import Fields, Step
from rulebook.catalog.revision import standard_words
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import piece_name
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.lessons.laying_out import where_they_start
from rulebook.games.gwyddbwyll.lessons.setting import Setting, read_list
from rulebook.rules.gwyddbwyll import PASS, Move, Reason, judge
from rulebook.text.words import Words

_MOVING = {"speed", "steps", "short-move", "blocking"}
_FIGHTING = {"beside", "blow", "striker", "strike", "helpers", "approach", "defence", "optional"}
_WINNING = {"goal", "horde", "one-piece"}
# A step that teaches one of these clauses may say anything about that setting.
_BEARS_ON = {
    "speed": {*_MOVING, "approach", "values", "qualities"},
    "strength": {*_FIGHTING, *_WINNING, "values", "qualities", "roll", "weaker"},
    "least_roll": {*_FIGHTING, *_WINNING, "roll", "weaker", "missed-turn", "squire"},
    "set_up": {"sides", "goal", "armies", "set-up", "horde"},
    "helpers_need_roll": {"helpers", "striker", "blow"},
    "walk_and_strike": {"approach", "beside"},
    "draw_turns": set(),
}


def still_true(standard: Step, ours: Step, words: Words) -> bool:
    """It has the same answer for the same reason, and teaches no rule that has changed."""
    changed = {key.rpartition(".")[2] for key in rules_of(words).changes}
    if any(_BEARS_ON[key].intersection(ours.clauses) for key in changed):
        return False
    return standard.script(standard_words(words)).answer == ours.script(words).answer


def restated(fields: Fields, words: Words) -> tuple[str, str]:
    """The rules that a step teaches, and its task."""
    taught = [f"house.teach.{id}" for id in fields.texts("rules", [])]
    lesson = " ".join(words.say(key) for key in taught if key in words.strings)
    setting = Setting.read(fields)
    # Beside a die the page says whose it is, and laying out is nobody's turn.
    unsaid = setting.shown_roll or fields.text("goal").strip().lower() == "set-up"
    turn = [] if unsaid else [f"{words.say(f'gwyddbwyll.turn.{setting.position.turn}')}."]
    told = [*turn, _goal(fields, setting, words)]
    if fields.has("by"):
        by = keys.read_pieces(fields, "by", fields.text("by"))
        names = words.listing((piece_name(it, words) for it in by), "or")
        told.append(words.say("course.star.other-piece", piece=names))
    if fields.flag("safe", False):
        told.append(words.say("house.task.safe"))
    if later := fields.tables("then", optional=True):
        rolls = [setting.roll, *map(keys.read_roll, later)]
        told.append(words.say("house.task.rolls", rolls=words.listing(rolls)))
    elif (moves := fields.number("moves", 1)) > 1:
        told.append(words.say("house.task.moves", n=moves))
    return lesson, " ".join(told)


def _goal(fields: Fields, setting: Setting, words: Words) -> str:
    goal = fields.text("goal").strip().lower()
    args = {
        key: words.listing(read_list(fields, key)) for key in ("victim", "piece") if fields.has(key)
    }
    if fields.has("pieces"):
        pieces = keys.read_pieces(fields, "pieces", fields.text("pieces"))
        present = (it.letter for it in pieces if it in setting.position.board)
        args["pieces"] = words.listing(words.say(f"gwyddbwyll.piece.{it}") for it in present)
    if goal in ("legal", "ends"):
        move = fields.parsed("move", Move.parse)
        # With another set-up, the piece that the question was about may not be there.
        if judge(setting.position, setting.roll, move).reason in (
            Reason.NO_PIECE,
            Reason.NOT_YOURS,
        ):
            fields.fail(InputError("mistake.gwyddbwyll.not-own", square=move.origin), "move")
        args.update(origin=move.origin, target=move.target)
        if move == PASS:
            goal = "pass"
        elif goal == "legal" and move.capture:
            goal = "legal-capture"
    if goal in ("capture", "least-roll") and "victim" in args:
        goal += "-victim"
    if goal == "set-up":
        args["places"] = where_they_start(setting.position, words)
    if goal == "stars":
        args["stars"] = words.listing(read_list(fields, "stars"))
    return words.say(f"house.task.{goal}", **args)
