"""Plays the seeded games behind the strategy page, and writes a row for each to games.csv."""

import argparse
import sys
from collections.abc import Iterator

from computer_play.survey import PAIRINGS, summary
from rulebook.games.gwyddbwyll.measured import GAMES, Summary, write_games


def played() -> Iterator[Summary]:
    for (lleu, coraniaid), count in PAIRINGS.items():
        print(f"level {lleu} against level {coraniaid}: {count} games", file=sys.stderr)
        yield from (summary(lleu, coraniaid, seed) for seed in range(count))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # The old file stays until every game is played.
    games = list(played())
    write_games(games)
    print(f"{len(games)} games, all replayed in Python: {GAMES}")


if __name__ == "__main__":
    main()
