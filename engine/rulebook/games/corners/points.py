"""The open points with their words, in the order in which they are presented."""

from dataclasses import dataclass

from rulebook.book.context import Context, Link
from rulebook.catalog import Clause
from rulebook.games.corners.facts import facts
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
# Another reading is nearly as good as ours, and is shown wherever ours is.
CLOSE_CALLS = frozenset({11, 12, 15, 17, 20, 26, 31, 33})
READINGS = ("ours", "a", "b")


@dataclass(frozen=True)
class Point:
    id: str
    # As the reader sees it.
    number: str
    group: str
    close: bool
    title: str
    gap: str
    # Empty where we offer no ruling.
    ours: str
    others: tuple[str, ...]
    note: str
    # What is left to the table.
    open: str
    # For the player aid: our ruling in a few words, and likewise a close call's other readings.
    short: str
    short_other: str
    short_third: str
    # What follows from our ruling, to stand beside the rules that it changes.
    beside: dict[str, str]

    @property
    def readings(self) -> dict[str, str]:
        """By the names under which a browser keeps the table's choice."""
        return dict(zip(READINGS, (self.ours, *self.others), strict=False))

    @property
    def shorts(self) -> dict[str, str]:
        texts = zip(READINGS, (self.short, self.short_other, self.short_third), strict=True)
        return {reading: text for reading, text in texts if text}


def open_points(context: Context) -> dict[str, Point]:
    numbers, words = facts(), context.words
    texts = {key: words.say(key, **numbers) for key in words.under(["corners_points"])}

    def point(number: int, group: str) -> Point:
        prefix = f"corners_points.Q{number}."
        own = {key.removeprefix(prefix): it for key, it in texts.items() if key.startswith(prefix)}
        return Point(
            id=f"Q{number}",
            number=words.number(f"Q{number}"),
            group=group,
            close=number in CLOSE_CALLS,
            title=own["title"],
            gap=own["gap"],
            ours=own.get("ours", ""),
            others=tuple(it for key, it in own.items() if key.startswith("other.")),
            note=own.get("note", ""),
            open=own.get("open", ""),
            short=own.get("short.ours", ""),
            short_other=own.get("short.other", ""),
            short_third=own.get("short.third", ""),
            beside={
                key.partition(".")[2]: it for key, it in own.items() if key.startswith("beside.")
            },
        )

    return {f"Q{n}": point(n, group) for group, members in GROUPS.items() for n in members}


def other_reading(words: Words, id: str) -> str:
    """A close call's rival, to stand after an answer that rests on our ruling."""
    text = words.say(f"corners_points.{id}.other.a", **facts())
    return words.say("corners_table.other_reading", text=text[0].lower() + text[1:])


def citation(context: Context, id: str) -> Link:
    """Beside an answer, an open point is called our ruling, since that is what was applied."""
    link = context.citation(id)
    if context.catalog.get(Clause, id, "corners").basis == "default":
        link["label"] = context.words.say("corners_rules.cite.default", id=context.words.number(id))
    return link
