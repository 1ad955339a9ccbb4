"""A better and a worse move in one position, with the exact odds that each leaves."""

from dataclasses import dataclass, replace

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.revision import revisable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.foot import with_foot
from rulebook.games.gwyddbwyll.art.marks import Arrow, Marks
from rulebook.games.gwyddbwyll.art.panels import (
    blow_marks,
    sum_line,
    total_and_verdict,
    written_move,
)
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import piece_name, rolls_from
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.games.gwyddbwyll.odds import chances, trapping_move
from rulebook.rules.gwyddbwyll import (
    PASS,
    ROLLS,
    Move,
    Position,
    Square,
    after,
    blow,
    danger,
    judge,
    reach,
)
from rulebook.text.words import Words


@revisable
def read_choice(fields: Fields) -> Example:
    board, roll = keys.read_board(fields), keys.read_roll(fields)
    position = board.position
    better, worse = (_read_option(fields.table(it), position, roll) for it in ("better", "worse"))
    if better.gain <= worse.gain:
        fields.fail(InputError("mistake.gwyddbwyll.no-better"), "better")
    window = board.window([*better.squares, *worse.squares])
    options = [
        {"move": str(it.move), "watch": it.watch, "peril": it.peril} for it in (better, worse)
    ]

    def figure(words: Words) -> Figure:
        return Figure(
            words.say("strategy.choice.title", roll=roll),
            (better.panel("better", window, words), worse.panel("worse", window, words)),
            (
                words.say(
                    "strategy.choice.verdict",
                    better=better.written(words),
                    worse=worse.written(words),
                ),
            ),
            lab_link(position, roll),
            steps=True,
            shows={"kind": "choice", "position": str(position), "roll": roll, "options": options},
        )

    return keys.example(fields, figure)


@dataclass(frozen=True)
class Candidate:
    before: Position
    move: Move
    # After the move, with the watched piece's enemy to roll.
    position: Position
    watch: Square
    # "falls": it can be captured; "trapped": a trap can be closed on it.
    peril: str
    least_roll: int | None
    # The enemy's move that would close the trap.
    threat: Move = PASS

    @property
    def ours(self) -> bool:
        return self.position.turn is not self.before.turn

    @property
    def gain(self) -> int:
        return -chances(self.least_roll) if self.ours else chances(self.least_roll)

    @property
    def paths(self) -> list[tuple[Square, ...]]:
        return [
            reach(position, move.origin).get(move.target, (move.origin, move.target))
            for position, move in ((self.before, self.move), (self.position, self.threat))
            if move != PASS
        ]

    @property
    def squares(self) -> list[Square]:
        return [self.watch, *(square for path in self.paths for square in path)]

    def told(self, words: Words) -> str:
        whose = "ours" if self.ours else "theirs"
        outcome = words.say(
            f"strategy.choice.{self.peril}.{whose if self.least_roll else 'never'}",
            piece=piece_name(blow(self.position, self.watch).victim, words),
            square=self.watch,
            rolls=rolls_from(self.least_roll or ROLLS[-1]),
            n=chances(self.least_roll),
            faces=len(ROLLS),
            threat=written_move(self.threat),
        )
        # The picture is of the position after the move, so only words can show what was taken.
        if victim := self.move.capture and self.before[self.move.target]:
            taken = words.say("strategy.choice.taken", piece=piece_name(victim, words))
            outcome = f"{taken} {outcome}"
        return outcome

    def panel(self, rank: str, window: Window, words: Words) -> Panel:
        struck = blow(self.position, self.watch)
        marks = blow_marks(struck, self.watch) if self.peril == "falls" else Marks()
        if self.threat != PASS:
            struck = blow(after(self.position, self.threat), self.watch)
            marks = Marks(victims=(self.watch,), reach=(self.threat.target,))
        # A cross on the piece would read as a fault, even where it is the mover's own, and safe.
        arrows = (*marks.arrows, *map(Arrow, self.paths))
        marks = replace(marks, refused=(), arrows=arrows, roomy=True)
        scene = position_scene(self.position, words, marks, window)
        # Nor has the total a tick, which on the worse move would read as praise.
        line = sum_line(struck, words, decides=False) if struck.attackers else ()
        alt = total_and_verdict(struck, words) if struck.attackers else ""
        label = words.say(f"strategy.choice.{rank}", move=self.written(words))
        return Panel(with_foot(scene, window, [line], alt), label, self.told(words))

    def written(self, words: Words) -> str:
        return words.say("strategy.choice.pass") if self.move == PASS else written_move(self.move)


def _read_option(fields: Fields, before: Position, roll: int) -> Candidate:
    verdict = judge(before, roll, fields.parsed("move", Move.parse))
    if not verdict.legal:
        fields.fail(InputError("mistake.gwyddbwyll.this-illegal", reason=verdict.reason), "move")
    moved = after(before, verdict.move)
    watch, piece = keys.read_occupied(fields, "watch", moved)
    position = moved.with_turn(piece.side.enemy)
    option = Candidate(before, verdict.move, position, watch, "falls", danger(position, watch))
    if fields.has("trapped"):
        if option.least_roll:
            fields.fail(InputError("mistake.gwyddbwyll.trapped"), "trapped")
        least_roll, threat = trapping_move(position, watch)
        option = replace(option, peril="trapped", least_roll=least_roll, threat=threat)
    fields.compare(option.peril, fields.number(option.peril), chances(option.least_roll))
    return option
