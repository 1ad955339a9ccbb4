"""How far the search for a lesson's or a puzzle's answers may go.

Ours were composed for the standard rules. Fast pieces multiply their lines a hundredfold, and one
with so many is no exercise for a person either, so under such house rules it is left out.
The limits count positions and not seconds, so that every machine makes the same book.
"""

from rulebook.catalog import Fields
from rulebook.games.gwyddbwyll.examples import keys

STEP_TRIES, PUZZLE_TRIES = 1500, 1500


def most_tries(fields: Fields, usual: int) -> int | None:
    """None for a host's own file, which was written for the host's rules."""
    rules = keys.rules_for(fields)
    if not rules.changes or fields.source.is_hosts:
        return None
    # Where pieces walk up to strike, each position takes a search of their paths too.
    return usual // (max(kind.speed for kind in rules.kinds) if rules.walk_and_strike else 1)
