"""A turn: the moves that a roll allows, and the position that one of them leaves."""

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll.blow import blow
from rulebook.rules.gwyddbwyll.move import PASS, Move
from rulebook.rules.gwyddbwyll.pieces import ROLLS
from rulebook.rules.gwyddbwyll.position import Position
from rulebook.rules.gwyddbwyll.reach import approaches, reach
from rulebook.rules.gwyddbwyll.verdict import Verdict, check_roll, judge


class IllegalMove(InputError):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
        super().__init__("mistake.gwyddbwyll.illegal", move=verdict.move, reason=verdict.reason)
        self.args = (f"{verdict.move} on a roll of {verdict.roll}: {verdict.reason}",)


def captures(position: Position, roll: int) -> list[Move]:
    """The legal captures, by origin and then target."""
    check_roll(roll)
    if position.rules.walk_and_strike:
        tries = (
            Move(origin, target, capture=True)
            for origin, piece in position.pieces(position.turn).items()
            if piece.kind.least_roll <= roll
            for target in approaches(position, origin)
        )
        return sorted(move for move in tries if judge(position, roll, move).legal)
    return sorted(
        Move(striker, square, capture=True)
        for square in position.pieces(position.turn.enemy)
        for striker in blow(position, square).strikers(roll)
    )


def least_roll(position: Position, move: Move) -> int:
    """The lowest roll that allows a move which some roll does."""
    piece = position[move.origin]
    if piece is None:
        raise KeyError(move.origin)
    rolls = range(piece.kind.least_roll, ROLLS.stop)
    if not (move.capture and position.rules.helpers_need_roll):
        return rolls[0]
    return next(roll for roll in rolls if judge(position, roll, move).legal)


def legal_moves(position: Position, roll: int) -> list[Move]:
    """Every legal move but the pass, by origin and then target."""
    walks = [
        Move(square, target)
        for square, piece in position.pieces(position.turn).items()
        if piece.kind.least_roll <= roll
        for target in reach(position, square)
    ]
    return sorted(walks + captures(position, roll), key=lambda move: (move.origin, move.target))


def after(position: Position, move: Move) -> Position:
    """The position after a move already known to be legal."""
    if move != PASS:
        position = position.with_pieces({move.origin: None, move.target: position[move.origin]})
    return position.with_turn(position.turn.enemy)


def play(position: Position, roll: int, move: Move | str) -> Position:
    """The position after a move; raises IllegalMove with the verdict."""
    verdict = judge(position, roll, move)
    if not verdict.legal:
        raise IllegalMove(verdict)
    return after(position, verdict.move)
