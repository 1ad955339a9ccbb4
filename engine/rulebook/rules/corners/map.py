"""A sample map and what stands on it. The source has no map of its own (Q7)."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter

from rulebook.errors import InputError
from rulebook.rules.corners.cells import Cell, Place, all_cells, cell_at, cells_of, column_and_row
from rulebook.rules.corners.goods import Goods
from rulebook.rules.corners.pieces import UNITS, Kind, Party, Piece
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.readings import STANDARD, Rules
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND

_RANK = {kind: n for n, kind in enumerate(Kind)}
_PLACE = attrgetter("place")


def _order(piece: Piece) -> tuple[Place, Race, int]:
    return piece.place, piece.race, _RANK[piece.kind]


class _Ordered(tuple[Piece, ...]):
    """Spares a map that is made from another the sorting."""

    __slots__ = ()


class Terrain(StrEnum):
    """A resource territory is named after what it yields."""

    PLAIN = "plain"
    SEA = "sea"
    WOOD = "wood"
    STONE = "stone"
    METAL = "metal"
    COINS = "coins"


@dataclass(frozen=True, slots=True)
class Map:
    # Rows of terrain, the top one first.
    grid: tuple[tuple[Terrain, ...], ...]
    pieces: tuple[Piece, ...] = ()
    round: int = FIRST_MAIN_ROUND
    # One a race, in the order of RACES.
    stocks: tuple[Goods, ...] = (Goods(),) * len(RACES)
    trade_ship: Cell | None = None
    # Territories already harvested this round (4.1f).
    harvested: frozenset[Cell] = frozenset()
    rules: Rules = STANDARD

    def __post_init__(self) -> None:
        # One order for the pieces, so that equal maps compare equal however they were reached.
        if not isinstance(self.pieces, _Ordered):
            object.__setattr__(self, "pieces", _Ordered(sorted(self.pieces, key=_order)))

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return all_cells(self.columns, self.rows)

    def require(self, *places: Place) -> None:
        cells = self.cells
        for place in places:
            if not all(cell in cells for cell in cells_of(place)):
                last = cell_at(self.columns - 1, self.rows - 1)
                raise InputError("corners_rules.map.off_map", place=place[:20], last=last)

    def terrain(self, cell: Cell) -> Terrain:
        column, row = column_and_row(cell)
        return self.grid[self.rows - 1 - row][column]

    def is_sea(self, cell: Cell) -> bool:
        return self.terrain(cell) is Terrain.SEA

    def beside(self, cell: Cell) -> tuple[Cell, ...]:
        return _beside(cell, self.columns, self.rows)

    def find(
        self,
        kinds: Kind | Collection[Kind] = frozenset(Kind),
        race: Race | None = None,
        place: Place | None = None,
    ) -> tuple[Piece, ...]:
        wanted = (kinds,) if isinstance(kinds, Kind) else kinds
        pieces = self.pieces if place is None else self.at(place)
        return tuple([it for it in pieces if it.kind in wanted and race in (None, it.race)])

    def at(self, place: Place) -> tuple[Piece, ...]:
        first = bisect_left(self.pieces, place, key=_PLACE)
        return self.pieces[first : bisect_right(self.pieces, place, first, key=_PLACE)]

    def units(self, race: Race, cell: Cell | None = None) -> Party:
        """A race's units on one territory, or on all of them. Those aboard ships are cargo."""
        kinds = [unit.kind for unit in self.find(UNITS, race, cell)]
        return Party(kinds.count(Kind.PEASANT), kinds.count(Kind.WARRIOR))

    def enemies(self, race: Race, cell: Cell) -> tuple[Piece, ...]:
        return tuple(unit for unit in self.find(UNITS, place=cell) if unit.race is not race)

    def capital(self, race: Race) -> Cell | None:
        return next((castle.place for castle in self.find(Kind.CASTLE, race)), None)

    def stock(self, race: Race) -> Goods:
        return self.stocks[RACES.index(race)]

    def with_stock(self, race: Race, goods: Goods) -> "Map":
        stocks = tuple(goods if other is race else self.stock(other) for other in RACES)
        return replace(self, stocks=stocks)

    def changed(self, remove: Iterable[Piece] = (), add: Iterable[Piece] = ()) -> "Map":
        pieces = list(self.pieces)
        for piece in remove:
            del pieces[pieces.index(piece, bisect_left(pieces, piece.place, key=_PLACE))]
        for piece in add:
            insort(pieces, piece, key=_order)
        return replace(self, pieces=_Ordered(pieces))


@lru_cache(maxsize=1024)
def _beside(cell: Cell, columns: int, rows: int) -> tuple[Cell, ...]:
    x, y = column_and_row(cell)
    return tuple(
        cell_at(column, row)
        for column, row in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y))
        if 0 <= column < columns and 0 <= row < rows
    )
