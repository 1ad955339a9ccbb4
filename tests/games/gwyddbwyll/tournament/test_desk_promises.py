"""The desk's promises, over whole events that a seeded host runs on its modules."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bridge import Module
from rulebook.games.gwyddbwyll.tournament.desk import desk_tables

pytestmark = pytest.mark.slow

HOST = Module(Path(__file__).with_name("host.js"))
TABLES = asdict(desk_tables())
PLAYERS = st.integers(3, 16) | st.integers(3, 64)
SETS = st.integers(1, 6) | st.integers(1, 40)
SEEDS = st.integers(0, 10**6)


def run(players, sets, minutes=6000, seed=0, upsets=0, choice=0, surprises=None):
    asked = {"players": players, "sets": sets, "minutes": minutes}
    asked |= {"seed": seed, "upsets": upsets, "choice": choice, "surprises": surprises}
    return HOST.call("runEvent", TABLES, asked)


def first_stage(event):
    return [[m["players"] for m in it["matches"]] for it in event["rounds"] if not it["playOff"]]


def scores(event, rounds):
    """Each player's points in each game of the first stage's first rounds."""
    worth = (
        {"lleu": 1, "coraniaid-absent": 1, "draw": 0.5},
        {"coraniaid": 1, "lleu-absent": 1, "draw": 0.5},
    )
    got = [[] for _ in event["players"]]
    for match in (match for it in event["rounds"][:rounds] for match in it["matches"]):
        for game, result in enumerate(match["results"]):
            for side, player in enumerate(match["players"][:: -1 if game else 1]):
                got[player].append(worth[side].get(result, 0))
    return got


def hold_for_the_play_off(done):
    event, cut = done["event"], done["event"]["cut"]
    got = scores(event, len(first_stage(event)))
    there = [it for it in range(len(got)) if it not in cut["left"]]
    unbeaten = {it for it in there if set(got[it]) == {1} and not event["players"][it]["missed"]}
    assert unbeaten <= set(cut["seeds"]), "nobody who has won every game misses it"
    assert set(done["seedsByOtherLots"]) == set(cut["seeds"]), "no lot decides a place"


def leans(event):
    """Games as Lleu less games as the Coraniaid."""
    lean = Counter()
    for lleu, coraniaid in (pair for pairs in first_stage(event) for pair in pairs):
        lean[lleu] += event["format"]["games"] % 2
        lean[coraniaid] -= event["format"]["games"] % 2
    return [abs(it) for it in lean.values()]


def hold_for_any_event(done, sets):
    event = done["event"]
    assert not done["faults"]
    hold_for_the_play_off(done)
    for it in event["rounds"]:
        seats = [player for match in it["matches"] for player in match["players"]]
        assert len(set(seats)) == len(seats) <= 2 * sets
    met = [frozenset(pair) for pairs in first_stage(event) for pair in pairs]
    assert len(set(met)) == len(met), "nobody meets the same player twice"
    assert done["standings"][0]["id"] == done["champion"]
    assert sorted(row["id"] for row in done["standings"]) == list(range(len(event["players"])))
    play_off = [match for it in event["rounds"] if it["playOff"] for match in it["matches"]]
    assert len(play_off) == len(event["cut"]["seeds"]) - 1, "all but one are knocked out"


def hold_to_the_rounds_planned(done):
    """Only a play-off that had to be widened takes longer."""
    event = done["event"]
    if len(event["cut"]["seeds"]) <= event["format"]["playOff"]:
        assert len(event["rounds"]) == done["proposal"]["rounds"]


@settings(max_examples=70)
@given(PLAYERS, SETS, st.integers(20, 700), SEEDS, st.integers(0, 11))
@example(13, 4, 120, 0, 0)
@example(64, 32, 700, 0, 0)
@example(64, 1, 6000, 0, 5)
@example(3, 1, 29, 0, 0)
def test_an_undisturbed_event_keeps_to_its_plan(players, sets, minutes, seed, choice):
    done = run(players, sets, minutes, seed, choice=choice)
    if needed := done.get("needed"):
        assert "event" in run(players, sets, needed["minutes"])
        assert "needed" in run(players, sets, needed["minutes"] - 1)
        assert ("event" in run(players, needed["sets"] or 99, minutes)) == bool(needed["sets"])
        return
    hold_for_any_event(done, sets)
    event, plan = done["event"], done["event"]["format"]
    assert done["proposal"]["rounds"] * (plan["games"] * plan["minutes"] + 5) <= minutes
    hold_to_the_rounds_planned(done)
    played = dict.fromkeys(range(players), 0)
    for pairs in first_stage(event):
        for player in (player for pair in pairs for player in pair):
            played[player] += 1
        assert max(played.values()) - min(played.values()) <= 1, "sitting out is shared"
    assert sum(played.values()) == players * plan["opponents"] // 2 * 2
    assert max(leans(event)) <= 3


@settings(max_examples=60)
@given(PLAYERS, SETS, SEEDS, st.integers(0, 11), st.sampled_from([0, 0.25]))
@example(15, 8, 0, 0, 0)
@example(64, 32, 0, 0, 0.25)
def test_the_stronger_player_wins_or_is_upset(players, sets, seed, choice, surprises):
    done = run(players, sets, seed=seed, choice=choice, surprises=surprises)
    hold_for_any_event(done, sets)
    hold_to_the_rounds_planned(done)
    assert surprises or done["champion"] == done["strongest"]


@pytest.mark.parametrize("players", range(3, 65))
def test_the_strongest_wins_in_a_field_of_any_size(players):
    done = run(players, 32, minutes=180, seed=players, surprises=0)
    hold_for_any_event(done, 32)
    assert done["champion"] == done["strongest"]


@pytest.mark.parametrize(("players", "minutes"), [(7, 90), (15, 180), (16, 180), (32, 180)])
def test_score_comes_first(players, minutes):
    for seed in range(10):
        event = run(players, players // 2, minutes, seed, surprises=0)["event"]
        for number, pairs in enumerate(first_stage(event)):
            got = scores(event, number)
            for a, b in pairs:
                unbeaten, winless = ([set(got[it]) == {n} for it in (a, b)] for n in (1, 0))
                if min(len(got[a]), len(got[b])) > 1:
                    assert not (any(unbeaten) and any(winless))
                if players % 2 == 0:
                    assert any(unbeaten) == all(unbeaten), "the unbeaten meet each other"


@settings(max_examples=70)
@given(PLAYERS, SETS, SEEDS, st.integers(0, 11), st.sampled_from([0.2, 0.5, 0.7]))
def test_arrivals_departures_and_corrections_break_nothing(players, sets, seed, choice, upsets):
    done = run(players, sets, seed=seed, choice=choice, upsets=upsets)
    hold_for_any_event(done, sets)
    event, stage = done["event"], first_stage(done["event"])
    assert max(leans(event)) <= 3
    for number, then in enumerate(done["pairings"][: len(stage)]):
        assert then["seats"] == stage[: number + 1], "what was paired stays as it was"
        seated = {player for pair in stage[number] for player in pair}
        assert seated <= set(then["present"])
        before = [set(pair) for pairs in stage[:number] for pair in pairs]
        had = {
            it: then["missed"][it] + sum(it in pair for pair in before) for it in then["present"]
        }
        assert max(had[it] for it in seated) < event["format"]["opponents"]
        # Two who could have met do not both wait while a pair with more games behind it plays.
        busiest = max(min(had[a], had[b]) for a, b in stage[number])
        waiting = [it for it in had if it not in seated and had[it] < busiest]
        assert all({a, b} in before for a in waiting for b in waiting if a < b)
