"""The companion's JavaScript gives Python's answers."""

import json
import random
from dataclasses import asdict
from itertools import product
from pathlib import Path

from bridge import Module
from rulebook.errors import CodedError
from rulebook.games.corners.commands import read_number
from rulebook.games.corners.companion import battle_answer, food_answer, round_answer, twin_facts
from rulebook.rules.corners import LIMITS, Army, Battle, Food

TWIN = Module(Path(__file__).with_name("twin.js"))


def differences(method, cases, expected):
    answers = TWIN.call("answer", twin_facts(), method, cases)
    rows = zip(cases, answers, json.loads(json.dumps(expected)), strict=True)
    return [row for row in rows if row[1] != row[2]][:3]


def test_every_round():
    rounds = range(1, LIMITS["round"][1] + 1)
    assert differences("round", [[n] for n in rounds], [round_answer(n) for n in rounds]) == []


def test_every_army_on_every_number_of_mills():
    bread = random.Random(1)
    counts = product(range(29), range(16), range(16))
    foods = [Food(*count, bread.choice([0, 1, 2, 5, 11, 60])) for count in counts]
    cases = [[{**asdict(food), "rules": None}] for food in foods]
    assert differences("food", cases, [food_answer(food) for food in foods]) == []


def test_seeded_battles():
    dice = random.Random(2)

    def army():
        cards = (dice.choice([0, 0, 1, 2, 3, 4, 7, 99]) for _ in range(3))
        return Army(dice.randint(1, 15), *cards)

    battles = [Battle(army(), army(), dice.random() < 0.7) for _ in range(5000)]
    assert {(it.winner, it.tie) for it in battles} == {
        ("attacker", False),
        ("defender", False),
        ("defender", True),
    }
    cases = [[asdict(it.attacker), asdict(it.defender), it.defender_can_retreat] for it in battles]
    assert differences("battle", cases, [battle_answer(it) for it in battles]) == []


def test_seeded_typing():
    keys = random.Random(3)
    signs = [*"0112359" * 3, *" \t\n\u00a0+-−.,eхx٣７²"]
    cases = [
        [keys.choice(list(LIMITS)), "".join(keys.choices(signs, k=keys.choice([0, 1, 2, 3, 12])))]
        for _ in range(3000)
    ]

    def read(name, text):
        try:
            return read_number(name, text)
        except CodedError:
            return None

    expected = [read(*case) for case in cases]
    assert 300 < expected.count(None) < 2700
    assert differences("read", cases, expected) == []
