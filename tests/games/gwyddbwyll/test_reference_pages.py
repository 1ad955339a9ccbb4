"""The reference as a player meets it: on a phone, from a folder, with no JavaScript."""

import re

from lxml import html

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


def test_can_i_take_this_is_one_tap_and_one_screen_away(visit, lang):
    page = visit(f"{lang}/gwyddbwyll/index.html", phone=True)
    button = page.locator(".ways a[href='captures.html']").first
    assert button.bounding_box()["y"] < 560
    button.tap()
    page.wait_for_url("**/captures.html")
    summary = page.locator("table.summary").first
    box = summary.bounding_box()
    assert box["y"] + box["height"] <= page.viewport_size["height"]
    assert summary.locator("a").count() == 34
    summary.locator("a").last.tap()
    assert page.locator(":target figure").get_attribute("data-example") == (
        "pendragon-by-baron-and-rycars"
    )


def test_the_summary_shows_pieces_and_each_group_leads_to_a_figure_of_them(books, lang):
    pages = {name: html.fromstring(written(books[lang], name)) for name in ("captures", "atlas")}

    def pieces(picture):
        return sorted(re.findall(rf"#_(\w){lang}", html.tostring(picture, encoding="unicode")))

    for name, page in pages.items():
        links = page.xpath("//table[@class='summary']//a")
        assert len(links) == 34
        for link in links:
            address, _, id = link.get("href").partition("#")
            target = pages["atlas" if address else name].get_element_by_id(id)
            victim = link.xpath("ancestor::tr/th")[0]
            assert not link.text_content()
            assert pieces(link)
            assert pieces(target.xpath(".//svg")[0]) == sorted(pieces(link) + pieces(victim))


def test_what_never_captures_a_piece_is_in_its_section(books, lang):
    sections = re.split(r'<h2 id="(\w+)"', written(books[lang], "captures"))
    under = dict(zip(sections[1::2], sections[2::2], strict=True))
    assert 'data-example="rycars-never-take-pendragon"' in under["pendragon"]
    assert 'data-example="cornered-pendragon"' in under["pendragon"]
    assert 'data-example="rycars-never-take-edge-king"' in under["king"]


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
