"""A step of one or more turns: every line that still meets the aim is accepted."""

from dataclasses import dataclass, replace

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import MOST_TRIES, Budget, Moves, Notes, Outcome, Reply, ReplyTable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.panels import written_move
from rulebook.games.gwyddbwyll.effort import STEP_TRIES, most_tries
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import clause_of, explain
from rulebook.games.gwyddbwyll.lessons.aims import Aim, Played, Squares
from rulebook.games.gwyddbwyll.lessons.punishment import best_capture, frame, punish
from rulebook.games.gwyddbwyll.lessons.setting import Setting, read_list
from rulebook.rules.gwyddbwyll import (
    PASS,
    ROLLS,
    Move,
    Position,
    Verdict,
    after,
    judge,
    legal_moves,
)
from rulebook.text.words import Words

# The search looks at every line, and the page carries every accepted one.
MOST_TURNS, MOST_SPOTS = 4, 100


@dataclass(frozen=True)
class Then:
    """A further turn: the opponent's roll and move, if they play, and the reader's next roll."""

    their_roll: int | None = None
    their_move: Move = PASS
    roll: int | None = None


@dataclass(frozen=True)
class Spot:
    """Where the reader is to move."""

    setting: Setting
    watched: Squares
    turn: int = 0


@dataclass(frozen=True)
class Line:
    """One legal answer, and where it leads."""

    played: Played
    outcome: Outcome
    # The opponent's answer, and the spot after it.
    theirs: Verdict | None = None
    onward: Spot | None = None


class Turns:
    def __init__(
        self, setting: Setting, aim: Aim, later: list[Then], safe: bool, budget: Budget
    ) -> None:
        """`safe`: the last move must also leave the opponent nothing to capture."""
        self.aim, self.later, self.safe = aim, later, safe
        self._solvable: dict[Spot, bool] = {}
        self._budget = budget
        self.start = Spot(setting, aim.watched)
        self.lines: dict[Spot, list[Line]] = {}
        self._explore(self.start)

    def reply_table(self, words: Words) -> ReplyTable:
        places = {spot: index for index, spot in enumerate(self.lines)}
        states = []
        for spot, lines in self.lines.items():
            replies = {_key(it.played.verdict.move): self._reply(it, places, words) for it in lines}
            notes = self.aim.notes(spot.setting.position, spot.watched)
            states.append(spot.setting.state(Moves(replies), notes, words))
        return self.start.setting.reply_table(states, self._answer(words), words)

    def accepted(self, spot: Spot) -> list[Line]:
        return [line for line in self.lines[spot] if line.outcome is not Outcome.WRONG]

    def _explore(self, spot: Spot) -> None:
        self.lines[spot] = [self._line(spot, move) for move in spot.setting.moves()]
        for line in self.lines[spot]:
            if line.onward and line.onward not in self.lines and len(self.lines) <= MOST_SPOTS:
                self._explore(line.onward)

    def _line(self, spot: Spot, move: Move) -> Line:
        self._budget.spend()
        verdict = judge(spot.setting.position, spot.setting.roll, move)
        position = after(spot.setting.position, move)
        watched = self.aim.follow(spot.watched, verdict)
        rolls = tuple(then.roll for then in self.later[spot.turn :])
        played = Played(verdict, position, watched, rolls)
        if self.aim.met(played):
            theirs = best_capture(position) if self.safe and not verdict.winner else None
            return Line(played, Outcome.WRONG if theirs else Outcome.RIGHT, theirs)
        if not played.turns_left:
            return Line(played, Outcome.WRONG)
        then = self.later[spot.turn]
        if theirs := _answer(position, then):
            position, watched = after(position, theirs.move), self.aim.follow(watched, theirs)
        position = position.with_turn(spot.setting.position.turn)
        onward = Spot(Setting(position, then.roll), watched, spot.turn + 1)
        if (theirs and theirs.winner) or not self._solves(onward):
            return Line(played, Outcome.WRONG)
        return Line(played, Outcome.ON, theirs, onward)

    def _solves(self, spot: Spot) -> bool:
        if spot not in self._solvable:
            setting, last = spot.setting, spot.turn == len(self.later)
            moves = self.aim.finishers(setting, spot.watched) if last else setting.moves()
            lines = (self._line(spot, move) for move in moves)
            self._solvable[spot] = any(line.outcome is not Outcome.WRONG for line in lines)
        return self._solvable[spot]

    def _reply(self, line: Line, places: dict[Spot, int], words: Words) -> Reply:
        played, theirs = line.played, line.theirs
        if line.outcome is Outcome.RIGHT:
            return self.aim.praise(played, words)
        if line.onward is None:
            if theirs:
                return punish(played.position, theirs, words, words.say("course.unsafe"))
            return self.aim.fault(played, words)
        told = [_told(theirs, words)] if theirs else []
        if roll := line.onward.setting.shown_roll:
            told.append(words.say("course.your-roll", roll=roll))
        else:
            told.append(words.say("course.moves-left", n=played.turns_left))
        frames = (frame(played.position, theirs, words),) if theirs else ()
        return Reply(Outcome.ON, " ".join(told), frames=frames, state=places[line.onward])

    def _answer(self, words: Words) -> str:
        spot: Spot | None = self.start
        told = []
        while spot and (lines := self.accepted(spot)):
            line = lines[0]
            # Before the last turn, the moves that follow belong to one line only.
            moves = [it.played.verdict.move for it in (lines[:1] if line.onward else lines)]
            told.append(words.listing((_written(move, words) for move in moves), "or") + ".")
            if line.theirs:
                told.append(_told(line.theirs, words))
            if not line.onward:
                told.append(self.aim.praise(line.played, words).text)
            elif roll := line.onward.setting.shown_roll:
                told.append(words.say("course.your-roll", roll=roll))
            spot = line.onward
        return " ".join(told).strip()


def read_turns(fields: Fields, setting: Setting, aim: Aim) -> MakeReplies:
    later = [_read_then(it, setting) for it in fields.tables("then", optional=True)]
    if not later:
        later = [Then(roll=setting.shown_roll)] * _read_extra_turns(fields)
    if len(later) >= MOST_TURNS:
        fields.fail(InputError("mistake.gwyddbwyll.turns", most=MOST_TURNS), "then")
    budget = Budget(most=most_tries(fields, STEP_TRIES) or MOST_TRIES)
    turns = Turns(setting, aim, later, fields.flag("safe", False), budget)
    if len(turns.lines) > MOST_SPOTS:
        fields.fail(InputError("mistake.gwyddbwyll.spots", most=MOST_SPOTS))
    accepted = turns.accepted(turns.start)
    for turn, then in enumerate(later if accepted else ()):
        played = [it.theirs for at in turns.lines if at.turn == turn for it in turns.accepted(at)]
        if then.their_move not in [PASS, *(it.move for it in played if it)]:
            key = "mistake.gwyddbwyll.never-played"
            fields.contradict(InputError(key, move=then.their_move, roll=then.their_roll), "then")
    if fields.has("answer") and accepted:
        claimed = [fields.parse("answer", Move.parse, it) for it in read_list(fields, "answer")]
        found = [line.played.verdict.move for line in accepted]
        keys.compare_set(fields, "answer", map(_key, claimed), map(_key, found))
    return turns.reply_table


def read_missed_turn(fields: Fields, setting: Setting) -> MakeReplies:
    """The roll allows nothing, so the pass is right and every try is refused."""
    position, roll = setting.position, keys.read_roll(fields)
    if moves := legal_moves(position, roll):
        fields.fail(InputError("mistake.gwyddbwyll.not-missed", move=moves[0]), "roll")
    tries = legal_moves(position, ROLLS[-1])

    def reply_table(words: Words) -> ReplyTable:
        text = words.say("gwyddbwyll.moves.none", roll=roll)
        replies = {_key(PASS): Reply(Outcome.RIGHT, text)}
        for verdict in (judge(position, roll, move) for move in tries):
            refusal = Reply(Outcome.REFUSED, explain(verdict, words), (clause_of(verdict),))
            replies[_key(verdict.move)] = refusal
        return setting.reply_table([setting.state(Moves(replies), Notes(), words)], text, words)

    return reply_table


def _read_then(fields: Fields, setting: Setting) -> Then:
    if not setting.shown_roll:
        fields.fail(InputError("mistake.gwyddbwyll.first-roll"))
    move = fields.parsed("their_move", Move.parse) if fields.has("their_move") else PASS
    return Then(keys.read_roll(fields, "their_roll"), move, keys.read_roll(fields))


def _read_extra_turns(fields: Fields) -> int:
    moves = fields.number("moves", 1)
    if not 1 <= moves <= MOST_TURNS:
        fields.fail(InputError("mistake.gwyddbwyll.moves", most=MOST_TURNS), "moves")
    return moves - 1


def _answer(position: Position, then: Then) -> Verdict | None:
    """The opponent captures if the roll allows it, else follows the script, else passes."""
    if then.their_roll is None:
        return None
    scripted = judge(position, then.their_roll, then.their_move)
    if scripted.legal and scripted.blow:
        return scripted
    if capture := best_capture(position, then.their_roll):
        return replace(capture, roll=then.their_roll)
    return scripted if scripted.legal else judge(position, then.their_roll, PASS)


def _told(theirs: Verdict, words: Words) -> str:
    if not theirs.piece:
        return words.say("course.they-miss", roll=theirs.roll)
    return f"{words.say('course.their-roll', roll=theirs.roll)} {explain(theirs, words)}"


def _key(move: Move) -> str:
    return str(move).replace("x", "-")


def _written(move: Move, words: Words) -> str:
    return words.say("lesson.action.pass") if move == PASS else written_move(move)
