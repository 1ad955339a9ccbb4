"""Gathering and extraction (4.1e-h, 10.2)."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.goods import Resource
from rulebook.rules.corners.map import Map, Terrain
from rulebook.rules.corners.pieces import EXTRACTORS, Kind
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.readings import Rules
from rulebook.rules.corners.verdict import Reason, Verdict

# The source does not say which building yields what (Q11).
YIELDS: Mapping[Kind, Resource] = MappingProxyType(
    {
        Kind.SAWMILL: Resource.WOOD,
        Kind.QUARRY: Resource.STONE,
        Kind.ORE_MINE: Resource.METAL,
        Kind.SHAFT_MINE: Resource.COINS,
    }
)


def yields(rules: Rules) -> Mapping[Kind, Resource]:
    swapped = {Kind.ORE_MINE: Resource.COINS, Kind.SHAFT_MINE: Resource.METAL}
    return {**YIELDS, **swapped} if rules.mines_swapped else YIELDS


def resource_of(map: Map, cell: Cell) -> Resource | None:
    terrain = map.terrain(cell)
    return None if terrain in (Terrain.PLAIN, Terrain.SEA) else Resource(terrain.value)


def judge_gather(map: Map, race: Race, cell: Cell) -> Verdict:
    if refusal := _unworkable(map, race, cell):
        return refusal
    resource = resource_of(map, cell)
    if resource is None:
        return Verdict(Reason.BARREN, cell)
    return _take(map, race, cell, Reason.GATHER, resource, FACTS.gather_yield)


def judge_extract(map: Map, race: Race, cell: Cell) -> Verdict:
    """Whoever built the building (10.2)."""
    if refusal := _unworkable(map, race, cell):
        return refusal
    buildings = map.find(EXTRACTORS, place=cell)
    if not buildings:
        return Verdict(Reason.NO_EXTRACTOR, cell)
    if map.enemies(race, cell):
        return Verdict(Reason.CONTESTED, cell)
    resource = yields(map.rules)[buildings[0].kind]
    return _take(map, race, cell, Reason.EXTRACT, resource, FACTS.extract_yield)


def judge_harvest(map: Map, race: Race, cell: Cell) -> Verdict:
    """The most that one action order can bring in here."""
    extraction = judge_extract(map, race, cell)
    return extraction if extraction.legal else judge_gather(map, race, cell)


def _unworkable(map: Map, race: Race, cell: Cell) -> Verdict | None:
    map.require(cell)
    if not map.units(race, cell).peasants:
        return Verdict(Reason.NO_PEASANT, cell)
    return Verdict(Reason.HARVESTED, cell) if cell in map.harvested else None


def _take(
    map: Map, race: Race, cell: Cell, reason: Reason, resource: Resource, amount: int
) -> Verdict:
    after = map.with_stock(race, map.stock(race).plus(resource, amount))
    after = replace(after, harvested=map.harvested | {cell})
    return Verdict(reason, cell, count=amount, resource=resource, after=after)
