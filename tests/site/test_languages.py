"""The languages have the same pages, ids, figures and strings."""

import re

import pytest

from built_pages import LANGUAGES, addresses, parse
from rulebook.content import Content
from rulebook.games.registry import all_content
from rulebook.saved_text import read_toml
from rulebook.text.words import PLACEHOLDER, flatten

FIRST, *OTHERS = LANGUAGES
NEAR = "([id, y]) => Math.abs(document.getElementById(id).getBoundingClientRect().top - y) < 25"
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def strings(lang):
    files = Content().files(f"docs/{lang}/strings").values()
    return {key: text for path in files for key, text in flatten(path.stem, read_toml(path))}


def outline(page):
    (content,) = parse(page).xpath("//article")
    in_text = "not(ancestor-or-self::*[@class='term-notes' or @class='sprite'])"
    return {
        "ids": sorted(content.xpath(f".//*[{in_text}]/@id")),
        "figures": content.xpath(".//figure/@data-example"),
        "widgets": content.xpath(".//@data-widget"),
    }


@pytest.mark.parametrize("other", OTHERS)
def test_same_files(other):
    assert list(Content().files(f"docs/{other}")) == list(Content().files(f"docs/{FIRST}"))


@pytest.mark.parametrize("other", OTHERS)
def test_same_strings(other):
    assert strings(other).keys() == strings(FIRST).keys()


def test_russian_strings_are_translated_and_count_in_three_forms():
    english, russian = strings("en"), strings("ru")
    for key, text in russian.items():
        words = re.findall("[A-Za-z]{3,}", PLACEHOLDER.sub("", text))
        assert text != english[key] or len(words) < 3, key
        for match in PLACEHOLDER.finditer(text):
            assert match[2].count("|") in (0, 3), key


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize("game", [game.id for game in all_content().games])
def test_same_terms(game, other):
    first, second = (
        {id: term.get("rule") for id, term in read_toml(files["glossary.toml"]).items()}
        for files in (Content().files(f"docs/{lang}/{game}") for lang in (FIRST, other))
    )
    assert first == second


@pytest.mark.parametrize("other", OTHERS)
def test_same_ids_figures_and_widgets(site, other):
    for address in addresses():
        assert outline(site / other / address) == outline(site / FIRST / address), address


def test_no_example_falls_back_to_english(site):
    for address in addresses():
        for text in parse(site / "ru" / address).xpath(
            "//figcaption/p | //p[@class='figure-title']"
        ):
            assert CYRILLIC.search(text.text_content()), address


def test_the_switch_stays_on_the_page_and_the_place(visit):
    page = visit("en/gwyddbwyll/rules.html#blow", phone=True)
    page.tap("a.language-switch")
    page.wait_for_url("**/ru/gwyddbwyll/rules.html#blow")
    assert page.get_attribute("html", "lang") == "ru"
    assert page.locator(".clause:target .clause-number").inner_text() == "6.2"


@pytest.mark.parametrize("address", ["gwyddbwyll/rules.html#goal", "corners/orders.html"])
def test_the_switch_keeps_the_place_that_the_reader_scrolled_to(visit, address):
    page = visit(f"en/{address}", phone=True)
    id = page.locator(".clause").nth(9).get_attribute("id")
    clause = page.locator(f'[id="{id}"]')
    clause.evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 40)")
    page.tap("a.language-switch")
    page.wait_for_url(f"**/ru/{address.partition('#')[0]}#{id}")
    page.wait_for_function(NEAR, arg=[id, 40])


def test_the_switch_keeps_a_widgets_state(visit):
    state = "#v=1&victim=P&around=kb00"
    page = visit(f"en/gwyddbwyll/judge.html{state}", phone=True)
    page.evaluate("scrollBy(0, 150)")
    page.tap("a.language-switch")
    page.wait_for_url(f"**/ru/gwyddbwyll/judge.html{state}")
    page.wait_for_function("scrollY > 100")


def test_the_root_offers_each_language(visit, lang):
    page = visit("index.html", phone=True)
    page.tap(f"a[hreflang={lang}]")
    page.wait_for_url(f"**/{lang}/index.html")
    for use in ("learn", "look-up", "print"):
        box = page.locator(f"[data-use={use}]").first.bounding_box()
        assert box["y"] + box["height"] <= 640
