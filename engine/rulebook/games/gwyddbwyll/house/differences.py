"""Each changed rule with the standard one beside it; house/sign.jsx words them the same way."""

from dataclasses import replace

from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.house_rules import Difference
from rulebook.rules.gwyddbwyll import STANDARD, Position
from rulebook.rules.gwyddbwyll.rules import Value
from rulebook.text.words import Words

# The clauses that each setting changes.
CLAUSES = {
    "helpers_need_roll": ("striker", "helpers"),
    "walk_and_strike": ("beside", "approach"),
    "draw_turns": ("draw",),
    "set_up": ("armies", "set-up"),
    "strength": ("values",),
    "speed": ("values",),
    "least_roll": ("roll",),
}


def differences(words: Words) -> list[Difference]:
    found = []
    for key, value in rules_of(words).changes.items():
        kind, _, setting = key.rpartition(".")
        piece = words.say(f"gwyddbwyll.kind.{kind}") if kind else ""
        what = words.say(f"house.differs.what.{setting}", piece=piece)
        ours, other = _told(value, words), _told(STANDARD.values[key], words)
        compared = words.say("house.differs.standard", what=what, ours=ours, other=other)
        # Two set-ups with armies of one size differ only in their pictures.
        difference = Difference(what if ours == other else compared, CLAUSES[setting])
        if setting == "set_up":
            grid = Position.start(rules_of(words)).grid()
            difference = replace(difference, example="set-up", grid=grid)
        found.append(difference)
    return found


def shown_differences(words: Words) -> list[Difference]:
    """Those that the reader is told of: an official edition's rules are compared with no others."""
    return [] if words.house.official else differences(words)


def _told(value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words.say(f"house.differs.{'yes' if value else 'no'}")
    if isinstance(value, int):
        return str(value)
    lleu, coraniaid = (sum(map(case, value)) for case in (str.isupper, str.islower))
    return words.say("house.differs.armies", lleu=lleu, coraniaid=coraniaid)
