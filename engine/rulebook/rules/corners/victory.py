"""Capturing a castle and holding it (1; Q12)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.readings import STANDARD, Rules


def captors(map: Map, owner: Race) -> tuple[Race, ...]:
    """The races whose warriors stand on the owner's capital, with none of the owner's units.

    Under one reading of Q12 peasants will do too.
    """
    capital = map.capital(owner)
    if capital is None or map.units(owner, capital).units:
        return ()
    return tuple(race for race in RACES if garrisons(map, race, capital))


def garrisons(map: Map, race: Race, cell: Cell) -> bool:
    """Whether the race has a unit there that can hold a castle."""
    party = map.units(race, cell)
    return bool(party.units if map.rules.any_unit_captures else party.warriors)


@dataclass(frozen=True, slots=True)
class Hold:
    """One stay in a captured castle: the round in which it began, and ended if it has."""

    race: Race
    taken: int
    lost: int | None = None
    rules: Rules = STANDARD

    @property
    def wins_after(self) -> int | None:
        """The round at whose end it wins. By our reading, that of the capture is too short."""
        due = self.taken + (0 if self.rules.same_round_wins else FACTS.hold_rounds)
        return due if self.lost is None or self.lost > due else None


def winning_hold(holds: Sequence[Hold]) -> Hold | None:
    """Give the holds in the order of capture: of two that win together, the earlier counts."""
    return min((hold for hold in holds if hold.wins_after), key=lambda h: h.taken, default=None)
