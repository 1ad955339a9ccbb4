"""A game that cannot be won says so, and can be ended."""

import pytest
from playwright.sync_api import expect

from player import Player, from_position

LONE = "k7/8/8/8/8/8/8/7P"


@pytest.mark.parametrize(
    ("board", "muster"),
    [
        (LONE, 3),
        # 3 + 1 only equals the Pendragon's 4.
        ("kr6/8/8/8/8/8/8/7P", 4),
        ("krr5/8/8/8/8/8/8/7P", None),
        ("kb6/8/8/8/8/8/8/7P", None),
    ],
)
def test_it_says_when_the_coraniaid_can_no_longer_win(visit, board, muster):
    player = Player.seated(visit, from_position(f"{board} l"), roll=6)
    said = f"takes a total of 5, and their pieces can reach only {muster}."
    assert ("no longer win" in player.text("note")) == (said in player.text("note")) == bool(muster)


@pytest.mark.parametrize(("computer", "turn"), [("Lleu", "c"), ("Coraniaid", "l")])
def test_the_computer_accepts_a_draw_in_a_bare_ending(visit, computer, turn):
    record = from_position(f"8/8/2k5/8/8/5P2/8/8 {turn}", f"{computer}: Computer 3")
    player = Player.seated(visit, record, roll=6)
    player.part("note").get_by_text("Offer a draw").tap()
    player.wait_for_mode("over")
    assert player.record.endswith("Result: draw\n")


def test_it_declines_while_it_has_something_to_play_for(visit):
    record = from_position("8/8/2kb4/2b5/3P4/4k3/8/8 l", "Coraniaid: Computer 1")
    player = Player.seated(visit, record, roll=6)
    player.do("menu", "draw")
    expect(player.part("notice")).to_contain_text("declines the draw")
    player.wait_for_turn()
    assert (player.record, player.match["roll"]) == (record, 6)
