"""The book's examples against the description of the game, read back from their pictures."""

import re
from itertools import combinations, product
from urllib.parse import parse_qs

import pytest

from rulebook.catalog import Example
from rulebook.draw.scene import Group, Rect, Text, Use
from rulebook.games.gwyddbwyll.art.board import GRID
from rulebook.rules.gwyddbwyll import ARMIES, BESIDE, PIECES, Position, judge

STRENGTH = {"r": 1, "b": 2, "c": 3, "k": 3, "p": 4}
LEAST_ROLL = {"r": 3, "b": 4, "c": 5, "k": 5, "p": 6}
# The victim, the attackers, the sum, and whom the victim could take first.
ELEVEN = {
    "rycar-by-two-rycars": ("r", "RR", "2 > 1", ""),
    "rycar-by-baron": ("r", "B", "2 > 1", ""),
    "baron-by-rycars": ("b", "RRR", "3 > 2", "RRR"),
    "baron-by-baron-and-rycar": ("b", "BR", "3 > 2", "R"),
    "king-by-rycars": ("k", "RRRR", "4 > 3", "RRRR"),
    "king-by-baron-and-rycars": ("k", "BRR", "4 > 3", "BRR"),
    "king-by-pendragon": ("k", "P", "4 > 3", ""),
    "pendragon-by-baron-and-rycars": ("P", "brrr", "5 > 4", "brrr"),
    "pendragon-by-barons-and-rycar": ("P", "bbr", "5 > 4", "bbr"),
    "pendragon-by-king-and-rycars": ("P", "krr", "5 > 4", "krr"),
    "pendragon-by-king-and-baron": ("P", "kb", "5 > 4", "kb"),
}
ATLAS = {
    "r": "B C P RR",
    "b": "C P BB BR RRR",
    "k": "P BB CB CR BRR RRRR",
    "R": "b k rr",
    "B": "k bb br rrr",
    "C": "bb kb kk kr brr rrrr",
    "P": "kb kk bbb bbr krr brrr",
}


def square_at(x, y):
    return f"{'abcdefgh'[int(x // GRID.cell)]}{8 - int(y // GRID.cell)}"


class Picture:
    """What a panel has on each square."""

    def __init__(self, panel):
        self.uses = [it for it in panel.scene.shapes if isinstance(it, Use)]
        self.pieces = {at: name[0] for at, name in self.named(r"[A-Za-z]")}
        groups = [it for it in panel.scene.shapes if isinstance(it, Group)]
        self.arrows = sum(len(it.shapes) for it in groups if it.paint.css == "arrows")
        foot = [
            " ".join(
                it.text if isinstance(it, Text) else it.symbol.name
                for it in line.shapes
                if not isinstance(it, Rect)
            )
            for line in groups
            if line.transform
        ]
        # In English, so that one expectation serves both languages.
        self.foot = [it.replace("больше", "beats").replace("против", "against") for it in foot]
        # Under the sum, each kind of striker stands beside its die.
        rolls = {kind: int(roll) for kind, roll in re.findall(r"-(\w)\w+ die(\d)", "".join(foot))}
        strikers = ((at, self.pieces[at].lower()) for at in self.marked("striker"))
        self.dice = {at: rolls[kind] for at, kind in strikers if kind in rolls}
        self.plays = {square_at(*it.origin): square_at(*it.target) for it in panel.plays}

    def named(self, pattern):
        for use in self.uses:
            if re.fullmatch(pattern, use.symbol.name):
                yield square_at(use.x, use.y), use.symbol.name

    def marked(self, mark):
        return sorted(square for square, _ in self.named(mark))

    def letters(self, mark):
        return sorted(self.pieces[square] for square in self.marked(mark))

    def position(self, mover):
        pieces = {square: PIECES[letter] for square, letter in self.pieces.items()}
        return Position.of(pieces, PIECES[mover].side)


@pytest.fixture
def figure(catalog, books, lang):
    return lambda id: catalog.get(Example, id).figure(books[lang].words)


def strength(letters):
    return sum(STRENGTH[letter.lower()] for letter in letters)


def test_the_description_has_these_examples_and_no_others(catalog):
    assert [example.id for example in catalog.examples("source", "gwyddbwyll")] == list(ELEVEN)


@pytest.mark.parametrize("id", ELEVEN)
def test_a_capture_is_drawn_as_described(figure, id):
    victim, attackers, total, first = ELEVEN[id]
    blow, after, *stronger, counter = map(Picture, figure(id).panels)
    [square], strikers = blow.marked("victim"), blow.marked("striker")

    assert blow.pieces[square] == victim
    assert blow.letters("striker") == sorted(attackers)
    assert set(strikers) <= set(BESIDE[square])
    assert blow.arrows == len(attackers) == len(blow.pieces) - 1
    assert blow.dice == {at: LEAST_ROLL[blow.pieces[at].lower()] for at in strikers}
    assert blow.plays == dict.fromkeys(strikers, square)
    terms = " + ".join(str(strength(it)) for it in attackers)
    added = f"{terms} = " if len(attackers) > 1 else ""
    assert blow.foot[0] == f"{added}{total.replace('>', 'beats')} yes"
    assert re.findall(r"\d", figure(id).caption[0])[-2:] == total.split(" > ")

    [origin] = blow.pieces.keys() - after.pieces.keys()
    assert after.pieces[square] == blow.pieces[origin]
    assert sorted(after.pieces.values()) == sorted(attackers)

    assert len(stronger) == (attackers != "P")
    for picture in stronger:
        assert len(picture.pieces.items() - blow.pieces.items()) == 1
        assert strength(picture.letters("striker")) > strength(attackers)

    assert counter.letters("victim") == sorted(first)
    assert sorted(counter.marked("victim") + counter.marked("refusal")) == strikers
    # If it can capture any of them, the words name no square.
    named = [] if first == attackers else counter.marked("victim")
    assert re.findall(r"[a-h][1-8]", figure(id).panels[-1].text) == named


@pytest.mark.parametrize("id", ELEVEN)
def test_any_attacker_strikes_a_stronger_one_too_and_none_is_spare(catalog, books, id):
    picture = Picture(catalog.get(Example, id).figure(books["en"].words).panels[0])
    [square], position = picture.marked("victim"), picture.position(ELEVEN[id][1][0])
    strikers = picture.marked("striker")
    for origin in strikers:
        least, move = picture.dice[origin], f"{origin}x{square}"
        assert judge(position, least, move).legal
        assert judge(position, least - 1, move).reason == "roll"
        for piece in PIECES.values():
            stronger = strength(piece.letter) > strength(picture.pieces[origin])
            if stronger and piece.side is position.turn:
                assert judge(position.with_pieces({origin: piece}), 6, move).legal
        for other in set(strikers) - {origin}:
            assert judge(position.with_pieces({other: None}), 6, move).reason == "too-weak"


def test_only_our_strengths_fit_the_examples():
    """The Sources page says so."""

    def fits(values):
        for victim, attackers, *_ in ELEVEN.values():
            terms = [values[letter.lower()] for letter in attackers]
            if not sum(terms) - min(terms) <= values[victim.lower()] < sum(terms):
                return False
        return True

    tried = product(range(1, 13), repeat=3)
    found = [it for it in tried if fits(dict(zip("rbkp", (1, *it), strict=True)))]
    assert found == [tuple(PIECES[letter].kind.strength for letter in "bkP")]


@pytest.mark.parametrize(
    ("id", "victim", "counted", "line"),
    [
        ("equal-strength", "b", "RR", "1 + 1 = 2 against 2 no"),
        ("diagonal-adds-nothing", "k", "BR", "2 + 1 = 3 against 3 no"),
        ("roll-allows-nobody", "k", "BB", "2 + 2 = 4 beats 3"),
        ("rycars-never-take-pendragon", "P", "rrrr", "1 + 1 + 1 + 1 = 4 against 4 no"),
        ("rycars-never-take-edge-king", "k", "RRR", "1 + 1 + 1 = 3 against 3 no"),
        ("cornered-pendragon", "P", "kr", "3 + 1 = 4 against 4 no"),
    ],
)
def test_a_failure_shows_no_striker(figure, id, victim, counted, line):
    picture = Picture(figure(id).panels[-1])
    assert picture.letters("refusal") == [victim]
    assert picture.letters("helper") == sorted(counted)
    assert picture.marked("striker") == []
    assert picture.foot[0] == line
    assert not picture.plays


def test_each_verdict_has_one_mark_under_its_first_picture_and_it_is_the_right_one(catalog, figure):
    drawn = {it.id: figure(it.id) for it in catalog.all(Example, "gwyddbwyll")}
    refused = {id for id, it in drawn.items() if it.allowed is False}
    assert refused >= {"no-diagonal-step", "no-walk-and-strike", "roll-allows-nobody"}
    for id, it in drawn.items():
        if it.allowed is not None:
            marks = re.findall(r"\b(yes|no)\b", " ".join(Picture(it.panels[0]).foot))
            assert marks == ["no" if id in refused else "yes"], id


def test_a_cornered_pendragon_falls_to_two_groups(figure):
    panels = figure("cornered-pendragon").panels[:-1]
    assert [Picture(it).letters("striker") for it in panels] == [["b", "k"], ["k", "k"]]


@pytest.mark.parametrize(
    ("piece", "free", "blocked"),
    [("rycar", 4, 2), ("king", 4, 1), ("pendragon", 4, 0), ("baron", 12, 7), ("champion", 24, 14)],
)
def test_reach_is_shaded(figure, piece, free, blocked):
    ids = f"reach-{piece}", f"reach-{piece}-blocked"
    assert [len(Picture(figure(id).panels[0]).marked("reach")) for id in ids] == [free, blocked]


def test_the_atlas_draws_every_group(catalog, figure):
    pictures = [Picture(figure(it.id).panels[0]) for it in catalog.examples("atlas")]
    drawn = [(*it.letters("victim"), it.letters("striker")) for it in pictures]
    listed = [(victim, sorted(it)) for victim, groups in ATLAS.items() for it in groups.split()]
    assert len(drawn) == 34
    assert sorted(drawn) == sorted(listed)


def test_every_capturing_group_holds_one_from_the_summary(books):
    """The atlas says so."""
    for row, victim in zip(books["en"].contexts["gwyddbwyll"].view("atlas"), ATLAS, strict=True):
        listed = {"".join(sorted(group.letters)) for group in row.groups}
        army = ARMIES[PIECES[victim].side.enemy]
        box = sorted(kind.letter for kind, count in army.items() for _ in range(min(count, 4)))
        for group in {it for size in range(1, 5) for it in combinations(box, size)}:
            parts = {"".join(it) for size in range(1, 5) for it in combinations(group, size)}
            assert bool(parts & listed) == (strength(group) > strength(victim))
        assert row.needs == strength(victim) + 1


@pytest.mark.parametrize("id", ELEVEN)
def test_try_it_opens_the_position_drawn(catalog, books, id):
    figure = catalog.get(Example, id).figure(books["en"].words)
    link = parse_qs(figure.try_it.partition("#")[2])
    opened = Position.parse(f"{link['board'][0]} {link['turn'][0]}")
    assert opened == Picture(figure.panels[0]).position(ELEVEN[id][1][0])


def test_a_piece_is_named_by_its_side_where_both_sides_have_one(catalog, books):
    figure = catalog.get(Example, "baron-by-baron-and-rycar").figure(books["ru"].words)
    assert figure.caption[0] == "3 больше 2: Барона можно срубить."
    assert "Барон Кораниайд сам может срубить Рыцаря на e4" in figure.panels[-1].text


@pytest.mark.parametrize(
    ("id", "told"),
    [
        ("reach-king-blocked", "Королю доступна только одна клетка."),
        ("reach-rycar", "Рыцарь ходит на одну клетку."),
        ("reach-rycar-blocked", "Рыцарю доступны 2 клетки."),
        ("reach-baron-blocked", "Барону доступно 7 клеток."),
    ],
)
def test_reach_is_not_told_as_a_distance(catalog, books, id, told):
    assert catalog.get(Example, id).figure(books["ru"].words).caption[0].split() == told.split()
