"""The game of docs/manual/games.md, installed from the page's own text into a temporary folder."""

import os
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

from built_pages import parse
from learner import Learner
from manual import files_of
from rulebook.content import HOME
from small_book import SmallBook, write_files

pytestmark = pytest.mark.slow

FILES = files_of((HOME / "docs/manual/games.md").read_text("utf-8"))


def run_with(packages, *arguments, env=os.environ):
    path = os.pathsep.join([str(packages), *filter(None, [env.get("PYTHONPATH")])])
    return subprocess.run(
        [sys.executable, "-m", "rulebook", *arguments],
        env={**env, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture(scope="module")
def small_book(tmp_path_factory):
    return SmallBook.write(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    home = write_files(tmp_path_factory.mktemp("noughts"), FILES)
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check"]
    install = [sys.executable, "-m", "pip", "install", "-q", *offline]
    subprocess.run([*install, "--target", home / "packages", home / "noughts"], check=True)
    return home / "packages"


@pytest.fixture(scope="module")
def pages(packages):
    """In Russian, which the game has only in its example's title."""
    done = run_with(packages, "build", "--lang", "ru", "--no-pdf", "-o", packages.parent / "site")
    assert done.returncode == 0, done.stderr
    return packages.parent / "site/ru"


def test_it_joins_the_front_page_and_the_print_page(pages):
    assert parse(pages / "index.html").xpath('//a[@data-use][@href="noughts/index.html"]')
    links = parse(pages / "print.html").xpath('//*[@data-handout="noughts-card"]//a/@href')
    assert "handouts/noughts-card-letter.pdf" in links


def test_its_handout_is_set(packages, small_book, tmp_path):
    card = tmp_path / "card.pdf"
    done = run_with(
        packages, "handout", "noughts-card", "--lang=ru", "-o", card, env=small_book.env
    )
    assert done.returncode == 0, done.stderr
    printed = PdfReader(card).pages[0].extract_text()
    assert "Две угрозы сразу" in printed and "b2 или b3" in printed


def test_its_figure_has_coordinates_arrows_and_tooltips(pages, devices):
    assert parse(pages / "noughts/glossary.html").xpath('//dt[@id="fork"]')
    page = devices.lend({}, {})
    page.goto((pages / "noughts/index.html").as_uri())
    figure = page.locator('[data-example="noughts-fork"]')
    assert "b2 или b3" in figure.inner_text()
    assert sorted(figure.locator("svg text").all_text_contents()) == list("123abc")
    assert figure.locator("[stroke-dasharray]").count() == 2
    page.click('[data-term="fork"]')
    page.get_by_text("threatens to complete two lines").wait_for()


def test_its_lesson_is_played(pages, devices):
    page = devices.lend({}, {})
    page.goto((pages / "noughts/course/winning.html").as_uri())
    learner = Learner(page)
    for square, verdict in [
        ("b1", ("wrong", "b1 is taken.")),
        ("b2", ("wrong", "b2 completes no line.")),
        ("a3", ("right", "Crosses can complete a line on a3.")),
    ]:
        learner.tap(square)
        tone, text = learner.verdict
        assert (tone, " ".join(text.split())) == verdict
    learner.next()
    learner.tap("b2")
    learner.tap("b3")
    learner.next()
    assert learner.at == "finish"


@pytest.mark.parametrize(
    ("file", "right", "wrong", "told"),
    [
        ("diagrams/noughts/noughts-fork.toml", '"b2", ', "", "fork.toml: wins: false claim"),
        ("diagrams/noughts/course/winning.toml", '["a3"]', '["b3"]', "wins: false claim"),
        ("paper/card.typ", "#gallery", "#galery", "card.typ: the handout 'How to win' cannot"),
        ("__init__.py", "noughts.threats", "noughts.gone", "noughts:GAME (ModuleNotFoundError"),
        ("__init__.py", "GAME = Game", "GAME = dict", "it is not a rulebook.game.Game"),
        ("__init__.py", 'id="noughts"', 'id="corners"', "the id 'corners' is taken"),
        ("__init__.py", "folder=HERE", 'folder=HERE / "x"', "has no docs/ or diagrams/"),
    ],
)
def test_a_fault_in_it_gets_a_message(packages, small_book, tmp_path, file, right, wrong, told):
    copy = shutil.copytree(packages, tmp_path / "copy", ignore=shutil.ignore_patterns("*.pyc"))
    faulty = copy / "noughts" / file
    faulty.write_text(faulty.read_text("utf-8").replace(right, wrong), "utf-8")
    done = run_with(
        copy, "handout", "noughts-card", "-o", tmp_path / "card.pdf", env=small_book.env
    )
    assert done.returncode == 2 and told in done.stderr and "Traceback" not in done.stderr
