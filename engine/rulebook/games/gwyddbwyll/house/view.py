"""What pages need to know of the book's house rules: `view("house")`."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.book.context import Context
from rulebook.catalog import Catalog, Example
from rulebook.games.gwyddbwyll.facts import facts, rules_of
from rulebook.games.gwyddbwyll.house.differences import shown_differences
from rulebook.games.gwyddbwyll.house.review import SOURCE_EXAMPLES
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.house_rules import MAX_NAME, Difference
from rulebook.rules.gwyddbwyll import STANDARD, START, Rules, Side
from rulebook.text.words import Words


@dataclass(frozen=True)
class HouseSign:
    """`HouseSignData` in the browser."""

    club: str
    facts: Mapping[str, object]
    official: bool


@dataclass(frozen=True, kw_only=True)
class House:
    sign: HouseSign
    differences: list[Difference]
    # Both armies, in whole sentences.
    armies: str
    # A capture to show first; the usual one may not hold.
    capture: str | None
    # Nothing differs but the draw, so advice on play still holds.
    plays_alike: bool
    standard: Rules = STANDARD
    standard_set_up: str = lab_link(START)
    source_examples: int = len(SOURCE_EXAMPLES)
    source_groups: tuple[str, ...] = tuple(SOURCE_EXAMPLES.values())
    longest_name: int = MAX_NAME


def house(context: Context) -> House:
    words, rules = context.words, rules_of(context.words)
    return House(
        sign=HouseSign(words.house.name, facts(rules), words.house.official),
        differences=shown_differences(words),
        armies=" ".join(_army(side, rules, words) for side in Side),
        capture=a_capture(context.catalog, "first-capture"),
        plays_alike=rules.changes.keys() <= {"draw_turns"},
    )


def a_capture(catalog: Catalog, wanted: str) -> str | None:
    """The id of this example if it holds, or else of another in which a capture succeeds."""
    if not catalog.left_out(Example, wanted):
        return wanted
    others = [it for tag in ("source", "atlas") for it in catalog.examples(tag, "gwyddbwyll")]
    return others[0].id if others else None


def _army(side: Side, rules: Rules, words: Words) -> str:
    army = reversed(list(rules.armies[side].items()))
    pieces = words.listing(words.say(f"house.count.{kind.name}", n=n) for kind, n in army if n)
    return words.say(f"house.army.{side}", pieces=pieces)
