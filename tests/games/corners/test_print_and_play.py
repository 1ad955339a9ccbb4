"""The kit, the scenario's page and the example of play, for our scenario and a table's own."""

import re
from collections import Counter

import pytest
from lxml import html

from built_pages import parse
from corners_games import STARTER_TEXT
from printed import Printed
from rulebook.book.book import Book
from rulebook.catalog import Catalog, Handout
from rulebook.draw.scene import Text
from rulebook.games.corners.handouts import kit
from rulebook.games.corners.playtest.games import computer_game
from rulebook.games.corners.scenario.file import scenario_in_use
from rulebook.games.corners.scenario.record import Record
from rulebook.games.corners.scenario.story import story, told
from rulebook.games.registry import all_content
from rulebook.paper import handouts, typesetter

UNOFFICIAL = {"en": "our unofficial", "ru": "наш неофициальный"}


def test_the_kit_fits_20_sheets_and_each_says_whose_scenario_it_is(site, lang):
    pages = Printed(site / lang / "handouts/corners-kit-a4.pdf").pages
    assert len(pages) <= 20
    assert all(page.says(UNOFFICIAL[lang]) for page in pages)
    squares = [
        it for page in pages[2:8] for it in re.findall(r"(?<![–:])([a-i][1-9])(?!–)", page.text)
    ]
    assert sorted(squares) == [f"{file}{rank}" for file in "abcdefghi" for rank in range(1, 10)]


def test_the_kit_names_the_booklet_its_questions_and_both_ways_to_harvest(site, books, lang):
    kit = Printed(site / lang / "handouts/corners-kit-a4.pdf")
    assert kit.pages[0].says(books[lang].words.say("handout-corners-rulebook.title"))
    assert kit.pages[1].says({"en": "Q41", "ru": "Вопрос 41"}[lang])
    assert not kit.lacks([{"en": "gather or extract", "ru": "Собирая или добывая"}[lang]])


def test_the_kit_holds_what_the_box_does(books):
    data = kit.data(books["en"])
    groups = (
        data["early"],
        data["late"],
        data["barriers"],
        *(it["tokens"] for it in data["races"]),
    )
    tokens = Counter(
        name for group in groups for it in group for name in [it["name"]] * it["count"]
    )
    unique = ("Large ship", "Siege tower", "Catapult", "Ram", "Tower", "Lighthouse", "Warship")
    assert tokens == {
        **{"Mill": 28, "Sawmill": 16, "Ore mine": 12, "Quarry": 14, "Shaft mine": 12, "Castle": 4},
        **{"Wall": 40, "Gate": 8, "Port": 8, "Ship": 12, "Peasant": 60, "Warrior": 60},
        **{"Action": 20, "Build": 12, "Sea": 4, "Trade ship": 1},
        **dict.fromkeys(unique, 1),
    }
    decks = Counter(it["deck"] for it in data["cards"])
    assert decks == {"disaster": 15, "domination": 12, "battle": 24, "technology": 12}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A table's scenario at every limit, with texts that look like markup."""
    rows = ["." * 12] * 5 + ["~w~s~m~c...."] * 2 + ["." * 12] * 5
    text = re.sub(r'(?s)""".*?"""', '"""' + "\n".join(rows) + '"""', STARTER_TEXT)
    for old, new in {
        "title = .*": 'title = "<b>*Isles*</b> #x {{ 1 }} & $more"',
        "harbours = .*": 'harbours = { elves = "a6", dwarves = "a6", orcs = "c7", humans = "e7" }',
        "stock_limit = 15": "stock_limit = 60",
        "last_round = 30": "last_round = 60",
        'name = { en = "Fire".*?}': 'name = "<i>_Fire_</i> #strong[x]"',
    }.items():
        text = re.sub(old, new, text)
    folder = tmp_path_factory.mktemp("club")
    (folder / "diagrams").mkdir()
    (folder / "diagrams/isles.toml").write_text(text, "utf-8")
    content = all_content(folder)
    return Book(content, Catalog.load(content), "ru")


@pytest.mark.slow
def test_a_tables_own_kit_fits_too_and_its_texts_stay_text(own, tmp_path):
    file = tmp_path / "kit.pdf"
    file.write_bytes(
        typesetter.pdf(handouts.document(own.catalog.get(Handout, "corners-kit"), own))
    )
    printed = Printed(file)
    assert len(printed.pages) == 20
    assert not printed.lacks(["<b>*Isles*</b> #x {{ 1 }}", "<i>_Fire_</i> #strong[x]", "l12"])
    assert not any(page.says("неофициальный") for page in printed.pages)


def test_a_tables_own_pages(own):
    scenario, example = (
        own.html(own.pages[f"corners/{it}.md"]) for it in ("scenario", "example-of-play")
    )
    shown = html.fromstring(scenario).text_content()
    assert "<b>*Isles*</b> #x {{ 1 }}" in shown
    assert "<i>_Fire_</i> #strong[x]" in shown
    assert "неофициальн" not in scenario
    assert "--record" in example


def test_an_official_scenario_is_not_set_apart_from_the_rules(tmp_path):
    (tmp_path / "diagrams").mkdir()
    (tmp_path / "diagrams/ours.toml").write_text(STARTER_TEXT, "utf-8")
    (tmp_path / "edition.toml").write_text("format = 1\nofficial = true\n", "utf-8")
    content = all_content(tmp_path)
    book = Book(content, Catalog.load(content), "en")
    scenario = book.html(book.pages["corners/scenario.md"])
    assert "Four Bays" in scenario
    assert not re.search("no part of the rules|unofficial|this table’s", scenario)


def test_the_scenario_is_labelled_and_stays_out_of_the_rules(site, lang):
    page = parse(site / lang / "corners/scenario.html").find(".//article")
    assert UNOFFICIAL[lang] in page.find_class("lead")[0].text_content()
    assert not page.find_class("clause")
    for section in ("costs", "battle-cards", "technologies"):
        assert UNOFFICIAL[lang] in page.get_element_by_id(section).getnext().text_content()
    assert len(page.xpath(".//table[contains(@class, 'prices')]/tbody/tr")) == 18
    figures = parse(site / lang / "corners/example-of-play.html").xpath("//figure")
    assert all(UNOFFICIAL[lang] in it.text_content() for it in figures)


def test_the_example_tells_every_phase_a_siege_and_the_win(books):
    words = books["en"].words
    parts = story(books["en"].contexts["corners"]).parts
    said = {name: " ".join(it.figure(words).sentences) for name, it in parts.items()}
    assert list(said) == [
        *("set-up", "planning", "action", "population", "peace", "trade", "disaster"),
        *("battle", "purchase", "siege", "capture", "win"),
    ]
    assert "The Elves build a sawmill on a2. They pay 2 stone." in said["action"]
    assert "The Orcs gather 1 wood on i8." in said["action"]
    # Two mills feed two peasants.
    assert "The Dwarves produce 10 food, eat 2 and store 8 bread." in said["population"]
    assert "The ram breaks through the border i8/i9" in said["siege"]
    assert "The Elves load the trade ship with 3 wood for the Dwarves." in said["trade"]
    # They had 11.
    assert "Lose 4 bread, or all that you have.” They have 7 left." in said["disaster"]
    assert "The Humans buy the “Ram” technology" in said["purchase"]
    assert "They pay 9 coins." in said["purchase"]
    assert "The Orcs’ castle is captured in round 14" in said["capture"]
    assert "their whole army dies: 4 warriors and 1 peasant." in said["capture"]
    # Four attack: three fall to the card's skulls, and one goes back.
    assert "The attack fails, 4 against 7. The Orcs lose 3 warriors" in said["win"]
    assert "They fall back to h8 with 1 warrior." in said["win"]
    assert "At the end of round 15, the Humans have won." in said["win"]


def test_the_wall_stays_broken_and_every_sum_stands_over_its_cards(books):
    parts = story(books["en"].contexts["corners"]).parts
    panels = [
        panel
        for name in ("siege", "capture", "win")
        for panel in parts[name].figure(books["en"].words).panels
    ]
    assert ["i8/i9: " in it.scene.alt for it in panels] == [True, True] + [False] * 7
    totals = [
        [shape.text for shape in it.scene.shapes if isinstance(shape, Text) and shape.size == 32]
        for it in panels
        if it.label == "Cards"
    ]
    assert totals == [["7", "6"], ["4", "7"]]


def test_a_phone_shows_the_coordinates_of_a_whole_map_at_11_px(visit):
    page = visit("en/corners/example-of-play.html", viewport={"width": 360, "height": 640})
    letter = page.locator("[data-example=corners-play-set-up] svg text", has_text="e").first
    size = "it => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a"
    assert letter.evaluate(size) >= 11


@pytest.mark.parametrize("number", range(1, 7))
def test_any_game_can_be_told(books, catalog, number):
    scenario = scenario_in_use(catalog)
    turns = tuple(computer_game(scenario.rules, 2, number))
    record = Record(id="any", game="corners", path=scenario.path, scenario=scenario, turns=turns)
    for book in books.values():
        figures = told(book.words, record)
        assert ("win" in figures) == bool(turns[-1].after.winner)
        assert all(it.text for figure in figures.values() if figure.steps for it in figure.panels)
        assert not [it for figure in figures.values() for it in figure.sentences if "{" in it]


def test_the_booklet_has_the_example_of_play(site, books, lang):
    booklet = Printed(site / lang / "handouts/corners-rulebook-a4.pdf")
    parts = story(books[lang].contexts["corners"]).parts.values()
    assert not booklet.lacks(it.figure(books[lang].words).sentences[-1] for it in parts)


def test_the_example_can_be_stepped_through_on_a_phone(visit):
    figure = visit("en/corners/example-of-play.html", phone=True).locator(
        "[data-example=corners-play-action]"
    )
    dwarves = figure.locator(".panel-text").nth(1)
    assert not dwarves.is_visible()
    figure.get_by_role("button", name="Dwarves", exact=True).first.tap()
    dwarves.wait_for()
    assert "build a mill on a8" in dwarves.inner_text()
