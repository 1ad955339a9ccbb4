"""Pages of the site as Chromium prints them."""

import pytest

from printed import Printed
from rulebook.catalog import Example

PAGES = ["gwyddbwyll/rules.html", "gwyddbwyll/course/together.html", "corners/companion.html"]
CONTROLS = """() => [...document.querySelectorAll(
  "button:not(.term), input, select, textarea, nav, header, footer, .button, .try-it"
)].filter((it) => it.checkVisibility()).map((it) => it.outerHTML.slice(0, 80))"""
LIGHT_TEXT = """() => [...document.querySelectorAll(".md-typeset :is(p, li, td, th, h1, h2, a)")]
  .filter((it) => it.checkVisibility())
  .filter((it) => getComputedStyle(it).color.match(/[\\d.]+/g).slice(0, 3).some((n) => n > 90))
  .map((it) => it.outerHTML.slice(0, 80))"""


def print_out(page):
    return Printed(page.pdf(format="A4", print_background=True))


@pytest.mark.parametrize(
    ("address", "theme"), [(PAGES[0], "light"), *((it, "dark") for it in PAGES)]
)
def test_a_page_prints_black_on_white_with_no_controls(visit, address, theme):
    page = visit(f"en/{address}", color_scheme=theme)
    page.add_style_tag(content="* { transition: none !important }")
    page.emulate_media(media="print")
    assert not page.evaluate(CONTROLS)
    assert not page.evaluate(LIGHT_TEXT)
    for sheet in print_out(page).pages:
        shades = sheet.grey().histogram()
        assert shades[255] > sum(shades) / 2
        assert not [it.sign for it in sheet.letters if it.size < 7.9]


def test_figures_are_whole_and_terms_explained(visit, catalog, books):
    book = books["ru"]
    page = visit("ru/gwyddbwyll/captures.html", color_scheme="dark")
    terms = page.eval_on_selector_all("[data-term]", "all => all.map((it) => it.dataset.term)")
    printed = print_out(page)
    assert terms
    assert not printed.lacks(book.glossaries["gwyddbwyll"][id].text for id in terms)
    for example in catalog.examples("source", "gwyddbwyll"):
        figure = example.figure(book.words)
        parts = (figure.title, *figure.sentences)
        assert any(all(map(sheet.says, parts)) for sheet in printed.pages), example.id


def test_the_box_of_corners_prints_on_one_sheet(visit, catalog, books):
    figure = catalog.get(Example, "corners-box").figure(books["en"].words)
    parts = (figure.title, *figure.caption, *(panel.label for panel in figure.panels))
    printed = print_out(visit("en/corners/set-up.html"))
    assert any(all(map(sheet.says, parts)) for sheet in printed.pages)


def test_a_lesson_prints_every_step_with_its_answer(visit):
    page = visit("en/gwyddbwyll/course/together.html")
    printed = print_out(page)
    assert printed.text.count("Answer") == page.locator("[data-part=trail] :is(a, button)").count()
    assert not printed.lacks(["1 + 1 + 1 + 1 = 4 beats 3"])
    assert page.locator(".lesson-stills").count() == 0
