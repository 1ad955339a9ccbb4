"""A stranger's small site, built with our wheel installed outside the checkout."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hosting import Host
from rulebook.content import HOME

pytestmark = pytest.mark.slow

PAGE = """---
title: Traps
---

# Traps

A [[Baron]] needs help against a [[King]].

<figure class="figure"><span class="badge term">Our own</span> <button>button</button></figure>

```gwyddbwyll
kind = "capture"
position = "8/8/8/8/2BkB3/8/8/8"
victim = "d4"
sum = "4 > 3"
```
"""
# The builder and its theme, with nothing fetched from other hosts.
SITES = {
    "mkdocs": ("mkdocs", {"name": "mkdocs", "highlightjs": False}),
    "material": ("mkdocs", {"name": "material", "font": False}),
    "zensical": ("zensical", {"font": False}),
}
LOOKS = """() => [...document.querySelectorAll("body *:not(.rulebook, .rulebook *, style, link)")].map((it) => {
  const style = getComputedStyle(it);
  return ["color", "background", "font", "border", "padding", "display"].map((name) => style[name]);
})"""  # noqa: E501


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    installed = tmp_path_factory.mktemp("installed")
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", installed, HOME]
    subprocess.run(pip, check=True, capture_output=True)

    def run(name, page=PAGE, **settings):
        builder, theme = SITES[name]
        folder = tmp_path_factory.mktemp(name)
        (folder / "docs").mkdir()
        (folder / "docs/index.md").write_text(page, "utf-8")
        extensions = ["pymdownx.superfences", "rulebook.markdown"]
        config = {"site_name": "Club", "theme": theme, "markdown_extensions": extensions}
        (folder / "mkdocs.yml").write_text(json.dumps(config | settings), "utf-8")
        env = {**os.environ, "PYTHONPATH": str(installed), "NO_MKDOCS_2_WARNING": "1"}
        command = [sys.executable, "-m", builder, "build"]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr, folder / "site"

    return run


@pytest.fixture(scope="module", params=SITES)
def built(request, build):
    code, said, site = build(request.param)
    assert code == 0, said
    return site


@pytest.fixture
def open_page(browser, built):
    """The theme's own faults are not ours to watch, but a request to another host is."""
    host, contexts, outside = Host(built), [], []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def opened(**options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        contexts[-1].route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), refuse)
        page = contexts[-1].new_page()
        page.goto(host.url)
        return page

    yield opened
    for context in contexts:
        context.close()
    host.shutdown()
    host.server_close()
    assert not outside


def test_a_figure_steps_and_a_term_opens_by_mouse_and_keyboard(open_page):
    page = open_page()
    figure, note = page.locator("figure[data-example]"), page.locator(".term-note:visible")
    figure.locator(".figure-steps button").nth(1).click()
    expect(figure.locator(".panel > svg").nth(1)).to_be_visible()
    expect(figure.locator(".panel > svg").nth(0)).to_be_hidden()
    page.locator("[data-term=baron]").first.hover()
    expect(note).to_contain_text("Baron")
    page.mouse.move(0, 0)
    expect(note).to_have_count(0)
    page.locator("[data-term=baron]").first.focus()
    page.keyboard.press("Tab")
    expect(note).to_contain_text("King")
    page.keyboard.press("Escape")
    expect(note).to_have_count(0)


def test_on_a_phone_a_tap_opens_a_term_and_a_piece(open_page):
    page = open_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    note = page.locator(".term-note:visible")
    page.locator("[data-term=baron]").first.tap()
    expect(note).to_contain_text("Baron")
    page.locator("h1").last.tap()
    page.locator("figure [data-piece-term=king]").first.tap()
    expect(note).to_contain_text("King")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_our_styles_touch_nothing_else_and_follow_a_dark_theme(open_page):
    page = open_page()
    figure = page.locator("figure[data-example]")
    assert max(channels(figure, "color")) < 100 < min(channels(figure, "backgroundColor"))
    with_ours = page.evaluate(LOOKS)
    sheet = page.locator("div:has(> [data-strings]) > :is(style, link)")
    sheet.evaluate("it => { it.sheet.disabled = true; }")
    assert page.evaluate(LOOKS) == with_ours
    sheet.evaluate("it => { it.sheet.disabled = false; }")
    page.add_style_tag(content="body.night :not(.rulebook *) { color: #eee; }")
    page.evaluate("document.body.classList.add('night')")
    assert max(channels(figure, "backgroundColor")) < 100 < min(channels(figure, "color"))


def channels(element, name):
    return element.evaluate(rf"it => getComputedStyle(it).{name}.match(/\d+/g).map(Number)")


def test_the_sites_search_finds_none_of_our_code(built):
    [index] = (it for it in built.rglob("search*.json"))
    assert "needs help" in index.read_text("utf-8")
    assert "addEventListener" not in index.read_text("utf-8")


@pytest.mark.parametrize("name", ["mkdocs", "zensical"])
def test_a_false_claim_stops_the_build_at_its_page_and_line(build, name):
    code, said, _ = build(name, PAGE.replace("4 > 3", "5 > 3"))
    assert code
    assert f"index.md:{PAGE.splitlines().index('```gwyddbwyll') + 1}: sum" in said


def test_our_plugin_refuses_a_site_that_is_not_ours(build):
    code, said, site = build("material", plugins=["rulebook"])
    assert code and "rulebook.markdown" in said and "Traceback" not in said
    assert not list(Path(site).glob("*"))
