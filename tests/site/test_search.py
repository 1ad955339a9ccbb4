"""What the built index finds, and the search box, from a folder."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulebook.book.search_index import SearchIndex
from searching import hits, saved

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))
HITS = ".md-search-result__link"


def search(page, query):
    """The first three hits' addresses."""
    box = page.locator(".md-search__input")
    box.fill("")
    expect(page.locator(HITS)).to_have_count(0)
    box.fill(query)
    expect(page.locator(HITS).first).to_be_visible()
    return page.locator(HITS).evaluate_all("all => all.slice(0, 3).map((it) => it.href)")


def best(site, lang, queries, game=None):
    """The first three hits' addresses for each query."""
    found = hits(site, lang, queries, game)
    return [[hit["location"] for hit in found[query][:3]] for query in queries]


def test_players_questions_find_their_section(site):
    missed = {}
    for lang, questions in QUESTIONS.items():
        for question, found in zip(questions, best(site, lang, questions), strict=True):
            game, *ids = questions[question].split()
            if not any(it.startswith(game) and it.partition("#")[2] in ids for it in found):
                missed[question] = found
    assert len(missed) <= sum(map(len, QUESTIONS.values())) / 10, missed


@pytest.mark.parametrize(
    ("lang", "alike"),
    [
        ("ru", ["рыцарь", "рыцарями", "РЫЦАРЕМ"]),
        ("ru", ["кубик", "кубиком"]),
        ("ru", ["катапульта", "катапульту"]),
        ("ru", ["съесть", "срубить", "взять"]),
        ("ru", ["очерёдность", "очередность"]),
        ("en", ["rycar", "knights", "squire"]),
    ],
)
def test_forms_and_synonyms_find_the_same(site, lang, alike):
    first, *others = best(site, lang, alike, "gwyddbwyll")
    assert first
    assert others == [first] * len(others)


def test_no_hit_quotes_what_is_left_of_a_table_of_pictures(site):
    index = (site / "en/search/sections.js").read_text("utf-8")
    assert "Capturing the Pendragon" in index
    assert " or or " not in index


def test_a_rules_number_leads_to_it_on_a_phone(visit):
    page = visit("ru/index.html", phone=True)
    page.tap(".md-header__button[for=__search]")
    search(page, "13.2b")
    page.locator(HITS).first.tap()
    page.wait_for_url("**/technology.html#13.2b")
    expect(page.locator(".clause:target .clause-number")).to_have_text("13.2b")


def test_a_rules_number_stands_apart_from_its_heading(visit):
    page = visit("en/gwyddbwyll/glossary.html")
    search(page, "2.3")
    title = page.locator(f"{HITS}[href$='#values'] h1")
    expect(title.locator("> b")).to_have_text("2.3")
    expect(title).to_contain_text("2.3 The pieces")


@pytest.mark.parametrize(
    ("lang", "word"),
    [
        ("en", "pendragon"),
        ("en", "catapult"),
        ("en", "retreat"),
        ("ru", "пендрагон"),
        ("ru", "катапультой"),
        ("ru", "диагонали"),
    ],
)
def test_a_word_with_one_slip_is_found(site, lang, word):
    wrong, slips = "щ" if lang == "ru" else "z", []
    for at in (0, 3, len(word) - 2):
        start, letter, following, end = word[:at], word[at], word[at + 1], word[at + 2 :]
        slips += [start + it + end for it in (wrong + following, following, following + letter)]
    meant, *others = best(site, lang, [word, *slips], "gwyddbwyll")
    for slip, found in zip(slips, others, strict=True):
        assert meant[0] in found, slip


def test_the_game_whose_page_is_open_comes_first(visit):
    for game in ("gwyddbwyll", "corners"):
        assert f"/en/{game}/" in search(visit(f"en/{game}/index.html"), "win")[0]


def test_a_query_stays_text(visit):
    page = visit("en/index.html")
    search(page, 'king <img src=x onerror="document.title=1"> constructor __proto__')
    assert page.locator(".md-search img").count() == 0


@pytest.mark.parametrize(
    ("lang", "query", "address"),
    [
        ("ru", "ничья", "corners/open-points.html#Q26"),
        ("ru", "сколько стоит воин", "corners/scenario.html#costs"),
        ("en", "how much does a warrior cost", "corners/scenario.html#costs"),
    ],
)
def test_a_corners_players_question_finds_its_answer_first(site, lang, query, address):
    assert best(site, lang, [query], "corners")[0][0] == address


def test_a_question_that_gets_no_verdict_finds_its_rule(site):
    [[judge, *others]] = best(site, "en", ["can a baron take a rycar diagonally"], "gwyddbwyll")
    assert judge.startswith("gwyddbwyll/judge.html#")
    assert "gwyddbwyll/rules.html#beside" in others


def test_an_excerpt_keeps_its_negation(tmp_path, books):
    pieces = "Барон и Рыцарь; " * 12
    html = f"""<h1>Клуб</h1><h2 id="bans">Запреты</h2><p>Здесь собрано то, о чём спорят.</p>
    <p>Не рубят {pieces}и даже грифон.</p><p>Василиска {pieces}срубить не могут.</p>
    <p>Нельзя вот что:</p><p>рубить мантикору.</p>
    <p><em>Другое прочтение.</em> Это долгая история. Химеру рубить можно.</p>"""
    index = SearchIndex(books["ru"])
    index.add(books["ru"].pages["gwyddbwyll/rules.md"], html)
    kept = {
        "грифон": "Не рубят",
        "василиск": "не могут",
        "мантикора": "Нельзя",
        "химера": "Другое прочтение",
    }
    for word, [hit] in hits(saved(index, tmp_path), "ru", kept).items():
        assert kept[word] in hit["title"]
        assert "<mark>" in hit["title"]
