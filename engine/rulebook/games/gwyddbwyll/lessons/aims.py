"""The goals that are met by making moves."""

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.catalog import Fields
from rulebook.catalog.replies import Notes, Outcome, Reply
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import explain, piece_name
from rulebook.games.gwyddbwyll.lessons.punishment import best_capture, flight, punish
from rulebook.games.gwyddbwyll.lessons.remarks import (
    about,
    blows,
    capture_remark,
    cornerwise,
    marked,
    taken,
)
from rulebook.games.gwyddbwyll.lessons.setting import Setting, read_squares
from rulebook.rules.gwyddbwyll import (
    LEADER,
    ROLLS,
    Move,
    Piece,
    Position,
    Square,
    Verdict,
    blow,
    captures,
    danger,
    threat,
)
from rulebook.text.words import Words

Squares = frozenset[Square]


@dataclass(frozen=True)
class Played:
    """The reader's move, and what it leaves."""

    verdict: Verdict
    position: Position
    watched: Squares
    # The reader's roll on each turn that is left; None where there is no die.
    rolls: tuple[int | None, ...]

    @property
    def turns_left(self) -> int:
        return len(self.rolls)


@dataclass(frozen=True)
class Aim:
    # The stars, or the pieces that the goal is about.
    watched: Squares = frozenset()

    def follow(self, watched: Squares, verdict: Verdict) -> Squares:
        """The watched squares after either side's move."""
        move = verdict.move
        return frozenset(move.target if it == move.origin else it for it in watched - {move.target})

    def finishers(self, setting: Setting, watched: Squares) -> list[Move]:
        """The moves worth trying on the last turn."""
        return setting.moves()

    def met(self, played: Played) -> bool:
        raise NotImplementedError

    def notes(self, position: Position, watched: Squares) -> Notes:
        return marked(watched, "threat")

    def praise(self, played: Played, words: Words) -> Reply:
        verdict = played.verdict
        return Reply(Outcome.RIGHT, explain(verdict, words), notes=taken(verdict, "good"))

    def fault(self, played: Played, words: Words) -> Reply:
        raise NotImplementedError


@dataclass(frozen=True)
class Stars(Aim):
    """End a move on each star."""

    # The pieces that can collect one.
    by: tuple[Piece, ...] = ()

    def follow(self, watched: Squares, verdict: Verdict) -> Squares:
        return watched - {verdict.move.target} if verdict.piece in self.by else watched

    def finishers(self, setting: Setting, watched: Squares) -> list[Move]:
        if len(watched) > 1:
            return []
        return [move for move in setting.moves() if move.target in watched]

    def met(self, played: Played) -> bool:
        return not played.watched

    def notes(self, position: Position, watched: Squares) -> Notes:
        return marked(watched, "goal")

    def praise(self, played: Played, words: Words) -> Reply:
        return Reply(Outcome.RIGHT, notes=taken(played.verdict, "good"))

    def fault(self, played: Played, words: Words) -> Reply:
        stars = words.listing(sorted(played.watched))
        if played.verdict.move.target in played.watched:
            piece = words.listing((piece_name(it, words) for it in self.by), "or")
            text = words.say("course.star.other-piece", piece=piece)
        elif any(played.rolls):
            rolls = words.listing(played.rolls)
            text = words.say("course.star.rolls-left", rolls=rolls, squares=stars)
        elif played.turns_left:
            text = words.say("course.star.too-far", n=played.turns_left, squares=stars)
        else:
            text = words.say("course.star.missed", squares=stars)
        return Reply(Outcome.WRONG, text, notes=marked(played.watched, "goal"))


class CaptureAim(Aim):
    """Capture the watched pieces, or any piece if none is named."""

    def finishers(self, setting: Setting, watched: Squares) -> list[Move]:
        return captures(setting.position, setting.roll)

    def met(self, played: Played) -> bool:
        return played.verdict.move.capture and not played.watched

    def prey(self, played: Played) -> Squares:
        return played.watched or frozenset(played.position.pieces(played.position.turn))

    def fault(self, played: Played, words: Words) -> Reply:
        position, prey = played.position, self.prey(played)
        if played.turns_left:
            lead = self._why_late(played, words)
        else:
            lead = words.say(f"course.{'other' if played.verdict.move.capture else 'no'}-capture")
        if answer := best_capture(position) or flight(position, prey):
            return punish(position, answer, words, lead)
        return Reply(Outcome.WRONG, lead, notes=blows(position, prey))

    def _why_late(self, played: Played, words: Words) -> str:
        position, prey = played.position, self.prey(played)
        if len(prey) > played.turns_left or played.turns_left > 1:
            return words.say("course.too-slow", n=played.turns_left)
        victim, roll = min(prey), played.rolls[0] or ROLLS[-1]
        struck = threat(position, victim)
        if struck.strikers(roll):
            return words.say("course.unsafe")
        if struck.captures:
            return words.say("course.next-roll", roll=roll, least=struck.least_roll)
        if struck.attackers or _askew(played, victim):
            return _why_it_holds(played, victim, words)[0]
        return words.say("course.not-yet")


class Win(CaptureAim):
    """Capture the Pendragon or the last King."""

    def met(self, played: Played) -> bool:
        return played.verdict.winner is not None

    def prey(self, played: Played) -> Squares:
        side = played.position.turn
        pieces = played.position.pieces(side)
        return frozenset(square for square, it in pieces.items() if it.kind == LEADER[side])


class Trap(Aim):
    """Leave the watched pieces under a blow that captures."""

    def met(self, played: Played) -> bool:
        return all(blow(played.position, square).captures for square in played.watched)

    def praise(self, played: Played, words: Words) -> Reply:
        if len(played.watched) != 1:
            return Reply(Outcome.RIGHT, notes=blows(played.position, played.watched))
        text = about("trapped", played.position, min(played.watched), words)
        return Reply(Outcome.RIGHT, text, notes=blows(played.position, played.watched))

    def fault(self, played: Played, words: Words) -> Reply:
        position = played.position
        free = min(square for square in played.watched if not blow(position, square).captures)
        text, clause = _why_it_holds(played, free, words)
        if answer := best_capture(position):
            return punish(position, answer, words, text)
        return Reply(Outcome.WRONG, text, (clause,), notes=blows(position, played.watched))


class Save(Aim):
    """Leave the watched piece where no roll captures it."""

    def met(self, played: Played) -> bool:
        return bool(played.watched) and not danger(played.position, min(played.watched))

    def notes(self, position: Position, watched: Squares) -> Notes:
        attacked = any(danger(position, square) for square in watched)
        return marked(watched, "threat" if attacked else "subject")

    def praise(self, played: Played, words: Words) -> Reply:
        if played.verdict.move.capture:
            return super().praise(played, words)
        text = about("safe", played.position, min(played.watched), words)
        return Reply(Outcome.RIGHT, text, notes=marked(played.watched, "good"))

    def fault(self, played: Played, words: Words) -> Reply:
        answer = best_capture(played.position, among=played.watched)
        assert answer
        return punish(played.position, answer, words)


def _askew(played: Played, victim: Square) -> bool:
    return played.verdict.piece is not None and cornerwise(played.verdict.move.target, victim)


def _why_it_holds(played: Played, victim: Square, words: Words) -> tuple[str, str]:
    if _askew(played, victim):
        return about("askew", played.position, played.verdict.move.target, words), "beside"
    return capture_remark(played.position, victim, played.verdict.roll, words)


def _stars(fields: Fields, setting: Setting) -> Aim:
    by = keys.read_pieces(fields, "by", fields.text("by", ""))
    own = setting.position.pieces(setting.position.turn).values()
    return Stars(frozenset(read_squares(fields, "stars")), tuple(dict.fromkeys(by or own)))


AIMS: dict[str, Callable[[Fields, Setting], Aim]] = {
    "stars": _stars,
    "capture": lambda fields, setting: CaptureAim(
        frozenset(setting.enemies(fields) if fields.has("victim") else ())
    ),
    "trap": lambda fields, setting: Trap(frozenset(setting.enemies(fields))),
    "save": lambda fields, setting: Save(frozenset({setting.own(fields)})),
    "win": lambda fields, setting: Win(),
}
