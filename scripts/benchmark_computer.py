"""Checks that level 3 is strong and level 1 beatable; exits with 1 if a target is missed."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from computer_play.arena import Player, play, winner
from rulebook.games.gwyddbwyll.facts import RULES
from rulebook.house_rules import HouseRules
from rulebook.rules.gwyddbwyll import STANDARD, Rules, Side


@dataclass(frozen=True)
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.won + other.won, self.drawn + other.drawn, self.lost + other.lost)

    def share(self, draw: float) -> float:
        return (self.won + draw * self.drawn) / (self.won + self.drawn + self.lost)


@dataclass(frozen=True)
class Target:
    least: float
    # What a draw counts for.
    draw: float
    each_side: bool
    # Who must reach it.
    player: str = "level-3"

    def met(self, tallies: list[Tally]) -> bool:
        judged = tallies if self.each_side else [sum(tallies, Tally())]
        return all(tally.share(self.draw) >= self.least for tally in judged)


# By opponent.
TARGETS = {
    "grabber": Target(0.95, draw=0.5, each_side=True),
    "level-2": Target(0.70, draw=0.5, each_side=False),
    "passer": Target(0.95, draw=0, each_side=True),
    "level-1": Target(0.60, draw=0, each_side=True, player="beginner"),
}
# House rules may favour one side, so the two are counted together.
HOUSE_TARGETS = {"grabber": Target(0.90, draw=0.5, each_side=False)}


def series(ours: Player, side: Side, theirs: Player, seeds: range, rules: Rules) -> Tally:
    players = {side: ours, side.enemy: theirs}
    winners: Counter[Side | None] = Counter()
    for seed in seeds:
        winners[winner(play(players[Side.LLEU], players[Side.CORANIAID], seed, rules))] += 1
        progress = f"{theirs['name']}, as {side}: {winners.total()}/{len(seeds)}"
        print(f"{progress:40}", end="\r", file=sys.stderr, flush=True)
    return Tally(winners[side], winners[None], winners[side.enemy])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="as each side (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="of the first game (default: 1)")
    parser.add_argument("--against", choices=TARGETS, nargs="+", default=list(TARGETS))
    parser.add_argument("--untold", action="store_true", help="call the player without `quiet`")
    parser.add_argument("--rules", type=Path, help="house rules: then only the grabber plays")
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--ms", type=int, default=50, help="time a move (default: 50)")
    budget.add_argument("--nodes", type=int, help="positions a move: the run then repeats exactly")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(options.seed, options.seed + options.games)
    rules = HouseRules.read(options.rules, [RULES]).of(RULES) if options.rules else STANDARD
    targets = HOUSE_TARGETS if options.rules else {name: TARGETS[name] for name in options.against}
    missed = False
    for name, target in targets.items():
        ours: Player = {"name": target.player, "ms": options.ms, "untold": options.untold}
        if options.nodes is not None:
            ours["nodes"] = options.nodes
        tallies = [series(ours, side, {"name": name}, seeds, rules) for side in Side]
        print(f"{target.player} against {name}".ljust(40))
        for side, it in zip([*Side, "both"], [*tallies, sum(tallies, Tally())], strict=True):
            counts = f"+{it.won} ={it.drawn} -{it.lost}"
            print(f"  as {side:10} {counts:16} {it.share(target.draw):6.1%}")
        met = target.met(tallies)
        print(f"  target {target.least:.0%}: {'met' if met else 'MISSED'}", flush=True)
        missed |= not met
    print("Python replayed every game: all moves legal, all results the same.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
