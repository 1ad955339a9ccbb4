"""The goals that are met by pressing a button."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import NO_NOTES, Choice, Frame, Notes, Outcome, Reply, ReplyTable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.explain import clause_of, explain
from rulebook.games.gwyddbwyll.lessons.remarks import about, blows, capture_remark, marked, taken
from rulebook.games.gwyddbwyll.lessons.setting import Setting
from rulebook.rules.gwyddbwyll import (
    KING,
    PASS,
    ROLLS,
    Move,
    Position,
    Verdict,
    after,
    judge,
    reach,
    threat,
)
from rulebook.text.words import Words

YES, NO = "yes", "no"


@dataclass(frozen=True)
class Question:
    right: str
    # The reason for the right answer, and the rule behind it.
    why: Callable[[Words], tuple[str, str]]
    notes: Notes
    options: tuple[str, ...] = (YES, NO)
    # Shown, and played, with the reason.
    proof: Notes = NO_NOTES
    move: Move = PASS


def read_question(fields: Fields, setting: Setting, question: Question) -> MakeReplies:
    if fields.has("answer"):
        fields.compare("answer", str(fields.raw("answer")).strip().lower(), question.right)

    def reply_table(words: Words) -> ReplyTable:
        text, clause = question.why(words)
        labels: Mapping[str, str] = {it: words.say(f"course.{it}") for it in (YES, NO)}
        wrong = Reply(Outcome.WRONG, text, (clause,), notes=question.proof)
        right = replace(wrong, outcome=Outcome.RIGHT)
        if question.move != PASS:
            frames = (Frame((question.move.origin, question.move.target)),)
            notes = taken(judge(setting.position, setting.roll, question.move), "good")
            right = replace(right, frames=frames, notes=notes)
        ask = Choice(
            {
                labels.get(it, it): right if it == question.right else wrong
                for it in question.options
            }
        )
        answer = f"{labels.get(question.right, question.right)}. {text}"
        return setting.reply_table([setting.state(ask, question.notes, words)], answer, words)

    return reply_table


def _asked_move(fields: Fields, setting: Setting) -> tuple[Verdict, Notes]:
    verdict = judge(setting.position, setting.roll, fields.parsed("move", Move.parse))
    origin, target = verdict.move.origin, verdict.move.target
    if verdict.move == PASS:
        return verdict, Notes()
    path = reach(setting.position, origin).get(target, (*(verdict.walk or [origin]), target))
    return verdict, Notes(arrows=((path, "move"),))


def _legal(fields: Fields, setting: Setting) -> Question:
    verdict, notes = _asked_move(fields, setting)

    def why(words: Words) -> tuple[str, str]:
        text = words.say("course.may-pass") if verdict.move == PASS else explain(verdict, words)
        return text, clause_of(verdict)

    if verdict.legal:
        return Question(YES, why, notes, move=verdict.move)
    weak = verdict.blow and not verdict.blow.captures
    proof = blows(setting.position, [verdict.move.target], setting.roll) if weak else Notes()
    return Question(NO, why, notes, proof=proof)


def _ends(fields: Fields, setting: Setting) -> Question:
    verdict, notes = _asked_move(fields, setting)
    if not verdict.legal:
        fields.fail(
            InputError("mistake.gwyddbwyll.illegal", move=verdict.move, reason=verdict.reason),
            "move",
        )
    pieces = after(setting.position, verdict.move).pieces().values()
    kings = sum(piece.kind == KING for piece in pieces)

    def why(words: Words) -> tuple[str, str]:
        key = f"gwyddbwyll.wins.{verdict.winner}" if verdict.winner else "course.goes-on"
        return words.say(key, n=kings), "goal"

    return Question(YES if verdict.winner else NO, why, notes, move=verdict.move)


def _falls(fields: Fields, setting: Setting) -> Question:
    position, victim, roll = setting.position, setting.enemy(fields), setting.roll
    return Question(
        YES if threat(position, victim).strikers(roll) else NO,
        lambda words: capture_remark(position, victim, roll, words),
        marked([victim], "threat"),
        proof=blows(position, [victim], roll),
    )


def _useful_rolls(position: Position) -> tuple[str, ...]:
    least = min(kind.least_roll for kind in position.rules.kinds)
    return tuple(str(roll) for roll in ROLLS if roll >= least)


def _least_roll(fields: Fields, setting: Setting) -> Question:
    position = setting.position
    if fields.has("piece"):
        square = setting.own(fields)
        return Question(
            str(position.pieces()[square].kind.least_roll),
            lambda words: (about("needs", position, square, words), "roll"),
            marked([square], "subject"),
            _useful_rolls(position),
        )
    victim = setting.enemy(fields)
    struck = threat(position, victim)
    if struck.least_roll is None:
        fields.fail(InputError("mistake.gwyddbwyll.no-roll"), "victim")
    readiest = struck.strikers(struck.least_roll)[0]
    return Question(
        str(struck.least_roll),
        lambda words: (about("readiest", position, readiest, words), "striker"),
        marked([victim], "threat"),
        _useful_rolls(position),
        blows(position, [victim], struck.least_roll),
    )


QUESTIONS: dict[str, Callable[[Fields, Setting], Question]] = {
    "legal": _legal,
    "ends": _ends,
    "falls": _falls,
    "least-roll": _least_roll,
}
