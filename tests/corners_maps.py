"""Sample maps for the Corners tests, in one line each."""

import re
from dataclasses import replace

from rulebook.games.corners.sample_map import read_map
from rulebook.rules.corners import Rules


def sample(ground, round=6, trade_ship=None, readings=None, **races):
    """`ground` is "3x3" or rows such as "..~ / .w~"; a race is "a1: warrior; a1/b1: wall"."""
    table = {"round": round}
    if re.fullmatch(r"\d+x\d+", ground):
        table["size"] = ground
    else:
        table["grid"] = ground.replace("/", "\n")
    if trade_ship:
        table["trade_ship"] = trade_ship
    for race, text in races.items():
        table[race] = dict(entry.strip().split(": ") for entry in text.split(";"))
    return replace(read_map(table), rules=Rules.of(readings or {}))


def cells(names):
    return tuple(sorted(names.split()))
