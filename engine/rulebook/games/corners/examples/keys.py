"""What the example files of every Corners kind have in common."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.fields import Table
from rulebook.catalog.revision import Revision, derived, revise
from rulebook.errors import InputError
from rulebook.games.corners.examples.differences import comparable
from rulebook.games.corners.facts import is_settled, rules_of
from rulebook.games.corners.sample_map import read_map, read_place
from rulebook.rules.corners import (
    BUILDINGS,
    ORDERS,
    RACES,
    Cell,
    Hold,
    Kind,
    Map,
    Place,
    Race,
    Rules,
    is_border,
)
from rulebook.text.words import Words

# Gaps for which we offer no default.
MISSING = frozenset({"Q7", "Q8", "Q9", "Q10", "Q42"})


class Shown(NamedTuple):
    """What the engine makes of an example."""

    panels: Sequence[Panel]
    caption: Sequence[str]
    # Rule ids and open points; the footnote owns up to the latter.
    rests_on: Iterable[str] = ()
    steps: bool = False
    # The step that decides it.
    opens: int = 0


def example(fields: Fields, show: Callable[[Words], Shown], sample: str = "") -> Example:
    """Adds the author's `title` and `note`. `sample` names what is made up: "map" or "cards"."""
    title, note = fields.translated("title"), fields.translated("note", optional=True)

    def figure(words: Words) -> Figure:
        panels, caption, rests_on, steps, opens = show(words)
        rulings = {it for it in rests_on if it[0] == "Q" and not is_settled(words, it)}
        points = sorted(rulings - MISSING, key=lambda it: int(it[1:]))
        numbers = ", ".join(map(words.number, points))
        key = "corners.rests-on.many" if len(points) > 1 else "corners.rests-on.one"
        return Figure(
            words.quote(words.pick(title)) or words.say("corners_house.afresh"),
            tuple(panels),
            tuple(filter(None, (*caption, words.pick(note)))),
            badge=words.say(f"corners.sample.{sample}") if sample else "",
            steps=steps,
            opens=opens,
            footnote=words.say(key, points=numbers) if points else "",
            cites=tuple(points),
        )

    return Example.read(fields, figure)


def numbered(steps: Iterable[Panel]) -> list[Panel]:
    return [replace(it, label=f"{n}.\u00a0{it.label}") for n, it in enumerate(steps, 1)]


def revised(read: Callable[[Fields], Example]) -> Callable[[Fields], list[Example | Revision]]:
    """Under a table's readings, an example that no longer holds is derived afresh or left out."""

    def reader(fields: Fields) -> list[Example | Revision]:
        # A host's words speak of what was claimed. Ours choose by the readings where they must.
        unworded = {"title": "", "note": "", "verdict": ""} if fields.source.is_hosts else {}

        def vary(table: Table) -> list[Table]:
            return [{key: unworded.get(key, it) for key, it in table.items()}]

        items = revise(fields, read, partial(derived, read, vary))
        return [comparable(it, read, fields) if isinstance(it, Example) else it for it in items]

    return reader


def rules_in(fields: Fields) -> Rules:
    """Those that the file is being read under."""
    return rules_of(fields.source.words)


def map_in(fields: Fields) -> Map:
    values = fields.raw("map")
    if not isinstance(values, dict):
        fields.fail(InputError("mistake.corners.map"), "map")
    with fields.placing("map"):
        return replace(read_map(values), rules=rules_in(fields))


def cell_in(fields: Fields, key: str, map: Map) -> Cell:
    return place_on(map, fields.text(key), fields, key)


def place_on(map: Map, typed: str, fields: Fields, key: str, *, border: bool = False) -> Place:
    """A fault in what was typed is blamed on the table's key."""
    with fields.placing(key):
        place = read_place(typed)
        map.require(place)
    if is_border(place) and not border:
        fields.fail(InputError("mistake.corners.border"), key)
    return place


def race_in(fields: Fields, key: str = "race", default: Race | None = Race.ELVES) -> Race:
    return Race(fields.choice(key, RACES, default))


def piece_in(fields: Fields, act: str) -> Kind:
    """What is built, or the order that is placed."""
    pieces = {"build": BUILDINGS, "order": ORDERS}.get(act)
    return Kind(fields.choice("piece", sorted(pieces))) if pieces else Kind.ACTION_ORDER


def hold_in(fields: Fields, race: Race) -> Hold:
    lost = fields.number("lost") if fields.has("lost") else None
    return Hold(race, fields.number("taken"), lost, rules_in(fields))


def pairs_in(fields: Fields, key: str) -> list[tuple[int, int]]:
    """Such as [[3, 0], [1, 1]], in any order."""
    rows = fields.raw(key)
    if not isinstance(rows, list) or not all(
        isinstance(row, list) and [type(it) for it in row] == [int, int] for row in rows
    ):
        fields.fail(InputError("mistake.corners.pairs"), key)
    return sorted((first, second) for first, second in rows)
