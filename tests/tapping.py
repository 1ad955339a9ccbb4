"""A finger for the browser tests, whose taps come faster than any person's.

The double-tap guard covers the place of a tap for as long as the cover's animation runs.
A locator's `tap` and `click` wait for that by themselves.
"""

_CENTRE = """(element, block) => {
  element.scrollIntoView({block, behavior: "instant"});
  const {left, top, width, height} = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}"""
# The time that a reader takes between two deliberate taps passes at once.
PAUSE = """() => {
  for (const cover of document.querySelectorAll("[data-tap-cover]")) {
    for (const time of cover.getAnimations()) {
      time.finish();
      // The browser would send this only with its next frame.
      time.dispatchEvent(new Event("finish"));
    }
  }
}"""


def pause(page):
    page.evaluate(PAUSE)


def tap(page, x, y):
    pause(page)
    page.touchscreen.tap(x, y)


def double_tap(page, x, y):
    """Two taps on one place. Time stands still between them, however busy the machine is."""
    pause(page)
    screen = page.context.new_cdp_session(page)
    screen.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.touchscreen.tap(x, y)
    page.touchscreen.tap(x + 3, y - 2)
    screen.send("Animation.setPlaybackRate", {"playbackRate": 1})
    screen.detach()


def centre(locator, block="center"):
    """Scrolls to an element, and gives the point to tap."""
    return locator.evaluate(_CENTRE, block)
