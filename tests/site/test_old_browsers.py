"""What the site does in browsers unlike the tests' own."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect


@pytest.mark.parametrize(
    "lacking", ["Object.hasOwn", "window.structuredClone", "window.HTMLDialogElement"]
)
def test_a_browser_below_the_floor_is_told_so(browser, site, lacking):
    # Not `visit`: scripts may fail there, which is what the notice is for.
    with browser.new_page() as page:
        page.add_init_script(f"delete {lacking}")
        page.goto((site / "ru/gwyddbwyll/rules.html").as_uri())
        expect(page.get_by_role("alert").filter(has_text="Safari 15.4")).to_be_in_viewport()


def test_a_browser_above_it_is_not(visit):
    expect(visit("ru/index.html").locator("#old-browser")).to_have_attribute("hidden", "")


def test_a_forced_dark_theme_leaves_our_light_one_alone(visit):
    page = visit("ru/gwyddbwyll/captures.html", color_scheme="dark", phone=True, own_context=True)
    page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    figure = page.locator("figure[data-example]").first

    def picture():
        return Image.open(BytesIO(figure.screenshot(animations="disabled"))).convert("RGB")

    usual = picture()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ImageChops.difference(usual, picture()).getbbox() is None
