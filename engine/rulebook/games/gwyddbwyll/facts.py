"""The rules that a book follows: as code reads them, texts quote them and scripts get them."""

from rulebook.house_rules import VariableRules
from rulebook.rules.gwyddbwyll import LEADER, ROLLS, SQUARES, STANDARD, Position, Rules
from rulebook.rules.gwyddbwyll.rules import DRAWS, NUMBERS
from rulebook.text.words import Words


def quoted(rules: Rules) -> dict[str, object]:
    """What a text may quote, as `{baron_speed}`, or choose by, as `{walk_and_strike?yes|no}`."""
    changed = {key.rpartition(".")[2] for key in rules.changes}
    return {
        **{f"{kind.name}_strength": kind.strength for kind in rules.kinds},
        **{f"{kind.name}_speed": kind.speed for kind in rules.kinds},
        **{f"{kind.name}_roll": kind.least_roll for kind in rules.kinds},
        **{
            f"{side}_{kind.name}s": count
            for side, army in rules.armies.items()
            for kind, count in army.items()
        },
        "draw_turns": rules.draw_turns,
        "helpers_need_roll": rules.helpers_need_roll,
        "walk_and_strike": rules.walk_and_strike,
        "standard_rules": not changed,
        "standard_strengths": "strength" not in changed,
        "standard_speeds": "speed" not in changed,
        "standard_rolls": "least_roll" not in changed,
        "standard_set_up": "set_up" not in changed,
    }


RULES = VariableRules(table="gwyddbwyll", standard=STANDARD, read=Rules.of, facts=quoted)


def rules_of(words: Words) -> Rules:
    """The rules of the book that these words are for."""
    return words.house.of(RULES)


def facts(rules: Rules = STANDARD) -> dict[str, object]:
    """JSON-ready; `GwyddbwyllFacts` in notation.js is its type."""
    return {
        "pieces": [
            {
                "letter": letter,
                "cyrillic": piece.kind.cyrillic
                if letter.isupper()
                else piece.kind.cyrillic.lower(),
                "side": piece.side.value,
                "kind": piece.kind.name,
                "strength": piece.kind.strength,
                "speed": piece.kind.speed,
                "leastRoll": piece.kind.least_roll,
                "count": rules.armies[piece.side][piece.kind],
                "leader": piece.kind == LEADER[piece.side],
            }
            for letter, piece in rules.pieces.items()
        ],
        "squares": list(SQUARES),
        "rolls": list(ROLLS),
        "drawTurns": rules.draw_turns,
        "helpersNeedRoll": rules.helpers_need_roll,
        "walkAndStrike": rules.walk_and_strike,
        "start": str(Position.start(rules)),
        "standard": dict(STANDARD.values),
        "changes": dict(rules.changes),
        "limits": {key: [it[0], it[-1]] for key, it in {**NUMBERS, "draw_turns": DRAWS}.items()},
    }
