"""Where a beaten defender, or displaced peasants, may go (9.4, 10.1; Q2, Q30)."""

from rulebook.errors import InputError
from rulebook.rules.corners.barriers import barrier
from rulebook.rules.corners.cells import Cell, distance
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import ORDERS
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.routes import open_route
from rulebook.rules.corners.verdict import Reason, Verdict


def judge_retreat(map: Map, race: Race, origin: Cell, target: Cell) -> Verdict:
    """`count` and `limit` of a retreat are the steps to the castle after it and before it."""
    map.require(origin, target)
    castle = map.capital(race)
    if castle is None:
        raise InputError("corners_rules.map.no_castle", race=race)
    army = map.units(race, origin)
    if not army.units:
        return Verdict(Reason.NO_UNITS, origin)
    steps = distance(origin, target)
    if steps > FACTS.retreat_steps:
        return Verdict(Reason.RETREAT_TOO_FAR, target, count=steps, limit=FACTS.retreat_steps)
    now, then = distance(origin, castle), distance(target, castle)
    if then >= now:
        return Verdict(Reason.NOT_NEARER, target, count=then, limit=now)

    def obstacle(here: Cell, there: Cell) -> Verdict | None:
        if blocked := barrier(map, race, here, there):
            return blocked
        return Verdict(Reason.CUT_OFF, there) if map.enemies(race, there) else None

    route = open_route(map, origin, target, obstacle)
    if isinstance(route, Verdict):
        return route
    # The order of a beaten defender leaves the map with them (Q27).
    leaving = (*army.pieces(race, origin), *map.find(ORDERS, race, origin))
    after = map.changed(leaving, army.pieces(race, target))
    return Verdict(Reason.RETREAT, target, route, count=then, limit=now, after=after)


def retreats(map: Map, race: Race, origin: Cell) -> tuple[Cell, ...]:
    """With none, the whole army dies (9.4c)."""
    map.require(origin)
    near = (cell for cell in sorted(map.cells) if distance(origin, cell) <= FACTS.retreat_steps)
    return tuple(cell for cell in near if judge_retreat(map, race, origin, cell).legal)
