"""Search answers a question about a capture with the engine's verdict."""

import json
import re
from collections import Counter
from random import Random
from urllib.parse import parse_qs

import pytest
from lxml import html
from playwright.sync_api import expect

from house_sets import SETS
from rulebook.book.book import Book
from rulebook.book.search_index import SearchIndex
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import BESIDE, ROLLS, STANDARD, Position, blow, groups
from searching import hits, saved

STRENGTHS = {"rycar": 1, "baron": 2, "champion": 3, "king": 3, "pendragon": 4}
# Nominative, accusative and instrumental; then the instrumental plural.
RUSSIAN = {
    "rycar": ("рыцарь", "рыцаря", "рыцарем", "рыцарями"),
    "baron": ("барон", "барона", "бароном", "баронами"),
    "champion": ("чемпион", "чемпиона", "чемпионом", ""),
    "king": ("король", "короля", "королём", "королями"),
    "pendragon": ("пендрагон", "пендрагона", "пендрагоном", ""),
}


def ask(site, lang, queries, chosen=None):
    """Each query's answers: the verdict, its text and its address."""
    return {
        query: [
            (title.get("data-answer"), title.text_content(), hit["location"])
            for hit in found
            for title in html.fromstring(hit["title"]).xpath("//*[@data-answer]")
        ]
        for query, found in hits(site, lang, queries, None, chosen).items()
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
        "two kings captrue pendargon": ("yes", "3 + 3 = 6"),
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


def test_a_book_with_house_rules_answers_by_them(tmp_path, catalog):
    file = tmp_path / "rules.toml"
    file.write_text("format = 1\n[gwyddbwyll.pendragon]\nstrength = 3", "utf-8")
    saved(SearchIndex(Book(all_content(None, file), catalog, "en")), tmp_path)
    [[(verdict, _, address)]] = ask(tmp_path, "en", ["four rycars pendragon"]).values()
    assert verdict == "yes"
    assert "rules=pendragon.strength=3&" in address


# In each language: the question, and what a player may put into it. A {who} is a piece.
TWISTS = {
    "en": {
        "asks": ("can {group} capture the {victim}{extra}", "can't {group} take a {victim}{extra}"),
        "defender": (" protected by a {who}", " if a {who} defends it"),
        "without": (" without a {who}",),
        "roll": ("I rolled a {roll}, {question}", "{question} on a {roll}"),
        "edge": " on the edge",
        "corner": " in the corner",
        "unknown": "not no never unless except behind twice tomorrow frozen near instead nor",
    },
    "ru": {
        "asks": (
            "могут ли {group} срубить {victim}{extra}",
            "почему {group} не могут взять {victim}{extra}",
        ),
        "defender": (" под защитой {whom}", ", если его защищает {who}"),
        "without": (" без {whom}",),
        "roll": ("выпало {roll}, {question}", "{question} при броске {roll}"),
        "edge": " у края доски",
        "corner": " в углу",
        "unknown": "ни нет никогда кроме позади дважды завтра спящий около вместо либо",
    },
}
SQUARES = {"": "d4", "edge": "a4", "corner": "a1"}


def twisted(dice, lang, group, rules):
    """A question about the group, and whether the engine allows the capture that it asks about."""
    say, victim = TWISTS[lang], group.victim
    kinds = Counter(it.kind.name for it in group.attackers)

    def about(key, pieces):
        kind = dice.choice(sorted(pieces))
        who = kind if lang == "en" else RUSSIAN[kind][0]
        return dice.choice(say[key]).format(who=who, whom=RUSSIAN[kind][1])

    def army(side):
        return {kind.name for kind, count in rules.armies[side].items() if count}

    place = dice.choice(["", "", "edge", "corner"])
    extra, others = say.get(place, ""), army(victim.side.enemy) - kinds.keys()
    if dice.random() < 0.4:
        extra += about("defender", army(victim.side))
    elif others and dice.random() < 0.5:
        extra += about("without", others)
    if lang == "en":
        named = " and ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in kinds.items())
    else:
        named = " и ".join(f"{n} {RUSSIAN[kind][n > 1]}" for kind, n in kinds.items())
    whom = victim.kind.name if lang == "en" else RUSSIAN[victim.kind.name][1]
    question = dice.choice(say["asks"]).format(group=named, victim=whom, extra=extra)
    roll = dice.choice([None, *ROLLS])
    if roll:
        question = dice.choice(say["roll"]).format(question=question, roll=roll)
    square = SQUARES[place]
    if len(group.attackers) > len(BESIDE[square]):
        return question, False
    standing = {square: victim, **dict(zip(BESIDE[square], group.attackers, strict=False))}
    struck = blow(Position.of(standing, victim.side.enemy, rules), square)
    return question, bool(struck.strikers(roll or ROLLS[-1]))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [STANDARD, *SETS.values()], ids=["standard", *SETS])
def test_a_twisted_question_gets_the_engines_verdict_or_none(tmp_path, books, lang, rules):
    site = saved(SearchIndex(books[lang]), tmp_path)
    dice = Random(21)
    asked = dict(twisted(dice, lang, group, rules) for group in groups(rules))
    strange = []
    for question in asked:
        words = question.split()
        words.insert(dice.randint(0, len(words)), dice.choice(TWISTS[lang]["unknown"].split()))
        # These two make a question that has a meaning.
        if not re.search(r"\b(can not|and no) ", " ".join(words)):
            strange.append(" ".join(words))
    found = ask(site, lang, [*asked, *strange], dict(rules.changes))
    verdicts = {it: found[it][0][0] == "yes" for it in asked if found[it]}
    assert verdicts == {it: asked[it] for it in verdicts}
    assert len(verdicts) > 0.7 * len(asked)
    assert not [it for it in strange if found[it]]


CLUB = {"helpers_need_roll": True, "walk_and_strike": True, "draw_turns": 30, "king.strength": 4}


def notes(site, query, chosen):
    """The note on each Russian hit, by its address within the game."""
    return {
        hit["location"].removeprefix("gwyddbwyll/"): "".join(
            html.fromstring(f"<p>{hit['title']}</p>").xpath("//*[@data-differs]//text()")
        )
        for hit in hits(site, "ru", [query], "gwyddbwyll", chosen)[query]
    }


@pytest.mark.parametrize(
    ("query", "address", "holds", "other"),
    [
        ("можно ли подойти и срубить", "rulings.html#approach", "Подойти", "walk_and_strike"),
        ("ничья", "rulings.html#draw", "30", "draw_turns"),
        ("ничья", "glossary.html#draw", "30", "draw_turns"),
        ("ничья", "play.html#turn", "30", "draw_turns"),
        ("сила короля", "rules.html#values", "4", "king.strength"),
        ("сила короля", "glossary.html#king", "4", "king.strength"),
        ("четыре рыцаря против короля", "captures.html#king-by-rycars", "4", "king.strength"),
    ],
)
def test_a_result_says_what_holds_only_where_it_differs(site, query, address, holds, other):
    assert holds in notes(site, query, CLUB)[address]
    assert not notes(site, query, {key: it for key, it in CLUB.items() if key != other})[address]
    assert not any(notes(site, query, None).values())


@pytest.mark.parametrize("start", ["en/index.html", "en/corners/index.html"])
def test_the_verdict_and_the_judge_follow_the_readers_rules(visit, start):
    table = {"name": "Friday club", "changes": CLUB}
    kept = {
        "rulebook:gwyddbwyll-house-rules": json.dumps({"version": 1, "on": True, "table": table})
    }
    page = visit(start, phone=True, kept=kept)
    page.tap(".md-header__button[for=__search]")
    page.fill(".md-search__input", "can four rycars take a king")
    answer = page.locator("[data-answer=no]")
    expect(answer).to_contain_text("By your house rules")
    expect(page.locator(".md-search [data-differs]").first).to_be_visible()
    answer.tap()
    page.wait_for_url("**/judge.html#v=1&rules=*")
    expect(page.locator('[data-part="ruling"]')).to_have_attribute("data-outcome", "too-weak")


def test_an_answer_on_the_screen_follows_rules_chosen_in_another_tab(visit):
    page = visit("en/index.html", own_context=True)
    page.fill(".md-search__input", "can four rycars take a king")
    expect(page.locator("[data-answer=yes]")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url.replace("index.html", "gwyddbwyll/house-rules.html"))
    other.select_option('[name="king.strength"]', "4")
    expect(page.locator("[data-answer=no]")).to_be_visible()
