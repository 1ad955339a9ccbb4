"""A step that is played on the map: every try, and which of them lead to the goal in time."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rulebook.catalog.replies import Budget
from rulebook.games.corners.lessons.goals import Finding, Goal, Setting
from rulebook.games.corners.lessons.tries import Event, encounter, judge_try, origins
from rulebook.rules import corners
from rulebook.rules.corners import Battle, Cell, Map, Verdict

# From, to.
Move = tuple[Cell, Cell]


@dataclass(frozen=True)
class Try:
    verdict: Verdict
    # The rest is for a legal try only.
    finding: Finding | None = None
    battle: Battle | None = None
    events: tuple[Event, ...] = ()
    # The map in the next round, if the step can go on from here.
    onward: Map | None = None


@dataclass(frozen=True)
class Exercise:
    """The reader gives one order a round, and the other races stand still."""

    setting: Setting
    goal: Goal
    rounds: int = 1
    # The field of a lost battle: then the only move is a retreat from it.
    beaten: Cell | None = None
    _tries: dict[Map, dict[Move, Try]] = field(default_factory=dict)
    _solvable: dict[Map, bool] = field(default_factory=dict)
    _budget: Budget = field(default_factory=Budget, compare=False)

    def rounds_left(self, map: Map) -> int:
        """Counting the map's own."""
        return self.setting.map.round + self.rounds - map.round

    def tries(self, map: Map) -> dict[Move, Try]:
        if map not in self._tries:
            starts = [self.beaten] if self.beaten else origins(map, self.setting.race)
            pairs = [(origin, it) for origin in starts for it in map.cells if it != origin]
            self._tries[map] = {pair: self._try(map, *pair) for pair in pairs}
        return self._tries[map]

    def solvable(self, map: Map | None) -> bool:
        if map is not None and map not in self._solvable:
            self._solvable[map] = any(self.good(it) for it in self.tries(map).values())
        return map is not None and self._solvable[map]

    def good(self, tried: Try) -> bool:
        return bool(tried.finding and tried.finding.met) or self.solvable(tried.onward)

    @cached_property
    def maps(self) -> list[Map]:
        """The start, and every map that good moves lead to."""
        maps = [self.setting.map]
        for map in maps:
            for tried in self.tries(map).values():
                if tried.onward and tried.onward not in maps and self.solvable(tried.onward):
                    maps.append(tried.onward)
        return maps

    def _try(self, map: Map, origin: Cell, target: Cell) -> Try:
        self._budget.spend()
        race, hands = self.setting.race, self.setting.hands
        judge = corners.judge_retreat if self.beaten else judge_try
        verdict = judge(map, race, origin, target)
        after = verdict.after
        if after is None:
            return Try(verdict)
        battle = None
        events: tuple[Event, ...] = ()
        if verdict.path and (enemies := after.enemies(race, target)):
            if not hands and after.units(enemies[0].race, target).warriors:
                # Either side may force a battle, so no plan can count on passing through.
                return Try(verdict, Finding(False))
            fight = encounter(after, race, verdict.path, hands)
            battle, events, after = fight.battle, fight.events, fight.events[-1].after
        finding = self.goal.test(after, target)
        goes_on = self.rounds_left(map) > 1 and not finding.met
        onward = replace(after, round=map.round + 1, harvested=frozenset()) if goes_on else None
        return Try(verdict, finding, battle, events, onward)
