"""Search answers a question about a capture with the engine's verdict."""

from collections import Counter
from urllib.parse import parse_qs

import pytest
from lxml import html
from playwright.sync_api import expect

from rulebook.book.book import Book
from rulebook.games.gwyddbwyll.look_up import search_answers
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import groups
from searching import hits

STRENGTHS = {"rycar": 1, "baron": 2, "champion": 3, "king": 3, "pendragon": 4}
# Nominative, accusative and instrumental; then the instrumental plural.
RUSSIAN = {
    "rycar": ("рыцарь", "рыцаря", "рыцарем", "рыцарями"),
    "baron": ("барон", "барона", "бароном", "баронами"),
    "champion": ("чемпион", "чемпиона", "чемпионом", ""),
    "king": ("король", "короля", "королём", "королями"),
    "pendragon": ("пендрагон", "пендрагона", "пендрагоном", ""),
}


def ask(site, lang, queries):
    """Each query's answers: the verdict, its text and its address."""
    return {
        query: [
            (title.get("data-answer"), title.text_content(), hit["location"])
            for hit in found
            for title in html.fromstring(hit["title"]).xpath("//*[@data-answer]")
        ]
        for query, found in hits(site, lang, queries).items()
    }


def english(victim, attackers):
    counts = Counter(attackers).items()
    numbers = ("", "a", "two", "three", "four")
    spelt = " and ".join(f"{numbers[n]} {kind}{'s' * (n > 1)}" for kind, n in counts)
    digits = " + ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in counts)
    yield f"Can {spelt} capture the {victim}?"
    yield f"can the {victim} be taken by {digits}"
    yield f"{spelt} {victim}"
    if len(attackers) > 1:
        yield f"{victim} vs {digits}"


def russian(victim, attackers):
    counts = Counter(attackers).items()
    numbers, means = ("", "", "два", "три", "четыре"), ("", "", "двумя", "тремя", "четырьмя")
    spelt = " и ".join(f"{numbers[n]} {RUSSIAN[kind][n > 1]}" for kind, n in counts)
    digits = " и ".join(f"{n} {RUSSIAN[kind][n > 1]}" for kind, n in counts)
    using = " и ".join(f"{means[n]} {RUSSIAN[kind][2 + (n > 1)]}" for kind, n in counts)
    yield f"Могут ли {spelt} срубить {RUSSIAN[victim][1]}?"
    yield f"{RUSSIAN[victim][1]} срубят {digits}"
    yield f"можно ли взять {RUSSIAN[victim][1]} {using}"
    yield f"{digits} {RUSSIAN[victim][0]}"


def test_every_minimal_and_failing_group_gets_the_engines_verdict(site, lang):
    asked = {}
    for group in groups():
        if group.minimal or not group.captures:
            victim, attackers = group.victim.kind.name, [it.kind.name for it in group.attackers]
            for query in {"en": english, "ru": russian}[lang](victim, attackers):
                asked[query] = (victim, attackers, group.captures)
    assert len(asked) > 150
    for query, answers in ask(site, lang, asked).items():
        victim, attackers, captures = asked[query]
        strengths = [STRENGTHS[it] for it in attackers]
        assert captures == (sum(strengths) > STRENGTHS[victim])
        assert [hit[0] for hit in answers] == ["yes" if captures else "no"], query
        _, text, address = answers[0]
        assert " + ".join(map(str, strengths)) in text, query
        link = parse_qs(address.partition("#")[2])
        assert link["victim"][0].lower() == victim[0], query
        assert sorted(link["around"][0].lower().strip("0")) == sorted(it[0] for it in attackers)


# The verdict and a part of its text or address; None where search must not answer.
QUESTIONS = {
    "en": {
        "tow kings captrue pendargon": ("yes", "3 + 3 = 6"),
        "three rycras pendr": ("no", "1 + 1 + 1 = 3"),
        "baron rycar speed": None,
    },
    "ru": {
        "два кроля против пендаргона": ("yes", "3 + 3 = 6"),
        "как ходят барон и рыцарь": None,
    },
}


def test_a_slip_is_mended_but_a_word_of_the_book_is_not(site, lang):
    for query, answers in ask(site, lang, QUESTIONS[lang]).items():
        verdict, part = QUESTIONS[lang][query] or (None, "")
        assert [hit[0] for hit in answers] == ([verdict] if verdict else []), query
        assert part in "".join(map(" ".join, answers)), query


@pytest.mark.parametrize(
    ("lang", "query", "verdict", "outcome"),
    [
        ("en", "four rycars pendragon", "no", "too-weak"),
        ("ru", "могут ли король и барон срубить пендрагона", "yes", "yes-if"),
    ],
)
def test_the_answer_comes_first_and_opens_the_judge(visit, lang, query, verdict, outcome):
    page = visit(f"{lang}/index.html", phone=True)
    page.tap(".md-header__button[for=__search]")
    page.fill(".md-search__input", query)
    answer = page.locator(".md-search-result__link").first.locator("[data-answer]")
    expect(answer).to_have_attribute("data-answer", verdict)
    expect(page.locator("[data-answer]")).to_have_count(1)
    answer.tap()
    page.wait_for_url("**/judge.html#v=1*")
    expect(page.locator('[data-part="ruling"]')).to_have_attribute("data-outcome", outcome)


def test_answers_follow_house_rules(tmp_path, catalog):
    file = tmp_path / "rules.toml"
    changes = "helpers_need_roll = true\n[gwyddbwyll.pendragon]\nstrength = 3"
    file.write_text(f"format = 1\n[gwyddbwyll]\n{changes}", "utf-8")
    book = Book(all_content(None, file), catalog, "en")
    table = search_answers(book.contexts["gwyddbwyll"]).table
    assert table["pendragon rycar rycar rycar rycar"].roll == 3
    # The Rycar alone is too weak, and the Baron counts only from a 4.
    assert table["baron baron rycar"].roll == 4
