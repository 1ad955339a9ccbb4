"""Nothing in a host's folder is passed over in silence."""

import json

import pytest

from rulebook.content import Content
from rulebook.games.registry import registered_games
from rulebook.publish.warnings import content_warnings
from rulebook.text.words import Words
from small_book import write_files

UNREAD = {
    "house-rules.toml.txt": "format = 1\n\n[gwyddbwyll]\ndraw_turns = 60\n",
    "diagrams/gwyddbwyll/False.toml.txt": 'kind = "capture"\nsum = "9 > 2"',
    "docs/en/gwyddbwyll/club.md.txt": "# Club",
    "docs/en/glossary.toml": "",
    "docs/rus/club.md": "# Клуб",
    "docs/loose.md": "# Loose",
}
TYPO = {"docs/en/gwyddbwyll/typo.md": "---\nOrder: 5\ngruop: table\n---\n# Typo"}
SOUND = {
    "README.md": "Ours",
    "house-rules.toml": "format = 1",
    "docs/en/a.md": "---\nvenue: Hall\nnav: A\n---\n# {{ page.meta.venue }}\n![Map](a%20map.png)",
    "docs/en/a map.png": "",
    "docs/en/Thumbs.db": "",
    "docs/en/strings/club.toml": "",
    "docs/en/gwyddbwyll/glossary.toml": "",
    "docs/assets/img/logo.svg": "",
}


def warnings(folder, files, lang="en"):
    return content_warnings(
        Content(write_files(folder, files), registered_games()), Words.load(lang)
    )


def test_each_unread_file_is_named_once(tmp_path, lang):
    told = warnings(tmp_path, UNREAD | SOUND, lang)
    assert len(told) == len(UNREAD)
    for name in UNREAD:
        assert sum(str(tmp_path / name) in line for line in told) == 1, name


def test_an_ending_in_capitals_is_read_or_named(tmp_path):
    told = warnings(tmp_path, {"diagrams/False.TOML": ""})
    assert len(told) + len(Content(tmp_path).files("diagrams", "False.toml")) == 1


def test_an_unknown_key_is_named_with_the_nearest(tmp_path):
    order, group = warnings(tmp_path, TYPO)
    assert "typo.md: the key “Order”" in order and "“order”?" in order
    assert "“gruop”" in group and "“group”?" in group


@pytest.mark.slow
def test_check_warns_and_still_takes_the_folder(small_book, tmp_path):
    done = small_book.run("check", "--content", write_files(tmp_path, UNREAD | TYPO))
    assert done.returncode == 0
    assert done.stderr.count("Warning: ") == 8
    assert done.stdout.endswith("But there are 8 warnings above.\n")
    assert (
        len(json.loads(small_book.run("check", "--content", tmp_path, "--json").stdout)["warnings"])
        == 8
    )


@pytest.mark.slow
def test_a_pages_fault_is_told_with_its_place_and_in_the_builds_language(small_book, tmp_path):
    pages = {
        "docs/en/date.md": "---\ndate: 2026-02-30\n---\n# Club",
        "docs/en/sum.md": "# Sum\n\n{{ 1/0 }}",
    }
    club = write_files(tmp_path / "club", pages)
    options = "--content", club, "--lang", "ru", "--no-pdf", "-o", tmp_path / "site"
    done = small_book.run("build", *options)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    for told in ("Проверяем", "ru: 5 страниц", "date.md: заголовок файла: day", "sum.md:3: ошибка"):
        assert told in done.stderr
