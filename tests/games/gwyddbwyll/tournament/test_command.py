"""`rulebook tournament`, and its sheets read back."""

import json
from itertools import combinations

import pytest
from pypdf import PdfReader

from printed import Printed
from rulebook import __version__
from rulebook.games.gwyddbwyll.measured import Length

MARKUP = '#import "x" <b>$&'


@pytest.fixture
def names(tmp_path):
    def write(*lines):
        path = tmp_path / "имена игроков.txt"
        path.write_text("\n".join(lines), "utf-8")
        return path

    return write


def numbered(n):
    return [f"Игрок{number:02}" for number in range(n)]


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_json_is_the_group_stage(rulebook, names):
    done = rulebook("tournament", names("Ann", "Bob", "Ян"), "--json")
    stage = json.loads(done.out)
    assert set(stage) == {"groups", "rounds"}
    assert [sorted(group) for group in stage["groups"]] == [["Ann", "Bob", "Ян"]]
    assert len(stage["rounds"]) == 3
    for each in stage["rounds"]:
        assert sorted(each["games"][0] + each["byes"]) == ["Ann", "Bob", "Ян"]
    assert "Ян" in done.err


def test_it_shows_whom_it_read_and_what_it_needs(rulebook, names):
    out = rulebook("tournament", names("Summer tournament", *numbered(12)), "--minutes", 25).out
    assert "Read 12 names" in out
    assert "Line 1 is not taken for a name: Summer tournament" in out
    assert "You need 6 sets and about 3 h," in out


@pytest.mark.parametrize(("turns", "limit"), [(100, 15), (320, 40)])
def test_the_time_limit_follows_the_measured_games(rulebook, names, monkeypatch, turns, limit):
    # Half the turns are moves of 10 s, and half are misses of 4 s: 11⅔ and 37⅓ minutes.
    measured = Length(median=turns, long=500, moves=turns // 2)
    monkeypatch.setattr(
        "rulebook.games.gwyddbwyll.tournament.measures.game_length", lambda: measured
    )
    out = rulebook("tournament", names("Ann", "Bob", "Cai")).out
    assert f"at up to {limit} minutes a game" in out
    assert f"lasts {turns} turns" in out


def test_the_seed_it_prints_repeats_the_draw(rulebook, names):
    file = names(*numbered(12))
    first = rulebook("tournament", file).out
    seed = first.split("--seed ")[1].rstrip(".\n")
    assert rulebook("tournament", file, "--seed", seed).out == first


def test_swapped_sides_make_two_games(rulebook, names):
    done = rulebook("tournament", names("A", "B", "C", "D"), "--swap-sides", "--json")
    games = [tuple(game) for each in json.loads(done.out)["rounds"] for game in each["games"]]
    assert sorted(games) == sorted(g for a, b in combinations("ABCD", 2) for g in ((a, b), (b, a)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("n", "options", "sets", "first_round"),
    [
        (3, [], 1, None),
        (12, ["--swap-sides"], 6, "QUARTER-FINALS"),
        (17, ["--group-size", 16, "--paper", "letter"], 8, "SEMI-FINALS"),
        (64, ["--group-size", 3], 22, "LAST 32"),
    ],
)
def test_the_sheets_have_everything(rulebook, names, tmp_path, n, options, sets, first_round):
    pdf = tmp_path / "sheets.pdf"
    assert rulebook("tournament", names(*numbered(n)), "-o", pdf, *options).code == 0
    text = text_of(pdf)
    # In the list, the cross-table, the pairings and on a table's card.
    assert all(text.count(name) >= 4 for name in numbered(n))
    assert f"Table {sets} " in text
    assert f"Table {sets + 1} " not in text
    for rule in (
        "ours:",
        "Draws.",
        "100 turns",
        "minutes at most",
        "Unfinished",
        "Lateness.",
        "Forfeits.",
        "under the standard rules",
        "Level on points.",
    ):
        assert rule in text
    assert first_round in text if first_round else "Knock-out" not in text


@pytest.mark.slow
@pytest.mark.parametrize("n", [3, 6, 7, 33])
def test_long_names_stay_on_the_sheets(rulebook, names, tmp_path, n):
    pdf = tmp_path / "sheets.pdf"
    long = ["Щ" * 60, *(f"Анна {number} Константинопольская" for number in range(n - 1))]
    rulebook("tournament", names(*long), "--swap-sides", "--seed", 1, "-o", pdf)
    printed = Printed(pdf)
    assert not printed.faults(__version__)
    # The text area ends 14 mm from the edge.
    assert max(page.ink[2] for page in printed.pages) <= 197


@pytest.mark.slow
def test_a_long_surname_is_whole_on_its_table_card(rulebook, names, tmp_path):
    pdf = tmp_path / "sheets.pdf"
    file = names("Анна Константинопольская", "Tom Featherstonehaugh", "Ян")
    rulebook("tournament", file, "-o", pdf)
    cards = "\n".join(page.extract_text() for page in PdfReader(pdf).pages).split("Table cards")[1]
    assert cards.count("Анна Константинопольская") == cards.count("Tom Featherstonehaugh") == 2


@pytest.mark.slow
def test_fitted_sheets_follow_house_rules_and_a_clubs_words(rulebook, names, tmp_path):
    pdf, rules, strings = (
        tmp_path / "sheets.pdf",
        tmp_path / "rules.toml",
        tmp_path / "docs/en/strings",
    )
    rules.write_text('format = 1\nname = "Friday club"\n[gwyddbwyll]\ndraw_turns = 60', "utf-8")
    strings.mkdir(parents=True)
    (strings / "tournament.toml").write_text('title = "Rook Cup"', "utf-8")
    options = ["--sets", 4, "--total-minutes", 120, "--rules", rules, "--content", tmp_path]
    assert rulebook("tournament", names(*numbered(13)), "-o", pdf, *options).code == 0
    text = text_of(pdf)
    assert all(it in text for it in ("Rook Cup", "60 turns", "15 minutes at most", "Table 4 "))
    assert not any(it in text for it in ("100 turns", "Table 5 "))
    assert not Printed(pdf).faults(__version__)


@pytest.mark.slow
def test_names_and_title_print_as_typed(rulebook, names, tmp_path):
    pdf, title = tmp_path / "sheets.pdf", "*Cup* -- @a $x$ // 'b'"
    done = rulebook("tournament", names(MARKUP, "Siân", "Ян"), "--title", title, "-o", pdf)
    assert "Warning" not in done.err
    assert all(typed in text_of(pdf) for typed in (MARKUP, "Siân", "Ян", title))


@pytest.mark.slow
def test_letters_that_the_fonts_lack_get_a_warning(rulebook, names, tmp_path):
    done = rulebook("tournament", names("Li 李雷", "Ann 🐉", "Ян"), "-o", tmp_path / "sheets.pdf")
    warnings = [line for line in done.err.splitlines() if line.startswith("Warning")]
    assert done.code == 0
    assert len(warnings) == 2
    assert "lack 李 雷 in “Li 李雷”" in warnings[0]


@pytest.mark.parametrize(
    ("lines", "options", "told"),
    [
        (["Ann", "Bob", "ann"], [], "line 3"),
        (["Ann", "Bob", "ann"], ["--lang", "ru"], "строка 3"),
        (["Ann,York", "Bob,Ely", "Cai,Bath"], [], "--column"),
        (numbered(65), [], "found 65 names"),
        (numbered(8), ["--group-size", 1], "--group-size"),
        (numbered(8), ["--minutes", 0], "--minutes"),
        (numbered(8), ["--title", "x" * 121], "--title"),
    ],
)
def test_bad_input_is_named(rulebook, names, lines, options, told):
    done = rulebook("tournament", names(*lines), *options)
    assert done.code == 2
    assert told in done.err


def test_a_doubtful_name_gets_a_warning(rulebook, names):
    done = rulebook("tournament", names("Ann Li", "Bob", "Li Ann"))
    assert done.code == 0
    assert "Check line 3: “Li Ann”" in done.err


def test_a_damaged_workbook_is_to_be_saved_as_csv(rulebook, tmp_path):
    (tmp_path / "names.xlsx").write_bytes(b"PK\x03\x04\0")
    assert "as CSV" in rulebook("tournament", tmp_path / "names.xlsx").err
