"""A table's readings as the reader and the author meet them: what differs, and what is amiss."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.book.context import Context
from rulebook.catalog import Clause
from rulebook.content import HOME, Content, GameFiles
from rulebook.games.corners.facts import facts, is_settled, rules_of
from rulebook.games.corners.points import as_rule
from rulebook.house_rules import FILE_NAME, Difference, Review
from rulebook.rules.corners import CLOSE_CALLS
from rulebook.rules.corners.readings import OURS
from rulebook.saved_text import read_toml
from rulebook.text.words import Words, flatten

_STRINGS = "corners_points"
# The texts that state a ruling, as against those that name or explain it.
_RULINGS = ("ours", "short.ours")
# No figure rests on these rulings.
_UNDRAWN = frozenset({"Q29", "Q40", "Q43", "Q44"})


def differences(words: Words) -> list[Difference]:
    """They name no clauses, as each page states the reading in force under its rule."""
    return [
        Difference(f"{words.number(point)}. {as_rule(words, point, reading)}", ())
        for point, reading in rules_of(words).changes.items()
    ]


def review(words: Words) -> Review:
    return Review([], {"changes": rules_of(words).changes})


def reworded_rulings(content: Content[GameFiles], words: Words) -> Iterator[str]:
    """New words for a ruling change no figure, so the book would contradict itself."""
    for lang in content.languages if content.extra else ():
        name = f"docs/{lang}/strings/{_STRINGS}.toml"
        own, usual = (content.extra or HOME) / name, HOME / name
        if not (own.is_file() and usual.is_file()):
            continue
        theirs, ours = (dict(flatten(_STRINGS, read_toml(it))) for it in (own, usual))
        changed = (key.split(".", 2) for key, it in theirs.items() if ours.get(key, it) != it)
        for point in dict.fromkeys(it[1] for it in changed if it[-1] in _RULINGS):
            if point in _UNDRAWN or point in dict(rules_of(words).settled):
                continue
            where = {"file": own, "point": point}
            if point not in CLOSE_CALLS:
                yield words.say("corners_house.reworded.fixed", **where)
                continue
            others = (it for it in CLOSE_CALLS[point] if it != OURS)
            said = {it: words.say(f"{_STRINGS}.{point}.other.{it}", **facts()) for it in others}
            options = [f'{point} = "{it}" ({text.rstrip(".")})' for it, text in said.items()]
            choices = words.listing(options, "or")
            yield words.say(
                "corners_house.reworded.close", **where, choices=choices, rules=FILE_NAME
            )


@dataclass(frozen=True)
class CloseCall:
    """`CornersCloseCall` in the browser."""

    # The reading that the site was built with.
    book: str
    # Each reading as a rule.
    rules: dict[str, str]
    # Those that it bears on.
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class ReadingsSign:
    club: str
    differences: list[Difference]
    settled: dict[str, str]
    # Those that a reader may still tick.
    close_calls: dict[str, CloseCall]


def readings_sign(context: Context) -> ReadingsSign:
    words, rules = context.words, rules_of(context.words)

    def close_call(id: str) -> CloseCall:
        texts = {it: as_rule(words, id, it) for it in CLOSE_CALLS[id]}
        see = context.catalog.get(Clause, id, "corners").see
        return CloseCall(rules.reading(id), texts, (id, *see))

    return ReadingsSign(
        words.house.name,
        [] if words.house.official else differences(words),
        {id: rules.reading(id) for id in CLOSE_CALLS if is_settled(words, id)},
        {} if words.house.official else {id: close_call(id) for id in CLOSE_CALLS},
    )
