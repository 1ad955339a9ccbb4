"""The blow: the strengths of all the enemies beside a piece, set against its own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulebook.rules.gwyddbwyll.pieces import ROLLS, Piece, beats
from rulebook.rules.gwyddbwyll.position import Position
from rulebook.rules.gwyddbwyll.reach import approaches
from rulebook.rules.gwyddbwyll.squares import BESIDE, Square, distance

Attackers = tuple[tuple[Square, Piece], ...]


@dataclass(frozen=True, slots=True)
class Blow:
    victim: Piece
    # Those that count. Strongest first, then by square.
    attackers: Attackers
    helpers_need_roll: bool = False
    # Beside the victim, but left out by the roll.
    idle: Attackers = ()
    # In a threat: the square of an attacker that has yet to walk up. Only it can strike.
    walker: Square | None = None

    @property
    def strengths(self) -> tuple[int, ...]:
        return tuple(piece.kind.strength for _, piece in self.attackers)

    @property
    def sum(self) -> int:
        return sum(self.strengths)

    @property
    def captures(self) -> bool:
        return beats((piece for _, piece in self.attackers), self.victim)

    @property
    def least_roll(self) -> int | None:
        """The lowest roll on which the victim falls; None when the blow is too weak."""
        if not self.captures and not self.idle:
            return None
        least = min(piece.kind.least_roll for _, piece in (*self.attackers, *self.idle))
        return next((roll for roll in range(least, ROLLS.stop) if self.strikers(roll)), None)

    def on(self, roll: int) -> "Blow":
        """The blow on this roll, which matters only where helpers need it."""
        if not self.helpers_need_roll or (
            not self.idle and all(piece.kind.least_roll <= roll for _, piece in self.attackers)
        ):
            return self
        beside = _ordered((*self.attackers, *self.idle))
        return replace(
            self,
            attackers=tuple(it for it in beside if it[1].kind.least_roll <= roll),
            idle=tuple(it for it in beside if it[1].kind.least_roll > roll),
        )

    def strikers(self, roll: int) -> tuple[Square, ...]:
        """The attackers that may take the victim on this roll."""
        if not self.on(roll).captures:
            return ()
        allowed = (square for square, piece in self.attackers if piece.kind.least_roll <= roll)
        return tuple(square for square in allowed if self.walker in (None, square))


def _ordered(attackers: Iterable[tuple[Square, Piece]]) -> Attackers:
    return tuple(sorted(attackers, key=lambda it: (-it[1].kind.strength, it[0])))


def blow(position: Position, square: Square) -> Blow:
    """The blow of the enemies now beside the piece on a square, whoever is to move."""
    victim = position[square]
    if victim is None:
        raise ValueError(f"no piece stands on {square}")
    enemies = [
        (beside, piece)
        for beside in BESIDE[square]
        if (piece := position[beside]) and piece.side is not victim.side
    ]
    return Blow(victim, _ordered(enemies), position.rules.helpers_need_roll)


def threat(position: Position, square: Square) -> Blow:
    """Like `blow`; but if a piece could walk up and capture on a lower roll, then with that one."""
    standing = blow(position, square)
    if not position.rules.walk_and_strike:
        return standing
    best, lowest = standing, standing.least_roll or ROLLS.stop
    for at, piece in position.pieces(standing.victim.side.enemy).items():
        if (
            piece.kind.least_roll < lowest
            and 1 < distance(at, square) <= piece.kind.speed
            and beats((piece, *(it for _, it in standing.attackers)), standing.victim)
            and square in approaches(position, at)
        ):
            attackers = _ordered((*standing.attackers, (at, piece)))
            charge = replace(standing, attackers=attackers, walker=at)
            if (roll := charge.least_roll or ROLLS.stop) < lowest:
                best, lowest = charge, roll
    return best


def danger(position: Position, square: Square) -> int | None:
    """The lowest roll on which its enemies could capture a piece if it were their turn."""
    return threat(position, square).least_roll
