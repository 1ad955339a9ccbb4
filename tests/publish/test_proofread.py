"""A club's folder with many mistakes: one run names them all, and nothing else."""

from pathlib import Path

import pytest

from rulebook.book.book import Book
from rulebook.book.page import Page
from rulebook.games.registry import all_content
from rulebook.mistakes import Mistakes

CAPTURE = 'kind = "capture"\nposition = "8/8/8/8/8/8/C7/kR6 l"\nvictim = "a1"\n'
LESSON = 'kind = "lesson"\ntitle = "T"\nsummary = "S"\n' + "".join(
    f'[[steps]]\nid = "{id}"\ntask = "Go"\nposition = "8/8/8/8/8/8/8/R7 l"\ngoal = "{goal}"\n'
    for id, goal in [("one", "mate"), ("two", "win")]
)
PAGE = """# Club {#club}

{{ cite("blwo") }} {{ figure("king-by-rycar") }}
[[atacker]] and [[zzz]]
[a](nowhere.md) [b](rules.md#nothing) [c](torn.md#lost) [d](rules.md#blow)
{{ figure("friday") }}
{{ joined("rulse.md") }}
"""
FILES = {
    "diagrams/gwyddbwyll/friday.toml": CAPTURE + 'sum = "4 > 3"\nroll = 4',
    "diagrams/gwyddbwyll/monday.toml": CAPTURE + 'sum = "4 > 3"\nrol = 3\ncolour = 1',
    "diagrams/gwyddbwyll/course/club.toml": LESSON,
    "diagrams/gwyddbwyll/flyers.toml": 'kind = "handouts"\nnames = ["flyer"]',
    "docs/en/strings/handout-flyer.toml": 'title = "Flyer"\nabout = "A"\nadvice = "B"',
    "docs/en/gwyddbwyll/club.md": PAGE,
    "docs/en/gwyddbwyll/torn.md": "# Torn\n\n{% if %}\n\n## Lost {#lost}",
    "docs/en/gwyddbwyll/late.md": "---\norder: last\n---\n# Late",
}
# The place, and what is said of it in English and in Russian.
MISTAKES = [
    ("friday.toml: roll", "the file says 4, the rules give 3", "в файле — 4, а по правилам — 3"),
    ("monday.toml: rol", "unknown key; did you mean 'roll'?", "неизвестный ключ; может быть"),
    ("monday.toml: colour", "unknown key", "неизвестный ключ"),
    ("club.toml: steps[1].goal", "'mate' is not one of", "'mate' не подходит"),
    ("club.toml: steps[2]", "can't be solved", "невозможно пройти"),
    ("flyers.toml", "has no such handout", "«flyer»"),
    ("club.md:3", "no clause 'blwo'; did you mean 'blow'?", "нет правила 'blwo'"),
    ("club.md:3", "no example 'king-by-rycar'", "нет примера 'king-by-rycar'"),
    ("club.md:4", "term 'atacker'; did you mean 'attacker'?", "нет термина 'atacker'"),
    ("club.md:4", "term 'zzz'", "нет термина 'zzz'"),
    ("club.md:5", "'nowhere.md' leads to no page", "ссылка 'nowhere.md'"),
    ("club.md:5", "'rules.md#nothing' leads to a page that has no such id", "нет такого id"),
    ("club.md:7", "did you mean 'gwyddbwyll/rules.md'?", "нет страницы 'gwyddbwyll/rulse.md'"),
    ("torn.md:3", "the template has a mistake", "ошибка в шаблоне"),
    ("late.md", "write order like `order: 10`", "записывается так"),
]


def club_with(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(("command", "language"), [("check", "en"), ("build", "ru")])
def test_every_mistake_is_told_once_in_the_chosen_language(rulebook, tmp_path, command, language):
    output = ("-o", tmp_path / "site") if command == "build" else ()
    club = club_with(tmp_path / "club", FILES)
    done = rulebook(command, "--content", club, "--lang", language, *output)
    assert done.code == 2
    lines = done.err.splitlines()
    for place, *told in MISTAKES:
        said = told[language == "ru"]
        assert len([it for it in lines if f"{place}: " in it and said in it]) == 1, done.err
    assert f"rulebook: {len(MISTAKES)} " in done.err, done.err
    assert not (tmp_path / "site").exists()


def test_a_broken_glossary_is_one_mistake_not_one_for_each_term(rulebook, tmp_path):
    club = club_with(tmp_path / "club", {"docs/ru/gwyddbwyll/glossary.toml": "[ambush]\nname = 1"})
    done = rulebook("build", "--content", club, "--lang", "ru", "--no-pdf", "-o", tmp_path / "site")
    assert done.err.splitlines()[-1].startswith(f"rulebook: {club}")


def test_a_handout_with_no_layout_gets_a_message(rulebook, tmp_path):
    club = club_with(tmp_path, {name: text for name, text in FILES.items() if "flyer" in name})
    done = rulebook("handout", "flyer", "--content", club, "-o", tmp_path / "flyer.pdf")
    assert done.code == 2 and "flyers.toml" in done.err and "It has: table-card" in done.err


def test_a_rule_is_cited_by_its_number_too(books, tmp_path):
    def written(rule):
        page = Page("gwyddbwyll/a.md", tmp_path, "gwyddbwyll", {}, f'{{{{ cite("{rule}") }}}}')
        return books["en"].write(page)[0]

    assert written("6.2") == written("blow")


def test_a_page_is_read_on_after_a_mistake_in_a_template_that_it_includes(tmp_path, catalog):
    club = club_with(tmp_path, {"docs/templates/club.md": '{{ figure("one") }}'})
    text = '\n{% include "club.md" %}\n{% for it in [1] %}\n{{ cite("two") }}{% endfor %}'
    mistakes = Mistakes()
    book = Book(all_content(club), catalog, "en", mistakes)
    book.write(Page("gwyddbwyll/a.md", Path("a.md"), "gwyddbwyll", {}, text))
    assert [(it.place, it.typed) for it in mistakes.found] == [("a.md:2", "one"), ("a.md:4", "two")]
