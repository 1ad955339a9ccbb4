"""Fitting a tournament to the sets and the time: what is given up, and in what order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rulebook.games.gwyddbwyll.tournament.measures import time_limit
from rulebook.games.gwyddbwyll.tournament.schedule import (
    Schedule,
    count_groups,
    in_groups,
    on_sets,
)

# Unless the host asks for less. Any shorter, and hardly a game would be finished.
SHORTEST_GAME = 10
SETS = range(1, 1000)
TOTAL_MINUTES = range(1, 6001)


@dataclass(frozen=True)
class Format:
    # The fewest that a player meets before anybody is knocked out.
    opponents: int
    games_a_pairing: int
    game_minutes: int


def formats(most_opponents: int, game_minutes: int | None = None) -> list[Format]:
    """Best first. We give up opponents beyond two, then the swap, then minutes, then the second."""
    usual = time_limit()
    lengths = [game_minutes] if game_minutes else range(usual, min(SHORTEST_GAME, usual) - 1, -5)
    every = [Format(*it) for it in product(range(most_opponents, 0, -1), (2, 1), lengths)]
    return sorted(every, key=lambda it: (it.opponents == 1, -it.game_minutes, -it.games_a_pairing))


@dataclass(frozen=True)
class Timetable:
    schedule: Schedule
    game_minutes: int

    @property
    def minutes(self) -> int:
        return self.schedule.minutes(self.game_minutes)

    @property
    def opponents(self) -> int:
        return min(map(len, self.schedule.groups)) - 1


@dataclass(frozen=True)
class Request:
    """What the host has fixed stays fixed."""

    names: Sequence[str]
    seed: int
    group_size: int | None = None
    swap_sides: bool = False
    game_minutes: int | None = None

    def usual(self, sets: int = SETS[-1]) -> Timetable:
        """With no limit on the time."""
        count = count_groups(len(self.names), self.group_size)
        schedule = in_groups(self.names, count, self.seed, 2 if self.swap_sides else 1)
        return Timetable(on_sets(schedule, sets), self.game_minutes or time_limit())

    def within(self, sets: int, minutes: int) -> Timetable | None:
        return next((plan for plan in self._plans(sets) if plan.minutes <= minutes), None)

    def shortest(self, sets: int) -> int:
        return min(plan.minutes for plan in self._plans(sets))

    def fewest_sets(self, minutes: int) -> int | None:
        tables = range(1, len(self.names) // 2 + 1)
        return next((sets for sets in tables if self.within(sets, minutes)), None)

    def _plans(self, sets: int) -> Iterator[Timetable]:
        players, usual = len(self.names), self.usual()
        drawn: dict[tuple[int, int], Schedule] = {}
        for wish in formats(usual.opponents, self.game_minutes):
            if self.swap_sides and wish.games_a_pairing == 1:
                continue
            as_usual = self.group_size or wish.opponents == usual.opponents
            count = len(usual.schedule.groups) if as_usual else players // (wish.opponents + 1)
            if (key := (count, wish.games_a_pairing)) not in drawn:
                drawn[key] = on_sets(in_groups(self.names, count, self.seed, key[1]), sets)
            yield Timetable(drawn[key], wish.game_minutes)
            if drawn[key].going_on == 2:
                yield Timetable(replace(drawn[key], going_on=1), wish.game_minutes)
