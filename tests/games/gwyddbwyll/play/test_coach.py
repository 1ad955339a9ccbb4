"""What the coach marks and says. The expected chances are worked out from the rules."""

import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bridge import Module
from player import SHORT_GAME, Player, from_position, opening
from rulebook.games.gwyddbwyll.facts import facts
from rulebook.games.gwyddbwyll.widgets import coach_lessons
from rulebook.rules.gwyddbwyll import LEADER, ROLLS, Side, captures, danger

COACH = Module(Path(__file__).with_name("coach.js"))
# a8: a Rycar helps, so 3–6 takes. h8: a lone Baron, 4–6. a1: a lone King, 5–6. h1: 1 is not more
# than 1. d4: 3 + 1 is not more than 4, and the Baron on the diagonal adds nothing.
DANGERS = "Rr4bR/r7/8/3kb3/2rP4/8/8/Bk4rR l"
# The best move on a 6 leaves a King beside the Pendragon.
UNSAFE = "8/8/2k5/8/1Pkr2R1/8/8/8 c"


def strings(book):
    return book.words.for_scripts(["coach", "gwyddbwyll"])


def marked(player):
    cells = player.widget.locator('[data-mark="threat"]').all()
    return {label[:2]: label[-3:] for it in cells if (label := it.get_attribute("aria-label"))}


def test_each_piece_in_danger_is_marked_with_its_chance(visit):
    player = Player.seated(visit, from_position(DANGERS), roll=3)
    assert marked(player) == {"a8": "67%", "h8": "50%", "a1": "33%"}
    assert player.text("note").startswith(
        "Lleu’s Baron on a1 is in danger: 3 > 2, on a roll of 5+ (33%)."
    )


def test_the_chances_are_the_share_of_rolls_that_allow_the_capture(games):
    cases = list(product([turn.before for game in games for turn in game.turns[::9]], Side))
    told = COACH.call("dangers", facts(), [[str(position), side] for position, side in cases])
    for (position, side), marks in zip(cases, told, strict=True):
        theirs = position.with_turn(side.enemy)
        lost = [it for roll in ROLLS for it in {move.target for move in captures(theirs, roll)}]
        assert marks == {square: round(100 * lost.count(square) / 6) for square in lost}
    assert {percent for marks in told for percent in marks.values()} >= {33, 50, 67}


def test_it_warns_before_the_pendragon_is_left_to_be_taken(visit):
    player = Player.seated(visit, opening(10), roll=6)
    player.move("f3-f2")
    player.wait_for_mode("warning")
    assert player.text("note").startswith(
        "Lleu’s Pendragon on c5 could then be captured: 3 + 2 > 4, "
        "on a roll of 4+ (50%). There is a safer move."
    )
    assert player.record == opening(10)
    player.do("rethink")
    assert player.label("f3").startswith("f3, Lleu’s Rycar")
    player.play("c5xb5")
    assert "11. 6 c5xb5" in player.record


def test_it_warns_a_king_who_walks_up_to_the_pendragon_but_not_a_rycar(visit):
    player = Player.seated(visit, from_position("8/8/8/8/1r1P1k2/8/8/8 c"), roll=5)
    player.move("f4-e4")
    player.wait_for_mode("warning")
    assert "King on e4 could then be captured: 4 > 3, on a roll of 6 (17%)." in player.text("note")
    assert player.label("e4") == "e4, King, under threat"
    player.do("rethink")
    player.move("b4-c4")
    assert "1. 5 b4-c4" in player.record


def test_the_hint_is_played_without_a_warning_where_no_move_is_safe(visit):
    player = Player.seated(visit, from_position(UNSAFE), roll=6)
    player.do("hint")
    expect(player.part("note")).to_contain_text("Try")
    move = re.search(r"Try (\S+)\.", player.text("note"))[1].replace("×", "x").replace("–", "-")
    player.move(move)
    expect(player.part("turns").locator("button").first).to_be_visible()
    assert f"1. 6 {move}" in player.record


@pytest.mark.slow
def test_it_never_objects_to_its_own_hint_nor_to_a_move_that_is_as_good(games):
    turns = [turn for game in games for turn in game.turns]
    pressed = [
        str(it.before)
        for it in turns
        if any(
            piece.kind == LEADER[piece.side] and danger(it.before, square)
            for square, piece in it.before.pieces(it.before.turn).items()
        )
    ]
    cases = [(UNSAFE, 6), *((at, 3 + n % 4) for n, at in enumerate(pressed[::3][:16]))]
    told = COACH.call("objections", facts(), cases)
    assert sum(risky for risky, _ in told) >= 3
    assert [better for _, better in told] == [None] * len(cases)


def test_a_move_is_not_stopped_where_the_roll_offers_nothing_better(visit):
    # A 3 moves only the far-off Rycar, which can do nothing for the Pendragon.
    player = Player.seated(visit, from_position("7R/8/8/8/8/8/k7/Pb6 l"), roll=3)
    player.move("h8-h7")
    expect(player.part("turns").locator("button").first).to_contain_text("h7")


def test_its_notes_fit_a_small_phone(visit, books, games, lang):
    positions = [str(turn.before) for game in games for turn in game.turns[::6]]
    lessons = coach_lessons(books[lang].contexts["gwyddbwyll"])
    notes = [
        [it["text"], it["tone"], lessons[it["topic"]]["label"] if "topic" in it else ""]
        for it in COACH.call("notes", facts(), strings(books[lang]), lang, positions[::2])
    ]
    # The page's own note is written over with each of them.
    player = Player.seated(visit, opening(11), roll=4, lang=lang)
    player.do("hint")
    note = player.part("note").locator("p[data-tone=advice]:has(a.cite)")
    lowest = note.evaluate(
        """(note, notes) => notes.map(([text, tone, lesson]) => {
          const link = Object.assign(note.querySelector("a.cite"), { textContent: lesson });
          note.replaceChildren(text, " ", link);
          note.dataset.tone = tone;
          return [note.getBoundingClientRect().bottom + scrollY, text];
        }).sort((one, other) => other[0] - one[0])[0]""",
        notes,
    )
    assert 560 < lowest[0] <= 640, lowest


def test_a_hint_gives_a_move_and_its_reason(visit):
    player = Player.seated(visit, opening(11), roll=4)
    player.do("hint")
    expect(player.part("note")).to_contain_text("Try c6×c5.")
    assert "It captures the Pendragon on c5 and wins the game: 3 + 2 > 4." in player.text("note")
    assert player.widget.locator('.board-arrow[data-kind="hint"]').count() == 1


def test_every_move_has_a_hint_with_a_lesson(books, games, site, lang):
    positions = [str(turn.before) for game in games for turn in game.turns[::25]]
    topics = COACH.call("topics", facts(), strings(books[lang]), lang, positions)
    lessons = coach_lessons(books[lang].contexts["gwyddbwyll"])
    assert set(topics) == set(lessons)
    assert all((site / lang / it["address"].split("#")[0]).is_file() for it in lessons.values())


def test_after_the_game_it_shows_three_moves_and_the_blunder_can_be_replayed(visit):
    player = Player.seated(visit, SHORT_GAME)
    found = player.part("key-moves").locator("li")
    expect(found).to_have_count(3)
    assert found.locator("a.cite").count() == 3
    # On turn 9 the Pendragon could have taken the King beside it.
    blunder = found.filter(has_text="Turn 9: pass, a mistake")
    expect(blunder).to_contain_text("c5×b5 was better.")
    blunder.locator("[data-view]").tap()
    player.do("play-on")
    assert (player.record, player.match["roll"]) == (opening(8), 6)
    assert SHORT_GAME in player.records


def test_a_coach_that_is_off_says_nothing(visit):
    player = Player.seated(visit, opening(10), roll=3)
    assert "c5" in marked(player)
    player.do("menu")
    player.part("switches").locator('[name="coach"]').uncheck()
    player.page.keyboard.press("Escape")
    expect(player.widget.locator(".board-badge")).to_have_count(0)
    assert not player.part("do-hint").is_visible()
    player.load_dice([5])
    player.move("f3-f2")
    player.wait_for_turn()
    player.move("b5xc5")
    assert player.record == SHORT_GAME
    assert not player.part("debrief").is_visible()
