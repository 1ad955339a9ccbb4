"""What house rules do to the captures, for `rulebook check`."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.games.gwyddbwyll.explain import contest
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.house_rules import Review
from rulebook.rules.gwyddbwyll import PIECES, STANDARD, Group, Rules, groups
from rulebook.text.words import Words

# The captures that the original rules show: the victim, then the attackers.
SOURCE_EXAMPLES = {
    "rycar-by-two-rycars": "r RR",
    "rycar-by-baron": "r B",
    "baron-by-rycars": "b RRR",
    "baron-by-baron-and-rycar": "b BR",
    "king-by-rycars": "k RRRR",
    "king-by-baron-and-rycars": "k BRR",
    "king-by-pendragon": "k P",
    "pendragon-by-baron-and-rycars": "P brrr",
    "pendragon-by-barons-and-rycar": "P bbr",
    "pendragon-by-king-and-rycars": "P krr",
    "pendragon-by-king-and-baron": "P kb",
}


@dataclass(frozen=True)
class Changes:
    """Every group whose capture is not as under the standard rules."""

    possible: list[Group]
    # With the standard numbers.
    impossible: list[Group]
    # Each with the lowest roll that it needs under the standard rules.
    other_roll: list[tuple[Group, int | None]]


def letters(group: Group) -> str:
    """Such as "k BRR", whatever the strengths."""
    order = sorted((it.letter for it in group.attackers), key=list(PIECES).index, reverse=True)
    return f"{group.victim} {''.join(order)}"


def capturing(rules: Rules) -> dict[str, Group]:
    return {letters(group): group for group in groups(rules) if group.captures}


def changes(rules: Rules) -> Changes:
    ours, usual = capturing(rules), capturing(STANDARD)
    rolls = {name: usual[name].least_roll(STANDARD) for name in ours if name in usual}
    return Changes(
        [group for name, group in ours.items() if name not in usual],
        [group for name, group in usual.items() if name not in ours],
        [(ours[it], roll) for it, roll in rolls.items() if roll != ours[it].least_roll(rules)],
    )


def review(words: Words) -> Review:
    rules = rules_of(words)
    found, ours = changes(rules), capturing(rules)
    holds = {id: group in ours for id, group in SOURCE_EXAMPLES.items()}
    data = {
        "changes": rules.table(),
        "possible": [letters(it) for it in found.possible],
        "impossible": [letters(it) for it in found.impossible],
        "other_roll": {letters(it): it.least_roll(rules) for it, _ in found.other_roll},
        "source_examples": holds,
    }
    failing = [id for id, it in holds.items() if not it]
    source = words.say(
        f"house.review.source-{'fail' if failing else 'hold'}",
        all=len(holds),
        n=len(holds) - len(failing),
        ids=", ".join(failing),
    )
    return Review([*_lines(found, rules, words), source], data)


def _lines(found: Changes, rules: Rules, words: Words) -> Iterator[str]:
    """Only the groups with no attacker to spare are named: the others follow from them."""

    def named(group: Group) -> str:
        side = words.say(f"gwyddbwyll.side.{group.victim.side.enemy}")
        return f"  {side}: {contest(group.attackers, group.victim, words)}"

    for key, some in (("possible", found.possible), ("impossible", found.impossible)):
        yield words.say(f"house.review.{key}", n=len(some))
        yield from (named(group) for group in some if group.minimal)
    if found.other_roll:
        yield words.say("house.review.other-roll", n=len(found.other_roll))
    for group, roll in found.other_roll:
        if group.minimal:
            ours = group.least_roll(rules)
            yield words.say("house.differs.standard", what=named(group), ours=ours, other=roll)
