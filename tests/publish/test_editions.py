"""Two whole editions, each built once."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from built_pages import parse
from printed import Printed, plain
from rulebook.cli.main import main
from rulebook.content import HOME
from rulebook.version import __version__
from small_book import write_files

pytestmark = pytest.mark.slow

ADDRESS = "https://example.org/club/games/"
TITLE = "Игры <b>&</b> [[king]] {n} *2*"
HOST = 'Клуб "Север" <i>_[[x]]_'
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="alert(1)">
<script>alert("from the logo")</script><circle cx="10" cy="5" r="5" fill="#25a"/></svg>"""
MASTERS = {
    "edition.toml": f"""format = 1
title = '{TITLE}'
host = '{HOST}'
logo = "logo.svg"
games = ["gwyddbwyll"]
languages = ["ru"]
official = true
""",
    "house-rules.toml": """format = 1
[gwyddbwyll]
helpers_need_roll = true
set_up = "k1rb1r1k/8/r1RRRR1r/2RBPR1b/b1RCBR2/r1RRRR1r/8/k1r1br1k"
king.speed = 2
baron.speed = 3
""",
    "logo.svg": LOGO,
}
DEVIATION = (
    r"обычно —|(?:обычн|стандартн)\w+ (?:правил|расстановк)|отличи\w+ от|восстановлен|неофициальн"
    r"|по (?:этим )?домашним правилам|домашнее правило|другая расстановка"
)


def build(folder, *flags):
    """Gives the site, and what the build said."""
    site = folder.with_name("site")
    options = ["--content", folder, "--site-url", ADDRESS, "-o", site, *flags]
    command = [sys.executable, "-X", "utf8", "-m", "rulebook", "build", *options]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return site, done.stderr


@pytest.fixture(scope="module")
def masters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("masters") / "edition"
    main(["new", str(folder)])
    return build(write_files(folder, MASTERS))


def dead_links(site):
    for file in site.rglob("*.html"):
        here = ADDRESS + file.relative_to(site).as_posix()
        for link in parse(file).xpath("//@href | //@src | //meta[@property='og:image']/@content"):
            url = urlsplit(urljoin(here, link))
            if url.netloc != urlsplit(ADDRESS).netloc:
                continue
            target = site / unquote(url.path).removeprefix(urlsplit(ADDRESS).path)
            if not target.is_file():
                yield f"{here}: {link}"


def read(site):
    """What a reader can see, by file."""
    shown = "//text()[not(ancestor::script or ancestor::style)] | //meta/@content"
    pages = {it: " ".join(" ".join(parse(it).xpath(shown)).split()) for it in site.rglob("*.html")}
    return pages | {it: " ".join(sheets(it)) for it in site.rglob("*-a4.pdf")}


def sheets(pdf):
    return [" ".join(it.chars.get_text_range().split()) for it in Printed(pdf).pages]


def mentions(pattern, texts):
    pattern = re.compile(f".{{0,40}}(?:{pattern}).{{0,40}}")
    return [f"{file.name}: {it}" for file, text in texts.items() for it in pattern.findall(text)]


def test_a_masters_official_edition(masters, visit_folder):
    site, said = masters
    assert [it.name for it in site.iterdir() if it.is_dir()] == ["ru"]
    assert not list(dead_links(site))
    texts = read(site)
    assert not mentions(r"Corners|Угл(?:ы|ов|ах)\b|corners/", texts)
    assert not mentions(f"(?i:{DEVIATION})", texts)
    for name in ("search/sections.js", "excerpts.js"):
        assert "corners/" not in (site / "ru" / name).read_text("utf-8")

    for pdf in site.rglob("*.pdf"):
        printed = Printed(pdf)
        assert all(it.says(TITLE) and it.says(HOST) for it in printed.pages), pdf.name
        if pdf.stem.endswith("a4"):
            assert not [it for it in printed.faults(__version__) if "empty" not in it], pdf.name
    handouts = site / "ru/handouts"
    assert len(sheets(handouts / "table-card-a4.pdf")) == 2
    assert plain("Два Барона в углу") in Printed(handouts / "captures-a4.pdf").text

    sources = texts[site / "ru/gwyddbwyll/sources.html"]
    assert f"установил организатор: {HOST}" in sources
    assert "Алексей Нефёдов" in sources
    assert "a1, a8, h1 и h8" in texts[site / "ru/gwyddbwyll/course/laying-out.html"]
    assert json.loads((site / "ru/manifest.webmanifest").read_text("utf-8"))["name"] == TITLE
    assert parse(site / "index.html").xpath("//meta[@property='og:title']/@content") == [TITLE]
    assert not [it for it in site.rglob("*.*") if b"from the logo" in it.read_bytes()]
    assert len([it for it in said.splitlines() if "пропущен" in it]) == 1
    assert "king-by-" not in said

    page = visit_folder(site / "index.html")
    page.wait_for_url("**/ru/index.html")
    assert page.locator(".imprint span").all_inner_texts() == [TITLE, HOST]
    assert page.locator(".md-header__topic").first.inner_text().strip() == TITLE
    assert page.locator("h1").inner_text() == "Гвиддвилл"
    assert not page.locator(".language-switch").count()
    page = visit_folder(site / "ru/gwyddbwyll/house-rules.html")
    assert page.locator("[data-part=differences]").inner_text() == "Ничего: это правила книги."
    assert page.locator("#house-sign").is_hidden()
    page = visit_folder(site / "ru/print.html")
    page.locator("[data-part=open]").click()
    page.locator("[data-part=title]").fill("Листок")
    assert TITLE in page.locator(".sheet footer").inner_text()
    assert page.locator(".sheet footer img").count() == 1


def test_each_sheet_printed_from_the_browser_names_the_edition_once(masters, visit_folder):
    site, _ = masters
    rules = visit_folder(site / "ru/gwyddbwyll/rules.html")
    handout = visit_folder(site / "ru/print.html")
    handout.locator("[data-part=open]").click()
    handout.locator("[data-part=search]").fill("Пендрагон")
    for number in range(12):
        handout.locator("[data-excerpt] input:visible").nth(number).check()
    handout.locator(".sheet").nth(1).wait_for()
    for page in (rules, handout):
        printed = Printed(page.pdf(format="A4")).pages
        assert len(printed) > 1
        assert {it.text.count(plain(TITLE)) for it in printed} == {1}, page.url
        assert all(it.says(HOST) for it in printed)


def test_the_aid_of_an_edition_with_its_own_readings_fits_one_sheet(tmp_path, visit_folder):
    files = {
        "edition.toml": MASTERS["edition.toml"]
        .replace("gwyddbwyll", "corners")
        .replace("official = true", ""),
        "house-rules.toml": 'format = 1\nname = "Наши"\n[corners]\nQ15 = "a"\nQ26 = "a"\n',
        "logo.svg": LOGO,
    }
    site, _ = build(write_files(tmp_path / "edition", files), "--no-pdf")
    page = visit_folder(site / "ru/corners/aid.html")
    page.check("[name=Q20][value=a]")
    for paper in ("A4", "Letter"):
        sides = Printed(page.pdf(format=paper)).pages
        assert [it.says(TITLE) for it in sides] == [True, True], paper


@pytest.fixture
def visit_folder(devices):
    def visit(file):
        page = devices.lend({}, {}, once=True)
        page.goto(file.as_uri())
        return page

    return visit


def test_an_official_edition_of_corners_alone(tmp_path):
    scenario = (HOME / "diagrams/corners/starter/scenario.toml").read_text("utf-8")
    files = {
        "edition.toml": 'format = 1\ngames = ["corners"]\nlanguages = ["en"]\nofficial = true\n',
        "house-rules.toml": 'format = 1\nname = "North club"\n[corners]\nQ20 = "a"\n',
        "diagrams/corners/north.toml": scenario,
    }
    site, _ = build(write_files(tmp_path / "edition", files))
    assert not list(dead_links(site))
    texts = read(site)
    assert not mentions("Gwyddbwyll|Pendragon|gwyddbwyll/", texts)
    assert not mentions("(?i:house rule|from the standard|this table’s)", texts)
    for name in ("corners/scenario.html", "print.html", "handouts/corners-kit-a4.pdf"):
        assert "unofficial" not in texts[site / "en" / name]
    assert "set by its host: North club" in texts[site / "en/corners/sources.html"]
    assert parse(site / "en/index.html").findtext(".//h1") == "Corners"
    for pdf in site.rglob("*.pdf"):
        assert all(it.says("North club") for it in Printed(pdf).pages), pdf.name
