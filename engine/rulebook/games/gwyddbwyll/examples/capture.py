"""A capture: who may make it, what is left, and what the victim could do first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.revision import revisable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.foot import with_foot
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks, Way
from rulebook.games.gwyddbwyll.art.panels import (
    afterwards,
    blow_panel,
    capture_shown,
    needed_line,
    rolls_line,
    sum_line,
    total_and_verdict,
)
from rulebook.games.gwyddbwyll.art.position import abreast, position_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.examples.atlas import group_id
from rulebook.games.gwyddbwyll.explain import (
    capitalised,
    contest,
    group_name,
    how_it_strikes,
    named,
    on_roll,
    piece_name,
    prey,
    rolls_from,
    strike_rolls,
    who_strikes,
    why_it_falls,
)
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import (
    BESIDE,
    ROLLS,
    Blow,
    Group,
    Move,
    Piece,
    Position,
    Square,
    Verdict,
    after,
    blow,
    captures,
    judge,
    parse_square,
)
from rulebook.text.words import Words


@revisable
def read_capture(fields: Fields) -> Example:
    board = keys.read_board(fields)
    victim, piece = keys.read_occupied(fields, "victim", board.position)
    position = board.position.with_turn(piece.side.enemy)
    capture = Capture(position, victim, board.window(BESIDE[victim]))
    keys.compare_sum(fields, capture.blow)
    if not capture.blow.captures:
        fields.fail(InputError("mistake.gwyddbwyll.weak"), "sum")
    if fields.has("roll"):
        fields.compare("roll", fields.number("roll"), capture.blow.least_roll)
    if fields.has("strikes_first"):
        claimed = fields.each_parsed("strikes_first", parse_square)
        found = [it.move.target for it in capture.counters]
        keys.compare_set(fields, "strikes_first", claimed, found)
    # By this tag the atlas's view finds a group's worked example.
    group = Group(piece, capture.attackers)
    return keys.example(fields, capture.figure, f"shows-{group_id(group)}")


@dataclass(frozen=True)
class Capture:
    # With the attackers to move.
    position: Position
    victim: Square
    window: Window

    @cached_property
    def blow(self) -> Blow:
        return blow(self.position, self.victim)

    @property
    def attackers(self) -> tuple[Piece, ...]:
        return tuple(piece for _, piece in self.blow.attackers)

    @cached_property
    def counters(self) -> list[Verdict]:
        """What the victim could capture if the turn were its own, each on its lowest roll."""
        theirs = self.position.with_turn(self.blow.victim.side)
        return [
            next(verdict for roll in ROLLS if (verdict := judge(theirs, roll, move)).legal)
            for move in captures(theirs, ROLLS[-1])
            if move.origin == self.victim
        ]

    def stronger(self) -> Iterator[tuple[Square, Piece]]:
        """A stronger piece of its army in an attacker's place, the least change first."""
        rules = self.position.rules
        for square, attacker in reversed(self.blow.attackers):
            for piece in sorted(rules.pieces.values(), key=lambda it: it.kind.strength):
                spare = self.position.board.count(piece) < rules.armies[piece.side][piece.kind]
                is_stronger = piece.kind.strength > attacker.kind.strength
                if piece.side is attacker.side and is_stronger and spare:
                    yield square, piece

    def figure(self, words: Words) -> Figure:
        struck = self.blow
        panels = [
            self._blow_panel(self.position, "blow", who_strikes(struck, words), words),
            self._capture_panel(words),
            *(self._stronger_panel(*swap, words) for swap in islice(self.stronger(), 1)),
            self._counter_panel(words),
        ]
        return Figure(
            contest(self.attackers, struck.victim, words),
            tuple(panels),
            (why_it_falls(struck, words),),
            lab_link(self.position, struck.least_roll),
            steps=True,
            allowed=True,
            cue=abreast(self.attackers, words, group_name(self.attackers, words)),
            shows=capture_shown(self.position, self.victim),
        )

    def _blow_panel(self, position: Position, name: str, text: str, words: Words) -> Panel:
        label = words.say(f"gwyddbwyll_figures.panel.{name}")
        return blow_panel(position, self.victim, self.window, words, label, text)

    def _capture_panel(self, words: Words) -> Panel:
        origin, weakest = self.blow.attackers[-1]
        move, roll = Move(origin, self.victim, True), strike_rolls(self.blow)[origin]
        text = how_it_strikes(weakest, move, roll, words)
        die = rolls_line([(weakest, roll)])
        return afterwards(self.position, move, self.window, words, die, text)

    def _stronger_panel(self, square: Square, piece: Piece, words: Words) -> Panel:
        position = self.position.with_pieces({square: piece})
        text = words.say(
            "gwyddbwyll_figures.capture.stronger",
            a_piece=group_name([piece], words),
            with_piece=words.say(f"gwyddbwyll_figures.with.{piece.kind.name}"),
            square=square,
            sum=blow(position, self.victim).sum,
            strength=self.blow.victim.kind.strength,
        )
        panel = self._blow_panel(position, "stronger", text, words)
        return replace(panel, shows=capture_shown(position, self.victim))

    def _counter_panel(self, words: Words) -> Panel:
        counters = self.counters
        targets = [it.move.target for it in counters]
        marks = Marks(
            strikers=(self.victim,) if targets else (),
            victims=tuple(targets),
            refused=tuple(square for square, _ in self.blow.attackers if square not in targets),
            arrows=tuple(
                Arrow((*(it.walk or [self.victim]), it.move.target), Way.STRIKE) for it in counters
            ),
            roomy=True,
        )
        # The closest contest: the strongest that it can capture, or the weakest that it cannot.
        if won := [(it.blow, it.roll) for it in counters if it.blow]:
            closest, roll = max(won, key=lambda it: it[0].victim.kind.strength)
            second = rolls_line([(self.blow.victim, roll)])
        else:
            closest = blow(self.position, self.blow.attackers[-1][0])
            second = needed_line(closest, words)
        text = self._way_out(words)
        scene = position_scene(self.position, words, marks, self.window)
        lines = [sum_line(closest, words), second]
        scene = with_foot(scene, self.window, lines, total_and_verdict(closest, words))
        label = words.say(f"gwyddbwyll_figures.panel.{'counter' if targets else 'no-counter'}")
        shows = {**capture_shown(self.position, self.victim), "kind": "counter"}
        return Panel(scene, label, text, shows=shows)

    def _way_out(self, words: Words) -> str:
        victim = self.blow.victim
        safe = [
            it
            for it in self.counters
            if not blow(after(self.position, it.move), it.move.target).captures
        ]
        told = safe or self.counters
        targets = {it.move.target: it.blow.victim for it in told if it.blow}
        anyone = len(targets) > 1 and targets == dict(self.blow.attackers)
        name = piece_name(victim, words)
        least = max((it.roll for it in told), default=victim.kind.least_roll)
        key = "escapes" if safe else "strikes-first" if told else "helpless"
        return capitalised(
            words.say(
                f"gwyddbwyll_figures.capture.{key}",
                victim=name,
                the_victim=named(victim, self.attackers, words),
                turn=words.say(f"gwyddbwyll_figures.turn.{victim.side}"),
                own=words.say(f"gwyddbwyll_figures.own.{victim.side}", piece=name),
                rolls=rolls_from(least),
                on_roll=on_roll(least, words),
                squares=words.listing(targets, "or"),
                prey=words.say("gwyddbwyll_figures.prey.any") if anyone else prey(targets, words),
            )
        )
