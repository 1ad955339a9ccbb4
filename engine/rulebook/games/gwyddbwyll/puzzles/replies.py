"""A puzzle as the reader meets it: a reply to every legal move, and the working of its odds."""

from dataclasses import dataclass, replace

from rulebook.catalog.replies import Frame, Moves, Notes, Outcome, Reply, ReplyTable, State
from rulebook.games.gwyddbwyll.art.board import WHOLE
from rulebook.games.gwyddbwyll.art.panels import footed, written_move
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.explain import explain, piece_name, rolls_from, written_sum
from rulebook.games.gwyddbwyll.odds import FACES, Defence, leaders, threats
from rulebook.games.gwyddbwyll.puzzles.task import AIMS, Task, Theme
from rulebook.rules.gwyddbwyll import (
    BESIDE,
    PASS,
    ROLLS,
    Blow,
    Move,
    Square,
    after,
    blow,
    judge,
    threat,
)
from rulebook.text.words import Words


@dataclass(frozen=True)
class Working:
    move: str
    # The opponent's rolls, their best reply, the rolls that then strike, and the chance of both.
    rows: tuple[tuple[str, str, str, str], ...]
    total: str
    # The lesser chances, best first, each with its moves.
    others: tuple[tuple[str, str], ...]


def working(task: Task, move: Move, words: Words) -> Working:
    """For a theme that looks two turns ahead."""
    rows = tuple(
        (
            rolls_of(it.rolls),
            words.say("puzzles.working.helpless") if it.reply == PASS else written(it.reply, words),
            rolls_of(it.lucky) if it.faces else "—",
            product(it) if it.faces else "0",
        )
        for it in task.defences[move]
        if it.rolls
    )
    lesser = sorted({it for it in task.chances.values() if 0 < it < task.best}, reverse=True)
    others = tuple(
        (str(chance), ", ".join(written(it, words) for it in task.moves_with(chance)))
        for chance in lesser
    )
    return Working(written(move, words), rows, str(task.chances[move]), others)


def written(move: Move, words: Words) -> str:
    return words.say("lab.passed") if move == PASS else written_move(move)


def rolls_of(rolls: range) -> str:
    return f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0])


def in_sixths(faces: int) -> str:
    """Not cancelled, so that it can be counted on the die."""
    return f"{faces}/{FACES}"


def product(defence: Defence) -> str:
    return f"{in_sixths(len(defence.rolls))}\u00a0×\u00a0{in_sixths(defence.faces)}"


def question(task: Task, words: Words) -> str:
    """Whose turn it is and what to find; the roll is shown beside it."""
    return f"{words.say(f'gwyddbwyll.turn.{task.position.turn}')}. {what_to_find(task, words)}"


def what_to_find(task: Task, words: Words) -> str:
    goal = f"win-{task.position.turn}" if task.theme is Theme.WIN else task.theme
    return words.say(f"puzzles.task.{goal}")


def reply_table(task: Task, words: Words) -> ReplyTable:
    replies = {move: _reply(task, move, words) for move in task.results}
    turn = words.say(f"gwyddbwyll.turn.{task.position.turn}")
    moves = words.listing([written(move, words) for move in task.answers], "or")
    keyed = {"-".join(_path(move)) or str(PASS): reply for move, reply in replies.items()}
    return ReplyTable(
        (State(Moves(keyed), str(task.position), task.roll, _roller(task, words)),),
        scene=footed(position_scene(task.position, words), WHOLE, turn, task.roll),
        given=words.say("puzzles.given", roll=task.roll),
        answer=f"{moves}. {replies[task.answers[0]].text}",
    )


def _reply(task: Task, move: Move, words: Words) -> Reply:
    if task.theme is Theme.CAPTURE:
        return _to_capture(task, move, words)
    if task.theme is Theme.SAFE:
        return _to_escape(task, move, words)
    return (
        _to_trap(task, move, words) if task.defences[move][0].faces else _to_idle(task, move, words)
    )


def _to_capture(task: Task, move: Move, words: Words) -> Reply:
    if not move.capture:
        key, clause = _why_no_capture(task, move)
        return Reply(Outcome.WRONG, words.say(f"puzzles.reply.{key}"), (clause,))
    verdict = judge(task.position, task.roll, move)
    assert verdict.blow
    deed = explain(verdict, words)
    odds = words.say("puzzles.reply.capture", **_luck(threat(task.position, move.target)))
    helped = len(verdict.blow.strikers(task.roll)) < len(verdict.blow.attackers)
    return Reply(Outcome.RIGHT, f"{deed} {odds}", ("helpers" if helped else "blow",))


def _why_no_capture(task: Task, move: Move) -> tuple[str, str]:
    """The reply, and the clause that bears on it."""
    if move == PASS:
        return "passed", "blow"
    if any(it.origin == move.origin for it in task.answers):
        return "could-capture", "strike"
    position = task.position
    trapped = threats(task.results[move], position.turn)
    if not position.rules.walk_and_strike and any(it in trapped for it in BESIDE[move.target]):
        return "walked-up", "approach"
    return "no-capture", "blow"


def _to_escape(task: Task, move: Move, words: Words) -> Reply:
    result = task.results[move]
    if move in task.answers:
        _, worst = _likeliest(threats(task.position, result.turn))
        return Reply(Outcome.RIGHT, words.say("puzzles.reply.safe", **_luck(worst)), ("blow",))
    square, struck = _likeliest(threats(result, result.turn))
    roll = struck.least_roll or ROLLS[-1]
    text = words.say(
        "puzzles.reply.falls", square=square, **_contest(struck, words), **_luck(struck)
    )
    strike = Frame((struck.strikers(roll)[0], square), None, roll, _roller(task, words, enemy=True))
    return Reply(Outcome.WRONG, text, ("blow",), frames=(strike,))


def _to_idle(task: Task, move: Move, words: Words) -> Reply:
    """A move that threatens nothing that counts."""
    result = task.results[move]
    if task.theme is Theme.WIN:
        struck = blow(result, leaders(result, result.turn)[0])
        key = "too-weak" if struck.attackers else "untouched"
        return Reply(Outcome.WRONG, words.say(f"puzzles.reply.{key}", **_contest(struck, words)))
    return Reply(Outcome.WRONG, words.say("puzzles.reply.no-trap"))


def _to_trap(task: Task, move: Move, words: Words) -> Reply:
    defences, chance = task.defences[move], task.chances[move]
    aim, side = AIMS[task.theme], task.position.turn
    if move in task.answers:
        terms = " + ".join(product(it) for it in defences if it.chance)
        text = words.say(f"puzzles.reply.{task.theme}", chance=chance, terms=terms)
        return Reply(Outcome.RIGHT, text, notes=_arrows(aim(task.results[move], side)))
    best = _telling(task, move)
    text = f"{words.say('puzzles.reply.worse', chance=chance)} {_why_worse(best, words)}"
    left = _arrows(aim(after(task.results[move], best.reply), side))
    if best.reply == PASS:
        return Reply(Outcome.WRONG, text, ("roll",), notes=left)
    frame = Frame(_path(best.reply), None, best.rolls[0], _roller(task, words, enemy=True))
    return Reply(Outcome.WRONG, text, ("roll",), frames=(frame,), notes=left)


def _telling(task: Task, move: Move) -> Defence:
    """The defence that sets a move apart from the answers, on the rolls where it does."""

    def faces(played: Move, roll: int) -> int:
        return next(it.faces for it in task.defences[played] if roll in it.rolls)

    # A second answer may be as weak on some rolls, and make up for it on others.
    lost = {it: min(faces(answer, it) for answer in task.answers) - faces(move, it) for it in ROLLS}
    if max(lost.values()) <= 0:
        lost = {it: faces(task.answers[0], it) - faces(move, it) for it in ROLLS}
    worse = [
        replace(defence, rolls=range(rolls[0], rolls[-1] + 1))
        for defence in task.defences[move]
        if (rolls := [it for it in defence.rolls if lost[it] > 0])
    ]
    return max(worse, key=lambda defence: sum(lost[it] for it in defence.rolls))


def _why_worse(defence: Defence, words: Words) -> str:
    if defence.reply == PASS:
        return words.say("puzzles.reply.high-roll", rolls=rolls_of(defence.lucky))
    key = "weakened" if defence.faces else "parried"
    reply = written(defence.reply, words)
    lucky = rolls_of(defence.lucky) if defence.faces else ""
    return words.say(
        f"puzzles.reply.{key}", rolls=rolls_of(defence.rolls), reply=reply, lucky=lucky
    )


def _likeliest(blows: dict[Square, Blow]) -> tuple[Square, Blow]:
    """The one that needs the lowest roll, and of those the heaviest loss."""
    return min(blows.items(), key=lambda it: (it[1].least_roll, -it[1].victim.kind.strength))


def _luck(struck: Blow) -> dict[str, str]:
    least = struck.least_roll or ROLLS[-1]
    return {"rolls": rolls_from(least), "chance": in_sixths(ROLLS.stop - least)}


def _contest(struck: Blow, words: Words) -> dict[str, object]:
    victim = struck.victim
    return {
        "piece": piece_name(victim, words),
        "blow": written_sum(struck),
        "strength": victim.kind.strength,
    }


def _arrows(blows: dict[Square, Blow]) -> Notes:
    return Notes(
        marks=tuple((square, "threat") for square in blows),
        arrows=tuple(
            ((origin, square), "strike")
            for square, it in blows.items()
            for origin, _ in it.attackers
        ),
    )


def _path(move: Move) -> tuple[str, ...]:
    return () if move == PASS else (move.origin, move.target)


def _roller(task: Task, words: Words, *, enemy: bool = False) -> str:
    side = task.position.turn
    return words.say(f"gwyddbwyll.side.{side.enemy if enemy else side}")
