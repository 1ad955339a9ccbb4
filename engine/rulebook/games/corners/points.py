"""The open points with their words, in the order in which they are presented."""

from dataclasses import dataclass

from rulebook.book.context import Context, Link
from rulebook.catalog import Clause
from rulebook.games.corners.facts import facts, is_settled, quoted, rules_of
from rulebook.rules.corners.readings import CLOSE_CALLS, OURS
from rulebook.text.words import Words

# The source's own six; then the rest, by how soon a table will meet them.
GROUPS = {
    "admitted": (1, 2, 3, 4, 5, 6),
    "missing": (7, 8, 9, 10),
    "start": (40, 39, 13, 15, 16, 11, 18, 19),
    "growth": (23, 17, 14, 20, 21, 22, 31, 41),
    "war": (25, 29, 26, 27, 28, 30, 43),
    "trade": (38, 24, 35, 36),
    "late": (32, 33, 34, 37, 12, 44, 42),
}
# The key of each reading's few words for the player aid.
_SHORT = {OURS: "short.ours", "a": "short.other", "b": "short.third"}


@dataclass(frozen=True)
class Point:
    id: str
    # As the reader sees it.
    number: str
    group: str
    # Another reading is nearly as good as ours, and is shown wherever ours is.
    close: bool
    # A close call that the house rules decide: then it is a plain rule, and no longer `close`.
    settled: bool
    # The name of the reading in force.
    reading: str
    title: str
    gap: str
    # The reading in force; empty where we offer no ruling.
    ours: str
    others: tuple[str, ...]
    # A close call's other readings in full, with what we have added to them.
    rivals: tuple[str, ...]
    note: str
    # As much of the note as is a ruling and not a reason, for the booklet.
    detail: str
    # What is left to the table.
    open: str
    # For the player aid: the reading in force in a few words.
    short: str
    # What follows from our ruling, to stand beside the rules that it changes.
    beside: dict[str, str]
    # What a table may choose from, by the names that files and browsers keep; and each in short.
    readings: dict[str, str]
    shorts: dict[str, str]


def open_points(context: Context) -> dict[str, Point]:
    words = context.words
    rules = rules_of(words)
    numbers = {**facts(), **quoted(rules)}
    texts = {key: words.say(key, **numbers) for key in words.under(["corners_points"])}

    def point(number: int, group: str) -> Point:
        prefix = f"corners_points.Q{number}."
        own = {key.removeprefix(prefix): it for key, it in texts.items() if key.startswith(prefix)}
        id = f"Q{number}"
        reading, settled = rules.reading(id), is_settled(words, id)
        readings = {OURS: own.get("ours", "")} | {
            key.removeprefix("other."): it for key, it in own.items() if key.startswith("other.")
        }
        if settled and words.house.official:
            readings = {reading: readings[reading]}
        return Point(
            id=id,
            number=words.number(id),
            group=group,
            close=id in CLOSE_CALLS and not settled,
            settled=settled,
            reading=reading,
            title=own["title"],
            gap=own["gap"],
            ours=as_rule(words, id, reading) if settled else readings[OURS],
            others=tuple(it for name, it in readings.items() if name != reading),
            rivals=tuple(
                as_rule(words, id, it) for it in readings if it != reading and id in CLOSE_CALLS
            ),
            note=own.get("note", ""),
            detail=own.get("detail", ""),
            open=own.get("open", ""),
            short=own.get(_SHORT[reading], ""),
            readings=readings,
            shorts={it: own[_SHORT[it]] for it in readings if _SHORT.get(it) in own},
            beside={
                key.partition(".")[2]: it for key, it in own.items() if key.startswith("beside.")
            },
        )

    return {f"Q{n}": point(n, group) for group, members in GROUPS.items() for n in members}


def as_rule(words: Words, id: str, reading: str) -> str:
    """A close call's reading in full, so that it can stand alone."""
    key = "ours" if reading == OURS else f"rule.{reading}"
    return words.say(f"corners_points.{id}.{key}", **facts())


def other_reading(words: Words, id: str) -> str:
    """A close call's rival, to stand after an answer that rests on our ruling; or else nothing."""
    if is_settled(words, id):
        return ""
    text = words.say(f"corners_points.{id}.other.a", **facts())
    return words.say("corners_table.other_reading", text=text[0].lower() + text[1:])


def citation(context: Context, id: str) -> Link:
    """Beside an answer, an open point is called our ruling, since that is what was applied."""
    link = context.citation(id)
    if context.catalog.get(Clause, id, "corners").basis == "default":
        link["label"] = ruling_label(context.words, id)
    return link


def ruling_label(words: Words, id: str) -> str:
    key = "corners_house.cite" if is_settled(words, id) else "corners_rules.cite.default"
    return words.say(key, id=words.number(id))
