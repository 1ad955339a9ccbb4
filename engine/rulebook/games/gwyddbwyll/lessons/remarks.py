"""What a lesson says and points out, live and in a still picture."""

from collections.abc import Iterable
from dataclasses import replace

from rulebook.catalog.replies import Notes
from rulebook.draw.scene import Paint, Path, Scene, Symbol, Use
from rulebook.games.gwyddbwyll.art.board import GRID
from rulebook.games.gwyddbwyll.art.marks import GOLD, Arrow, Marks
from rulebook.games.gwyddbwyll.art.panels import comparison
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.explain import piece_name, written_sum
from rulebook.rules.gwyddbwyll import ROLLS, Blow, Position, Square, Verdict, blow, distance, threat
from rulebook.text.words import Words


def about(key: str, position: Position, square: Square, words: Words, **more: object) -> str:
    """The string `course.<key>`, which may name the piece on a square and the blow against it."""
    piece = position[square]
    if piece is None:
        return words.say("gwyddbwyll.reason.no-piece", origin=square)
    return words.say(
        f"course.{key}",
        square=square,
        piece=piece_name(piece, words),
        full_name=words.say(f"gwyddbwyll.piece.{piece.letter}"),
        strength=piece.kind.strength,
        least_roll=piece.kind.least_roll,
        **{"blow": written_sum(blow(position, square)), **more},
    )


def capture_remark(position: Position, square: Square, roll: int, words: Words) -> tuple[str, str]:
    """Whether the piece on a square can be captured on a roll and why, and the rule for that."""
    struck = threat(position, square)
    if not struck.attackers:
        return about("fate.alone", position, square, words), "beside"
    if not struck.captures:
        return about("fate.stands", position, square, words), "blow"
    counted = struck.on(roll)
    if not struck.strikers(roll):
        key, clause = ("idle", "helpers") if counted.idle else ("no-striker", "striker")
        least = struck.least_roll
        return about(f"fate.{key}", position, square, words, roll=roll, least=least), clause
    return about("fate.falls", position, square, words, blow=written_sum(counted)), "blow"


def cornerwise(one: Square, other: Square) -> bool:
    """The squares touch at a corner only."""
    return distance(one, other) == 2 and all(map(str.__ne__, one, other))


_POINTS = "m0-15 4.5 9.9L15.3-3.9 7.2 3.4 9.5 14.1 0 8.7-9.5 14.1-7.2 3.4-15.3-3.9-4.5-5.1z"
STAR = Symbol("star", (Path(_POINTS, Paint(GOLD, "#754a05", 1.8, rounded=True)),))


def marked(squares: Iterable[Square], kind: str) -> Notes:
    return Notes(marks=tuple((square, kind) for square in sorted(squares)))


def blows(position: Position, victims: Iterable[Square], roll: int = ROLLS[-1]) -> Notes:
    """Each victim's attackers, and their sum against its strength."""
    struck = {victim: threat(position, victim).on(roll) for victim in sorted(victims)}
    return Notes(
        arrows=tuple(
            ((square, victim), "strike" if square in it.strikers(roll) else "help")
            for victim, it in struck.items()
            for square, _ in it.attackers
        ),
        badges=tuple(
            (victim, _weighed(it), "good" if it.captures else "bad")
            for victim, it in struck.items()
            if it.attackers
        ),
    )


def taken(verdict: Verdict, kind: str) -> Notes:
    """A move just made, with the sum if it captured. `kind` is "good" or "bad" for the reader."""
    move = verdict.move
    if not move.origin:
        return Notes()
    badges = ((move.target, _weighed(verdict.blow), kind),) if verdict.blow else ()
    return Notes(marks=((move.origin, "last"), (move.target, kind)), badges=badges)


def still(position: Position, notes: Notes, words: Words) -> Scene:
    def squares(kind: str) -> tuple[Square, ...]:
        return tuple(square for square, mark in notes.marks if mark == kind)

    arrows = tuple(Arrow(path) for path, _ in notes.arrows)
    marks = Marks(strikers=squares("subject"), victims=squares("threat"), arrows=arrows)
    told = [
        words.say(f"course.alt.{kind}", squares=", ".join(squares(kind)))
        for kind in ("goal", "subject", "threat")
        if squares(kind)
    ]
    told += [words.say("course.alt.arrow", origin=it.path[0], target=it.path[-1]) for it in arrows]
    scene = position_scene(position, words, marks, note=" ".join(told))
    stars = (Use(STAR, *GRID.centre(square)) for square in squares("goal"))
    return replace(scene, shapes=(*scene.shapes, *stars))


def _weighed(struck: Blow) -> str:
    """Such as "4>3": a badge has no room for the terms."""
    return "".join([str(struck.sum), *comparison(struck).split()[-2:]])
