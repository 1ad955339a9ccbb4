"""The book, the commands and the playtest under a table's readings of the close calls."""

import json
import re
from dataclasses import replace

import pytest

from corners_games import STARTER_TEXT
from rulebook.book.book import Book
from rulebook.catalog import Catalog, Example, Handout
from rulebook.games.corners import GAME
from rulebook.games.corners.points import as_rule
from rulebook.games.registry import all_content
from rulebook.paper.handouts import document
from rulebook.rules.corners import CLOSE_CALLS
from rulebook.text.words import Words

EVERY = {"a": "Q11 Q12 Q15 Q17 Q20 Q26 Q31 Q33", "b": "Q12 Q17 Q26 Q33"}
# In English and in Russian, by the readings that make it false. Each is found in the standard book.
ONLY_OURS = {
    "Q11a": (["ore mine metal", "Ore mine \\(metal"], ["рудник — металл"]),
    "Q12a": (["end of the next round", "at the end of round 9"], ["до конца следующего раунда"]),
    "Q12b": (["when your warriors are on the capital"], ["стоят ваши воины"]),
    "Q15a": (["population phase with recruiting", "Do this every"], ["населения с наймом"]),
    "Q17a": (["may turn (between|on the way|or take)"], ["мо\\w+ повернуть"]),
    "Q17b": (["one step or two", "just one step"], ["один шаг или два"]),
    "Q20a": (["not cover a deficit", "is no help"], ["дефицита не покрывает"]),
    "Q26a Q26b": (["tie goes to the defender"], ["при равенстве (— |побеждает )защитник"]),
    "Q31a": (["also breaks an enemy gate", "wall or (the enemy )?gate"], ["таран тоже сносит"]),
    "Q33a Q33b": (["diagonal counts as two"], ["считается за две"]),
}
# Each alone, and then all those of one letter together.
CHOICES = [
    *(it for key in ONLY_OURS for it in key.split()),
    *(" ".join(point + it for point in points.split()) for it, points in EVERY.items()),
]


def rules_file(folder, **readings):
    lines = [f'{point} = "{reading}"' for point, reading in readings.items()]
    file = folder / "house-rules.toml"
    file.write_text("\n".join(["format = 1", "[corners]", *lines]), "utf-8")
    return file


def texts(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key != "svg"]
    if isinstance(data, list | tuple):
        return [text for it in data for text in texts(it)]
    return [data] if isinstance(data, str) else []


def printed(book):
    """Every handout, less the booklet's example of play, which names its own readings."""
    said = {}
    for handout in book.catalog.all(Handout, "corners"):
        data = dict(document(handout, book).data)
        if "chapters" in data:
            opening = (
                book.contexts["corners"].view("story").parts["set-up"].figure(book.words).title
            )
            data["chapters"] = [it for it in data["chapters"] if opening not in texts(it)]
        # The sheet to fill in is handed each point whole, and prints a settled one's rule alone.
        data["close"] = [it["ours"] for it in data.get("close", ())]
        said[handout.id] = " ".join(" ".join(texts(data)).replace("\u2060", "").split())
    return said


@pytest.fixture(scope="module")
def standard(books):
    return {lang: " ".join(printed(book).values()) for lang, book in books.items()}


@pytest.mark.slow
@pytest.mark.parametrize("choice", CHOICES)
def test_no_handout_says_what_holds_only_under_another_reading(books, standard, tmp_path, choice):
    chosen = {it[:-1]: it[-1] for it in choice.split()}
    content = all_content(rules_file=rules_file(tmp_path, **chosen))
    vars(content)["house"] = replace(content.house, official=True)
    catalog = Catalog.load(content, content.files("diagrams", "corners/**/*.toml").values())
    for lang, usual in books.items():
        book = Book(content, catalog, lang)
        said = printed(book)
        patterns = [
            pattern
            for key, it in ONLY_OURS.items()
            if set(key.split()) & set(choice.split())
            for pattern in it[lang == "ru"]
        ]
        assert [it for it in patterns if not re.search(it, standard[lang])] == []
        for point, readings in CLOSE_CALLS.items():
            for reading in readings:
                rule = " ".join(as_rule(usual.words, point, reading).split())
                if reading == chosen.get(point, "ours"):
                    assert rule in said["corners-rulebook"]
                else:
                    patterns.append(re.escape(rule))
        found = [
            (handout, text[max(0, match.start() - 40) : match.end() + 20])
            for handout, text in said.items()
            for pattern in patterns
            if (match := re.search(pattern, text))
        ]
        assert found == []
        example = book.html(book.pages["corners/example-of-play.md"])
        assert book.words.say("corners_house.other-readings") in example


@pytest.mark.parametrize("choice", ["Q15a", "Q26a", "Q26b", "Q31a"])
def test_what_we_added_to_a_reading_is_called_ours(books, lang, choice):
    ours = {"en": "a ruling of our own", "ru": "От себя мы добавляем"}[lang]
    assert ours in as_rule(books[lang].words, choice[:-1], choice[-1])


def test_a_figure_names_the_readings_that_change_it(catalog, books):
    def changed_by(id):
        return list(catalog.get(Example, f"corners-{id}").figure(books["en"].words).changed_by)

    assert changed_by("tie") == ["Q26a", "Q26b"]
    assert changed_by("hold") == ["Q12a"]
    # Both cite a close call, but show a sawmill and a wall, on which its readings agree.
    assert changed_by("harvest") == changed_by("ram") == []


def test_the_commands_follow_the_file(rulebook, tmp_path):
    file = rules_file(tmp_path, Q15="a", Q20="a", Q26="b")

    def answer(question):
        text = rulebook("corners", *question.split(), "--rules", file).out
        assert "house rule Q" in text
        assert "Other reading" not in text
        return json.loads(rulebook("corners", *question.split(), "--rules", file, "--json").out)

    assert answer("round 2")["phases"] == ["action", "food"]
    assert answer("food --mills 1 --peasants 1 --warriors 3 --bread 4")["disband"] == []
    tie = answer("battle --attacker 3,2,1,0 --defender 4,1,1,0")
    assert (tie["winner"], tie["losses"]) == (None, [0, 0])


@pytest.mark.slow
@pytest.mark.parametrize("reading", EVERY)
def test_a_playtests_record_keeps_its_readings(rulebook, tmp_path, reading):
    readings = dict.fromkeys(EVERY[reading].split(), reading)
    file, record = rules_file(tmp_path, **readings), tmp_path / "game.toml"
    options = ("--games", 2, "--json", "--rules", file, "--record", record)
    answer = json.loads(rulebook("corners", "playtest", *options).out)
    assert (answer["stuck"], answer["readings"]) == ([], readings)
    assert rulebook("check", record).code == 0


def test_new_words_for_a_ruling_get_a_warning_until_a_reading_is_chosen(tmp_path):
    strings = tmp_path / "docs/ru/strings/corners_points.toml"
    strings.parent.mkdir(parents=True)
    strings.write_text('Q26.ours = "Побеждает атакующий."\nQ20.title = "Хлеб"', "utf-8")

    def warnings():
        content = all_content(tmp_path)
        return list(GAME.warnings(content, Words.load("en", content)))

    [warning] = warnings()
    assert str(strings) in warning
    assert 'Q26 = "a"' in warning
    rules_file(tmp_path, Q26="a")
    assert warnings() == []


@pytest.mark.slow
def test_a_card_may_be_only_text_and_a_cost_russian(rulebook, tmp_path):
    text = STARTER_TEXT.replace('mill = "2 wood"', 'mill = "2 дерева"')
    for card, own in {
        '{ allows = "lighthouse" }': '{ name = "Spies", text = "Look at one order." }',
        "{ strength = 1, copies = 4 }": '{ text = "Swap cards.", copies = 4 }',
        "{ strength = 0, skulls = 3 }": '{ name = "Ambush", strength = 0, skulls = 3 }',
    }.items():
        text = text.replace(card, own)
    file = tmp_path / "own.toml"
    file.write_text(text, "utf-8")
    said = rulebook("corners", "playtest", file, "--games", 1).out
    assert "ignored it on these cards: “Swap cards.”, “Spies”." in said
    file.write_text(text.replace("2 дерева", "2 доски"), "utf-8")
    assert "“2 доски”" in rulebook("check", file).err


def test_an_official_edition_does_not_leave_its_readings_to_the_table(tmp_path, lang):
    rules_file(tmp_path, Q20="a")
    (tmp_path / "edition.toml").write_text("format = 1\nofficial = true\n")
    words = Words.load(lang, all_content(tmp_path))
    keys = ("about", "close-note")
    said = [words.say(f"handout-corners-agreement.{it}") for it in keys]
    said.append(words.say("corners_companion.readings.yours"))
    assert all({"en": "edition", "ru": "издани"}[lang] in it for it in said)
