"""Games that come to the play page from a record, a link or storage, whole or damaged."""

import json
import re

import pytest
from playwright.sync_api import expect

from player import KEY, OLD_KEY, SHORT_GAME, Player, opening
from rulebook.content import HOME

PAGE = "en/gwyddbwyll/play.html"
LINK = "#v=1&turns=4&first=Lleu&moves=3c6c7.1.3c5c6.5a5b5"
TOO_LOW = "a5-b5 is illegal. The King needs a roll of at least 5, and the die shows 4."


def test_a_damaged_record_or_link_names_the_turn_and_leaves_the_game_alone(visit, tmp_path):
    player = Player.seated(visit, opening(7), roll=4)
    before = player.kept
    address = player.page.url
    player.do("menu", "load")
    player.paste(SHORT_GAME.replace("4. 5", "4. 4"))
    assert player.text("fault") == f"Turn 4 (line 6): {TOO_LOW}"
    player.paste(address + LINK.replace(".5a5", ".4a5"))
    assert player.text("fault") == f"Turn 4: {TOO_LOW}"
    for data, fault in ((b"1\n" * 600_000, "limit of 1 MB"), (b"\x89PNG\0\0\1", "not a text file")):
        (tmp_path / "game.txt").write_bytes(data)
        player.part("file").set_input_files(tmp_path / "game.txt")
        expect(player.part("fault")).to_contain_text(fault)
    player.page.keyboard.press("Escape")

    player.page.goto("about:blank")
    player.page.goto(address + LINK[:-9])
    assert "Turn 3: The link breaks off here" in player.text("notice")
    assert player.kept == before
    player.play("d7xc7")
    assert player.record.startswith(opening(8))


def test_a_shared_link_opens_the_game_and_keeps_the_one_in_progress(visit):
    sender = Player.seated(visit, opening(4), roll=3)
    sender.do("menu", "share")
    link = sender.part("link").input_value()
    assert link.endswith("play.html" + LINK.replace("&", "&roll=3&", 1))

    player = Player.seated(visit, opening(7), roll=4)
    player.page.goto(link)
    expect(player.part("title")).to_have_text("Turn 4 of 4")
    assert "Your own game is safe" in player.text("notice")
    assert "#" not in player.page.url
    player.do("menu", "games")
    player.part("game-list").get_by_text("7 turns").tap()
    assert (player.record, player.match["roll"]) == (opening(7), 4)


def test_no_game_is_dropped_and_only_the_player_removes_one(visit):
    player = Player.seated(visit, opening(7), roll=4, coach=False)
    link = player.page.url + LINK
    for _ in range(2):
        player.page.goto(link)
        expect(player.part("title")).to_have_text("Turn 4 of 4")
    assert sorted(player.records) == [opening(4), opening(7)]
    player.load_dice([3])
    player.do("play-on")
    player.play("c7-b7")
    played_on = player.record
    player.page.goto(link)
    player.do("menu", "load")
    player.paste(SHORT_GAME)
    player.do("back", "play-on", "menu", "new-game")
    player.part("choices").locator('[name="level"][value="0"]').check()
    player.part("choices").locator("button").tap()
    player.page.reload()
    others = {opening(7), played_on, opening(4), SHORT_GAME, opening(11)}
    assert set(player.records) == {*others, player.record}

    player.do("menu", "games")
    rows = player.part("game-list").locator("li")
    finished = rows.filter(has_text="12 turns · The Coraniaid win!").locator("[data-remove]")
    finished.tap()
    expect(rows).to_have_count(6)
    player.page.once("dialog", lambda question: question.accept())
    finished.tap()
    expect(rows).to_have_count(5)
    assert SHORT_GAME not in player.records


def test_a_link_in_a_second_tab_leaves_the_first_its_game(visit):
    first = Player.seated(visit, opening(7), roll=4, coach=False)
    second = first.page.context.new_page()
    second.goto(first.page.url + LINK)
    first.page.wait_for_function(f"JSON.parse(localStorage['{KEY}']).games.length === 2")
    first.page.reload()
    first.play("d7xc7")
    assert first.record.startswith(opening(8))
    expect(Player(second).part("title")).to_have_text("Turn 4 of 4")


def test_a_game_that_another_tabs_write_missed_is_stored_again(visit):
    player = Player.seated(visit, opening(7), roll=4, coach=False)
    before = json.dumps(player.kept)
    player.load_dice([6])
    player.play("d7xc7")
    player.wait_for_turn()
    for stale in (before, '{"version": 1, "games": []}'):
        player.page.evaluate(
            """([key, stale]) => {
              localStorage[key] = stale;
              dispatchEvent(new StorageEvent("storage", {key}));
            }""",
            [KEY, stale],
        )
        assert player.records == [opening(8)]


def test_a_real_die_goes_with_the_record_and_the_link(visit):
    sender = Player.seated(visit, opening(4), realDie=True)
    sender.do("menu", "share")
    for text in (sender.part(it).input_value() for it in ("record", "link")):
        friend = Player(visit(PAGE, phone=True))
        friend.do("load")
        friend.paste(text)
        friend.page.reload()
        friend.do("play-on")
        friend.wait_for_mode("throw")
        assert (friend.record, friend.match["roll"]) == (opening(4), None)


def test_other_links_under_open_a_game(visit):
    player = Player(visit(PAGE, phone=True))
    player.do("load")
    player.paste("https://example.org/judge.html#v=1&victim=r&around=B000")
    assert "meant for another page" in player.text("fault")
    player.paste("lab.html#v=1&board=8/8/8/8/3Pr3/8/8/8&turn=lleu")
    assert "needs the Pendragon and at least one King" in player.text("fault")
    player.paste("Look (lab.html#v=1&board=8/8/8/8/3Pk3/8/8/8&turn=lleu&roll=6).")
    player.do("play-on")
    player.move("d4xe4")
    assert player.text("title") == "Lleu wins!"


def test_a_friends_game_does_not_call_the_friend_you(visit):
    player = Player(visit(PAGE, phone=True))
    player.do("load")
    player.paste(SHORT_GAME.replace("First", "Lleu: Computer 1\nFirst"))
    expect(player.part("key-moves").locator("li")).to_have_count(3)
    assert player.text("title") == "The Coraniaid win!"
    assert not re.search(r"\byour?\b", player.text("table"), re.IGNORECASE)
    two = Player.seated(visit, opening(10), roll=6)
    assert two.text("note").startswith("Lleu’s Pendragon on c5 is in danger")
    assert not re.search(r"\byour?\b", two.text("table"), re.IGNORECASE)


@pytest.mark.parametrize(("name", "encoding"), [("Zoë", "cp1252"), ("Олег", "koi8-r")])
def test_a_file_in_another_old_encoding_is_not_garbled(visit, tmp_path, name, encoding):
    (tmp_path / "game.txt").write_bytes(f"Gwyddbwyll 1\nLleu: {name}\n".encode(encoding))
    player = Player(visit("ru/gwyddbwyll/play.html", phone=True))
    player.do("load")
    player.part("file").set_input_files(tmp_path / "game.txt")
    expect(player.page.get_by_text("не текстовый файл в кодировке UTF-8")).to_be_visible()


def test_a_file_as_windows_saves_it_and_a_name_that_stays_text(visit, tmp_path):
    text = "Гвиддвилл 1\r\nЛлеу: <img src=x> Ёж\r\n3 с6 – с7\r\n1\r\n"
    (tmp_path / "партия.txt").write_bytes(text.encode("utf-8-sig"))
    player = Player(visit(PAGE, phone=True))
    player.do("load")
    old = {"name": "old.txt", "mimeType": "text/plain", "buffer": text.encode("cp1251")}
    player.part("file").set_input_files(old)
    expect(player.page.locator("dialog[open]")).to_contain_text("UTF-8")
    player.part("file").set_input_files(tmp_path / "партия.txt")
    expect(player.part("lleu").locator('[data-part="player"]')).to_have_text("<img src=x> Ёж")
    assert player.record == opening(2).replace("First", "Lleu: <img src=x> Ёж\nFirst")


def test_with_storage_blocked_the_game_goes_on_and_says_so(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {value: new Proxy({}, {get: (_, name) => (key) => { if (String(key).startsWith('rulebook:')) throw new DOMException('blocked', 'SecurityError'); return null; }})})"  # noqa: E501
    player = Player(visit(PAGE, phone=True, before=blocked))
    player.load_dice([3])
    player.start(level=0, first="lleu")
    assert "not keeping the game" in player.text("notice")
    player.move("c6-c7")
    player.wait_for_turn()
    player.do("menu", "share")
    saved = player.part("record").input_value()
    assert saved == opening(1).replace("First", "# Roll for turn 2: 6\nFirst")


def test_a_damaged_game_stays_in_the_list_and_can_be_mended(visit):
    damaged = opening(4).replace("4. 5", "4. 4")
    old = json.dumps({"version": 1, "choices": {"level": 9}, "match": {"record": damaged}})
    player = Player(visit(PAGE, phone=True, kept={OLD_KEY: old}))
    assert f"Turn 4 (line 6): {TOO_LOW}" in player.text("notice")
    player.do("start", "menu", "games")
    assert "Computer 1" in player.record
    player.part("game-list").get_by_text("A damaged game").tap()
    assert (player.part("typed").input_value(), player.text("fault")[:6]) == (damaged, "Turn 4")


def test_storage_of_an_unknown_version_is_never_written_over(visit):
    newer = dict.fromkeys((KEY, OLD_KEY), '{"version": 9, "games": "?"}')
    player = Player(visit(PAGE, phone=True, kept=newer))
    assert "left untouched" in player.text("trouble")
    player.load_dice([3])
    player.start(level=0, first="lleu")
    player.move("c6-c7")
    player.page.reload()
    assert player.label("c7").startswith("c7, Lleu’s Rycar")
    assert {key: player.page.evaluate(f"localStorage['{key}']") for key in newer} == newer


def test_a_game_that_went_on_in_another_tab_is_taken_up(visit):
    first = Player.seated(visit, opening(6), roll=6)
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.load_dice([4])
    second.play("d5-c5")
    second.wait_for_turn()
    first.page.wait_for_function(f"localStorage['{KEY}'].includes('\"roll\":4')")
    expect(first.part("title")).to_have_text("Coraniaid to move")
    first.play("d7xc7")
    assert first.record.startswith(opening(8))


def test_the_manuals_link_holds_the_manuals_record(visit):
    manual = (HOME / "docs/manual/records.md").read_text("utf-8")
    record, link = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    assert Player(visit(f"en/gwyddbwyll/{link.strip()}")).record == record
