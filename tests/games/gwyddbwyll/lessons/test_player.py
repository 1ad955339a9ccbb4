"""The course in the browser, through the real widget."""

import json
import re

import pytest

from learner import Learner
from rulebook.content import HOME

STAGES = sorted(path.stem for path in (HOME / "diagrams/gwyddbwyll/course").glob("*.toml"))
STORE = "rulebook:course:gwyddbwyll"
# What lies outside the screen, of all that a reader needs to see.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".lesson-play :is(p, .board, button)")]
  .filter((it) => it.checkVisibility())
  .filter((it) => {
    const {top, left, right, bottom} = it.getBoundingClientRect();
    return top < 0 || left < 0 || right > 360 || bottom > 640;
  })
  .map((it) => it.innerText)"""


def address(page, lang="en"):
    name, _, step = page.partition("#")
    return f"{lang}/gwyddbwyll/course/{name}.html" + (f"#{step}" if step else "")


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", STORE))


def symbol_on(page, square):
    found = page.locator(f'.board [data-piece="{square}"] use')
    return found.get_attribute("href") if found.count() else None


def on_one_screen(page):
    def look():
        assert page.evaluate(OUT_OF_SIGHT) == [] and page.evaluate("scrollY") == 0, page.url

    return look


def test_every_step_by_touch_on_one_screen_in_russian(visit, site):
    page = visit(address("index", "ru"), phone=True)
    page.locator(".stage-card a").first.tap()
    page.wait_for_url("**/armies.html*")
    met = set()
    for _ in STAGES:
        page.wait_for_selector("[data-ready]")
        learner = Learner(page, "touch")
        learner.finish_all(on_one_screen(page))
        met |= learner.steps.keys()
        with page.expect_navigation():
            page.locator(".lesson-onward .primary").tap()
    assert page.url.split("#")[0].endswith("ru/gwyddbwyll/play.html")
    assert stored(page)["steps"].keys() == met
    page.goto(f"{site.as_uri()}/{address('index')}")
    assert page.locator('[data-page][data-state="done"]').count() == len(STAGES) + 1


@pytest.mark.parametrize("hand", ["keyboard", "touch"])
def test_the_core_as_one_run(visit, hand):
    page = visit(address("ten-minutes"), phone=True)
    learner = Learner(page, hand)
    while learner.at != "finish":
        learner.solve()
        learner.next()
    assert page.inner_text('[data-part="outcome"]') == "Splendid!"
    assert stored(page) == {"version": 1, "steps": dict.fromkeys(learner.steps, 3)}


def test_dragging_with_motion_and_the_punishment(visit):
    page = visit(address("striker#choose-the-striker"), reduced_motion="no-preference")
    learner = Learner(page, "drag")
    red_baron = symbol_on(page, "e4")
    learner.move("c4", "d4")
    page.wait_for_selector('[data-square="d4"][data-mark="bad"]')
    assert (symbol_on(page, "d4"), symbol_on(page, "e4")) == (red_baron, None)
    assert page.inner_text('[data-part="roller"]') == "Coraniaid"
    assert page.inner_text(".board [role=status]") == "The Baron goes from e4 to d4."
    learner.solve()
    assert stored(page)["steps"] == {"choose-the-striker": 2}


def test_an_illegal_move_gets_its_numbers_and_its_rule(visit):
    page = visit(address("together#two-barons"))
    learner = Learner(page)
    learner.tap("b6")
    legal = page.eval_on_selector_all(".legal", "(all) => all.map((it) => it.dataset.square)")
    assert sorted(legal) == ["a6", "b5", "b7"]
    learner.tap("c6")
    assert learner.verdict == (
        "refused",
        "The attack total is too low: 1 + 1 = 2 against 2, and it takes at least 3.",
    )
    assert symbol_on(page, "b6") and page.text_content(".board-badge") == "2=2"
    page.click('[data-part="verdict"] a')
    page.wait_for_url("**/gwyddbwyll/rules.html#blow")
    page.go_back()
    page.wait_for_selector('[data-ready][data-step="two-barons"]')
    learner.solve()


def test_lifting_a_piece_that_the_roll_forbids_says_so_at_no_cost(visit):
    page = visit(address("die#roll-of-three"))
    learner = Learner(page)
    learner.tap("e4")
    assert learner.verdict[1] == "The Baron needs a roll of at least 4, and the die shows 3."
    learner.solve()
    assert stored(page)["steps"] == {"roll-of-three": 3}


def test_hint_and_show_me_lead_on_but_cost_stars(visit):
    page = visit(address("captures#walk-then-strike"))
    learner = Learner(page)
    learner.press("hint")
    assert learner.verdict[0] == "hint" and page.is_visible('[data-square="c3"][data-mark="hint"]')
    learner.press("show")
    page.wait_for_selector('[data-tone="shown"]')
    assert page.evaluate("localStorage.getItem(`" + STORE + "`)") is None
    learner.solve()
    assert stored(page)["steps"] == {"walk-then-strike": 1}


def test_link_back_reload_and_the_other_language(visit):
    page = visit(address("die#who-may-move"))
    learner = Learner(page)
    learner.solve()
    learner.next()
    page.go_back()
    page.wait_for_selector('[data-step="who-may-move"]')
    page.reload()
    assert learner.at == "who-may-move"
    assert page.get_attribute('.lesson-trail [aria-current="step"]', "data-stars") == "3"
    page.locator("a.language-switch").click()
    page.wait_for_url("**/ru/gwyddbwyll/course/die.html#who-may-move")
    page.wait_for_selector("[data-ready]")
    Learner(page).solve()


def test_an_exam_mistake_links_to_its_lesson(visit):
    page = visit(address("exam#exam-approach"))
    learner = Learner(page)
    learner.err()
    lesson = 'a[href$="course/captures.html#walk-then-strike"]'
    assert page.is_visible(f'[data-part="verdict"] {lesson}')
    learner.solve()
    learner.open("finish")
    page.click(f'[data-part="finish"] {lesson}')
    page.wait_for_selector('[data-ready][data-step="walk-then-strike"]')


def test_a_swipe_over_the_board_scrolls_and_a_finger_drags_a_piece(visit):
    page = visit(address("moves#short-move"), phone=True, own_context=True)
    learner, screen = Learner(page), page.context.new_cdp_session(page)

    def swipe(*squares):
        points = [dict(zip("xy", learner.centre(it), strict=True)) for it in squares]
        for kind, point in zip(["Start"] + ["Move"] * len(points), points, strict=False):
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe("d4", "e5", "d5")
    page.wait_for_selector('[data-tone="on"]')
    assert symbol_on(page, "d5") and page.evaluate("scrollY") == 0
    swipe("b1", "b3", "b6")
    page.wait_for_function("scrollY > 50")


def test_blocked_storage_stops_nothing(visit):
    # Material's own script throws here, harmlessly; ours must not.
    block = """Object.defineProperty(window, "localStorage", {get() { throw new Error("no"); }});
    addEventListener("error", (it) => it.filename.includes("/js/") || it.preventDefault());"""
    page = visit(address("armies"), before=block)
    learner = Learner(page)
    learner.solve()
    assert page.is_visible('[data-part="unsaved"]')
    learner.next()
    assert page.get_attribute(".lesson-trail a", "data-stars") == "3"


def test_stored_progress_is_read_only_where_it_is_sound(visit):
    manual = (HOME / "docs/manual/storage.md").read_text("utf-8")
    sample = re.search(r"## Progress.*?```json\n(.*?)```", manual, re.DOTALL)[1]
    page = visit(address("armies#no-such-step"))
    learner = Learner(page)
    for text, opens in [
        (sample, "find-the-guard"),
        ('{"version": 1, "steps": {"find-the-pendragon": "3", "find-the-kings": 9}}', None),
        ('{"version": 2, "steps": {"find-the-pendragon": 3}}', None),
        ('{"version": 1, "steps": [null', None),
    ]:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, text])
        page.reload()
        assert learner.at == (opens or "find-the-pendragon")
    learner.solve()
    page.reload()
    assert page.get_attribute(".lesson-trail a", "data-stars") == "3"
    assert page.evaluate("(key) => localStorage.getItem(key)", STORE) == text
    assert "left untouched" in page.inner_text('[data-part="unsaved"]')


def test_the_exam_remembers_help_through_a_reload_and_the_other_language(visit):
    page = visit(address("exam"))
    learner = Learner(page)
    learner.press("show")
    page.reload()
    learner.solve()
    learner.next()
    learner.err()
    page.locator("a.language-switch").click()
    page.wait_for_url("**/ru/**")
    page.wait_for_selector("[data-ready]")
    learner = Learner(page)
    while learner.at != "finish":
        learner.solve()
        learner.next()
    page.reload()
    steps = len(learner.steps)
    assert f"{steps - 2} из {steps}" in page.inner_text('[data-part="score"]')
    learner.press("again")
    page.wait_for_selector('[data-part="play"]')
    learner.solve()
    assert stored(page)["steps"][learner.at] == 3


def test_stars_show_in_high_contrast(visit):
    page = visit(address("armies"), forced_colors="active")
    Learner(page).solve()
    colour = "(it) => getComputedStyle(it).backgroundColor"
    assert page.locator(".stars .won").first.evaluate(colour) == "rgb(0, 0, 0)"


def test_without_javascript_a_lesson_is_a_page_of_exercises(visit):
    page = visit(address("together"), phone=True, java_script_enabled=False)
    step = page.locator("#two-rycars")
    assert "Lleu to move; the die shows 3." in step.inner_text()
    picture = step.locator("svg").bounding_box()
    assert picture["width"] > 200 and picture["x"] + picture["width"] <= 360
    assert "c4×d4 or e4×d4" in step.locator("details").text_content()
    assert not page.is_visible('[data-part="hint"]')


def test_a_question_that_was_right_first_time_stays_so(visit):
    page = visit(address("exam"))
    learner = Learner(page)
    first = learner.at
    while learner.at != "finish":
        learner.solve()
        learner.next()
    learner.open(first)
    learner.err()
    learner.open("finish")
    steps = len(learner.steps)
    assert f"{steps} of {steps}" in page.inner_text('[data-part="score"]')


def switch_language(page):
    with page.expect_navigation():
        page.locator("a.language-switch").click()
    page.wait_for_selector("[data-ready]")
    return Learner(page)


def test_a_half_done_walk_is_kept_across_the_language_switch_and_back(visit):
    page = visit(address("moves#rycar-steps"))
    Learner(page).move("d4", "d5")
    page.wait_for_selector('[data-phase="asking"]')
    learner = switch_language(page)
    assert symbol_on(page, "d5") and not symbol_on(page, "d4")
    learner.open("finish")
    assert "resume" not in page.url
    page.go_back()
    page.wait_for_selector('[data-step="rycar-steps"]')
    learner.move("d5", "e5")
    assert learner.verdict[0] == "right"
    assert "resume" not in page.url


def test_picks_are_kept_across_the_language_switch(visit):
    page = visit(address("die#who-may-move"))
    learner = Learner(page)
    state = learner.steps[learner.at]["states"][0]
    first, *others = state["solution"]
    learner.tap(first)
    learner = switch_language(page)
    learner.answer(state, others)
    assert learner.verdict[0] == "right"
