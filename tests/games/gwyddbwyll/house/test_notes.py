"""The note that says what holds at the reader's table: on all that differs, and on nothing else."""

import json
import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from house_sets import FILES, SETS, chosen, seeded_table
from rulebook.games.gwyddbwyll.odds import trapping_move
from rulebook.rules.gwyddbwyll import (
    BESIDE,
    KINDS,
    ROLLS,
    STANDARD,
    Move,
    Position,
    Reason,
    Rules,
    after,
    blow,
    captures,
    danger,
    groups,
    judge,
    reach,
)

CLUB = SETS["club"]
PAGES = ("index", "rules", "rulings", "captures", "atlas", "strategy")
# Each figure, step and table with what it shows, and whether it has a note.
READ = """(changes) => {
  HouseChoice.change(() => ({table: {name: "", changes}, on: true}));
  HouseSign.show();
  const shown = (parts) => parts.filter((it) => it.dataset.shows).map((it) => it.dataset.shows);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const parts = (figure) => figure.closest("[data-key-rule]")
    ? all("[data-key-rule], [data-key-rule] *") : [figure];
  const figures = all("figure.figure").map((it) => ({
    id: it.dataset.example ?? it.ariaLabel, shows: shown(parts(it)),
    clauses: parts(it).flatMap((part) => part.dataset.clause?.split(" ") ?? []),
    notes: all("[data-differs]", it).length,
  }));
  const others = all("[data-steps] .panel[data-shows], .totals, p[data-shows]").map((it) => ({
    id: `${it.closest("figure")?.id} ${it.className}`, shows: shown([it]), clauses: [],
    notes: all(":scope > .house-note, .panel-words > [data-step-differs]", it)
      .filter((note) => note.closest("[data-shows]") === it).length,
  }));
  return [...figures, ...others].filter((it) => it.id);
}"""


def seeded_rules():
    """One change each, so that most figures still hold; and some tables that change much."""
    dice = random.Random(21)
    tables = [{}, {"helpers_need_roll": True}, {"walk_and_strike": True}, {"draw_turns": 40}]
    for kind in KINDS:
        for setting, most in (("strength", 6), ("speed", 4), ("least_roll", 6)):
            others = [it for it in range(1, most + 1) if it != getattr(kind, setting)]
            tables.append({kind.name: {setting: dice.choice(others)}})
    return [*map(Rules.of, [*tables, *(seeded_table(dice) for _ in range(3))]), *SETS.values()]


def position_of(claim, rules):
    """A figure's pieces need not be in the table's armies."""
    table = {key: it for key, it in rules.table().items() if key != "set_up"}
    return Position.parse(claim["position"], Rules.of(table))


def capture_facts(claim, rules):
    struck = blow(position_of(claim, rules), claim["victim"])
    rolls = {roll: set(struck.strikers(roll)) for roll in ROLLS}
    return struck.sum, struck.victim.kind.strength, rolls


def counter_facts(claim, rules):
    position, square = position_of(claim, rules), claim["victim"]
    theirs = position.with_turn(position[square].side)
    return [{it.target for it in captures(theirs, roll) if it.origin == square} for roll in ROLLS]


def move_facts(claim, rules):
    position = position_of(claim, rules)
    verdict = judge(position, claim["roll"], Move.parse(claim["move"]))
    kind, struck = verdict.piece.kind, verdict.blow
    if verdict.reason is Reason.ROLL:
        whole = struck and blow(position, verdict.move.target)
        return "roll", kind.least_roll, whole and (whole.sum, whole.victim.kind.strength)
    if verdict.reason in (Reason.CAPTURE, Reason.TOO_WEAK):
        return verdict.reason, struck.sum, struck.victim.kind.strength, bool(struck.idle)
    if verdict.reason in (Reason.TOO_FAR, Reason.BLOCKED):
        return "out of reach", kind.speed
    may_walk = rules.walk_and_strike and kind.speed > 1
    return verdict.reason, verdict.reason is Reason.NOT_BESIDE and may_walk


def reach_facts(claim, rules):
    position = position_of(claim, rules)
    return position[claim["piece"]].kind.speed, len(reach(position, claim["piece"]))


def siege_facts(claim, rules):
    fitting = [
        it
        for it in groups(rules)
        if it.victim.letter == claim["victim"]
        and len(it.attackers) <= len(BESIDE[claim["square"]])
        and all(piece.letter in (claim["only"] or piece.letter) for piece in it.attackers)
    ]
    enough = {
        ("".join(sorted(piece.letter for piece in it.attackers)), it.sum, it.least_roll(rules))
        for it in fitting
        if it.minimal
    }
    best = max((it.sum for it in fitting), default=0)
    return rules.pieces[claim["victim"]].kind.strength, enough or best


def choice_facts(claim, rules):
    before = position_of(claim, rules)
    for option in claim["options"]:
        verdict, square = judge(before, claim["roll"], Move.parse(option["move"])), option["watch"]
        if not verdict.legal:
            yield None
            continue
        moved = after(before, verdict.move)
        moved = moved.with_turn(moved[square].side.enemy)
        falls = danger(moved, square)
        yield falls, not falls and option["peril"] == "trapped" and trapping_move(moved, square)[0]


FACTS = {
    "capture": capture_facts,
    "counter": counter_facts,
    "move": move_facts,
    "reach": reach_facts,
    "siege": siege_facts,
    "choice": lambda claim, rules: [
        it and (it[0], it[1] or None) for it in choice_facts(claim, rules)
    ],
    "totals": lambda claim, rules: [
        it.strength for it in rules.kinds if claim.get("piece", it.name) == it.name
    ],
    "pieces": lambda claim, rules: [(it.strength, it.speed, it.least_roll) for it in rules.kinds],
    "rolls": lambda claim, rules: [it.least_roll for it in rules.kinds],
    "set-up": lambda claim, rules: str(Position.start(rules)),
}
READINGS = {"helpers": "helpers_need_roll", "approach": "walk_and_strike"}


def differs(part, table, book):
    claims = [json.loads(it) for it in part["shows"]]
    assert claims, f"{part['id']} does not say what it shows"
    facts = [[FACTS[it["kind"]](it, rules) for it in claims] for rules in (table, book)]
    if part["id"].startswith("key-rule"):
        # The plate shows sums and strengths, but no rolls.
        facts = [[it[:2] if isinstance(it, tuple) else it for it in side] for side in facts]
    readings = [READINGS[it] for it in part["clauses"]]
    return facts[0] != facts[1] or any(getattr(table, it) != getattr(book, it) for it in readings)


def check_every_figure(open_page, book):
    found = []
    for name in PAGES:
        page = open_page(f"en/gwyddbwyll/{name}.html")
        for table in seeded_rules():
            for part in page.evaluate(READ, dict(table.changes)):
                found.append(differs(part, table, book))
                assert part["notes"] == found[-1], (name, part["id"], str(table))
    assert min(found.count(True), found.count(False)) > 500


def test_every_figure_that_differs_has_its_note_and_no_other(phone):
    check_every_figure(phone, STANDARD)


def test_the_atlas_names_the_groups_that_it_lacks(phone):
    note = "article > [data-shows] [data-differs]"
    page = phone("en/gwyddbwyll/atlas.html", kept=chosen(CLUB))
    # A King of strength 4 and a Rycar make 5, against the Pendragon's 4.
    expect(page.locator(note).first).to_contain_text("King + Rycar")
    page = phone("en/gwyddbwyll/atlas.html", kept=chosen(Rules(draw_turns=30)))
    expect(page.locator(note)).to_have_count(0)


def test_so_too_in_a_book_built_by_other_rules(phone, rulebook, tmp_path):
    built = rulebook("build", "--lang", "en", "--no-pdf", "--rules", FILES["club"], "-o", tmp_path)
    assert built.code == 0
    check_every_figure(lambda address: phone((tmp_path / address).as_uri()), CLUB)
    usual = chosen(STANDARD)
    page = phone(f"{tmp_path.as_uri()}/en/gwyddbwyll/rulings.html", kept=usual)
    expect(page.locator("#approach [data-differs]")).to_contain_text("cannot walk up")
    expect(page.locator("#draw [data-differs]")).to_contain_text("after 100 turns")


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("ru/gwyddbwyll/captures.html#king-by-rycars", "Короля срубить нельзя: 4 против 4"),
        ("ru/gwyddbwyll/rulings.html#approach", "Подойти и срубить за один ход можно"),
        ("en/gwyddbwyll/rules.html#approach", "may walk up and capture"),
        ("en/gwyddbwyll/rulings.html#draw", "after 30 turns"),
        ("en/gwyddbwyll/rules.html#values", "The King’s strength is 4."),
        ("en/gwyddbwyll/rulings.html#figure-no-walk-and-strike", "may walk up and capture"),
        ("en/gwyddbwyll/rulings.html#figure-helper-needs-no-roll", "1 against 4 is not enough"),
    ],
)
def test_a_link_opens_with_the_note_in_view(phone, address, said):
    page = phone(address, kept=chosen(CLUB))
    note = page.locator(f"#{address.split('#')[1]} [data-differs]")
    expect(note).to_contain_text(said)
    expect(note).to_be_in_viewport(ratio=0.99)


def test_only_the_rules_that_differ_have_a_note_and_switching_off_removes_them(phone):
    rules = replace(STANDARD, helpers_need_roll=True, draw_turns=30)
    page = phone("en/gwyddbwyll/rules.html", kept=chosen(rules))
    noted = page.locator(":is(.clause, .quoted):has([data-differs])")
    ids = noted.evaluate_all("all => all.map((it) => it.id)")
    assert sorted(ids) == ["blow", "draw", "helpers", "striker"]
    page.tap("#house-sign button")
    expect(page.locator("[data-differs], .overruled")).to_have_count(0)


def test_a_figure_is_tried_under_the_readers_rules(phone):
    page = phone("en/gwyddbwyll/captures.html#king-by-rycars", kept=chosen(CLUB))
    page.tap("#king-by-rycars .try-it")
    expect(page.locator('[data-part="captures"]')).to_contain_text("None")
