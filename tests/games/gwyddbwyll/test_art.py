"""The artwork as a reader's eye or a black-and-white printer gets it."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from statistics import median

import pytest
from PIL import Image

from rulebook.catalog import Example
from rulebook.draw import svg
from rulebook.draw.scene import Scene, Use
from rulebook.games.gwyddbwyll.art.board import DARK, Window
from rulebook.games.gwyddbwyll.art.marks import ARROWS, DICE, DIE, Marks
from rulebook.games.gwyddbwyll.art.pieces import RADIUS
from rulebook.games.gwyddbwyll.art.position import piece_scene, position_scene
from rulebook.rules.gwyddbwyll import PIECES, START, Position

# A third of python-chess's start position, which has as many pieces.
MOST_BYTES = 10_400
PIXELS = """async (source) => {
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(source);
  await image.decode();
  const pen = new OffscreenCanvas(24, 24).getContext("2d");
  pen.drawImage(image, 0, 0, 24, 24);
  return [...pen.getImageData(0, 0, 24, 24).data];
}"""


@pytest.fixture(scope="module")
def tiny(browser, books):
    """Each piece at 24 px: the grey of every pixel that it covers."""
    page, greys = browser.new_page(), {}
    for letter, piece in PIECES.items():
        data = page.evaluate(PIXELS, svg.standalone(piece_scene(piece, books["en"].words)))
        pixels = enumerate(zip(*[iter(data)] * 4, strict=True))
        greys[letter] = {n: 0.3 * r + 0.59 * g + 0.11 * b for n, (r, g, b, a) in pixels if a > 127}
    page.close()
    return greys


def test_the_silhouettes_differ_at_24_px(tiny):
    # Above the base, so that the side does not help.
    emblems = [{n for n in tiny[letter] if n < 15 * 24} for letter in "RBCkP"]
    for one, other in combinations(emblems, 2):
        assert len(one ^ other) > len(one | other) / 5


@pytest.mark.parametrize("letter", "RB")
def test_the_sides_differ_in_greyscale(tiny, letter):
    light, dark = (median(tiny[it].values()) for it in (letter, letter.lower()))
    assert light - dark > 50


def test_the_arrows_differ_without_colour():
    assert len({(it.width, it.dash, it.hollow) for it in ARROWS.values()}) == len(ARROWS)


def test_a_piece_grows_with_its_rank(tiny):
    rycar, baron, champion, king, pendragon = (len(tiny[letter]) for letter in "RBCkP")
    assert rycar * 1.3 < baron < min(champion, king)
    assert max(champion, king) * 1.3 < pendragon


@pytest.mark.parametrize("letter", "RBC")
def test_lleu_is_clear_of_the_dark_squares_in_greyscale(tiny, letter):
    red, green, blue = bytes.fromhex(DARK[1:])
    assert 0.3 * red + 0.59 * green + 0.11 * blue - median(tiny[letter].values()) > 40


def test_the_set_up_is_small(books):
    assert len(svg.standalone(position_scene(START, books["en"].words)).encode()) < MOST_BYTES


@pytest.mark.parametrize("strength", range(1, 10))
def test_a_piece_bears_its_strength_whatever_the_rules(books, strength):
    for piece in PIECES.values():
        changed = replace(piece, kind=replace(piece.kind, strength=strength))
        alone = svg.standalone(piece_scene(changed, books["en"].words))
        assert re.findall(r'href="#_numeral(\d)"', alone) == [str(strength)]


@pytest.mark.parametrize(("lang", "letters"), [("en", "BCKPR"), ("ru", "БКПРЧ")])
def test_pieces_have_letters_only_in_a_close_up(books, lang, letters):
    def capitals(*args):
        scene = position_scene(
            Position.parse("8/8/8/3C4/2RkB3/3P4/8/8 l"), books[lang].words, *args
        )
        return "".join(
            sorted(filter(str.isupper, re.findall(r">(.)</text>", svg.standalone(scene))))
        )

    assert capitals(Marks(roomy=True), Window.around(["d4"])) == letters
    assert capitals() == ""


INK = """async (source) => {
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(source);
  await image.decode();
  const pen = new OffscreenCanvas(image.width * 2, image.height * 2).getContext("2d");
  pen.drawImage(image, 0, 0, image.width * 2, image.height * 2);
  const { data } = pen.getImageData(0, 0, image.width * 2, image.height * 2);
  const inked = [];
  for (let n = 3; n < data.length; n += 4) if (data[n] > 200) inked.push(n);
  return inked.join(" ");
}"""


def test_no_piece_is_cut_off_by_its_pictures_edge(catalog, books):
    for example in catalog.all(Example, "gwyddbwyll"):
        for scene in (panel.scene for panel in example.figure(books["en"].words).panels):
            for piece in (it for it in scene.shapes if isinstance(it, Use) and it.symbol.term):
                assert piece.x + RADIUS * piece.scale <= scene.x + scene.width, example.id


def test_no_arrow_die_or_cross_lies_over_a_piece(browser, catalog, books):
    page = browser.new_page()

    def ink(scene, shapes):
        drawn = svg.standalone(replace(scene, shapes=tuple(shapes)))
        return set(page.evaluate(INK, drawn).split())

    for example in [*catalog.examples("source"), *catalog.examples("failure")]:
        for scene in (panel.scene for panel in example.figure(books["en"].words).panels):
            places = [
                n for n, it in enumerate(scene.shapes) if isinstance(it, Use) and it.symbol.term
            ]
            pieces, over = (scene.shapes[n] for n in places), scene.shapes[places[-1] + 1 :]
            assert over
            assert not ink(scene, pieces) & ink(scene, over), example.id
    page.close()


def test_a_die_keeps_its_pips_under_a_forced_dark_theme(visit):
    """Where the system prefers light, a page cannot opt out of being repainted."""
    page = visit("en/gwyddbwyll/lab.html", color_scheme="light", own_context=True)
    pips = "".join(f'<i style="grid-area: {n} / {n}"></i>' for n in (1, 2, 3))
    dice = f'<span class="die">{pips}</span>' + svg.standalone(Scene.of(DICE[3], DIE))
    page.locator("h1").evaluate("(it, dice) => (it.innerHTML = dice)", dice)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for die in page.locator("h1 > *").all():
        seen = Image.open(BytesIO(die.screenshot())).convert("L")
        middle = seen.height // 2
        pip, face = (seen.getpixel((seen.width // part, middle)) for part in (2, 4))
        assert face - pip > 150
