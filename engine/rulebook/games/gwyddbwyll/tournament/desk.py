"""The tables that the tournament desk works from. Its scripts do only what depends on results."""

from dataclasses import dataclass

from rulebook.book.context import Context
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.position import piece_scene
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.tournament import headings, rows
from rulebook.games.gwyddbwyll.tournament.measures import fairness_told, pace_told, time_limit
from rulebook.games.gwyddbwyll.tournament.names import LONGEST_NAME
from rulebook.games.gwyddbwyll.tournament.plan import formats
from rulebook.games.gwyddbwyll.tournament.schedule import (
    BREAK_MINUTES,
    MOST_IN_ONE_GROUP,
    PLAYERS,
    seeding,
)


@dataclass(frozen=True)
class DeskTables:
    """`DeskTables` in the browser."""

    # Opponents, games a pairing and minutes a game; best first.
    formats: list[tuple[int, int, int]]
    # By the number of players, then of opponents: how many reach the play-off.
    play_offs: dict[int, dict[int, int]]
    # By the size of the play-off: the seeds from top to bottom.
    seedings: dict[int, list[int]]
    usual_minutes: int
    break_minutes: int
    fewest: int
    most: int
    longest_name: int
    patterns: dict[str, str]


@dataclass(frozen=True)
class DeskPage:
    tables: DeskTables
    # For single games, and for swapped pairs.
    fairness: list[str]
    pace: str
    draw_turns: int
    emblem: Scene
    # What the sheets say of house rules, if there are any.
    house: list[str]


def desk_page(context: Context) -> DeskPage:
    words = context.words
    rules = rules_of(words)
    fairness = [fairness_told(games, words) for games in (1, 2)]
    emblem = piece_scene(rules.pieces["P"], words)
    changed = words.say("house.sign.title") if words.house.is_variant(context.game) else ""
    house = [*filter(None, [words.house.name, changed])]
    return DeskPage(desk_tables(), fairness, pace_told(words), rules.draw_turns, emblem, house)


def desk_tables() -> DeskTables:
    play_offs = {players: _play_offs(players) for players in PLAYERS}
    # Players who are level widen a play-off, at worst to the whole field.
    sizes = [2**stages for stages in range(1, (PLAYERS[-1] - 1).bit_length() + 1)]
    best_first = formats(max(map(max, play_offs.values())))
    return DeskTables(
        [(it.opponents, it.games_a_pairing, it.game_minutes) for it in best_first],
        play_offs,
        {size: seeding(size) for size in sizes},
        time_limit(),
        BREAK_MINUTES,
        PLAYERS[0],
        PLAYERS[-1],
        LONGEST_NAME,
        {
            "link": rows.LINK.pattern,
            "mark": headings.MARK.pattern,
            "data": headings.DATA.pattern,
            "names": headings.NAMES,
            "heading": headings.HEADING,
            "somebody": headings.SOMEBODY,
            "no_name": f"{headings.NO_NAME}|{headings.TITLE}",
        },
    )


def _play_offs(players: int) -> dict[int, int]:
    """Each opponent halves the field, as a round of a knock-out would."""
    halvings = (players - 1).bit_length()
    counts = range(1, players if players <= MOST_IN_ONE_GROUP else halvings + 1)
    return {opponents: 2 ** max(halvings - opponents, 1) for opponents in counts}
