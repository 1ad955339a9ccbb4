"""The guided first game, at a real board and on the screen."""

import re

from playwright.sync_api import expect

from player import SHORT_GAME, Player
from rulebook.rules.gwyddbwyll import START, Record
from tapping import pause

PAGE = "en/gwyddbwyll/play.html"
BOTTOM = "(note) => note.lastElementChild?.getBoundingClientRect().bottom + scrollY || 0"


def test_two_people_lay_out_a_real_board_and_play_to_the_end(visit, lang):
    player = Player(visit(f"{lang}/gwyddbwyll/play.html", phone=True))
    player.hurry()
    # The lot falls on Lleu.
    player.load_dice([1])
    player.do("guide", "guide-table")
    laid = {}
    for step in range(7):
        if step == 3:
            player.page.reload()
            player.hurry()
        for square in re.findall(r"\b[a-h][1-8]\b", player.text("detail")):
            laid[square] = player.text("title").split(" ×")[0]
            assert laid[square] in player.label(square)
        player.do("lay-next")
    assert laid.keys() == START.pieces().keys()
    player.do("lay-next")

    cited = []

    def read():
        assert player.part("note").evaluate(BOTTOM) <= 640
        for link in player.part("note").locator('[data-tone="guide"] a.cite').all():
            cited.append(link.get_attribute("href").split("#")[1])

    for turn in Record.parse(SHORT_GAME).game.turns:
        player.wait_for_mode("throw")
        read()
        player.widget.locator(f'[data-enter="{turn.verdict.roll}"]').tap()
        if not turn.missed:
            player.wait_for_turn()
            read()
            player.play(str(turn.verdict.move))
    player.wait_for_mode("over")
    assert player.record == SHORT_GAME
    assert cited[:3] == ["roll", "roll", "missed-turn"] and {"approach", "blow"} < set(cited)


def test_on_the_screen_it_is_played_to_the_end_against_level_1(visit):
    player = Player(visit(PAGE, phone=True))
    player.hurry()
    player.seed(5)
    player.do("guide", "guide-screen", "lay-skip")
    tips = []
    guide = player.part("note").locator('[data-tone="guide"]')
    player.play_out(lambda: tips.extend(guide.all_inner_texts()))
    record = Record.parse(player.record)
    assert list(record.players.values()) == ["Computer 1"] and record.game.result
    assert "your roll allows" in tips[0] and len(tips) == len(set(tips)) >= 7


def test_a_piece_in_hand_says_how_it_moves(visit):
    player = Player(visit(PAGE, phone=True))
    player.load_dice([6])
    player.do("guide", "guide-table", "lay-skip")
    player.widget.locator('[data-enter="4"]').tap()
    player.square("e1").tap()
    expect(player.part("note")).to_contain_text("The Baron moves up to 2 squares")


def test_a_saved_game_keeps_the_roll_in_hand_and_the_guide(visit):
    player = Player(visit(PAGE, phone=True))
    player.load_dice([1])
    player.do("guide", "guide-table", "lay-skip")
    player.widget.locator('[data-enter="3"]').tap()
    player.play("c6-c7")
    player.widget.locator('[data-enter="4"]').tap()
    player.do("menu", "share")
    text, link = (player.part(it).input_value() for it in ("record", "link"))
    for saved in (text, link):
        other = Player(visit(PAGE, phone=True))
        other.do("load")
        other.paste(saved)
        other.do("play-on")
        assert other.match["roll"] == 4 and other.match["guide"]["told"]["lucky"] < 1
    # The roll was for the second turn.
    other.do("menu", "load")
    other.paste(f"{text}2. 1\n")
    assert other.match["roll"] is None


def test_the_coachs_switch_leaves_the_die_of_later_games_alone(visit):
    player = Player(visit(PAGE, phone=True))
    player.do("guide", "guide-table", "lay-skip", "menu")
    for on in (False, True):
        pause(player.page)
        player.part("switches").locator("[name=coach]").set_checked(on)
    assert player.match["realDie"] and not player.kept["choices"]["realDie"]


def test_the_screen_stays_awake_until_the_game_ends(visit):
    lock = """Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
      window.awake = true;
      return Object.assign(new EventTarget(), {release: async () => { window.awake = false; }});
    }}})"""
    player = Player(visit(f"{PAGE}#v=1&guide=table", phone=True, before=lock))
    player.page.wait_for_function("window.awake")
    player.do("lay-skip", "menu", "resign")
    player.page.wait_for_function("window.awake === false")
