"""Where a piece can walk, and whom it can strike at."""

from functools import lru_cache

from rulebook.rules.gwyddbwyll.position import Position
from rulebook.rules.gwyddbwyll.squares import BESIDE, INDEX, Square


def reach(position: Position, origin: Square) -> dict[Square, tuple[Square, ...]]:
    """Each square the piece can reach, with a shortest path to it from its own square."""
    piece = position[origin]
    if piece is None:
        return {}
    paths = _paths(position, origin, piece.kind.speed)
    del paths[origin]
    return paths


def _paths(position: Position, origin: Square, steps: int) -> dict[Square, tuple[Square, ...]]:
    paths: dict[Square, tuple[Square, ...]] = {origin: (origin,)}
    front, board = [origin], position.board
    # Breadth first: a depth-first walk that marks squares as seen loses some of the Champion's.
    for _ in range(steps):
        behind, front = front, []
        for square in behind:
            for step in BESIDE[square]:
                if step not in paths and board[INDEX[step]] is None:
                    paths[step] = (*paths[square], step)
                    front.append(step)
    return paths


def approaches(position: Position, origin: Square) -> dict[Square, tuple[Square, ...]]:
    """Each enemy that the piece can strike at, with a shortest path to a square beside it."""
    return dict(_approaches(position, origin))


# It is asked again for every enemy and every roll.
@lru_cache(maxsize=256)
def _approaches(position: Position, origin: Square) -> dict[Square, tuple[Square, ...]]:
    piece = position[origin]
    if piece is None:
        return {}
    # The strike is the last of its steps.
    steps = piece.kind.speed - 1 if position.rules.walk_and_strike else 0
    enemies = position.pieces(piece.side.enemy)
    found: dict[Square, tuple[Square, ...]] = {}
    for end, path in _paths(position, origin, steps).items():
        for square in BESIDE[end]:
            if square in enemies and square not in found:
                found[square] = path
    return found
