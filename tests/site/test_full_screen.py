"""A figure or a lesson on the whole screen."""

import pytest

from tapping import double_tap

PROJECTOR = {"width": 1280, "height": 720}
AS_ON_AN_IPHONE = "delete Element.prototype.requestFullscreen"
BUTTON = "[data-act=full-screen]"
SPILLS = """() => {
  const full = document.querySelector(".full-screen");
  const boxes = [full, document.documentElement, ...full.querySelectorAll("figcaption")];
  return boxes.some((it) =>
    it.scrollHeight > it.clientHeight + 4 || it.scrollWidth > it.clientWidth + 1);
}"""
# Each figure that spills, or whose words are smaller than on the page, at any of its steps.
ILL_FITTING = f"""async () => {{
  const figures = [...document.querySelectorAll("figure")].filter((it) => it.checkVisibility());
  const found = figures.length ? [] : ["no figure"];
  for (const figure of figures) {{
    figure.querySelector("{BUTTON}").click();
    for (const step of [null, ...figure.querySelectorAll(".figure-steps button")]) {{
      await step?.click();
      if (({SPILLS})() || parseFloat(getComputedStyle(figure).fontSize) < 15) found.push(figure.id);
    }}
    figure.querySelector("{BUTTON}").click();
  }}
  return found;
}}"""


@pytest.mark.parametrize(
    "address",
    [
        "gwyddbwyll/captures",
        "gwyddbwyll/rules",
        "gwyddbwyll/strategy",
        "corners/food",
        "corners/example-of-play",
    ],
)
def test_every_figure_fits_a_projector(visit, address):
    page = visit(f"ru/{address}.html", viewport=PROJECTOR, before=AS_ON_AN_IPHONE)
    assert page.evaluate(ILL_FITTING) == []


def test_a_clicker_turns_the_steps_and_escape_gives_the_page_back(visit):
    page = visit("en/gwyddbwyll/captures.html#king-by-rycars", viewport=PROJECTOR)
    figure = page.locator("#figure-king-by-rycars")
    figure.locator(BUTTON).scroll_into_view_if_needed()
    before = figure.bounding_box()
    figure.locator(BUTTON).click()
    page.wait_for_function("document.fullscreenElement")
    assert figure.locator(".shown svg").bounding_box()["height"] > 650
    page.keyboard.press("PageDown")
    assert figure.locator(".figure-steps button").nth(1).get_attribute("aria-pressed") == "true"
    page.keyboard.press("PageUp")
    figure.locator("[data-term]").first.hover()
    assert page.locator(".term-note:visible").count() == 1
    page.keyboard.press("Escape")
    page.wait_for_function("!document.fullscreenElement")
    assert figure.bounding_box() == pytest.approx(before, abs=2)


def test_on_an_iphone_a_double_tap_opens_it_and_its_row_keeps_its_place(phone):
    page = phone("ru/gwyddbwyll/captures.html#king-by-rycars", before=AS_ON_AN_IPHONE)
    figure = page.locator("#figure-king-by-rycars")
    figure.locator(BUTTON).scroll_into_view_if_needed()
    before, button = figure.bounding_box(), figure.locator(BUTTON).bounding_box()
    double_tap(page, button["x"] + 20, button["y"] + 20)
    assert figure.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    figure.locator(BUTTON).tap()
    assert figure.bounding_box() == pytest.approx(before, abs=2)


@pytest.mark.parametrize("address", ["gwyddbwyll/course/captures", "corners/course/battle"])
def test_every_step_of_a_lesson_fits_a_projector_with_its_hint(visit, address):
    page = visit(f"ru/{address}.html", viewport=PROJECTOR, reduced_motion="reduce")
    page.click(f".lesson {BUTTON}")
    for step in page.locator("[data-part=trail] a").all():
        step.click()
        page.wait_for_selector(f"[data-step='{step.get_attribute('href')[1:]}']")
        assert not page.evaluate(SPILLS)
        page.click("[data-part=hint]")
        assert not page.evaluate(SPILLS)
    page.evaluate("location.hash = 'finish'")
    page.wait_for_selector(".full-screen [data-part=finish]")
    assert not page.evaluate(SPILLS)


def test_a_lesson_is_played_on_the_whole_screen(visit):
    page = visit("en/gwyddbwyll/course/armies.html", viewport=PROJECTOR)
    page.click(f".lesson {BUTTON}")
    assert page.locator(".board").bounding_box()["height"] > 600
    # The Pendragon.
    page.click("[data-square=d5]")
    page.wait_for_selector(".full-screen [data-tone=right]")
    page.click("[data-part=next]")
    page.wait_for_selector(".full-screen [data-part=count]:text-matches('^2/')")
