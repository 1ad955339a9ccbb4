"""What each Gwyddbwyll handout must hold."""

import re
from collections import Counter
from statistics import median

import pytest

from house_sets import FILES
from printed import MM, Printed, plain
from rulebook import __version__
from rulebook.catalog import Clause
from rulebook.games.gwyddbwyll.handouts import LAYOUTS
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
        ("captures", 4),
        ("rulebook", 10),
        ("worksheet", 5),
        ("score-sheet", 5),
        ("master-class", 10),
    ],
)
def test_page_counts(handout, name, pages):
    assert len(handout(name).pages) == pages


PLATE = {"en": ("2+1+1=4beats3", "3against3"), "ru": ("2+1+1=4больше3", "3против3")}


def test_the_cards_front_has_what_is_needed_every_turn(handout, words, lang):
    front = handout("table-card").pages[0]
    assert front.says(words.say("handout-table-card.lede"))
    assert all(front.says(it) for it in ("4.1", "4.4", "5.1", "5.3", "6.1", "6.2", "6.3", "6.4"))
    assert all(front.says(it) for it in (*PLATE[lang], "3+", "4+", "5+"))


def test_the_cards_back_has_the_set_up_the_totals_the_failures_and_the_rulings(handout, words):
    back = handout("table-card").pages[1]
    titles = ("set-up.title", "failures", "disputes.title")
    assert all(back.says(words.say(f"handout-table-card.{it}")) for it in titles)
    assert all(back.says(number) for number in ("3.2", "7.1", "7.2", "7.9"))
    # Each total, and then the first way to make it.
    assert all(back.says(row) for row in ("2 1+1", "3 1+1+1", "4 1+1+1+1", "5 2+1+1+1"))


def test_captures_has_every_example_and_the_whole_atlas(handout, catalog, words, lang):
    printed = handout("captures")
    wanted = titles(catalog, words, "source", "champion", "failure")
    assert wanted
    assert not printed.lacks(wanted)
    assert all(printed.pages[0].says(it) for it in PLATE[lang])
    roll = plain(words.say("gwyddbwyll_figures.atlas.roll", rolls=""))
    assert len(re.findall(rf"{roll}\d", printed.pages[-1].text)) == 34


@pytest.mark.parametrize("name", ["captures", "rulebook"])
def test_one_capture_is_shown_in_full(handout, lang, name):
    last_step = {"en": "Victim’s turn", "ru": "Ход жертвы"}[lang]
    assert handout(name).text.count(plain(f"{last_step}.")) == 1


def test_the_rulebook_leaves_out_what_serves_only_on_a_screen(handout, lang):
    text = handout("rulebook").text
    assert not re.findall(r"MIT|Apache|\.zrf|\.4th|Tap|Нажмите", text)
    assert text.count(PLATE[lang][0] + {"en": "You", "ru": "Можно"}[lang]) == 1


@pytest.mark.parametrize("name", LAYOUTS)
def test_no_colour_is_named_that_a_grey_sheet_cannot_show(handout, name):
    text = " ".join(page.chars.get_text_range() for page in handout(name).pages)
    assert not re.findall(
        r"\b(?:green|red|gold|yellow|зел[её]н\w*|красн\w*|золот\w*)\b", text.lower()
    )


def test_the_rulebook_has_every_rule_example_and_term(handout, catalog, books, lang, words):
    printed = handout("rulebook")
    assert not printed.lacks(clause.number for clause in catalog.all(Clause, "gwyddbwyll"))
    assert not printed.lacks(titles(catalog, words, "source", "champion", "failure"))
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
    counts = Counter("".join(re.findall(f"[{LETTERS[lang]}]{{32}}", tokens.replace("+", ""))))
    assert [counts[letter] for letter in LETTERS[lang]] == [12 + 8, 2 + 4, 1, 4, 1]


def test_the_sides_differ_in_black_and_white(handout, lang):
    """The first row of tokens is Lleu's Rycars, and the third the Coraniaid's."""
    page = handout("board").pages[1]
    picture, height = page.grey(4), page.box[3]
    rycars = [it.box for it in page.letters if it.sign == LETTERS[lang][0]]

    def shade(box):
        # The piece's breast, below and to the left of the letter in the token's corner.
        x, y = (box[0] + box[2]) / 2 / MM * 4, (height - box[1]) / MM * 4
        return median(picture.crop((x - 38, y + 30, x - 18, y + 48)).tobytes())

    assert shade(rycars[0]) - shade(rycars[12]) > 50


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


@pytest.fixture
def under(rulebook, tmp_path):
    """Prints a handout under house rules: the command's result, and the sheets."""

    def run(rules, name, lang="en"):
        file, pdf = tmp_path / "rules.toml", tmp_path / "sheet.pdf"
        file.write_text(rules, "utf-8")
        done = rulebook("handout", name, "--rules", file, "--lang", lang, "-o", pdf)
        assert done.code == 0, done.err
        return done, Printed(pdf)

    return run


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_the_card_is_one_sheet_under_house_rules(under, file):
    # Russian is the longer.
    _, card = under(file.read_text("utf-8"), "table-card", "ru")
    assert len(card.pages) == 2
    assert not card.faults(__version__)


@pytest.mark.slow
def test_the_master_class_speaks_only_of_pieces_that_the_set_up_has(under, lang):
    two = 'format = 1\nname = "Two"\n[gwyddbwyll]\nset_up = "k7/8/8/8/8/8/8/7P"\n'
    _, script = under(two, "master-class", lang)
    assert not re.findall("Rycar|Baron|Champion|Рыцар|Барон|Чемпион", script.text)
    answer = {"en": "Any one King or Pendragon.", "ru": "Один Король или Пендрагон."}[lang]
    assert not script.lacks([answer])


@pytest.mark.slow
def test_a_clubs_name_that_cannot_be_printed_gets_a_warning(under):
    done, _ = under('format = 1\nname = "李 club"\n[gwyddbwyll]\ndraw_turns = 60\n', "table-card")
    assert re.search("Warning.*李", done.err)
