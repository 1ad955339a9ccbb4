"""What others made for the second release, built into one site.

game-2.zip is an installed package: the game of that manual, with a course, a command and a widget
of two classic scripts. content-2.zip is that release's docs/en and diagrams/, as a club's copy.
"""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from built_pages import parse
from learner import Learner

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
# A club's script need not declare the globals that it uses.
CLUB_FILES = {
    "docs/en/gwyddbwyll/club.md": """# Club {#club}

{% call widget("greeting", {"n": 2}, scripts=["greeting"], strings=["club"]) %}{% endcall %}
""",
    "docs/en/strings/club.toml": 'tables = "{n} {n|table|tables}"\n',
    "docs/assets/js/greeting.js": """Widgets.mount("greeting", (root, { n }) => {
  Saved.write("club", { n });
  root.append(Words.say("club.tables", Saved.read("club")));
});
""",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("released")
    ZipFile(HERE / "game-2.zip").extractall(home / "packages")
    ZipFile(HERE / "content-2.zip").extractall(home / "club")
    for name, text in CLUB_FILES.items():
        (home / "club" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "club" / name).write_text(text, "utf-8")
    return home


def run(home, *arguments):
    path = os.pathsep.join([str(home / "packages"), *filter(None, [os.environ.get("PYTHONPATH")])])
    done = subprocess.run(
        [sys.executable, "-m", "rulebook", *arguments],
        env={**os.environ, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def pages(home):
    run(home, "build", "--content", home / "club", "--lang", "en", "--no-pdf", "-o", home / "site")
    return home / "site/en"


def test_the_clubs_copy_and_the_games_pages_are_built(pages):
    assert parse(pages / "gwyddbwyll/captures.html").xpath('//*[@data-example="king-by-rycars"]')
    assert parse(pages / "noughts/index.html").xpath('//*[@data-example="noughts-fork"]')
    assert parse(pages / "noughts/rules.html").xpath('//*[@id="three"]')


def test_the_games_handout_and_command(home):
    run(home, "handout", "noughts-card", "-o", home / "card.pdf")
    assert "b2 or b3" in PdfReader(home / "card.pdf").pages[0].extract_text()
    assert run(home, "noughts") == "Three in a row\n"


def test_the_games_lesson_is_played_and_counted(pages, visit):
    learner = Learner(visit((pages / "noughts/course/winning.html").as_uri()))
    assert learner.err() == "That completes no line."
    learner.solve()
    assert "a3" in learner.verdict[1]
    learner.next()
    learner.finish_all()
    learner.page.goto((pages / "noughts/course/index.html").as_uri())
    card = learner.page.locator('[data-page="winning"]')
    expect(card.get_by_role("img", name="2 of 3")).to_be_visible()


def test_the_games_classic_scripts_have_the_globals_of_that_manual(pages, visit):
    address = (pages / "noughts/tally.html").as_uri()
    page = visit(address, kept={"rulebook:noughts-tally": '{"version": 1, "count": 4}'})
    count = page.locator("[data-part=count]")
    expect(count).to_have_text("4 games won")
    expect(count).to_have_css("font-weight", "700")
    page.click("[data-part=add]")
    assert page.url == f"{address}#v=1&won=5"
    page.goto(address)
    expect(page.locator("[data-part=marks] rect")).to_have_count(5)
    page.goto(f"{address}#v=1&won=1")
    expect(count).to_have_text("1 game won")
    page.goto(f"{address}#v=1&lost=1")
    expect(page.locator("[data-part=alert]")).to_contain_text("won")
    file = {"name": "won.txt", "mimeType": "text/plain", "buffer": b"7\r\n"}
    page.set_input_files("[data-part=file]", file)
    expect(count).to_have_text("7 games won")
    for button, start in (("save", b"<svg"), ("draw", b"\x89PNG")):
        with page.expect_download() as download:
            page.click(f"[data-part={button}]")
        assert Path(download.value.path()).read_bytes().startswith(start)


def test_a_clubs_classic_script_runs(pages, visit):
    page = visit((pages / "gwyddbwyll/club.html").as_uri())
    expect(page.locator("[data-widget=greeting]")).to_have_text("2 tables", use_inner_text=True)


@pytest.mark.parametrize("name", ["lab", "play"])
def test_a_program_can_ask_the_page_for_moves(pages, visit, name):
    page = visit((pages / f"gwyddbwyll/{name}.html").as_uri())
    moves = page.evaluate('Rulebook.legalMoves("8/8/8/8/8/8/8/R7 l", 3, {rycar: {speed: 1}})')
    assert moves == ["a1-a2", "a1-b1"]
    if name == "play":
        call = 'Rulebook.chooseMove("8/8/8/8/8/8/C7/kR5P l", 3, {level: 3, nodes: 500})'
        assert page.evaluate(call) in ("a2xa1", "b1xa1")
