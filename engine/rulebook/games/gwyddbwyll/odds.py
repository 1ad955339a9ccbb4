"""Exact odds on the die."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rulebook.rules.gwyddbwyll import (
    LEADER,
    PASS,
    ROLLS,
    Blow,
    Kind,
    Move,
    Position,
    Side,
    Square,
    after,
    approaches,
    least_roll,
    legal_moves,
    threat,
)


def chances(least: int | None) -> int:
    """How many faces of the die reach a roll."""
    return sum(roll >= least for roll in ROLLS) if least else 0


def trapping_move(position: Position, square: Square) -> tuple[int | None, Move]:
    """The lowest roll that lets the side to move close a trap on a square, and such a move."""
    for roll in ROLLS:
        for move in legal_moves(position, roll):
            if move.target != square and threat(after(position, move), square).captures:
                return roll, move
    return None, PASS


def race(striker: Kind, victim: Kind) -> Fraction:
    """The chance that a trap just closed strikes before its victim gets a roll to act on."""
    strikes, acts = (Fraction(chances(it.least_roll), len(ROLLS)) for it in (striker, victim))
    return (1 - acts) * strikes / (1 - (1 - acts) * (1 - strikes))


FACES = len(ROLLS)

# The blows that count for a side, by the victim's square.
Aim = Callable[[Position, Side], dict[Square, Blow]]


def threats(position: Position, side: Side) -> dict[Square, Blow]:
    """The side's blows that are strong enough to capture."""
    blows = {square: threat(position, square) for square in position.pieces(side.enemy)}
    return {square: it for square, it in blows.items() if it.captures}


def winning_threats(position: Position, side: Side) -> dict[Square, Blow]:
    """The side's blow against the Pendragon or the last King, if it is strong enough."""
    left = leaders(position, side.enemy)
    if len(left) != 1:
        return {}
    last = threat(position, left[0])
    return {left[0]: last} if last.captures else {}


def leaders(position: Position, side: Side) -> list[Square]:
    return [square for square, it in position.pieces(side).items() if it.kind == LEADER[side]]


def lucky_faces(blows: dict[Square, Blow]) -> int:
    """How many faces of the die let at least one of these blows fall."""
    rolls = [it.least_roll for it in blows.values() if it.least_roll]
    return ROLLS.stop - min(rolls, default=ROLLS.stop)


@dataclass(frozen=True, slots=True)
class Defence:
    """The opponent's best reply on some rolls, and what it leaves the attacker."""

    rolls: range
    reply: Move
    faces: int

    @property
    def lucky(self) -> range:
        """The attacker's rolls that strike."""
        return range(ROLLS.stop - self.faces, ROLLS.stop)

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.rolls) * self.faces, FACES * FACES)


def defences(
    position: Position, aim: Aim, spend: Callable[[float], None] = lambda tries: None
) -> list[Defence]:
    """The side to move defends against `aim`. Rolls that do equally well are grouped.

    `spend` hears of the work, counted in positions weighed.
    """
    attacker = position.turn.enemy
    spend(1)
    blows = aim(position, attacker)
    found = [Defence(ROLLS, PASS, lucky_faces(blows))]
    if not found[0].faces:
        return found
    wins = winning_threats(position, position.turn)
    replies = {it: least_roll(position, it) for it in legal_moves(position, ROLLS[-1])}
    # Listing a move costs about a tenth of weighing a position.
    spend(len(replies) / 10)
    standing = [(chances(it.least_roll), at, _way_to(position, at, it)) for at, it in blows.items()]

    def left_by(reply: Move, to_beat: int) -> int:
        # A walk undoes a blow only if the victim leaves, or if it bars the attacker's way.
        if not reply.capture and any(
            faces >= to_beat and reply.origin != victim and reply.target not in way
            for faces, victim, way in standing
        ):
            return to_beat
        spend(1)
        return 0 if reply.target in wins else lucky_faces(aim(after(position, reply), attacker))

    for roll in ROLLS:
        last = found[-1]
        best, faces = PASS, last.faces
        # A higher roll keeps every reply of a lower one, so only the new replies are tried.
        new = (reply for reply, least in replies.items() if least == roll)
        for reply in sorted(new, key=lambda it: not it.capture):
            if faces and (left := left_by(reply, faces)) < faces:
                best, faces = reply, left
        if faces < last.faces:
            found[-1] = Defence(range(last.rolls.start, roll), last.reply, last.faces)
            found.append(Defence(range(roll, ROLLS.stop), best, faces))
    return found


def _way_to(position: Position, victim: Square, struck: Blow) -> tuple[Square, ...]:
    return approaches(position, struck.walker)[victim] if struck.walker else ()
