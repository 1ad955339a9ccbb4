"""What the course teaches, read from its scripts."""

import re

import pytest

from rulebook.catalog import Clause, Stage
from rulebook.catalog.script import Moves, Outcome
from rulebook.rules.gwyddbwyll import Move, Position, judge, legal_moves, play

GAME = "gwyddbwyll"
# The source's examples: the victim, then the attackers, strongest first.
SOURCE = "rRR rB bRRR bBR kRRRR kBRR kP Pbrrr Pbbr Pkrr Pkb"


@pytest.fixture(scope="module")
def steps(catalog):
    return {step.id: step for stage in catalog.all(Stage, GAME) for step in stage.steps}


@pytest.fixture(scope="module")
def first(steps, books):
    """The replies to a step's first answer, in English."""
    return lambda id: steps[id].script(books["en"].words).states[0].ask.replies


def move_states(steps, books):
    scripts = (step.script(books["en"].words) for step in steps.values())
    return [it for script in scripts for it in script.states if isinstance(it.ask, Moves)]


def test_the_course_has_an_exam_on_what_its_stages_teach(catalog):
    *lessons, exam = catalog.all(Stage, GAME)
    assert exam.exam
    taught = {step.id for stage in lessons for step in stage.steps}
    assert {step.revise for step in exam.steps} <= taught


def test_the_core_is_short_and_meets_every_rule(catalog, steps, books, lang):
    core, words = [step for step in steps.values() if step.core], books[lang].words
    numbered = {clause.id for clause in catalog.all(Clause, GAME) if clause.page == "rules"}
    assert numbered
    met = {clause for step in core for clause in step.clauses}
    assert met >= {*numbered, "helpers", "approach", "defence"}
    assert len(core) <= 18
    last = core[-1].script(words).states[0].ask.solved.frames[-1]
    assert last.board.startswith("2rbkr2/8/r1RRRR1r/k1RPBR1b/b1RBCR1k/r1RRRR1r/8/2rkbr2")


@pytest.mark.parametrize(
    ("id", "answer", "told"),
    [
        ("walk-then-strike", "c3-d3", "The Baron on d3 is diagonal to the victim"),
        ("walk-then-strike", "c3-c2", "sets up no capture"),
        ("close-the-trap", "c5-c4", "The Rycar on c4 is diagonal to the victim"),
        ("right-order", "g5-g6", "Your next roll is 3, and the capture needs at least 6"),
        ("three-rolls", "pass", "With 6 and 4 still to roll"),
    ],
)
def test_a_wrong_move_is_told_its_cause(first, id, answer, told):
    assert told in first(id)[answer].text


def test_every_step_is_in_both_languages_and_cites_a_rule(catalog, steps):
    clauses = {clause.id for clause in catalog.all(Clause, GAME)}
    for step in steps.values():
        assert step.clauses and set(step.clauses) <= clauses, step.id
        for text in filter(None, (step.task, step.hint, step.moral)):
            assert text["ru"] != text["en"], step.id


def test_no_task_needs_colour_as_it_may_be_printed_in_grey(steps):
    for step in steps.values():
        for text in filter(None, (step.task, step.hint, step.moral)):
            assert not re.search(r"\b(green|red\b|зел[её]н|красн)", " ".join(text.values())), (
                step.id
            )


def test_every_source_example_is_played(steps, books):
    played = set()
    for state in move_states(steps, books):
        for answer, reply in state.ask.replies.items():
            blow = judge(Position.parse(state.board), state.roll or 6, answer).blow
            if blow and reply.outcome is Outcome.RIGHT:
                played.add(f"{blow.victim}{''.join(str(piece) for _, piece in blow.attackers)}")
    assert set(SOURCE.split()) <= played


def test_every_legal_move_has_a_reply_and_every_punishment_is_legal(steps, books):
    punished = 0
    for state in move_states(steps, books):
        position = Position.parse(state.board)
        legal = {f"{it.origin}-{it.target}" for it in legal_moves(position, state.roll or 6)}
        answered = {key for key, it in state.ask.replies.items() if it.outcome != "refused"}
        assert answered - {"pass"} == legal
        for answer, reply in state.ask.replies.items():
            assert reply.text or reply.outcome is Outcome.RIGHT
            for frame in (it for it in reply.frames if it.path):
                theirs = play(position, state.roll or 6, answer)
                assert judge(theirs, frame.roll, Move(*frame.path)).legal
                punished += reply.outcome is Outcome.WRONG
    assert punished > 100


@pytest.mark.parametrize(
    ("id", "accepted"),
    [
        ("two-rycars", {"c4-d4", "e4-d4"}),
        ("walk-then-strike", {"c3-d4", "c3-e3"}),
        ("strike-first", {"d8-c8", "d8-d7"}),
        ("stand-still", {"pass"}),
    ],
)
def test_every_valid_answer_is_accepted(first, id, accepted):
    assert {key for key, it in first(id).items() if it.outcome in ("right", "on")} == accepted


@pytest.mark.parametrize(
    ("id", "answer", "roll", "path", "told"),
    [
        ("choose-the-striker", "c4-d4", 4, ("e4", "d4"), "2 beats 1"),
        ("last-king", "g2-g3", 3, ("d3", "c3"), "= 5 beats 4. The game is lost."),
        ("edge-trap", "d6-d7", 5, ("d8", "c8"), "1 + 1 + 1 against its 3 is not enough"),
        ("two-rycars", "pass", 3, ("d4", "d5"), "slips away to d5"),
    ],
)
def test_a_poor_move_is_punished(first, id, answer, roll, path, told):
    reply = first(id)[answer]
    assert reply.outcome is Outcome.WRONG and told in reply.text
    assert [(frame.roll, frame.path) for frame in reply.frames] == [(roll, path)]
