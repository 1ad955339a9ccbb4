"""Every number and reading that the pages, lessons and handouts quote."""

from rulebook.book.context import Context
from rulebook.house_rules import VariableRules
from rulebook.rules import corners
from rulebook.rules.corners import BOX, CLOSE_CALLS, FACTS, STANDARD, START, Rules
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.text.words import Words


def quoted(rules: Rules) -> dict[str, object]:
    """What any text may choose by: `{Q17a?so|otherwise}`, and likewise `Q17b` and `Q17ours`."""
    return {"corners_changed": bool(rules.changes)} | {
        f"{point}{reading}": rules.reading(point) == reading
        for point, readings in CLOSE_CALLS.items()
        for reading in readings
    }


RULES = VariableRules(table="corners", standard=STANDARD, read=Rules.of, facts=quoted)


def rules_of(words: Words) -> Rules:
    """The rules of the book that these words are for."""
    return words.house.of(RULES)


def is_settled(words: Words, point: str) -> bool:
    """A close call that the table has decided is a plain rule. An official edition decides all."""
    return point in dict(rules_of(words).settled) or (words.house.official and point in CLOSE_CALLS)


def quoted_facts(context: Context) -> dict[str, int]:
    return facts()


def facts() -> dict[str, int]:
    """Flat, so that a string can take it as arguments: `mill_food`, `box_mill`, `start_wood`."""
    counts = {f"box_{item}": n for item, n in BOX.items()}
    counts |= {f"start_{item}": n for item, n in START.items()}
    first_shuffle = corners.next_reshuffle(1)
    return {
        **FACTS.as_dict(),
        **{name.replace("-", "_"): n for name, n in counts.items()},
        "first_main_round": FIRST_MAIN_ROUND,
        "first_shuffle": first_shuffle,
        "second_shuffle": corners.next_reshuffle(first_shuffle + 1),
        "disaster_draws": FACTS.players * FACTS.disaster_cycle,
        "shop_domination": corners.SHOP.domination,
        "cards": sum(corners.COMPONENTS["2.3"].values()),
    }
