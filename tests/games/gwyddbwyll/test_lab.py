"""The position lab, as a reader uses it."""

import io
import re
from urllib.parse import quote

import lxml.etree
import pytest
from PIL import Image
from playwright.sync_api import expect

from built_pages import addresses, parse
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import PIECES, START, Position
from tapping import pause

LAB = "en/gwyddbwyll/lab.html"
# The Baron takes on c4 from a 4, the two Rycars on g2 from a 3; the King threatens the Rycar on a7.
SKIRMISH = Position.parse("k7/R7/8/8/2rB4/8/5RrR/8 l")
MARKUP = "<img src=x onerror=ran=1>"


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def tap(page, *squares):
    for square in squares:
        pause(page)
        page.click(f'[data-square="{square}"]')


def choose(page, name, value):
    pause(page)
    page.click(f'[data-part="{name}"] [value="{value}"]')


def shown(page):
    """The position as the board itself tells it."""
    turn, *told = page.evaluate("""() => [
      document.querySelector('[data-part="turns"] [aria-pressed="true"]').value,
      ...[...document.querySelectorAll("[data-square]")].map((it) => it.ariaLabel),
    ].join("|")""").split("|")
    labels = [it.split(", ") for it in told]
    names = ["Lleu’s Rycar", "Lleu’s Baron", "Champion", "Pendragon"]
    names += ["Coraniaid Rycar", "Coraniaid Baron", "King"]
    pieces = {name: PIECES[letter] for name, letter in zip(names, "RBCPrbk", strict=True)}
    standing = {it[0]: pieces[it[1]] for it in labels if len(it) > 1 and it[1] in pieces}
    return Position.of(standing, type(START.turn)(turn))


def squares(page, selector):
    return set(page.eval_on_selector_all(selector, "all => all.map((it) => it.dataset.square)"))


def listed(page, name):
    return part(page, name).locator("[data-move]").all_inner_texts()


def enter(page, text):
    part(page, "text").fill(text)
    page.click("text=Put on the board")
    return part(page, "text-note").inner_text()


def follow(page, link):
    """Changes the address as a link on the same page does, and waits for the lab to answer."""
    page.evaluate(
        "(hash) => new Promise((done) => { onhashchange = () => done(); location.hash = hash; })",
        link.split("#")[1],
    )


@pytest.fixture
def skirmish(phone):
    return phone(f"en/{lab_link(SKIRMISH)}")


def test_legal_moves_are_offered_to_scripts(phone, lang):
    page = phone(f"{lang}/gwyddbwyll/lab.html")
    counts = "(it) => [1, 2, 3, 4, 5, 6].map((roll) => Rulebook.legalMoves(it, roll).length)"
    assert page.evaluate(counts, str(START).replace(" l", " c")) == [0, 0, 16, 28, 32, 32]


def test_captures_and_threats_follow_the_roll(skirmish):
    page = skirmish
    assert listed(page, "captures") == ["d4×c4", "f2×g2", "h2×g2"]
    assert listed(page, "threats") == ["a8×a7"]
    choose(page, "rolls", 3)
    assert listed(page, "captures") == ["f2×g2", "h2×g2"]
    assert "A roll of 3 is too low" in page.inner_text('[data-victim="c4"]')
    # The opponent will have a roll of their own.
    assert listed(page, "threats") == ["a8×a7"]
    assert squares(page, '[data-mark="threat"]') == {"a7"}
    choose(page, "turns", "coraniaid")
    choose(page, "rolls", 5)
    assert listed(page, "captures") == ["a8×a7"]
    page.click("text=a8×a7")
    assert shown(page) == Position.parse("8/k7/8/8/2rB4/8/5RrR/8 l")


def test_reach_is_shown_for_either_side(skirmish):
    page = skirmish
    tap(page, "c4")
    assert squares(page, '[data-mark="reach"]') == {"b4", "c5", "c3"}
    assert "2 against\u00a01" in part(page, "verdict").inner_text()
    tap(page, "d4")
    walks = {"d5", "d6", "d3", "d2", "e4", "f4", "c5", "e5", "c3", "e3"}
    assert squares(page, ".legal") == walks | {"c4"}


def test_moves_are_judged_undone_and_redone(skirmish):
    page = skirmish
    tap(page, "a7", "a8")
    assert "1 against 3" in part(page, "verdict").inner_text()
    assert part(page, "verdict").locator("a").get_attribute("href").endswith("rules.html#blow")
    assert shown(page) == SKIRMISH
    tap(page, "d4", "c4")
    part(page, "pass").click()
    assert part(page, "moves").inner_text() == "d4×c4, pass"
    for _ in range(2):
        part(page, "undo").click()
    assert shown(page) == SKIRMISH and part(page, "undo").is_disabled()
    part(page, "redo").click()
    assert shown(page) == Position.parse("k7/R7/8/8/2B5/8/5RrR/8 c")


def test_a_position_is_set_up_by_touch(phone):
    page = phone(LAB)
    assert part(page, "turns").bounding_box()["y"] < 640 - 40
    choose(page, "modes", "set-up")
    part(page, "empty").tap()
    for tool, places in [("P", "a1 b2"), ("B", "c1 d1 e1"), ("k", "h8 g8 g8 f8"), ("erase", "f8")]:
        choose(page, "tools", tool)
        for square in places.split():
            page.tap(f'[data-square="{square}"]')
        if tool == "B":
            assert "only 2 of these" in part(page, "verdict").inner_text()
    choose(page, "tools", "")
    tap(page, "h8", "b3")
    assert shown(page) == Position.parse("8/8/8/8/8/1k6/1P6/2BB4 l")
    choose(page, "modes", "move")
    tap(page, "b2", "b3")
    assert "Lleu wins" in part(page, "verdict").inner_text()


def test_the_position_outlives_reload_back_and_sharing(phone, skirmish):
    page = skirmish
    choose(page, "rolls", 4)
    tap(page, "d4", "c4")
    expected = Position.parse("k7/R7/8/8/2B5/8/5RrR/8 c")
    link = part(page, "link").input_value()
    assert link.endswith(lab_link(expected, 4))
    part(page, "verdict").locator("a").click()
    page.wait_for_url("**/rules.html#blow")
    page.go_back()
    assert shown(page) == expected
    page.reload()
    assert shown(page) == expected
    friend = phone(LAB)
    follow(friend, link)
    assert shown(friend) == expected
    friend.go_back()
    expect(part(friend, "link")).to_have_value(friend.url + "#" + lab_link(START).split("#")[1])


def test_the_link_is_copied_or_else_selected(skirmish):
    page = skirmish
    page.evaluate("() => { navigator.clipboard.writeText = async (it) => (window.copied = it); }")
    part(page, "copy").click()
    expect(part(page, "share-note")).to_have_text("The link is copied.")
    assert page.evaluate("copied") == page.url
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    part(page, "copy").click()
    expect(part(page, "link")).to_be_focused()


def test_pictures_stand_alone(skirmish):
    def download(name):
        with skirmish.expect_download() as saved:
            part(skirmish, name).click()
        return saved.value.path().read_bytes()

    svg = lxml.etree.fromstring(download("svg"))
    used = {it.removeprefix("#") for it in svg.xpath("//@*[local-name()='href']")}
    assert used and used <= set(svg.xpath("//@id"))
    assert set(svg.xpath("//@data-piece")) == set(SKIRMISH.pieces())
    png = Image.open(io.BytesIO(download("png"))).convert("RGB")

    def red(file):
        """The share of red in a square of the top rank."""
        left, top = 3 * (22 + 48 * file), 3 * 22
        dots = [png.getpixel((left + x, top + y)) for x in range(24, 120) for y in range(24, 120)]
        return sum(it[0] > 2 * it[1] for it in dots) / len(dots)

    assert red(0) > 0.1 and red(2) == 0


def test_every_try_it_opens_its_position(phone, site):
    links = set()
    for address in filter(lambda it: it.startswith("gwyddbwyll/"), addresses()):
        root = parse(site / "en" / address)
        links |= {it.split("lab.html")[1] for it in root.xpath("//a[@class='try-it']/@href")}
        for figure in root.xpath("//figure[@data-example][not(ancestor::noscript)]"):
            assert figure.xpath(".//a[@class='try-it']"), figure.get("data-example")
    assert links
    page = phone(LAB)
    # Painting so many boards would take most of the time.
    page.add_style_tag(content="body { display: none !important; }")
    for link in sorted(links):
        fields = dict(field.split("=") for field in link.split("#")[1].split("&"))
        follow(page, link)
        assert shown(page) == Position.parse(f"{fields['board']} {fields['turn']}"), link
        pressed = page.get_attribute('[data-part="rolls"] [aria-pressed="true"]', "value")
        assert pressed == fields.get("roll", ""), link


def test_a_link_opens_with_a_chats_punctuation_after_it(phone):
    page = phone(LAB)
    assert "will not open on another" in part(page, "local").inner_text()
    for sign in (".", ").", "»", "!", "…", ","):
        for position, roll in ((SKIRMISH, None), (START, 4)):
            follow(page, lab_link(position, roll) + sign)
            assert (shown(page), part(page, "alert").inner_text()) == (position, "")


def test_a_link_cut_anywhere_is_refused(phone):
    page = phone(f"en/{lab_link(SKIRMISH)}")
    choose(page, "rolls", 3)
    link = page.url[page.url.index("#") :]
    assert lab_link(SKIRMISH, 3).endswith(link)
    for length in range(2, len(link)):
        follow(page, link[:length])
        assert part(page, "alert").text_content(), link[:length]


def test_a_damaged_link_is_explained_and_never_run(phone):
    page = phone(LAB)
    empty = "8/8/8/8/8/8/8/8"
    for fields, cause in [
        ("v=1&board=2rbkr2/8/r1RR", "cut short"),
        (f"v=1&board={empty}&turn=ll", "cut short"),
        (f"v=1&board={empty}&turn=lleu&ro", "cut short"),
        ("v=1&board=8/8&turn=lleu", "8 ranks"),
        (f"v=1&board={empty}", "“turn” part is missing"),
        (f"v=1&board={empty}&turn=lleu&roll=0", "“roll” part cannot be “0”"),
        (f"v=2&board={empty}&turn=lleu", "newer version"),
        ("v=1&board=PP6/8/8/8/8/8/8/8&turn=lleu", "Pendragon"),
        (f"v=1&board={empty}&turn={quote(MARKUP)}", "<img src=x"),
        (f"v={quote(MARKUP)}", "<img src=x"),
        ("%E0%A4%A", "“v” part is missing"),
    ]:
        follow(page, f"#{fields}")
        alert = part(page, "alert").inner_text()
        assert alert.startswith("This link could not be opened.") and cause in alert, alert
        assert shown(page) == START
        assert not page.locator(".widget img").count()
    tap(page, "c3", "c2")
    assert not part(page, "alert").inner_text()


def test_positions_as_people_type_them(phone):
    page = phone(LAB)
    cyrillic = str.maketrans("RBCPrbkl", "РБЧПрбкл")
    line, grid = str(SKIRMISH), SKIRMISH.grid()
    bare = "\n\n".join(row[3:].replace(" ", "") for row in grid.splitlines()[:8])
    link = f"https://example.org/en/{lab_link(SKIRMISH)}"
    for text in [f"  {line} \n", line.translate(cyrillic), f"\ufeff{grid}", bare, link]:
        assert enter(page, text) == "The position is on the board."
        assert shown(page) == SKIRMISH, text
        part(page, "undo").click()


def test_files_as_people_save_them(phone, tmp_path):
    text = SKIRMISH.grid().translate(str.maketrans("RBrk", "РБрк")).replace("\n", "\r\n")
    file = tmp_path / "моя позиция.txt"
    page = phone(LAB)
    for encoding in ("cp1251", "utf-16"):
        other = {"name": encoding, "mimeType": "text/plain", "buffer": text.encode(encoding)}
        part(page, "file").set_input_files(other)
        expect(part(page, "text-note")).to_contain_text(re.compile(f"{encoding}: .*UTF-8"))
        assert shown(page) == START
    for encoding in ("utf-8", "utf-8-sig"):
        file.write_bytes(text.encode(encoding))
        part(page, "file").set_input_files(file)
        expect(part(page, "text-note")).to_have_text("The position is on the board.")
        assert shown(page) == SKIRMISH
        part(page, "undo").click()


def test_bad_text_is_explained_kept_and_never_run(skirmish):
    page = skirmish
    for text, cause in [
        ("", "is empty"),
        ("Р7/8/8/8/8/8/8/PB6", "a8"),
        ("PP6/8/8/8/8/8/8/8", "Pendragon"),
        (f"8/8/8/8/8/8/8/8 {MARKUP.replace(' ', '')}", "<imgsrc=x"),
        ("lab.html#v=1&board=8/8/8/8/8/8/8/8", "This link could not be opened."),
        ("r" * 10_001, "too long"),
    ]:
        assert cause in enter(page, text)
        choose(page, "rolls", 5)
        assert part(page, "text").input_value() == text
        assert shown(page) == SKIRMISH
    big = {"name": MARKUP, "mimeType": "text/plain", "buffer": b"." * 1_000_001}
    part(page, "file").set_input_files(big)
    expect(part(page, "text-note")).to_contain_text(f"{MARKUP}: ")
    assert not page.locator(".widget img").count()


def test_a_pasted_position_replaces_the_text(phone):
    page = phone(LAB)
    paste = """(box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
    }"""
    assert part(page, "text").evaluate(paste, ". R .")
    assert not part(page, "text").evaluate(paste, str(SKIRMISH))
    expect(part(page, "text")).to_have_value(SKIRMISH.grid())


def test_moves_as_people_type_them(skirmish):
    page, box = skirmish, part(skirmish, "typed-move")
    for text in ["d4xc4", "D4:C4", " д4 х с4 ", "d4×c4", "d4—c4"]:
        box.fill(text)
        box.press("Enter")
        assert part(page, "moves").inner_text() == "d4×c4", text
        part(page, "undo").click()
    for text, cause in [("d4-d8", "Too far"), (MARKUP, "is not a move")]:
        box.fill(text)
        box.press("Enter")
        assert cause in part(page, "move-note").inner_text()
        assert (box.input_value(), shown(page)) == (text, SKIRMISH)


def test_with_no_javascript_the_lab_and_the_judge_say_so(visit):
    page = visit(LAB, java_script_enabled=False)
    for address in (page.url, page.url.replace("lab.html", "judge.html")):
        page.goto(address)
        assert "JavaScript" in page.inner_text(".needs-script")
        assert not page.locator(".widget button:visible").count()
        assert page.locator("article h2").first.is_visible()


def test_the_russian_text_is_in_the_letters_that_the_pieces_wear(phone):
    page = phone(f"ru/{lab_link(SKIRMISH)}")
    grid = part(page, "text").input_value()
    assert grid.splitlines()[4] == "4  . . р Б . . . ."
    part(page, "text").fill(grid.replace("4  .", "4  П").removesuffix("л") + "к")
    part(page, "text-form").locator("button").first.click()
    link = lab_link(Position.parse("k7/R7/8/8/P1rB4/8/5RrR/8 c"))
    assert part(page, "link").input_value().endswith(link)
