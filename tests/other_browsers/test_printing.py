"""WebKit enlarges a page and may ignore `@page`, so what fits in Chromium need not fit there."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

RULES = "gwyddbwyll.rule=roll,blow,striker,strike,speed"
FIGURES = "king-by-rycars,king-by-pendragon,pendragon-by-king-and-baron,baron-by-rycars"
HANDOUT = f"ru/print.html#v=1&{RULES}&gwyddbwyll.figure={FIGURES}&corners.exercise=count-food&end=1"
SET = """if (document.querySelector('[data-part="pages"]').shadowRoot.querySelector(".sheet"))
  document.title = "ready";"""
# Three players play until there is a certificate to print.
WON = """{
  const find = (it) => document.querySelector(it);
  window.print = () => (document.title = "ready");
  const typed = find('[data-part="typed"]');
  if (typed && !find(".desk-name") && !window.added) {
    typed.value = "Анна\\nБорис\\nВера";
    typed.dispatchEvent(new Event("input", { bubbles: true }));
    window.added = true;
    setTimeout(() => find('[data-act="add"]').click());
  } else {
    const acts = ["certificate", "play-off", "next", "start"]
      .map((it) => `[data-act="${it}"]:enabled`);
    [...acts, '[data-result="lleu"]:not([aria-pressed="true"])'].map(find).find(Boolean)?.click();
  }
}"""


@pytest.fixture(params=["letter", "a4"])
def printed(request, site, tmp_path):
    def pages(address, script):
        pdf, program = tmp_path / "out.pdf", Path(__file__).with_name("webkit_print.py")
        arguments = f"{site.as_uri()}/{address}", script, request.param, pdf
        subprocess.run([sys.executable, program, *arguments], check=True)
        return [page.extract_text() for page in PdfReader(pdf).pages]

    return pages


def test_a_handout_has_as_many_pages_as_its_footers_say(printed):
    pages = printed(HANDOUT, SET)
    assert len(pages) > 2
    for number, text in enumerate(pages, 1):
        assert f"{number}/{len(pages)}" in "".join(text.split())


def test_the_certificate_takes_one_page(printed):
    (page,) = printed("ru/gwyddbwyll/tournament.html", WON)
    assert any(name in "".join(page.split()) for name in ("Анна", "Борис", "Вера"))
