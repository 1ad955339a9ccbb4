"""The numbers that a player may enter, and the check that refuses the rest."""

from collections.abc import Mapping
from types import MappingProxyType

from rulebook.errors import InputError
from rulebook.rules.corners.facts import BOX, FACTS

# The source gives no last round and no card faces: these two only catch slips of the finger.
LAST_ROUND = 9999
HIGHEST_CARD = 99

LIMITS: Mapping[str, tuple[int, int]] = MappingProxyType(
    {
        "round": (1, LAST_ROUND),
        "mills": (0, BOX["mill"]),
        "peasants": (0, FACTS.units_per_race),
        "warriors": (0, FACTS.units_per_race),
        "bread": (0, BOX["bread"]),
        "coins": (0, BOX["coins"]),
        "fighters": (1, FACTS.units_per_race),
        "card": (0, HIGHEST_CARD),
        "skulls": (0, HIGHEST_CARD),
        "domination": (0, HIGHEST_CARD),
    }
)


def check(**numbers: int) -> None:
    for name, number in numbers.items():
        least, most = LIMITS[name]
        if isinstance(number, bool) or not isinstance(number, int) or not least <= number <= most:
            raise InputError(f"corners_rules.limit.{name}", least=least, most=most)
