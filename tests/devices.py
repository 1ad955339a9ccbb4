"""The readers' devices. Browser contexts are used again, and nothing is patched in their pages."""

from collections import defaultdict

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
INSIDE = ("file:", "data:", "blob:", "about:", "http://127.0.0.1:")
# A page starts Material's script only once it is drawn.
THEME_IS_RUNNING = "Boolean(window.component$) || !document.querySelector('[data-material]')"


class Devices:
    """`faults` gathers the errors and outside requests of every tab."""

    def __init__(self, browser, blank_page):
        self.browser, self.blank_page = browser, blank_page
        self.faults = []
        self._idle, self._lent = defaultdict(list), []

    def new(self, options):
        context = self.browser.new_context(**{"reduced_motion": "reduce", **options})
        fault = self.faults.append
        context.on("request", lambda it: it.url.startswith(INSIDE) or fault(f"outside: {it.url}"))
        context.on("weberror", lambda it: fault(f"{it.page and it.page.url}: {it.error}"))
        context.on("console", lambda it: it.type == "error" and fault(it.text))
        return context

    def lend(self, options, *, once=False):
        """A context with no tabs, until `take_back`."""
        idle = None if once else self._idle[repr(sorted(options.items()))]
        context = idle.pop() if idle else self.new(options)
        self._lent.append((context, idle))
        return context

    def take_back(self):
        while self._lent:
            context, idle = self._lent.pop()
            if idle is None:
                context.close()
                continue
            for page in context.pages:
                page.close()
            idle.append(context)

    def set_storage(self, page, kept):
        """Pages from a folder share it. An init script is at times cut off from it."""
        page.goto(self.blank_page)
        page.evaluate(
            "kept => { sessionStorage.clear(); localStorage.clear(); "
            "Object.assign(localStorage, kept); }",
            kept,
        )
