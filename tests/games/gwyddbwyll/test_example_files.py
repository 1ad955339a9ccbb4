"""Example files as authors write them, rightly and wrongly."""

import json
import re
import tomllib
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.catalog import COMMON_READERS
from rulebook.content import HOME
from rulebook.draw import svg
from rulebook.games.gwyddbwyll import GAME
from rulebook.rules.gwyddbwyll import BESIDE, PIECES, SQUARES, Position, Reason, judge

ROOT = HOME
EXAMPLES = {path.stem: path for path in (ROOT / "diagrams/gwyddbwyll/examples").rglob("*.toml")}
MANUAL = (ROOT / "docs/manual/examples.md").read_text("utf-8")
SAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
CAPTURE = {
    "kind": "move",
    "title": "Вдвоём",
    "position": "8/8/8/8/2BbR3/8/8/8 l",
    "roll": 4,
    "move": "c4xd4",
    "reason": "capture",
    "sum": "3 > 2",
}


def toml(keys):
    return "".join(f"{key} = {json.dumps(it, ensure_ascii=False)}\n" for key, it in keys.items())


def seen(figure):
    return figure.title, figure.sentences, [svg.standalone(it.scene) for it in figure.panels]


@pytest.mark.parametrize(
    ("id", "true", "false", "message"),
    [
        ("rycar-by-baron", '"2 > 1"', '"3 > 1"', "sum: false claim"),
        ("rycar-by-baron", '"2 > 1"', '"1 + 1 > 1"', "sum: false claim"),
        ("rycar-by-baron", '"2 > 1"', '"2 > 0"', "sum: false claim"),
        ("rycar-by-baron", '"2 > 1"', '"two"', "sum: expected a sum"),
        ("rycar-by-baron", "roll = 4", "roll = 3", "roll: false claim"),
        ("rycar-by-baron", "first = []", 'first = ["c4"]', "strikes_first: false claim"),
        ("rycar-by-baron", '"d4"', '"d5"', "victim: no piece stands on d5"),
        ("rycar-by-baron", "strikes_first", "strike_first", "did you mean 'strikes_first'"),
        ("rycar-by-baron", "roll = 4", "colour = 4", "colour: unknown key"),
        ("rycar-by-baron", 'd4"\nsum = "2 > 1', 'c4"\nsum = "1 < 2', "captures nothing"),
        ("equal-strength", '"too-weak"', '"capture"', "reason: false claim"),
        ("equal-strength", '"2 = 2"', '"2 > 2"', "sum: false claim"),
        ("equal-strength", "roll = 6", "roll = 7", "roll: a die shows 1 to 6"),
        ("equal-strength", "roll = 6", "roll = 6\nwins = true", "wins: false claim"),
        ("short-move", "roll = 5", 'roll = 5\nsum = "3 > 1"', "strikes at nobody"),
        ("reach-baron", "= 12", "= 8", "reaches: false claim"),
        ("reach-baron", '"b4"', '"a4"', "routes: false claim"),
        ("reach-king", ', "e4"', "", "reaches: false claim"),
        ("cornered-pendragon", '"k k"', '"b b"', "falls_to: false claim"),
        ("rycars-never-take-edge-king", '"d1"', '"d2"', "falls_to: false claim"),
        ("rycars-never-take-edge-king", '"R"', '"r"', "must be of the other side"),
        ("set-up", "R P B R", "R B P R", "position: false claim"),
        ("pieces", "speed = 2", "speed = 1", "baron.speed: false claim"),
        ("rolls", "2 = []", '2 = ["rycar"]', "allows.2: false claim"),
        ("atlas", "lleu-baron = 4", "lleu-baron = 5", "groups.lleu-baron: false claim"),
    ],
)
def test_a_fault_names_the_file_and_shows_the_board(rulebook, tmp_path, id, true, false, message):
    text = EXAMPLES[id].read_text("utf-8")
    assert true in text
    path = tmp_path / "мой пример.toml"
    path.write_text(text.replace(true, false), "utf-8")
    done = rulebook("check", path)
    assert done.code == 2
    assert str(path) in done.err
    assert message in done.err
    assert ("a b c d e f g h" in done.err) == (id not in ("pieces", "rolls", "atlas"))


@pytest.mark.parametrize(
    "typed",
    [
        {"position": "8/8/8/8/2БбР3/8/8/8 л"},
        {"position": "........\n" * 4 + "..BbR...\n" + "........\n" * 3},
        {"position": "- - - - - - - -\n" * 4 + "- - Б б Р - - -\n" + "- - - - - - - -\n" * 3},
        {"move": "с4хд4"},
        {"move": "C4 × D4"},
        {"move": "c4–d4"},
        {"move": "c4 — d4"},
        {"move": "c4:d4"},
        {"sum": "3>2"},
        {"sum": "1\u00a0+\u00a02 > 2"},
        {"kind": "Move", "reason": " Capture "},
    ],
)
def test_however_it_is_typed(draw, typed):
    assert seen(draw(toml(CAPTURE | typed))) == seen(draw(toml(CAPTURE)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_however_it_is_saved(draw, encoding):
    text = EXAMPLES["first-capture"].read_text("utf-8")
    saved = text.replace("\n", " \r\n").encode(encoding)
    assert seen(draw(saved, "ru")) == seen(draw(text, "ru"))


def test_a_siege_takes_cyrillic_letters(draw):
    siege = {"kind": "siege", "victim": "П", "square": "а1", "falls_to": ["б + к", "кк"]}
    assert draw(toml(siege)).caption[0].endswith("only by a King and a Baron, or by two Kings.")


def test_a_fragments_only_king_is_not_called_the_last(draw):
    text = EXAMPLES["first-capture"].read_text("utf-8")
    assert "wins" not in " ".join(draw(text).caption)
    assert draw(f"{text}wins = true").caption[1] == "The last King has fallen: Lleu wins."


def test_a_victim_that_strikes_into_another_trap_has_not_escaped(draw):
    capture = {"kind": "capture", "victim": "d4", "sum": "3 > 2", "strikes_first": ["e4"]}
    free, caught = (
        draw(toml(capture | {"position": f"8/8/8/8/{rank}/8/8/8"})).panels[-1].text
        for rank in ("2BbR3", "2BbRC2")
    )
    assert free.endswith("the trapped Baron can capture the Rycar on e4 and escape.")
    assert caught.endswith("but only lands in another trap.")


@given(st.data(), st.sampled_from(SQUARES), st.integers(1, 6), st.sampled_from(["en", "ru"]))
def test_any_move_can_be_drawn_with_its_pieces_in_view(draw, data, centre, roll, lang):
    near = sorted({far for beside in BESIDE[centre] for far in (beside, *BESIDE[beside])})
    letters = data.draw(st.permutations("RRBCPrrbk"))
    squares = data.draw(st.permutations(near))[:6]
    position = Position.of({at: PIECES[it] for at, it in zip(squares, letters, strict=False)})
    move = "-".join(data.draw(st.sampled_from(squares + near)) for _ in range(2))
    keys = {"kind": "move", "position": str(position), "roll": roll, "move": move, "after": True}
    figure = draw(toml(keys | {"reason": judge(position, roll, move).reason}), lang)
    for panel in figure.panels:
        assert ElementTree.fromstring(svg.standalone(panel.scene)).get("role") == "img"
    assert all(square in figure.panels[0].scene.alt for square in squares)


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_manuals_samples_draw(draw, lang, sample):
    figure = draw(sample, lang)
    assert figure.panels
    assert all(panel.scene.alt for panel in figure.panels)


def test_the_manuals_error_is_the_real_one(rulebook, tmp_path):
    (tmp_path / "pincer.toml").write_text(SAMPLES[0].replace("4 > 3", "5 > 3"))
    [shown] = re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    assert shown in rulebook("check", tmp_path / "pincer.toml").err


def test_the_manual_has_every_kind_key_and_reason():
    files = [tomllib.loads(path.read_text("utf-8")) for path in EXAMPLES.values()]
    kinds = {file["kind"] for file in files}
    assert kinds <= {*GAME.readers, *COMMON_READERS}
    for name in {*kinds, *(key for file in files for key in file)}:
        assert re.search(rf"`\[?{name}\]?`", MANUAL), name
    commands = (ROOT / "docs/manual/commands.md").read_text("utf-8")
    assert [reason for reason in Reason if f"`{reason}`" not in commands] == []
