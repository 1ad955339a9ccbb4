"""A page as people type it: lists and headings as in CommonMark, and no text lost."""

import markdown
import pytest

from rulebook.book.book import EXTENSIONS
from rulebook.book.html_tree import parse
from rulebook.book.page import Page


def html(text):
    return markdown.markdown(text, extensions=EXTENSIONS).replace("\n", "")


@pytest.mark.parametrize(
    "text",
    [
        "Write to <Ann Lee> today.",
        "<Main hall> at seven",
        "<Table 3>, <A team> and <name>",
        "if x<y and z>w",
        "#1 seed is Ann",
        "Bring dice\n{two each}",
        "[Ann]: winner",
    ],
)
def test_text_stays_as_typed(text):
    assert html(text).startswith("<p>")
    assert parse(markdown.markdown(text, extensions=EXTENSIONS)).text() == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Bring:\n- a die\n- tea", "<p>Bring:</p><ul><li>a die</li><li>tea</li></ul>"),
        ("3. Cy\n4. Dee", '<ol start="3"><li>Cy</li><li>Dee</li></ol>'),
        ("Won:\n1) Ann\n2) Bo", "<p>Won:</p><ol><li>Ann</li><li>Bo</li></ol>"),
        ("Since\n1999. Yes", "<p>Since1999. Yes</p>"),
        ("## Final {Ann}", "<h2>Final {Ann}</h2>"),
        ("## Final {#final}", '<h2 id="final">Final</h2>'),
        ("a <b>c</b><br>`<Ann>`", "<p>a <b>c</b><br><code>&lt;Ann&gt;</code></p>"),
        ("<https://a.test>", '<p><a href="https://a.test">https://a.test</a></p>'),
        ("[a][b]\n\n[b]: c.html", '<p><a href="c.html">a</a></p>'),
        ("<script>if (a<b) {c>d}</script>", "<script>if (a<b) {c>d}</script>"),
    ],
)
def test_markup_is_read(text, shown):
    assert html(text) == shown


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("|A|B|\n|-|-|\n|1|2|3|\n|4|", ["A,B,", "1,2,3", "4,,"]),
        ("A | B\n-- | --:\n1 | 2 | 3 | 4", ["A,B,,", "1,2,3,4"]),
        ("| A |\n|---|\n| 1 | 2 |", ["A,", "1,2"]),
        ("| A | |\n|-|-|\n| | 2 | 3 |", ["A,,", ",2,3"]),
        ("|A|B|\n|-|-|\n|`1|2`|3\\|4| |", ["A,B", "1|2,3|4"]),
    ],
)
def test_a_table_is_as_wide_as_its_longest_row(text, rows):
    shown = parse(html(text)).css("tr")
    assert [",".join(cell.text() for cell in row.css(":is(th, td)")) for row in shown] == rows


@pytest.mark.parametrize("text", ["Club night\n====\n\n#1 seed", "# Club night #", "# Club night"])
def test_the_title_is_the_first_heading_however_it_is_typed(tmp_path, text):
    (tmp_path / "club.md").write_text(text)
    assert Page.read("club.md", tmp_path / "club.md", ()).title == "Club night"
