"""Under any house rules, the JS twin and the computer's fast board give what Python gives."""

import random

import pytest

from computer_play.arena import play
from house_sets import SETS, seeded_position, seeded_table
from rulebook.games.gwyddbwyll.facts import facts, quoted
from rulebook.games.gwyddbwyll.house.review import capturing
from rulebook.rules.gwyddbwyll import (
    PASS,
    ROLLS,
    Game,
    Move,
    Position,
    Reason,
    Record,
    Rules,
    Side,
    danger,
    judge,
    least_roll,
    legal_moves,
)


def answer(position, tries):
    verdicts = [judge(position, roll, move) for roll in ROLLS for move in tries]
    return {
        "moves": [" ".join(map(str, legal_moves(position, roll))) for roll in ROLLS],
        "verdicts": [
            [it.reason, it.sum, it.winner, list(it.walk), it.blow and len(it.blow.idle)]
            for it in verdicts
        ],
        "dangers": [danger(position, square) for square in position.pieces()],
        "fast": fast_moves(position),
    }


def fast_moves(position):
    moves = legal_moves(position, 6)
    return sorted(f"{it.origin}{it.target}{least_roll(position, it)}" for it in moves)


def test_the_fast_board_has_the_moves_of_the_rules_through_a_whole_game(twin):
    positions = [turn.before for turn in play({"name": "grabber"}, {"name": "level-1"}, 3).turns]
    assert twin("fastMoves", list(map(str, positions))) == list(map(fast_moves, positions))


def test_moves_reasons_sums_and_winners_are_equal_under_random_rules(twin):
    dice, cases = random.Random(2), []
    for _ in range(300):
        table = seeded_table(dice)
        position = seeded_position(dice, Rules.of(table))
        pieces = list(position.pieces())
        own = list(position.pieces(position.turn)) or pieces
        tries = [Move(dice.choice(own), dice.choice([*pieces, "d4", "a1"])) for _ in range(6)]
        cases.append((table, position, tries))
    asked = [[table, str(position), list(map(str, tries))] for table, position, tries in cases]
    told = twin("judgeUnder", asked)
    for (_, position, tries), js in zip(cases, told, strict=True):
        assert js == answer(position, tries), (position, tries)
    reasons, _, winners, walks, idle = zip(
        *(it for js in told for it in js["verdicts"]), strict=True
    )
    assert set(reasons) >= {Reason.CAPTURE, Reason.TOO_WEAK, Reason.NOT_BESIDE, Reason.DIAGONAL}
    assert set(winners) == {None, *Side}
    assert any(walks)
    assert any(idle)


def test_facts_quotations_captures_and_records_are_equal(twin):
    dice = random.Random(4)
    for table in [{}, *(seeded_table(dice) for _ in range(12))]:
        rules = Rules.of(table)
        record = str(Record(Game(Position.start(rules)).play(6, PASS)))
        [js] = twin("factsUnder", [[table, record]])
        groups = {name: [it.least_roll(rules), it.minimal] for name, it in capturing(rules).items()}
        assert js == [facts(rules), quoted(rules), groups, record]


@pytest.mark.parametrize("rules", SETS.values(), ids=SETS)
def test_whole_games_are_legal(rules):
    """`play` replays each in Python, and raises on an illegal move or another result."""
    game = play({"name": "level-3", "nodes": 200}, {"name": "level-1"}, 1, rules)
    assert any(turn.victim for turn in game.turns)
