"""The plate and the table of numbers, under the standard rules and under others."""

import json
import random
import re
from itertools import combinations

import lxml.html
import pytest

from house_sets import FILES, SETS, seeded_table
from rulebook.book.book import Book
from rulebook.catalog import Catalog
from rulebook.games.gwyddbwyll.examples.key_rule import cases
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import BESIDE, STANDARD, Position, Rules, judge

RULES = {"standard": STANDARD, **SETS}


@pytest.fixture(scope="module", params=RULES)
def captures(request):
    """The rules, and the Captures page as it is written under them."""
    content = all_content(rules_file=FILES.get(request.param))
    files = content.files("diagrams", "**/*.toml")
    needed = [it for name, it in files.items() if re.match(r"gwyddbwyll/(examples|clauses)", name)]
    book = Book(content, Catalog.load(content, needed), "en")
    html = book.html(book.pages["gwyddbwyll/captures.md"])
    return RULES[request.param], lxml.html.fragment_fromstring(html, create_parent=True)


def weighed(element, rules):
    """The attackers' strengths and the victim's in the position shown, and if a 6 captures."""
    shows = json.loads(element.get("data-shows"))
    position, at = Position.parse(shows["position"], rules=rules), shows["victim"]
    beside = [it for it in BESIDE[at] if position[it]]
    strengths = sorted((position[it].kind.strength for it in beside), reverse=True)
    return strengths, position[at].kind.strength, judge(position, 6, f"{beside[0]}x{at}").legal


def test_the_plate_has_a_true_capture_beside_a_true_tie(captures):
    rules, page = captures
    panels = page.xpath("//*[@data-key-rule]//*[@class='panel']")
    for panel, wins in zip(panels, (True, False), strict=True):
        terms, strength, legal = weighed(panel, rules)
        assert legal == wins
        assert sum(terms) > strength if wins else sum(terms) == strength
        told = f"{sum(terms)} {'beats' if wins else 'against'} {strength}"
        added = f"{' + '.join(map(str, terms))} = " if len(terms) > 1 else ""
        assert panel.find("svg").get("aria-label").endswith(added + told)
        marks = re.findall(r"#_(yes|no)\b", lxml.html.tostring(panel, encoding="unicode"))
        assert marks == ["yes" if wins else "no"]
    said = page.xpath("string(//*[@data-key-rule])")
    assert ("only those that your roll allows" in said) == rules.helpers_need_roll
    assert ("walk up" in said) == rules.walk_and_strike


def test_the_standard_plate_is_a_baron_and_rycars_against_a_king():
    shown = [(it.victim.letter, "".join(p.letter for p in it.attackers)) for it in cases(STANDARD)]
    assert shown == [("k", "BRR"), ("k", "BR")]


@pytest.mark.parametrize("seed", range(25))
def test_any_rules_have_a_plate(seed):
    won, lost = cases(Rules.of(seeded_table(random.Random(seed))))
    assert won.sum > won.victim.kind.strength
    assert lost.sum <= lost.victim.kind.strength


def test_the_table_has_every_way_with_none_to_spare_and_no_other(captures):
    rules, page = captures
    army = [it for it in rules.board if it]
    expected = {it.kind.strength + 1: set() for it in army}
    for victim in set(army):
        enemies = sorted(
            (it.kind.strength for it in army if it.side is not victim.side), reverse=True
        )
        needed = victim.kind.strength + 1
        picks = {it for size in range(1, 5) for it in combinations(enemies, size)}
        expected[needed] |= {it for it in picks if sum(it[:-1]) < needed <= sum(it)}

    rows = page.xpath("//*[@class='totals']//tbody/tr")
    assert [int(row[1].text_content()) for row in rows] == sorted(expected)
    for row in rows:
        ways = {tuple(map(int, it.text.split("+"))): it.get("href") for it in row.iter("a")}
        assert ways.keys() == expected[int(row[1].text_content())]
        for terms, link in ways.items():
            board = page.get_element_by_id(link[1:]).find("figure")
            assert weighed(board, rules) == (list(terms), int(row[1].text_content()) - 1, True)
