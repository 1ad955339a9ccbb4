"""Moving units and siege engines over land (4.1, 10, 13.1-13.3)."""

from collections import Counter
from itertools import pairwise

from rulebook.rules.corners.barriers import barrier, wall_between
from rulebook.rules.corners.cells import Cell, Path, border, distance, is_diagonal
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import Kind, Party
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.rounds import GameStage, stage
from rulebook.rules.corners.routes import open_route
from rulebook.rules.corners.verdict import Reason, Verdict, allowed


def judge_move(
    map: Map, race: Race, origin: Cell, target: Cell, party: Party | None = None
) -> Verdict:
    """Without a party, all of the race's units on the origin go, and no engine."""
    map.require(origin, target)
    party = party or map.units(race, origin)
    if refusal := missing(map, race, origin, party) or _out_of_reach(origin, target, party):
        return refusal
    if map.rules.straight_march and is_diagonal(origin, target):
        return Verdict(Reason.NOT_STRAIGHT, target)

    def obstacle(here: Cell, there: Cell) -> Verdict | None:
        if blocked := barrier(map, race, here, there, party.engine):
            return blocked
        return unwelcome(map, race, there, party, passing=there != target)

    route = open_route(map, origin, target, obstacle)
    if isinstance(route, Verdict):
        return route
    short = party.warriors and not party.engine and len(route) - 1 < FACTS.warrior_steps
    if map.rules.full_march and short and not map.enemies(race, target):
        return Verdict(Reason.STOPS_SHORT, target, route, len(route) - 1, FACTS.warrior_steps)
    return _arrive(map, race, route, party)


def moves(map: Map, race: Race, origin: Cell, party: Party | None = None) -> tuple[Cell, ...]:
    return allowed(map, lambda target: judge_move(map, race, origin, target, party))


def missing(map: Map, race: Race, origin: Cell, party: Party) -> Verdict | None:
    """Refuses a party that is not all there, or an engine without a warrior."""
    absent = Counter(party.pieces(race, origin)) - Counter(map.at(origin))
    if any(piece.kind is party.engine for piece in absent):
        return Verdict(Reason.NO_ENGINE, origin)
    if party.engine and not party.warriors:
        return Verdict(Reason.NO_ESCORT, origin)
    return Verdict(Reason.NO_UNITS, origin) if absent or not party.units else None


def unwelcome(
    map: Map, race: Race, cell: Cell, party: Party, passing: bool = False
) -> Verdict | None:
    """Refuses to enter, or pass through, a territory with another race's units."""
    if not map.enemies(race, cell):
        return None
    if stage(map.round) is GameStage.DEVELOPMENT:
        return Verdict(Reason.TRUCE, cell, count=map.round, limit=FACTS.development_rounds)
    if not party.warriors:
        return Verdict(Reason.UNARMED, cell)
    return Verdict(Reason.STOPPED, cell) if passing else None


def _out_of_reach(origin: Cell, target: Cell, party: Party) -> Verdict | None:
    if party.engine:
        limit, too_far = FACTS.engine_steps, Reason.ENGINE_TOO_FAR
    elif party.peasants:
        limit, too_far = FACTS.peasant_steps, Reason.PEASANT_TOO_FAR
    else:
        limit, too_far = FACTS.warrior_steps, Reason.WARRIOR_TOO_FAR
    steps = distance(origin, target)
    if steps == 0:
        return Verdict(Reason.SAME_CELL, target)
    if steps <= limit:
        return None
    reason = Reason.DIAGONAL if is_diagonal(origin, target) else too_far
    return Verdict(reason, target, count=steps, limit=limit)


def _arrive(map: Map, race: Race, path: Path, party: Party) -> Verdict:
    origin, target = path[0], path[-1]
    after = map.changed(party.pieces(race, origin), party.pieces(race, target))
    crossed = [border(*step) for step in pairwise(path)]
    gate = next((place for place in crossed if map.find(Kind.GATE, race, place)), None)
    enemies = {unit.kind for unit in map.enemies(race, target)}
    # Only an engine gets past a wall, and it takes one step.
    wall = wall_between(map, race, origin, path[1])
    if wall and party.engine is Kind.RAM:
        reason, place, after = Reason.BREACH, wall.place, after.changed([wall])
    elif wall:
        reason, place = Reason.SCALE, wall.place
    elif enemies:
        reason, place = Reason.MEET if Kind.WARRIOR in enemies else Reason.DISPLACE, target
    elif gate:
        reason, place = Reason.OWN_GATE, gate
    elif party.engine:
        reason, place = Reason.HAUL, target
    else:
        reason, place = Reason.WALK if party.peasants else Reason.MARCH, target
    return Verdict(reason, place, path, count=len(crossed), after=after)
