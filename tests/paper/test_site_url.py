"""From paper to the site: QR codes, the poster and link previews."""

import io

import lxml.html
import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from rulebook.book.handouts import offered
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.games.registry import registered_games
from rulebook.paper import typesetter
from rulebook.paper.handouts import document
from rulebook.publish.build import Order, build
from rulebook.site_url import SiteUrl

URL = "https://friday-club.example/gwyddbwyll-rulebook/"
MM = 72 / 25.4


def scan(page):
    """As a phone would see a plain black-and-white print."""
    picture = page.render(scale=200 / 72, grayscale=True).to_pil()
    return [code.text for code in zxingcpp.read_barcodes(picture)]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    content = Content(games=registered_games(), site_url=SiteUrl.parse(URL))
    build(Order(content, ("ru",)), folder, print)
    return folder


@pytest.mark.slow
def test_every_handout_leads_to_a_page_of_the_site(published):
    led = {}
    for file in (published / "ru/handouts").glob("*.pdf"):
        pages = pypdfium2.PdfDocument(file)
        (url,) = scan(pages[0])
        assert url in "".join(pages[0].get_textpage().get_text_range().split())
        address, _, anchor = url.removeprefix(URL).partition("#")
        html = (published / address).read_text("utf-8")
        assert not anchor or f'id="{anchor}"' in html
        led[file.stem] = address
    assert led["rulebook-a4"] == led["rulebook-letter"] == "ru/gwyddbwyll/rules.html"
    assert led["captures-a4"] == "ru/gwyddbwyll/captures.html"
    assert led["poster-a4"] == "ru/gwyddbwyll/course/ten-minutes.html"
    assert led["corners-poster-letter"] == "ru/corners/course/ten-minutes.html"


@pytest.mark.slow
def test_the_code_keeps_clear_of_the_edge_of_letter_paper(published):
    page = pypdfium2.PdfDocument(published / "ru/handouts/captures-letter.pdf")[0]
    ink = page.render(grayscale=True).to_pil().point(lambda it: 255 * (it < 200))
    _, top, _, bottom = ink.getbbox()
    assert min(top, ink.height - bottom) > 5 * MM


@pytest.mark.slow
def test_a_link_has_a_title_and_a_picture(published):
    for address, title, game in [
        ("index.html", "Гвиддвилл и «Углы»", "gwyddbwyll"),
        ("ru/corners/glossary.html", "Словарь", "corners"),
    ]:
        head = lxml.html.fromstring((published / address).read_text("utf-8"))
        tags = {it.get("property"): it.get("content") for it in head.iter("meta")}
        assert title in tags["og:title"]
        assert tags["og:url"] == URL + address.removeprefix("index.html")
        assert tags["og:image"] == f"{URL}ru/link-previews/{game}.png"
        assert Image.open(published / tags["og:image"].removeprefix(URL)).size == (1200, 630)


@pytest.mark.slow
def test_with_no_address_there_is_no_code_and_no_poster(rulebook, books, tmp_path):
    book = books["en"]
    handouts = offered(book.contexts[None])
    assert "poster" not in [it.id for it in handouts]
    assert not scan(
        pypdfium2.PdfDocument(io.BytesIO(typesetter.pdf(document(handouts[0], book))))[0]
    )
    done = rulebook("handout", "poster", "-o", tmp_path / "poster.pdf")
    assert (done.code, "--site-url" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "root"),
    [
        ("https://example.org/rules", "https://example.org/rules/"),
        (" Example.org/Rules/index.html\n", "https://example.org/Rules/"),
        ("http://192.168.1.7:8000", "http://192.168.1.7:8000/"),
        ("https://пример.рф/ю 1/", "https://xn--e1afmkfd.xn--p1ai/%D1%8E%201/"),
        ("https://example.org/%D1%8E/", "https://example.org/%D1%8E/"),
    ],
)
def test_an_address_as_people_copy_it(typed, root):
    assert SiteUrl.parse(typed).root == root


@pytest.mark.parametrize(
    "typed",
    [
        *("ftp://example.org", "https://", "/rules", "our rules", "javascript:alert(1)", "rules"),
        *("example.org/?a=1", "https://me:secret@example.org", "example.org/" + "a" * 200),
    ],
)
def test_a_bad_address_is_refused(typed):
    with pytest.raises(InputError, match="site-url"):
        SiteUrl.parse(typed)
