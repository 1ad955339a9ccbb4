"""House rules for tests: some sets that differ widely, and random ones."""

import json
from pathlib import Path

from rulebook.games.gwyddbwyll.facts import RULES
from rulebook.house_rules import HouseRules
from rulebook.rules.gwyddbwyll import KINDS, PIECES, SQUARES, Position, Rules

KEY = "rulebook:gwyddbwyll-house-rules"
FILES = {it.stem: it for it in sorted(Path(__file__).with_name("house_rules").glob("*.toml"))}
SETS = {name: HouseRules.read(file, [RULES]).of(RULES) for name, file in FILES.items()}


def seeded_table(dice):
    """Shaped like a file's [gwyddbwyll] table, with each key present or not."""
    army = ["P", "k", *dice.choices("RRBCrrbk", k=dice.randint(6, 30))]
    squares = dice.sample(SQUARES, len(army))
    board = Position.of({at: PIECES[it] for at, it in zip(squares, army, strict=True)})

    def some(**values):
        return {key: value for key, value in values.items() if dice.random() < 0.6}

    table = some(
        helpers_need_roll=dice.random() < 0.8,
        walk_and_strike=dice.random() < 0.8,
        draw_turns=dice.randint(10, 1000),
        set_up=dice.choice([str(board), board.grid()]),
    )
    for kind in KINDS:
        table[kind.name] = some(
            strength=dice.randint(1, 9), speed=dice.randint(1, 7), least_roll=dice.randint(1, 6)
        )
    return table


def seeded_position(dice, rules: Rules):
    """Some of the armies, crowded into a band of the board or scattered."""
    box = [piece for piece in rules.board if piece]
    room = dice.choice([SQUARES, SQUARES[16:40]])
    count = dice.randint(2, min(len(box), 16))
    pieces = dict(zip(dice.sample(room, count), dice.sample(box, count), strict=True))
    return Position.of(pieces, dice.choice([piece.side for piece in box]), rules)


def chosen(rules: Rules, name="Ours"):
    """What a browser keeps once its reader has chosen these rules."""
    table = {"name": name, "changes": dict(rules.changes)}
    return {KEY: json.dumps({"version": 1, "table": table, "on": True})}
