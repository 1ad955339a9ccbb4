"""Plays each skirmish between equal computer players, and checks that it is short and fair."""

import argparse
import sys
from dataclasses import dataclass
from statistics import mean, median

from computer_play.arena import Player, play_from, winner
from rulebook.catalog import Catalog
from rulebook.games.gwyddbwyll.skirmishes import Skirmish
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import Side

LONGEST_MEDIAN = 50
FAIR = (0.35, 0.65)
# Level 3 has a budget of positions, so its games are the same on every machine.
NODES = 5000
SEEDS = range(10_000, 10_200)


@dataclass(frozen=True)
class Measure:
    turns: float
    # A draw counts as half.
    lleu_score: float
    drawn: float

    @property
    def good(self) -> bool:
        return self.turns <= LONGEST_MEDIAN and FAIR[0] <= self.lleu_score <= FAIR[1]


def measure(skirmish: Skirmish, level: int, seeds: range) -> Measure:
    player = Player(name=f"level-{level}", nodes=NODES)
    games = [play_from(skirmish.position, player, player, seed) for seed in seeds]
    points = [{Side.LLEU: 1, None: 0.5, Side.CORANIAID: 0}[winner(it)] for it in games]
    return Measure(
        median(len(it.turns) for it in games), mean(points), points.count(0.5) / len(games)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the skirmishes; by default, all")
    parser.add_argument("--games", type=int, default=len(SEEDS), help="for each skirmish and level")
    parser.add_argument("--seed", type=int, default=SEEDS.start, help="of the first game")
    parser.add_argument("--levels", type=int, nargs="+", choices=(1, 2, 3), default=(1, 2, 3))
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    catalog = Catalog.load(all_content())
    chosen = [catalog.get(Skirmish, id) for id in args.ids] or catalog.all(Skirmish)
    missed = 0
    for skirmish in chosen:
        for level in args.levels:
            found = measure(skirmish, level, range(args.seed, args.seed + args.games))
            missed += not found.good
            print(
                f"{skirmish.id}, level {level}: median {found.turns:g} turns,",
                f"Lleu scores {found.lleu_score:.0%}, {found.drawn:.0%} drawn",
                "" if found.good else "MISSED",
                flush=True,
            )
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
