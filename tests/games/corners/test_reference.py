"""The pages of the Corners reference, as a reader gets them."""

import io
import re
from itertools import combinations, takewhile

import pytest
from PIL import Image, ImageChops

from built_pages import parse
from rulebook.catalog import Example
from rulebook.content import HOME
from rulebook.draw import svg
from rulebook.draw.scene import Paint, Rect, Scene, Use
from rulebook.games.corners.art.pieces import piece
from rulebook.paper import typesetter
from rulebook.rules.corners import RACES, Kind

CHAPTERS = ("set-up", "rounds", "orders", "food", "battle", "sea", "technology")
# Every rule of the source, and after a colon the open points that touch it.
SOURCE = """
1:12,42 2.1:11 2.2 2.3:10 2.4:41 2.5:39 2.6:7 2.7:6 3a 3b:13 3c:13 3d 3e 3f:14
4 4.1a:16 4.1b 4.1c 4.1d:17 4.1e:11 4.1f:18 4.1g:3 4.1h:19 4.2a:8,19 4.2b 4.3:35
5a 5b:22 5c:20 6a 6b:22 6c:20
7.1a:15 7.1b:14,15 7.1c:16 7.1d 7.2 7.3a:10 7.3b 7.3c:5 7.4:14 7.5:16 7.6:20,22
7.7a:20,21 7.7b:9,23,44 7.8a:24 7.8b 8a:40 8b
9.1a:25 9.1b:29 9.2:1,26 9.3a:28 9.3b:27 9.3c 9.4a:2,43 9.4b:27 9.4c
10.1:30 10.2 10.3:31 10.4:31 11a 11b:4 11c:38 11d 12.1:35 12.2:36 12.3a:36 12.3b:36
13:6,10 13.1a:32 13.1b:31 13.2a:32 13.2b:33 13.3a:32 13.3b:31,32 13.4:37 13.5:36
13.6a 13.6b:37 13.7a:34 13.7b:34 13.7c:34 13.7d:34
"""
RULES = {
    rule: {f"Q{n}" for n in points.split(",") if n}
    for rule, _, points in (entry.partition(":") for entry in SOURCE.split())
}
POINTS = {f"Q{n}" for n in range(1, 45)}
NO_DEFAULT = {"Q7", "Q8", "Q9", "Q10", "Q42"}
CLOSE_CALLS = {"Q11", "Q12", "Q15", "Q17", "Q20", "Q26", "Q31", "Q33"}


@pytest.fixture
def page(site, lang):
    return lambda name: parse(site / lang / "corners" / f"{name}.html")


def clauses(*pages):
    return {it.get("id"): it for page in pages for it in page.find_class("clause")}


def linked(element):
    return {address.partition("#")[2] for address in element.xpath(".//a/@href")}


def section_of(rule):
    for back in (True, False):
        yield from takewhile(
            lambda it: it.tag not in ("h2", "h3"), rule.itersiblings(preceding=back)
        )


def test_every_rule_is_there_under_its_number(page):
    found = clauses(*map(page, CHAPTERS))
    assert found.keys() == RULES.keys()
    for id, rule in found.items():
        assert rule.find_class("clause-number")[0].text == id
        assert rule.get("data-basis") == "rule"
        assert len(rule.find("p").text_content()) > 20


@pytest.mark.parametrize(
    ("rule", "numbers"),
    [
        ("2.1", "28 16 14 12 12 4 40 8 8 12"),
        ("2.3", "15 12 12 24 6"),
        ("3f", "5 3 1"),
        ("4.1d", "2"),
        ("4.1g", "3"),
        ("4.3", "5"),
        ("5b", "5"),
        ("6a", "1 2"),
        ("7.8b", "5 9"),
        ("11c", "6"),
        ("12.2", "3 6"),
        ("13.2b", "1 3"),
        ("13.5", "5 10"),
    ],
)
def test_a_rule_quotes_the_sources_numbers(page, rule, numbers):
    words = clauses(*map(page, CHAPTERS))[rule].find("p").text_content().split()
    assert [it.strip(".,") for it in words if it[0].isdigit()] == numbers.split()


def test_rules_and_their_open_points_link_to_each_other(page):
    rules, points = clauses(*map(page, CHAPTERS)), clauses(page("open-points"))
    assert points.keys() == POINTS == set().union(*RULES.values())
    for id, touching in RULES.items():
        # A rule does not send the reader to a ruling that stands next to it.
        near = {
            it for part in section_of(rules[id]) if "reading" in part.classes for it in linked(part)
        }
        under = takewhile(lambda it: "reading" in it.classes, rules[id].itersiblings())
        assert touching <= linked(rules[id]) | near
        assert not POINTS & linked(rules[id]) & {it for part in under for it in linked(part)}
        assert all(id in linked(points[point]) for point in touching)


def test_the_sources_own_six_come_first(page):
    assert list(clauses(page("open-points")))[:6] == ["Q1", "Q2", "Q3", "Q4", "Q5", "Q6"]


def test_a_point_has_our_default_and_another_reading_unless_data_is_missing(page):
    for id, point in clauses(page("open-points")).items():
        readings = [it.get("data-basis") for it in point.find_class("reading")]
        if id in NO_DEFAULT:
            assert readings == ["missing"]
        else:
            assert readings[:2] == ["default", None]
        assert bool(point.xpath(".//*[@data-basis='close']")) == (id in CLOSE_CALLS)


def test_every_point_is_answered_beside_a_rule_and_a_close_call_folds_its_rivals(page):
    quoted = {
        linked(it).pop(): it
        for name in CHAPTERS
        for it in page(name).xpath("//p[@class='reading'][@data-basis]")
    }
    assert quoted.keys() == POINTS
    for id, reading in quoted.items():
        assert not reading.xpath("ancestor::*[@class='clause']"), "it would pass for a rule"
        assert reading.get("data-basis") == ("missing" if id in NO_DEFAULT else "default")
        rival = reading.xpath("following-sibling::*[1]/details[not(@open)]")
        assert bool(rival) == (id in CLOSE_CALLS)


@pytest.mark.parametrize(
    ("chapter", "rule", "said"),
    [
        ("technology", "13.2b", ("cannot hit a castle", "не стреляет по замкам")),
        ("technology", "13.4", ("never the trade ship", "торговый корабль потопить нельзя")),
        ("battle", "9.4b", ("order is removed", "Приказ разбитого защитника снимают")),
        ("battle", "9.4c", ("own capital all die", "в собственной столице, гибнут все")),
        ("set-up", "1", ("empty capital is not safe", "Пустая столица в опасности")),
        ("food", "5c", ("take these to be the bread", "Мы считаем, что это хлеб")),
    ],
)
def test_what_our_ruling_changes_stands_beside_the_rule(page, lang, chapter, rule, said):
    after = clauses(page(chapter))[rule].itersiblings()
    readings = takewhile(lambda it: "reading" in it.classes, after)
    text = " ".join(" ".join(it.text_content().split()) for it in readings)
    assert said[lang == "ru"] in text


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_topic_opens_with_its_procedure(page, name):
    first = page(name).xpath("//article//*[self::figure or self::h2]")[0]
    assert "procedure" in first.classes
    steps = first.find_class("panel")
    assert len(steps) >= 4
    for n, step in enumerate(steps, 1):
        assert step.find("svg") is not None
        assert step.find_class("panel-label")[0].text_content().startswith(f"{n}.")


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_procedure_breaks_no_word_on_a_laptop(visit, lang, name):
    tab = visit(f"{lang}/corners/{name}.html")
    tab.set_viewport_size({"width": 1280, "height": 720})
    broken = tab.locator(".procedure").evaluate(
        """(strip) => {
          const found = [], texts = document.createTreeWalker(strip, NodeFilter.SHOW_TEXT);
          for (let text; (text = texts.nextNode()); )
            for (const word of text.data.matchAll(/\\p{L}+/gu)) {
              const range = new Range();
              range.setStart(text, word.index);
              range.setEnd(text, word.index + word[0].length);
              if (range.getClientRects().length > 1) found.push(word[0]);
            }
          return found;
        }"""
    )
    assert broken == []


def test_a_battle_opens_on_its_sums_and_keeps_its_cards_in_view(visit):
    tab = visit("en/corners/battle.html")
    tie = tab.locator("[data-example=corners-tie]")
    assert tie.locator("[aria-pressed=true]").inner_text() == "Strength"
    for panel in tie.locator(".panel").all():
        assert panel.inner_html().count("c-skull") == 2
    tie.get_by_role("button", name="Before").click()
    tab.wait_for_function("history.state?.figures.includes('corners-tie.1')")
    tab.reload()
    assert tie.locator("[aria-pressed=true]").inner_text() == "Before"


def test_russian_pages_show_no_latin_q(site):
    for path in (site / "ru/corners").rglob("*.html"):
        text = " ".join(parse(path).xpath("//article//text()[not(ancestor::script)]"))
        assert not re.findall(r".{0,20}Q\d+", text), path.name


def test_each_of_the_14_sections_can_be_found_by_its_number(page):
    rows = page("rules").xpath("//article//tbody/tr[td/a]")
    assert [row[0].text for row in rows] == [str(n) for n in range(1, 15)]


def test_the_first_page_says_what_is_ours_and_leads_on(page, lang):
    index = page("index").find(".//article")
    warning = {"en": "It is unofficial", "ru": "Он неофициальный"}[lang]
    assert warning in index.find_class("admonition")[0].text_content()
    labels = index.xpath(".//dt/*/@data-basis")
    assert labels == ["default", "missing", "sample"]
    ways = " ".join(index.xpath(".//a/@href"))
    assert all(
        it in ways
        for it in (
            "course/",
            "#rules",
            "companion.html",
            "#corners-kit",
            "example-of-play.html",
        )
    )


def test_russian_says_hod_only_in_quoting_the_source():
    """The word could mean a round, a turn or a move."""
    places = ("docs/ru/corners/**/*.*", "docs/ru/strings/*corners*", "diagrams/corners/*/*.toml")
    files = [it for place in places for it in HOME.glob(place) if it.name != "sources.md"]
    text = re.sub("«.*?»", "", " ".join(it.read_text("utf-8") for it in files))
    assert "раунд" in text
    assert not re.findall(r".{0,20}\bход(?:а|у|е|ы|ом|ов|ах|ам|ами)?\b", text, re.IGNORECASE)


def test_every_example_is_shown_and_every_map_is_called_a_sample(page, catalog, books, lang):
    figures = [it for name in ("index", *CHAPTERS) for it in page(name).xpath("//figure")]
    ids = [it.get("data-example") for it in figures]
    assert sorted(ids) == sorted(it.id for it in catalog.all(Example, "corners"))
    assert all(id.startswith("corners-") for id in ids)
    maps = [it for it in figures if it.xpath(".//use/@*[contains(., '-tile')]")]
    assert maps
    assert all(it.xpath(".//*[@data-basis='sample']") for it in maps)


def test_a_term_explains_itself_without_javascript(visit, books, lang):
    tab = visit(f"{lang}/corners/food.html", phone=True, java_script_enabled=False)
    tab.locator("[data-term=bread]").first.tap()
    assert tab.locator("#term-bread").is_visible()
    assert books[lang].glossaries["corners"]["bread"].text in tab.inner_text("#term-bread")


def test_pictures_stay_readable_and_inside_their_figure(visit):
    spoilt = """pictures => pictures.filter(it => {
      const box = it.getBoundingClientRect(), figure = it.closest("figure");
      const small = box.width < 0.6 * it.viewBox.baseVal.width;
      return small || figure.scrollWidth > figure.clientWidth;
    }).map(it => it.closest("figure").dataset.example)"""
    tab = visit("ru/corners/index.html")
    for name in CHAPTERS:
        tab.goto(tab.url.rpartition("/")[0] + f"/{name}.html")
        for width in (320, 800, 1280):
            tab.set_viewport_size({"width": width, "height": 800})
            assert tab.eval_on_selector_all(".panel > svg", spoilt) == [], width


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Kind.PEASANT, Kind.WARRIOR, Kind.MILL, Kind.SHIP])
def test_the_races_differ_in_outline_and_not_only_in_colour(kind):
    def silhouette(race):
        shapes = (Rect(-25, -25, 50, 50, Paint("#f0f")), Use(piece(kind, race)))
        png = typesetter.convert(svg.standalone(Scene(50, 50, shapes, "", -25, -25)), "png")
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        ground = Image.new("RGB", picture.size, "#f0f")
        return ImageChops.difference(picture, ground).convert("L").point(lambda it: 255 * (it > 9))

    least = 200 if kind in (Kind.PEASANT, Kind.WARRIOR) else 15
    for one, other in combinations(map(silhouette, RACES), 2):
        assert ImageChops.difference(one, other).histogram()[255] > least
