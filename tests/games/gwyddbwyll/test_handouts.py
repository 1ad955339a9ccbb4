"""What each Gwyddbwyll handout must hold."""

import re
from collections import Counter
from statistics import median

import pytest

from printed import MM, Printed, plain
from rulebook.catalog import Clause
from rulebook.games.gwyddbwyll.skirmishes import Skirmish

LETTERS = {"en": "RBCKP", "ru": "РБЧКП"}


@pytest.fixture
def handout(site, lang):
    return lambda name: Printed(site / lang / "handouts" / f"{name}-a4.pdf")


@pytest.fixture
def words(books, lang):
    return books[lang].words


def titles(catalog, words, *tags):
    return [it.figure(words).title for tag in tags for it in catalog.examples(tag, "gwyddbwyll")]


@pytest.mark.parametrize(
    ("name", "pages"),
    [
        ("table-card", 2),
        ("board", 2),
        ("captures", 8),
        ("worksheet", 5),
        ("score-sheet", 5),
        ("master-class", 10),
    ],
)
def test_page_counts(handout, name, pages):
    assert len(handout(name).pages) == pages


def test_the_table_card_cites_the_turn_the_capture_and_the_disputes(handout, words):
    front, back = handout("table-card").pages
    assert all(front.says(number) for number in ("4.1", "4.2", "4.3", "4.4", "5.1", "5.2", "5.3"))
    assert all(back.says(number) for number in ("6.1", "6.2", "6.3", "6.4", "7.1", "7.2", "7.9"))
    # The seven victims and the blows that they need.
    summary = back.text.partition(plain(words.say("handout-table-card.summary.title")))[2]
    assert re.findall(r"\d(\d)\+", summary) == list("2342345")


def test_captures_has_every_example_and_the_whole_atlas(handout, catalog, words):
    printed = handout("captures")
    wanted = titles(catalog, words, "source", "champion", "failure")
    assert wanted
    assert not printed.lacks(wanted)
    assert len(re.findall(r"\d>\d", printed.text.partition(plain(atlas_title(words)))[2])) == 34


def atlas_title(words):
    return words.say("handout-captures.atlas.sides.coraniaid")


def test_the_rulebook_has_every_rule_example_and_term(handout, catalog, books, lang, words):
    printed = handout("rulebook")
    assert not printed.lacks(clause.number for clause in catalog.all(Clause, "gwyddbwyll"))
    assert not printed.lacks(titles(catalog, words, "source", "failure", "reach"))
    assert not printed.lacks(term.text for term in books[lang].glossaries["gwyddbwyll"].values())
    assert not printed.lacks(["GlukKazan", {"en": "Nefyodov", "ru": "Нефёдов"}[lang]])


def test_the_rulebooks_contents_give_the_right_page(handout, lang):
    pages = handout("rulebook").pages
    title = {"en": "Glossary", "ru": "Словарь"}[lang]
    number = int(re.search(title + r"(\d+)", pages[0].text)[1])
    assert pages[number - 1].says(title)


def test_a_square_of_the_board_is_at_least_22_mm(handout):
    letters = [it for it in handout("board").pages[0].letters if it.size > 20]
    left, right = (next(it.box for it in reversed(letters) if it.sign == file) for file in "ah")
    centres = [(box[0] + box[2]) / 2 for box in (left, right)]
    assert 22 <= (centres[1] - centres[0]) / 7 / MM < 23


def test_the_tokens_are_the_two_armies(handout, lang, words):
    page = handout("board").pages[1]
    tokens = page.text.partition(plain(words.say("handout-board.die.steps.cut")))[0]
    counts = Counter(re.findall(f"([{LETTERS[lang]}])\\d", tokens))
    assert [counts[letter] for letter in LETTERS[lang]] == [12 + 8, 2 + 4, 1, 4, 1]


def test_the_sides_differ_in_black_and_white(handout):
    """The first row of tokens is Lleu's Rycars, and the third the Coraniaid's."""
    page = handout("board").pages[1]
    picture, height = page.grey(4), page.box[3]
    strengths = [it.box for it in page.letters if it.sign == "1"]

    def shade(box):
        # The piece is to the left of its strength.
        x, y = box[0] / MM * 4, (height - box[3]) / MM * 4
        patch = picture.crop((x - 34, y - 8, x - 10, y + 24)).tobytes()
        return median(patch)

    assert shade(strengths[0]) - shade(strengths[12]) > 50


def test_the_worksheets_answers_are_on_the_last_page_alone(handout, words):
    *problems, answers = handout("worksheet").pages
    assert sum(page.text.count(words.say("handout-worksheet.answer")) for page in problems) == 16
    assert answers.says("c3, d2, d3")
    assert not any(re.search(r"[a-h]\d×[a-h]\d", page.text) for page in problems)


def test_the_master_class_fills_fifteen_minutes(handout, words):
    pages = handout("master-class").pages
    script = " ".join(page.chars.get_text_range() for page in pages[:2])
    minutes = words.say("tournament.minutes", minutes=r"(\d)").replace("\u00a0", r"\s")
    parts = [tuple(map(int, it)) for it in re.findall(rf"(\d+):00\D+{minutes}", script)]
    assert [start + length for start, length in parts] == [*(it[0] for it in parts[1:]), 15]
    # The lettering of a sheet to hold up reads across a room.
    assert all(median(it.size for it in page.letters) >= 20 for page in pages[5:])


def test_the_master_class_has_every_skirmish(handout, words, catalog):
    sheets = handout("master-class").pages[3:5]
    titles = [it.told(words).title for it in catalog.all(Skirmish)]
    assert [sheets[n // 3].says(title) for n, title in enumerate(titles)] == [True] * 6
