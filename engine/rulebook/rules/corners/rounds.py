"""What a round's number decides: stage, phases, turn order, trade ship and disaster deck."""

from enum import StrEnum

from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.limits import check
from rulebook.rules.corners.races import RACES, Race


class GameStage(StrEnum):
    DEVELOPMENT = "development"
    MAIN = "main"


class Phase(StrEnum):
    DISASTER = "disaster"
    PLANNING = "planning"
    ACTION = "action"
    FOOD = "food"
    POPULATION = "population"
    PURCHASE = "purchase"


FIRST_MAIN_ROUND = FACTS.development_rounds + 1
# The source lists phases only for the main stage (Q15).
DEVELOPMENT_PHASES = (Phase.PLANNING, Phase.ACTION, Phase.FOOD, Phase.POPULATION)


def stage(round: int) -> GameStage:
    check(round=round)
    return GameStage.MAIN if round >= FIRST_MAIN_ROUND else GameStage.DEVELOPMENT


def phases(round: int, orders_once: bool = False) -> tuple[Phase, ...]:
    """`orders_once` is the other reading of Q15: one planning for the stage, and no recruiting."""
    if stage(round) is GameStage.MAIN:
        return tuple(Phase)
    if not orders_once:
        return DEVELOPMENT_PHASES
    return (Phase.PLANNING, Phase.ACTION, Phase.FOOD) if round == 1 else (Phase.ACTION, Phase.FOOD)


def turn_order(round: int) -> tuple[Race, ...]:
    check(round=round)
    first = (round - 1) % len(RACES)
    return RACES[first:] + RACES[:first]


def trade_ship(round: int) -> Race | None:
    """The race that the ship is visiting. It keeps circling after its first lap (Q4)."""
    check(round=round)
    if round < FACTS.trade_ship_round:
        return None
    return RACES[(round - FACTS.trade_ship_round) % len(RACES)]


def next_reshuffle(round: int) -> int:
    """The first round, from this one on, before which the disaster deck is shuffled (Q5)."""
    check(round=round)
    first = FIRST_MAIN_ROUND + FACTS.disaster_cycle
    return first if round <= first else round + (first - round) % FACTS.disaster_cycle


def deck_runs_out(round: int) -> bool:
    """Four rounds take 16 draws from 15 cards, so the last draw comes from the discards (Q5)."""
    return next_reshuffle(round) == round + 1
