"""The catapult's range and targets (13.2b; Q33)."""

from rulebook.rules.corners.barriers import towers_over
from rulebook.rules.corners.cells import Cell, Place, cells_of, offset
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.goods import Resource
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import BUILDINGS, Kind
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.verdict import Reason, Verdict


def in_range(map: Map, origin: Cell) -> tuple[Cell, ...]:
    """The other cells that a shot from the origin reaches. Walls do not stop it."""
    ranges = {cell: _range(map, origin, cell) for cell in sorted(map.cells)}
    return tuple(cell for cell, steps in ranges.items() if steps and steps <= FACTS.catapult_range)


def _range(map: Map, origin: Cell, target: Cell) -> int | None:
    """None if no shot can go that way."""
    across, up = (abs(it) for it in offset(origin, target))
    if map.rules.straight_shots and across and up:
        return None
    return max(across, up) if map.rules.diagonal_shots else across + up


def judge_shot(
    map: Map, race: Race, origin: Cell, place: Place, kind: Kind | None = None
) -> Verdict:
    """`kind` picks the target when the place holds several; otherwise an enemy's comes first."""
    map.require(origin, place)
    if not map.find(Kind.CATAPULT, race, origin):
        return Verdict(Reason.NO_CATAPULT, origin)
    if not map.units(race, origin).warriors:
        return Verdict(Reason.NO_CREW, origin)
    stock = map.stock(race)
    if stock.stone < FACTS.catapult_stone:
        return Verdict(Reason.NO_STONE, origin, count=stock.stone, limit=FACTS.catapult_stone)
    ranges = (_range(map, origin, cell) for cell in cells_of(place))
    steps = min((it for it in ranges if it is not None), default=None)
    if steps is None:
        return Verdict(Reason.NOT_IN_LINE, place)
    if steps > FACTS.catapult_range:
        return Verdict(Reason.OUT_OF_RANGE, place, count=steps, limit=FACTS.catapult_range)
    found = map.find(kind or BUILDINGS, place=place)
    buildings = [piece for piece in found if piece.kind in BUILDINGS - {Kind.CATAPULT}]
    if not buildings:
        return Verdict(Reason.NEUTRAL if place == map.trade_ship else Reason.NO_TARGET, place)
    target = min(buildings, key=lambda piece: (piece.kind is Kind.CASTLE, piece.race is race))
    if target.kind is Kind.CASTLE:
        return Verdict(Reason.CASTLE, place)
    if towers_over(map, place):
        return Verdict(Reason.PROTECTED, place)
    after = map.changed([target])
    after = after.with_stock(race, stock.plus(Resource.STONE, -FACTS.catapult_stone))
    return Verdict(Reason.SHOT, place, count=steps, limit=FACTS.catapult_range, after=after)


def targets(map: Map, race: Race, origin: Cell) -> tuple[Place, ...]:
    places = sorted({piece.place for piece in map.pieces})
    return tuple(place for place in places if judge_shot(map, race, origin, place).legal)
