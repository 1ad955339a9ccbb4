"""A computer player's peasants: where they work, and what they build."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulebook.games.corners.playtest.fleet import TRANSPORTS, port_site
from rulebook.games.corners.playtest.outlook import FAR, Outlook, Wish
from rulebook.rules.corners import (
    BOX,
    EXTRACTORS,
    Cell,
    Kind,
    Party,
    Place,
    Resource,
    Terrain,
    border,
    food_count,
    judge_build,
    yields,
)
from rulebook.rules.corners.game.choices import Build, Harvest, Move
from rulebook.rules.corners.harvest import resource_of

# How much a worker on each resource is worth.
WORTH = {Resource.WOOD: 9, Resource.METAL: 9, Resource.STONE: 8, Resource.COINS: 7}
# How far from the capital peasants go.
HOMELAND = 7


class Job(NamedTuple):
    urge: float
    # Each cell that it can be done from, with the place to build on.
    spots: Mapping[Cell, Place]
    # With none, the job is to go and work there.
    building: Kind | None = None


def workplaces(outlook: Outlook) -> dict[Cell, Resource]:
    """The nearest source of each resource; of equals, the one that is already worked."""
    map, steps = outlook.map, outlook.steps_to(outlook.home, past_walls=True)
    found: dict[Resource, list[Cell]] = {}
    for cell, far in steps.items():
        if far <= HOMELAND and (resource := resource_of(map, cell)):
            found.setdefault(resource, []).append(cell)

    def remoteness(cell: Cell) -> tuple[int, bool, bool]:
        return steps[cell], not map.find(EXTRACTORS, place=cell), cell not in outlook.peasants

    return {min(cells, key=remoteness): resource for resource, cells in found.items()}


def wishes(outlook: Outlook) -> Iterator[Wish]:
    places = workplaces(outlook)
    free = outlook.peasants.copy()
    jobs = [*_building_jobs(outlook)]
    for cell, resource in places.items():
        if free[cell]:
            free[cell] -= 1
            yield from _work(outlook, cell, resource)
        elif not outlook.foes[cell]:
            jobs.append(Job(WORTH[resource], {cell: cell}))
    for job in sorted(jobs, key=lambda it: -it.urge):
        ways = [
            (outlook.steps_to(spot).get(cell, FAR), outlook.dice.random(), cell, spot)
            for cell in +free
            for spot in job.spots
        ]
        steps, _, cell, spot = min(ways, default=(FAR, 0, "", ""))
        if steps == FAR:
            continue
        free[cell] -= 1
        if not steps and job.building:
            yield Wish(job.urge + 2, Build(outlook.race, cell, job.building, job.spots[spot]))
        elif step := _step(outlook, cell, spot):
            yield Wish(job.urge, Move(outlook.race, cell, ((step, Party(peasants=1)),)))


def _work(outlook: Outlook, cell: Cell, resource: Resource) -> Iterator[Wish]:
    race, map = outlook.race, outlook.map
    if not map.find(EXTRACTORS, place=cell):
        extractor = next(kind for kind, it in yields(map.rules).items() if it is resource)
        yield Wish(WORTH[resource] + 4, Build(race, cell, extractor, cell))
    elif outlook.may_build(Kind.TOWER):
        for place in (border(cell, it) for it in map.beside(cell)):
            if judge_build(map, race, Kind.TOWER, cell, place).legal:
                yield Wish(WORTH[resource], Build(race, cell, Kind.TOWER, place))
    if outlook.position.room(race, resource):
        yield Wish(WORTH[resource] - 1 - outlook.stock[resource] / 2, Harvest(race, cell))


def _step(outlook: Outlook, cell: Cell, goal: Cell) -> Cell | None:
    """Round other peasants if it can: a territory takes only one order."""
    map, steps, around = outlook.map, outlook.steps_to(goal), outlook.steps_to(cell)
    nearer = [
        it
        for it in map.beside(cell)
        if steps.get(it, FAR) < steps[cell] and around.get(it) == 1
        if not map.enemies(outlook.race, it)
    ]
    return min(nearer, key=lambda it: (outlook.peasants[it], outlook.dice.random()), default=None)


def _building_jobs(outlook: Outlook) -> Iterator[Job]:
    map, mills = outlook.map, {it.place for it in outlook.pieces[Kind.MILL]}
    spare = food_count(map, outlook.race).balance
    if spare < 9 and len(mills) < BOX[Kind.MILL]:
        near = [it for it, far in outlook.steps_to(outlook.home).items() if far < HOMELAND - 1]
        plains = {it: it for it in near if map.terrain(it) is Terrain.PLAIN and it not in mills}
        yield Job(10 if spare < 5 else 7.2, plains, Kind.MILL)
    if outlook.temper.fortifies and map.round > 3:
        yield from _defences(outlook)
    yield from _shipyard(outlook)


def _defences(outlook: Outlook) -> Iterator[Job]:
    """A gate first, or the recruits would be walled in."""
    map, home = outlook.map, outlook.home
    borders = [border(home, it) for it in map.beside(home) if not map.is_sea(it)]
    if gaps := [it for it in borders if not map.at(it)]:
        gated = any(it.place in borders for it in outlook.own(Kind.GATE))
        kind = Kind.WALL if gated and map.round % 2 else Kind.GATE
        yield Job(11 if outlook.threat() else 7.5, {home: outlook.dice.choice(gaps)}, kind)


def _shipyard(outlook: Outlook) -> Iterator[Job]:
    map = outlook.map
    wanted = [
        it for it in (Kind.LARGE_SHIP, Kind.WARSHIP, Kind.LIGHTHOUSE) if outlook.may_build(it)
    ]
    if outlook.temper.sails and not outlook.own(*TRANSPORTS):
        wanted.append(Kind.SHIP)
    site = port_site(outlook) if wanted else None
    if site:
        kind = wanted[0] if map.find(Kind.PORT, place=site) else Kind.PORT
        quays = [it for it in map.beside(site) if not map.is_sea(it)]
        yield Job(6.8, {it: it if kind is Kind.LIGHTHOUSE else site for it in quays}, kind)
