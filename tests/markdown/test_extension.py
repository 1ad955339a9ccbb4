"""The extension under plain Python-Markdown."""

import gzip
import subprocess
import sys

import lxml.html
import markdown
import pytest

from rulebook.book.page import Page
from rulebook.content import HOME
from rulebook.errors import InputError

KEYS = 'kind = "capture"\nposition = "8/8/8/8/2BkB3/8/8/8"\nvictim = "d4"\nsum = "4 > 3"\n'
FENCE = f"```gwyddbwyll\n{KEYS}```\n"
BESIDE = [[], ["extra", "toc", "codehilite"], ["pymdownx.superfences", "tables", "toc"]]


def convert(text, beside=(), **options):
    extensions, configs = [*beside, "rulebook.markdown"], {"rulebook.markdown": options}
    return markdown.markdown(text, extensions=extensions, extension_configs=configs)


def tree(text, beside=(), **options):
    return lxml.html.fragment_fromstring(convert(text, beside, **options), "div")


def verdict(root):
    return " ".join(root.xpath("string(.//*[@data-verdict])").split())


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize("beside", BESIDE, ids=str)
def test_a_fence_is_a_figure_and_brackets_are_a_term(beside):
    page = tree(f"# Traps\n\nA [[Baron]] needs help.\n\n{FENCE}\n## More\n\n{FENCE}", beside)
    assert page.xpath("//figure//@data-verdict") == ["yes", "yes"]
    assert "4 beats 3" in verdict(page)
    assert page.xpath("p[1]//@data-term") == ["baron"]
    assert len(page.xpath("//style")) == len(page.xpath("//script")) == 1
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert set(page.xpath("//*[@data-term]/@aria-describedby")) <= set(ids)
    assert not page.xpath("//@href | //@src")


def test_it_is_the_figure_that_our_own_pages_get(books, tmp_path):
    page = Page("gwyddbwyll/club.md", tmp_path / "club.md", "gwyddbwyll", {}, FENCE)
    ours, theirs = lxml.html.fromstring(books["en"].html(page)), tree(FENCE)
    for part in ("figcaption", "div[contains(@class, 'panels')]"):
        [one], [other] = (it.xpath(f"//figure/{part}") for it in (ours, theirs))
        assert one.text_content() == other.text_content()
        assert [it.tag for it in one.iter()] == [it.tag for it in other.iter()]


def test_on_our_own_page_a_false_claim_names_its_line(books, tmp_path):
    text = f"{FENCE}\n{FENCE.replace('4 > 3', '5 > 3')}"
    with pytest.raises(InputError, match=r"club\.md:8: .*sum"):
        books["en"].html(Page("gwyddbwyll/club.md", tmp_path / "club.md", "gwyddbwyll", {}, text))


@pytest.mark.parametrize("beside", BESIDE, ids=str)
@pytest.mark.parametrize(
    "text",
    [
        "[[Nobody]] and [[1, 2], [3]]",
        "`[[Baron]]` and \\[\\[Baron]]",
        "    [[Baron]]",
        "Quoted:\n\n" + indented(FENCE.replace("4 > 3", "false"), "    "),
        f"````markdown\n[[Baron]]\n{FENCE}````",
        "```python\nx = [[Baron]]\n```",
    ],
)
def test_what_is_not_ours_is_left_alone(text, beside):
    assert convert(text, beside) == markdown.markdown(text, extensions=beside)


@pytest.mark.parametrize(
    ("text", "within"),
    [
        (indented(FENCE, "> "), "blockquote"),
        ("- One\n\n" + indented(FENCE, "    "), "li"),
        ("!!! note\n\n" + indented(FENCE, "    "), "div[@class='admonition note']"),
        (f"Just above:\n{FENCE}and just below.", "div"),
        (FENCE.replace("```", "~~~~").replace("\n", "\r\n"), "div"),
    ],
)
def test_a_fence_stays_where_it_stands(text, within):
    html = convert(text, ["admonition"])
    assert lxml.html.fromstring(html).xpath(f"//{within}//figure")
    assert "<p><div" not in html


def test_a_term_in_a_heading_a_link_and_a_table():
    text = "# The [[King]]\n\n[a [[King]]](x)\n\n| A |\n|---|\n| [[king\\|two <Kings> & co]] |"
    page = tree(text.replace("<Kings>", "Kings"), ["tables", "toc"])
    assert page.xpath("h1/@id") == ["the-king"]
    assert page.xpath("string(h1)") == "The King" and page.xpath("string(p/a)") == "a King"
    assert [it.text for it in page.xpath("//*[@data-term]")] == ["two Kings & co"]


def test_both_games_in_russian_and_the_books_own_examples():
    fences = (("gwyddbwyll", "king-by-rycars"), ("corners", "corners-tie"))
    text = "".join(f'```{game}\nexample = "{id}"\n```\n\n' for game, id in fences)
    page = tree(f"[[Барона]] и [[воин]]\n\n{text}", lang="ru")
    assert page.xpath("//@data-example") == ["king-by-rycars", "corners-tie"]
    assert page.xpath("p[1]//@data-term") == ["baron", "warrior"]
    assert "Корол" in verdict(page)


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (KEYS.replace("4 > 3", "5 > 3"), r"<markdown>:3: sum: .*5 > 3"),
        (KEYS + "sum = 1\n", r"<markdown>:3: .*line 8"),
        (KEYS + "victom = 1\n", r"<markdown>:3: .*victom"),
        ('example = "king-by-rycar"\n', r"<markdown>:3: .*king-by-rycars"),
        ('example = "king-by-rycars"\nroll = 3\n', r"<markdown>:3: .*“roll”"),
        ("", r"<markdown>:3: .*kind"),
    ],
)
def test_a_mistake_names_its_line(keys, told):
    with pytest.raises(InputError, match=told):
        convert(f"# Traps\n\n```gwyddbwyll\n{keys}```")


def test_claims_are_checked_under_the_given_rules(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("format = 1\n[gwyddbwyll.baron]\nstrength = 3\n", "utf-8")
    assert "6 beats 3" in verdict(tree(FENCE.replace("4 > 3", "6 > 3"), rules=str(rules)))
    with pytest.raises(InputError, match=r":1: sum: .*4 > 3"):
        convert(FENCE, rules=str(rules))


def test_a_clubs_own_term(tmp_path):
    glossary = tmp_path / "docs/en/gwyddbwyll/glossary.toml"
    glossary.parent.mkdir(parents=True)
    glossary.write_text('[ambush]\nname = "Ambush"\ntext = "A <hidden> trap."\n', "utf-8")
    assert "A <hidden> trap." in tree("[[Ambush]]", content=str(tmp_path)).text_content()


@pytest.mark.parametrize("options", [{"lang": "xx"}, {"rules": "no.toml"}, {"content": "nowhere"}])
def test_a_wrong_option_is_named(options):
    with pytest.raises(InputError, match=next(iter(options.values()))):
        convert(FENCE, **options)


def test_one_converter_serves_many_pages():
    md = markdown.Markdown(extensions=["rulebook.markdown"])
    first = md.convert(FENCE)
    assert md.reset().convert("Plain.") == "<p>Plain.</p>"
    assert md.reset().convert(FENCE) == first


def test_styles_and_script_are_small():
    added = b"".join(it.read_bytes() for it in HOME.glob("docs/assets/js/embedded.*"))
    assert 0 < len(gzip.compress(added)) <= 40_000


@pytest.mark.slow
def test_it_needs_neither_mkdocs_nor_typst():
    program = (
        "import sys; sys.modules.update(mkdocs=None, typst=None); import markdown;"
        f"assert '<figure' in markdown.markdown({FENCE!r}, extensions=['rulebook.markdown'])"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
