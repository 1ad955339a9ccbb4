"""Every handout of the built site, read back."""

import re
from functools import cache

import pytest
from PIL import Image
from pypdf import PdfReader

from printed import Printed
from rulebook import __version__
from rulebook.catalog import Catalog, Handout
from rulebook.games.registry import all_content
from rulebook.paper import typesetter
from rulebook.paper.handouts import document

NAMES = [handout.id for handout in Catalog.load(all_content()).all(Handout)]
SIZES = {"a4": (595, 842), "letter": (612, 792)}

read = cache(Printed)


@pytest.fixture(params=NAMES)
def name(request):
    return request.param


@pytest.fixture
def file(site, lang, name):
    return lambda paper: site / lang / "handouts" / f"{name}-{paper}.pdf"


def test_it_keeps_the_house_style(file):
    # Letter is the shorter paper, and A4 the narrower.
    assert not read(file("a4")).faults(__version__)
    assert all(page.ink[1] >= 5 and page.ink[3] <= 274 for page in read(file("letter")).pages)


def test_both_papers_have_the_same_pages(file):
    for paper, size in SIZES.items():
        boxes = [page.mediabox for page in PdfReader(file(paper), strict=True).pages]
        assert {(round(box.width), round(box.height)) for box in boxes} == {size}
    assert read(file("a4")).text == read(file("letter")).text


def test_its_text_is_in_its_language(file, lang, name, books):
    printed = read(file("a4"))
    assert printed.pages[0].says(books[lang].words.say(f"handout-{name}.title"))
    cyrillic, latin = (len(re.findall(it, printed.text)) for it in ("[а-яё]", "[a-z]"))
    assert cyrillic > 2 * latin if lang == "ru" else latin > 50 * cyrillic
    assert not re.findall(r"\{\w+|\[\[|[\ue000\ue001\ufffd]", printed.text)


def test_its_fonts_are_embedded(file):
    reader = PdfReader(file("a4"))
    objects = [reader.get_object(n) for n in range(1, reader.trailer["/Size"])]
    fonts = [it for it in objects if isinstance(it, dict) and it.get("/Type") == "/Font"]
    faces = [font for font in fonts if "/DescendantFonts" not in font]
    assert faces
    for face in faces:
        assert {"/FontFile2", "/FontFile3"} & set(face["/FontDescriptor"])


def test_its_preview_is_the_first_page(site, lang, name, file):
    preview = Image.open(site / lang / "handouts" / f"{name}.png").convert("L")
    small = [
        picture.resize((21, 30), Image.Resampling.BOX).tobytes()
        for picture in (preview, read(file("a4")).pages[0].grey(2))
    ]
    assert max(abs(a - b) for a, b in zip(*small, strict=True)) < 40


@pytest.mark.parametrize("lang", ["ru"])
def test_another_process_makes_the_same_bytes(file, lang, name, catalog, books):
    again = document(catalog.get(Handout, name), books[lang])
    assert typesetter.pdf(again) == file("a4").read_bytes()


@pytest.mark.parametrize(("lang", "name"), [("ru", "board")])
def test_the_command_writes_the_same_file(rulebook, file, lang, name, tmp_path):
    again = tmp_path / "again.pdf"
    assert rulebook("handout", name, "--lang", lang, "--paper", "letter", "-o", again).code == 0
    assert again.read_bytes() == file("letter").read_bytes()


def test_the_print_page_offers_every_file(visit, site, lang):
    page = visit(f"{lang}/print.html")
    links = page.eval_on_selector_all(".handout-files a", "all => all.map((a) => a.href)")
    assert sorted(links) == sorted(pdf.as_uri() for pdf in (site / lang / "handouts").glob("*.pdf"))
    assert len(links) == 2 * len(NAMES)


@pytest.mark.parametrize("name", ["rulebook", "corners-rulebook"])
def test_a_booklet_does_not_end_on_a_few_stray_lines(file, name):
    # The lines for notes would hide them from the check for a nearly empty page.
    assert len(read(file("a4")).pages[-1].text) > 600
