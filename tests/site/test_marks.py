"""One mark, `[[id|shown]]`, serves pages, strings, lesson files and captions."""

import json

import lxml.html
import pytest

from rulebook.book.book import Book
from rulebook.catalog import Catalog, Example
from rulebook.errors import InputError
from rulebook.games.registry import all_content
from rulebook.mistakes import Mistakes

FILES = {
    "docs/ru/gwyddbwyll/glossary.toml": """
        [ambush]
        name = "Засада"
        text = "Ловушка в углу."
        forms = ["засад(а|у)"]
        [baron]
        name = "Барон"
        text = "Своими словами."
    """,
    "docs/ru/strings/club.toml": """
        motto = "Бойтесь [[ambush|угла]] {n} {n|раз|раза|раз}{standard_rules?, [[king|вождь]]|}"
    """,
    "docs/ru/gwyddbwyll/club.md": """
        # Клуб [[king|Королей]]
        [[засада]], [[Засаду]], [[ambush|она]], [[счастливое число]]. {{ say("club.motto", n=2) }}
        {% call html() %}<p id="own" data-terms title="[[king|вождь]]">
        <a href="#own">Барон</a>, Верховный король, «Барона», Барон, королевство</p>{% endcall %}
        {{ figure("friday") }}

        {{ title("friday") }}!
    """,
    "diagrams/gwyddbwyll/friday.toml": """
        kind = "capture"
        title = "Пятничная *2* [[ambush|хитрость]]"
        position = "8/8/8/8/8/8/C7/kR6 l"
        victim = "a1"
        sum = "4 > 3"
        roll = 3
        strikes_first = ["b1"]
    """,
    "diagrams/gwyddbwyll/course/club.toml": """
        kind = "lesson"
        title = "Урок о [[ambush|засадах]]"
        summary = "Коротко."
        [[steps]]
        id = "club-step"
        goal = "find"
        position = "start"
        pieces = "P"
        answer = "d5"
        rules = ["goal"]
        task = "Найдите [[pendragon|главного дракона]]."
        hint = "В центре."
        moral = "Так."
    """,
}


def club(folder, old="", new=""):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        lines = [line.strip() for line in text.replace(old, new).splitlines()]
        (folder / name).write_text("\n".join(lines[1:]), "utf-8")
    return all_content(folder)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    content = club(tmp_path_factory.mktemp("club"))
    return Book(content, Catalog.load(content), "ru")


def written(book, path):
    page = book.pages[path]
    _, writer = book.write(page)
    return lxml.html.fromstring(f"<div>{book.html(page)}{writer.appendix()}</div>")


def terms(element, path):
    return [(it.get("data-term"), it.text) for it in element.xpath(f"{path}//*[@data-term]")]


def test_a_page_a_string_and_a_caption(book):
    page = written(book, "gwyddbwyll/club.md")
    assert terms(page, ".")[:6] == [
        ("ambush", "засада"),
        ("ambush", "Засаду"),
        ("ambush", "она"),
        ("least-roll", "счастливое число"),
        ("ambush", "угла"),
        ("king", "вождь"),
    ]
    assert "Пятничная *2* хитрость" in page.xpath("//figure")[0].text_content()
    assert ("ambush", "хитрость") not in terms(page, "//figure")
    assert "2 раза, вождь\n" in page.text_content()
    assert "Пятничная *2* хитрость!" in page.text_content()
    assert "[[" not in page.text_content()


def test_only_the_first_whole_mention_outside_a_link_is_a_term(book):
    page = written(book, "gwyddbwyll/club.md")
    assert terms(page, "//p[@id='own']") == [("high-king", "Верховный король"), ("baron", "Барона")]
    assert page.xpath("//p[@id='own']/@title") == ["вождь"]


def test_a_lesson_teaches_the_browser_its_words(book):
    page = written(book, "gwyddbwyll/course/club.md")
    assert book.pages["gwyddbwyll/course/club.md"].title == "Урок о засадах"
    assert ("pendragon", "главного дракона") in terms(page, "//noscript")
    assert "Найдите главного дракона." in page.xpath("//*[@data-widget]/script/text()")[0]
    forms = json.loads(page.get_element_by_id("rulebook-terms").text)
    assert forms[0] == ["pendragon", r"главного\sдракона"]


def test_everything_else_gets_plain_words(book):
    assert book.words.say("club.motto", n=2) == "Бойтесь угла 2 раза, вождь"
    assert book.catalog.get(Example, "friday").figure(book.words).title == "Пятничная *2* хитрость"


def test_an_unknown_term_is_traced_to_its_file_and_its_id_suggested(tmp_path, book):
    content, mistakes = club(tmp_path, "[[ambush|угла", "[[зсада|угла"), Mistakes()
    proof = Book(content, book.catalog, "ru", mistakes)
    proof.write(proof.pages["gwyddbwyll/club.md"])
    assert "club.toml:1: unknown glossary term 'зсада'; did you mean 'ambush'?" in str(mistakes)


@pytest.mark.parametrize("form", ["засад(а|у", "засад.*", "(|а)", ""])
def test_a_malformed_form_is_refused(tmp_path, catalog, form):
    with pytest.raises(InputError, match=r"glossary\.toml: ambush\.forms"):
        Book(club(tmp_path, "засад(а|у)", form), catalog, "ru")
