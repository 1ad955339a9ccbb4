"""The Rules and the one-minute page."""

import re

import lxml.html
import pytest

from built_pages import parse

# Each ruling, and the rule that it settles.
SETTLES = {
    "horde": "goal",
    "draw": "goal",
    "one-piece": "roll",
    "squire": "roll",
    "short-move": "speed",
    "approach": "beside",
    "defence": "blow",
    "helpers": "striker",
    "optional": "strike",
}


def words(nodes):
    return " ".join(" ".join(it.text_content() for it in nodes).split())


def test_each_ruling_is_answered_under_its_rule_with_its_reasons_folded(site, lang):
    rules, rulings = (parse(site / lang / f"gwyddbwyll/{it}.html") for it in ("rules", "rulings"))
    for id, rule in SETTLES.items():
        (quoted,) = rules.xpath(f"//*[@id='{id}']")
        assert quoted.xpath("preceding::*[@class='clause'][1]/@id") == [rule]
        answer, *reasons = rulings.xpath(f"//*[@id='{id}']/p[not(@class)]")
        assert words(rulings.xpath(f"//*[@id='{id}']/h3")) in words(quoted.xpath("p[1]"))
        assert words(quoted.xpath("p[2]")) == words([answer])
        assert len(reasons) == 2
        assert words(quoted.xpath("details[not(@open)]/p")) == words(reasons)


def test_only_what_the_original_does_not_state_is_marked(site, lang):
    rules = parse(site / lang / "gwyddbwyll/rules.html")
    marked = rules.xpath("//*[@class='clause'][.//*[@class='badge']]/@id")
    assert marked == ["values", "set-up"]
    orders = parse(site / lang / "corners/orders.html")
    assert orders.xpath("//*[@class='clause'][@data-basis='rule']")
    assert not orders.xpath("//*[@class='badge'][@data-basis='rule']")


def test_the_plate_stands_beside_the_rule_of_the_total(books, lang):
    book = books[lang]
    rules = lxml.html.fromstring(book.html(book.pages["gwyddbwyll/rules.md"]))
    assert rules.xpath("//*[@data-key-rule]/preceding::*[@class='clause'][1]/@id") == ["blow"]


def test_a_turn_has_two_steps_and_the_first_gives_every_roll(books, lang):
    book = books[lang]
    page = lxml.html.fromstring(book.html(book.pages["gwyddbwyll/index.md"]))
    roll, _ = page.xpath("//ol/li")
    assert re.findall(r"\d", roll.text_content()) == ["3", "4", "5", "5", "6"]


def test_the_plate_is_on_the_first_screen_of_the_one_minute_page(phone, lang):
    page = phone(f"{lang}/gwyddbwyll/index.html")
    box = page.locator("[data-key-rule] svg").first.bounding_box()
    assert box["y"] + box["height"] <= page.viewport_size["height"]


@pytest.mark.parametrize("name", ["index", "rules", "rulings", "glossary"])
def test_text_at_twice_its_size_does_not_scroll_sideways(phone, lang, name):
    page = phone(f"{lang}/gwyddbwyll/{name}.html")
    page.evaluate("document.documentElement.style.fontSize = '250%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
