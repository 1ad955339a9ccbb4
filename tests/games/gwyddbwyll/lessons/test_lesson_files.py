"""Lesson files as an author writes them, well or badly."""

import json
import re
from html import unescape

import pytest

from rulebook.book.book import Book
from rulebook.catalog import Catalog, Step
from rulebook.content import HOME
from rulebook.games.gwyddbwyll.lessons.stage import GOALS
from rulebook.games.registry import all_content

MANUAL = (HOME / "docs/manual/lessons.md").read_text("utf-8")
STAGE, *MORE_STEPS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
HEAD = 'kind = "lesson"\ntitle = "T"\nsummary = "S"\n[[steps]]\nid = "one"\ntask = "Go"\n'
# A Rycar on c4 and a Baron on e4 stand beside a red Baron on d4.
TRAP = 'position = "8/8/8/8/2RbB3/8/8/8 l"\n'
LONE = 'position = "8/8/8/8/8/8/8/R7 l"\n'


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "diagrams/gwyddbwyll/course/ambush.toml"
    path.parent.mkdir(parents=True)
    return path


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (TRAP + 'goal = "capture"\nroll = 2', "steps[1]: this step can't be solved"),
        (LONE + 'goal = "stars"\nstars = "b2"', "this step can't be solved"),
        (LONE + 'goal = "stars"\nstars = "c2"\nmoves = 2', "this step can't be solved"),
        (LONE + 'goal = "victims"\nroll = 6', "this step can't be solved"),
        (LONE + 'goal = "save"\npiece = "a1"\nroll = 3', "steps[1]: this step can't be failed"),
        # Only the pass would fail: the Baron on a1 has no move but the two captures.
        ('position = "8/8/8/8/8/8/r7/Br6"\ngoal = "capture"\nroll = 4', "can't be failed"),
        (TRAP + 'goal = "capture"\nroll = 3\nanswer = "e4xd4"', "says e4-d4, the rules give c4-d4"),
        (TRAP + 'goal = "falls"\nvictim = "d4"\nanswer = "no"', "says no, the rules give yes"),
        (TRAP + 'goal = "movers"\nroll = 4\nanswer = "c4"', "says c4, the rules give c4, e4"),
        (TRAP + 'goal = "missed-turn"\nroll = 3', "the turn is not missed"),
        (TRAP + 'goal = "trap"\nvictim = "c4"', "victim: no enemy of the side to move stands"),
        (TRAP + 'goal = "save"\npiece = "d4"', "piece: the piece on d4 is not of the side"),
        (TRAP + 'goal = "capture"\nroll = 7', "roll: a die shows 1 to 6, not 7"),
        (TRAP + 'goal = "capture"\nvictum = "d4"', "victum: unknown key; did you mean 'victim'?"),
        (TRAP + 'goal = "mate"', "'mate' is not one of: stars, capture"),
        (TRAP + 'goal = "capture"\nhint = "{baron_sped}"', "did you mean 'baron_speed'?"),
        ('position = "start"\ngoal = "stars"\nstars = "c7"\nmoves = 4', "allow fewer turns"),
        ('position = "start"\ngoal = "trap"\nvictim = "d1 e8 a5"\nmoves = 4', "too big to check"),
        (LONE + 'goal = "stars"\nstars = "z9"', "steps[1].stars: "),
        (LONE + 'goal = "stars"\nstars = "a2"\nmoves = 99', "a step has 1 to 4 moves"),
        (
            LONE + 'goal = "stars"\nstars = "a3"\nroll = 3\n'
            'then = [{ their_roll = 3, their_move = "h8-h7", roll = 3 }]',
            "h8-h7 is never played",
        ),
    ],
)
def test_a_flawed_step_is_refused_with_its_place(rulebook, file, step, error):
    file.write_text(HEAD + step, "utf-8")
    done = rulebook("check", file)
    assert done.code == 2 and error in done.err and str(file) in done.err


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ('revise = "one"\nrules = ["blwo"]', "one: rules: no clause 'blwo'; did you mean 'blow'?"),
        ('revise = "no-jumpin"', "one: revise: no step 'no-jumpin'; did you mean 'no-jumping'?"),
    ],
)
def test_check_finds_a_mistyped_id_of_another_file(rulebook, file, keys, error):
    file.write_text(f'exam = true\n{HEAD}{TRAP}goal = "capture"\nroll = 4\n{keys}', "utf-8")
    done = rulebook("check", file)
    assert done.code == 2 and f"{file}: {error}" in done.err


@pytest.mark.slow
def test_a_flawed_step_stops_the_build_and_is_shown_with_its_board(rulebook, file, tmp_path):
    file.write_text(HEAD + TRAP + 'goal = "capture"\nroll = 2', "utf-8")
    done = rulebook("build", "--content", tmp_path, "-o", tmp_path / "site", "--lang", "en")
    assert done.code == 2 and "can't be solved" in done.err and "4  . . R b B . . ." in done.err
    assert not (tmp_path / "site/index.html").exists()


def test_the_opponent_leaves_the_script_to_capture(file, books):
    """Of the two ways to a2, b1-b2 puts the Rycar beside a Baron that the roll lets strike."""
    position = 'position = "7r/8/8/8/8/8/2b5/1R6 l"\n'
    then = 'then = [{ their_roll = 4, their_move = "h8-h7", roll = 3 }]'
    file.write_text(f'{HEAD}{position}goal = "stars"\nstars = "a2"\nroll = 3\n{then}', "utf-8")
    replies = (
        Catalog.load(all_content(), [file])
        .get(Step, "one")
        .script(books["en"].words)
        .states[0]
        .ask.replies
    )
    assert (replies["b1-a1"].outcome, replies["b1-b2"].outcome) == ("on", "wrong")


def test_the_opponent_collects_no_star(rulebook, file):
    position = 'position = "7r/8/8/8/8/8/8/R7 l"\n'
    then = 'then = [{ their_roll = 3, their_move = "h8-h7", roll = 3 }]'
    file.write_text(f'{HEAD}{position}goal = "stars"\nstars = "h7"\nroll = 3\n{then}', "utf-8")
    assert "can't be solved" in rulebook("check", file).err


@pytest.mark.parametrize(
    ("encoding", "retyped"),
    [
        ("utf-8-sig", lambda text: text.replace("\n", "\r\n")),
        ("utf-16", lambda text: text.replace("\n", "  \n")),
        ("cp1251", lambda text: text.replace('"capture"', '"Capture"').replace('"d4"', '"D4"')),
        ("utf-8", lambda text: text.replace('"c4xd4"', '["с4 х d4"]')),
    ],
)
def test_a_file_as_people_save_it_is_the_same_lesson(file, books, encoding, retyped):
    def lesson():
        (step,) = Catalog.load(all_content(), [file]).all(Step)
        return step.task, step.script(books["ru"].words).states

    file.write_text(STAGE, "utf-8")
    clean = lesson()
    file.write_bytes(retyped(STAGE).encode(encoding))
    assert lesson() == clean


def test_the_manuals_stage_joins_the_course(rulebook, file, tmp_path):
    marked_up = STAGE.replace("Capture the", "</script><b>Capture</b> the")
    file.write_text("\n".join([marked_up, *MORE_STEPS]), "utf-8")
    assert json.loads(rulebook("check", file, "--json").out)["lesson_steps"] == 1 + len(MORE_STEPS)
    content = all_content(tmp_path)
    book = Book(content, Catalog.load(content), "en")
    assert 'href="ambush.html"' in book.html(book.pages["gwyddbwyll/course/index.md"])
    page = book.html(book.pages["gwyddbwyll/course/ambush.md"])
    assert (
        "c4×d4" in page and "</script><b>Capture</b>" in unescape(page) and "<b>Capture" not in page
    )


def test_the_manual_has_every_goal():
    assert [goal for goal in GOALS if f"| `{goal}` |" not in MANUAL] == []
