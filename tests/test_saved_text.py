import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.errors import InputError
from rulebook.saved_text import MAX_BYTES, MAX_DOTS, NOTATION_ENCODINGS, read_text, read_toml

TEXT = 'title = "Ёлка и Король"\nroll = 6\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "мой пример.toml"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(path) == TEXT
    assert read_toml(path) == {"title": "Ёлка и Король", "roll": 6}


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b" " * (MAX_BYTES + 1), "file.too-big"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file.not-text"),
        (b"a = ", "file.toml"),
        (b"a = " + b"[" * 5000, "file.toml"),
        (b"a = " + b"9" * 5000, "file.toml"),
    ],
    ids=["big", "picture", "unfinished", "deep", "huge"],
)
def test_a_bad_file_is_named(tmp_path, data, key):
    path = tmp_path / "bad.toml"
    path.write_bytes(data)
    with pytest.raises(InputError) as error:
        read_toml(path)
    assert (error.value.key, error.value.details["file"]) == (key, str(path))


@given(st.binary(max_size=60))
def test_any_bytes_give_a_table_or_a_clear_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzz.toml"
    path.write_bytes(data)
    try:
        assert isinstance(read_toml(path), dict)
    except InputError as error:
        assert error.key.startswith("file.")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Её\nход\n", "cp1251"),
        ('title = "“Trap” — one\\nДва"\n', "cp1251"),
        ("Aнна Лесная\nБорис\nВера\n", "cp1251"),
        ("Анна Лесная\nБорис Перов\n", "koi8-r"),
        ("Олег\nКатя\nМаша\n", "cp866"),
        ("Анна Лесная\nБорис Перов\n", "mac-cyrillic"),
        ("1;Анна;Омск\n2;Борис;Тверь\n", "koi8-r"),
        ("Саша\n", "cp866"),
        ("Эльфы идут на войну\n", "cp1251"),
        ("Zoë\n", "cp1252"),
        ("Анна\n", "utf-32"),
    ],
)
def test_old_encodings_are_told_apart(tmp_path, text, encoding):
    (tmp_path / "saved").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "saved") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ann\nЯн\n", "cp1251"),
        ("ОЛЕГ\nКАТЯ\n", "cp1251"),
        ("Núñez\n", "cp1252"),
        ("José", "mac-roman"),
    ],
)
def test_a_text_too_short_to_show_its_encoding_is_read_in_the_one_named(tmp_path, text, encoding):
    (tmp_path / "saved").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "saved", encoding) == text


@pytest.mark.parametrize(
    "text", ["2рбкr2/8/8/8/2РбБ3/8/8/8 л\n", "Gwyddbwyll 1\nLleu: Ян\n1. 3 с3хd3\n"]
)
def test_notation_with_a_few_russian_letters_is_read_as_windows_saved_it(tmp_path, text):
    (tmp_path / "saved").write_bytes(text.encode("cp1251"))
    assert read_text(tmp_path / "saved", among=NOTATION_ENCODINGS) == text


@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "x = {{ {} = 1 }}"])
def test_a_line_of_too_many_dots_is_refused_before_it_is_parsed(tmp_path, line):
    file = tmp_path / "deep.toml"
    file.write_text("\n" + line.format("a." * MAX_DOTS + "a"), "utf-8")
    assert read_toml(file)
    file.write_text("\n" + line.format("a." * MAX_DOTS + "a.a"), "utf-8")
    with pytest.raises(InputError, match=r"file.deep-key .*line=2"):
        read_toml(file)


def test_toml_with_one_russian_name_is_read_as_windows_saved_it(tmp_path):
    file = tmp_path / "house-rules.toml"
    file.write_bytes('format = 1\nname = "Клуб"\n[gwyddbwyll]\ndraw_turns = 60\n'.encode("cp1251"))
    assert read_toml(file)["name"] == "Клуб"
