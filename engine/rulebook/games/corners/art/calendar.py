"""Time as pictures: the phases of a round, and rounds side by side."""

from collections.abc import Iterator, Mapping, Sequence

from rulebook.draw.arrow import ArrowStyle, arrow
from rulebook.draw.grid import Point
from rulebook.draw.scene import Group, Paint, Path, Rect, Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.marks import CHOSEN, VACANT, label, on_plate
from rulebook.games.corners.art.pieces import PHASES, banner
from rulebook.rules import corners
from rulebook.rules.corners import FACTS, Phase, trade_ship, turn_order
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.text.words import Words

WIDTH, HEIGHT = 330, 340
# Clockwise from the top.
_PLACES: tuple[Point, ...] = ((165, 46), (268, 124), (268, 222), (165, 296), (62, 222), (62, 124))
_LINKS: tuple[tuple[Point, ...], ...] = (
    ((222, 46), (268, 46), (268, 86)),
    ((268, 162), (268, 185)),
    ((268, 260), (268, 296), (222, 296)),
    ((108, 296), (62, 296), (62, 260)),
    ((62, 184), (62, 161)),
    ((62, 86), (62, 46), (108, 46)),
)
_ONWARD = ArrowStyle("#8a5a00", 2.5, 8, halo=None)


def phases_scene(words: Words, round: int, alt: str) -> Scene:
    played = corners.phases(round)
    shapes: list[Shape] = [arrow(link, _ONWARD) for link in _LINKS]
    for phase, (x, y) in zip(Phase, _PLACES, strict=True):
        name = words.say(f"corners_rules.phase.{phase}")
        shapes += _station(phase, name, x, y, played.index(phase) + 1 if phase in played else 0)
    early = corners.stage(round) is corners.Stage.DEVELOPMENT
    span = f"1–{FACTS.development_rounds}" if early else f"{FIRST_MAIN_ROUND}+"
    shapes.append(label(165, 152, words.say("corners.rounds.rounds"), 18))
    shapes.append(label(165, 184, span, 38, bold=True))
    return on_plate(WIDTH, HEIGHT, shapes, alt)


def _station(phase: Phase, name: str, x: float, y: float, number: int) -> Iterator[Shape]:
    yield Rect(x - 53, y - 35, 106, 70, CHOSEN if number else VACANT, 8)
    face = (Use(PHASES[phase], x, y - 11), label(x, y + 22, name, bold=bool(number)))
    yield Group(face, Paint(opacity=None if number else 0.4))
    yield marks.count(x - 40, y - 22, str(number)) if number else Use(marks.NO, x - 39, y - 21, 0.8)


MOST_ROUNDS = 12
COLUMN, ROW, HEAD = 60, 46, 32


def order_column(round: int) -> list[Symbol]:
    return [banner(race) for race in turn_order(round)]


def ship_column(round: int) -> list[Symbol]:
    race = trade_ship(round)
    return [TRADE_SHIP, banner(race)] if race else []


def timeline_scene(
    words: Words, rounds: Mapping[int, Sequence[Symbol]], alt: str, outcome: int | None = None
) -> Scene:
    """The round of the outcome is framed and ticked."""
    rows = max(1, *map(len, rounds.values()))
    # A lone column or two would be lost on a wide page.
    column = max(COLUMN, 180 / len(rounds))
    width, height = column * len(rounds) + 10, HEAD + rows * ROW + 30 + 24 * bool(outcome)
    shapes: list[Shape] = []
    for n, (round, symbols) in enumerate(rounds.items()):
        left, middle = 5 + n * column, 5 + (n + 0.5) * column
        if round == outcome:
            shapes += [Rect(left, 5, column, height - 10, CHOSEN, 6)]
            shapes += [Use(marks.YES, middle, height - 21)]
        elif n:
            shapes.append(Path(f"M{left:g} 10v{height - 20:g}", Paint("none", "#d9cca6", 1)))
        shapes.append(label(middle, 17, words.say("corners.rounds.round")))
        shapes.append(label(middle, 37, str(round), 21, bold=True))
        for row, symbol in enumerate(symbols):
            shapes.append(Use(symbol, middle, HEAD + 20 + (row + 0.5) * ROW))
    return on_plate(width, height, shapes, alt)
