"""The food count, and every legal way to disband (5, 6, 7.6, 7.7)."""

from dataclasses import dataclass
from typing import NamedTuple

from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.limits import check
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import SHIPS, UNITS, Kind, Piece
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.readings import STANDARD, Rules


class Cut(NamedTuple):
    """Units to disband."""

    peasants: int
    warriors: int

    @property
    def saves(self) -> int:
        return self.peasants * FACTS.peasant_eats + self.warriors * FACTS.warrior_eats


@dataclass(frozen=True, slots=True)
class Food:
    mills: int
    peasants: int
    warriors: int
    bread: int = 0
    rules: Rules = STANDARD

    def __post_init__(self) -> None:
        check(mills=self.mills, peasants=self.peasants, warriors=self.warriors, bread=self.bread)

    @property
    def produced(self) -> int:
        return self.mills * FACTS.mill_food

    @property
    def eaten(self) -> int:
        return Cut(self.peasants, self.warriors).saves

    @property
    def balance(self) -> int:
        return self.produced - self.eaten

    @property
    def deficit(self) -> int:
        return max(0, -self.balance)

    @property
    def bread_eaten(self) -> int:
        """By our reading, stored bread is no help (Q20)."""
        return self.bread_spent if self.rules.bread_feeds else 0

    @property
    def shortfall(self) -> int:
        """What disbanding has to save."""
        return self.deficit - self.bread_eaten

    @property
    def disband(self) -> tuple[Cut, ...]:
        """Fewest warriors first; none without a shortfall."""
        return self._cuts(self.shortfall)

    @property
    def bread_spent(self) -> int:
        """Under the other reading of Q20, in which bread covers a deficit."""
        return min(self.bread, self.deficit)

    @property
    def disband_after_bread(self) -> tuple[Cut, ...]:
        return self._cuts(self.deficit - self.bread_spent)

    def _cuts(self, deficit: int) -> tuple[Cut, ...]:
        if not deficit:
            return ()
        every = (Cut(p, w) for w in range(self.warriors + 1) for p in range(self.peasants + 1))
        return tuple(cut for cut in every if cut.saves >= deficit and not spare(cut, deficit))


def spare(cut: Cut, deficit: int) -> Kind | None:
    """A kind of unit in the cut that could have stayed, which makes it too deep (Q21)."""
    if cut.peasants and cut.saves - FACTS.peasant_eats >= deficit:
        return Kind.PEASANT
    if cut.warriors and cut.saves - FACTS.warrior_eats >= deficit:
        return Kind.WARRIOR
    return None


def fed_by(map: Map, mill: Piece) -> Race:
    """Its builder, unless one other race has the territory to itself (Q22)."""
    present = {unit.race for unit in map.find(UNITS, place=mill.place)}
    return present.pop() if len(present) == 1 else mill.race


def food_count(map: Map, race: Race) -> Food:
    mills = sum(fed_by(map, mill) is race for mill in map.find(Kind.MILL))
    ashore, aboard = map.units(race), [ship.cargo for ship in map.find(SHIPS, race)]
    peasants = ashore.peasants + sum(cargo.peasants for cargo in aboard)
    warriors = ashore.warriors + sum(cargo.warriors for cargo in aboard)
    return Food(mills, peasants, warriors, map.stock(race).bread, map.rules)
