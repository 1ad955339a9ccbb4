"""The short games: their files, their fairness, and the way to them."""

import pytest

from measure_skirmishes import SEEDS, measure
from player import Player
from rulebook.catalog import Catalog
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.skirmishes import Skirmish
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import Record, Side


@pytest.mark.slow
def test_six_games_of_six_to_ten_pieces_are_short_and_fair(catalog):
    skirmishes = catalog.all(Skirmish)
    assert len(skirmishes) == 6
    for skirmish in skirmishes:
        assert 6 <= len(skirmish.position.pieces()) <= 10
        assert measure(skirmish, 2, SEEDS).good, skirmish.id


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ("8/8/8/8/3P4/8/8/bb6 l", "needs the Pendragon and at least one King"),
        ("8/8/8/8/3Pk3/8/8/b7 c", "leader on e4 can be captured at once"),
        ("k7/8/8/8/3P4/8/8/r7 l", "too weak ever to capture the leader on d4"),
    ],
)
def test_a_position_that_is_no_game_is_refused(tmp_path, position, fault):
    file = tmp_path / "mine.toml"
    file.write_text(f'kind = "skirmish"\ntitle = "A"\nidea = "B"\nposition = "{position}"', "utf-8")
    with pytest.raises(InputError, match=fault):
        Catalog.load(all_content(), [file])


def test_one_is_played_to_the_end_and_again_with_the_sides_swapped(visit, catalog):
    page = visit("ru/gwyddbwyll/skirmishes.html", phone=True)
    page.locator("#the-race a", has_text="За Ллеу").tap()
    page.wait_for_selector("[data-widget=play][data-ready]")
    player = Player(page)
    player.hurry()
    player.seed(3)
    player.play_out()
    first = Record.parse(player.record)
    player.do("again")
    second = Record.parse(player.record)
    assert first.game.result
    assert first.game.start == second.game.start == catalog.get(Skirmish, "the-race").position
    assert (list(first.players), list(second.players)) == ([Side.CORANIAID], [Side.LLEU])


def test_the_course_ends_by_offering_one(visit, catalog):
    page = visit("en/gwyddbwyll/course/ten-minutes.html#finish", phone=True)
    page.locator(".lesson-onward .primary").tap()
    page.wait_for_selector("[data-widget=play][data-ready]")
    assert Record.parse(Player(page).record).game.start == catalog.all(Skirmish)[0].position


def test_its_idea_is_told_before_the_coachs_warnings(visit):
    link = "en/gwyddbwyll/play.html#v=1&skirmish=strength-in-numbers&side=lleu"
    player = Player(visit(link, phone=True))
    player.wait_for_turn()
    assert "Strengths add up" in player.text("note")


def test_one_that_is_only_opened_is_not_listed_but_outlives_a_reload(visit):
    player = Player(visit("en/gwyddbwyll/play.html", phone=True))
    for id in ("the-race", "two-kings", "strength-in-numbers"):
        player.page.evaluate(f"location.hash = 'v=1&skirmish={id}&side=both'")
        player.page.wait_for_function("!location.hash")
    player.page.reload()
    assert [it["skirmish"] for it in player.kept["games"]] == ["strength-in-numbers"]
    player.do("menu", "games")
    assert player.page.locator("[data-game]").count() == 0
    player.page.keyboard.press("Escape")
    player.wait_for_turn()
    player.play("pass")
    player.do("menu", "games")
    assert player.page.locator("[data-game]").count() == 1
