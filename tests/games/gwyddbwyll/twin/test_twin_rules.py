"""The JS twin gives what Python gives."""

import random

import pytest

from rulebook.rules.gwyddbwyll import (
    ARMIES,
    BESIDE,
    PASS,
    PIECES,
    ROLLS,
    SQUARES,
    Move,
    Position,
    Reason,
    Side,
    after,
    blow,
    distance,
    judge,
    legal_moves,
    reach,
)

BOX = [piece for piece in PIECES.values() for _ in range(ARMIES[piece.side][piece.kind])]
NEAR = {square: [it for it in SQUARES if distance(square, it) <= 4] for square in SQUARES}


def answer(position, tries):
    first = tries[0]
    struck = position[first.target] and blow(position, first.target)
    verdicts = [judge(position, roll, move) for roll in ROLLS for move in tries]
    left = {it.move: it for it in verdicts if it.legal}
    left = {move: str(after(position, move)) for move in left}
    return {
        "moves": [" ".join(map(str, legal_moves(position, roll))) for roll in ROLLS],
        "verdicts": [
            [
                *(it.reason, it.legal, str(it.move), it.piece and it.piece.letter),
                *(it.sum, it.winner, it.legal and left[it.move]),
            ]
            for it in verdicts
        ],
        "paths": [list(path) for path in reach(position, first.origin).values()],
        "blow": struck and [[square for square, _ in struck.attackers], struck.least_roll],
    }


def seeded_case(dice):
    """Pieces crowded round a square or scattered, and three moves to try, legal or not."""
    room = dice.choice([SQUARES, NEAR[dice.choice(SQUARES)]])
    count = dice.randint(2, min(len(BOX), len(room), dice.choice([10, 16, 32])))
    pieces = dict(zip(dice.sample(room, count), dice.sample(BOX, count), strict=True))
    position = Position.of(pieces, dice.choice(list(Side)))
    own = list(position.pieces(position.turn)) or SQUARES
    striker, walker = dice.choice(own), dice.choice(own)
    stray = Move(dice.choice(SQUARES), dice.choice(SQUARES), capture=True)
    return position, [
        Move(striker, dice.choice(BESIDE[striker]), dice.random() < 0.3),
        Move(walker, dice.choice(NEAR[walker])),
        stray if dice.random() < 0.9 else PASS,
    ]


@pytest.mark.slow
def test_moves_reasons_sums_and_winners_are_equal_on_5000_positions(twin):
    dice = random.Random(1)
    cases = [seeded_case(dice) for _ in range(5000)]
    asked = [[str(position), list(map(str, tries))] for position, tries in cases]
    told = twin("judge", asked)
    for (position, tries), js in zip(cases, told, strict=True):
        assert js == answer(position, tries), (position, tries)
    verdicts = [verdict for js in told for verdict in js["verdicts"]]
    assert {verdict[0] for verdict in verdicts} == set(Reason)
    assert {verdict[5] for verdict in verdicts} == {None, *Side}
