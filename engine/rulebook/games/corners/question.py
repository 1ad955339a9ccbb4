"""A question put to the rules about a sample map: who may do what, and where."""

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.rules import corners
from rulebook.rules.corners import Kind, Map, Party, Place, Race, Verdict


@dataclass(frozen=True)
class MapQuestion:
    map: Map
    race: Race
    act: str
    # Empty for an act that concerns one cell only.
    origin: Place
    party: Party | None
    # What is built, or the order that is placed.
    piece: Kind

    def judge(self, target: Place) -> Verdict:
        self.map.require(target)
        return ACTS[self.act](self, target)

    @property
    def places(self) -> list[Place]:
        """Wherever the act could be aimed."""
        cells = sorted(self.map.cells)
        if self.act == "shoot":
            return sorted({piece.place for piece in self.map.pieces})
        if self.act == "build" and self.piece in corners.BORDER_PIECES:
            return [corners.border(self.origin, cell) for cell in self.map.beside(self.origin)]
        return cells


ACTS: dict[str, Callable[[MapQuestion, Place], Verdict]] = {
    "move": lambda q, to: corners.judge_move(q.map, q.race, q.origin, to, q.party),
    "retreat": lambda q, to: corners.judge_retreat(q.map, q.race, q.origin, to),
    "sail": lambda q, to: corners.judge_sail(q.map, q.race, q.origin, to),
    "sink": lambda q, to: corners.judge_sink(q.map, q.race, q.origin, to),
    "summon": lambda q, to: corners.judge_summon(q.map, q.race, q.origin, to),
    "board": lambda q, to: corners.judge_boarding(q.map, q.race, q.origin, to, q.party),
    "land": lambda q, to: corners.judge_landing(q.map, q.race, q.origin, to, q.party),
    "shoot": lambda q, to: corners.judge_shot(q.map, q.race, q.origin, to),
    "build": lambda q, to: corners.judge_build(q.map, q.race, q.piece, q.origin, to),
    "harvest": lambda q, to: corners.judge_harvest(q.map, q.race, to),
    "extract": lambda q, to: corners.judge_extract(q.map, q.race, to),
    "order": lambda q, to: corners.judge_order(q.map, q.race, q.piece, to),
    "first-mill": lambda q, to: corners.judge_first_mill(q.map, q.race, to),
    "first-peasants": lambda q, to: corners.judge_first_peasants(q.map, q.race, to),
}
# These are drawn as arrows.
JOURNEYS = frozenset({"move", "retreat", "sail", "sink", "summon", "board", "land"})
FROM_A_CELL = JOURNEYS | {"shoot", "build"}
AT_A_BORDER = frozenset({"shoot", "build"})
