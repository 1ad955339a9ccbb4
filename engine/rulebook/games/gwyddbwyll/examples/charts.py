"""The chart of the pieces, and the chart of what each roll allows."""

from dataclasses import replace
from functools import partial

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.revision import revisable
from rulebook.draw.scene import INK, INK_LINE, Path, Scene, Shape, Text, Use
from rulebook.games.gwyddbwyll.art.marks import DICE
from rulebook.games.gwyddbwyll.art.pieces import initial, piece_symbol
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import rolls_from
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import ROLLS, Kind, Position, Rules, Side
from rulebook.text.words import Words

WIDTH = 368
HEAD = 24
ROW = 52


def _lines(rows: int) -> Path:
    """The line above each row."""
    lines = "".join(f"M0 {HEAD + ROW * row}h{WIDTH}" for row in range(rows))
    return Path(lines, replace(INK_LINE, opacity=0.25))


_COLUMNS = {"strength": 196, "speed": 253, "roll": 329}
_LEADING = 15


@revisable
def read_piece_chart(fields: Fields) -> Example:
    rules = keys.rules_for(fields)
    for kind in rules.kinds:
        row = fields.table(kind.name)
        row.compare("strength", row.number("strength"), kind.strength)
        row.compare("speed", row.number("speed"), kind.speed)
        row.compare("roll", row.number("roll"), kind.least_roll)
    return keys.example(fields, partial(_pieces_figure, rules))


def _pieces_figure(rules: Rules, words: Words) -> Figure:
    def say(key: str, **args: object) -> str:
        return words.say(f"gwyddbwyll_figures.pieces.{key}", **args)

    shapes: list[Shape] = [_lines(len(rules.fielded))]
    for key, x in _COLUMNS.items():
        # A word to a line, upwards from the first row.
        lines = enumerate(reversed(say(key).split()))
        shapes += [Text(x, 16 - _LEADING * n, it, 15, INK, bold=True) for n, it in lines]
    above = _LEADING * (max(len(say(key).split()) for key in _COLUMNS) - 1)
    alt = []
    for row, kind in enumerate(rules.fielded):
        y = HEAD + ROW * row + ROW // 2
        name = words.say(f"gwyddbwyll.kind.{kind.name}")
        pieces = [
            piece for piece in rules.pieces.values() if piece.kind == kind and piece in rules.board
        ]
        for n, piece in enumerate(pieces):
            shapes.append(Use(piece_symbol(piece), 64 + 44 * n - 22 * len(pieces), y))
        shapes += [
            Text(92, y + 1, name, 16.5, INK, "start", bold=True),
            Text(92, y + 17, initial(pieces[0], words), 15, INK, "start"),
            Text(_COLUMNS["strength"], y + 8, str(kind.strength), 26, INK, bold=True),
            Text(_COLUMNS["speed"], y + 8, str(kind.speed), 26, INK, bold=True),
            Text(_COLUMNS["roll"], y + 8, rolls_from(kind.least_roll), 26, INK, bold=True),
        ]
        values = {"strength": kind.strength, "speed": kind.speed, "roll": kind.least_roll}
        alt.append(say("row", piece=name, rolls=rolls_from(kind.least_roll), **values))
    scene = Scene(
        WIDTH, above + HEAD + ROW * len(rules.fielded), tuple(shapes), " ".join(alt), y=-above
    )
    return Figure(
        say("title"),
        (Panel(scene),),
        (say("caption"), say("die")),
        lab_link(Position.start(rules)),
        shows={"kind": "pieces"},
    )


_LEFT = {Side.LLEU: 42, Side.CORANIAID: 232}
_STEP = 46


@revisable
def read_roll_chart(fields: Fields) -> Example:
    rules = keys.rules_for(fields)
    allows = fields.table("allows")
    for roll in ROLLS:
        claimed = [name.strip().lower() for name in allows.texts(str(roll))]
        keys.compare_set(allows, str(roll), claimed, [kind.name for kind in _allowed(rules, roll)])
    return keys.example(fields, partial(_rolls_figure, rules))


def _allowed(rules: Rules, roll: int) -> list[Kind]:
    return [kind for kind in rules.fielded if kind.least_roll <= roll]


def _rolls_figure(rules: Rules, words: Words) -> Figure:
    def say(key: str, **args: object) -> str:
        return words.say(f"gwyddbwyll_figures.rolls.{key}", **args)

    # Only the row with no pieces has room for several dice.
    idle = [roll for roll in ROLLS if not _allowed(rules, roll)]
    rows = [(_allowed(rules, roll), [roll]) for roll in ROLLS if roll not in idle]
    rows = [([], idle), *rows] if idle else rows
    shapes: list[Shape] = [_lines(len(rows))]
    for side, left in _LEFT.items():
        heading = words.say(f"gwyddbwyll.side.{side}")
        shapes.append(Text(left + 2, 16, heading, 16, INK, "start", bold=True))
    alt = []
    for row, (kinds, rolls) in enumerate(rows):
        y = HEAD + ROW * row + ROW // 2
        # More than two dice would leave no room for the words, so a dash stands for the rest.
        dice = rolls if len(rolls) < 3 else [rolls[0], rolls[-1]]
        step = _STEP if dice == rolls else _STEP + 12
        shapes += [Use(DICE[roll], 19 + step * n, y) for n, roll in enumerate(dice)]
        if dice != rolls:
            shapes.append(Text(19 + step / 2, y + 6, "–", 18, INK))
        for side, left in _LEFT.items():
            pieces = [
                it
                for it in rules.pieces.values()
                if it.side is side and it.kind in kinds and it in rules.board
            ]
            for n, piece in enumerate(pieces):
                shapes.append(Use(piece_symbol(piece), left + 21 + _STEP * n, y))
        if not kinds:
            shapes.append(Text(step * (len(dice) - 1) + 52, y + 6, say("nobody"), 18, INK, "start"))
        names = ", ".join(words.say(f"gwyddbwyll.kind.{kind.name}") for kind in kinds)
        alt.append(say("row", rolls=words.listing(rolls, "or"), pieces=names or say("nobody")))
    scene = Scene(WIDTH, HEAD + ROW * len(rows), tuple(shapes), " ".join(alt))
    return Figure(
        say("title"),
        (Panel(scene),),
        (say("caption"),),
        lab_link(Position.start(rules), ROLLS[-1]),
        shows={"kind": "rolls"},
    )
