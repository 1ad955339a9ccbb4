"""Lesson files: what the engine accepts, and what stops the build."""

import re

import pytest

from rulebook.catalog import Catalog, Clause, Stage, Step
from rulebook.catalog.script import Outcome
from rulebook.errors import InputError
from rulebook.games.registry import all_content
from rulebook.text.words import Words

STAGE = """
game = "corners"
kind = "lesson"
title = "Drill"
summary = "A drill."
[[steps]]
id = "drill"
task = "Try."
"""
MARCH = 'ask = "play"; goal = "reach"; map.size = "4x1"; map.elves = { a1 = "warrior" }'
DUEL = "attacker = { warriors = 2 }; defender = { warriors = 2, card = 1 }"


@pytest.mark.parametrize(
    ("step", "accepted"),
    [
        # Either way round the corner.
        ("peasant-walks", "b1-b2 b1-c1"),
        ("round-the-wall", "b2-c3"),
        ("own-gate", "b2-c1"),
        ("borrow-a-sawmill", "c2-d2"),
        ("win-back-a-mill", "b2-c1"),
        ("choose-your-attack", "d1-c2"),
        ("retreat-to-safety", "d2-b2"),
        ("cut-them-off", "a2-c2"),
        # The Orcs' ship is 9 sea cells away, so 4 or 5 must be sailed at once.
        ("warship", "b1-b3 b1-c3"),
        ("aim-the-catapult", "b1-b2"),
        ("capture-a-castle", "d3-e2"),
        # Three more warriors, or one in the road. One more alone would lose 5 to 6.
        ("hold-the-castle", "c1-c2 e1-d2"),
    ],
)
def test_every_good_first_move_is_accepted_and_no_other(catalog, step, accepted):
    replies = catalog.get(Step, step, "corners").script(Words.load("en")).states[0].ask.replies
    good = [move for move, it in replies.items() if it.outcome in (Outcome.RIGHT, Outcome.ON)]
    assert sorted(good) == accepted.split()


def test_every_answer_has_a_reason_and_a_rule_in_the_readers_language(catalog, lang):
    words = Words.load(lang)
    clauses = {clause.id for clause in catalog.all(Clause, "corners")}
    for stage in catalog.all(Stage, "corners"):
        for step in stage.steps:
            assert lang in step.task and (stage.exam or lang in step.hint), step.id
            for state in step.script(words).states:
                for reply in state.ask.replies.values():
                    assert set(reply.clauses or step.clauses) <= clauses and step.clauses
                    assert reply.text and not re.search(r"None|[{}]| \.| {2}", reply.text)
                    assert bool(re.search("[а-я]", reply.text)) == (lang == "ru"), reply.text


def test_a_lesson_links_our_rulings_and_does_not_hedge_in_its_text(catalog):
    steps = catalog.all(Step, "corners")
    for step in steps:
        texts = " ".join(text for it in (step.task, step.hint, step.moral) for text in it.values())
        assert not re.search("our (default|ruling)|трактовк", texts), step.id
    cited = {step.id: step.clauses for step in steps}
    rest_on = {"ties": "Q26", "skulls": "Q27", "warrior-marches": "Q17", "bread-in-store": "Q20"}
    assert all(point in cited[id] for id, point in rest_on.items())


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (f'{MARCH}; at = "d1"; answer = ["a1-d1"]', "can't be solved"),
        (
            'ask = "play"; goal = "reach"; at = "b1"; answer = ["a1-b1"]; map.size = "2x1"; '
            'map.elves = { a1 = "peasant" }',
            "can't be failed",
        ),
        (f'{MARCH}; at = "d1"; rounds = 2; answer = ["a1-d1"]', "d1 is 3 steps away"),
        (f'{MARCH}; at = "d1"; rounds = 2; answer = ["a1-b1"]', "do not reach the goal"),
        (f'{MARCH}; at = "d1"; rounds = 99; answer = []', "1 to 4 rounds"),
        (f'{MARCH}; at = "z9"; answer = []', "z9 is off the map"),
        (f'{MARCH}; at = "a1/b1"; answer = []', "is a border"),
        # Either side may force a battle, so the way through an army is no solution.
        (
            f'{MARCH}; map.orcs = {{ b1 = "warrior" }}; at = "c1"; rounds = 2; answer = []',
            "can't be solved",
        ),
        (
            'ask = "where"; act = "move"; from = "a1"; answer = ["b1", "c1"]; map.size = "3x1"; '
            'map.elves = { a1 = "peasant" }',
            "the file says b1, c1, the rules give b1",
        ),
        (f'ask = "winner"; {DUEL}; answer = "attacker"', "the rules give defender"),
        (f'ask = "card"; {DUEL}; options = [2, 3]; answer = [2, 3]', "can't be failed"),
        (f'ask = "card"; {DUEL}; options = [0, 1]; answer = []', "none of the options"),
        (f'ask = "losses"; {DUEL}; options = [0, 0]; answer = 0', "listed twice"),
        ('ask = "shop"; coins = -1; options = []; answer = []', "from 0 to 60"),
        ('ask = "shop"; coins = 9; options = ["a horse"]; answer = []', "not a purchase"),
        ('ask = "trade-ship"; round = 3; answer = "elves"', "none of the options"),
        ('ask = "victory"; holds = [{ taken = 8 }]; options = []; answer = 9', "none of the"),
        ('ask = "riddle"', "is not one of: play, where"),
    ],
)
def test_a_faulty_step_is_refused_with_its_place(tmp_path, step, message):
    path = tmp_path / "drill.toml"
    path.write_text(STAGE + step.replace("; ", "\n"), "utf-8")
    with pytest.raises(InputError, match=r"drill\.toml: steps\[1\]") as refusal:
        Catalog.load(all_content(), [path])
    assert message in str(refusal.value)


def test_a_search_with_no_end_in_sight_is_given_up(rulebook, tmp_path):
    armies = ", ".join(f'{cell} = "warrior"' for cell in ("a1", "c3", "e5", "a5", "e1"))
    step = f'ask = "play"\ngoal = "capture"\nrounds = 4\nmap.size = "6x6"\nmap.elves = {{{armies}}}'
    (tmp_path / "drill.toml").write_text(STAGE + step, "utf-8")
    done = rulebook("check", tmp_path / "drill.toml")
    assert done.code == 2 and "steps[1]: this step is too big to check: over 20000" in done.err
