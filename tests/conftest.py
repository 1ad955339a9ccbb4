"""One built site and one browser for the whole run."""

import gc
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from browser import launch
from rulebook.book.book import Book
from rulebook.catalog import Catalog
from rulebook.cli.main import main
from rulebook.content import HOME, Content
from rulebook.games.registry import all_content
from tapping import DELIBERATE
from watching import watch

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# A worker holds whole books, and searching them for garbage is slow.
gc.set_threshold(100_000, 20, 100)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Material's script is a quarter of a page's load, and no widget uses it.
NO_THEME_SCRIPT = """{
  const append = Node.prototype.appendChild;
  Node.prototype.appendChild = function (node) {
    return /javascripts.bundle|iframe-worker/.test(node.src) ? node : append.call(this, node);
  };
}"""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: needs a browser, a build, Typst or a process")
    if config.getoption("quick"):
        asked = config.option.markexpr
        config.option.markexpr = f"({asked}) and not slow" if asked else "not slow"


def pytest_itemcollected(item):
    if {"browser", "site"} & set(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(params=Content().languages)
def lang(request):
    return request.param


@pytest.fixture(scope="session")
def catalog():
    return Catalog.load(all_content())


@pytest.fixture(scope="session")
def books(catalog):
    return {lang: Book(all_content(), catalog, lang) for lang in Content().languages}


@pytest.fixture
def rulebook(capsys):
    """Runs a command in this process; gives its `code`, `out` and `err`."""

    def run(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site; RULEBOOK_TEST_SITE names one that is already built."""
    if built := os.environ.get("RULEBOOK_TEST_SITE"):
        return Path(built).resolve()
    base = tmp_path_factory.getbasetemp()
    # Parallel workers share the parent of their folders: the first one there builds.
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "сайт и пробел"
    outcome = home / "outcome"
    try:
        home.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 600
        while not outcome.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        command = [sys.executable, "-m", "rulebook", "build", "-o", home / "site"]
        done = subprocess.run(command, capture_output=True)
        (home / "log").write_bytes(done.stderr if done.returncode else b"")
        shutil.move(home / "log", outcome)
    assert not outcome.read_text("utf-8")
    return home / "site"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def blank_page(tmp_path_factory):
    """Shares the site's storage, as every page opened from a folder does."""
    page = tmp_path_factory.mktemp("blank") / "blank.html"
    page.write_text("<!doctype html>", "utf-8")
    return page.as_uri()


@pytest.fixture(scope="module")
def _first_scripts(request):
    """A game's tests do without Material's script, unless their module sets THEME_SCRIPT."""
    of_a_game = request.path.is_relative_to(HOME / "tests/games")
    lean = of_a_game and not getattr(request.module, "THEME_SCRIPT", False)
    return f"{DELIBERATE};{NO_THEME_SCRIPT if lean else ''}"


@pytest.fixture
def visit(browser, site, blank_page, _first_scripts):
    """Opens a page of the site from file://. A console error or outside request fails the test.

    Options are those of Playwright's `new_context`; `before` is a script to run ahead of the page,
    and `kept` is what the browser has in storage, by key.
    """
    contexts, faults = [], []

    def open_page(address, *, phone=False, before=None, kept=None, **options):
        options = {"reduced_motion": "reduce", **(PHONE if phone else {}), **options}
        contexts.append(browser.new_context(**options))
        contexts[-1].add_init_script(_first_scripts)
        if before:
            contexts[-1].add_init_script(before)
        page = contexts[-1].new_page()
        watch(page, faults)
        if kept:
            # Not in `before`: used that early, Chromium's storage is at times cut off from the tab.
            page.goto(blank_page)
            page.evaluate("kept => { Object.assign(localStorage, kept); }", kept)
        page.goto(address if "://" in address else f"{site.as_uri()}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def _phone(browser, _first_scripts):
    with browser.new_context(reduced_motion="reduce", **PHONE) as context:
        context.add_init_script(_first_scripts)
        page, faults = context.new_page(), []
        watch(page, faults)
        yield page, faults


@pytest.fixture
def phone(_phone, site):
    """Like `visit`, but on one phone for the whole module: a context costs more than most tests."""
    page, faults = _phone
    faults.clear()

    def open_page(address, viewport=PHONE["viewport"]):
        # Between two addresses that differ only after "#", nothing would be loaded.
        page.goto("about:blank")
        page.set_viewport_size(viewport)
        page.goto(f"{site.as_uri()}/{address}")
        return page

    yield open_page
    assert not faults
