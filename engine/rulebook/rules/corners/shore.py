"""Boarding at a port and landing on a shore (12.3; Q36)."""

from dataclasses import replace

from rulebook.rules.corners.barriers import barrier, wall_between
from rulebook.rules.corners.cargo import judge_load
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.movement import missing, unwelcome
from rulebook.rules.corners.pieces import SHIPS, Kind, Party, Piece
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.verdict import Reason, Verdict, allowed


def judge_boarding(
    map: Map, race: Race, origin: Cell, target: Cell, party: Party | None = None
) -> Verdict:
    """The party, or every unit on the origin, boards whichever ship on the target has room."""
    map.require(origin, target)
    party = party or map.units(race, origin)
    if refusal := missing(map, race, origin, party):
        return refusal
    if party.engine:
        return Verdict(Reason.ENGINE_ABOARD, origin)
    ships = map.find(SHIPS, race, target)
    if not ships:
        return Verdict(Reason.NO_SHIP, target)
    if not map.find(Kind.PORT, place=target):
        return Verdict(Reason.NO_PORT, target)
    if target not in map.beside(origin):
        return Verdict(Reason.NOT_ALONGSIDE, target)
    if wall := wall_between(map, race, origin, target):
        return Verdict(Reason.WALL if wall.kind is Kind.WALL else Reason.GATE, wall.place)
    loads = []
    for ship in ships:
        loaded = _with_units(ship, party.peasants, party.warriors)
        load = replace(judge_load(ship.kind, loaded.cargo), place=target, path=(origin, target))
        if load.legal:
            after = map.changed((ship, *party.pieces(race, origin)), [loaded])
            return replace(load, reason=Reason.BOARD, after=after)
        loads.append(load)
    return loads[0]


def judge_landing(
    map: Map, race: Race, origin: Cell, target: Cell, party: Party | None = None
) -> Verdict:
    """The party, or everyone aboard one ship on the origin, goes ashore."""
    map.require(origin, target)
    ships = map.find(SHIPS, race, origin)
    if not ships:
        return Verdict(Reason.NO_SHIP, origin)
    ship = next((ship for ship in ships if _carries(ship, party or Party())), None)
    if ship is None:
        return Verdict(Reason.NOBODY_ABOARD, origin)
    party = party or Party(ship.cargo.peasants, ship.cargo.warriors)
    if map.is_sea(target):
        return Verdict(Reason.NOT_SHORE, target)
    if target not in map.beside(origin):
        return Verdict(Reason.NOT_ALONGSIDE, target)
    path = (origin, target)
    wall = wall_between(map, race, origin, target)
    if wall and (wall.kind is Kind.WALL or not map.rules.only_walls_count):
        return Verdict(Reason.SHORE_WALLED, wall.place, path)
    if refusal := barrier(map, race, origin, target) or unwelcome(map, race, target, party):
        return replace(refusal, path=path)
    emptied = _with_units(ship, -party.peasants, -party.warriors)
    after = map.changed([ship], (emptied, *party.pieces(race, target)))
    return Verdict(Reason.LAND, target, path, after=after)


def landings(map: Map, race: Race, origin: Cell) -> tuple[Cell, ...]:
    return allowed(map, lambda target: judge_landing(map, race, origin, target))


def back_aboard(map: Map, race: Race, cell: Cell, party: Party) -> Map:
    """A beaten landing party returns to a ship with room for it, port or no port (Q28)."""
    for ship in map.find(SHIPS, race, cell):
        loaded = _with_units(ship, party.peasants, party.warriors)
        if judge_load(ship.kind, loaded.cargo).legal:
            return map.changed([ship], [loaded])
    return map


def _carries(ship: Piece, party: Party) -> bool:
    cargo = ship.cargo
    enough = cargo.peasants >= party.peasants and cargo.warriors >= party.warriors
    return enough and cargo.units > 0 and party.engine is None


def _with_units(ship: Piece, peasants: int, warriors: int) -> Piece:
    cargo = ship.cargo
    cargo = replace(cargo, peasants=cargo.peasants + peasants, warriors=cargo.warriors + warriors)
    return replace(ship, cargo=cargo)
