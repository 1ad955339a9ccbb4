"""A square cut from a large map, under its own coordinates, so that a phone can show it."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.draw.scene import INK, Group, Scene, Text
from rulebook.games.corners.art.map import EDGE, MARGIN, Marks, close_up, ground, map_scene
from rulebook.games.corners.art.terrain import CELL
from rulebook.rules.corners import Cell, Map, Place, cell_at, cells_of, column_and_row

# A phone shows a map of this many columns with coordinates that can be read.
_LEGIBLE = 5


def around(map: Map, places: Sequence[Place], side: int) -> tuple[Cell, ...]:
    """The cells of a square that has the places in its middle; it grows if they need more room."""
    points = [column_and_row(cell) for place in places for cell in cells_of(place)]
    spans = []
    for axis, size in enumerate((map.columns, map.rows)):
        low, high = min(it[axis] for it in points), max(it[axis] for it in points)
        length = min(size, max(side, high - low + 1))
        first = max(0, min((low + high + 1 - length) // 2, size - length))
        spans.append(range(first, first + length))
    return tuple(cell_at(column, row) for column in spans[0] for row in spans[1])


def within(map: Map, cells: Sequence[Cell]) -> Map:
    """The whole ground, with only what stands on those cells."""
    pieces = tuple(it for it in map.pieces if set(cells_of(it.place)) <= set(cells))
    return replace(
        map, pieces=pieces, trade_ship=map.trade_ship if map.trade_ship in cells else None
    )


def excerpt_scene(
    map: Map, cells: Sequence[Cell], alt: str, marks: Marks, zoom: float = 1
) -> Scene:
    """`cells` come from `around`, and hold all that is marked. `zoom` makes room in a crowd."""
    (left, bottom), (right, top) = column_and_row(cells[0]), column_and_row(cells[-1])

    def moved(place: Place) -> Place:
        points = (column_and_row(cell) for cell in cells_of(place))
        return "/".join(cell_at(column - left, row - bottom) for column, row in points)

    map = within(map, cells)
    part = Map(
        tuple(row[left : right + 1] for row in map.grid[map.rows - 1 - top : map.rows - bottom]),
        tuple(replace(it, place=moved(it.place)) for it in map.pieces),
        trade_ship=map.trade_ship and moved(map.trade_ship),
    )
    marks = Marks(
        targets=[moved(it) for it in marks.targets],
        zone=[moved(it) for it in marks.zone],
        moves=[[moved(it) for it in path] for path in marks.moves],
        retreats=[[moved(it) for it in path] for path in marks.retreats],
        labels={moved(it): text for it, text in marks.labels.items()},
    )

    def renamed(name: Text) -> Text:
        if name.text.isdigit():
            return replace(name, text=str(int(name.text) + bottom), y=(name.y - 5) * zoom + 5)
        y = name.y + part.rows * CELL * (zoom - 1)
        return replace(name, text=chr(ord(name.text) + left), x=name.x * zoom, y=y)

    land, names = land_and_names(part)
    drawn = Group((land, close_up(part, marks, zoom)), transform=f"scale({zoom})")
    width, height = (it * CELL * zoom + MARGIN + EDGE for it in (part.columns, part.rows))
    shapes = (drawn, Group(tuple(renamed(it) for it in names), INK))
    return Scene(width, height, shapes, alt, -MARGIN, -EDGE)


def overview_scene(map: Map, alt: str, marks: Marks | None = None) -> Scene:
    """A whole map. Its coordinates grow with it, so that a phone shows them no smaller."""
    scale = max(1, map.columns / _LEGIBLE)

    def enlarged(name: Text) -> Text:
        if name.text.isdigit():
            return replace(name, size=name.size * scale, x=name.x * scale, y=name.y + 5 * scale - 5)
        return replace(name, size=name.size * scale, y=name.y + name.size * (scale - 1))

    scene, (land, names), more = map_scene(map, alt, marks), land_and_names(map), scale - 1
    shapes = (land, Group(tuple(enlarged(it) for it in names), INK), *scene.shapes[1:])
    width, height = (it + MARGIN * more for it in (scene.width, scene.height))
    return Scene(width, height, shapes, alt, scene.x - MARGIN * more, scene.y)


def land_and_names(map: Map) -> tuple[Group, list[Text]]:
    """The ground, and apart from it the coordinates."""
    *land, names = ground(map).shapes
    assert isinstance(names, Group)
    return Group(tuple(land)), [it for it in names.shapes if isinstance(it, Text)]


def bare_scene(map: Map) -> Scene:
    """The ground alone, with no text, so that it may be printed at any size."""
    return Scene(map.columns * CELL, map.rows * CELL, (land_and_names(map)[0],), "")
