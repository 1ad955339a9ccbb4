"""The readers' devices. Their tabs are used again, as a new one costs more than most tests."""

from collections import defaultdict

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
USUAL = {
    "viewport": {"width": 1280, "height": 720},
    "color_scheme": "light",
    "reduced_motion": "reduce",
    "forced_colors": "none",
}
INSIDE = ("file:", "data:", "blob:", "about:", "http://127.0.0.1:")
_STORE = """(kept) => {
  sessionStorage.clear();
  localStorage.clear();
  Object.assign(localStorage, kept);
}"""


class Devices:
    """`faults` gathers the errors and outside requests of every tab."""

    def __init__(self, browser, blank_page):
        self.browser, self.blank_page = browser, blank_page
        self.faults = []
        self._idle, self._lent = defaultdict(list), []

    def lend(self, options, kept, *, once=False):
        """A blank tab, alone on its device, with only `kept` in storage."""
        options = {**USUAL, **options}
        viewport = options.pop("viewport")
        media = {name: options.pop(name) for name in USUAL if name in options}
        idle = None if once else self._idle[frozenset(options.items())]
        tab = idle.pop() if idle else self._new_tab({**options, **media, "viewport": viewport})
        self._lent.append((tab, idle))
        tab.set_viewport_size(viewport)
        tab.emulate_media(media="null", **media)
        # Pages from a folder share their storage. An init script is at times cut off from it.
        tab.evaluate(_STORE, kept)
        return tab

    def take_back(self):
        while self._lent:
            tab, idle = self._lent.pop()
            if idle is None:
                tab.context.close()
                continue
            for other in tab.context.pages[1:]:
                other.close()
            tab.goto(self.blank_page)
            # Or the next page would open with something under the pointer.
            tab.mouse.move(-1, -1)
            idle.append(tab)

    def _new_tab(self, options):
        context, fault = self.browser.new_context(**options), self.faults.append
        context.on("request", lambda it: it.url.startswith(INSIDE) or fault(f"outside: {it.url}"))
        context.on("weberror", lambda it: fault(f"{it.page and it.page.url}: {it.error}"))
        context.on("console", lambda it: it.type == "error" and fault(f"{it.text} {it.location}"))
        tab = context.new_page()
        tab.goto(self.blank_page)
        return tab
