"""Debian's Firefox and WebKit behind one small interface; Playwright drives only its own builds."""

import os
import shutil
import socket
import time
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

PATIENCE = 30
SHOWN = """const shown = [...document.querySelectorAll(arguments[0])]
  .filter((it) => it.getClientRects().length && getComputedStyle(it).visibility === "visible");"""


class Reader:
    """Clicks and types as a person does, and waits for whatever it is asked about."""

    def __init__(self, go, run):
        self._go, self.run = go, run

    def open(self, address):
        self._go("about:blank")
        self._go(address)
        self.until("return document.readyState === 'complete' && !!window.component$")

    def until(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.run(script, *arguments)):
            assert time.monotonic() < deadline, f"never true: {arguments or script}"
            time.sleep(0.05)
        return found

    def sees(self, selector, text=""):
        words = "(it.innerText ?? '').replace(/\\s+/g, ' ')"
        self.until(
            f"{SHOWN} return shown.some((it) => {words}.includes(arguments[1]))", selector, text
        )

    def click(self, selector):
        self._reach(selector).click()

    def type(self, selector, text):
        self._reach(selector).send_keys(text)

    def _reach(self, selector):
        self.sees(selector)
        self.until("return !document.querySelector('[data-tap-cover]')")
        script = f"{SHOWN} shown[0].scrollIntoView({{block: 'center'}}); return shown[0]"
        return self.run(script, selector)


def _program(name):
    found = shutil.which(name)
    assert found, f"{name} is not installed; .ci/run installs it"
    return found


@contextmanager
def firefox(folder):
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    preferences = {
        # Automation turns this off; a reader's Firefox has it on.
        "security.fileuri.strict_origin_policy": True,
        "ui.prefersReducedMotion": 1,
        "app.update.disabledForTesting": True,
        "datareporting.policy.dataSubmissionEnabled": False,
        "toolkit.telemetry.enabled": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    client = Marionette(
        bin=_program("firefox-esr"),
        port=port,
        headless=True,
        prefs=preferences,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        client.start_session()
        client.set_window_rect(width=1280, height=900)
        yield Reader(
            client.navigate,
            lambda script, *arguments: client.execute_script(script, arguments, sandbox=None),
        )
    finally:
        client.cleanup()


@contextmanager
def webkit(folder):
    assert os.environ.get("DISPLAY"), "WebKit needs a display: run this under xvfb-run"
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = WebKitGTKService(_program("WebKitWebDriver"), log_output=str(folder / "webkit.log"))
    with WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(1280, 900)
        yield Reader(driver.get, driver.execute_script)
