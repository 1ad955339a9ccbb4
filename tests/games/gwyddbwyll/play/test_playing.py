"""Games on the play page, by taps."""

import gzip
from collections import Counter
from functools import partial
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from playwright.sync_api import expect

from accessibility import findings
from player import SHORT_GAME, Player, from_position, opening
from rulebook.rules.gwyddbwyll import START, Record, Side, legal_moves

PAGE = "en/gwyddbwyll/play.html"


def test_two_people_play_to_a_win_through_a_reload_and_load_the_saved_game(visit, tmp_path):
    turns = Record.parse(SHORT_GAME).game.turns
    rolls = [turn.verdict.roll for turn in turns]
    player = Player(visit(PAGE, phone=True))
    player.load_dice(rolls)
    player.start(level=0, first="lleu")
    for number, turn in enumerate(turns, 1):
        if turn.missed:
            continue
        player.wait_for_turn()
        if number == 8:
            player.page.reload()
            player.load_dice(rolls[number:])
            assert player.text("detail") == "On a 4, move a Rycar or a Baron."
        player.play(str(turn.verdict.move))
    player.wait_for_mode("over")
    assert player.text("title") == "The Coraniaid win!"
    trophies = player.part("coraniaid").locator('[data-part="taken"] [role="img"]')
    assert [it.get_attribute("aria-label") for it in trophies.all()] == [
        "Captured: Pendragon × 1",
        "Captured: Lleu’s Rycar × 2",
    ]

    player.do("menu", "share")
    with player.page.expect_download() as download:
        player.do("download")
    download.value.save_as(tmp_path / "game.txt")
    assert (tmp_path / "game.txt").read_text("utf-8") == SHORT_GAME

    friend = Player(visit("ru/gwyddbwyll/play.html", phone=True))
    friend.do("load")
    friend.part("file").set_input_files(tmp_path / "game.txt")
    friend.wait_for_mode("over")
    assert friend.text("title") == "Победа Кораниайд!"
    friend.do("back")
    assert (friend.text("title"), friend.label("c5")) == ("Ход 11 из 12", "c5, Пендрагон")
    friend.do("first", "forward")
    assert friend.text("detail") == "Рыцарь идёт с c6 на c7."


def test_a_whole_game_against_the_computer_is_one_that_python_accepts(visit):
    player = Player(visit(PAGE, phone=True))
    player.hurry()
    player.seed(7)
    player.start(level=1, side="coraniaid")
    player.play_out()
    record = Record.parse(player.record)
    titles = {Side.CORANIAID: "You win!", Side.LLEU: "The computer wins", None: "A draw"}
    assert player.text("title") == titles[record.game.result.winner]
    assert record.players == {Side.LLEU: "Computer 1"}
    expect(player.part("key-moves").locator("li")).to_have_count(3, timeout=30_000)
    player.do("again")
    assert Record.parse(player.record).players == {Side.CORANIAID: "Computer 1"}


def test_the_public_functions(visit):
    page = visit(PAGE)
    legal = [str(move) for move in legal_moves(START, 3)]
    assert page.evaluate("at => Rulebook.legalMoves(at, 3)", str(START)) == legal
    choose = "Rulebook.chooseMove('8/8/8/8/3Pk3/8/8/8 l', 6, {level: 3, ms: 20})"
    assert page.evaluate(choose) == "d4xe4"


def test_the_page_runs_while_the_computer_thinks_and_can_stop_it(visit):
    """A search that never yielded would spend its whole budget, and answer."""
    outcome = visit(PAGE).evaluate(
        """(start) => {
          const stop = new AbortController();
          setTimeout(() => stop.abort());
          return Rulebook.chooseMove(start, 6, { nodes: 2e7, signal: stop.signal })
            .then(() => "answered", (error) => error.name);
        }""",
        str(START),
    )
    assert outcome == "AbortError"


def test_lots_and_the_die_are_fair(visit):
    """Evenly spread random numbers give evenly spread outcomes."""
    player = Player(visit(PAGE, phone=True))
    outcomes = player.page.evaluate("""async () => {
      const found = [];
      for (let n = 0; n < 12; n++) {
        Math.random = () => (n + 0.5) / 12;
        document.querySelector("[data-do=start]").click();
        await new Promise((resume) => setTimeout(resume));
        found.push(Saved.read("gwyddbwyll-games").games[0]);
      }
      return found;
    }""")
    assert Counter(it["roll"] for it in outcomes) == dict.fromkeys(range(1, 7), 2)
    records = [Record.parse(it["record"]) for it in outcomes]
    assert Counter(it.game.start.turn for it in records) == dict.fromkeys(Side, 6)
    assert Counter(side for it in records for side in it.players) == dict.fromkeys(Side, 6)


def test_missed_turns_are_shown_and_need_no_tap(visit):
    visit = partial(visit, own_context=True)
    player = Player.seated(visit, "Gwyddbwyll 1\nCoraniaid: Computer 1", roll=3)
    player.page.clock.install()
    # Or the theme's timers, set on the real clock, could not be cancelled.
    player.page.reload()
    player.page.clock.pause_at("2100-01-01")
    player.load_dice([1, 2, 2, 4])
    player.move("c3-c2")
    # The first of a run stays long enough to be read, and the rest pass quickly.
    run = [("The computer misses", 600), ("You miss", 150), ("The computer misses", 150)]
    for title, ms in run:
        expect(player.part("title")).to_have_text(f"{title} a turn")
        player.page.clock.run_for(ms)
    expect(player.part("title")).to_have_text("Your move")
    assert player.text("note") == "You missed 1 turn: you rolled 2."
    assert player.record.endswith("1. 3 c3-c2\n2. 1\n3. 2\n4. 2\n")


def test_undo_takes_back_the_computers_answer_and_keeps_the_roll(visit):
    start = "Gwyddbwyll 1\nCoraniaid: Computer 2\nFirst: Lleu\n"
    player = Player.seated(visit, start, roll=4)
    player.hurry()
    player.load_dice([5, 6])
    player.move("c3-c2")
    expect(player.part("detail")).to_have_text("On a 6, move any piece.")
    player.do("undo")
    assert (player.record, player.match["roll"]) == (start, 4)


def test_a_real_die_is_typed_in_and_a_wrong_number_undone(visit):
    player = Player.seated(visit, opening(0), realDie=True)
    player.hurry()
    player.widget.locator('[data-enter="5"]').tap()
    player.do("undo")
    player.page.keyboard.press("3")
    player.move("c6-c7")
    player.widget.locator('[data-enter="1"]').tap()
    expect(player.part("title")).to_have_text("Lleu to move")
    assert player.record == opening(2)


def test_an_illegal_move_is_explained_and_not_made(visit):
    player = Player.seated(visit, opening(7), roll=5)
    player.move("b5xc5")
    assert (
        player.text("note")
        == "The attack total is too low: 3 against 4, and it takes at least 5. rule 6.2"
    )
    assert player.record == opening(7)


def test_a_game_can_be_given_up_and_resumed(visit):
    player = Player.seated(visit, opening(7), roll=4)
    for action, result in (("resign", "Coraniaid resign"), ("draw", "draw")):
        player.do("menu", action)
        assert player.record == f"{opening(7)}Result: {result}\n"
        player.do("menu", "reopen")
        assert (player.record, player.match["roll"]) == (opening(7), 4)


def test_the_hundredth_quiet_turn_is_announced_and_draws(visit):
    player = Player.seated(visit, from_position(START) + "1\n" * 99, roll=3)
    assert "1 more turn without a capture, and the game is drawn." in player.text("note")
    player.move("c1-c2")
    assert player.text("detail") == "A draw: 100 turns in a row without a capture."


def test_without_javascript_the_page_says_so_and_shows_the_set_up(visit, lang):
    page = visit(f"{lang}/gwyddbwyll/play.html", java_script_enabled=False)
    assert page.locator(".needs-script").is_visible()
    assert page.locator('figure[data-example="set-up"] svg').first.is_visible()
    assert page.locator('[data-widget="play"] button:not(.term):visible').count() == 0


def test_our_scripts_weigh_under_60_kb(visit):
    sources = visit(PAGE).evaluate("[...document.scripts].map((it) => it.src)")
    ours = [Path(url2pathname(urlparse(it).path)) for it in sources if "/assets/js/" in it]
    assert any("chooseMove" in path.read_text("utf-8") for path in ours)
    assert sum(len(gzip.compress(path.read_bytes())) for path in ours) < 60_000


def test_every_state_is_accessible_and_fits_a_narrow_phone(visit):
    player = Player.seated(visit, opening(10), roll=3, lang="ru")
    page = player.page
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 320, "height": 568})
    page.reload()

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert findings(page, ".play") == []

    check()
    player.load_dice([5])
    player.play("f3-f2")
    player.wait_for_turn()
    player.move("b5xc5")
    expect(player.part("key-moves").locator("li")).to_have_count(3)
    check()
    player.do("back")
    check()
    for dialog in ("new-game", "games", "guide"):
        page.keyboard.press("Escape")
        player.do("menu", dialog)
        check()
    player.do("guide-table")
    check()
    player.do("lay-skip")
    check()
