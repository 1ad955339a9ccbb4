"""Learns the computer's weights in seeded self-play, and writes them to weights.js."""

import argparse
import json
from pathlib import Path

from bridge import WEB, Module
from rulebook.games.gwyddbwyll.facts import facts

TRAINER = Module(Path(__file__).parent / "computer_play/trainer.js")
WEIGHTS = WEB / "games/gwyddbwyll/computer/weights.js"
HEADING = "/** Written by scripts/train_computer.py; outlook.js says what the tables mean. */\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--games", type=int, default=200, help="in a round")
    parser.add_argument("--seed", type=int, default=1)
    tables = TRAINER.call("train", facts(), vars(parser.parse_args()))
    rows = "".join(f"  {json.dumps(name)}: {row},\n" for name, row in tables.items())
    WEIGHTS.write_text(f"{HEADING}export const GwyddbwyllWeights = {{\n{rows}}};\n", "utf-8")
    print(f"Wrote {WEIGHTS}. The site takes them up at the next `npm run bundle`.")


if __name__ == "__main__":
    main()
