"""`rulebook handout --page`: a club's own page on paper."""

import pytest
from PIL import Image, ImageFilter

from printed import Printed
from rulebook import __version__

pytestmark = pytest.mark.slow

PAGE = """# Club night {#night}

Bring a die: #import "x" $5. A [[Rycar]] is weak alone; see {{ cite("blow") }}.

{{ figure("king-by-rycars") }}

## Times

| Round | Starts |
|---|---|
| First | 19:00 |
"""


@pytest.fixture
def handout(rulebook, tmp_path):
    def run(*arguments, pages=("gwyddbwyll/вечер.md",), text=PAGE):
        for name in pages:
            file = tmp_path / "club/docs/en" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        pdf = tmp_path / "out.pdf"
        done = rulebook("handout", "--content", tmp_path / "club", "-o", pdf, "--page", *arguments)
        return done, Printed(pdf) if pdf.exists() else None

    return run


@pytest.mark.parametrize("name", ["вечер", "en/gwyddbwyll/вечер.html", "{}/gwyddbwyll/вечер.md"])
def test_a_page_is_printed_by_its_name_address_or_file(handout, tmp_path, name):
    done, pdf = handout(name.format(tmp_path / "club/docs/en"))
    assert done.code == 0
    assert not pdf.lacks(['#import "x" $5', "A Rycar is weak", "Four Rycars", "19:00"])
    # In the masthead and the footer.
    assert pdf.text.count("Clubnight") == 2
    assert not pdf.faults(__version__)


def test_a_page_of_no_game_takes_a_title_and_tells_what_will_not_print(handout):
    text = "Hello, 你.\n\n![Map](map.png)"
    done, pdf = handout("hello", "--title", "Friday", pages=["hello.md"], text=text)
    assert not pdf.lacks(["Friday", "Hello"])
    assert "“map.png”, which is not in your docs" in done.err and "the fonts lack 你" in done.err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["gwyddbwyll/вечор"], "nearest are: gwyddbwyll/вечер"),
        (["rules"], "corners/rules, gwyddbwyll/rules"),
        (["вечер", "board"], "--page prints one page"),
    ],
)
def test_a_wrong_page_is_refused(handout, arguments, told):
    done, pdf = handout(*arguments)
    assert done.code and told in done.err and not pdf


def test_a_page_as_people_type_it_loses_nothing(handout):
    text = "Club night\n==========\n\nWrite to <Ann Lee> today.\n\n#1 seed is Ann\n\n3. Cy\n4. Dee"
    _, pdf = handout("вечер", text=text)
    assert not pdf.lacks(["Write to <Ann Lee> today.", "#1 seed", "3. Cy", "4. Dee"])


def test_a_table_that_a_script_would_fill_is_passed_over(handout):
    _, pdf = handout("вечер", text="Scores\n\n<table><tbody></tbody></table>\n\nGood luck")
    assert not pdf.lacks(["Scores", "Good luck"])


def dark_width(page):
    """In millimetres: of the widest solid black on the page."""
    solid = page.grey().filter(ImageFilter.MaxFilter(5)).point(lambda shade: shade < 30)
    left, _, right, _ = solid.getbbox()
    return right - left + 4


@pytest.mark.parametrize(
    ("name", "format", "written", "width"),
    [
        ("en/gwyddbwyll/наш зал.png", "PNG", "![Hall](наш%20зал.png)", 182),
        ("en/gwyddbwyll/hall.png", "JPEG", "![Hall](hall.png){width=50%}", 91),
        ("assets/hall.webp", "WEBP", '<img src="../assets/hall.webp" width="192">', 51),
        (
            "ru/gwyddbwyll/hall.gif",
            "GIF",
            "| Hall | |\n|-|-|\n| ![](hall.gif){width=96} | Ours |",
            25,
        ),
    ],
)
def test_a_pages_images_print(handout, tmp_path, name, format, written, width):
    file = tmp_path / "club/docs" / name
    file.parent.mkdir(parents=True)
    Image.new("RGB", (1600, 800)).save(file, format)
    done, pdf = handout("вечер", text=f"# Night\n\n{written}\n\nCome early.")
    assert "Warning" not in done.err and len(pdf.pages) == 1
    assert dark_width(pdf.pages[0]) == pytest.approx(width, abs=3)


def test_an_image_that_cannot_print_is_named_and_the_rest_prints(handout, tmp_path):
    folder = tmp_path / "club/docs/en/gwyddbwyll"
    folder.mkdir(parents=True)
    (folder / "cut.png").write_bytes(b"\x89PNG\r\n\x1a\n cut short")
    (folder / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 9" width="900" height="8100">'
        '<rect width="1" height="9"/></svg>'
    )
    text = "# Night\n\n![](cut.png) ![](https://example.org/a.png)\n\n![](logo.svg)\n\nCome early."
    done, pdf = handout("вечер", text=text)
    assert "“cut.png”, which cannot be printed" in done.err
    assert "“https://example.org/a.png”, which is not in" in done.err
    assert "logo" not in done.err and pdf.pages[0].says("Come early.")
    assert dark_width(pdf.pages[0]) == pytest.approx(190 / 9, abs=3)
