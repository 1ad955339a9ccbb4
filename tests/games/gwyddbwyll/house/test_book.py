"""The whole book under house rules: what follows them, what is marked and what is left out."""

import json
import re

import lxml.html
import pytest

from house_sets import FILES
from printed import Printed
from rulebook.book.book import Book
from rulebook.catalog import Catalog, Example, Handout, Step
from rulebook.catalog.revision import Revision, revised_ids
from rulebook.games.gwyddbwyll.handouts.master_class import mistakes
from rulebook.games.gwyddbwyll.puzzles.puzzle import Puzzle
from rulebook.games.registry import all_content
from rulebook.paper.handouts import document

GAME = "gwyddbwyll"
# Nothing in it is standard.
OTHER = """
format = 1
name = "Odd <club>"
[gwyddbwyll]
helpers_need_roll = true
walk_and_strike = true
draw_turns = 737
set_up = "1rbkrbr1/k6k/8/2RBRC2/2RPBC2/3BR3/8/1rbr4"
rycar = { strength = 2, speed = 2, least_roll = 1 }
baron = { strength = 5, speed = 1, least_roll = 5 }
champion = { strength = 4, speed = 5, least_roll = 3 }
king = { strength = 7, speed = 3, least_roll = 6 }
pendragon = { strength = 8, speed = 2, least_roll = 4 }
"""
# True only of the standard rules. Each is found in the standard book, so none is a dead letter.
STANDARD_ONLY = {
    "en": [
        r"\b100 turns",
        r"four (rebel )?Kings\b(?! against)",
        r"four hordes|Four hordes",
        r"\b(12 Rycars|32 pieces|16 pieces)",
        r"(helps?|count|strength) whatever (the die|it|you)",
        r"can(’t|not) (walk up|move) and",
        r"stronger the piece",
        r"[Oo]n a 1 or 2",
        r"\b(3 for a Rycar|4 for a Baron|5 for a King|6 for the Pendragon)",
        r"\b1 for a Rycar, 2 for a Baron|3 for a King and 4 for the Pendragon",
        r"Baron (takes|goes) up to 2",
    ],
    "ru": [
        r"\b100 ходов",
        r"четыр\w+ Корол\w+\b(?! против)",
        r"[Чч]етыре орды",
        r"\b(12 Рыцарей|32 фигуры|16 фигур)",
        r"(помога|участву|в счёт)[^.]* при любом числе",
        r"срубить за один ход нельзя",
        r"Чем сильнее фигура",
        r"[Вв]ыпало 1 или 2",
        r"Королю — 5|Пендрагону — 6|у Короля 5, у Пендрагона 6",
        r"у Рыцаря 1, у Барона 2",
        r"Барон (делает|проходит) до 2",
    ],
}
# Where the standard rules are named as such.
SAID_SO = re.compile(r"\((standard:|обычно\s—)[^)]*\)")
MEASURED = f"{GAME}/strategy.md"


def load(rules, *folders):
    content = all_content(rules_file=rules)
    files = content.files("diagrams", "**/*.toml")
    chosen = [path for name, path in files.items() if name.startswith(folders)]
    return content, Catalog.load(content, chosen)


@pytest.fixture(scope="module")
def club_books(tmp_path_factory):
    """Without the puzzles, whose words are all the engine's, and which take long to prove."""
    file = tmp_path_factory.mktemp("club") / "odd.toml"
    file.write_text(OTHER, "utf-8")
    parts = ("clauses", "handouts", "course", "examples", "skirmishes", "strategy")
    content, catalog = load(
        file, *(f"{GAME}/{it}" for it in parts), "corners/examples", "corners/clauses"
    )
    return {lang: Book(content, catalog, lang) for lang in content.languages}


def strings_of(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key != "svg"]
    if isinstance(data, list | tuple):
        return [text for it in data for text in strings_of(it)]
    return [data] if isinstance(data, str) else []


def text_of(html):
    root = lxml.html.fragment_fromstring(html, create_parent=True)
    for script in root.findall(".//script"):
        script.drop_tree()
    return " ".join(root.text_content().split())


def everything(book):
    """What the game's pages, lessons and handouts say, by place."""
    pages = [it for it in book.pages.values() if it.game == GAME or it.path == "index.md"]
    said = {it.path: text_of(book.html(it)) for it in pages if "/puzzles/" not in it.path}
    for handout in book.catalog.all(Handout, GAME):
        # The booklet is made from the pages.
        if handout.id != "rulebook":
            said[handout.id] = " ".join(strings_of(document(handout, book).data))
    return {place: SAID_SO.sub("", " ".join(text.split())) for place, text in said.items()}


@pytest.mark.slow
def test_no_sentence_is_true_only_of_the_standard_rules(club_books, books, lang):
    ours, standard = everything(club_books[lang]), " ".join(everything(books[lang]).values())
    assert [it for it in STANDARD_ONLY[lang] if not re.search(it, standard)] == []
    found = [
        (place, text[max(0, match.start() - 40) : match.end() + 20])
        for place, text in ours.items()
        for pattern in STANDARD_ONLY[lang]
        if place != MEASURED and (match := re.search(pattern, text))
    ]
    assert found == []
    for place in (f"{GAME}/rulings.md", f"{GAME}/glossary.md", "table-card", "score-sheet"):
        assert "737" in ours[place], place


def test_no_string_types_a_number_that_may_change(books, lang):
    """Such as "the Baron goes 2", even in a string that no page of the test shows."""
    piece = r"(Rycar|Baron|Champion|King|Pendragon|Рыцар|Барон|Чемпион|Корол|Пендрагон)\w*"
    typed = re.compile(rf"{piece}(’s \w+ is| needs| goes( up to)?| —|:)? [1-9]\b|\b100 (turns|ход)")
    assert typed.search("a Baron goes up to 2 squares")
    assert [key for key, text in books[lang].words.strings.items() if typed.search(text)] == []


@pytest.mark.slow
def test_changed_rules_are_marked_with_the_standard_beside_them(club_books):
    book = club_books["en"]
    page = lxml.html.fromstring(book.html(book.pages[f"{GAME}/rules.md"]))
    marked = page.xpath("//*[@class='clause'][@data-basis='house']/@id")
    assert marked == ["armies", "values", "set-up", "roll", "beside", "striker"]
    assert "King’s speed: 3 (standard: 1)" in page.get_element_by_id("values").text_content()
    assert "a Baron 5, a King 6" in " ".join(page.text_content().split())
    assert "Measured under the standard rules" in book.html(book.pages[MEASURED])


@pytest.mark.slow
@pytest.mark.parametrize("path", ["index.md", f"{GAME}/story.md", "corners/glossary.md"])
def test_each_page_bears_the_clubs_name(club_books, path):
    book = club_books["ru"]
    assert "<b>Odd &lt;club&gt;</b>" in book.write(book.pages[path])[1].top


def test_examples_are_derived_afresh_while_their_point_stands():
    content, catalog = load(FILES["friday"], f"{GAME}/examples")
    words = Book(content, catalog, "en").words
    walk, helper = (
        catalog.get(Example, id).figure(words)
        for id in ("no-walk-and-strike", "helper-needs-no-roll")
    )
    assert (walk.allowed, helper.allowed) == (True, False)
    assert walk.title == "c4×e4 on a roll of 6"
    assert "rules=helpers_need_roll=true," in walk.try_it
    assert "equal-strength" not in revised_ids(catalog.all(Revision), afresh=True)["example"]


def examples_under(tmp_path, rules):
    file = tmp_path / "rules.toml"
    file.write_text(f"format = 1\n[gwyddbwyll]\n{rules}\n")
    content, catalog = load(file, f"{GAME}/examples")
    return Book(content, catalog, "en")


def test_a_piece_too_slow_to_walk_up_does_not_deny_that_others_may(tmp_path):
    book = examples_under(tmp_path, "walk_and_strike = true\nbaron.speed = 1")
    figure = book.catalog.get(Example, "no-walk-and-strike").figure(book.words)
    assert (figure.allowed, figure.title) == (False, "c4×e4 on a roll of 6")
    assert "no-walk-and-strike" not in mistakes(book.contexts[GAME])


def test_helpers_that_need_the_roll_are_never_said_not_to(tmp_path):
    """The Champion may act on the example's roll, so its capture stands."""
    book = examples_under(tmp_path, "helpers_need_roll = true\nchampion.least_roll = 3")
    assert book.catalog.get(Example, "helper-needs-no-roll").figure(book.words).allowed
    assert "helper-needs-no-roll" not in mistakes(book.contexts[GAME])


@pytest.mark.parametrize("helpers", ["true", "false"])
@pytest.mark.parametrize(("king", "left_out"), [(2, False), (4, True)])
def test_the_roll_is_blamed_only_where_a_higher_one_would_do(tmp_path, helpers, king, left_out):
    """Two Barons make 4."""
    book = examples_under(tmp_path, f"helpers_need_roll = {helpers}\nking.strength = {king}")
    assert book.catalog.left_out(Example, "roll-allows-nobody") == left_out


@pytest.mark.slow
def test_a_larger_set_up_leaves_the_boards_reminders_whole(tmp_path, rulebook):
    file, pdf = tmp_path / "rules.toml", tmp_path / "board.pdf"
    set_up = "rrrkkrrr/bbrrrrbb/r6r/r1RRRR1r/r1BCPB1r/r1RRRR1r/bbrrrrbb/rrrkkrrr"
    file.write_text(f'format = 1\n[gwyddbwyll]\nset_up = "{set_up}"\n')
    assert rulebook("handout", "board", "--rules", file, "-o", pdf).code == 0
    last = Printed(pdf).pages[-1]
    assert last.says("What each roll allows") and last.says("Pendragon")


@pytest.mark.slow
def test_draws_are_explained_only_by_rules_that_hold(books, club_books, lang):
    why = {"en": "acts half as often", "ru": "ходит вдвое"}[lang]
    usual, ours = (it[lang].html(it[lang].pages[MEASURED]) for it in (books, club_books))
    assert why in usual and why not in ours


@pytest.mark.slow
def test_what_cannot_hold_is_left_out(club_books):
    """A Rycar of speed 2 reaches a diagonal square, and 4 + 2 does not beat a King of 7."""
    catalog = club_books["en"].catalog
    for id in ("no-diagonal-step", "king-by-champion-and-rycar"):
        assert catalog.left_out(Example, id)
    assert not catalog.left_out(Example, "king-by-pendragon")


@pytest.mark.slow
def test_a_step_on_a_changed_rule_is_worded_by_the_engine(club_books):
    steps = [
        it for it in club_books["ru"].catalog.all(Step, GAME) if it.core and "speed" in it.clauses
    ]
    assert steps
    for step in steps:
        assert "King 3, Pendragon 2" in step.task["en"]
        assert "у Короля 3, у Пендрагона 2" in step.task["ru"]


def test_a_puzzle_gets_new_odds(tmp_path):
    """The King answers on a 5 or 6, and the Rycar strikes on a 3, or on a 2 by the house rules."""
    rules = tmp_path / "rules.toml"
    rules.write_text("format = 1\n[gwyddbwyll.rycar]\nleast_roll = 2", "utf-8")
    puzzle = tmp_path / "puzzle.toml"
    puzzle.write_text(
        'kind = "puzzle"\ntheme = "win"\ngrade = 1\nroll = 3\nanswers = ["d2-d3"]\nodds = "4/9"\n'
        'position = "P7/8/8/8/2Ck4/8/3R4/8 l"',
        "utf-8",
    )
    catalog = Catalog.load(all_content(rules_file=rules), [puzzle])
    assert str(catalog.get(Puzzle, "puzzle").task.best) == "5/9"


def test_check_tells_what_the_rules_do_to_captures(rulebook, tmp_path):
    """With a King of 4, a sum of exactly 4 no longer captures it, and it beats the Champion."""
    rules = tmp_path / "house-rules.toml"
    rules.write_text("format = 1\n[gwyddbwyll.king]\nstrength = 4", "utf-8")
    example = all_content().files("diagrams")[f"{GAME}/examples/captures/king-by-rycars.toml"]
    told = json.loads(rulebook("check", example, "--rules", rules, "--json").out)["house_rules"]
    assert sorted(told[GAME]["impossible"]) == ["k BB", "k BRR", "k CR", "k P", "k RRRR"]
    assert sorted(told[GAME]["possible"]) == ["C k", "P kr"]
    failing = [id for id, holds in told[GAME]["source_examples"].items() if not holds]
    assert failing == ["king-by-rycars", "king-by-baron-and-rycars", "king-by-pendragon"]
    assert told["left_out"] == {"example": ["king-by-rycars"]}
    # The same file at the top of a host's folder.
    assert "8 of 11" in rulebook("check", example, "--content", tmp_path).out


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[gwyddbwyll]", "format: the file must begin"),
        ("format = 2", "format: this release reads format 1"),
        ("format = 1\ndraw_turns = 60", "draw_turns: there is no such key"),
        (
            "format = 1\n[gwyddbwyll.king]\nsped = 2",
            "gwyddbwyll.king.sped: there is no such key. Did",
        ),
        ("format = 1\n[gwyddbwyll.king]\nspeed = 9", "gwyddbwyll.king.speed: this must be a whole"),
        ('format = 1\n[gwyddbwyll]\nset_up = "8/8/8/8/8/8/8/P7"', "gwyddbwyll.set_up: a set-up"),
        (f'format = 1\nname = "{"x" * 61}"', "name: the name is over"),
    ],
)
def test_a_wrong_file_gets_a_message_that_names_the_key(rulebook, tmp_path, text, named):
    (file := tmp_path / "rules.toml").write_text(text, "utf-8")
    done = rulebook("moves", "8/8/8/8/8/8/8/P7", "--roll", 6, "--rules", file)
    assert done.code == 2
    assert f"{file}: {named}" in done.err
