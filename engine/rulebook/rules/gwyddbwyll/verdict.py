"""Is this move legal, and why not: the one place that decides."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll.blow import Blow, blow
from rulebook.rules.gwyddbwyll.move import PASS, Move
from rulebook.rules.gwyddbwyll.pieces import LEADER, ROLLS, Piece, Side
from rulebook.rules.gwyddbwyll.position import Position
from rulebook.rules.gwyddbwyll.reach import approaches, reach
from rulebook.rules.gwyddbwyll.squares import Square, distance, offset


class Reason(StrEnum):
    """Three ways to be legal, then the refusals in the order in which they are checked."""

    MOVE = "move"
    CAPTURE = "capture"
    PASS = "pass"
    NO_PIECE = "no-piece"
    NOT_YOURS = "not-yours"
    ROLL = "roll"
    SAME_SQUARE = "same-square"
    OWN_PIECE = "own-piece"
    NO_VICTIM = "no-victim"
    DIAGONAL = "diagonal"
    TOO_FAR = "too-far"
    BLOCKED = "blocked"
    NOT_BESIDE = "not-beside"
    TOO_WEAK = "too-weak"


@dataclass(frozen=True, slots=True)
class Verdict:
    reason: Reason
    # As it should be written: a move onto an enemy is a capture, whatever sign was typed.
    move: Move
    roll: int
    piece: Piece | None = None
    # Present whenever the mover aims at an enemy, legal or not.
    blow: Blow | None = None
    # Set when the move takes the Pendragon or the last King.
    winner: Side | None = None
    # For a piece that walks up to strike: from its own square to the one that it strikes from.
    walk: tuple[Square, ...] = ()

    @property
    def legal(self) -> bool:
        return self.reason in (Reason.MOVE, Reason.CAPTURE, Reason.PASS)

    @property
    def sum(self) -> int | None:
        return self.blow.sum if self.blow else None


def check_roll(roll: int) -> None:
    if roll not in ROLLS:
        raise InputError("notation.roll", text=str(roll)[:20])


def judge(position: Position, roll: int, move: Move | str) -> Verdict:
    check_roll(roll)
    if isinstance(move, str):
        move = Move.parse(move)
    if move == PASS:
        return Verdict(Reason.PASS, move, roll)
    piece, victim = position[move.origin], position[move.target]
    if piece is None:
        return Verdict(Reason.NO_PIECE, move, roll)
    if piece.side is not position.turn:
        return Verdict(Reason.NOT_YOURS, move, roll, piece)
    if victim is None or victim.side is piece.side:
        return Verdict(_judge_walk(position, roll, move, piece), move, roll, piece)
    move = Move(move.origin, move.target, capture=True)
    path = approaches(position, move.origin).get(move.target, ())
    walk = path if len(path) > 1 else ()
    arrived = position.with_pieces({move.origin: None, walk[-1]: piece}) if walk else position
    struck = blow(arrived, move.target).on(roll)
    if roll < piece.kind.least_roll:
        reason = Reason.ROLL
    elif path:
        reason = Reason.CAPTURE if struck.captures else Reason.TOO_WEAK
    else:
        reason = _why_out_of_reach(position, move, piece)
    won = (
        reason is Reason.CAPTURE
        and victim.kind == LEADER[victim.side]
        and position.board.count(victim) == 1
    )
    return Verdict(reason, move, roll, piece, struck, piece.side if won else None, walk)


def _is_diagonal(move: Move) -> bool:
    files, ranks = offset(move.origin, move.target)
    return abs(files) == abs(ranks)


def _judge_walk(position: Position, roll: int, move: Move, piece: Piece) -> Reason:
    if roll < piece.kind.least_roll:
        return Reason.ROLL
    if move.origin == move.target:
        return Reason.SAME_SQUARE
    if position[move.target]:
        return Reason.OWN_PIECE
    if move.capture:
        return Reason.NO_VICTIM
    if distance(move.origin, move.target) > piece.kind.speed:
        return Reason.DIAGONAL if _is_diagonal(move) else Reason.TOO_FAR
    return Reason.MOVE if move.target in reach(position, move.origin) else Reason.BLOCKED


def _why_out_of_reach(position: Position, move: Move, piece: Piece) -> Reason:
    may_walk = position.rules.walk_and_strike and piece.kind.speed > 1
    corner = distance(move.origin, move.target) == 2 and _is_diagonal(move)
    return Reason.DIAGONAL if corner and not may_walk else Reason.NOT_BESIDE
