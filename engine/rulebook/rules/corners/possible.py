"""Refuses a sample map that no game could reach."""

from collections import Counter

from rulebook.errors import InputError
from rulebook.rules.corners.cargo import judge_load
from rulebook.rules.corners.cells import cells_of, is_border
from rulebook.rules.corners.facts import BOX, START
from rulebook.rules.corners.food import food_count
from rulebook.rules.corners.goods import EMPTY
from rulebook.rules.corners.limits import check
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import AT_SEA, BORDER_PIECES, EXTRACTORS, ORDERS, Kind, Piece
from rulebook.rules.corners.races import RACES


def check_map(map: Map) -> None:
    check(round=map.round)
    for piece in map.pieces:
        map.require(piece.place)
        if fault := _fault(map, piece):
            raise InputError(f"corners_rules.map.{fault}", kind=piece.kind, place=piece.place)
    for kind, count in Counter(piece.kind for piece in map.pieces).items():
        if count > BOX[kind]:
            raise InputError("corners_rules.map.too_many", kind=kind, most=BOX[kind])
    for race in RACES:
        # Counting a race's units checks them against its 15 of each kind.
        food_count(map, race)
        for kind in (Kind.CASTLE, *sorted(ORDERS)):
            if len(map.find(kind, race)) > START[kind]:
                raise InputError("corners_rules.map.too_many", kind=kind, most=START[kind])
    if map.trade_ship:
        map.require(map.trade_ship)
        if is_border(map.trade_ship) or not map.is_sea(map.trade_ship):
            raise InputError("corners_rules.map.needs_sea", kind="trade_ship", place=map.trade_ship)


def _fault(map: Map, piece: Piece) -> str | None:
    kind, place = piece.kind, piece.place
    if piece.cargo != EMPTY and not judge_load(kind, piece.cargo).legal:
        return "overloaded"
    if kind in BORDER_PIECES:
        if not is_border(place) or all(map.is_sea(cell) for cell in cells_of(place)):
            return "needs_border"
        if kind is Kind.TOWER and any(map.find(Kind.CASTLE, place=c) for c in cells_of(place)):
            return "tower_on_capital"
        return "crowded" if len(map.at(place)) > 1 else None
    if is_border(place):
        return "needs_cell"
    if kind in AT_SEA and not map.is_sea(place):
        return "needs_sea"
    # Units aboard a ship take an action order to land.
    if kind not in AT_SEA and kind is not Kind.ACTION_ORDER and map.is_sea(place):
        return "needs_land"
    alone = (EXTRACTORS, {Kind.MILL}, {Kind.CASTLE})
    crowded = any(kind in kinds and len(map.find(kinds, place=place)) > 1 for kinds in alone)
    return "crowded" if crowded else None
