"""However fast the pieces, a check does a bounded amount of work, and says how far it is."""

import pytest

from rulebook.catalog import Catalog
from rulebook.content import HOME, Content
from rulebook.games.gwyddbwyll import odds
from rulebook.games.gwyddbwyll.puzzles.puzzle import Puzzle
from rulebook.games.registry import registered_games
from rulebook.rules.gwyddbwyll import KINDS, PASS, ROLLS, Rules, after, judge, legal_moves

FAST = "format = 1\n[gwyddbwyll]\nwalk_and_strike = true\n" + "".join(
    f"[gwyddbwyll.{kind.name}]\nspeed = 7\nleast_roll = 1\n" for kind in KINDS
)


def test_a_puzzle_with_thousands_of_lines_is_left_out_unsearched(tmp_path, monkeypatch):
    (tmp_path / "fast.toml").write_text(FAST)
    made = []
    monkeypatch.setattr(odds, "after", lambda *it: made.append(it) or after(*it))
    content = Content(None, registered_games(), tmp_path / "fast.toml")
    catalog = Catalog.load(content, [HOME / "diagrams/gwyddbwyll/puzzles/trap-18.toml"])
    assert catalog.left_out(Puzzle, "trap-18")
    assert len(made) < 500


@pytest.mark.slow
def test_progress_is_told_apart_from_the_result(rulebook, tmp_path):
    (tmp_path / "rules.toml").write_text("format = 1\n[gwyddbwyll]\ndraw_turns = 60")
    done = rulebook("check", "--rules", tmp_path / "rules.toml", "--lang", "ru")
    assert "по домашним правилам: 50 из " in done.err
    assert "50 из" not in done.out


@pytest.mark.parametrize(
    "rules",
    ["walk_and_strike=true", "walk_and_strike=true helpers_need_roll=true rycar.speed=2"],
)
def test_the_replies_that_are_passed_over_could_not_have_defended(catalog, rules):
    threatened = 0
    for puzzle in [it for it in catalog.all(Puzzle) if it.task.theme == "trap"][::2]:
        position = after(
            puzzle.task.position.with_rules(Rules.parse(rules)), puzzle.task.answers[0]
        )
        found = odds.defences(position, odds.threats)
        threatened += bool(found[0].faces)
        for roll in ROLLS:
            left = (
                0
                if judge(position, roll, it).winner
                else odds.lucky_faces(odds.threats(after(position, it), position.turn.enemy))
                for it in (PASS, *legal_moves(position, roll))
            )
            assert [it.faces for it in found if roll in it.rolls] == [min(left)]
    assert threatened
