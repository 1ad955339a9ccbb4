"""Verdicts and sample maps in words, with their numbers."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict

from rulebook.games.corners.facts import quoted, rules_of
from rulebook.rules.corners import (
    RACES,
    UNITS,
    Goods,
    Map,
    Path,
    Piece,
    Place,
    Reason,
    Terrain,
    Verdict,
    cells_of,
    is_border,
)
from rulebook.text.words import Words


def explain(words: Words, verdict: Verdict) -> str:
    """When both routes round a corner fail, it names what blocks each."""
    if verdict.reason is Reason.NOT_NEARER and verdict.count == verdict.limit:
        return words.say("corners_rules.just_as_far", place=verdict.place, count=verdict.count)
    if not verdict.also:
        return _phrase(words, "reason", verdict)
    one, other = (_phrase(words, "blocked", each) for each in (verdict, *verdict.also))
    return words.say("corners_rules.blocked.both", one=one, other=other)


def route(path: Path) -> str:
    return "\u00a0→\u00a0".join(path)


def _phrase(words: Words, group: str, verdict: Verdict) -> str:
    sides = cells_of(verdict.place or "")
    resource = verdict.resource
    return words.say(
        f"corners_rules.{group}.{verdict.reason}",
        **quoted(rules_of(words)),
        place=verdict.place,
        one=sides[0],
        other=sides[-1],
        route=route(verdict.path),
        count=verdict.count,
        limit=verdict.limit,
        amount=resource and words.say(f"corners_rules.amount.{resource}", n=verdict.count),
    )


def describe(words: Words, map: Map) -> str:
    """Empty plains are left out."""
    size = words.say("corners.alt.map", columns=map.columns, rows=map.rows)
    return " ".join([size, *contents(words, map, map.cells)])


def contents(words: Words, map: Map, cells: Collection[Place]) -> Iterator[str]:
    """The terrain of these cells and what stands there, a sentence at a time."""
    for terrain in Terrain:
        found = [cell for cell in sorted(cells) if map.terrain(cell) is terrain]
        if found and terrain is not Terrain.PLAIN:
            yield f"{words.say(f'corners.terrain.{terrain}')}: {', '.join(found)}."
    places = {it.place for it in map.pieces} | ({map.trade_ship} if map.trade_ship else set())
    for place in sorted(places):
        if all(cell in cells for cell in cells_of(place)):
            yield f"{place}: {'; '.join(_contents(words, map, place))}."


def describe_cell(words: Words, map: Map, cell: Place) -> str:
    """Its terrain, what stands on it and what stands on its borders."""
    borders = sorted({it.place for it in map.pieces if is_border(it.place)})
    parts = [words.say(f"corners.terrain.{map.terrain(cell)}"), *_contents(words, map, cell)]
    for place in borders:
        if cell in place.split("/"):
            parts.append(f"{place}: {'; '.join(_contents(words, map, place))}")
    return "; ".join(parts)


def listed_name(words: Words, component: str) -> str:
    """In a list, each of the two mines also says what it yields."""
    key = f"corners.listed.{component}"
    return words.say(
        key if key in words.strings else f"corners.piece.{component}", **quoted(rules_of(words))
    )


def amounts(words: Words, goods: Goods) -> str:
    """Such as "2 peasants and 1 warrior"."""
    counts = asdict(goods).items()
    return words.listing(words.say(f"corners_rules.amount.{it}", n=n) for it, n in counts if n)


def _contents(words: Words, map: Map, place: Place) -> Iterator[str]:
    if place == map.trade_ship:
        yield words.say("corners.piece.trade-ship").lower()
    here = map.at(place)
    for race in RACES if here else ():
        if pieces := Counter(it for it in here if it.race is race):
            names = ", ".join(_name(words, piece, n) for piece, n in pieces.items())
            yield f"{words.say(f'corners_rules.race.{race}')} — {names}"


def _name(words: Words, piece: Piece, count: int) -> str:
    if piece.kind in UNITS:
        return words.say(f"corners_rules.amount.{piece.kind}s", n=count)
    name = words.say(f"corners.piece.{piece.kind}").lower() + (f" × {count}" if count > 1 else "")
    cargo = amounts(words, piece.cargo)
    return f"{name} ({cargo})" if cargo else name
