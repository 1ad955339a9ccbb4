"""Somebody at the play page."""

import json

from playwright.sync_api import expect

from rulebook.rules.gwyddbwyll import Record
from tapping import centre, pause, tap

KEY = "rulebook:gwyddbwyll-games"
# Where the first release kept its one game.
OLD_KEY = "rulebook:gwyddbwyll-play"
# A whole game in twelve turns: the Pendragon walks out to a King, and a Baron closes the trap.
SHORT_GAME = """\
Gwyddbwyll 1
First: Lleu
1. 3 c6-c7
2. 1
3. 3 c5-c6
4. 5 a5-b5
5. 2
6. 4 d8-d7
7. 6 d5-c5
8. 4 d7xc7
9. 6 pass
10. 4 c7xc6
11. 3 f3-f2
12. 5 b5xc5
Result: Coraniaid win
"""
# The page's timers run a hundred times as fast, so the computer's pauses pass unnoticed.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms = 0, ...rest) => wait(then, ms / 100, ...rest);
  undefined;
}"""


def opening(turns):
    """The first turns of the short game."""
    return "".join(SHORT_GAME.splitlines(keepends=True)[: 2 + turns])


def from_position(position, *headings):
    return "\n".join(["Gwyddbwyll 1", *headings, f"Position: {position}", ""])


class Player:
    def __init__(self, page):
        self.page = page
        self.widget = page.locator('[data-widget="play"]')

    @classmethod
    def seated(cls, visit, record, roll=None, lang="en", **choices):
        """On a phone that has kept this game."""
        match = {"record": record, "roll": roll, "own": True, "id": "a"}
        match["realDie"] = choices.get("realDie", False)
        stored = {"version": 1, "choices": choices, "games": [match], "latest": "a"}
        kept = {KEY: json.dumps(stored)}
        return cls(visit(f"{lang}/gwyddbwyll/play.html", phone=True, kept=kept))

    def part(self, name):
        return self.widget.locator(f'[data-part="{name}"]')

    def text(self, name):
        return " ".join(self.part(name).inner_text().split())

    def do(self, *actions):
        for action in actions:
            pause(self.page)
            self.widget.locator(f'[data-do="{action}"]:visible').last.tap()

    def square(self, name):
        return self.widget.locator(f'[data-square="{name}"]')

    def label(self, square):
        return self.square(square).get_attribute("aria-label")

    def move(self, move):
        if move == "pass":
            return self.do("pass")
        self.page.evaluate("scrollTo(0, 0)")
        # Quicker than a locator's tap, which waits for two frames.
        for square in (move[:2], move[3:]):
            tap(self.page, *centre(self.square(square), "nearest"))
        return None

    def play_out(self, look=lambda: None):
        """Good moves to the end of the game; `look` runs before each."""
        while self.wait_for_turn() or self.widget.get_attribute("data-mode") != "over":
            look()
            self.play(self.best_move())

    def start(self, **choices):
        self.do("choose")
        for name, value in choices.items():
            pause(self.page)
            self.part("choices").locator(f'[name="{name}"][value="{value}"]').check()
        pause(self.page)
        self.part("choices").locator("button").tap()

    def load_dice(self, rolls):
        """The page's die gives these rolls, and then sixes."""
        script = "rolls => { Math.random = () => ((rolls.shift() ?? 6) - 0.5) / 6; }"
        self.page.evaluate(script, list(rolls))

    def seed(self, seed):
        script = "n => { Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"
        self.page.evaluate(script, seed)

    def hurry(self):
        self.page.evaluate(HURRY)

    def wait_for_turn(self):
        self.page.wait_for_selector('[data-choosing], [data-mode="over"]')

    def play(self, move):
        """Makes a move, whatever the coach says."""
        before = self.match
        self.move(move)
        self.page.wait_for_function(
            """([key, {id, record}]) => document.querySelector("[data-mode=warning]")
              || JSON.parse(localStorage[key]).games.find((x) => x.id === id).record !== record""",
            arg=[KEY, before],
        )
        if self.widget.get_attribute("data-mode") == "warning":
            self.do("insist")

    def best_move(self):
        match = self.match
        game = Record.parse(match["record"]).game
        return self.page.evaluate(
            "([at, roll, quiet]) => Rulebook.chooseMove(at, roll, {level: 3, nodes: 3000, quiet})",
            [str(game.position), match["roll"], game.quiet],
        )

    def wait_for_mode(self, mode):
        expect(self.widget).to_have_attribute("data-mode", mode)

    def paste(self, text):
        self.part("typed").fill(text)
        self.do("load-typed")

    @property
    def kept(self):
        return json.loads(self.page.evaluate(f"localStorage['{KEY}']"))

    @property
    def match(self):
        """The stored game that this tab has on its board."""
        id = self.page.evaluate("sessionStorage['rulebook:gwyddbwyll-game']")
        return next(it for it in self.kept["games"] if it["id"] == id)

    @property
    def record(self):
        return self.match["record"]

    @property
    def records(self):
        return [it["record"] for it in self.kept["games"]]
