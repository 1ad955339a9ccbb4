"""The draw: names into groups, groups into rounds, games onto tables, and the bracket after."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook.errors import InputError


class GroupRound(NamedTuple):
    pairs: list[tuple[int, int]]  # Lleu first
    bye: int | None


def round_robin(players: int) -> list[GroupRound]:
    """The circle method. An odd circle turns; the one left over meets the last player or rests."""
    circle = players if players % 2 else players - 1
    rounds = []
    for turn in range(circle):
        # Each player stands once at each step to the left and once to the right, so sides even
        # out; flipping every other step makes them alternate from round to round as well.
        pairs = [
            _flipped(((turn + step) % circle, (turn - step) % circle), step)
            for step in range(1, circle // 2 + 1)
        ]
        if players % 2:
            rounds.append(GroupRound(pairs, bye=turn))
        else:
            rounds.append(GroupRound([_flipped((turn, circle), turn), *pairs], bye=None))
    return rounds


def _flipped(pair: tuple[int, int], times: int) -> tuple[int, int]:
    return (pair[1], pair[0]) if times % 2 else pair


# With more groups than this only their winners go on, which saves a round.
MOST_GROUPS_WITH_RUNNERS_UP = 8


class Place(NamedTuple):
    group: int
    rank: int  # 1 for the winner


def going_on(group_sizes: list[int]) -> int:
    """How many players of each group reach the knock-out."""
    if len(group_sizes) == 1:
        return 0
    return 2 if len(group_sizes) <= MOST_GROUPS_WITH_RUNNERS_UP and min(group_sizes) > 2 else 1


def bracket(groups: int, from_each: int) -> list[Place | None]:
    """The first round from top to bottom: neighbours meet, and None is a bye.

    Byes go to winners first, and two players of one group can meet again only in the final.
    """
    entrants = groups * from_each
    if not entrants:
        return []
    seeds = seeding(entrants)
    upper = set(seeds[: len(seeds) // 2])
    runners_up = {
        half: [Place(group, 2) for group in range(groups) if (group in upper) != half]
        for half in (True, False)
    }

    def place(seed: int) -> Place | None:
        if seed < groups:
            return Place(seed, 1)
        return runners_up[seed in upper].pop() if seed < entrants else None

    return [place(seed) for seed in seeds]


def seeding(entrants: int) -> list[int]:
    """The usual seeding, counted from 0: the best meets the worst, and the top two meet last."""
    seeds = [0]
    while len(seeds) < entrants:
        last = 2 * len(seeds) - 1
        seeds = [each for seed in seeds for each in (seed, last - seed)]
    return seeds


PLAYERS = range(3, 65)
# A larger group's cross-table would not fit on a sheet.
GROUP_SIZES = range(3, 17)
MOST_IN_ONE_GROUP = 6
USUAL_GROUP_SIZE = 4
BREAK_MINUTES = 5


@dataclass(frozen=True)
class ScheduledGame:
    group: int
    table: int
    lleu: str
    coraniaid: str


@dataclass(frozen=True)
class Round:
    """A group that keeps its own tables and has played all its games is in neither list."""

    games: list[ScheduledGame]
    byes: list[str]


@dataclass(frozen=True)
class Schedule:
    groups: list[list[str]]
    rounds: list[Round]
    games_a_pairing: int
    # How many players of each group reach the knock-out.
    going_on: int
    # One for each table. The knock-out uses no more than the groups.
    sets: int

    @property
    def shares_tables(self) -> bool:
        """Whether there are too few for each group to keep its own."""
        return self.sets < sum(len(group) // 2 for group in self.groups)

    @property
    def bracket(self) -> list[Place | None]:
        return bracket(len(self.groups), self.going_on)

    @property
    def knock_out_rounds(self) -> int:
        """A stage with more matches than sets takes several."""
        left, rounds = len(self.groups) * self.going_on, 0
        while left > 1:
            through = 1 << (left - 1).bit_length() - 1
            rounds += math.ceil((left - through) / self.sets)
            left = through
        return rounds

    def minutes(self, game_minutes: int) -> int:
        """The whole tournament, if some game of every round runs to the time limit."""
        rounds = len(self.rounds) + self.knock_out_rounds
        return rounds * round_minutes(self.games_a_pairing, game_minutes)


def round_minutes(games_a_pairing: int, game_minutes: int) -> int:
    return games_a_pairing * game_minutes + BREAK_MINUTES


def draw_lots(
    names: Sequence[str], *, seed: int, group_size: int | None = None, swap_sides: bool = False
) -> Schedule:
    """The schedule for these players; no group is larger than `group_size`."""
    return in_groups(names, count_groups(len(names), group_size), seed, 2 if swap_sides else 1)


def count_groups(players: int, group_size: int | None) -> int:
    if players not in PLAYERS:
        raise InputError("tournament.error.players", n=players, least=PLAYERS[0], most=PLAYERS[-1])
    if group_size is None:
        group_size = MOST_IN_ONE_GROUP if players <= MOST_IN_ONE_GROUP else USUAL_GROUP_SIZE
    if group_size not in GROUP_SIZES:
        raise InputError(
            "tournament.error.group-size",
            size=group_size,
            least=GROUP_SIZES[0],
            most=GROUP_SIZES[-1],
        )
    return math.ceil(players / group_size)


def in_groups(names: Sequence[str], count: int, seed: int, games_a_pairing: int) -> Schedule:
    # Only random() is promised to give the same numbers in every version of Python.
    lots = random.Random(seed)
    drawn = sorted(names, key=lambda _: lots.random())
    groups = [drawn[first::count] for first in range(count)]
    plans = [round_robin(len(group)) for group in groups]
    rounds = [Round([], []) for _ in max(plans, key=len)]
    first_table = 1
    for number, (group, plan) in enumerate(zip(groups, plans, strict=True)):
        for whole, (pairs, bye) in zip(rounds, plan, strict=False):
            for table, (lleu, coraniaid) in enumerate(pairs, first_table):
                whole.games.append(ScheduledGame(number, table, group[lleu], group[coraniaid]))
                if games_a_pairing == 2:
                    whole.games.append(ScheduledGame(number, table, group[coraniaid], group[lleu]))
            if bye is not None:
                whole.byes.append(group[bye])
        first_table += len(group) // 2
    return Schedule(groups, rounds, games_a_pairing, going_on([*map(len, groups)]), first_table - 1)


def on_sets(schedule: Schedule, sets: int) -> Schedule:
    """The same games on no more than so many sets: each table takes the next pair that is free."""
    if sets >= schedule.sets:
        return schedule
    each = schedule.games_a_pairing
    waiting = [
        it.games[at : at + each] for it in schedule.rounds for at in range(0, len(it.games), each)
    ]
    rounds = []
    while waiting:
        games: list[ScheduledGame] = []
        free = dict.fromkeys(name for group in schedule.groups for name in group)
        for pairing in list(waiting):
            first, table = pairing[0], len(games) // each + 1
            if table > sets:
                break
            if first.lleu in free and first.coraniaid in free:
                del free[first.lleu], free[first.coraniaid]
                games += [replace(game, table=table) for game in pairing]
                waiting.remove(pairing)
        rounds.append(Round(games, list(free)))
    return replace(schedule, rounds=rounds, sets=sets)
