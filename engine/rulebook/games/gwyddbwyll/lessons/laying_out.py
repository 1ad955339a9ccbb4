"""The steps on laying out the armies, for a set-up that is not the standard one."""

from collections import defaultdict

from rulebook.catalog.fields import Table
from rulebook.rules.gwyddbwyll import LEADER, START, Piece, Position, Rules, Square
from rulebook.text.words import Words


def for_set_up(table: Table, rules: Rules) -> Table:
    """The same side has as many pieces still in the box: its leaders, and then its strongest."""
    start = Position.start(rules)
    lacking = list(_in_the_box(Position.parse(table["position"]), START).values())
    if not lacking:
        return table
    side = lacking[0].side
    army = start.pieces(side)
    ranked = sorted(army, key=lambda it: (army[it].kind != LEADER[side], -army[it].kind.strength))
    return {**table, "position": str(start.with_pieces(dict.fromkeys(ranked[: len(lacking)])))}


def where_they_start(position: Position, words: Words) -> str:
    """Nothing else tells a learner, as such a set-up may have no pattern."""
    squares: dict[Piece, list[Square]] = defaultdict(list)
    for square, piece in _in_the_box(position, Position.start(position.rules)).items():
        squares[piece].append(square)
    return ". ".join(
        words.say(
            "house.task.starts",
            piece=words.say(f"gwyddbwyll.piece.{piece.letter}"),
            squares=words.listing(sorted(its)),
        )
        for piece, its in sorted(squares.items(), key=lambda it: -it[0].kind.strength)
    )


def _in_the_box(position: Position, start: Position) -> dict[Square, Piece]:
    return {square: it for square, it in start.pieces().items() if position[square] is None}
