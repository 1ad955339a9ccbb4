"""Pages on a slow phone: how soon they are ready, and what a first visit downloads."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser

SLOWDOWN = 4
# A board takes a move once its widget is live. Waiting for the load as well can only overstate.
_STOPWATCH = """window.ready = new Promise((done) => addEventListener("load", function check() {
  const waiting = () => document.querySelector(".widget:not([data-ready])");
  setTimeout(() => (waiting() ? check() : done(performance.now())));
}));"""


def seconds_until_ready(browser: Browser, url: str, board: bool) -> float:
    """With an empty cache. `board` demands that a live board is there at the end."""
    with browser.new_context(
        viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
    ) as phone:
        phone.add_init_script(_STOPWATCH)
        page = phone.new_page()
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url)
        milliseconds = float(page.evaluate("window.ready"))
        if board and not page.locator(".widget.live [data-square]").count():
            raise SystemExit(f"{url} has no live board")
    return milliseconds / 1000


def first_visit_bytes(browser: Browser, site: Path) -> int:
    """What a host that gzips would send, from the front page until all of Russian is saved."""
    sent: list[Path] = []

    class Counting(SimpleHTTPRequestHandler):
        def log_request(self, code: int | str = "", size: int | str = "") -> None:
            if code == 200:
                sent.append(Path(self.translate_path(self.path)))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with browser.new_context(base_url=f"http://127.0.0.1:{host.server_port}") as phone:
            page = phone.new_page()
            page.goto("/index.html")
            page.click("a[hreflang=ru]")
            page.goto("/ru/offline.html")
            page.locator("[data-offline=saved]").wait_for(timeout=120_000)
        host.shutdown()
    files = (it / "index.html" if it.is_dir() else it for it in sent)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
