"""The close calls: where another reading is as good as ours, and a table may choose it."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NoReturn

from rulebook.errors import InputError

OURS = "ours"
# The readings of each, by the names that files and browsers keep.
CLOSE_CALLS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "Q11": (OURS, "a"),
        "Q12": (OURS, "a", "b"),
        "Q15": (OURS, "a"),
        "Q17": (OURS, "a", "b"),
        "Q20": (OURS, "a"),
        "Q26": (OURS, "a", "b"),
        "Q31": (OURS, "a"),
        "Q33": (OURS, "a", "b"),
    }
)
# As they are typed on a Russian keyboard.
_CYRILLIC = {"а": "a", "б": "b"}


@dataclass(frozen=True, slots=True)
class Rules:
    """The readings that a table has settled on. Ours stands wherever it has chosen none."""

    settled: frozenset[tuple[str, str]] = frozenset()

    @classmethod
    def of(cls, table: Mapping[str, object]) -> "Rules":
        """From a table like `{"Q20": "a"}`. The `place` of an InputError is the wrong key."""
        settled: dict[str, str] = {}
        for key, value in table.items():
            point = key.strip().upper()
            if point not in CLOSE_CALLS:
                _refuse(key, "house.error.key", known=", ".join(CLOSE_CALLS))
            if point in settled:
                _refuse(key, "house.error.twice")
            typed = value.strip().lower() if isinstance(value, str) else ""
            settled[point] = _CYRILLIC.get(typed, typed)
            if settled[point] not in CLOSE_CALLS[point]:
                known = ", ".join(f'"{it}"' for it in CLOSE_CALLS[point])
                _refuse(key, "corners_house.reading", known=known)
        return cls(frozenset(settled.items()))

    def reading(self, point: str) -> str:
        return dict(self.settled).get(point, OURS)

    @property
    def changes(self) -> dict[str, str]:
        """The readings that are not ours."""
        return {point: reading for point, reading in sorted(self.settled) if reading != OURS}

    @property
    def mines_swapped(self) -> bool:
        return ("Q11", "a") in self.settled

    @property
    def same_round_wins(self) -> bool:
        return ("Q12", "a") in self.settled

    @property
    def any_unit_captures(self) -> bool:
        return ("Q12", "b") in self.settled

    @property
    def orders_once(self) -> bool:
        return ("Q15", "a") in self.settled

    @property
    def straight_march(self) -> bool:
        return ("Q17", "a") in self.settled

    @property
    def full_march(self) -> bool:
        return ("Q17", "b") in self.settled

    @property
    def bread_feeds(self) -> bool:
        return ("Q20", "a") in self.settled

    @property
    def tie_withdraws(self) -> bool:
        return ("Q26", "a") in self.settled

    @property
    def tie_replays(self) -> bool:
        return ("Q26", "b") in self.settled

    @property
    def only_walls_count(self) -> bool:
        return ("Q31", "a") in self.settled

    @property
    def diagonal_shots(self) -> bool:
        return ("Q33", "a") in self.settled

    @property
    def straight_shots(self) -> bool:
        return ("Q33", "b") in self.settled


STANDARD = Rules()


def _refuse(key: str, message: str, **details: str) -> NoReturn:
    raise InputError(message, **details).at(key[:40])
