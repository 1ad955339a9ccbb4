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
from devices import PHONE, Devices
from rulebook.book.book import Book
from rulebook.catalog import Catalog
from rulebook.cli.main import main
from rulebook.content import Content
from rulebook.games.registry import all_content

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

# A page starts Material's script only once it is drawn.
THEME_IS_RUNNING = "Boolean(window.component$) || !document.querySelector('[data-material]')"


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
def all_devices(browser, tmp_path_factory):
    blank_page = tmp_path_factory.mktemp("blank") / "blank.html"
    blank_page.write_text("<!doctype html>", "utf-8")
    return Devices(browser, blank_page.as_uri())


@pytest.fixture
def devices(all_devices):
    """A console error or an outside request, in any tab, fails the test."""
    all_devices.faults.clear()
    yield all_devices
    all_devices.take_back()
    assert not all_devices.faults


@pytest.fixture
def visit(devices, site):
    """Opens a page of the site from file://, as a reader gets it, on a device of its own.

    Options are those of Playwright's `new_context`; `before` is a script to run ahead of the page,
    and `kept` is what the browser has in storage, by key. The tab goes on to later tests, so one
    that gives it a listener, an init script or a clock asks for `own_context`.
    """

    def open_page(address, *, phone=False, before=None, kept=None, own_context=False, **options):
        # A host's site leaves its service worker and caches behind.
        once = own_context or bool(before) or address.startswith("http")
        page = devices.lend({**(PHONE if phone else {}), **options}, kept or {}, once=once)
        if before:
            page.add_init_script(before)
        page.goto(address if "://" in address else f"{site.as_uri()}/{address}")
        # `before` may take away what Material needs.
        if options.get("java_script_enabled", True) and not before:
            page.wait_for_function(THEME_IS_RUNNING)
        return page

    return open_page


@pytest.fixture
def phone(visit, devices):
    """Like `visit`, but each page takes the place of the last, on one phone."""

    def open_page(address, **options):
        devices.take_back()
        return visit(address, phone=True, **options)

    return open_page
