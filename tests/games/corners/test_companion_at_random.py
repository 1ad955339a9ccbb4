"""Whatever a restless table does to the companion, no bread comes from nowhere."""

import json

import pytest

from random_taps import RandomTaps

KEY = "rulebook:corners-companion"
RACES = ("elves", "dwarves", "orcs", "humans")
# 54 of the 60 bread are out.
START = {
    "elves": {"mills": 1, "peasants": 2, "warriors": 0, "bread": 30},
    "dwarves": {"mills": 1, "peasants": 4, "warriors": 0, "bread": 20},
    "orcs": {"mills": 1, "peasants": 2, "warriors": 3, "bread": 4},
    "humans": {"mills": 1, "peasants": 2, "warriors": 0, "bread": 0},
}
# The Orcs are 3 short, and have 1 to spare once two warriors have left.
SPARE = {"elves": 3, "dwarves": 1, "orcs": 1, "humans": 3}
ARMY = {"warriors": 1, "card": 0, "skulls": 0, "domination": 0}
TABLE = {
    **{"round": 1, "phase": "food", "fed": [], "races": START, "tab": "food", "race": "elves"},
    **{"armies": {"attacker": ARMY, "defender": ARMY}, "trapped": False},
}
# Numbers entered by hand are the players' own word, so those counters are left alone.
CONTROLS = ", ".join(
    (
        "#food-panel :is(.races button, .answer .button)",
        "#round-panel :is([data-part=round] button, .next, .hunger button)",
        ".undo",
    )
)


def tap(*selectors):
    def act(page):
        for selector in selectors:
            page.locator(selector).first.dispatch_event("click")

    return act


def count(page):
    tap("#food-tab")(page)
    if page.locator("#food-panel .answer .button").count():
        tap("#food-panel .answer .button")(page)


def there_and_back(page):
    tap("#round-tab", "[data-part=round] [value='1']")(page)
    if page.is_visible("[data-part=waive]"):
        tap("[data-part=waive]")(page)
    tap("[data-part=round] [value='-1']", "#food-tab")(page)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_bread_comes_from_nowhere(visit, seed):
    kept = {KEY: json.dumps({"version": 1, "past": [], "table": TABLE})}
    acts = {
        "count": (9, count),
        "round tab": (1, tap("#round-tab")),
        "another race": (3, tap("#food-panel .races [aria-pressed=false]")),
        "there and back": (2, there_and_back),
    }
    page = visit("en/corners/companion.html", phone=True, kept=kept, own_context=True)
    reader = RandomTaps(page, seed, links=["#how"], acts=acts, controls=CONTROLS)
    totals = set()
    for _ in reader.run(45):
        table = json.loads(reader.page.evaluate(f"localStorage['{KEY}']"))["table"]
        if "left" not in table:
            continue
        counts = {int(n): it["fed"] for n, it in table["left"].items()}
        counts[table["round"]] = table["fed"]
        for race in RACES:
            changes = [fed[race] for fed in counts.values() if race in fed]
            # One count a round, of no more than the mills leave over, explains every change.
            assert all(bread <= SPARE[race] for _, _, bread in changes), reader.log
            for place, name in enumerate(("peasants", "warriors", "bread")):
                expected = START[race][name] + sum(it[place] for it in changes)
                assert table["races"][race][name] == expected >= 0, reader.log
        total = sum(it["bread"] for it in table["races"].values())
        assert total <= 60, reader.log
        totals.add(total)
    assert len(totals) > 2
