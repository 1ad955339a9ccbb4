"""The sheets of one tournament, and the tables that the blank sheets share with them."""

from collections.abc import Iterable
from pathlib import Path

from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.tournament.announcements import (
    duration,
    group_letter,
    group_title,
    place_label,
)
from rulebook.games.gwyddbwyll.tournament.measures import fairness_told
from rulebook.games.gwyddbwyll.tournament.plan import Timetable
from rulebook.games.gwyddbwyll.tournament.schedule import Schedule
from rulebook.paper.document import Data, Document, strings
from rulebook.text.words import Words


def rules(names: Iterable[str], minutes: int, games_a_pairing: int, words: Words) -> Data:
    """The tournament rules of these names, in this order."""
    every = strings(words, "tournament.rules", turns=rules_of(words).draw_turns, minutes=minutes)
    return {
        "title": every["title"],
        "note": every["note"],
        "items": [every[it] for it in names],
        "fairness": fairness_told(games_a_pairing, words),
    }


def knock_out(places: list[str | None], note: str, words: Words) -> Data:
    left = [len(places) >> done for done in range(len(places).bit_length())]
    return {
        "title": words.say("tournament.knock-out.title"),
        "note": note,
        "places": places,
        "rounds": [words.say(f"tournament.knock-out.of-{players}") for players in left],
    }


def sheets(plan: Timetable, words: Words, *, title: str, seed: int, cuts: list[str]) -> Document:
    schedule, minutes = plan.schedule, plan.game_minutes
    data = {
        "say": strings(words, "tournament.sheet"),
        "lede": words.say("tournament.lede"),
        "lot": words.say("tournament.lot", seed=seed),
        "totals": _totals(schedule, minutes, words),
        "cuts": cuts,
        "rules": rules(_rule_names(schedule), minutes, schedule.games_a_pairing, words),
        "groups": [_group(schedule, number, words) for number in range(len(schedule.groups))],
        "knock_out": _knock_out(schedule, words) if schedule.bracket else None,
        "cards": [_card(schedule, table, words) for table in range(1, schedule.sets + 1)],
    }
    return Document(Path(__file__).with_suffix(".typ"), words, "gwyddbwyll", title, data)


def _totals(schedule: Schedule, minutes: int, words: Words) -> list[Data]:
    values = {
        "players": sum(map(len, schedule.groups)),
        "sets": schedule.sets,
        "rounds": len(schedule.rounds) + schedule.knock_out_rounds,
        "time": duration(schedule.minutes(minutes), words),
    }
    return [
        {"value": str(value), "label": words.say(f"tournament.total.{name}", n=value)}
        for name, value in values.items()
    ]


def _rule_names(schedule: Schedule) -> list[str]:
    return [
        ("winner", "one-goes-on", "two-go-on")[schedule.going_on],
        "sides" if schedule.games_a_pairing == 1 else "both-sides",
        *("points", "draws", "time", "unfinished", "late", "forfeits", "ties"),
        *(["knock-out"] if schedule.bracket else []),
    ]


def _group(schedule: Schedule, number: int, words: Words) -> Data:
    players = schedule.groups[number]
    rounds = [
        {
            "number": round_number,
            "games": [
                {
                    "table": it.table,
                    "lleu": players.index(it.lleu),
                    "coraniaid": players.index(it.coraniaid),
                }
                for it in games
            ],
            "bye": next((players.index(name) for name in each.byes if name in players), None)
            if not schedule.shares_tables
            else None,
        }
        for round_number, each in enumerate(schedule.rounds, 1)
        if (games := [game for game in each.games if game.group == number])
    ]
    tables = [game.table for it in schedule.rounds for game in it.games if game.group == number]
    first, last = min(tables), max(tables)
    return {
        "title": group_title(schedule, number, words),
        "note": words.say(
            f"tournament.{'one-table' if first == last else 'tables'}", first=first, last=last
        ),
        "players": players,
        "rounds": rounds,
    }


def _knock_out(schedule: Schedule, words: Words) -> Data:
    places = [place_label(place, words) if place else None for place in schedule.bracket]
    note = words.say("tournament.knock-out.note", letter=group_letter(0, words))
    return knock_out(places, note, words)


def _card(schedule: Schedule, table: int, words: Words) -> Data:
    games = [
        (number, game)
        for number, each in enumerate(schedule.rounds, 1)
        for game in each.games
        if game.table == table
    ]
    return {
        "title": words.say("tournament.table", n=table),
        "group": "" if schedule.shares_tables else group_title(schedule, games[0][1].group, words),
        "games": [{"round": n, "lleu": it.lleu, "coraniaid": it.coraniaid} for n, it in games],
    }
