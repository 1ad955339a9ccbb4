"""What the judge, the lab and the game are made from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebook.book.context import Context, Link
from rulebook.catalog import Clause, Stage
from rulebook.draw.grid import Grid
from rulebook.draw.numerals import numeral
from rulebook.draw.scene import Paint, Rect, Scene, Symbol
from rulebook.games.gwyddbwyll.art.board import CELL, DARK, GRID, LIGHT, WHOLE, WOOD, board
from rulebook.games.gwyddbwyll.art.marks import DICE, DIE
from rulebook.games.gwyddbwyll.art.pieces import piece_symbols
from rulebook.games.gwyddbwyll.explain import CLAUSES
from rulebook.games.gwyddbwyll.facts import facts, rules_of
from rulebook.rules.gwyddbwyll import BESIDE, Reason

JUDGE_GRID = Grid(3, 3, CELL)
CENTRE = "b2"
RIM = 12
# The topics of engine/web/games/gwyddbwyll/play/coach.js.
STAGES = ("die", "paths", "captures", "together", "traps", "escapes", "win-lleu", "win-coraniaid")


@dataclass(frozen=True)
class Verdicts:
    # The id of the clause behind each reason.
    clauses: Mapping[Reason, str]
    citations: dict[str, Link]


@dataclass(frozen=True)
class LiveBoard:
    """`GwyddbwyllBoardData` in the browser."""

    facts: dict[str, object]
    verdicts: Verdicts
    grid: Grid
    symbols: dict[str, str]


@dataclass(frozen=True)
class EmptyBoard:
    scene: Scene
    # The pieces that a script puts on it, and every numeral that house rules may give them.
    symbols: list[Symbol]


@dataclass(frozen=True)
class JudgeBoard:
    scene: Scene
    board: LiveBoard


@dataclass(frozen=True)
class Pickers:
    """Small pictures for buttons."""

    pieces: dict[str, Scene]
    dice: dict[int, Scene]


def verdicts(context: Context) -> Verdicts:
    clauses = context.catalog.all(Clause, context.game)
    return Verdicts(CLAUSES, {it.id: context.citation(it.id) for it in clauses})


def live_board(context: Context) -> LiveBoard:
    symbols = {letter: it.id for letter, it in piece_symbols(context.words).items()}
    return LiveBoard(facts(rules_of(context.words)), verdicts(context), GRID, symbols)


def empty_board(context: Context) -> EmptyBoard:
    x, y, width, height = WHOLE.box
    scene = Scene(width, height, (board(),), "", x, y)
    return EmptyBoard(scene, [*piece_symbols(context.words).values(), *map(numeral, range(1, 10))])


def pickers(context: Context) -> Pickers:
    pieces = {letter: Scene.of(it, CELL) for letter, it in piece_symbols(context.words).items()}
    return Pickers(pieces, {roll: Scene.of(face, DIE) for roll, face in DICE.items()})


def judge_board(context: Context) -> JudgeBoard:
    """The victim's square and the four beside it."""
    fills = {**dict.fromkeys(BESIDE[CENTRE], LIGHT), CENTRE: DARK}
    squares = [
        Rect(*JUDGE_GRID.corner(at), CELL, CELL, Paint(fill, WOOD, 1, css=f"at-{at}"))
        for at, fill in fills.items()
    ]
    side = JUDGE_GRID.columns * CELL + 2
    # The board's rim, in place of the squares that the edge and the corner lack: see judge.css.
    rims = (
        Rect(CELL - RIM, -1, RIM, side, Paint(WOOD, css="rim-edge")),
        Rect(CELL - RIM, -1, RIM, 2 * CELL + RIM, Paint(WOOD, css="rim-corner")),
        Rect(CELL - RIM, 2 * CELL, 2 * CELL + RIM + 1, RIM, Paint(WOOD, css="rim-corner")),
    )
    scene = Scene(side, side, (*squares, *rims), "", -1, -1)
    return JudgeBoard(scene, replace(live_board(context), grid=JUDGE_GRID))


def coach_lessons(context: Context) -> dict[str, Link]:
    words = context.words
    taught = [id for id in STAGES if not context.catalog.left_out(Stage, id)]
    return {
        stage.id: {
            "label": words.say("coach.lesson", title=words.pick(stage.title)),
            "address": f"{context.game}/course/{stage.id}.html",
        }
        for stage in (context.catalog.get(Stage, id, context.game) for id in taught)
    }
