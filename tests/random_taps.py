"""A restless reader for any widget: seeded taps, double taps, reloads, links and a second tab."""

import random

from tapping import double_tap, pause, tap

# Where a finger can land: the centre of each control that is on top, once it is scrolled to.
_PICK = """([controls, share]) => {
  const within = document.querySelector("dialog[open]") ?? document;
  const shown = [...within.querySelectorAll(controls)].filter((it) => it.checkVisibility());
  // A board has 64 squares, and should not crowd out the few buttons.
  const squares = shown.filter((it) => it.matches("[data-square]"));
  const others = shown.filter((it) => !squares.includes(it));
  const pool = share < 0.2 && squares.length ? squares : others;
  const control = pool[Math.floor(((share * 997) % 1) * pool.length)];
  if (!control) return null;
  control.scrollIntoView({block: "center", behavior: "instant"});
  const {left, top, width, height} = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const name = control.cloneNode().outerHTML;
  return control.contains(document.elementFromPoint(x, y)) ? {x, y, name} : null;
}"""
CONTROLS = (
    "[data-widget] :is(button:not(.term), label:has([type=radio], [role=switch]), [data-square])"
)


class RandomTaps:
    """Drives a phone's page, from `visit(…, phone=True, own_context=True)`.

    It agrees to half of all questions.
    `links` are the ends of addresses, from "#" on. `acts` adds the widget's own, by name, each as
    (weight, function of the page). `controls` selects what may be tapped.
    """

    def __init__(self, page, seed, *, links=(), acts=None, controls=CONTROLS):
        self.page, self.tabs = page, [page]
        self.dice = random.Random(seed)
        self.links, self.controls = links, controls
        # What was done, for the message of a failure; and the questions agreed to.
        self.log, self.agreed = [], []
        self.acts = {
            "tap": (10, self._tap),
            "double tap": (5, lambda page: self._tap(page, double_tap)),
            "reload": (1, lambda page: page.reload()),
            "language": (0.5, self._switch_language),
            "link": (1.5 * bool(links), self._follow),
            "other tab": (1.5, self._other_tab),
            **(acts or {}),
        }
        page.on("dialog", self._answer)

    def run(self, count):
        """Yields the name of each act once it is done; `page` is then the tab in use."""
        weights = [weight for weight, _ in self.acts.values()]
        # Every kind of act comes up, whatever the seed.
        names = [name for name, (weight, _) in self.acts.items() if weight]
        names += self.dice.choices(list(self.acts), weights, k=count - len(names))
        self.dice.shuffle(names)
        for name in names:
            self.log.append(name)
            self.acts[name][1](self.page)
            self._settle()
            yield name

    def _settle(self):
        self.page.wait_for_selector("[data-widget][data-ready]", state="attached")
        # Lets a dialog's "close" and a "hashchange" arrive.
        self.page.evaluate("new Promise((done) => setTimeout(done))")

    def _tap(self, page, tap=tap):
        pause(page)
        if spot := page.evaluate(_PICK, [self.controls, self.dice.random()]):
            self.log[-1] += f" {spot['name']}"
            tap(page, spot["x"], spot["y"])

    def _follow(self, page):
        page.goto(page.url.split("#")[0] + self.dice.choice(self.links))

    def _switch_language(self, page):
        with page.expect_navigation():
            page.evaluate("document.querySelector('a.language-switch').click()")

    def _other_tab(self, page):
        stored = page.evaluate("({...localStorage})")
        if len(self.tabs) == 1:
            self.tabs.append(page.context.new_page())
            self.tabs[1].on("dialog", self._answer)
            self.tabs[1].goto(page.url.split("#")[0] + self.dice.choice([*self.links, ""]))
        self.page = next(it for it in self.tabs if it is not page)
        self.page.bring_to_front()
        # A person is slower than storage is in reaching the other tab.
        self.page.wait_for_function("keys => keys.every((it) => it in localStorage)", arg=[*stored])
        # A headless tab never loses the focus, so it is not told of its return.
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def _answer(self, question):
        if self.dice.random() < 0.5:
            self.agreed.append(question.message)
            question.accept()
        else:
            question.dismiss()
