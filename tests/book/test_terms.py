"""Glossary terms explain themselves to a mouse, a finger and a keyboard."""

import pytest
from playwright.sync_api import expect

from rulebook.games.registry import all_content

OPEN = ".term-note:visible"
# As on iOS 15 and 16, where the attribute means nothing.
NO_POPOVERS = """
for (const name of ["showPopover", "hidePopover"]) delete HTMLElement.prototype[name];
new MutationObserver(() => {
  for (const note of document.querySelectorAll("[popover]")) note.removeAttribute("popover");
}).observe(document, { subtree: true, childList: true, attributeFilter: ["popover"] });
"""
OFF_SCREEN = """() => [...document.querySelectorAll("[data-term]")].flatMap((term, index) => {
  if (!term.checkVisibility()) return [];
  term.style.scrollMargin = "50px 0 0";
  term.scrollIntoView({ block: ["start", "end"][index % 2] });
  term.click();
  const box = document.querySelector(".term-note[data-open]").getBoundingClientRect();
  const margin = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
  return margin >= 0 && box.width > 0 ? [] : [term.textContent];
})"""


@pytest.fixture
def rules(lang):
    return f"{lang}/gwyddbwyll/rules.html"


@pytest.fixture
def explanation(books, lang):
    return books[lang].glossaries["gwyddbwyll"]["pendragon"].text


def pendragon(page):
    return page.locator("[data-term=pendragon]").first


def test_hover(visit, rules, explanation):
    page = visit(rules)
    pendragon(page).hover()
    expect(page.locator(OPEN)).to_contain_text(explanation)
    page.locator(OPEN).hover()
    expect(page.locator(OPEN)).to_be_visible()
    page.mouse.move(1, 1)
    expect(page.locator(OPEN)).to_have_count(0)


@pytest.mark.parametrize("browser_lacks", [None, NO_POPOVERS], ids=["new", "old"])
def test_tap(visit, rules, explanation, browser_lacks):
    page = visit(rules, phone=True, before=browser_lacks)
    expect(page.locator(OPEN)).to_have_count(0)
    pendragon(page).tap()
    expect(page.locator(OPEN)).to_contain_text(explanation)
    page.touchscreen.tap(3, 620)
    expect(page.locator(OPEN)).to_have_count(0)


def test_a_second_tap_closes_the_note_and_a_third_opens_it(phone):
    page = phone("en/gwyddbwyll/rules.html")
    for notes in (1, 0, 1):
        pendragon(page).tap()
        expect(page.locator(OPEN)).to_have_count(notes)


def test_a_note_closes_when_its_word_goes_under_the_header(phone):
    page = phone("en/gwyddbwyll/rules.html")
    pendragon(page).tap()
    pendragon(page).evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 70)")
    expect(page.locator(OPEN)).to_be_visible()
    page.evaluate("scrollBy(0, 50)")
    expect(page.locator(OPEN)).to_have_count(0)


def test_a_note_closes_when_its_verdict_is_rewritten(visit):
    page = visit("en/gwyddbwyll/judge.html#v=1&victim=r&around=B000")
    page.locator(".ruling [data-term=baron]").focus()
    expect(page.locator(OPEN)).to_be_visible()
    page.evaluate("location.hash = 'v=1&victim=r&around=C000'")
    expect(page.locator(OPEN)).to_have_count(0)


def test_the_tap_that_closes_a_note_is_no_answer(phone):
    page = phone("en/gwyddbwyll/course/armies.html#find-the-pendragon")
    verdict = page.locator('[data-part="verdict"]')
    page.locator('[data-part="task"] [data-term]').first.tap()
    page.tap('[data-square="c1"]')
    expect(page.locator(OPEN)).to_have_count(0)
    expect(verdict).to_have_attribute("data-tone", "asking")
    page.tap('[data-square="d5"]')
    expect(verdict).to_have_attribute("data-tone", "right")


def test_a_pieces_note_has_its_picture_and_numbers(phone, lang):
    page = phone(f"{lang}/gwyddbwyll/judge.html")
    facts = {
        "rycar": ["1", "1", "3+"],
        "baron": ["2", "2", "4+"],
        "champion": ["3", "3", "5+"],
        "king": ["3", "1", "5+"],
        "pendragon": ["4", "1", "6"],
    }
    for id, numbers in facts.items():
        assert page.locator(f"#term-{id} b").all_text_contents() == numbers
        assert page.locator(f"#term-{id} svg").count() == (2 if id in ("rycar", "baron") else 1)


@pytest.mark.parametrize(
    ("address", "piece"), [("gwyddbwyll/captures.html", "king"), ("corners/technology.html", "ram")]
)
def test_pointing_at_a_piece_in_a_figure_opens_its_note(visit, address, piece):
    page = visit(f"ru/{address}")
    page.locator(f"figure [data-piece-term={piece}]:visible").first.hover(force=True)
    expect(page.locator(f"#term-{piece}")).to_be_visible()
    page.mouse.move(1, 1)
    expect(page.locator(OPEN)).to_have_count(0)


def test_keyboard_focus_and_escape(visit, rules, explanation):
    page = visit(rules)
    pendragon(page).focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(page.locator(OPEN)).to_contain_text(explanation)
    page.keyboard.press("Escape")
    expect(page.locator(OPEN)).to_have_count(0)
    expect(pendragon(page)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(OPEN)).to_contain_text(explanation)


def test_without_javascript(visit, rules, explanation):
    page = visit(rules, java_script_enabled=False)
    pendragon(page).click()
    expect(page.locator(OPEN)).to_contain_text(explanation)


def test_terms_are_italic_and_coloured(visit, rules):
    term = pendragon(visit(rules))
    expect(term).to_have_css("font-style", "italic")
    expect(term).to_have_css("text-decoration-line", "underline")
    colours = term.evaluate("it => [it, it.parentNode].map((it) => getComputedStyle(it).color)")
    assert colours[0] != colours[1]


@pytest.mark.parametrize("game", [game.id for game in all_content().games])
def test_notes_stay_on_a_narrow_screen(visit, lang, game):
    page = visit(f"{lang}/{game}/index.html", viewport={"width": 320, "height": 568})
    assert page.locator("[data-term]").count() > 3
    assert not page.evaluate(OFF_SCREEN)
