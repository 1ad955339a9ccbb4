"""A term's words are still the page's text, to reader view and to find-in-page."""

from pathlib import Path

import pytest

from built_pages import addresses, parse

# @mozilla/readability 0.6.0, which is Firefox's reader view. It is kept here so as to need no npm.
READABILITY = Path(__file__).parents[1] / "vendor/readability/Readability.js"
# Each paragraph with a term, and those of them that reader view does not keep whole.
READ = f"""() => {{
  {READABILITY.read_text("utf-8")}
  const words = (text) => text.replace(/\\s+/g, "");
  const kept = words(new Readability(document.cloneNode(true)).parse().textContent);
  const terms = document.querySelectorAll("article [data-term]:not([data-widget] *, [hidden] *)");
  const texts = [...terms].map((it) => (it.closest("p, li") ?? it).textContent);
  return [texts.length, texts.filter((it) => !kept.includes(words(it)))];
}}"""


@pytest.mark.parametrize(
    "address",
    [
        "gwyddbwyll/index.html",
        "gwyddbwyll/rules.html",
        "gwyddbwyll/rulings.html",
        "gwyddbwyll/captures.html",
        "corners/index.html",
        "corners/orders.html",
        "corners/battle.html",
    ],
)
def test_reader_view_keeps_every_sentence_with_a_term(visit, lang, address):
    terms, lost = visit(f"{lang}/{address}").evaluate(READ)
    assert terms > 3
    assert not lost


def test_find_in_page_crosses_a_term(visit, lang):
    page = visit(f"{lang}/gwyddbwyll/rules.html")
    assert page.locator("#goal [data-term=pendragon]").count() == 1
    phrase = {"en": "by capturing the Pendragon. Lleu wins", "ru": "срублен Пендрагон. Ллеу"}[lang]
    assert page.evaluate("(phrase) => window.find(phrase)", phrase)


def test_find_in_page_crosses_a_term_that_a_script_wrote(visit):
    page = visit("en/gwyddbwyll/course/armies.html#find-the-pendragon")
    assert page.locator('[data-part="task"] [data-term=pendragon]').count() == 1
    assert page.evaluate("window.find('leader is the Pendragon, the piece')")


def test_a_term_does_not_split_a_sentence_in_a_flex_box(visit):
    page = visit("en/gwyddbwyll/lab.html", viewport={"width": 390, "height": 700})
    verdict = page.locator('[data-part="verdict"]')
    verdict.evaluate("""(it) => {
      it.style.display = "flex";
      it.textContent = "A sentence that is long enough to wrap names a Baron, and then goes on.";
    }""")
    assert (
        verdict.locator("[data-term=baron]").evaluate(
            "(it) => getComputedStyle(it.parentNode.parentNode).display"
        )
        == "block"
    )


def test_no_heading_has_a_term(site, lang):
    headings = "//h1 | //h2 | //h3 | //h4 | //*[contains(@class, 'figure-title')]"
    for address in addresses():
        found = parse(site / lang / address).xpath(f"({headings})//@data-term")
        assert not found, address
