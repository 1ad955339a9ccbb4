"""Every link and resource of the built site stays inside it, by a relative path that exists."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from built_pages import parse
from rulebook.content import HOME
from rulebook.saved_text import read_toml

RELEASED = Path(__file__).with_name("released_addresses.txt")


def fault(site, page, link):
    url = urlsplit(link)
    if url.scheme or link.startswith("/"):
        return "not relative"
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    if not target.is_file() or site.resolve() not in target.resolve().parents:
        return "no such file"
    # A fragment with "=" is a widget's state.
    anchor = unquote(url.fragment)
    if anchor and "=" not in anchor and anchor not in ids(target):
        return "no such id"
    return None


@cache
def ids(page):
    return Counter(parse(page).xpath("//@id"))


def test_no_link_is_dead_and_no_resource_is_outside(site):
    faults, checked = [], 0
    for page in site.rglob("*.html"):
        tree = parse(page)
        links = [it for it in tree.xpath("//a/@href") if not re.match("https?://", it)]
        needed = tree.xpath("//@src | //link/@href | //use/@*[contains(name(), 'href')]")
        for link in {*links, *needed}:
            checked += 1
            if not link.startswith("data:") and (why := fault(site, page, link)):
                faults.append(f"{page.relative_to(site)}: {link}: {why}")
    assert checked > 1000
    assert not faults


def test_links_in_the_widgets_data_lead_somewhere(site, lang):
    faults, checked = [], 0
    for page in (site / lang).rglob("*.html"):
        data = " ".join(parse(page).xpath("//*[@data-widget]/script/text()"))
        for link in set(re.findall(r'"((?:gwyddbwyll|corners)/[\w/-]+\.html[^"]*)"', data)):
            checked += 1
            if why := fault(site, site / lang / "index.html", link):
                faults.append(f"{page.relative_to(site)}: {link}: {why}")
    assert checked
    assert not faults


def test_style_sheets_ask_only_for_files_of_the_site(site):
    asked = [
        (sheet, url)
        for sheet in site.rglob("*.css")
        for url in re.findall(
            r"""url\(["']?(?!["']?data:|["']?#)([^"')]+)""", sheet.read_text("utf-8")
        )
        if "%23" not in url
    ]
    assert asked
    assert not [url for sheet, url in asked if fault(site, sheet, url)]


def test_ids_are_unique_on_a_page(site):
    repeated = {
        (str(page.relative_to(site)), id)
        for page in site.rglob("*.html")
        for id, count in ids(page).items()
        if count > 1
    }
    assert not repeated


def test_no_mark_of_the_sources_reaches_a_page(site):
    for page in site.rglob("*.html"):
        text = " ".join(parse(page).xpath("//body//text()[not(parent::script)]"))
        assert not re.findall(r"\[\[|\{\{|\{%|\{#|\{\w+\}|\*\*|[\ue000\ue001]", text), page


def test_released_addresses_still_exist(site, lang):
    """People cite and share these: an address may be added to the list, never taken off it."""
    index = site / lang / "index.html"
    released = RELEASED.read_text("utf-8").split()
    assert not [address for address in released if fault(site, index, address)]


def test_the_search_words_belong_to_real_sections(site, lang):
    asked = read_toml(HOME / "docs" / lang / "search.toml")["asked"]
    assert not [address for address in asked if fault(site, site / lang / "index.html", address)]
