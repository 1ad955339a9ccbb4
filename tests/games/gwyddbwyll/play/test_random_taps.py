"""Whatever is tapped, reloaded or opened, no game is lost."""

import json

from player import HURRY, KEY, SHORT_GAME, Player, opening
from random_taps import CONTROLS, RandomTaps
from rulebook.rules.gwyddbwyll import Record

LINKS = (
    "#v=1&turns=4&first=Lleu&moves=3c3c2.1.5d3d2.4e1e2",
    "#v=1&turns=4&first=Lleu&moves=3c3c2.1.5d3d2.4e1e2).",
    "#v=1&turns=4&first=Lleu&moves=3c3c2.1.5d",
    "#v=1&skirmish=the-race&side=both",
    "#v=1&guide=table",
)
SEEDED = "{ let n = 7; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"
AT_REST = '[data-mode]:is([data-choosing], :not([data-mode="play"]), :has(dialog[open]))'
# The first two leave the page, and the computer's answer to the third comes when it likes.
UNTAPPED = "[data-do=pick-file], [data-do=download], [data-do=draw]"
TAKES_BACK = ('data-do="undo"', 'data-do="reopen"')


def turns(record):
    return [line for line in record.splitlines() if line[0].isdigit()]


def chosen(record):
    """How many turns a person chose."""
    parsed = Record.parse(record)
    people = [
        it for it in parsed.game.turns if "Computer" not in parsed.players.get(it.before.turn, "")
    ]
    return sum(not it.missed for it in people)


def test_no_game_is_lost(visit):
    games = [{"id": "a", "record": opening(7), "own": True}, {"id": "b", "record": SHORT_GAME}]
    kept = {KEY: json.dumps({"version": 1, "games": games, "latest": "a"})}

    def move(page):
        player = Player(page)
        if page.locator("[data-mode=play][data-choosing]:not(:has(dialog[open]))").count():
            for lifted in page.locator('[data-square][aria-selected="true"]').all():
                lifted.press("Escape")
            player.play(player.best_move())

    page = visit("en/gwyddbwyll/play.html", phone=True, kept=kept, own_context=True)
    page.context.add_init_script(SEEDED + HURRY)
    page.reload()
    controls = f"{CONTROLS}:not({UNTAPPED})"
    reader = RandomTaps(page, 1, links=LINKS, acts={"move": (4, move)}, controls=controls)
    known, removed = {it["id"]: it["record"] for it in games}, 0
    for act in reader.run(60):
        reader.page.wait_for_selector(AT_REST)
        # The tab in use has heard of every game that the other has stored.
        reader.page.wait_for_function(
            """([key, ids]) => {
              const {games, removed = []} = JSON.parse(localStorage[key]);
              return ids.every((id) => removed.includes(id) || games.some((it) => it.id === id));
            }""",
            arg=[KEY, list(known)],
        )
        stored = Player(reader.page).kept["games"]
        # A skirmish that was only opened is no game yet, and gives way to the next.
        assert not any(chosen(it["record"]) for it in stored if it.get("untouched")), reader.log
        now = {it["id"]: it["record"] for it in stored if not it.get("untouched")}
        removed += len(known.keys() - now.keys())
        assert removed == len(reader.agreed), reader.log
        for id in known.keys() & now.keys():
            if not any(it in reader.log[-1] for it in TAKES_BACK):
                assert turns(now[id])[: len(turns(known[id]))] == turns(known[id]), reader.log
            if act == "double tap":
                assert chosen(now[id]) <= chosen(known[id]) + 1, reader.log
        known = now
    assert len(known) > 3
    reader.page.reload()
    assert set(known) <= {it["id"] for it in Player(reader.page).kept["games"]}
