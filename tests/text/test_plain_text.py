"""What an author types in a file of examples or lessons is text, wherever it is shown."""

import re

import lxml.html
import markdown
import pytest
from markupsafe import escape

from rulebook.book.book import EXTENSIONS, Book
from rulebook.catalog import Catalog
from rulebook.content import HOME
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import START
from rulebook.site.language import build_language
from rulebook.text.plain_text import PlainText

TYPED = "a *b* _c_ `d` <i>e</i> [f](g) &amp; \\* h|i {#j} #"


@pytest.mark.parametrize("text", [TYPED, "1. a", "- a", "# a", "> a", "!!! note", "a\n===", "+ a"])
@pytest.mark.parametrize("place", ["{}", "# {}", "- {}", "| a |\n|---|\n| {} |"])
def test_markdown_leaves_it_alone(text, place):
    html = markdown.markdown(place.format(escape(PlainText(text))), extensions=EXTENSIONS)
    *_, innermost = lxml.html.fromstring(html).iter()
    assert innermost.text == text


def test_titles_and_summaries_reach_the_page_as_typed(tmp_path):
    lesson = (HOME / "diagrams/corners/course/castle.toml").read_text("utf-8")
    for pattern in (r'(?<=title = \{ en = )"[^"]*"', r'(?<=summary\.en = )"[^"]*"'):
        lesson = re.sub(pattern, lambda _: f"'{TYPED}'", lesson, count=1)
    files = {
        "diagrams/corners/course/castle.toml": lesson,
        "diagrams/ours.toml": f"kind = 'set-up'\ntitle.en = '{TYPED}'\nposition = '{START}'",
        "docs/en/club.md": '# Club\n\n## {{ title("ours") }}\n\n{{ figure("ours") }}',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    content = all_content(tmp_path)
    book = Book(content, Catalog.load(content), "en")
    for path, places in {
        "corners/course/castle.md": [
            "//h1",
            "//title",
            "//*[@class='md-nav__link md-nav__link--active']",
        ],
        "corners/course/index.md": ["//article"],
        "club.md": ["//h2", "//figure", "//*[@data-md-component='toc']"],
    }.items():
        page = book.pages[path]
        build_language(book, tmp_path / "site", only=page)
        tree = lxml.html.fromstring((tmp_path / "site" / page.address).read_text("utf-8"))
        for place in places:
            assert TYPED in tree.xpath(place)[0].text_content(), (path, place)
