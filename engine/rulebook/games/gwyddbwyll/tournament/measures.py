"""What the computer's games say of time and fairness. They were played under the standard rules."""

import math

from rulebook.games.gwyddbwyll.measured import LEVELS, game_length, pairing
from rulebook.rules.gwyddbwyll import Side
from rulebook.text.words import Words

# Our guesses: the turns are counted in computer play, but nobody has timed people.
MOVE_SECONDS = 10
MISS_SECONDS = 4


def time_limit() -> int:
    """In minutes: enough for a typical game. Long ones would hold up every round."""
    return _minutes(game_length().median)


def pace_told(words: Words) -> str:
    return words.say(
        "tournament.pace",
        turns=game_length().median,
        move=MOVE_SECONDS,
        miss=MISS_SECONDS,
        usual=time_limit(),
        long=_minutes(game_length().long),
    )


def _minutes(turns: int) -> int:
    """Rounded up to five."""
    length = game_length()
    moving = length.moves / length.median
    seconds = turns * (moving * MOVE_SECONDS + (1 - moving) * MISS_SECONDS)
    return 5 * math.ceil(seconds / 300)


def fairness_told(games_a_pairing: int, words: Words) -> str:
    winners = [game.winner for game in pairing(LEVELS[-1], LEVELS[-1])]
    shares = {side.value: round(100 * winners.count(side) / len(winners)) for side in Side}
    return words.say(
        f"tournament.fairness.{'single' if games_a_pairing == 1 else 'swapped'}", **shares
    )
