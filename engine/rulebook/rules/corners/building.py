"""Who may build what, and where (4.2, 12.1, 13). The source gives no costs (Q8)."""

from rulebook.rules.corners.cells import Cell, Place, cells_of, is_border
from rulebook.rules.corners.facts import BOX
from rulebook.rules.corners.harvest import resource_of, yields
from rulebook.rules.corners.map import Map, Terrain
from rulebook.rules.corners.pieces import (
    AT_SEA,
    BORDER_PIECES,
    EXTRACTORS,
    SHIPS,
    UNIQUE,
    Kind,
    Piece,
)
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.verdict import Reason, Verdict


def judge_build(
    map: Map,
    race: Race,
    kind: Kind,
    origin: Cell,
    place: Place | None = None,
    technology: bool = True,
) -> Verdict:
    """The order lies on the origin; the place is that territory, its border or a sea cell."""
    place = place or origin
    map.require(origin, place)
    builders = map.units(race, origin)
    if kind not in UNIQUE and not builders.peasants:
        return Verdict(Reason.NO_PEASANT, origin)
    if not builders.units:
        return Verdict(Reason.NO_UNITS, origin)
    if kind in UNIQUE and not technology:
        return Verdict(Reason.NO_TECHNOLOGY, place)
    if kind is Kind.CASTLE or len(map.find(kind)) >= BOX[kind]:
        return Verdict(Reason.NONE_LEFT, place, limit=BOX[kind])
    if kind in BORDER_PIECES:
        refusal = _on_border(map, race, kind, origin, place)
    elif kind in AT_SEA:
        refusal = _at_sea(map, kind, origin, place)
    else:
        refusal = unfit_ground(map, kind, origin) if place == origin else Reason.NOT_HERE
    if refusal:
        return Verdict(refusal, place)
    return Verdict(Reason.BUILD, place, after=map.changed(add=[Piece(kind, race, place)]))


def unfit_ground(map: Map, kind: Kind, cell: Cell) -> Reason | None:
    if kind is Kind.MILL:
        if map.terrain(cell) is not Terrain.PLAIN:
            return Reason.NOT_PLAIN
        return Reason.MILL_THERE if map.find(Kind.MILL, place=cell) else None
    if kind in EXTRACTORS:
        if map.find(EXTRACTORS, place=cell):
            return Reason.EXTRACTOR_THERE
        return None if resource_of(map, cell) is yields(map.rules)[kind] else Reason.WRONG_TERRAIN
    if kind is Kind.LIGHTHOUSE and not any(map.is_sea(other) for other in map.beside(cell)):
        return Reason.INLAND
    return None


def _on_border(map: Map, race: Race, kind: Kind, origin: Cell, place: Place) -> Reason | None:
    sides = cells_of(place)
    if not is_border(place) or origin not in sides:
        return Reason.NOT_HERE
    if map.at(place):
        return Reason.BORDER_TAKEN
    if kind is Kind.TOWER and any(map.find(Kind.CASTLE, place=cell) for cell in sides):
        return Reason.TOWER_ON_CAPITAL
    if kind is Kind.TOWER and any(map.enemies(race, cell) for cell in sides):
        return Reason.TOWER_BY_ENEMY
    return None


def _at_sea(map: Map, kind: Kind, origin: Cell, place: Place) -> Reason | None:
    if place not in map.beside(origin) or not map.is_sea(place):
        return Reason.NOT_OFFSHORE
    return Reason.NO_SHIPYARD if kind in SHIPS and not map.find(Kind.PORT, place=place) else None
