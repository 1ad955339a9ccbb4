"""Rounds: their phases, a run of them, and how long a castle must be held."""

from collections.abc import Callable
from typing import NamedTuple

from rulebook.catalog import Example, Fields, Panel
from rulebook.draw.scene import Symbol
from rulebook.errors import InputError
from rulebook.games.corners.art.calendar import (
    MOST_ROUNDS,
    order_column,
    phases_scene,
    ship_column,
    timeline_scene,
)
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.marks import SHUFFLE
from rulebook.games.corners.art.pieces import piece
from rulebook.games.corners.examples.keys import Shown, example, hold_in, race_in, rules_in
from rulebook.rules import corners
from rulebook.rules.corners import Hold, Kind, Race, winning_hold
from rulebook.rules.corners.limits import check
from rulebook.text.words import Words


def read_phases(fields: Fields) -> Example:
    round = fields.number("round")
    phases, stage = corners.phases(round, rules_in(fields).orders_once), corners.stage(round)
    fields.compare("phases", ", ".join(fields.texts("phases")), ", ".join(phases))

    def show(words: Words) -> Shown:
        names = " → ".join(words.say(f"corners_rules.phase.{it}") for it in phases)
        points = ["Q15"] if stage is corners.Stage.DEVELOPMENT else []
        return Shown([Panel(phases_scene(words, round, names))], [f"{names}."], points)

    return example(fields, show)


class Topic(NamedTuple):
    # A round's answer, as the file claims it.
    answer: Callable[[int], str]
    symbols: Callable[[int], list[Symbol]]
    rests_on: tuple[str, ...] = ()


def _deck(round: int) -> str:
    if corners.Phase.DISASTER not in corners.phases(round):
        return "none"
    return "shuffle" if corners.next_reshuffle(round) == round else "draw"


def _cards(round: int) -> list[Symbol]:
    card = GOODS["disaster-card"]
    return {"none": [], "draw": [card], "shuffle": [card, SHUFFLE]}[_deck(round)]


TOPICS = {
    "first": Topic(lambda round: corners.turn_order(round)[0], order_column),
    "trade-ship": Topic(lambda round: corners.trade_ship(round) or "none", ship_column, ("Q4",)),
    "disasters": Topic(_deck, _cards, ("Q5",)),
}


def read_rounds(fields: Fields) -> Example:
    name = fields.choice("show", TOPICS)
    topic, start, claimed = TOPICS[name], fields.number("from"), fields.texts("answers")
    if not 0 < len(claimed) <= MOST_ROUNDS:
        fields.fail(InputError("mistake.corners.answers", most=MOST_ROUNDS), "answers")
    rounds = range(start, start + len(claimed))
    fields.claim("answers", ", ".join(claimed), ", ".join(map(topic.answer, rounds)))

    def show(words: Words) -> Shown:
        caption = _caption(words, name, {n: topic.answer(n) for n in rounds})
        scene = timeline_scene(words, {n: topic.symbols(n) for n in rounds}, caption)
        return Shown([Panel(scene)], [caption], topic.rests_on)

    return example(fields, show)


def _caption(words: Words, topic: str, answers: dict[int, str]) -> str:
    if topic == "disasters":
        due = [n for n, answer in answers.items() if answer == "shuffle"]
        shuffles = " ".join(words.say("corners.rounds.shuffle", n=n) for n in due)
        return shuffles or words.say("corners.rounds.no-shuffle")
    form = "visit" if topic == "trade-ship" else "answer"
    told = (words.say(f"corners.rounds.{form}.{it}", n=n) for n, it in answers.items())
    return words.say(f"corners.rounds.{topic}", answers=", ".join(told))


def read_hold(fields: Fields) -> Example:
    race, owner = race_in(fields, default=Race.ORCS), race_in(fields, "owner")
    if race is owner:
        fields.fail(InputError("mistake.corners.own-castle"), "owner")
    holds: list[Hold] = []
    for it in fields.tables("holds"):
        hold = hold_in(it, race)
        check(round=hold.taken)
        if holds and not (holds[-1].lost and holds[-1].lost <= hold.taken):
            it.fail(InputError("mistake.corners.retaken"), "taken")
        if hold.lost is not None and hold.lost < hold.taken:
            it.fail(InputError("mistake.corners.lost-first"), "lost")
        holds.append(hold)
    winner = winning_hold(holds)
    end = (winner and winner.wins_after) or 0
    # If another stay wins, or none, the example's point is gone.
    check_end = fields.compare if holds and winner is holds[-1] else fields.claim
    check_end(
        "wins_after", fields.number("wins_after"), end or InputError("mistake.corners.no-win")
    )
    rounds = range(min(it.taken for it in holds), end + 1)
    if len(rounds) > MOST_ROUNDS:
        fields.fail(InputError("mistake.corners.most-rounds", most=MOST_ROUNDS), "holds")

    def column(round: int) -> list[Symbol]:
        held = any(it.taken <= round < (it.lost or end + 1) for it in holds)
        return [piece(Kind.CASTLE, owner), piece(Kind.WARRIOR, race if held else owner)]

    def show(words: Words) -> Shown:
        story: list[str] = []
        for hold in holds:
            story.append(words.say(f"corners.hold.{'retaken' if story else 'taken'}", n=hold.taken))
            story += [words.say("corners.hold.lost", n=hold.lost)] if hold.lost else []
        caption = [words.say("corners.hold.wins", n=end), " ".join(story)]
        scene = timeline_scene(words, {n: column(n) for n in rounds}, " ".join(caption), end)
        return Shown([Panel(scene)], caption, ["Q12"])

    return example(fields, show)
