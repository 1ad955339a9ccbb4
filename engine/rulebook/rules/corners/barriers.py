"""What stops one step between two territories: sea, walls, gates and the tower."""

from rulebook.rules.corners.cells import Cell, Place, border, cells_of
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import Kind, Piece
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.verdict import Reason, Verdict


def towers_over(map: Map, place: Place) -> tuple[Piece, ...]:
    """A tower covers the two territories that share its border, and their borders (Q34)."""
    cells = {cell for cell in cells_of(place) if not map.is_sea(cell)}
    towers = map.find(Kind.TOWER)
    return tuple(t for t in towers if t.place == place or cells & set(cells_of(t.place)))


def wall_between(map: Map, race: Race, one: Cell, other: Cell) -> Piece | None:
    """Anyone's wall, or another race's gate."""
    for piece in map.at(border(one, other)):
        if piece.kind is Kind.WALL or (piece.kind is Kind.GATE and piece.race is not race):
            return piece
    return None


def barrier(
    map: Map, race: Race, origin: Cell, target: Cell, engine: Kind | None = None
) -> Verdict | None:
    if map.is_sea(target):
        return Verdict(Reason.SEA, target)
    if any(tower.race is not race for tower in towers_over(map, target)):
        return Verdict(Reason.TOWER, target)
    wall = wall_between(map, race, origin, target)
    if wall and wall.kind is Kind.GATE and map.rules.only_walls_count:
        if map.is_sea(origin):
            return None
        if engine in (Kind.RAM, Kind.SIEGE_TOWER):
            return Verdict(Reason.GATE_HOLDS, wall.place)
    if wall is None or engine is Kind.SIEGE_TOWER:
        return None
    if engine is Kind.RAM:
        return Verdict(Reason.PROTECTED, wall.place) if towers_over(map, wall.place) else None
    return Verdict(Reason.WALL if wall.kind is Kind.WALL else Reason.GATE, wall.place)
