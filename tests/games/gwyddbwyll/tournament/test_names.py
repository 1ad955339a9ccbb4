"""Names files as people save them."""

import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.tournament.names import read_names

NAMES = ["Анна Ли", "Пётр", "Siân O'Neil"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("список имён") / "names.txt"

    def read(text, column=None, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read_names(path, column)

    return read


@pytest.mark.parametrize(
    "form",
    [
        "{0}\n{1}\n{2}",
        "{0}\r\n\r\n {1}\u00a0\r\n\t{2}\r\n",
        "{0}\r{1}\r{2}\r",
        "{0}\n\n{1}\n{2}",
        "1. {0}\n2) {1}\n3 - {2}\n4.\n",
        "1 {0}\n2 {1}\n3 {2}",
        "- {0}\n- {1}\n• {2}",
        "{0}, {1}, {2}\n",
        "{0},\n{1},\n{2}\n",
        "{0};\n{1}\n{2}\n3 players",
        "Players: {0}, {1} and {2}",
        "Участники:\n{0}, {1} и {2}",
        "1-{0}\n2-{1}\n3-{2}",
        "а) {0}\nб) {1}\nв) {2}",
        "- [x] {0}\n- [ ] {1}\n- [x] {2}",
        "Взрослые:\n{0}\n{1}\n\nДети:\n{2}",
        "Group A\n1. {0}\n2. {1}\nGroup B\n1. {2}",
        "Клуб «Ладья»\n{0}\n{1}\n{2}",
        "Идёте в субботу?\n{0}\n{1}\n{2}",
        "Летние игры\n{0}\n{1}\n{2}",
        "Summer Fair\nRiverside\nAttendees\n{0}\n{1}\n{2}",
        "01.05.2026 10:00,{0}\n01.05.2026 10:05,{1}\n02.05.2026 09:00,{2}",
        "Время,Как вас зовут?,Город\n10:00,{0},Омск\n10:05,{1},Омск\n11:00,{2},Томск",
        "Club,Name\nRook club,{0}\nSummer cup,{1}\nTower,{2}",
        "Player,Name\n1,{0}\n2,{1}\n3,{2}",
        "Name\n{0}\n{1}\n{2}",
        "Ф. И. О.\n{0}\n{1}\n{2}\nИтого: 3",
        "Список участников\n=======\n{0}\n{1}\n{2}",
        "Saturday by the lake:\n{0}\n{1}\n{2}",
        "Midsummer 2026\n\n1. {0}\n2. {1}\n3. {2}",
        "Saturday morning\n\n{0}\n{1}\n{2}",
        "# Saturday\n```\n{0}\n{1}\n{2}\n```",
        '"Анна\nЛи"\n{1}\n{2}',
        "Midsummer 2026\nPlayer\n{0}\n{1}\n{2}",
        '"{0}"\n"{1}"\n"{2}"',
        "1,{0}\n2,{1}\n3,{2}",
        "1\t{0}\n2\t{1}\n3\t{2}",
        "Midsummer;\nNo;Guest\n1;{0}\n2;{1}\n3;{2}",
        "{0},a@example.org\n{1},+7 900 000-00-00\n{2},",
        "Кубок;;\n;;\n№;Имя;Город\n1;{0};Томск\n;;\n2;{1};Омск\n3;{2};\n4;;\n",
        'sep=;\nClub;Name\n"Oak;\nAsh";{0}\nElm;{1}\nElm;{2}',
        "Players,\nTown,Name\nYork,{0}\nBath,{1}\nYork,{2}",
        "| Name | Town |\n|---|---|\n| {0} | York |\n| {1} | Bath |\n| {2} | York |",
    ],
)
def test_every_form_gives_the_same_names(read, form):
    assert read(form.format(*NAMES)).names == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_encodings(read, encoding):
    assert read("Имя\r\nАнна\r\nПётр\r\nЯн\r\n", encoding=encoding).names == ["Анна", "Пётр", "Ян"]


@pytest.mark.parametrize(
    "names",
    [
        ['#import "x" <b>$&', "Ann", "Bob"],
        ["Player 1", "Player 2", "Player 3"],
        ["Ann (tournament host)", "Bob - chess club", "Cai"],
        ["Анна, клуб Ладья", "Борис", "Игрок", "Вера"],
        ["Summer", "Friday", "Total Eclipse", "Boris Quill?"],
        ["Ann K.", "Bob Jr.", "@cai"],
        ["=SUM(A1)", "+Ann", "-Bob"],
        ["Nick", "Ник", "Franz List"],
        ["Ann 2010", "Ann 2012", "Bob"],
        ["Турнирова Анна", "Ян", "Пётр"],
        ["Ivanov, Ivan", "Ivanov, Oleg", "Li, Ann"],
        ["Ann", "50 Cent", "Smith, John", "Bob"],
        ['"Red" Ann', "🐉", "李雷"],
    ],
)
def test_odd_names_are_names(read, names):
    assert read("\n".join(names)).names == names


@pytest.mark.parametrize(
    ("header", "column"),
    [
        ("Фамилия;Имя;Клуб", None),
        ("Фамилия участника;Имя участника;Клуб", None),
        ("Last name;First name;Full name", None),
        ("", "1,2"),
        ("Род;Зовут;Клуб", "род, зовут"),
    ],
)
def test_parts_of_a_name_are_joined(read, header, column):
    text = f"{header}\nЛи;Анна;Дуб\nЛи;Ян;Дуб\nКим;Анна;Вяз"
    assert read(text, column).names == ["Ли Анна", "Ли Ян", "Ким Анна"]


@pytest.mark.parametrize("heading", ["Name", "Players", "Guests", "Участники", "Group B", "Дети:"])
def test_a_heading_takes_no_neighbour_with_it(read, heading):
    for at in range(1, 5):
        names = ["Zoe Lee", "Ann", "Olga", "Bob", "Cai"]
        assert read("\n".join([*names[:at], heading, *names[at:]])).names == names


def test_a_header_sorted_in_among_the_names_loses_nobody(read):
    assert read("Ann\nName\nOlga\nPete\nZoe").names == ["Ann", "Olga", "Pete", "Zoe"]


@pytest.mark.parametrize(
    ("text", "encoding", "doubts"),
    [
        ("Name\nIvanov, Ivan\nLi, Ann\nWu, Cai", "utf-8", []),
        ("Ivanov, Ivan\nLi, Ann\nWu, Cai", "utf-8", [("commas", 1)]),
        ("Ann\nZoл\nCai", "utf-8", [("garbled", 2)]),
        ("Our picnic\n\nAnn\nBob\nCai", "utf-8", [("left-out", 1)]),
        ("Guest\nAnn\nBob\nCai", "utf-8", [("left-out", 1)]),
        ("Zoe Lee\nName\nAnn\nBob\nCai", "utf-8", [("title", 1)]),
        ("Riverside\n1. Ann\n2. Bob\n3. Cai", "utf-8", [("left-out", 1)]),
        ("Riverside 2026\nAnn\nBob\nCai", "utf-8", [("title", 1)]),
        ("Ann\nBob\nCai\nBring dice!", "utf-8", [("title", 4)]),
        ("Ann\nGuest\nBob", "utf-8", [("title", 2)]),
        ("1. Ann\n2. Bob\n3. Cai\nBring dice!", "utf-8", [("unnumbered", 4)]),
        ("Rook Hill\n\nAnn\nBob\nCai", "utf-8", [("title", 1)]),
        ("Name,Town\nSmith, John,York\nAnn,Ely\nBob,Ely", "utf-8", [("long-row", 2)]),
        ("Ли Анна\nЯн\nАнна Ли", "utf-8", [("reordered", 3)]),
    ],
)
def test_what_may_be_misread_is_doubted(read, text, encoding, doubts):
    assert [(it.kind, it.line) for it in read(text, encoding=encoding).doubts] == doubts


def test_what_was_left_out_is_kept_to_show(read):
    skipped = read("Summer tournament\n\nName\nAnn\nBob\nCai").skipped
    assert [(row.line, str(row)) for row in skipped] == [(1, "Summer tournament"), (3, "Name")]


def test_a_column_is_chosen_by_number_or_heading(read):
    assert read("York,Ann\nBath,Bob\nYork,Cai", "2").names == ["Ann", "Bob", "Cai"]
    assert read("Town,Guest\nYork,Ann\nBath,Bob\nYork,Cai", "guest").names == ["Ann", "Bob", "Cai"]


@pytest.mark.parametrize(
    ("text", "column", "key", "details"),
    [
        ("Пётр\nАнна\n\nпетр", None, "repeated", {"line": 4, "first": 1}),
        ("\nAnn,York\nBob,Bath\nCai,Ely", None, "unclear-column", {"line": 2}),
        ("Wer,Ort,Elo\nAnn,Ely,15\nBob,Ely,14\nCai,Ely,9", None, "unclear-column", {"line": 1}),
        ("Name,Player\nAnn,Oak\nBob,Ash\nCai,Elm", None, "unclear-column", {"line": 1}),
        ("Name,Town\nAnn,York\n,Bath\nCai,Ely", None, "no-name", {"line": 3}),
        ("Name,Town\n,York\n,Bath\n,Ely", None, "no-name", {"line": 2}),
        ("Ann\nBob\nCai", "3", "no-column", {"column": "3"}),
        ("Ann\nBob\nCai", "Town", "no-column", {"column": "Town"}),
        ("Ann\nBob\n" + "a" * 61, None, "long-name", {"line": 3}),
        ("Name\nAnn\nBob", None, "names", {"n": 2}),
        ("", None, "names", {"n": 0}),
        pytest.param("a\n" * 2001, None, "rows", {"n": 2001}, id="long"),
    ],
)
def test_errors_name_the_place(read, text, column, key, details):
    with pytest.raises(InputError) as raised:
        read(text, column)
    assert raised.value.key == f"tournament.error.{key}"
    assert details.items() <= raised.value.details.items()


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*'\n\n\n,;\t"| 1.', "Ann", "Ян", "Name", "sep=", "Total", ": ", ", "])
    ),
    st.sampled_from([None, "0", "1", "Name", ""]),
)
def test_anything_gives_names_or_a_clear_error(read, pieces, column):
    with contextlib.suppress(InputError):
        names = read("".join(pieces), column).names
        assert len(set(names)) == len(names) >= 3
        assert all(names)


LISTS = Path(__file__).with_name("lists")
ENGLISH = ["Anna Forest", "Boris Quill", "Vera Brook", "Dylan Marsh"]
RUSSIAN = ["Анна Лесная", "Борис Перов", "Вера Ручьёва", "Егор Камышов"]
CLUBS = ["Ладья", "Ладья", "Башня", "Башня"]


@pytest.mark.parametrize(
    ("file", "options", "names"),
    [
        ("first-club.txt", [], ["Ann (Rook club)", "Bob (Tower)", "Cat (Tower)", "Dan (Tower)"]),
        ("year.txt", [], ["Ann Lee 2012", "Bob Fox", "Cat Ray", "Dan Orr"]),
        ("guest3.txt", [], ["Ann", "Bob", "Guest", "Cat", "Dan", "Eve"]),
        ("club2.txt", [], [f"{a} (клуб «{b}»)" for a, b in zip(RUSSIAN, CLUBS, strict=True)]),
        ("forms.csv", ["--column", 2], ["Ann", "Bob", "Cat"]),
        ("forms.csv", [], ["Ann", "Bob", "Cat"]),
        ("forms-ru.csv", ["--column", 2], RUSSIAN),
        ("forms-ru.csv", [], RUSSIAN),
        ("tg-question.txt", [], RUSSIAN),
        ("tg-keycap.txt", [], RUSSIAN),
        ("tg-emoji.txt", [], RUSSIAN),
        ("vk.txt", [], RUSSIAN),
        ("gdocs-bullets.txt", [], ENGLISH),
        ("dash-nospace.txt", [], ENGLISH),
        ("one-line-and.txt", [], ENGLISH),
        ("word-bullets.txt", [], ENGLISH),
        ("two-lines-commas.txt", [], ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]),
        ("member.csv", [], ["Ann Lee", "Bob Stone", "Carla Diaz", "Dmitri Orlov"]),
        ("school.csv", [], ["Анна Ли", "Борис Ким", "Вера Ро"]),
        ("start-list.tsv", [], ["Ash,Ann", "Birch,Bob", "Cedar,Cyd"]),
        ("list.xlsx", [], ENGLISH[:3]),
        ("list.ods", [], ENGLISH[:3]),
        ("koi8.txt", [], RUSSIAN),
        ("cp866-b.txt", [], ["Олег", "Катя", "Маша", "Петя"]),
        ("cp1250.txt", [], ["Łukasz Żak", "Ann Smith", "Bob Šimek"]),
        (
            "cp1252.txt",
            ["--encoding", "windows-1252"],
            ["José Núñez", "Zoë Müller", "Siân Gwyr", "Ann Smith"],
        ),
    ],
)
def test_lists_as_they_came(rulebook, file, options, names):
    done = rulebook("tournament", LISTS / file, "--json", *options)
    groups = json.loads(done.out)["groups"]
    assert sorted(name for group in groups for name in group) == sorted(names)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["tournament", LISTS / "year.txt", "--encoding", "rot13"], "no encoding 'rot13'"),
        (["tournament", LISTS / "koi8.txt", "--encoding", "utf-8"], "line 1"),
    ],
)
def test_what_cannot_be_decoded_is_refused(rulebook, arguments, told):
    done = rulebook(*arguments)
    assert done.code == 2
    assert told in done.err


def test_a_record_in_a_western_encoding(rulebook, tmp_path):
    pdf = tmp_path / "game.pdf"
    rulebook("replay", LISTS / "record-cp1252.txt", "--encoding", "cp1252", "-o", pdf)
    assert "Zoë" in PdfReader(pdf).pages[0].extract_text()


def test_a_far_cell_is_refused_before_the_sheet_is_loaded(monkeypatch):
    monkeypatch.setattr("rulebook.games.gwyddbwyll.tournament.workbook.CalamineWorkbook", None)
    with pytest.raises(InputError) as raised:
        read_names(LISTS / "far-cell.xlsx")
    assert raised.value.key == "tournament.error.far-cell"
    assert (raised.value.details["row"], raised.value.details["column"]) == (1048576, 26)
