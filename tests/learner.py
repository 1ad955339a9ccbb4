"""Plays the lessons of a page through the real widget, with one of a reader's hands."""

import json

from tapping import PAUSE

_CENTRE = """(selector) => {
  (PAUSE)();
  const element = document.querySelector(selector);
  if (!element?.checkVisibility()) throw new Error(`${selector} is not shown`);
  element.scrollIntoView({block: "nearest"});
  const {left, top, width, height} = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`${selector} is covered`);
  return [x, y];
}""".replace("PAUSE", PAUSE)
_ROOT = '[data-widget]:has([data-part="lesson"])'


class Learner:
    """`hand` is "mouse", "drag", "touch" (on a phone's page) or "keyboard"."""

    def __init__(self, page, hand="mouse"):
        self.page, self.hand = page, hand
        self.data = json.loads(page.text_content(f"{_ROOT} > script"))["lesson"]
        self.steps = {step["id"]: step for step in self.data["steps"]}

    @property
    def at(self):
        """The id of the open step, or "finish"."""
        return self.page.get_attribute(_ROOT, "data-step")

    @property
    def verdict(self):
        """Its tone (asking, hint, on, right, shown, wrong or refused) and its text."""
        return tuple(
            self.page.evaluate("""() => {
              const verdict = document.querySelector('[data-part="verdict"]');
              const reason = verdict.querySelector('[data-part="reason"]');
              return [verdict.dataset.tone, reason.innerText];
            }""")
        )

    def finish_all(self, look=lambda: None):
        """From the open step on: a wrong answer, then the right ones. `look` runs in each state."""
        while self.at != "finish":
            look()
            self.err()
            look()
            self.solve(look)
            look()
            self.next()

    def err(self):
        """Gives a wrong answer to the open step, and returns the reason shown."""
        state = self.steps[self.at]["states"][0]
        replies = {it: self._reply(state, it) for it in state["replies"]}
        wrong = [it for it, reply in replies.items() if reply["outcome"] in ("wrong", "refused")]

        def rank(answer):
            # The longest reason is the likeliest to spoil the layout.
            reply = replies[answer]
            return answer != "pass", reply["outcome"] == "wrong", len(reply.get("text", ""))

        self.answer(state, [max(wrong, key=rank)])
        tone, reason = self.verdict
        assert tone in ("wrong", "refused") and reason.strip(), self.at
        return reason

    def solve(self, look=lambda: None):
        """Finishes the open step from its start, or from a wrong first answer."""
        states = self.steps[self.at]["states"]
        state = states[0]
        if self.page.is_visible('[data-part="retry"]'):
            self.press("retry")
        while True:
            self.answer(state, state["solution"])
            reply = {} if state["kind"] == "pick" else self._reply(state, state["solution"][0])
            if reply.get("outcome") != "on":
                break
            state = states[reply["state"]]
            self._wait('[data-phase="asking"]')
            look()
        assert self.verdict[0] == "right", self.at

    def next(self):
        step = self.at
        self.press("next")
        self._wait(f':not([data-step="{step}"])')

    def open(self, step):
        self.page.evaluate("(step) => { location.hash = step; }", step)
        self._wait(f'[data-step="{step}"]')

    def answer(self, state, answers):
        for answer in answers:
            if "options" in state:
                self._use(f'[data-option="{_escaped(answer)}"]')
            elif answer == "pass":
                self.press("pass")
            elif state["kind"] == "pick":
                self.tap(answer)
            else:
                self.move(*answer.split("-"))
        if state["kind"] == "pick" and not state.get("at_once"):
            self.press("check")

    def move(self, origin, target):
        if self.hand != "drag":
            self.tap(origin)
            self.tap(target)
            return
        self.page.mouse.move(*self.centre(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(target), steps=2)
        self.page.mouse.up()

    def tap(self, square):
        if self.hand != "keyboard":
            self._use(f'[data-square="{square}"]')
            return
        self._tab_to("[data-square]")
        here = self.page.evaluate("document.activeElement.dataset.square")
        files, ranks = ord(square[0]) - ord(here[0]), int(square[1:]) - int(here[1:])
        across = ["ArrowRight" if files > 0 else "ArrowLeft"] * abs(files)
        along = ["ArrowUp" if ranks > 0 else "ArrowDown"] * abs(ranks)
        for key in (*across, *along, "Enter"):
            self.page.keyboard.press(key)

    def press(self, action):
        """hint, show, pass, check, retry, next or again."""
        self._use(f'{_ROOT} [data-part="{action}"]')

    def centre(self, square):
        return self.page.evaluate(_CENTRE, f'[data-square="{square}"]')

    def _use(self, selector):
        if self.hand == "keyboard":
            self._tab_to(selector)
            self.page.keyboard.press("Enter")
        elif self.hand == "touch":
            self.page.touchscreen.tap(*self.page.evaluate(_CENTRE, selector))
        else:
            self.page.mouse.click(*self.page.evaluate(_CENTRE, selector))

    def _tab_to(self, selector):
        for _ in range(150):
            key = self.page.evaluate(
                """(selector) => {
                  const here = document.activeElement;
                  if (here.matches(selector)) return "";
                  const place = here.compareDocumentPosition(document.querySelector(selector));
                  return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
                }""",
                selector,
            )
            if not key:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never comes to {selector}")

    def _reply(self, state, answer):
        return self.data["replies"][state["replies"][answer]]

    def _wait(self, condition):
        self.page.wait_for_function(
            "(it) => Boolean(document.querySelector(it))", arg=_ROOT + condition
        )


def _escaped(text):
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\a ")
