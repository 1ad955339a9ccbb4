"""The menu is short, and every page is still a few links away."""

from urllib.parse import urldefrag, urljoin

import pytest

from built_pages import addresses, parse

MENU = "//nav[contains(@class, 'md-nav--primary')]"


def menu(site, lang, name, condition=""):
    address = f"/gwyddbwyll/{name}.html"
    links = parse(site / lang / address[1:]).xpath(f"{MENU}//li{condition}/a/@href")
    found = (urljoin(address, it) for it in links if not it.startswith("#"))
    return [it.removeprefix("/gwyddbwyll/") for it in found if it.startswith("/gwyddbwyll/")]


def test_gwyddbwyll_has_an_entry_for_each_thing_that_people_come_to_do(site, lang):
    names = ["course/index", "rules", "captures", "play", "puzzles/index", "hosts", "story"]
    assert menu(site, lang, "rules") == [f"{it}.html" for it in names]


@pytest.mark.parametrize(
    ("name", "head"),
    [("judge", "captures"), ("tournament", "hosts"), ("course/die", "course/index")],
)
def test_a_page_under_another_lights_only_that_entry(site, lang, name, head):
    assert menu(site, lang, name, "[contains(@class, '--active')]") == [f"{head}.html"]


def test_a_lesson_links_to_the_course_and_to_its_neighbours(site, lang):
    page = parse(site / lang / "gwyddbwyll/course/paths.html")
    links = page.xpath("//nav[contains(@class, 'family')]/a/@href")
    assert links == ["index.html", "moves.html", "die.html"]


def test_no_page_is_orphaned(site, lang):
    every, found, waiting = {f"/{it}" for it in addresses()}, set(), ["/index.html"]
    while waiting:
        found.add(address := waiting.pop())
        links = parse(site / lang / address[1:]).xpath("//a/@href")
        waiting += {urldefrag(urljoin(address, it)).url for it in links} & every - {
            *found,
            *waiting,
        }
    # Now a section of the first page of Corners, and kept for the links that people have.
    assert every - found == {"/corners/rules.html"}


def test_the_first_page_of_corners_has_all_of_the_page_that_it_joins(site, lang):
    first, joined = (parse(site / lang / f"corners/{it}.html") for it in ("index", "rules"))
    headings = first.xpath("//article/*[self::h1 or self::h2 or self::h3]")
    assert [f"{it.tag} {it.get('id')}" for it in headings] == [
        *("h1 corners", "h2 minute"),
        *("h2 rules", "h3 sections", "h3 diagrams"),
        "h2 labels",
    ]
    links = "//article//a[not(@class='headerlink')]/@href"
    assert {"battle.html", "sea.html#trade-ship"} <= {*joined.xpath(links)} <= {*first.xpath(links)}


def test_the_front_page_has_a_picture_and_three_ways_in_on_a_phones_first_screen(phone, lang):
    page = phone(f"{lang}/index.html")
    for part in (".front-picture svg", '[data-use="print"]'):
        box = page.locator(part).first.bounding_box()
        assert box["y"] + box["height"] <= page.viewport_size["height"], part
