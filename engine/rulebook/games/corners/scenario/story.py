"""The example of play: a recorded game told in figures. Every number is the referee's."""

from dataclasses import dataclass

from rulebook.book.context import Context
from rulebook.catalog import Example, Figure
from rulebook.games.corners.facts import RULES, rules_of
from rulebook.games.corners.points import as_rule
from rulebook.games.corners.scenario.file import scenario_in_use
from rulebook.games.corners.scenario.record import Record, example_of_play
from rulebook.games.corners.scenario.upkeep import Upkeep
from rulebook.games.corners.scenario.war import War
from rulebook.rules.corners import (
    CLOSE_CALLS,
)
from rulebook.text.words import Words


@dataclass(frozen=True)
class Story:
    # Whether it was played on our starter scenario, and whether on the one in use.
    ours: bool
    in_use: bool
    # Each reading that it was played under, where the book has another.
    other_readings: list[str]
    # By name. A game may have had no trade, battle, purchase, siege or win.
    parts: dict[str, Example]


def story(context: Context) -> Story:
    record = example_of_play(context.catalog, rules_of(context.words))
    played, book = record.rules, rules_of(context.words)
    scenario, figures = record.scenario, told(context.words, record)

    def example(name: str, figure: Figure) -> Example:
        return Example(id=f"corners-play-{name}", game="corners", figure=lambda _: figure)

    return Story(
        scenario.ours,
        scenario.rules == scenario_in_use(context.catalog).rules,
        [
            as_rule(context.words, it, played.reading(it))
            for it in CLOSE_CALLS
            if played.reading(it) != book.reading(it)
        ],
        {name: example(name, figure) for name, figure in figures.items()},
    )


def told(words: Words, record: Record) -> dict[str, Figure]:
    words = words.under_rules(RULES, record.rules)
    upkeep, war = Upkeep(words, record), War(words, record)
    parts = (
        upkeep.opening(),
        upkeep.peace(),
        upkeep.trade(),
        upkeep.disasters(),
        war.first_battle(),
        upkeep.purchase(war.siege.engine if war.siege else None),
        war.past_the_walls(),
        war.end(),
    )
    return dict(figure for part in parts for figure in part)
