"""The key to our diagrams, whole and under each page of the course."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from rulebook.book.context import Context
from rulebook.book.course import CoursePage, stage_pages
from rulebook.book.lesson_export import LessonExport
from rulebook.catalog import Mark
from rulebook.draw.arrow import ArrowStyle, arrow
from rulebook.draw.scene import Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks
from rulebook.games.corners.art.marks import on_plate
from rulebook.games.corners.art.pieces import banner, piece
from rulebook.games.corners.art.terrain import CELL, TILES
from rulebook.games.corners.points import citation
from rulebook.rules.corners import RACES, Kind, Race, Terrain
from rulebook.text.words import Words

SIDE = 52
_MIDDLE = SIDE / 2


def _arrow(style: ArrowStyle) -> Shape:
    return arrow([(6, _MIDDLE), (SIDE - 6, _MIDDLE)], style)


_SYMBOLS = {
    **{f"corners_rules.race.{race}": banner(race) for race in Race},
    **{f"corners.piece.{it}": piece(it, Race.ELVES) for it in (Kind.PEASANT, Kind.WARRIOR)},
}
# Each drawing under the key of its meaning.
KEYS: dict[str, Mapping[str, Shape]] = {
    "pieces": {key: Use(symbol, _MIDDLE, _MIDDLE) for key, symbol in _SYMBOLS.items()},
    "terrain": {f"corners.terrain.{it}": Use(TILES[it], 4, 4, (SIDE - 8) / CELL) for it in Terrain},
    "marks": {
        "corners.legend.yes": Use(marks.YES, _MIDDLE, _MIDDLE, 1.3),
        "corners.legend.no": Use(marks.NO, _MIDDLE, _MIDDLE, 1.3),
        "corners.legend.move": _arrow(marks.MOVE),
        "corners.legend.retreat": _arrow(marks.RETREAT),
        "corners.legend.target": Use(marks.TARGET, _MIDDLE, _MIDDLE, 0.8),
        "corners.legend.zone": Use(marks.ZONE, _MIDDLE, _MIDDLE, 0.62),
    },
}


def legend(context: Context) -> dict[str, list[Mark]]:
    return {
        name: [
            Mark(on_plate(SIDE, SIDE, [shape], ""), context.words.say(key))
            for key, shape in drawings.items()
        ]
        for name, drawings in KEYS.items()
    }


_SIZE = 44
# As long as a border, and drawn lying or upright.
_TURNED = (Kind.WALL, Kind.GATE)


def key(words: Words, used: Collection[Symbol]) -> list[tuple[Scene, str]]:
    races = {banner(race): race for race in RACES if banner(race) in used}
    kinds: dict[Kind, Symbol] = {}
    for kind in Kind:
        for race in RACES:
            if piece(kind, race) in used or (kind in _TURNED and piece(kind, race, True) in used):
                kinds.setdefault(kind, piece(kind, race))
                races[banner(race)] = race
    named = [(Scene.of(it, _SIZE), f"corners_rules.race.{race}") for it, race in races.items()]
    named += [
        (Scene.of(it, _SIZE, scale=0.7 if kind in _TURNED else 1), f"corners.piece.{kind}")
        for kind, it in kinds.items()
    ]
    for terrain in (it for it in Terrain if TILES[it] in used):
        named.append((Scene(CELL, CELL, (Use(TILES[terrain]),), ""), f"corners.terrain.{terrain}"))
    return [(scene, words.say(name)) for scene, name in named]


@dataclass(frozen=True, kw_only=True)
class KeyedPage(CoursePage):
    key: Callable[[Collection[Symbol]], list[tuple[Scene, str]]]


def course_pages(context: Context) -> list[KeyedPage]:
    """Open points are cited as the defaults that were applied."""
    pages = [
        replace(it, export=partial(_export, context, it.export)) for it in stage_pages(context)
    ]
    return [KeyedPage(**vars(page), key=partial(key, context.words)) for page in pages]


def _export(context: Context, export: Callable[[], LessonExport]) -> LessonExport:
    steps = export()
    steps.data["citations"] = {id: citation(context, id) for id in steps.data["citations"]}
    return steps
