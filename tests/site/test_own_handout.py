"""A host's own handout, ticked on the Print page and printed by the browser."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from house_sets import SETS, chosen
from printed import Printed
from rulebook import __version__
from rulebook.book.book import Book
from rulebook.book.excerpts import Excerpts
from rulebook.catalog import Catalog, Clause, Example, Step
from rulebook.games.registry import all_content
from rulebook.site_url import SiteUrl

MARKUP = '<img src=x onerror="alert(1)"> *a* & (b) 100%+'
FIGURE = "gwyddbwyll.figure.king-by-rycars"
FRIEND = "#v=1&title=Theirs&corners.rule=9.2&end=1"


def part(page, name):
    return page.locator(f"[data-widget=handout-maker] [data-part={name}]")


def tick(page, query, key):
    part(page, "search").fill(query)
    page.locator(f'[data-excerpt="{key}"] input').check()


def printed(page, paper="A4"):
    expect(page.locator(".sheet").first).to_be_visible()
    return Printed(page.pdf(format=paper))


def excerpts(site, lang):
    script = (site / lang / "excerpts.js").read_text("utf-8")
    return json.loads(script[script.index("{") : -1])["excerpts"]


def built(changes):
    """A script after which the page has what another build would have given it."""
    return f"""let book; Object.defineProperty(self, "handoutBook", {{
        get: () => book, set: (it) => (book = {{ ...it, ...{json.dumps(changes)} }}) }})"""


@pytest.fixture
def mine(visit):
    page = visit("en/print.html#own", phone=True)
    part(page, "title").fill("Mine")
    tick(page, "four rycars king", FIGURE)
    return page


def test_everything_in_the_book_can_be_ticked_once(site, lang, books, catalog):
    keys = [(it["game"], it["kind"], it["id"]) for it in excerpts(site, lang)]
    kinds = {Example: "figure", Clause: "rule", Step: "exercise"}
    items = {(it.game, name, it.id) for kind, name in kinds.items() for it in catalog.all(kind)}
    terms = {(game, "term", id) for game, all in books[lang].glossaries.items() for id in all}
    assert len(keys) == len(set(keys))
    assert not (items | terms) - set(keys)
    for it in excerpts(site, lang):
        assert it["title"] and bool(it["answer"]) == (it["kind"] == "exercise")
        assert not [sign for sign in ("[[", "<button", "\ue000") if sign in str(it)]


def test_a_host_ticks_types_reloads_and_prints_on_a_phone(visit):
    page = visit("en/print.html", phone=True, offline=True, color_scheme="dark")
    assert page.evaluate("self.handoutBook") is None
    part(page, "open").click()
    expect(page.locator(".maker-list details").first).to_be_visible()
    part(page, "title").fill(MARKUP)
    part(page, "date").fill("2027-03-05")
    part(page, "text").fill(f"Bring a die.\n{MARKUP}")
    tick(page, "four rycars king", FIGURE)
    tick(page, "9.2", "corners.rule.9.2")
    tick(page, "bread", "corners.term.bread")
    part(page, "kind").select_option("exercise")
    tick(page, "mill peasant eats", "corners.exercise.count-food")
    page.reload()
    expect(part(page, "tally")).to_contain_text("4 ticked")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    *sheets, answers = (pdf := printed(page)).pages
    assert len(pdf.pages) == page.locator(".sheet").count()
    assert not pdf.lacks([MARKUP, "March 5, 2027", "Bring a die.", "Four Rycars", "9.2", "Bread"])
    assert pdf.lacks(["Table card", "Start again"]) == ["Table card", "Start again"]
    assert answers.says("Answers") and answers.says("+2")
    assert not any(it.says("Answers") for it in sheets)


@pytest.mark.parametrize(("language", "paper"), [("ru", "Letter"), ("en", "A4")])
def test_every_kind_prints_whole_and_nothing_is_under_8_pt(visit, site, language, paper):
    every = excerpts(site, language)
    # A spread of the book, and the longest of all.
    chosen = [*every[::17], *sorted(every, key=lambda it: len(it["html"]))[-3:]]
    link = "&".join(f"{it['game']}.{it['kind']}={it['id']}" for it in chosen)
    page = visit(f"{language}/print.html#v=1&{link}&end=1")
    pdf = printed(page, paper)
    assert len(pdf.pages) == page.locator(".sheet").count()
    spills = "rooms => rooms.filter(it => it.firstChild.offsetHeight > it.offsetHeight).length"
    assert page.locator(".room").evaluate_all(spills) == 0
    for number, sheet in enumerate(pdf.pages, 1):
        assert sheet.says(__version__) and sheet.says(f"{number} / {len(pdf.pages)}")
        assert not [it.sign for it in sheet.letters if it.size < 7.995]


def test_an_item_taller_than_a_page_is_parted_and_loses_nothing(visit):
    lines = [f"Line {n}." for n in range(120)]
    html = f'<div class="rule"><p>{"</p><p>".join(lines)}</p></div>'
    rule = {"game": "corners", "kind": "rule", "id": "9.2", "topic": "", "title": "", "html": html}
    pdf = printed(visit(f"en/print.html{FRIEND}", before=built({"excerpts": [rule]})))
    assert len(pdf.pages) > 1 and pdf.pages[0].says(lines[0]) and pdf.pages[-1].says(lines[-1])
    assert not pdf.lacks(lines)


def test_a_link_carries_the_whole_handout_through_a_chat(mine, visit):
    part(mine, "text").fill(f"{MARKUP}\nЁж 🦔")
    part(mine, "share").click()
    expect(part(mine, "shared")).to_contain_text("will not open on another")
    friend = visit("ru/print.html#own")
    part(friend, "search").fill(f"Look: ({part(mine, 'link').input_value()}).")
    expect(part(friend, "text")).to_have_value(f"{MARKUP}\nЁж 🦔")
    expect(friend.locator(".sheet figure")).to_have_count(1)
    expect(part(friend, "visiting")).to_be_hidden()


def test_a_friends_link_replaces_nothing_unasked(mine):
    address = mine.url.split("#")[0]
    mine.goto(address + FRIEND)
    part(mine, "visiting").wait_for()
    part(mine, "title").fill("Theirs, edited")
    mine.reload()
    expect(part(mine, "title")).to_have_value("Theirs, edited")
    part(mine, "leave").click()
    expect(part(mine, "title")).to_have_value("Mine")
    mine.goto(address + FRIEND)
    part(mine, "adopt").click()
    mine.reload()
    expect(part(mine, "title")).to_have_value("Theirs")
    part(mine, "restore").click()
    expect(part(mine, "title")).to_have_value("Mine")
    part(mine, "clear").click()
    expect(part(mine, "print")).to_be_disabled()
    part(mine, "restore").click()
    expect(mine.locator(".sheet figure")).to_have_count(1)


def test_a_bad_link_says_what_is_wrong(mine):
    address = mine.url.split("#")[0]
    for link, told in {
        FRIEND[:-8]: "cut short",
        FRIEND.replace("v=1", "v=2"): "newer version",
        "#v=1&date=2027-02-30&end=1": "2027-02-30",
    }.items():
        mine.goto(address + link)
        expect(part(mine, "alert")).to_contain_text(told)
        expect(part(mine, "title")).to_have_value("Mine")
    mine.goto(address + FRIEND.replace("9.2", "9.2,club-rule"))
    expect(part(mine, "lacking")).to_contain_text("club-rule")
    expect(mine.locator(".sheet .rule")).to_have_count(1)


def test_two_tabs_tick_one_handout(mine):
    other = mine.context.new_page()
    other.goto(mine.url)
    tick(other, "9.2", "corners.rule.9.2")
    expect(part(mine, "tally")).to_contain_text("2 ticked")


def test_a_club_and_its_address_are_on_every_page(visit, pytestconfig):
    content = all_content(None, pytestconfig.rootpath / "tests/house_rules/friday.toml")
    content = replace(content, site_url=SiteUrl.parse("club.example/rules"))
    book = Excerpts(Book(content, Catalog(), "en")).data()
    del book["excerpts"], book["sprite"]
    page = visit("en/print.html#v=1&gwyddbwyll.exercise=hemmed-baron&end=1", before=built(book))
    for sheet in printed(page).pages:
        assert sheet.says(f"{content.house.name} · House rules")
        assert sheet.says("https://club.example/rules/en/")
    part(page, "share").click()
    expect(part(page, "link")).to_have_value(
        "https://club.example/rules/en/print.html#v=1&gwyddbwyll.exercise=hemmed-baron&end=1"
    )


def test_the_search_knows_the_sites_synonyms(visit):
    page = visit("ru/print.html#own")
    part(page, "kind").select_option("rule")
    part(page, "search").fill("взятие")
    for rule in ("beside", "blow", "striker", "strike"):
        expect(page.locator(f'[data-excerpt="gwyddbwyll.rule.{rule}"]')).to_be_visible()


def test_the_maker_says_that_it_does_not_follow_the_readers_house_rules(visit):
    page = visit("en/print.html#own", kept=chosen(SETS["club"]))
    tick(page, "9.2", "corners.rule.9.2")
    expect(part(page, "unheeded")).to_be_hidden()
    tick(page, "four rycars king", FIGURE)
    expect(part(page, "unheeded")).to_be_visible()
    page.locator("#house-sign [data-part=back]").click()
    expect(part(page, "unheeded")).to_be_hidden()


def test_the_print_page_says_that_it_does_not_follow_the_ticked_readings(visit):
    ticks = {"rulebook:corners-readings": json.dumps({"version": 1, "chosen": {"Q26": "a"}})}
    page = visit(f"en/print.html{FRIEND}", kept=ticks)
    expect(page.locator("#readings-sign summary")).to_contain_text("Corners")
    expect(part(page, "unheeded")).to_be_visible()
