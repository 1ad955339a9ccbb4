"""edition.toml, and `rulebook new`. tests/publish/test_editions.py builds whole editions."""

import re

import pytest

from rulebook.catalog import Catalog, Example, Step
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.house.differences import differences
from rulebook.games.registry import all_content
from rulebook.saved_text import read_toml
from rulebook.text.words import Words, flatten
from small_book import write_files

FASTER_KING = 'format = 1\nname = "Friday club"\n[gwyddbwyll.king]\nspeed = 2\n'
# The armies are the standard ones; the Kings stand in the corners.
OTHER_SET_UP = """format = 1
[gwyddbwyll]
set_up = "k1rb1r1k/8/r1RRRR1r/2RBPR1b/b1RCBR2/r1RRRR1r/8/k1r1br1k"
"""


def edition(folder, text, **files):
    return write_files(folder, {"edition.toml": f"format = 1\n{text}", **files})


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('titel = "Games"', "titel: there is no such key. Did you mean title?"),
        ("colour = 1", "colour: there is no such key"),
        ('games = ["chess"]', "no game “chess”. The games are: gwyddbwyll, corners"),
        ("games = []", "games: write at least one name"),
        ('languages = ["de"]', "no language “de”. The languages are: en, ru"),
        ('title.de = "Spiele"', "title: there is no language “de”"),
        ("title = 2027", "title: this must be text"),
        (f'host = "{"x" * 61}"', "host: the name is over the limit of 60"),
        ('official = "yes"', "official: this must be true or false"),
        ('logo = "crest.png"', "logo: there is no file “crest.png”"),
        ('logo = "huge.svg"', "“huge.svg” is over the limit of 1 MB"),
        ('logo = "edition.toml"', "must be an SVG, PNG or JPEG"),
        ('logo = "../crest.png"', "outside this folder"),
    ],
)
def test_a_mistake_is_named(tmp_path, rulebook, text, named):
    edition(tmp_path, text, **{"huge.svg": " " * 1_000_001})
    done = rulebook("build", "--content", tmp_path, "-o", tmp_path / "site")
    assert done.code == 2
    assert "edition.toml: " in done.err
    assert named in done.err
    assert not (tmp_path / "site").exists()


def test_the_format_alone_changes_nothing(tmp_path, lang):
    ours, theirs = all_content(), all_content(edition(tmp_path, ""))
    assert (theirs.games, theirs.site_languages) == (ours.games, ("en", "ru"))
    assert theirs.files("docs") == ours.files("docs")
    assert Words.load(lang, theirs).strings == Words.load(lang, ours).strings


def test_a_title_is_by_language_and_is_never_read_as_syntax(tmp_path):
    content = all_content(edition(tmp_path, 'title.ru = "{n} [[Игры]]"\nhost.en = "{a?b|c}"'))
    for lang in ("en", "ru"):
        words = Words.load(lang, content)
        assert words.say("site.name") == "{n} [[Игры]]"
        assert "{a?b|c}" in words.say("site.description")


def test_one_game_names_the_site_and_the_others_rules_are_set_aside(tmp_path):
    content = all_content(
        edition(tmp_path, 'games = ["Corners"]', **{"house-rules.toml": FASTER_KING})
    )
    assert Words.load("en", content).say("site.name") == "Corners"
    assert not content.house.changed


def test_only_the_folders_own_rules_are_official(tmp_path):
    files = {"house-rules.toml": FASTER_KING, "other.toml": FASTER_KING}
    folder = edition(tmp_path, "official = true", **files)
    own, other = all_content(folder), all_content(folder, folder / "other.toml")
    assert (own.house.official, own.imprint("en").host) == (True, "Friday club")
    assert (other.house.official, other.house.name) == (False, "Friday club")


def test_each_official_string_replaces_one_and_quotes_nothing_new(lang):
    words = Words.load(lang, all_content())
    for key, text in flatten("", read_toml(HOME / f"docs/{lang}/strings/official.toml")):
        usual = words.strings[key.removeprefix(".")]
        assert set(re.findall(r"\{(\w+)", text)) <= {*re.findall(r"\{(\w+)", usual), *words.facts}


def test_another_set_up_has_its_own_lesson_and_is_shown_not_counted(tmp_path):
    content = all_content(write_files(tmp_path, {"house-rules.toml": OTHER_SET_UP}))
    words = Words.load("en", content)
    catalog = Catalog.load(content, [HOME / "diagrams/gwyddbwyll/course/laying-out.toml"])
    centre, horde = (words.pick(it.task) for it in catalog.all(Step))
    assert "Pendragon: e5" in centre
    assert "a1, a8, h1 and h8" in horde
    (difference,) = differences(words)
    assert (difference.text, difference.example) == ("Another set-up", "set-up")


def test_new_writes_a_folder_whose_every_hint_can_be_used(tmp_path, rulebook, lang):
    folder = tmp_path / "наше издание"
    assert rulebook("new", folder, "--lang", lang).code == 0
    assert all_content(folder).edition.title
    (folder / "logo.svg").write_text("<svg/>")
    for file in folder.glob("*.toml"):
        hints = r'(?m)^# (?=[\w.]+ = |[.a-z] [. ]|""")'
        file.write_text(re.sub(hints, "", file.read_text("utf-8")), "utf-8")
    content = all_content(folder)
    assert (content.site_languages, content.house.official) == ((lang,), True)
    assert {"set_up", "king.speed"} <= content.house.changed[0][1].changes.keys()
    assert Catalog.load(content, folder.glob("diagrams/*/*.toml")).all(Example)


def test_new_overwrites_nothing(tmp_path, rulebook):
    edition(tmp_path, 'title = "Mine"')
    done = rulebook("new", tmp_path)
    assert (done.code, "already has files" in done.err) == (2, True)
    assert "Mine" in (tmp_path / "edition.toml").read_text("utf-8")


@pytest.mark.slow
def test_a_logo_that_is_no_picture_is_named(tmp_path):
    from rulebook.paper import typesetter

    (tmp_path / "crest.png").write_text("<html></html>")
    with pytest.raises(InputError, match=r"crest\.png: edition\.logo\.unreadable"):
        typesetter.logo(tmp_path / "crest.png")


def test_a_russian_editions_mistakes_are_told_in_russian(rulebook, tmp_path):
    (tmp_path / "edition.toml").write_text('format = 1\nlanguages = ["ru"]\n', "utf-8")
    taken = tmp_path / "site"
    taken.write_text("a file, not a folder", "utf-8")
    done = rulebook("build", "--content", tmp_path, "-o", taken)
    assert done.code and "папк" in done.err
