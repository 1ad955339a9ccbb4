"""`rulebook replay`, and its PDF read back."""

import pytest
from pypdf import PdfReader

from player import SHORT_GAME, opening
from rulebook.rules.gwyddbwyll import Record

MARKUP = '#import "x" <b>$& Ёж'


@pytest.fixture
def saved(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "моя партия.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def printed(rulebook, file, *options):
    """The PDF's text, with no spaces."""
    pdf = file.with_suffix(".pdf")
    assert rulebook("replay", file, "-o", pdf, *options).code == 0
    return "".join("".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_it_tells_how_the_game_ended(rulebook, saved):
    assert rulebook("replay", saved(SHORT_GAME)).out.splitlines() == [
        "Every turn is legal: 12 turns, 3 captures.",
        "The Pendragon has fallen: the Coraniaid win.",
        "Position: 2r1kr2/8/r1bRRR1r/2k1BR1b/b1RBCR1k/r1RRR2r/5R2/2rkbr2 l",
    ]
    assert "The game is not over." in rulebook("replay", saved(opening(3))).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_as_people_save_it(rulebook, saved, encoding):
    clean = rulebook("replay", saved(SHORT_GAME)).out
    typed = SHORT_GAME.replace(" c", "  С").replace("x", "х").replace("-", " — ")
    assert rulebook("replay", saved(typed.replace("\n", "\r\n\r\n"), encoding)).out == clean


@pytest.mark.parametrize(
    ("text", "lang", "said"),
    [
        (
            SHORT_GAME.replace("9. 6 pass", "9. 6 c5xb5"),
            "en",
            "Turn 12 (line 14): b5xc5 is illegal. The Pendragon on b5 belongs to the other side.",
        ),
        (SHORT_GAME.replace("2. 1", "2. 8"), "ru", "Ход 2 (строка 4): "),
        (SHORT_GAME.replace("First", "Last"), "en", "Line 2: “Last” is not a heading."),
        ("Gwyddbwyll 1\n" + "1\n" * 10_001, "en", "over the limit of 10000 turns"),
        ("#" * 1_000_001, "en", "over the limit of 1 MB"),
        ("", "ru", "Запись пуста."),
    ],
    ids=range(6),
)
def test_a_fault_is_named_and_nothing_is_printed(rulebook, saved, text, lang, said):
    file = saved(text)
    done = rulebook("replay", file, "--lang", lang, "-o", file.with_suffix(".pdf"))
    assert (done.code, done.out) == (2, "")
    assert file.name in done.err
    assert said in done.err
    assert not file.with_suffix(".pdf").exists()


def test_the_record_is_never_overwritten(rulebook, saved):
    file = saved(SHORT_GAME)
    assert rulebook("replay", file, "-o", file).code == 2
    assert file.read_text("utf-8") == SHORT_GAME


@pytest.mark.slow
def test_the_pdf_has_the_players_and_a_diagram_for_each_capture(rulebook, saved):
    text = SHORT_GAME.replace("First", f"Lleu: {MARKUP}\nCoraniaid: Computer 2\nFirst")
    paper = printed(rulebook, saved(text), "--lang", "ru", "--paper", "letter")
    for said in (MARKUP, "Компьютер 2", "Ход 8", "Ход 10", "на c5: 3 + 2 = 5 больше 4"):
        assert said.replace(" ", "") in paper
    assert "Ход9" not in paper


@pytest.mark.slow
def test_the_pdf_of_a_long_game_has_every_turn(rulebook, saved, games):
    game = max(games, key=lambda it: len(it.turns))
    assert len(game.turns) > 200
    paper = printed(rulebook, saved(str(Record(game)))).replace("–", "-").replace("×", "x")
    for number, turn in enumerate(game.turns, 1):
        assert f"{number}{'—' if turn.missed else turn.verdict.move}" in paper


@pytest.mark.slow
def test_a_game_with_no_turns_prints(rulebook, saved):
    assert "Thegameisnotover." in printed(rulebook, saved(opening(0)))
