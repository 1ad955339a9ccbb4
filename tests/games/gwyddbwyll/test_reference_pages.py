"""The reference as a player meets it: on a phone, from a folder, with no JavaScript."""

import re

import pytest
from playwright.sync_api import expect

from rulebook.catalog import Clause, Example
from rulebook.rules.gwyddbwyll import DRAW_TURNS, KINDS

PAGES = ("index", "rules", "captures", "atlas", "rulings", "strategy")
PANELS = """(figures) => Object.fromEntries(figures.map((figure) => [
  figure.dataset.example,
  [...figure.querySelectorAll("svg")].map((svg) => ({
    width: svg.getBoundingClientRect().width,
    height: svg.getBoundingClientRect().height,
    alt: svg.getAttribute("role") === "img" && svg.getAttribute("aria-label"),
    parts: [...svg.querySelectorAll("use")].map((use) => use.getBoundingClientRect().width),
  })),
]))"""


def written(book, name):
    return book.html(book.pages[f"gwyddbwyll/{name}.md"])


def test_each_of_the_eleven_figures_has_a_size_and_a_text_alternative(visit, catalog, lang):
    page = visit(f"{lang}/gwyddbwyll/captures.html", phone=True, java_script_enabled=False)
    figures = page.locator("figure[data-example]").evaluate_all(PANELS)
    eleven = catalog.examples("source", "gwyddbwyll")
    assert len(eleven) == 11
    for example in eleven:
        panels = figures[example.id]
        assert len(panels) >= 3
        for panel in panels:
            assert panel["width"] > 130
            assert panel["height"] > 130
            assert min(panel["parts"]) > 0
            assert "d4" in panel["alt"]
            assert bool(re.search("[а-я]", panel["alt"])) == (lang == "ru")


def test_the_plate_is_whole_on_the_first_screen(phone, lang):
    plate = phone(f"{lang}/gwyddbwyll/captures.html").locator("[data-key-rule]")
    expect(plate).to_be_in_viewport(ratio=1)
    capture, tie = (it.bounding_box() for it in plate.locator(".panel > svg").all())
    assert capture["y"] == tie["y"]
    assert min(capture["width"], tie["width"]) > 140
    assert re.findall(r"\d", " ".join(plate.locator("li").all_inner_texts())) == list("12334")


def test_a_tap_on_a_sum_changes_the_one_board_and_every_group_is_there(phone):
    page = phone("ru/gwyddbwyll/captures.html#totals")
    address, board, seen = page.url, page.locator(".totals figure:visible"), set()
    for way in page.locator(".totals table a").all():
        way.tap()
        expect(page.locator(".totals [aria-current=true]")).to_have_text(way.inner_text())
        expect(board.locator("svg")).to_be_in_viewport(ratio=0.99)
        needed = int(way.locator("xpath=ancestor::tr/td[1]").inner_text())
        total = sum(map(int, way.inner_text().split("+")))
        for _ in range(2):
            expect(board.locator("[data-verdict]")).to_contain_text(f"{total} больше {needed - 1}")
            seen.add(board.get_attribute("data-example"))
            for other in page.locator(".same-way:visible").all():
                other.tap()
    assert len(seen) == 34
    assert page.url == address


@pytest.mark.parametrize("script", [True, False])
def test_a_link_opens_a_board_under_the_table(visit, script):
    id = "atlas-lleu-champion-by-kk"
    page = visit(f"en/gwyddbwyll/captures.html#{id}", phone=True, java_script_enabled=script)
    expect(page.locator(".totals figure:visible")).to_have_attribute("data-example", id)
    expect(page.locator(".totals figure:visible")).to_be_in_viewport(ratio=0.9)


def test_what_never_captures_a_piece_is_in_its_section(books, lang):
    sections = re.split(r'<h2 id="(\w+)"', written(books[lang], "captures"))
    under = dict(zip(sections[1::2], sections[2::2], strict=True))
    assert 'data-example="rycars-never-take-pendragon"' in under["pendragon"]
    assert 'data-example="cornered-pendragon"' in under["pendragon"]
    assert 'data-example="rycars-never-take-edge-king"' in under["king"]
    assert 'data-example="king-by-champion-and-rycar"' in under["king"]
    assert re.findall(r'data-example="(.*?)"', under["champion"]) == ["champion-by-two-barons"]


def test_every_example_and_clause_is_on_a_page(books, catalog, lang):
    pages = {name: written(books[lang], name) for name in PAGES}
    shown = set(re.findall(r'data-example="(.*?)"', "".join(pages.values())))
    assert shown == {example.id for example in catalog.all(Example, "gwyddbwyll")}
    for clause in catalog.all(Clause, "gwyddbwyll"):
        assert pages[clause.page].count(f'id="{clause.id}" data-basis="{clause.basis}"') == 1


def test_every_ruling_has_its_question_answer_reason_and_other_reading(books, lang):
    rulings = re.findall(r'class="clause" (.*?)</div>', written(books[lang], "rulings"), re.DOTALL)
    assert rulings
    for ruling in rulings:
        assert re.search(r"\?</h3>\s*<p><strong>.*<p><em>.*<p><em>", ruling, re.DOTALL)


def test_the_glossarys_numbers_are_the_engines(books, lang):
    terms = books[lang].glossaries["gwyddbwyll"]
    for kind in KINDS:
        assert not re.findall(r"\d+", terms[kind.name].text)
    assert re.findall(r"\d+", terms["draw"].text) == [str(DRAW_TURNS)]
