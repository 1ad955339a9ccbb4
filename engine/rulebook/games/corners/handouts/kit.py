"""Print and play: all that the box holds, for the scenario in use, on at most 20 sheets."""

from collections.abc import Iterator
from math import ceil

from rulebook.book.book import Book
from rulebook.draw.scene import Scene, Symbol, Use
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.excerpt import bare_scene
from rulebook.games.corners.art.goods import GOODS, SKULL
from rulebook.games.corners.art.pieces import banner, component, piece
from rulebook.games.corners.art.terrain import CELL, TILES
from rulebook.games.corners.facts import rules_of
from rulebook.games.corners.handouts.material import icon, wording
from rulebook.games.corners.scenario import wording as told
from rulebook.games.corners.scenario.file import scenario_in_use
from rulebook.paper.document import Data
from rulebook.paper.pictures import picture
from rulebook.rules.corners import (
    BOX,
    EXTRACTORS,
    FACTS,
    ORDERS,
    RACES,
    START,
    UNIQUE,
    Food,
    Kind,
    Map,
    Race,
    Resource,
    cell_at,
    yields,
)
from rulebook.rules.corners.rounds import GameStage, next_reshuffle, stage, turn_order
from rulebook.rules.corners.scenario import PRICED, Scenario
from rulebook.text.line_breaks import unbroken
from rulebook.text.words import Words

# The cells in a row of a player board's track, and the rows of its food track.
TRACK, FOOD_ROWS = 16, 4
# A large map takes at most this many sheets across and down; a sheet holds at least so many cells.
MAP_SHEETS, SHEET_CELLS = (3, 2), (3, 5)
DECKS = ("domination", "disaster", "technology", "battle")


class _Icons(dict[str, Data]):
    """Each drawing goes to the typesetter once, however often it is printed."""

    def of(self, symbol: Symbol) -> str:
        if symbol.name not in self:
            self[symbol.name] = icon(symbol)
        return symbol.name


def data(book: Book) -> Data:
    words, scenario, icons = book.words, scenario_in_use(book.catalog), _Icons()
    rules, map = scenario.rules, Map(scenario.rules.grid)
    early = [it for it in PRICED if it is Kind.MILL or it in EXTRACTORS]
    late = [Kind.PORT, Kind.SHIP, *(it for it in PRICED if it in UNIQUE)]

    yielded = {kind: icons.of(GOODS[it]) for kind, it in yields(rules_of(words)).items()}

    def token(kind: str, count: int, symbol: Symbol | None = None) -> Data:
        name = words.say(f"corners.piece.{kind}")
        return {"name": name, "icon": icons.of(symbol or component(kind)), "count": count}

    faces = sorted(told.faces(words, scenario), key=lambda it: DECKS.index(it.deck))
    return {
        "say": wording(book, "kit"),
        "scenario": told.scenario_name(words, scenario),
        "whose": "ours" if scenario.ours else "own",
        "badge": told.badge(words, scenario),
        "peace": told.exposure(words, rules),
        "overview": picture(bare_scene(map)),
        "map": _map(words, rules, icons),
        "terrain": {it: picture(Scene(CELL, CELL, (Use(tile),), "")) for it, tile in TILES.items()},
        "terrain-names": {it: words.say(f"corners.terrain.{it}") for it in TILES},
        "resources": [token(it, START.get(it, 0)) for it in Resource],
        "prices": [
            {
                "title": words.say(f"corners_scenario.group.{group}"),
                "rows": [{**it._asdict(), "icon": icons.of(component(it.kind))} for it in rows],
            }
            for group, rows in told.prices(words, rules).items()
        ],
        "answers": [
            (words.say("corners_scenario.answer.point", number=words.number(point)), it)
            for point, it in told.answers(words, rules)
        ],
        "track": _track(rules.answers.stock_limit),
        "food": _food_track(icons),
        "races": [_race(words, race, icons) for race in RACES],
        "rounds": list(_rounds(rules, icons)),
        "early": [{**token(it, BOX[it]), "yields": yielded.get(it)} for it in early],
        "late": [*(token(it, BOX[it]) for it in late), token("trade-ship", 1, TRADE_SHIP)],
        "barriers": [token(it, BOX[it], piece(it, None)) for it in (Kind.GATE, Kind.WALL)],
        "decks": {
            it: {
                "name": words.say(f"corners_scenario.deck.{it}"),
                "icon": icons.of(GOODS[f"{it}-card"]),
            }
            for it in DECKS
        },
        "cards": [_card(it, icons) for it in faces],
        "skull": icons.of(SKULL),
        "icons": icons,
    }


def _map(words: Words, rules: Scenario, icons: _Icons) -> Data:
    map = Map(rules.grid)
    across = max(SHEET_CELLS[0], ceil(map.columns / MAP_SHEETS[0]))
    down = max(SHEET_CELLS[1], ceil(map.rows / MAP_SHEETS[1]))

    def cell(column: int, row: int) -> Data:
        name = cell_at(column, map.rows - 1 - row)
        marks = [
            (icons.of(banner(race)), words.say(f"handout-corners-kit.{key}.{race}"))
            for key, cells in (("capital", rules.capitals), ("harbour", rules.harbours))
            for race, it in zip(RACES, cells, strict=True)
            if it == name
        ]
        return {
            "name": name,
            "terrain": map.terrain(name),
            "label": words.say(f"corners.terrain.{map.terrain(name)}"),
            "marks": marks,
        }

    sheets = [
        [
            [cell(column, row) for column in range(left, min(left + across, map.columns))]
            for row in range(top, min(top + down, map.rows))
        ]
        for top in range(0, map.rows, down)
        for left in range(0, map.columns, across)
    ]
    size = {"columns": map.columns, "rows": map.rows, "across": across, "down": down}
    return {**size, "sheets": sheets}


def _track(limit: int) -> Data:
    """A stock too large for one row is counted with two markers, of ones and of tens."""
    if limit < TRACK:
        return {"numbers": list(range(limit + 1)), "markers": 1}
    return {"numbers": [*range(10), *range(10, limit + 1, 10)], "markers": 2}


def _food_track(icons: _Icons) -> Data:
    first = Food(START[Kind.MILL], START[Kind.PEASANT], 0)
    markers = [icons.of(GOODS[f"{it}-marker"]) for it in ("production", "consumption")]
    return {"cells": TRACK * FOOD_ROWS, "start": [first.produced, first.eaten], "markers": markers}


def _race(words: Words, race: Race, icons: _Icons) -> Data:
    counts = {Kind.PEASANT: FACTS.units_per_race, Kind.WARRIOR: FACTS.units_per_race}
    own = (Kind.CASTLE, Kind.ACTION_ORDER, Kind.BUILD_ORDER, Kind.SEA_ORDER)
    counts |= {it: START[it] for it in own}
    return {
        "name": words.say(f"corners_rules.race.{race}"),
        "banner": icons.of(banner(race)),
        "tokens": [
            {
                "name": words.say(
                    f"{'handout-corners-kit.order' if it in ORDERS else 'corners.piece'}.{it}"
                ),
                "icon": icons.of(piece(it, race)),
                "count": n,
            }
            for it, n in counts.items()
        ],
    }


def _rounds(rules: Scenario, icons: _Icons) -> Iterator[Data]:
    for round in range(1, rules.answers.last_round + 1):
        yield {
            "number": round,
            "peace": stage(round) is GameStage.DEVELOPMENT,
            "first": icons.of(banner(turn_order(round)[0])),
            "shuffle": next_reshuffle(round) == round,
        }


def _card(face: told.Face, icons: _Icons) -> Data:
    symbol = banner(face.race) if face.race else face.symbol
    text_only = face.own_text and face.figure == "+0" and not face.skulls
    return {
        "deck": face.deck,
        "name": face.name,
        "text": unbroken(face.text),
        "icon": symbol and icons.of(symbol),
        "figure": "" if text_only else face.figure,
        "skulls": face.skulls,
    }
