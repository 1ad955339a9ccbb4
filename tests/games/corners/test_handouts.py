"""The three Corners handouts, read back from the built site."""

import re
from functools import cache

import pytest

from printed import Printed, plain
from rulebook.catalog import Clause, Example

read = cache(Printed)


@pytest.fixture
def handout(site, lang):
    return lambda name, paper="a4": read(site / lang / f"handouts/corners-{name}-{paper}.pdf")


@pytest.fixture
def points(books, lang):
    return books[lang].contexts["corners"].view("points")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["aid", "agreement"])
def test_one_sheet(handout, name, paper):
    assert len(handout(name, paper).pages) == 2


def test_the_aid_has_the_round_on_the_front_and_war_on_the_back(handout, lang):
    front, back = handout("aid").pages
    said = {
        "en": ("A mill gives 5", "Technology: 9", "holds 5 units or 10", "no map, and no costs"),
        "ru": ("Мельница даёт 5", "Технология: 9", "5 юнитов или 10", "Чего нет в исходных"),
    }[lang]
    assert [front.says(it) for it in said] == [True, True, False, False]
    assert [back.says(it) for it in said] == [False, False, True, True]
    cited = re.findall(r"[(,](\d+)[\d.]*(?=[,)])", front.text + back.text)
    assert set(map(int, cited)) >= {1, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13}


def test_the_aid_has_our_rulings_and_no_numbers_or_rivals(handout, points):
    aid = handout("aid")
    assert "Q" not in aid.text
    for point in points.values():
        assert [not aid.lacks([it]) for it in point.shorts.values()] == [
            reading == "ours" for reading in point.shorts
        ]
        assert not point.close or point.shorts.keys() == point.readings.keys()


def test_the_agreement_has_a_box_for_each_reading(handout, points):
    front = handout("agreement").pages[0]
    asked = [points[f"Q{n}"] for n in (1, 2, 3, 4, 5, 6, 11, 12, 15, 17, 20, 26, 31, 33)]
    readings = [text for it in asked for text in (it.ours, *it.others)]
    assert all(map(front.says, [it.number + it.title for it in asked] + readings))
    sides = [(r - x, t - y) for x, y, r, t in (it.get_bounds() for it in front.page.get_objects())]
    # 3 mm, and the stroke round it.
    boxes = [width for width, height in sides if 8.5 < width < 10.5 and abs(width - height) < 0.1]
    assert len(boxes) == len(readings)


def test_the_agreement_leaves_every_cost_blank(handout, books, lang):
    back = handout("agreement").pages[1]
    priced = (
        "peasant warrior mill sawmill ore-mine quarry shaft-mine wall gate port ship "
        "large-ship siege-tower catapult ram tower lighthouse warship"
    )
    assert all(back.says(books[lang].words.say(f"corners.piece.{it}")) for it in priced.split())
    body = back.text.removesuffix(back.footer)
    left_open = "6 7 8 9 10 25 29 32 36 41 42"
    assert set(re.findall(r"\d+", body)) == set(left_open.split())


def test_the_rulebook_has_every_rule_example_point_and_term(handout, catalog, books, lang, points):
    book, words = handout("rulebook"), books[lang].words
    # The first is on the cover, and strips show the other two.
    elsewhere = ("corners-four-races", "corners-start", "corners-round")
    examples = [it for it in catalog.all(Example, "corners") if it.id not in elsewhere]
    assert not book.lacks(it.figure(words).title for it in examples)
    assert not book.lacks(text for it in points.values() for text in (it.ours, it.open[1:]))
    assert not book.lacks(term.text for term in books[lang].glossaries["corners"].values())
    # The battle's strip also says who wins a tie.
    twice = {it.id for it in points.values() if it.ours and book.text.count(plain(it.ours)) > 1}
    assert twice <= {"Q26"}
    for clause in (it for it in catalog.all(Clause, "corners") if it.id not in points):
        assert re.search(rf"{re.escape(words.number(clause.number))}[A-ZА-Я]", book.text), (
            clause.number
        )


def test_the_rulebooks_index_gives_each_open_points_page(handout, points):
    book = handout("rulebook")
    for point in points.values():
        pages = re.findall(rf"(?<!\d){point.number}\((?:p|с)\.(\d+)\)", book.text)
        heading = plain(point.ours or point.open[1:])[:30]
        assert any(heading in book.pages[int(it) - 1].text for it in pages), point.id
