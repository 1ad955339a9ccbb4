"""The squares that a piece can reach in one move, and those that it starts on."""

from functools import partial

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.revision import revisable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks
from rulebook.games.gwyddbwyll.art.position import piece_scene, position_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import piece_name
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import SQUARES, Position, Side, distance, parse_square, reach
from rulebook.text.words import Words


@revisable
def read_reach(fields: Fields) -> Example:
    board = keys.read_board(fields)
    origin, piece = keys.read_occupied(fields, "piece", board.position)
    position, speed = board.position.with_turn(piece.side), piece.kind.speed
    paths = reach(position, origin)
    if isinstance(fields.raw("reaches"), list):
        keys.compare_set(fields, "reaches", fields.each_parsed("reaches", parse_square), paths)
    else:
        fields.compare("reaches", fields.number("reaches"), len(paths))
    routes = fields.each_parsed("routes", parse_square) if fields.has("routes") else []
    for square in routes:
        if square not in paths:
            error = InputError("mistake.gwyddbwyll.reach", origin=origin, square=square)
            fields.contradict(error, "routes")
    in_range = [square for square in SQUARES if distance(origin, square) <= speed]
    cut_off = sorted(it for it in in_range if it not in paths and position[it] is None)
    marks = Marks(
        reach=tuple(paths),
        refused=tuple(cut_off),
        arrows=tuple(Arrow(paths[square]) for square in routes if square in paths),
    )
    blocked = len(paths) < len(in_range) - 1

    def figure(words: Words) -> Figure:
        def say(key: str, **args: object) -> str:
            name = piece_name(piece, words)
            return words.say(f"gwyddbwyll_figures.reach.{key}", piece=name, **args)

        to_piece, n = words.say(f"gwyddbwyll_figures.to.{piece.kind.name}"), len(paths)
        key = "none" if not n else "count" if blocked else "steps" if speed > 1 else "step"
        caption = [say(key, speed=speed, n=n, one=n == 1, to_piece=to_piece)]
        if cut_off:
            caption.append(say("cut-off", squares=words.listing(cut_off)))
        note = say("alt", squares=", ".join(sorted(paths))) if paths else say("none")
        scene = position_scene(position, words, marks, board.window(in_range), note)
        link = lab_link(position, piece.kind.least_roll)
        title, cue = say("blocked" if blocked else "open"), piece_scene(piece, words)
        shows = {"kind": "reach", "position": str(position), "piece": origin}
        unsolved = position_scene(position, words, window=board.window(in_range))
        return Figure(
            title, (Panel(scene),), tuple(caption), link, cue=cue, shows=shows, unsolved=unsolved
        )

    return keys.example(fields, figure)


@revisable
def read_set_up(fields: Fields) -> Example:
    start = Position.start(keys.rules_for(fields))
    try:
        fields.claim("position", keys.read_position(fields).with_turn(start.turn), start)
    # Under other rules, the position that is written may not even be possible.
    except InputError as error:
        fields.source.false_claims.append(error)
    return keys.example(fields, partial(_figure, start))


def _figure(start: Position, words: Words) -> Figure:
    counts = {side.value: len(start.pieces(side)) for side in Side}
    return Figure(
        words.say("gwyddbwyll_figures.set-up.title"),
        (Panel(position_scene(start, words)),),
        (
            words.say("gwyddbwyll_figures.set-up.caption", **counts),
            words.say("gwyddbwyll_figures.set-up.colours"),
        ),
        lab_link(start),
        shows={"kind": "set-up"},
    )
