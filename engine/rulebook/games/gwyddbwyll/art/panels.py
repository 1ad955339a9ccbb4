"""The pictures of an attack: its marks, its total, who captures on which roll, and what is left."""

from collections.abc import Iterable

from rulebook.catalog import Panel, Play
from rulebook.catalog.example import Shows
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.board import GRID, Window
from rulebook.games.gwyddbwyll.art.foot import (
    GAP,
    Glyph,
    Line,
    die,
    terms,
    verdict,
    who,
    with_foot,
    word,
)
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks, Way
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.explain import how_it_strikes, rolls_from, strike_rolls, written_sum
from rulebook.rules.gwyddbwyll import ROLLS, Blow, Move, Piece, Position, Square, after, blow
from rulebook.text.words import Words

BEST_ROLL = ROLLS[-1]


def comparison(struck: Blow) -> str:
    """As an author claims it: "2 + 1 > 2" or "1 + 1 = 2"."""
    return f"{written_sum(struck)} {_sign(struck)} {struck.victim.kind.strength}"


def _sign(struck: Blow) -> str:
    return ">" if struck.captures else "=" if struck.sum == struck.victim.kind.strength else "<"


def total_and_verdict(struck: Blow, words: Words) -> str:
    """As a reader is told it: "2 + 1 = 3 beats 2" or "1 + 1 = 2 against 2"."""
    added = f"{written_sum(struck)} = " if len(struck.attackers) > 1 else ""
    return f"{added}{struck.sum} {_versus(struck, words)} {struck.victim.kind.strength}"


def _versus(struck: Blow, words: Words) -> str:
    return words.say(f"gwyddbwyll_figures.foot.{'beats' if struck.captures else 'against'}")


def sum_line(struck: Blow, words: Words, *, decides: bool = True) -> Line:
    """The same, with a tick or a cross unless something else decides the matter."""
    contest = [
        word(str(struck.sum), strong=True),
        word(_versus(struck, words)),
        word(str(struck.victim.kind.strength), strong=True),
    ]
    added = terms(struck.strengths) if len(struck.attackers) > 1 else ()
    return [*added, *(verdict(contest, allowed=struck.captures) if decides else contest)]


def rolls_line(strikers: Iterable[tuple[Piece, int]]) -> Line:
    """Each kind of striker with its die, the lowest first."""
    kinds = sorted(dict(strikers).items(), key=lambda it: it[1])
    line: list[Glyph] = []
    for piece, roll in kinds:
        # Three numbers do not fit under a close-up.
        rolls = rolls_from(roll) if len(kinds) < 3 or roll == BEST_ROLL else "+"
        line += [GAP, who(piece), die(roll), word(rolls)]
    return line[1:]


def needed_line(struck: Blow, words: Words) -> Line:
    needs = struck.victim.kind.strength + 1
    return [word(words.say("gwyddbwyll_figures.foot.short", sum=struck.sum, needs=needs))]


def footed(scene: Scene, window: Window, line: str, roll: int | None = None) -> Scene:
    """The board with a few words under it, after the die if one was rolled."""
    signs = [*([die(roll), GAP] if roll else []), word(line, strong=True)]
    return with_foot(scene, window, [signs], line)


def blow_marks(struck: Blow, victim: Square, roll: int = BEST_ROLL) -> Marks:
    """Those who may strike on this roll, and those who only add their strength."""
    strikers = struck.strikers(roll)
    return Marks(
        strikers=strikers,
        helpers=tuple(square for square, _ in struck.attackers if square not in strikers),
        victims=(victim,) if strikers else (),
        refused=() if strikers else (victim,),
        faded=tuple(square for square, _ in struck.idle),
        arrows=tuple(
            Arrow((square, victim), Way.STRIKE if square in strikers else Way.HELP)
            for square, _ in struck.attackers
        ),
        roomy=True,
    )


def blow_panel(
    position: Position,
    victim: Square,
    window: Window,
    words: Words,
    label: str = "",
    text: str = "",
) -> Panel:
    """The blow before any roll. Each attacker can be played, if it captures."""
    struck = blow(position, victim)
    rolls = strike_rolls(struck)
    strikers = [(square, piece, rolls[square]) for square, piece in struck.attackers if rolls]
    second = rolls_line(it[1:] for it in strikers) or needed_line(struck, words)
    note = words.say("gwyddbwyll_figures.alt.blow", square=victim)
    scene = position_scene(position, words, blow_marks(struck, victim), window, note)
    plays = tuple(
        play(piece, Move(square, victim, True), roll, words) for square, piece, roll in strikers
    )
    scene = with_foot(
        scene, window, [sum_line(struck, words), second], total_and_verdict(struck, words)
    )
    return Panel(scene, label, text, plays)


def capture_shown(position: Position, victim: Square) -> Shows:
    return {"kind": "capture", "position": str(position), "victim": victim}


def play(striker: Piece, move: Move, least_roll: int, words: Words) -> Play:
    told = how_it_strikes(striker, move, least_roll, words)
    return Play(GRID.centre(move.origin), GRID.centre(move.target), told)


def written_move(move: Move) -> str:
    return str(move).replace("x", "×").replace("-", "–")


def afterwards(
    position: Position, move: Move, window: Window, words: Words, die_line: Line, text: str = ""
) -> Panel:
    arrows = (Arrow((move.origin, move.target)),) if move.capture else ()
    marks = Marks(strikers=(move.target,), arrows=arrows, roomy=move.capture)
    scene = position_scene(after(position, move), words, marks, window)
    written = written_move(move)
    scene = with_foot(
        scene, window, [verdict([word(written, strong=True)], allowed=True), die_line], written
    )
    label = words.say(f"gwyddbwyll_figures.panel.{'captured' if move.capture else 'moved'}")
    return Panel(scene, label, text)
