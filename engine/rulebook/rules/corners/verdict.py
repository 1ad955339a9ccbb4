"""The answer to "may I?": a reason, the rules that it rests on, and the map afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from rulebook.rules.corners.cells import Cell, Path, Place
from rulebook.rules.corners.goods import Resource
from rulebook.rules.corners.map import Map


class Reason(StrEnum):
    """Each has a code and cites rule ids ("4.1c") and our rulings ("Q17")."""

    rules: tuple[str, ...]
    legal: bool

    def __new__(cls, code: str, rules: str = "", legal: bool = False) -> Self:
        reason = str.__new__(cls, code)
        reason._value_ = code
        reason.rules = tuple(rules.split())
        reason.legal = legal
        return reason

    WALK = "walk", "4.1c", True
    MARCH = "march", "4.1d Q17", True
    OWN_GATE = "own-gate", "10.4", True
    MEET = "meet", "9.1a Q25", True
    DISPLACE = "displace", "10.1 Q30", True
    HAUL = "haul", "13.1a 13.2a 13.3a Q32", True
    BREACH = "breach", "13.1b Q31 Q32", True
    SCALE = "scale", "13.3b Q31 Q32", True
    RETREAT = "retreat", "9.4a Q2", True
    GATHER = "gather", "4.1e Q18", True
    EXTRACT = "extract", "4.1g 10.2 Q3", True
    ORDER = "order", "7.4", True
    BUILD = "build", "4.2a Q19", True
    SHOT = "shot", "13.2b Q33", True
    SAIL = "sail", "4.3 Q35", True
    SUMMON = "summon", "13.6b Q37", True
    SINK = "sink", "13.4 Q37", True
    LOAD = "load", "12.2 13.5", True
    BOARD = "board", "12.3b Q36", True
    LAND = "land", "12.3a Q36", True
    TRADE = "trade", "11c Q38", True
    START = "start", "3b 3c Q13", True

    NO_UNITS = "no-units", "4.1a"
    SAME_CELL = "same-cell", "4.1b"
    DIAGONAL = "diagonal", "4.1c"
    PEASANT_TOO_FAR = "peasant-too-far", "4.1c"
    WARRIOR_TOO_FAR = "warrior-too-far", "4.1d Q17"
    NOT_STRAIGHT = "not-straight", "4.1d Q17"
    STOPS_SHORT = "stops-short", "4.1d Q17"
    ENGINE_TOO_FAR = "engine-too-far", "13.1a 13.2a 13.3a Q32"
    NO_ENGINE = "no-engine", "13"
    NO_ESCORT = "no-escort", "13.1a 13.2a 13.3a"
    SEA = "sea", "12.3b"
    WALL = "wall", "10.3"
    GATE = "gate", "10.4"
    GATE_HOLDS = "gate-holds", "10.4 Q31"
    TOWER = "tower", "13.7c Q34"
    TRUCE = "truce", "7.1d"
    UNARMED = "unarmed", "10.1 Q30"
    STOPPED = "stopped", "9.1a Q17"

    RETREAT_TOO_FAR = "retreat-too-far", "9.4a"
    NOT_NEARER = "not-nearer", "9.4a Q2"
    CUT_OFF = "cut-off", "9.4a Q2"

    NO_PEASANT = "no-peasant", "4.1h"
    HARVESTED = "harvested", "4.1f"
    BARREN = "barren", "4.1e Q7"
    NO_EXTRACTOR = "no-extractor", "4.1g"
    CONTESTED = "contested", "10.2"

    NOTHING_TO_ORDER = "nothing-to-order", "7.4"
    ORDERED = "ordered", "7.4"
    NO_TOKEN = "no-token", "3f Q14"

    NO_TECHNOLOGY = "no-technology", "13 Q6"
    NONE_LEFT = "none-left", "2.1 2.7 Q39"
    NOT_HERE = "not-here", "4.2a Q19"
    NOT_PLAIN = "not-plain", "3b Q19"
    MILL_THERE = "mill-there", "Q19"
    EXTRACTOR_THERE = "extractor-there", "4.2b"
    WRONG_TERRAIN = "wrong-terrain", "Q11 Q19"
    BORDER_TAKEN = "border-taken", "Q31"
    TOWER_ON_CAPITAL = "tower-on-capital", "13.7d Q34"
    TOWER_BY_ENEMY = "tower-by-enemy", "Q34"
    INLAND = "inland", "13.6a"
    NOT_OFFSHORE = "not-offshore", "12.1 Q35"
    NO_SHIPYARD = "no-shipyard", "12.1"

    NO_CATAPULT = "no-catapult", "13.2b"
    NO_CREW = "no-crew", "Q33"
    NO_STONE = "no-stone", "13.2b"
    OUT_OF_RANGE = "out-of-range", "13.2b Q33"
    NOT_IN_LINE = "not-in-line", "13.2b Q33"
    NO_TARGET = "no-target", "13.2b Q33"
    CASTLE = "castle", "Q33"
    PROTECTED = "protected", "13.7b Q34"
    NEUTRAL = "neutral", "11b Q37"

    NO_SHIP = "no-ship", "4.3"
    AGROUND = "aground", "4.3"
    NO_CHANNEL = "no-channel", "4.3 Q35"
    SHIP_TOO_FAR = "ship-too-far", "4.3 Q35"
    NO_LIGHTHOUSE = "no-lighthouse", "13.6b Q37"
    NO_WARSHIP = "no-warship", "13.4"
    NO_PREY = "no-prey", "13.4"

    NO_HOLD = "no-hold", "Q37"
    MIXED_CARGO = "mixed-cargo", "12.2 Q36"
    TOO_MANY_UNITS = "too-many-units", "12.2 13.5"
    TOO_MANY_RESOURCES = "too-many-resources", "12.2 13.5"
    ENGINE_ABOARD = "engine-aboard", "Q32"
    NO_PORT = "no-port", "12.3b"
    NOT_ALONGSIDE = "not-alongside", "12.3a 12.3b Q36"
    NOBODY_ABOARD = "nobody-aboard", "12.3a"
    NOT_SHORE = "not-shore", "12.3a"
    SHORE_WALLED = "shore-walled", "12.3a Q31"

    SHIP_AWAY = "ship-away", "11a 11b Q38"
    TO_ONESELF = "to-oneself", "11c"
    UNITS_TRADED = "units-traded", "11c"
    TRADE_TOO_LARGE = "trade-too-large", "11c"
    NOT_BY_CAPITAL = "not-by-capital", "3c Q13"


@dataclass(frozen=True, slots=True)
class Verdict:
    reason: Reason
    # The cell or border that decides: the wall in the way, the gate passed, the target hit.
    place: Place | None = None
    # The route taken, or the one that was tried; it starts at the origin.
    path: Path = ()
    # The number that was weighed (steps, cargo, yield) and what it was weighed against.
    count: int | None = None
    limit: int | None = None
    resource: Resource | None = None
    # The map once a legal action is done.
    after: Map | None = None
    # Why the other routes fail, when there are several and they fail differently.
    also: tuple["Verdict", ...] = ()

    @property
    def legal(self) -> bool:
        return self.reason.legal

    @property
    def rules(self) -> tuple[str, ...]:
        cited = [rule for verdict in (self, *self.also) for rule in verdict.reason.rules]
        return tuple(dict.fromkeys(cited))


def allowed(map: Map, judge: Callable[[Cell], Verdict]) -> tuple[Cell, ...]:
    """The cells for which the answer is yes, sorted by name."""
    return tuple(cell for cell in sorted(map.cells) if judge(cell).legal)
