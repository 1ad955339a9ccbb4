"""One move on one roll, legal or not, with the reason."""

from dataclasses import replace
from functools import partial

from rulebook.catalog import Example, Fields, Figure, Panel, Play
from rulebook.catalog.revision import revisable
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art import foot
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.foot import Glyph, Line, die, with_foot, word
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks, Way
from rulebook.games.gwyddbwyll.art.panels import (
    afterwards,
    comparison,
    needed_line,
    play,
    sum_line,
    total_and_verdict,
    written_move,
)
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import (
    capitalised,
    explain,
    named,
    prey,
    rolls_from,
    strike_rolls,
)
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import (
    BESIDE,
    PASS,
    ROLLS,
    Blow,
    Move,
    Position,
    Reason,
    Verdict,
    distance,
    judge,
    reach,
)
from rulebook.text.words import Words

_ABOUT_REACH = (Reason.MOVE, Reason.DIAGONAL, Reason.TOO_FAR, Reason.BLOCKED)
_COUNTED = (Reason.CAPTURE, Reason.TOO_WEAK, Reason.ROLL)
_RETOLD = (*_COUNTED, Reason.NOT_BESIDE)


@partial(revisable, vary=keys.other_rolls)
def read_move(fields: Fields) -> Example:
    board = keys.read_board(fields)
    position = board.position
    verdict = judge(position, keys.read_roll(fields), fields.parsed("move", Move.parse))
    claimed = fields.choice("reason", list(Reason))
    if not _same_point(position, verdict, claimed):
        fields.claim("reason", claimed, verdict.reason)
    fields.compare("reason", claimed, verdict.reason)
    if fields.has("sum"):
        if verdict.blow is None:
            fields.fail(InputError("mistake.gwyddbwyll.no-sum"), "sum")
        keys.compare_sum(fields, verdict.blow)
        # Its point is that only the roll is in the way, and that is gone if no roll would do.
        hopeless = verdict.reason is Reason.ROLL and not verdict.blow.on(ROLLS[-1]).captures
        if hopeless and ">" in fields.text("sum"):
            fields.claim("sum", fields.text("sum"), comparison(verdict.blow))
    # Most examples are fragments, in which the only King need not be the last.
    wins = fields.flag("wins", False)
    if fields.has("wins"):
        fields.compare("wins", str(wins).lower(), str(bool(verdict.winner)).lower())
    move, marks = verdict.move, _marks(position, verdict)
    acts = verdict.legal and move != PASS
    show_after = fields.flag("after", move.capture) and acts
    needed = [*marks.reach, *(square for arrow in marks.arrows for square in arrow.path)]
    window = board.window([*needed, *marks.refused, *(BESIDE[move.target] if verdict.blow else ())])

    def figure(words: Words) -> Figure:
        written = words.say("gwyddbwyll_figures.move.pass") if move == PASS else written_move(move)
        caption = [_verdict(verdict, words)]
        if wins:
            caption.append(words.say(f"gwyddbwyll.wins.{verdict.winner}"))
        note = words.say("gwyddbwyll_figures.alt.roll", roll=verdict.roll)
        scene = position_scene(position, words, marks, window, note)
        first, alt = _first_line(verdict, written, words)
        second = _die_line(verdict, words)
        scene = with_foot(scene, window, [first, second], alt)
        label = words.say("gwyddbwyll_figures.panel.before") if show_after else ""
        panels = [Panel(scene, label, plays=_plays(verdict, words))]
        if show_after:
            panels.append(afterwards(position, move, window, words, second))
        return Figure(
            words.say("gwyddbwyll_figures.move.title", move=written, roll=verdict.roll),
            tuple(panels),
            tuple(caption),
            lab_link(position, verdict.roll),
            steps=show_after,
            allowed=verdict.legal,
            unsolved=_unsolved(position, verdict, window, written, words),
            shows={
                "kind": "move",
                "position": str(position),
                "roll": verdict.roll,
                "move": str(move),
            },
        )

    # Where others may walk up and capture, our title would deny that they can.
    too_slow = verdict.reason is Reason.NOT_BESIDE and position.rules.walk_and_strike
    example = keys.example(fields, figure, titled=not too_slow)
    if verdict.legal and claimed != verdict.reason:
        return replace(example, tags=tuple(it for it in example.tags if it != "failure"))
    return example


def _unsolved(
    position: Position, verdict: Verdict, window: Window, written: str, words: Words
) -> Scene:
    """The move and the roll, with nothing that tells the verdict."""
    scene = position_scene(position, words, Marks(roomy=bool(verdict.blow)), window)
    rolled = [word(words.say("gwyddbwyll_figures.foot.rolled")), die(verdict.roll)]
    alt = f"{written}? {words.say('gwyddbwyll_figures.alt.roll', roll=verdict.roll)}"
    return with_foot(scene, window, [[word(f"{written}?", strong=True)], rolled], alt)


def _same_point(position: Position, verdict: Verdict, claimed: str) -> bool:
    """The reason is the one claimed, or would be but for a reading, which it then shows."""
    usual = position.with_rules(
        replace(position.rules, helpers_need_roll=False, walk_and_strike=False)
    )
    return claimed in (verdict.reason, judge(usual, verdict.roll, verdict.move).reason)


def _verdict(verdict: Verdict, words: Words) -> str:
    """One sentence that stands by itself, where the judge would first say yes or no."""
    piece, struck, key = verdict.piece, verdict.blow, str(verdict.reason)
    if piece is None or verdict.reason not in _RETOLD:
        return explain(verdict, words)
    args: dict[str, object] = {"roll": verdict.roll, "least_roll": piece.kind.least_roll}
    if struck:
        strength = struck.victim.kind.strength
        args.update(sum=struck.sum, strength=strength, needs=strength + 1)
        args.update(prey=prey({verdict.move.target: struck.victim}, words))
        if verdict.reason is Reason.TOO_WEAK and struck.sum == strength:
            key = "tie"
        if verdict.reason is Reason.CAPTURE and len(struck.attackers) == 1:
            key = "capture-alone"
    mover = named(piece, [struck.victim] if struck else [], words)
    return capitalised(words.say(f"gwyddbwyll_figures.move.{key}", the_piece=mover, **args))


def _first_line(verdict: Verdict, written: str, words: Words) -> tuple[Line, str]:
    """The total where it was counted, or else the move; and the same in words."""
    struck, decides = verdict.blow, verdict.reason is not Reason.ROLL
    if struck and struck.attackers and verdict.reason in _COUNTED:
        return sum_line(struck, words, decides=decides), total_and_verdict(struck, words)
    refused = [] if verdict.legal else [words.say("gwyddbwyll_figures.foot.illegal")]
    line = [word(written, strong=True), *map(word, refused)]
    return foot.verdict(line, allowed=verdict.legal) if decides else line, " ".join(
        [written, *refused]
    )


def _die_line(verdict: Verdict, words: Words) -> Line:
    """What was rolled; or what fell short, be it the roll or the total."""
    if verdict.reason is Reason.TOO_WEAK and verdict.blow and not verdict.blow.idle:
        return needed_line(verdict.blow, words)
    line = [word(words.say("gwyddbwyll_figures.foot.rolled")), die(verdict.roll)]
    if verdict.reason is Reason.ROLL and verdict.piece:
        needs = word(words.say("gwyddbwyll_figures.foot.needs"))
        least = word(rolls_from(verdict.piece.kind.least_roll))
        return foot.verdict([*line, Glyph(None, 3), needs, least], allowed=False)
    return line


def _plays(verdict: Verdict, words: Words) -> tuple[Play, ...]:
    """Everybody who could make this capture on this roll."""
    struck, move = verdict.blow, verdict.move
    if not (verdict.legal and struck):
        return ()
    rolls, strikers = strike_rolls(struck), struck.strikers(verdict.roll)
    starts = {verdict.walk[-1]: move.origin} if verdict.walk else {}
    return tuple(
        play(piece, Move(starts.get(square, square), move.target, True), rolls[square], words)
        for square, piece in struck.attackers
        # The others could not count on a piece that has yet to walk up.
        if square in (starts or strikers)
    )


def _marks(position: Position, verdict: Verdict) -> Marks:
    move = verdict.move
    if move == PASS:
        return Marks()
    if verdict.blow:
        return _strike_marks(verdict, verdict.blow)
    paths = reach(position, move.origin) if verdict.reason in _ABOUT_REACH else {}
    if verdict.legal:
        return Marks(strikers=(move.origin,), arrows=(Arrow(paths[move.target]),))
    arrows = (Arrow((move.origin, move.target), Way.REFUSED),) if move.origin != move.target else ()
    return Marks(reach=tuple(paths), refused=(move.target,), arrows=arrows)


def _strike_marks(verdict: Verdict, struck: Blow) -> Marks:
    """Only the piece that was named strikes; the others beside the victim help."""
    target, walk = verdict.move.target, verdict.walk or (verdict.move.origin,)
    helpers = tuple(square for square, _ in struck.attackers if square != walk[-1])
    arrows = [Arrow((square, target), Way.HELP) for square in helpers]
    marks = Marks(helpers=helpers, faded=tuple(it for it, _ in struck.idle), roomy=True)
    if verdict.legal:
        arrows.append(Arrow((*walk, target), Way.STRIKE))
        return replace(marks, strikers=walk[:1], victims=(target,), arrows=tuple(arrows))
    beside = distance(walk[0], target) == 1
    arrows.append(Arrow((*walk, target), Way.HELP if beside else Way.REFUSED))
    helpers += walk[:1] if beside else ()
    return replace(marks, helpers=helpers, refused=(target,), arrows=tuple(arrows))
