"""The README's and the manual's samples do what they show."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from manual import BLOCK, files_of, follow
from rulebook.content import HOME

MANUAL = HOME / "docs/manual"
PAGES = [HOME / "README.md", HOME / "CONTRIBUTING.md", *sorted(MANUAL.glob("*.md"))]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_readme(rulebook):
    assert follow(HOME / "README.md", rulebook) == 3
    assert Path("card.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "samples"),
    [
        ("extension", 2),
        ("commands", 7),
        ("python", 4),
        ("records", 1),
        ("house-rules", 2),
        ("corners-examples", 4),
    ],
)
def test_a_pages_samples(rulebook, name, samples):
    assert follow(MANUAL / f"{name}.md", rulebook) == samples


@pytest.mark.slow
def test_own_content_a_new_language_and_a_widget(rulebook, devices):
    # The widget's files go in the same folder, so that one build serves both pages.
    assert len(files_of((MANUAL / "browser.md").read_text("utf-8"))) == 3
    follow(MANUAL / "browser.md", rulebook)
    assert follow(MANUAL / "authoring.md", rulebook) == 3
    club = Path("club-site/de/gwyddbwyll/club.html").read_text("utf-8")
    for part in ('<html lang="de"', 'data-example="friday"', 'data-term="ambush"', "rule 6.2"):
        assert part in club
    page = devices.lend({}, {})
    page.goto(Path("club-site/de/gwyddbwyll/score.html").resolve().as_uri())
    page.get_by_role("button", name="One more game").dblclick()
    page.reload()
    expect(page.locator("[data-part=total]")).to_have_text("2 games played")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", text):
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_contents_list_the_whole_manual():
    listed = re.findall(r"\]\(([\w-]+\.md)", (MANUAL / "README.md").read_text("utf-8"))
    assert {"README.md", *listed} == {page.name for page in MANUAL.glob("*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_it_names_exist(page):
    named = re.findall(r"`([\w.-]+/[\w./-]*\.(?:py|jsx?|typ|css))`", page.read_text("utf-8"))
    sources = (
        it for top in ("engine", "docs", "scripts", "tests") for it in (HOME / top).rglob("*")
    )
    known = [it.as_posix() for it in sources]
    ours = [name for name in named if not name.startswith(("noughts/", "club/"))]
    assert not [name for name in ours if not any(it.endswith(f"/{name}") for it in known)]
