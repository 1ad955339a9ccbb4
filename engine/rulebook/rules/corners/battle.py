"""Strength, the winner and the losses of one battle (9)."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.rules.corners.limits import check
from rulebook.rules.corners.readings import STANDARD, Rules


class BattleSide(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


@dataclass(frozen=True, slots=True)
class Army:
    warriors: int
    # The strength and the skulls on its battle card.
    card: int = 0
    skulls: int = 0
    # The strength of the domination card that this side plays.
    domination: int = 0

    def __post_init__(self) -> None:
        check(fighters=self.warriors, card=self.card)
        check(skulls=self.skulls, domination=self.domination)

    def strength_against(self, enemy: "Army") -> int:
        """May be negative (Q1)."""
        return self.warriors + self.card - enemy.domination


@dataclass(frozen=True, slots=True)
class Battle:
    """Every pair is (attacker, defender)."""

    attacker: Army
    defender: Army
    defender_can_retreat: bool = True
    rules: Rules = STANDARD

    @property
    def strength(self) -> tuple[int, int]:
        attacker, defender = self.attacker, self.defender
        return attacker.strength_against(defender), defender.strength_against(attacker)

    @property
    def tie(self) -> bool:
        return self.strength[0] == self.strength[1]

    @property
    def winner(self) -> BattleSide | None:
        """A tie goes to the defender; under the other readings of Q26, to nobody."""
        if self.tie and (self.rules.tie_withdraws or self.rules.tie_replays):
            return None
        return BattleSide.ATTACKER if self.strength[0] > self.strength[1] else BattleSide.DEFENDER

    @property
    def losses(self) -> tuple[int, int]:
        """Only the loser loses warriors, one for each skull on the winner's card (Q27)."""
        if self.winner is None:
            return 0, 0
        if self.winner is BattleSide.DEFENDER:
            return min(self.attacker.warriors, self.defender.skulls), 0
        if not self.defender_can_retreat:
            return 0, self.defender.warriors
        return 0, min(self.defender.warriors, self.attacker.skulls)

    @property
    def survivors(self) -> tuple[int, int]:
        return self.attacker.warriors - self.losses[0], self.defender.warriors - self.losses[1]
