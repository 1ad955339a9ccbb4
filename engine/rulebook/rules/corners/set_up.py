"""Where the first mill and the first peasants may go (3b, 3c; Q13)."""

from rulebook.errors import InputError
from rulebook.rules.corners.building import unfit_ground
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import START
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.movement import unwelcome
from rulebook.rules.corners.pieces import Kind, Party, Piece
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.verdict import Reason, Verdict


def judge_first_mill(map: Map, race: Race, cell: Cell) -> Verdict:
    map.require(cell)
    if refusal := unfit_ground(map, Kind.MILL, cell):
        return Verdict(refusal, cell)
    return Verdict(Reason.START, cell, after=map.changed(add=[Piece(Kind.MILL, race, cell)]))


def judge_first_peasants(map: Map, race: Race, cell: Cell) -> Verdict:
    map.require(cell)
    capital = map.capital(race)
    if capital is None:
        raise InputError("corners_rules.map.no_castle", race=race)
    if map.is_sea(cell):
        return Verdict(Reason.SEA, cell)
    if cell not in map.beside(capital):
        return Verdict(Reason.NOT_BY_CAPITAL, cell)
    party = Party(peasants=START[Kind.PEASANT])
    after = map.changed(add=party.pieces(race, cell))
    return unwelcome(map, race, cell, party) or Verdict(Reason.START, cell, after=after)
