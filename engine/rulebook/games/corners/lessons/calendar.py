"""Questions about rounds: who goes first, the trade ship, the phases and the day of victory."""

from collections.abc import Callable

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import Picture
from rulebook.draw.scene import Symbol
from rulebook.errors import InputError
from rulebook.games.corners.art.calendar import (
    order_column,
    phases_scene,
    ship_column,
    timeline_scene,
)
from rulebook.games.corners.art.pieces import piece
from rulebook.games.corners.examples.keys import hold_in, rules_in
from rulebook.games.corners.lessons.pictures import say
from rulebook.games.corners.lessons.quiz import Option, Quiz, read_quiz
from rulebook.rules import corners
from rulebook.rules.corners import FACTS, RACES, Kind, Phase, Race
from rulebook.text.words import Words

# The rounds in a picture, of which the last is asked about, and how many are filled in.
SHOWN, KNOWN = 5, 2


def read_first(fields: Fields) -> MakeReplies:
    return _which_race(
        fields, "first", lambda round: corners.turn_order(round)[0], order_column, 1, ("8b",)
    )


def read_trade_ship(fields: Fields) -> MakeReplies:
    second_lap = fields.number("round") >= FACTS.trade_ship_round + FACTS.players
    clauses = ("11b", *["Q4"] * second_lap)
    return _which_race(
        fields, "trade-ship", corners.trade_ship, ship_column, FACTS.trade_ship_round, clauses
    )


def _which_race(
    fields: Fields,
    topic: str,
    race_of: Callable[[int], Race | None],
    column: Callable[[int], list[Symbol]],
    start: int,
    clauses: tuple[str, ...],
) -> MakeReplies:
    round = fields.number("round")
    right = race_of(round)
    rounds = range(max(start, round - SHOWN + 1), round + 1)
    known = rounds[:-1][:KNOWN]

    def picture(words: Words, shown: range) -> Picture:
        names = (words.say(f"corners.rounds.answer.{race_of(n)}", n=n) for n in shown)
        alt = words.say(
            f"corners.rounds.{topic}",
            answers=", ".join(names),
        )
        columns = {n: column(n) if n in shown else [] for n in rounds}
        return Picture(
            timeline_scene(words, columns, alt), None, caption=alt if shown is known else ""
        )

    def tell(words: Words) -> Quiz:
        options = []
        for race in RACES:
            turns = [n for n in range(start, round + len(RACES) + 1) if race_of(n) is race][-3:]
            text = say(words, f"{topic}.{race}", rounds=words.listing(turns), n=len(turns))
            options.append(Option(words.say(f"corners_rules.race.{race}"), text, clauses))
        return Quiz(options, picture(words, known), picture(words, rounds))

    return read_quiz(fields, RACES, [right] if right else [], tell)


def read_phase(fields: Fields) -> MakeReplies:
    """Which phase follows the one named by `after`; the next round's first follows the last."""
    round = fields.number("round")
    once = rules_in(fields).orders_once
    run = (*corners.phases(round, once), corners.phases(round + 1, once)[0])
    done = Phase(fields.choice("after", run[:-1]))
    following = run[run.index(done) + 1]
    keys = fields.texts("options")
    if unknown := set(keys) - set(Phase):
        fields.fail(
            InputError("mistake.not-one-of", value=repr(min(unknown)), options=", ".join(Phase)),
            "options",
        )
    early = corners.stage(round) is corners.Stage.DEVELOPMENT

    def tell(words: Words) -> Quiz:
        names = {phase: words.say(f"corners_rules.phase.{phase}") for phase in Phase}
        text = say(words, "phase", done=names[done], next=names[following])
        options = [Option(names[Phase(key)], text, ("7.2", *["Q15"] * early)) for key in keys]
        alt = words.say(
            "corners_table.round.phases", phases=" → ".join(names[it] for it in run[:-1])
        )
        return Quiz(options, Picture(phases_scene(words, round, alt), None))

    return read_quiz(fields, keys, [key for key in keys if key == following], tell)


def read_victory(fields: Fields) -> MakeReplies:
    """At the end of which round the Elves win, having held the Orcs' castle as `holds` says."""
    holds = [hold_in(it, Race.ELVES) for it in fields.tables("holds")]
    winner, numbers = corners.winning_hold(holds), fields.numbers("options")
    if winner is None or winner.wins_after is None:
        fields.fail(InputError("mistake.corners.never-held"), "holds")
    end = winner.wins_after
    rounds = range(min(it.taken for it in holds), max([end, *numbers]) + 1)
    if len(rounds) > SHOWN + 1:
        fields.fail(InputError("mistake.corners.rounds-shown", n=SHOWN + 1), "holds")

    def column(round: int) -> list[Symbol]:
        held = any(it.taken <= round < (it.lost or rounds.stop) for it in holds)
        return [
            piece(Kind.CASTLE, Race.ORCS),
            piece(Kind.WARRIOR, Race.ELVES if held else Race.ORCS),
        ]

    def why(round: int) -> str:
        if round >= end:
            return "right" if round == end else "late"
        return "taken" if any(it.taken == round for it in holds) else "lost"

    def tell(words: Words) -> Quiz:
        options = [
            Option(
                say(words, "victory.option", n=n),
                say(words, f"victory.{why(n)}", n=n, end=end),
                ("1", "Q12"),
            )
            for n in numbers
        ]
        story = [
            words.say(f"corners.hold.{event}", n=n)
            for it in holds
            for event, n in (("taken", it.taken), ("lost", it.lost))
            if n
        ]
        alt = " ".join(story)
        before = timeline_scene(words, {n: column(n) for n in rounds}, alt)
        after = timeline_scene(
            words, {n: column(n) for n in range(rounds.start, end + 1)}, alt, end
        )
        return Quiz(options, Picture(before, None), Picture(after, None))

    return read_quiz(fields, [str(n) for n in numbers], [str(n) for n in numbers if n == end], tell)
