"""How the opponent answers a poor move."""

from collections.abc import Collection

from rulebook.catalog.replies import Frame, Outcome, Reply
from rulebook.games.gwyddbwyll.explain import clause_of, explain, piece_name
from rulebook.games.gwyddbwyll.lessons.remarks import taken
from rulebook.rules.gwyddbwyll import (
    ROLLS,
    Move,
    Position,
    Square,
    Verdict,
    after,
    captures,
    danger,
    judge,
    least_roll,
    reach,
)
from rulebook.text.words import Words


def best_capture(
    position: Position, roll: int = ROLLS[-1], among: Collection[Square] | None = None
) -> Verdict | None:
    """The one that hurts most, on the lowest roll that allows it."""
    verdicts = [
        judge(position, least_roll(position, move), move)
        for move in captures(position, roll)
        if among is None or move.target in among
    ]
    return max(verdicts, key=_harm, default=None)


def flight(position: Position, victims: Collection[Square]) -> Verdict | None:
    """A trapped piece of the side to move walks to safety."""
    for victim in sorted(victims):
        if not danger(position, victim):
            continue
        for target in reversed(reach(position, victim)):
            move = Move(victim, target)
            if not danger(after(position, move), target):
                return judge(position, least_roll(position, move), move)
    return None


def frame(position: Position, verdict: Verdict, words: Words) -> Frame:
    """The opponent's turn, to be played on the board."""
    move = verdict.move
    path = (move.origin, move.target) if move.origin else ()
    return Frame(path, roll=verdict.roll, roller=words.say(f"gwyddbwyll.side.{position.turn}"))


def punish(position: Position, verdict: Verdict, words: Words, lead: str = "") -> Reply:
    """`position` has the opponent to move, and `verdict` is on their answer."""
    told = [lead, words.say("course.their-roll", roll=verdict.roll), explain(verdict, words)]
    if verdict.piece and not verdict.blow:
        piece = piece_name(verdict.piece, words)
        told[-1] = words.say("course.flees", piece=piece, target=verdict.move.target)
    if verdict.winner:
        told = [*told[1:], words.say("course.lost")]
    return Reply(
        Outcome.WRONG,
        " ".join(filter(None, told)),
        (clause_of(verdict),) if verdict.blow else (),
        frames=(frame(position, verdict, words),),
        notes=taken(verdict, "bad"),
    )


def _harm(verdict: Verdict) -> tuple[bool, int, int]:
    assert verdict.blow
    return bool(verdict.winner), verdict.blow.victim.kind.strength, -verdict.roll
