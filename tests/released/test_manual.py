"""manual-N.zip is a release's README and manual: all that they show still works."""

import re
import shlex
from importlib import import_module
from pathlib import Path
from zipfile import Path as InZip

import pytest

from manual import BLOCK, follow
from rulebook.book.page import Page
from rulebook.content import HOME

MANUAL, SECOND = (
    {it.name: it for it in InZip(Path(__file__).with_name(f"manual-{n}.zip")).iterdir()}
    for n in (1, 2)
)
# How many commands and Python sessions each page shows with their output.
SAMPLES = {"README.md": 3, "commands.md": 5, "records.md": 2, "corners-examples.md": 3}
SAMPLES |= {"corners.md": 5}


def text_of(name):
    return MANUAL[name].read_text("utf-8")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_its_samples_give_what_they_show(rulebook, name):
    assert follow(MANUAL[name], rulebook, json_only=True) == SAMPLES[name]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("corners.md", 5), ("house-rules.md", 3)])
def test_the_seconds_samples_give_what_they_show(rulebook, name, count):
    """Its other pages run the same commands as the first's."""
    assert follow(SECOND[name], rulebook, json_only=True) == count


@pytest.mark.parametrize("manual", [MANUAL, SECOND], ids=["first", "second"])
def test_its_authoring_samples_are_still_the_manuals(manual):
    """They build the site twice, and test_manual.py runs them. Move one here before changing it."""
    today = BLOCK.findall((HOME / "docs/manual/authoring.md").read_text("utf-8"))
    assert set(BLOCK.findall(manual["authoring.md"].read_text("utf-8"))) <= set(today)


@pytest.mark.parametrize(
    ("name", "count"), [("examples.md", 2), ("print.md", 2), ("tournament.md", 1)]
)
@pytest.mark.slow
def test_its_other_commands_run(rulebook, name, count):
    Path("names.txt").write_text("Ada\nBryn\nCai\nDilys\n", "utf-8")
    follow(MANUAL[name], rulebook)
    blocks = [text for _, language, text in BLOCK.findall(text_of(name)) if language == "sh"]
    commands = re.findall(r"^rulebook (.*)", "".join(blocks), re.MULTILINE)
    assert [rulebook(*shlex.split(it)).code for it in commands] == [0] * count


def test_the_options_in_its_tables_are_still_offered(rulebook):
    commands = ["build", "serve", "check", "diagram", "moves", "judge", "handout", "tournament"]
    commands += ["replay", "corners round", "corners food", "corners battle"]
    helps = "".join(rulebook(*it.split(), "--help").out for it in commands)
    pages = (
        "commands.md",
        "print.md",
        "publishing.md",
        "tournament.md",
        "records.md",
        "corners.md",
    )
    named = set(re.findall(r"--[a-z][a-z-]+", "".join(map(text_of, pages))))
    named -= {"--version", "--delete"}  # The last is rsync's.
    assert len(named) > 20
    assert not named - set(re.findall(r"--[a-z-]+", helps))


def test_the_names_in_its_tables_can_be_imported():
    names = re.findall(r"^\| `(\w+)\.(\w+)\(", text_of("print.md"), re.MULTILINE)
    assert len(names) == 4
    for module, name in names:
        assert callable(getattr(import_module(f"rulebook.paper.{module}"), name))
    assert issubclass(import_module("rulebook.errors").InputError, ValueError)


# Each call of authoring.md's table, with a real name where it has a stand-in.
@pytest.mark.parametrize(
    ("path", "call", "gives"),
    [
        ("gwyddbwyll/a.md", "[[Rycar]] [[rycar|Рыцарем]]", 'data-term="rycar"'),
        ("gwyddbwyll/a.md", '{{ figure("king-by-rycars", title=false) }}', "data-example="),
        ("gwyddbwyll/a.md", '{{ title("king-by-rycars") }}', "King"),
        ("gwyddbwyll/a.md", '{{ picture("set-up") }}', "<svg"),
        ("gwyddbwyll/a.md", '{{ figure(examples("source")[0]) }}', "data-example="),
        ("gwyddbwyll/rules.md", '{% call clause("blow") %}Text{% endcall %}', 'id="blow"'),
        ("gwyddbwyll/a.md", '{{ cite("blow") }}', "rule 6.2"),
        ("gwyddbwyll/a.md", '{{ cite("blow", "text") }}', 'rules.html#blow">text<'),
        ("gwyddbwyll/a.md", '{{ basis("ours") }}', 'data-basis="ours"'),
        ("gwyddbwyll/a.md", '{{ say("course.moves-left", n=3) }}', "3"),
        ("gwyddbwyll/a.md", '{{ svg(view("judge").scene) }}{{ symbols([]) }}', "<svg"),
        ("a.md", '{{ desks["corners"].view("facts").mill_food }}', "5"),
        ("gwyddbwyll/a.md", '{{ cite("6.2") }}', "rules.html#blow"),
        ("gwyddbwyll/a.md", '{{ badge("Our own") }}', "Our own"),
        ("gwyddbwyll/a.md", "Speed {{ facts.baron_speed }}.", "Speed 2."),
        ("gwyddbwyll/a.md", '{{ href("print.html") }}', "../print.html"),
        ("gwyddbwyll/a.md", "{% call html() %}<i>*a*</i>{% endcall %}", "<i>*a*</i>"),
        ("gwyddbwyll/a.md", '{% include "glossary.md" %}', 'id="rycar"'),
        (
            "corners/a.md",
            '{% from "corners/points.md" import ours with context %}{{ ours("Q17") }}',
            "#Q17",
        ),
        (
            "corners/a.md",
            '{% import "corners/points.md" as q with context %}{{ q.follows("Q33", "targets") }}',
            "#Q33",
        ),
        (
            "gwyddbwyll/a.md",
            re.findall(r"```jinja\n(.*?)```", text_of("architecture.md"), re.DOTALL)[0].replace(
                'view("lab")', 'view("board")'
            ),
            'data-widget="lab"',
        ),
    ],
)
def test_its_template_calls(books, tmp_path, path, call, gives):
    game = path.rpartition("/")[0] or None
    assert gives in books["en"].html(Page(path, tmp_path, game, {}, call))
