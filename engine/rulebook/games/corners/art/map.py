"""Draws a sample map. It is told what to mark and decides nothing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rulebook.draw.arrow import ArrowStyle, arrow, line
from rulebook.draw.coordinates import coordinates
from rulebook.draw.grid import Grid, Point
from rulebook.draw.scene import Group, Paint, Path, Rect, Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks as art
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.pen import OUTLINE
from rulebook.games.corners.art.pieces import cargo_symbols, piece
from rulebook.games.corners.art.terrain import CELL, TILES
from rulebook.rules.corners import Kind, Map, Piece, Place, Race, Terrain
from rulebook.rules.corners.cells import cells_of, is_border
from rulebook.rules.corners.pieces import ENGINES, ORDERS, SHIPS, UNITS

# Room for the coordinates on the left and below, and for the frame elsewhere.
MARGIN, EDGE = 20, 3
# Where one to four stacks stand in a cell, from its centre, and how large they are.
_SPOTS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (1.2, ((0, 0),)),
    2: (0.9, ((-14, -14), (14, 13))),
    3: (0.8, ((-16, -15), (16, -15), (0, 15))),
    4: (0.78, ((-16, -16), (16, -16), (-16, 16), (16, 16))),
    5: (0.58, ((-22, -17), (0, -17), (22, -17), (-13, 14), (15, 14))),
}
# Several stacks draw in by this much from a wall, a gate or a tower on their border.
_WALLED_IN = 0.84
# An order takes the top right corner.
_SPOTS_BY_AN_ORDER: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (1.1, ((-6, 6),)),
    3: (0.78, ((-16, -16), (-16, 16), (16, 16))),
}
_MOBILE = UNITS | ENGINES | SHIPS


@dataclass(frozen=True)
class Marks:
    # Ticks, crosses and gunsights, on cells or borders.
    yes: Sequence[Place] = ()
    no: Sequence[Place] = ()
    targets: Sequence[Place] = ()
    # Tinted cells: a catapult's range, a tower's ground.
    zone: Sequence[Place] = ()
    # Arrows, each along a path of cells.
    moves: Sequence[Sequence[Place]] = ()
    refused: Sequence[Sequence[Place]] = ()
    retreats: Sequence[Sequence[Place]] = ()
    # A few characters, such as a count of steps.
    labels: Mapping[Place, str] = field(default_factory=dict)


def map_scene(map: Map, alt: str, marks: Marks | None = None, mover: Race | None = None) -> Scene:
    """On a live map, whatever the mover can move from a cell is one group, with `data-piece`."""
    marks = marks or Marks()
    zone = [Use(art.ZONE, *centre(map, cell)) for cell in marks.zone]
    shapes = (ground(map), *zone, *standing(map, mover), *_marks(map, marks))
    size = (map.columns * CELL + MARGIN + EDGE, map.rows * CELL + MARGIN + EDGE)
    return Scene(*size, shapes, alt, -MARGIN, -EDGE)


def centre(map: Map, place: Place) -> Point:
    """Of a cell or a border."""
    points = [Grid(map.columns, map.rows, CELL).centre(cell) for cell in cells_of(place)]
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def ground(map: Map) -> Group:
    """The terrain, the frame and the coordinates."""
    return _ground(map.grid)


def close_up(map: Map, marks: Marks, zoom: float) -> Group:
    """All that is on the ground, for a picture enlarged so many times. Its counts do not grow."""
    zone = [Use(art.ZONE, *centre(map, cell)) for cell in marks.zone]
    return Group((*zone, *standing(map, zoom=zoom), *_marks(map, marks)))


def standing(map: Map, mover: Race | None = None, zoom: float = 1) -> Iterator[Shape]:
    places = {it.place for it in map.pieces} | ({map.trade_ship} if map.trade_ship else set())
    for place in sorted(places, key=lambda it: (is_border(it), it)):
        yield from _on_border(map, place) if is_border(place) else _on_cell(map, place, mover, zoom)


@lru_cache(maxsize=128)
def _ground(terrain: tuple[tuple[Terrain, ...], ...]) -> Group:
    map = Map(terrain)
    grid = Grid(map.columns, map.rows, CELL)
    width, height = map.columns * CELL, map.rows * CELL
    tiles = [Use(TILES[map.terrain(it)], *grid.corner(it)) for it in map.cells]
    lines = [f"M{x} 0v{height}" for x in range(CELL, width, CELL)]
    lines += [f"M0 {y}h{width}" for y in range(CELL, height, CELL)]
    shore = "".join(
        _edge(map, cell, other)
        for cell in map.cells
        for other in map.beside(cell)
        if map.is_sea(cell) and not map.is_sea(other)
    )
    strokes = (("".join(lines), Paint("none", OUTLINE, 1, opacity=0.35)), (shore, _SHORE))
    return Group(
        (
            *tiles,
            *(Path(d, paint) for d, paint in strokes if d),
            Rect(0, 0, width, height, Paint("none", "#6b5a3a", 2.4), 2),
            coordinates(grid),
        )
    )


_SHORE = Paint("none", "#3f7794", 1.8, rounded=True)


def _edge(map: Map, one: Place, other: Place) -> str:
    x, y = centre(map, f"{one}/{other}")
    across, down = (0, CELL / 2) if one[1:] == other[1:] else (CELL / 2, 0)
    return line([(x - across, y - down), (x + across, y + down)])


def _on_border(map: Map, place: Place) -> Iterator[Shape]:
    one, other = cells_of(place)
    for it in map.at(place):
        upright = it.kind is not Kind.TOWER and one[1:] == other[1:]
        yield Use(piece(it.kind, it.race, upright), *centre(map, place))


def _on_cell(map: Map, cell: Place, mover: Race | None, zoom: float) -> Iterator[Shape]:
    x, y = centre(map, cell)
    here = sorted(map.at(cell), key=lambda it: it.kind in UNITS)
    fixed = Counter(piece(it.kind, it.race) for it in here if it.kind not in _MOBILE | ORDERS)
    mobile = Counter(symbol for it in here if it.kind in _MOBILE for symbol in _symbols(it))
    if cell == map.trade_ship:
        fixed[TRADE_SHIP] = 1
    orders = [piece(it.kind, it.race) for it in here if it.kind in ORDERS]
    scale, spots = _spots(len(fixed) + len(mobile), bool(orders))
    walled = any(is_border(it.place) and cell in cells_of(it.place) for it in map.pieces)
    inset = _WALLED_IN if walled and len(spots) > 2 else 1
    scale, places = scale * inset, [(x + dx * inset, y + dy * inset) for dx, dy in spots]
    yield from (shape for _, shape in _stacks(fixed, places, scale, zoom))
    stacks = list(_stacks(mobile, places[len(fixed) :], scale, zoom))
    own = {symbol for it in here if it.race is mover for symbol in _symbols(it)}
    yield from (shape for symbol, shape in stacks if symbol not in own)
    if moving := tuple(shape for symbol, shape in stacks if symbol in own):
        yield Group(moving, attributes=(("data-piece", cell),))
    yield from (Use(order, x + 20 - 20 * n, y - 20, 0.66) for n, order in enumerate(orders))


def _stacks(
    stacks: Counter[Symbol], places: Sequence[Point], scale: float, zoom: float
) -> Iterator[tuple[Symbol, Shape]]:
    placed = list(zip(stacks, places, strict=False))
    yield from ((symbol, Use(symbol, x, y, scale)) for symbol, (x, y) in placed)
    for symbol, (x, y) in placed:
        if stacks[symbol] > 1:
            # Above, if another stack stands below it on the right.
            drop = -9 if any(0 < u - x < 30 and 0 < v - y < 30 for u, v in places) else 14
            yield symbol, _count(x + 15 * scale, y + drop * scale, stacks[symbol], zoom)


def _count(x: float, y: float, number: int, zoom: float) -> Group:
    if zoom == 1:
        return art.count(x, y, str(number))
    transform = f"translate({x:.1f} {y:.1f}) scale({1 / zoom:.3f})"
    return Group((art.count(0, 0, str(number)),), transform=transform)


def _symbols(it: Piece) -> list[Symbol]:
    return [piece(it.kind, it.race), *cargo_symbols(it.cargo, it.race)]


def _spots(stacks: int, with_order: bool) -> tuple[float, tuple[Point, ...]]:
    if with_order and stacks in _SPOTS_BY_AN_ORDER:
        return _SPOTS_BY_AN_ORDER[stacks]
    if stacks in _SPOTS:
        return _SPOTS[stacks]
    side = next(n for n in range(3, stacks + 4) if n * n >= stacks)
    step = (CELL - 6) / side
    offsets = [(n - (side - 1) / 2) * step for n in range(side)]
    return step / 42, tuple((dx, dy) for dy in offsets for dx in offsets)


def _marks(map: Map, marks: Marks) -> Iterator[Shape]:
    yield from (Use(art.TARGET, *centre(map, place), 1.2) for place in marks.targets)
    styles = ((marks.refused, art.REFUSED), (marks.retreats, art.RETREAT), (marks.moves, art.MOVE))
    for paths, style in styles:
        yield from (_arrow(map, path, style, {*marks.yes, *marks.no}) for path in paths)
    for places, sign in ((marks.yes, art.YES), (marks.no, art.NO)):
        yield from (Use(sign, *_free_spot(map, place)) for place in places)
    for place, text in marks.labels.items():
        x, y = centre(map, place)
        crowded = map.at(place) or place in (*marks.yes, *marks.no)
        yield art.count(x - 21, y + 25, text) if crowded else art.count(x, y, text)


def _arrow(map: Map, path: Sequence[Place], style: ArrowStyle, signed: set[Place]) -> Group:
    start, end = (22 if map.at(it) else 13 * (it in signed) for it in (path[0], path[-1]))
    return arrow([centre(map, cell) for cell in path], style, (start, end))


def _free_spot(map: Map, place: Place) -> Point:
    """The middle, or a corner if that would hide a piece."""
    x, y = centre(map, place)
    if not map.at(place) and place != map.trade_ship:
        return x, y
    return (x + 14, y - 16) if is_border(place) else (x + 23, y - 23)
