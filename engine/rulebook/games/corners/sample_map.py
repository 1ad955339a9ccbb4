"""Reads a sample map from a TOML table. The format is in docs/manual/corners-examples.md."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulebook.errors import InputError
from rulebook.rules.corners import (
    ENGINES,
    RACES,
    Cargo,
    Goods,
    Kind,
    Map,
    Party,
    Piece,
    Place,
    Race,
    Resource,
    Terrain,
    border,
    check_map,
    distance,
    is_border,
)

MOST_CELLS_A_SIDE = 12
TERRAIN = {
    ".": Terrain.PLAIN,
    "~": Terrain.SEA,
    "w": Terrain.WOOD,
    "s": Terrain.STONE,
    "m": Terrain.METAL,
    "c": Terrain.COINS,
}
KEYS = ("grid", "size", "round", "trade_ship", "harvested", *RACES)
# What a Russian keyboard gives for the Latin letters that it seems to have.
LOOKALIKES = str.maketrans("асех×", "acexx")
# A resource's Russian name, as it stands alone or after a number.
RUSSIAN = {
    Resource.WOOD: "дерев[оа]|деревьев",
    Resource.STONE: "камень|камня|камней",
    Resource.METAL: "металл(?:а|ов)?",
    Resource.BREAD: "хлеб(?:а|ов)?",
    Resource.COINS: "монет[аы]?",
}
ITEM = re.compile(r"(?:([0-9]{1,2}) ?)?([a-z][a-z -]*?) ?(?:\((.*)\))?")


def read_map(table: Mapping[str, object]) -> Map:
    for key in table:
        if key not in KEYS:
            raise _error("unknown_key", key, known=", ".join(KEYS))
    map = Map(_grid(table))
    round = table.get("round", map.round)
    if not isinstance(round, int):
        raise _error("round", round)
    map = replace(map, round=round)
    if "trade_ship" in table:
        map = replace(map, trade_ship=read_place(table["trade_ship"]))
    if "harvested" in table:
        cells = _tidy(table["harvested"]).replace(",", " ").split()
        map = replace(map, harvested=frozenset(read_place(cell) for cell in cells))
        map.require(*sorted(map.harvested))
    for race in RACES:
        map = _with_race(map, race, table.get(race, {}))
    check_map(map)
    return map


def read_place(text: object) -> Place:
    """A cell, "a1", or a border, "a1/b1", whichever way round it is typed."""
    cells = _tidy(text).replace(" ", "").split("/")
    if len(cells) > 2 or not all(re.fullmatch("[a-z][1-9][0-9]?", cell) for cell in cells):
        raise _error("place", text)
    if len(cells) == 1:
        return cells[0]
    if distance(*cells) != 1:
        raise _error("border", text)
    return border(*cells)


def read_cell(text: object) -> Place:
    place = read_place(text)
    if is_border(place):
        raise _error("cell", text)
    return place


def read_party(text: object) -> Party:
    """Such as "2 warriors, ram"."""
    counts = _counts(text, (Kind.PEASANT, Kind.WARRIOR, *sorted(ENGINES)))
    engines = [Kind(name) for name in counts.elements() if name in ENGINES]
    if len(engines) > 1:
        raise _error("one_engine", text)
    return Party(counts[Kind.PEASANT], counts[Kind.WARRIOR], engines[0] if engines else None)


def read_goods(text: object) -> Goods:
    """Such as "2 stone, 19 coins"."""
    return Goods(**_counts(text, tuple(Resource)))


def read_cargo(text: object) -> Cargo:
    """Such as "2 warriors" or "4 wood, 2 stone"."""
    counts = _counts(text, (Kind.PEASANT, Kind.WARRIOR, *Resource))
    peasants, warriors = counts.pop(Kind.PEASANT, 0), counts.pop(Kind.WARRIOR, 0)
    return Cargo(peasants=peasants, warriors=warriors, **counts)


def _grid(table: Mapping[str, object]) -> tuple[tuple[Terrain, ...], ...]:
    if ("grid" in table) == ("size" in table):
        raise _error("grid_or_size", "")
    if "size" in table:
        size = re.fullmatch("([0-9]{1,2}) ?x ?([0-9]{1,2})", _tidy(table["size"]))
        if size is None:
            raise _error("size", table["size"], most=MOST_CELLS_A_SIDE)
        rows = ["." * int(size[1])] * int(size[2])
    else:
        lines = _text(table["grid"]).splitlines()
        rows = [row for line in lines if (row := _tidy(line).replace(" ", ""))]
    columns = len(rows[0]) if rows else 0
    if not (0 < columns <= MOST_CELLS_A_SIDE and len(rows) <= MOST_CELLS_A_SIDE):
        raise _error(
            "grid_size" if rows and "grid" in table else "size",
            f"{columns}x{len(rows)}",
            most=MOST_CELLS_A_SIDE,
        )
    for row in rows:
        if unknown := [sign for sign in row if sign not in TERRAIN]:
            raise _error("terrain", unknown[0], row=row[:40], known=" ".join(TERRAIN))
        if len(row) != columns:
            raise _error("ragged", row, columns=columns)
    return tuple(tuple(TERRAIN[sign] for sign in row) for row in rows)


def _with_race(map: Map, race: Race, table: object) -> Map:
    if not isinstance(table, Mapping):
        raise _error("race", race)
    for key, text in table.items():
        if key == "stock":
            map = map.with_stock(race, read_goods(text))
            continue
        place = read_place(key)
        for count, name, load in _items(text, tuple(Kind)):
            map = map.changed(add=[Piece(Kind(name), race, place, read_cargo(load))] * count)
    return map


def _counts(text: object, known: tuple[str, ...]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for count, name, load in _items(text, known):
        if load:
            raise _error("item", f"{name}({load})", known=", ".join(known))
        counts[name] += count
    return counts


def _items(text: object, known: tuple[str, ...]) -> Iterator[tuple[int, str, str]]:
    """Count, name and cargo of each item in "castle, 2 warriors, ship(2 wood, 1 stone)"."""
    spellings = {form: str(name) for name in known for form in (name, f"{name}s")}
    for item in re.split(r",(?![^(]*\))", unicodedata.normalize("NFKC", _text(text))):
        if not item.strip():
            continue
        match = ITEM.fullmatch(_tidy(_in_english(item)))
        spelling = match[2].replace(" ", "-") if match else ""
        name = spellings.get(spelling) or spellings.get(f"{spelling}s")
        if match is None or name is None:
            raise _error("item", item.strip(), known=", ".join(known))
        yield int(match[1] or 1), name, match[3] or ""


def _in_english(item: str) -> str:
    for resource, forms in RUSSIAN.items():
        item = re.sub(rf"(?<![а-яё])(?:{forms})\b", resource, item, flags=re.IGNORECASE)
    return item


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > 1000:
        raise _error("text", value)
    return value


def _tidy(value: object) -> str:
    text = unicodedata.normalize("NFKC", _text(value)).lower().translate(LOOKALIKES)
    return " ".join(re.sub("[‐–—−]", "-", text).split())


def _error(key: str, text: object, **details: str | int) -> InputError:
    return InputError(f"corners_rules.map.{key}", text=str(text)[:40], **details)
