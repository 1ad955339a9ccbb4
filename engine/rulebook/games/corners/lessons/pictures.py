"""What a step shows: a live sample map, or a picture with nothing to tap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rulebook.catalog.replies import Picture
from rulebook.draw.grid import Grid
from rulebook.draw.scene import INK, Group, Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks
from rulebook.games.corners.art.counts import battle_card
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.map import Marks, ground, map_scene
from rulebook.games.corners.art.marks import label, on_plate
from rulebook.games.corners.art.pieces import piece
from rulebook.games.corners.art.terrain import CELL
from rulebook.games.corners.explain import describe, describe_cell
from rulebook.games.corners.facts import quoted, rules_of
from rulebook.rules.corners import Army, Cell, Kind, Map, Piece, Race, Terrain
from rulebook.text.words import Words

Terrains = tuple[tuple[Terrain, ...], ...]
_SIGNS = {terrain: str(n) for n, terrain in enumerate(Terrain)}
_WIDTH, _COLUMN = 300, 150


def say(words: Words, key: str, /, **args: object) -> str:
    return words.say(f"corners_course.{key}", **quoted(rules_of(words)), **args)


@lru_cache(maxsize=2048)
def map_view(
    words: Words,
    map: Map,
    race: Race,
    given: str = "",
    zone: tuple[str, ...] = (),
    mover: Race | None = None,
) -> Picture:
    """The caption calls the map a sample, and says whose side the reader is on."""
    facts = [say(words, "map", n=map.round, you=say(words, f"you.{race}"))]
    if map.find(Kind.CATAPULT, race):
        facts.append(say(words, "stone", n=map.stock(race).stone))
    return Picture(
        _scene(map, zone, mover or race),
        Grid(map.columns, map.rows, CELL),
        {
            cell: _label(words, map.grid, cell, _touching(map, cell), map.trade_ship)
            for cell in map.cells
        },
        f"{' '.join(facts)}\n{given}".strip(),
    )


# A step has a map for every legal try, and they differ in a cell or two.
@lru_cache(maxsize=1024)
def _scene(map: Map, zone: tuple[Cell, ...], mover: Race) -> Scene:
    scene = map_scene(map, "", Marks(zone=zone), mover)
    shapes = (_ground(map.grid) if it is ground(map) else it for it in scene.shapes)
    return replace(scene, shapes=tuple(shapes))


@lru_cache(maxsize=256)
def _ground(grid: Terrains) -> Group:
    """As a symbol, the page holds it once. The dark theme cannot reach ink inside a symbol."""
    name = "-".join("".join(_SIGNS[terrain] for terrain in row) for row in grid)
    shapes = ground(Map(grid)).shapes
    land = Symbol(f"c-ground-{name}", tuple(it for it in shapes if it.paint != INK))
    return Group((Use(land), *(it for it in shapes if it.paint == INK)))


@lru_cache(maxsize=4096)
def _label(
    words: Words,
    grid: Terrains,
    cell: Cell,
    pieces: tuple[Piece, ...],
    trade_ship: Cell | None,
) -> str:
    return describe_cell(words, Map(grid, pieces, trade_ship=trade_ship), cell)


def _touching(map: Map, cell: Cell) -> tuple[Piece, ...]:
    """What stands on the cell or on its borders, and perhaps more."""
    return tuple([it for it in map.pieces if cell in it.place])


def printed_map(words: Words, map: Map, marks: Marks | None = None) -> Scene:
    """For a page with no JavaScript."""
    return map_scene(map, describe(words, map), marks)


def armies_scene(words: Words, armies: tuple[Army, Army], races: tuple[Race, Race]) -> Scene:
    """Each side's warriors and its own cards, before anything is added up."""
    shapes: list[Shape] = []
    told = []
    for n, side in enumerate(("attacker", "defender")):
        x, army = _COLUMN * (n + 0.5), armies[n]
        shapes += [label(x, 20, say(words, side), 19, bold=True), *_army(army, races[n], x, 66)]
        told.append(f"{say(words, side)}: {army_name(words, army)}.")
    return on_plate(_WIDTH, 106, shapes, " ".join(told))


def army_name(words: Words, army: Army) -> str:
    parts = [words.say("corners_rules.amount.warriors", n=army.warriors)]
    parts += [say(words, "card", n=army.card, skulls=army.skulls)] if army.card else []
    parts += [say(words, "domination", n=army.domination)] if army.domination else []
    return ", ".join(parts)


def _army(army: Army, race: Race, middle: float, y: float) -> Iterator[Shape]:
    x = middle - 26 * bool(army.card) - 21 * bool(army.domination)
    yield from (
        Use(piece(Kind.WARRIOR, race), x, y - 2),
        marks.count(x + 12, y + 15, str(army.warriors)),
    )
    if army.card:
        x += 49
        yield from battle_card(army, x, y)
    if army.domination:
        yield Use(GOODS["domination-card"], x + 46, y, 1.3)
        yield marks.count(x + 54, y + 17, str(army.domination))
