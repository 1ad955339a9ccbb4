"""Each page in a real browser, from a folder, on the narrowest phone."""

import pytest

from accessibility import findings
from built_pages import addresses, one_of_each_template

NARROW = {"width": 320, "height": 640}
# The lessons or puzzles that one template makes differ only in their data.
AUDITED = one_of_each_template()
GO_DARK = """() => {
  document.head.insertAdjacentHTML("beforeend", "<style>* { transition: none !important }</style>");
  document.body.dataset.mdColorScheme = "slate";
}"""
TOO_SMALL = """() => [...document.querySelectorAll("figure[data-example] svg")]
  .filter((it) => it.checkVisibility() && it.getBoundingClientRect().width < 40)
  .map((it) => it.closest("figure").dataset.example)"""


def check_in_both_themes(page):
    assert findings(page) == []
    # The themes differ in colour alone.
    page.evaluate(GO_DARK)
    assert findings(page, only_colours=True) == []


def test_the_audit_finds_one_faint_line_among_many_and_an_unnamed_button(phone):
    page = phone("en/gwyddbwyll/rulings.html")
    page.evaluate("""() => {
      [...document.querySelectorAll(".clause p")].at(-2).style.color = "#ccc";
      document.querySelector("h1").after(document.createElement("button"));
    }""")
    assert {it.partition(":")[0] for it in findings(page)} == {"color-contrast", "button-name"}


@pytest.mark.parametrize("address", addresses())
def test_page_fits_and_is_accessible(phone, lang, address):
    page = phone(f"{lang}/{address}", viewport=NARROW)
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
    assert not page.evaluate(TOO_SMALL)
    assert page.locator(".widget:not([data-ready])").count() == 0
    if address in AUDITED:
        check_in_both_themes(page)


@pytest.mark.parametrize("address", ["index.html", "ru/index.html", "en/gwyddbwyll/rulings.html"])
def test_the_desktop_layout_is_accessible(visit, address):
    check_in_both_themes(visit(address))


@pytest.mark.parametrize(("device", "theme"), [("dark", "slate"), ("light", "default")])
def test_the_theme_follows_the_device_until_it_is_switched(visit, device, theme):
    page = visit("en/index.html", color_scheme=device)
    assert page.get_attribute("body", "data-md-color-scheme") == theme
    page.click("[data-go-scheme]:visible")
    page.goto(page.url.replace("/en/", "/ru/"))
    assert {page.get_attribute("body", "data-md-color-scheme"), theme} == {"slate", "default"}


def test_no_page_scrolls_sideways_with_the_browsers_text_at_twice_its_size(visit, site, lang):
    page = visit(f"{lang}/index.html", phone=True, own_context=True)
    # The browser's own setting, since a size given by a style does not reach media queries.
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    wide = []
    for file in sorted((site / lang).rglob("*.html")):
        if file.parent.name != "puzzles" or file.stem in ("index", "capture-1"):
            page.goto(file.as_uri())
            if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
                wide.append(file.relative_to(site).as_posix())
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "40px"
    assert wide == []
