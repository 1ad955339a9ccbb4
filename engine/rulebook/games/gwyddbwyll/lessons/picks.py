"""The goals that are met by marking squares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import NO_NOTES, Frame, Notes, Outcome, Pick, Reply, ReplyTable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import clause_of, explain
from rulebook.games.gwyddbwyll.lessons.remarks import (
    about,
    blows,
    capture_remark,
    cornerwise,
    marked,
)
from rulebook.games.gwyddbwyll.lessons.setting import Setting, read_squares
from rulebook.rules.gwyddbwyll import (
    ROLLS,
    SQUARES,
    Move,
    Position,
    Square,
    blow,
    captures,
    distance,
    judge,
    legal_moves,
    threat,
)
from rulebook.text.words import Words

# Why a square is not one of them, and the rule for that, if any.
Why = Callable[[Square, Words], tuple[str, str]]


@dataclass(frozen=True)
class Wanted:
    right: Iterable[Square]
    why_not: Why
    notes: Notes = NO_NOTES
    # Shown once all are found.
    proof: Notes = NO_NOTES
    frames: tuple[Frame, ...] = ()
    # The task says how many there are, so each tap can be answered.
    at_once: bool = False


def read_pick(fields: Fields, setting: Setting, wanted: Wanted) -> MakeReplies:
    right = tuple(sorted(wanted.right))
    if fields.has("answer") and right:
        keys.compare_set(fields, "answer", read_squares(fields, "answer"), right)

    def reply_table(words: Words) -> ReplyTable:
        reasons = {it: wanted.why_not(it, words) for it in SQUARES if it not in right}
        replies = {
            square: Reply(Outcome.WRONG, text, (clause,) if clause else ())
            for square, (text, clause) in reasons.items()
        }
        proof = Notes(marked(right, "good").marks, wanted.proof.arrows, wanted.proof.badges)
        solved = Reply(Outcome.RIGHT, frames=wanted.frames, notes=proof)
        ask = Pick(right, replies, solved, at_once=wanted.at_once)
        answer = f"{words.listing(right)}."
        return setting.reply_table([setting.state(ask, wanted.notes, words)], answer, words)

    return reply_table


def _or_empty(setting: Setting, why: Why) -> Why:
    """One reply serves all the empty squares."""
    return lambda square, words: (
        why(square, words) if setting.position[square] else (words.say("course.empty"), "")
    )


def _find(fields: Fields, setting: Setting) -> Wanted:
    position = setting.position
    pieces = keys.read_pieces(fields, "pieces", fields.text("pieces"))
    return Wanted(
        [square for square, piece in position.pieces().items() if piece in pieces],
        _or_empty(setting, lambda it, words: (about("this-is", position, it, words), "")),
        at_once=True,
    )


def _set_up(fields: Fields, setting: Setting) -> Wanted:
    position, start = setting.position, Position.start(setting.position.rules)
    for square, piece in position.pieces().items():
        if start[square] is not piece:
            fields.fail(InputError("mistake.gwyddbwyll.set-up", square=square), "position")

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        return words.say(f"course.set-up.{'filled' if position[square] else 'empty'}"), "set-up"

    missing = start.pieces().keys() - position.pieces().keys()
    return Wanted(missing, why_not, frames=(Frame(board=str(start)),), at_once=True)


def _squares(fields: Fields, setting: Setting) -> Wanted:
    position, origin = setting.position, setting.own(fields)

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        verdict = judge(position, setting.roll, Move(origin, square))
        return explain(verdict, words), clause_of(verdict)

    moves = legal_moves(position, setting.roll)
    return Wanted(
        [it.target for it in moves if it.origin == origin], why_not, marked([origin], "subject")
    )


def _movers(fields: Fields, setting: Setting) -> Wanted:
    position, roll = setting.position, keys.read_roll(fields)

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        piece = position.pieces(position.turn).get(square)
        if piece and piece.kind.least_roll <= roll:
            return about("hemmed-in", position, square, words), "blocking"
        verdict = judge(position, roll, Move(square, square))
        return explain(verdict, words), clause_of(verdict)

    movers = {move.origin for move in legal_moves(position, roll)}
    return Wanted(movers, _or_empty(setting, why_not))


def _attackers(fields: Fields, setting: Setting) -> Wanted:
    position, victim = setting.position, setting.enemy(fields)

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        if square not in position.pieces(position.turn):
            return words.say("course.look-at.own"), ""
        if distance(square, victim) == 1:
            return about("needs", position, square, words), "helpers"
        key = "cornerwise" if cornerwise(square, victim) else "apart"
        return about(key, position, square, words), "beside"

    attackers = [square for square, _ in blow(position, victim).on(setting.roll).attackers]
    proof = blows(position, [victim], setting.roll)
    return Wanted(attackers, _or_empty(setting, why_not), marked([victim], "threat"), proof)


def _strikers(fields: Fields, setting: Setting) -> Wanted:
    position, victim, roll = setting.position, setting.enemy(fields), keys.read_roll(fields)

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        verdict = judge(position, roll, Move(square, victim))
        return explain(verdict, words), clause_of(verdict)

    strikers = [move.origin for move in captures(position, roll) if move.target == victim]
    proof = blows(position, [victim], roll)
    return Wanted(strikers, _or_empty(setting, why_not), marked([victim], "threat"), proof)


def _falling(setting: Setting, roll: int, *, own: bool) -> Wanted:
    position = setting.position
    pieces = position.pieces(position.turn if own else position.turn.enemy)

    def why_not(square: Square, words: Words) -> tuple[str, str]:
        if square in pieces:
            return capture_remark(position, square, roll, words)
        return words.say(f"course.look-at.{'own' if own else 'enemy'}"), ""

    falling = [square for square in pieces if threat(position, square).strikers(roll)]
    return Wanted(falling, _or_empty(setting, why_not), proof=blows(position, falling, roll))


PICKS: dict[str, Callable[[Fields, Setting], Wanted]] = {
    "find": _find,
    "set-up": _set_up,
    "squares": _squares,
    "movers": _movers,
    "attackers": _attackers,
    "strikers": _strikers,
    "victims": lambda fields, setting: _falling(setting, setting.roll, own=False),
    "threatened": lambda fields, setting: _falling(setting, ROLLS[-1], own=True),
}
