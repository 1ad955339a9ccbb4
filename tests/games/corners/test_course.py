"""The Corners course, played through the real widget."""

import pytest
from playwright.sync_api import expect

from learner import Learner
from rulebook.catalog import Stage

ACTIONS_END = "document.querySelector('.lesson-actions').getBoundingClientRect().bottom + scrollY"


@pytest.fixture
def lesson(visit):
    def open_lesson(address, lang="en", hand="mouse", **options):
        stage, _, step = address.partition("#")
        return Learner(visit(f"{lang}/corners/course/{stage}.html#{step}", **options), hand)

    return open_lesson


def test_the_whole_course_by_touch_on_one_screen_with_a_mistake_in_each_step(visit, catalog):
    # Russian has the longer texts.
    page = visit("ru/corners/course/index.html", phone=True)
    stages = catalog.all(Stage, "corners")
    too_tall = []
    page.locator(".stage-card a").first.tap()
    for stage in stages:
        page.wait_for_url(f"**/{stage.id}.html#*")
        learner = Learner(page, "touch")
        learner.finish_all(lambda: page.evaluate(ACTIONS_END) > 640 and too_tall.append(page.url))
        onward = page.locator(".lesson-onward a")
        (onward.last if stage is stages[-1] else onward.first).tap()
    assert not too_tall
    expect(page.locator(".stage-card[data-state=done]")).to_have_count(len(stages))


def test_the_core_teaches_the_round_and_the_battle_before_ships_and_the_catapult(catalog):
    core = [it.id for stage in catalog.all(Stage, "corners") for it in stage.steps if it.core]
    needed = ("who-goes-first", "early-peace", "domination", "skulls")
    later = ("board-at-a-port", "aim-the-catapult")
    assert max(map(core.index, needed)) < min(map(core.index, later))


def test_the_core_by_keyboard(lesson):
    learner = lesson("ten-minutes", hand="keyboard")
    learner.finish_all()
    expect(learner.page.locator("[data-part=score]")).to_contain_text(f"0 of {len(learner.steps)}")


def test_a_refusal_tells_a_rule_from_our_ruling_on_a_sample_map(lesson):
    learner = lesson("siege#aim-the-catapult", hand="drag")
    learner.move("b1", "e2")
    assert learner.verdict[1].startswith("e2 is 4 steps away, and the catapult reaches 3.")
    links = learner.page.locator("[data-part=verdict] a")
    expect(links).to_have_text(["rule 13.2b", "ruling Q33"])
    expect(learner.page.locator("[data-part=caption]")).to_contain_text("Sample map")
    links.last.click()
    learner.page.wait_for_url("**/open-points.html#Q33")
    expect(learner.page.locator("#Q33")).to_be_in_viewport()


def test_a_bad_move_is_punished_on_the_map_and_any_good_one_is_kept(lesson):
    learner = lesson("castle#hold-the-castle")
    page = learner.page
    learner.move("d3", "d2")
    assert "attacker has 4 + 2 = 6, and the defender 2 + 2 = 4" in learner.verdict[1].replace(
        "\u00a0", " "
    )
    # The Elves are driven out.
    label = "Orcs — 4 warriors"
    page.wait_for_selector(f'[data-square=d2][aria-label*="{label}"]:not([aria-label*=Elves])')
    learner.press("retry")
    # Blocking the road is not the author's answer.
    learner.move("c1", "c2")
    assert learner.verdict[0] == "right"
    page.reload()
    expect(page.locator("[data-part=trail] [aria-current]")).to_have_attribute("data-stars", "2")


def test_hint_and_show_me(lesson):
    learner = lesson("ships#board-at-a-port")
    learner.press("hint")
    assert learner.verdict[1].startswith("Only one of the ships lies in a port")
    learner.press("show")
    learner.page.wait_for_selector("[data-tone=shown]")
    learner.page.wait_for_selector('[data-square=c3][aria-label*="2 warriors"]')


def test_tapping_another_army_lifts_it_instead(lesson):
    learner = lesson("battle#choose-your-attack")
    for square in ("a2", "d1", "c2"):
        learner.tap(square)
    expect(learner.page.locator("[data-part=verdict] .stars .won")).to_have_count(3)


def test_without_javascript_each_step_shows_its_map_and_answer(visit):
    page = visit("en/corners/course/walls.html", java_script_enabled=False)
    expect(page.locator(".lesson-stills svg")).to_have_count(3)
    page.locator("#own-gate summary").click()
    expect(page.locator("#own-gate")).to_contain_text("b2 → c1; c1 → d2")
