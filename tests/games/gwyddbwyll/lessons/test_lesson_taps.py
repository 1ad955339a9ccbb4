"""Whatever is tapped, reloaded or opened, no score is better than was earned."""

import json
import re

from learner import Learner
from random_taps import CONTROLS, RandomTaps

STORE = "rulebook:course:gwyddbwyll"
STATE = "({...document.querySelector('[data-step]').dataset})"


def test_no_score_is_better_than_was_earned(visit):
    page = visit("en/gwyddbwyll/course/exam.html", phone=True, own_context=True)
    steps = list(Learner(page).steps)
    at_stake, earned = dict.fromkeys(steps, 3), {}
    # Until the exam is taken again, a replay cannot undo these.
    right_first_time = set()

    def solve(page, step=None):
        learner = Learner(page, "touch")
        step = step or learner.at
        # By way of the closing card, so that the step is met afresh.
        learner.open("finish")
        if step != "finish":
            learner.open(step)
            page.evaluate("scrollTo(0, 0)")
            learner.solve()

    acts = {"solve": (3, solve)}
    controls = f"{CONTROLS}, .lesson-trail a"
    links = [f"#{it}" for it in (*steps, "finish")]
    reader = RandomTaps(page, 1, links=links, acts=acts, controls=controls)
    for _ in reader.run(50):
        reader.page.wait_for_selector('[data-step]:not([data-phase="busy"]), [data-step="finish"]')
        step, tapped = reader.page.evaluate(STATE)["step"], reader.log[-1]
        if 'data-part="again"' in tapped:
            at_stake, right_first_time = dict.fromkeys(steps, 3), set()
        if step != "finish":
            tone = Learner(reader.page).verdict[0]
            if "tap" in tapped and (tone in ("hint", "wrong") or 'data-part="show"' in tapped):
                at_stake[step] = 1
            if tone == "right":
                earned[step] = max(earned.get(step, 0), at_stake[step])
                if at_stake[step] == 3:
                    right_first_time.add(step)
        stored = json.loads(reader.page.evaluate(f"localStorage['{STORE}'] ?? '{{}}'"))
        for id, stars in stored.get("steps", {}).items():
            assert stars <= earned.get(id, 0), reader.log
    assert min(earned.values()) < 3

    for step in (*steps, "finish"):
        solve(reader.page, step)
    said = re.search(r"\d+", reader.page.text_content('[data-part="score"]'))
    unspoilt = {step for step, stars in at_stake.items() if stars == 3}
    assert int(said[0]) <= len(right_first_time | unspoilt), reader.log
