"""Figures in a browser: the first screen, the steps, a tap on an attacker, and saving."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from house_sets import SETS, chosen
from rulebook.catalog import Example
from rulebook.catalog.captioned import captioned
from rulebook.draw import svg

CAPTURES = "gwyddbwyll/captures.html"
KING = "king-by-baron-and-rycars"
SVG = "{http://www.w3.org/2000/svg}"
# Where each piece that can be seen stands on the screen.
SEEN = """(figure) => [...figure.querySelectorAll("[data-piece-term]")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }))
  .map((it) => [it.dataset.pieceTerm, it.getBoundingClientRect()])
  .map(([name, box]) => [name, box.x + box.width / 2, box.y + box.height / 2])"""
COUNT_MOTION = """const animate = Element.prototype.animate;
window.moved = 0;
Element.prototype.animate = function (frames, options) {
  if (this instanceof SVGElement && options.duration) window.moved += 1;
  return animate.call(this, frames, options);
};"""
CUT_OFF = """(markup) => {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = markup;
  const sheet = holder.querySelector("svg").getBoundingClientRect();
  return [...holder.querySelectorAll("text:not(defs *)")]
    .map((it) => [it.textContent, it.getBoundingClientRect()])
    .filter(([, box]) => box.left < sheet.left || box.right > sheet.right)
    .map(([text]) => text);
}"""


def figure_of(page, id):
    return page.locator(f'figure[data-example="{id}"]')


def names(figure):
    return sorted(name for name, *_ in figure.evaluate(SEEN))


def share(figure, act):
    button = figure.locator(f"[data-act={act}]")
    if not button.is_visible():
        figure.locator(".figure-share").click()
    button.click()


def saved(page, figure, act):
    with page.expect_download() as download:
        share(figure, act)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_each_example_has_its_verdict_picture_and_a_term_on_the_first_screen(phone, catalog, lang):
    eleven = catalog.examples("source", "gwyddbwyll")
    assert len(eleven) == 11
    for example in eleven:
        page = phone(f"{lang}/{CAPTURES}#{example.id}")
        figure, header = figure_of(page, example.id), page.locator(".md-header").bounding_box()
        verdict, picture = figure.locator("[data-verdict]"), figure.locator("svg:visible")
        for part in (verdict, picture, figure.locator(".figure-steps")):
            expect(part).to_be_in_viewport(ratio=0.995)
        words, board = verdict.bounding_box(), picture.bounding_box()
        assert header["height"] <= words["y"] < words["y"] + words["height"] <= board["y"]
        assert board["width"] >= 260
        term = verdict.locator("[data-term]").first
        term.tap()
        expect(page.locator(f"#term-{term.get_attribute('data-term')}")).to_be_in_viewport()


def test_the_captures_page_is_short(phone, lang):
    page = phone(f"{lang}/{CAPTURES}")
    assert page.evaluate("document.documentElement.scrollHeight") < 12 * 640


def test_the_steps_are_on_one_board(phone):
    figure = figure_of(phone(f"en/{CAPTURES}#{KING}"), KING)
    picture, boxes = figure.locator("svg:visible"), []
    for step, pieces, said in [
        ("Capture", "baron rycar rycar", "the Rycar on e4 captures"),
        ("Swap a piece", "baron baron king rycar", "5 beats 3"),
        ("Victim’s turn", "baron king rycar rycar", "trapped King can capture any"),
        ("Before", "baron king rycar rycar", "a Baron on 4+"),
    ]:
        figure.get_by_role("button", name=step, exact=True).tap()
        expect(figure.locator(".panel-text:visible")).to_contain_text(said)
        assert names(figure) == pieces.split()
        boxes.append(picture.bounding_box())
    assert all(box == boxes[0] for box in boxes)


def test_a_tap_plays_a_capture_and_the_next_explains_the_piece(phone):
    page = phone(f"en/{CAPTURES}#{KING}")
    figure = figure_of(page, KING)
    before = figure.evaluate(SEEN)
    places = {name: place for name, *place in before}
    page.touchscreen.tap(*places["baron"])
    expect(figure.locator(".played [role=status]")).to_contain_text("4+, the Baron on c4 captures")
    expect(page.locator("#term-baron")).to_be_hidden()
    after = {name: place for name, *place in figure.evaluate(SEEN)}
    assert "king" not in after
    assert after["baron"] == pytest.approx(places["king"], abs=6)

    page.touchscreen.tap(*after["baron"])
    expect(page.locator("#term-baron")).to_be_visible()
    page.keyboard.press("Escape")

    page.touchscreen.tap(*places["rycar"])
    expect(figure.locator(".played [role=status]")).to_contain_text("the Rycar on e4 captures")
    assert ["baron", *places["baron"]] in figure.evaluate(SEEN)
    figure.locator(".played .put-back").tap()
    assert names(figure) == ["baron", "king", "rycar", "rycar"]


def test_a_keyboard_plays_a_capture(phone):
    figure = figure_of(phone(f"en/{CAPTURES}#{KING}"), KING)
    figure.get_by_role("button", name=re.compile("Baron on c4")).press("Enter")
    assert names(figure) == ["baron", "rycar", "rycar"]


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_pieces_move_only_for_those_who_allow_it(visit, motion, moves):
    page = visit(f"en/{CAPTURES}#{KING}", reduced_motion=motion, before=COUNT_MOTION)
    figure = figure_of(page, KING)
    figure.locator(".shown [data-piece-term=baron]").click()
    assert bool(page.evaluate("moved")) == moves
    page.evaluate("moved = 0")
    figure.get_by_role("button", name="Capture", exact=True).click()
    assert bool(page.evaluate("moved")) == moves


def test_with_no_script_every_step_shows(visit, catalog, books):
    page = visit(f"ru/{CAPTURES}", phone=True, java_script_enabled=False)
    drawn = catalog.get(Example, KING).figure(books["ru"].words)
    figure = figure_of(page, KING)
    assert figure.locator("svg:visible").count() == 4
    text = " ".join(figure.inner_text().split())
    assert all(" ".join(sentence.split()) in text for sentence in drawn.sentences)


def test_a_row_of_figures_turns_without_moving_the_page(phone):
    page = phone(f"en/{CAPTURES}#pendragon")
    top, never = page.evaluate("scrollY"), page.locator('a[href="#rycars-never-take-pendragon"]')
    never.tap()
    verdict = figure_of(page, "rycars-never-take-pendragon").locator("[data-verdict=no]")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(never).to_have_attribute("aria-current", "true")
    assert page.evaluate("scrollY") == top


@pytest.mark.parametrize(
    ("address", "id"),
    [
        (CAPTURES, KING),
        ("corners/battle.html", "corners-tie"),
        ("corners/set-up.html", "corners-box"),
    ],
)
def test_a_figure_is_saved_whole_with_its_words(phone, catalog, books, address, id):
    page = phone(f"ru/{address}#figure-{id}")
    figure, drawn = figure_of(page, id), catalog.get(Example, id).figure(books["ru"].words)
    name, data = saved(page, figure, "svg")
    root = ElementTree.fromstring(data)
    text = " ".join("".join(it.text for it in root.iter(f"{SVG}text")).split())
    assert name == f"{id}.svg"
    for words in (drawn.title, *drawn.sentences):
        assert " ".join(words.split()) in text
    defined = {f"#{it.get('id')}" for it in root.iter()}
    used = {it.get("{http://www.w3.org/1999/xlink}href") for it in root.iter(f"{SVG}use")}
    assert used
    assert used <= defined

    name, data = saved(page, figure, "png")
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    assert (name, picture.width) == (f"{id}.png", 2 * int(root.get("width")))
    # Words alone would leave next to no colour.
    saturated = sum(picture.convert("HSV").getchannel("S").histogram()[60:])
    assert saturated > picture.width * picture.height / 25


@pytest.mark.parametrize("id", [KING, "cornered-pendragon", "roll-allows-nobody"])
def test_a_saved_figure_keeps_the_ends_of_its_lines_in_a_wide_font(phone, catalog, books, lang, id):
    page = phone(f"{lang}/{CAPTURES}#{id}")
    by_command = svg.standalone(captioned(catalog.get(Example, id).figure(books[lang].words)))
    for file in (saved(page, figure_of(page, id), "svg")[1].decode(), by_command):
        wide = re.sub(r'font-family="[^"]*"', 'font-family="DejaVu Serif, serif"', file)
        assert page.evaluate(CUT_OFF, wide) == []


def test_a_saved_figure_says_what_holds_at_the_readers_table(phone):
    # The club's King has strength 4, so four Rycars only equal him.
    page = phone(f"en/{CAPTURES}#king-by-rycars", kept=chosen(SETS["club"]))
    root = ElementTree.fromstring(saved(page, figure_of(page, "king-by-rycars"), "svg")[1])
    text = " ".join("".join(it.text for it in root.iter(f"{SVG}text")).split())
    assert re.search(r"At your table\. [^.]*4 against 4", text)
    assert re.search(r"At your table\. 5 beats 4", text)
    used = {it.get("{http://www.w3.org/1999/xlink}href") for it in root.iter(f"{SVG}use")}
    assert "#_yes" not in used


def test_find_in_page_reaches_a_hidden_step(phone):
    page = phone(f"en/{CAPTURES}#{KING}")
    figure = figure_of(page, KING)
    words = figure.locator(".panel-words").last
    expect(words).to_have_attribute("hidden", "until-found")
    # A link into hidden text reveals it in the same way as find-in-page, which a test cannot open.
    words.locator(".panel-text").evaluate("(text) => { location.hash = text.id = 'found'; }")
    expect(figure.locator("[aria-pressed=true]")).to_have_text("Victim’s turn")
    expect(figure.locator(".panel-text:visible")).to_contain_text("the trapped King")


@pytest.mark.parametrize("hash", ["pendragon", "pendragon-by-king-and-baron"])
def test_the_language_switch_back_and_a_reload_keep_the_figure_and_step(phone, hash):
    page = phone(f"en/{CAPTURES}#{hash}")
    cue, figure = (
        page.locator('a[href="#cornered-pendragon"]'),
        figure_of(page, "cornered-pendragon"),
    )
    cue.tap()
    figure.locator(".figure-steps button").nth(2).tap()

    def still_there(lang):
        page.wait_for_url(f"**/{lang}/**")
        expect(figure.locator(".figure-steps button").nth(2)).to_have_attribute(
            "aria-pressed", "true"
        )
        expect(cue).to_have_attribute("aria-current", "true")
        expect(figure.locator("svg:visible")).to_be_in_viewport(ratio=0.5)

    still_there("en")
    page.locator("a.language-switch").first.tap()
    still_there("ru")
    assert "show=" not in page.url
    page.reload()
    still_there("ru")
    page.go_back()
    still_there("en")


def test_the_language_switch_and_back_keep_a_rulings_reasons_open(phone):
    page = phone("en/gwyddbwyll/rules.html#one-piece")
    page.tap("#one-piece summary")
    reasons = page.locator("#one-piece details p").first
    page.locator("a.language-switch").first.tap()
    page.wait_for_url("**/ru/**")
    expect(reasons).to_be_in_viewport()
    page.go_back()
    page.wait_for_url("**/en/**")
    expect(reasons).to_be_in_viewport()
    assert page.locator("article details[open]").count() == 1


def test_a_chart_is_saved_too(phone):
    page = phone("en/gwyddbwyll/strategy.html")
    chart = page.locator("figure[data-chart]").first
    assert (
        chart.locator(".figure-title").inner_text().split()[0]
        in saved(page, chart, "svg")[1].decode()
    )


@pytest.mark.parametrize("allowed", [True, False])
def test_the_link_is_called_copied_only_when_it_is(phone, allowed):
    page = phone("en/corners/battle.html")
    page.evaluate(
        """(allowed) => { navigator.clipboard.writeText = async (text) => {
          if (!allowed) throw new Error("refused");
          window.copied = text;
        }; }""",
        allowed,
    )
    figure = figure_of(page, "corners-trapped")
    # Share, and the full screen.
    expect(figure.locator(".figure-tools button:visible")).to_have_count(2)
    share(figure, "link")
    expect(figure.locator(".figure-notice")).to_contain_text("is copied" if allowed else "Copy the")
    link = page.evaluate("copied") if allowed else figure.locator("input").input_value()
    page.goto("about:blank")
    page.goto(link)
    expect(figure.locator("[data-verdict]")).to_be_in_viewport(ratio=1)


def test_every_figure_opens_with_one_verdict_and_its_pieces_have_notes(books, catalog, lang):
    book = books[lang]
    for example in catalog.all(Example):
        figure = example.figure(book.words)
        # A procedure has no verdict, and says something under each of its pictures.
        is_procedure = example.id.startswith("corners-how-")
        assert all(it.text for it in figure.panels) if is_procedure else figure.caption, example.id
        symbols = {it for panel in figure.panels for it in svg.inline(panel.scene).symbols}
        terms = {symbol.term for symbol in symbols} - {""}
        assert terms <= book.glossaries[example.game].keys(), example.id
        assert terms, example.id
