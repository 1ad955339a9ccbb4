"""The tournament desk as a host uses it: on a phone, from a folder, with no network."""

import csv
import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from house_sets import SETS, chosen
from tapping import centre, double_tap, pause

THIRTEEN = "Anna Boris Vera Dylan Egor Fay Gwen Hal Ivan Jess Katya Lev Masha".split()  # noqa: SIM905
LISTS = Path(__file__).with_name("lists")
SAVED = Path(__file__).parents[3] / "released/tournament-1.json"


class Host:
    def __init__(self, page):
        self.page = page

    def tap(self, act):
        pause(self.page)
        self.page.tap(f'[data-act="{act}"]')

    def tab(self, name):
        pause(self.page)
        self.page.tap(f"[data-tab={name}]")

    def at_minute(self, minute):
        """Only the time is faked: Playwright's clock fakes timers too, which upsets the theme."""
        script = f"Date.now = () => {1_800_000_000_000 + 60_000 * minute}; 0"
        self.page.add_init_script(script)
        self.page.evaluate(script)

    def add(self, text):
        self.page.fill("[data-part=typed]", text)
        self.tap("add")

    def start(self, names, sets=4, minutes=120):
        self.add("\n".join(names))
        self.page.select_option("[data-part=sets]", str(sets))
        self.page.select_option("[data-part=minutes]", str(minutes))
        self.tap("start")
        return self

    def listed(self):
        return self.page.eval_on_selector_all(
            ".desk-players input", "all => all.map(it => it.value)"
        )

    def pairs(self):
        names = self.page.locator(".desk-game .desk-name").all_text_contents()
        return list(zip(names[::2], names[1::2], strict=True))

    def result(self, game, result):
        return self.page.locator(".desk-game").nth(game).locator(f"[data-result={result}]")

    def play(self, winner=min):
        """Enters the round's open results, and gives its pairs."""
        for game, pair in enumerate(pairs := self.pairs()):
            if not self.page.locator(".desk-game").nth(game).locator("[aria-pressed=true]").count():
                pause(self.page)
                self.result(game, "lleu" if winner(pair) == pair[0] else "coraniaid").tap()
        return pairs

    def go_on(self):
        pause(self.page)
        self.page.tap("[data-act=next], [data-act=play-off]")

    def finish(self):
        pairs = [self.play()]
        while not self.page.locator("[data-part=winner]").count():
            self.go_on()
            pairs.append(self.play())
        return pairs

    def points(self):
        self.tab("standings")
        rows = self.page.eval_on_selector_all(
            ".desk tbody tr",
            "all => all.map(it => ['.desk-name', 'b'].map(s => it.querySelector(s).textContent))",
        )
        self.tab("round")
        return dict(rows)

    def download(self, act):
        self.tab("files")
        with self.page.expect_download() as download:
            self.tap(act)
        return Path(download.value.path()).read_bytes()

    def event(self):
        event = json.loads(self.download("save"))["event"]
        self.tab("round")
        return event

    def load(self, data):
        file = {"name": "cup.json", "mimeType": "application/json", "buffer": data}
        self.page.set_input_files("[data-part=file]", file)

    def printed(self, act):
        self.tab("files")
        self.page.evaluate("window.print = () => {}; 0")
        self.tap(act)
        (sheet,) = PdfReader(io.BytesIO(self.page.pdf(format="Letter"))).pages
        return " ".join(sheet.extract_text().split())


@pytest.fixture
def host(visit):
    return lambda lang="en", **options: Host(
        visit(f"{lang}/gwyddbwyll/tournament.html", phone=True, offline=True, **options)
    )


def test_the_sheets_follow_the_hosts_house_rules_and_the_sign_leaves_the_screen(host):
    host = host(kept=chosen(SETS["club"], "Friday")).start(THIRTEEN[:4])
    sign = host.page.locator("#house-sign")
    expect(sign).not_to_be_in_viewport()
    sheet = host.printed("rules")
    assert "30 turns" in sheet and "FRIDAY" in sheet.upper().replace(" ", "")
    pause(host.page)
    sign.locator("[data-part=back]").tap()
    sheet = host.printed("rules")
    assert "100 turns" in sheet and "FRIDAY" not in sheet.upper().replace(" ", "")


def test_thirteen_players_on_four_sets_in_two_hours(host):
    host = host()
    page = host.page
    host.add("\n".join(f"{n}. {name}" for n, name in enumerate(["Ana", *THIRTEEN[1:]], 1)))
    page.get_by_label("Name of player 1", exact=True).fill("Anna")
    page.select_option("[data-part=sets]", "4")
    page.select_option("[data-part=minutes]", "120")
    page.keyboard.press("Tab")
    for told in ("6 rounds, about 2 h", "from 25 to 15 minutes", "won 60% and Lleu 26%"):
        expect(page.locator("[data-part=proposal]")).to_contain_text(told)
    host.tap("start")

    # The first name in the alphabet wins every game; but one result goes in wrongly.
    expect(page.locator("[data-act=next]")).to_be_disabled()
    wrong = host.pairs()[0]
    host.result(0, "draw").tap()
    rounds = [host.play()]
    host.go_on()
    second = host.pairs()

    host.tab("players")
    host.add("Zoe")
    leaver = max(name for pair in second for name in pair)
    page.get_by_label(f"Has left: {leaver}").tap()
    host.tab("round")
    assert host.pairs() == second
    expect(page.locator("select[data-absent]")).to_have_count(1)

    host.tap("earlier")
    host.result(0, "lleu" if min(wrong) == wrong[0] else "coraniaid").tap()
    page.reload()
    assert host.pairs() == second
    assert host.points()[min(wrong)] in ("1", "2")

    rounds += host.finish()
    *stage, (final,) = rounds
    stage = stage[: sum(not it["playOff"] for it in host.event()["rounds"])]
    met = [frozenset(pair) for pairs in stage for pair in pairs]
    assert len(stage) <= 5
    assert max(map(len, rounds)) == 4
    assert len(set(met)) == len(met)
    assert any("Zoe" in pair for pair in met)
    assert not any(leaver in pair for pairs in rounds[2:] for pair in pairs)
    assert "Anna" in final
    expect(page.locator("[data-part=winner] strong")).to_have_text("Anna")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "awarded to Anna" in host.printed("certificate")
    standings = host.printed("standings")
    assert all(name in standings for name in [*THIRTEEN, "Zoe"])
    assert "How it works" not in standings


def test_a_plan_that_cannot_fit_says_what_is_needed(host):
    host = host()
    host.add("\n".join(THIRTEEN))
    host.page.select_option("[data-part=sets]", "1")
    # Six games leave eight players, who need seven more, at 10 + 5 minutes each.
    expect(host.page.locator("[data-part=proposal]")).to_contain_text("3 h 15 min. With 2 sets")
    expect(host.page.locator("[data-act=start]")).to_have_count(0)


def test_pasted_lists_become_names_and_the_rest_stays_in_the_box(host):
    host = host("ru")
    russian = ["Анна Лесная", "Борис Перов", "Вера Ручьёва", "Егор Камышов"]
    host.add((LISTS / "tg-emoji.txt").read_text("utf-8"))
    assert host.listed() == russian
    expect(host.page.locator("[data-part=typed]")).to_have_value("Турнир в субботу!")
    host.tap("clear")
    expect(host.page.locator("[data-part=typed]")).to_be_empty()
    host.tap("undo")
    host.add("Пётр\nпетр")
    assert (host.listed(), host.page.input_value("[data-part=typed]")) == (["Пётр"], "петр")
    expect(host.page.locator(".desk-told")).to_contain_text("уже есть в списке")


def test_two_tabs_keep_each_others_results_and_undo_survives_a_reload(host):
    first = host().start(THIRTEEN)
    second = Host(first.page.context.new_page())
    second.page.goto(first.page.url.replace("/en/", "/ru/"))
    first.result(0, "lleu").tap()
    expect(second.result(0, "lleu")).to_have_attribute("aria-pressed", "true")
    second.result(1, "draw").tap()
    expect(first.page.locator("[aria-pressed=true]")).to_have_count(2)
    first.page.reload()
    first.tap("undo")
    expect(second.result(1, "draw")).to_have_attribute("aria-pressed", "false")
    expect(second.result(0, "lleu")).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_undoes_one_step(host):
    host = host().start(THIRTEEN)
    host.play()
    double_tap(host.page, *centre(host.page.locator("[data-act=undo]")))
    expect(host.page.locator("[aria-pressed=true]")).to_have_count(3)


def test_the_clock_runs_through_a_reload_and_starts_afresh_each_round(host):
    host = host(own_context=True)
    page, digits = host.page, host.page.get_by_role("timer")
    host.at_minute(0)
    host.start(THIRTEEN).tap("start-clock")
    host.at_minute(5)
    page.reload()
    expect(digits).to_have_text("10:00")
    host.tap("pause")
    host.at_minute(35)
    host.tap("resume")
    expect(digits).to_have_text("10:00")
    host.at_minute(45)
    expect(page.locator(".desk-clock")).to_contain_text("Time!")
    host.play()
    host.go_on()
    expect(digits).to_have_text("15:00")


def test_a_level_final_is_settled_and_a_correction_can_redraw_it(host):
    host = host().start(["Ann", "Bob", "Cai", "Dan"], sets=2, minutes=30)
    page = host.page
    (one, other), (third, fourth) = host.play(lambda pair: pair[0])
    host.go_on()
    host.tap("start-clock")
    host.result(0, "draw").tap()
    expect(page.locator("[data-part=winner]")).to_have_count(0)
    page.locator("[data-through]", has_text=one).tap()
    expect(page.locator("[data-part=winner]")).to_contain_text(one)

    host.tap("earlier")
    host.result(0, "coraniaid").tap()
    host.tap("current")
    assert set(host.pairs()[0]) == {one, third}
    host.tab("standings")
    host.tap("redraw")
    expect(page.locator("[data-act=start-clock]")).to_be_visible()
    assert set(host.pairs()[0]) == {other, third}
    host.tab("players")
    host.add("Eve")
    expect(page.locator(".desk-told")).to_contain_text("too late")
    assert sorted(host.listed()) == sorted([one, other, third, fourth])


def test_a_round_is_paired_again_for_who_is_there_and_the_stage_can_end_early(host):
    host = host().start(THIRTEEN[:7], sets=4, minutes=180)
    host.tab("players")
    host.add("Zoe")
    host.tab("round")
    host.tap("pair-again")
    assert {name for pair in host.play() for name in pair} == {*THIRTEEN[:7], "Zoe"}
    host.tap("end-early")
    expect(host.page.locator(".desk-head")).to_contain_text("Semi-finals")
    expect(host.page.locator("[data-part=field]")).to_contain_text("4 players instead of 2")


def test_a_set_is_lost_and_two_are_gained(host):
    host = host().start(THIRTEEN)

    def have(sets):
        host.tab("files")
        host.page.select_option("[data-part=sets]", str(sets))
        host.tab("round")

    expect(host.page.locator("[data-act=pair-again]")).to_have_count(0)
    have(3)
    # Of 19 games 4 are seated; the rest take 5 rounds, and the final one, at 15 + 5 minutes each.
    expect(host.page.locator(".desk-panel")).to_contain_text("will now take about 2 h 20 min")
    host.tap("pair-again")
    first = host.play()
    have(5)
    assert (len(first), host.pairs()) == (3, first)
    host.go_on()
    assert len(host.pairs()) == 5


def test_opening_a_file_by_mistake_costs_the_clock_nothing(host):
    host = host(own_context=True)
    page = host.page
    host.at_minute(0)
    host.start(THIRTEEN).tap("start-clock")
    host.at_minute(5)
    host.load(host.download("save"))
    expect(page.get_by_role("timer")).to_have_text("10:00")
    host.tab("files")
    host.load(SAVED.read_bytes())
    expect(page.locator(".desk-head")).to_contain_text("Round 2")
    host.tap("undo")
    expect(page.get_by_role("timer")).to_have_text("10:00")


def test_a_file_carries_the_event_and_a_bad_one_changes_nothing(host):
    first, second = host().start(THIRTEEN), host("ru")
    pairs = first.play()
    saved = first.download("save")
    second.add("Ян\nЛи\nКим")
    broken = json.loads(saved)
    broken["event"]["rounds"][0]["matches"][0]["players"][0] = 13
    for data, told in [
        (b"Ann\nBob", "это не турнир"),
        (json.dumps(broken).encode(), "повреждён тур 1"),
    ]:
        second.load(data)
        expect(second.page.locator(".desk-told")).to_contain_text(told)
        assert second.listed() == ["Ян", "Ли", "Ким"]
    second.load(saved.decode().encode("utf-8-sig"))
    expect(second.page.locator("[aria-pressed=true]")).to_have_count(4)
    assert second.pairs() == pairs
    second.tab("files")
    second.tap("open")
    assert second.listed() == ["Ян", "Ли", "Ким"]
    expect(second.page.locator(".desk-earlier")).to_contain_text("13 игроков")


def test_a_file_of_the_first_version_opens_and_prints_its_round(host):
    host = host()
    host.load(SAVED.read_bytes())
    expect(host.page.locator(".desk-head")).to_contain_text("Round 2")
    assert host.points() == {"Ann": "1½", "Bob": "½", "Cai": "1", "Dan": "1"}
    assert "1 Ann : Cai" in host.printed("pairings")
    host.tab("round")
    host.tap("earlier")
    assert "Round 1" in host.printed("pairings")


def test_a_name_stays_text(host):
    names = ["=SUM(A1)", '@"Red"; Ann', "<b>Ян</b>", "007"]
    host = host("ru")
    host.add("A\nB\nC\nD")
    for field, name in zip(host.page.locator(".desk-players input").all(), names, strict=True):
        field.fill(name)
        field.blur()
    host.tap("start")
    assert {name for pair in host.pairs() for name in pair} == set(names)
    host.result(0, "draw").tap()
    for act, columns in (("csv-standings", [1]), ("csv-games", [2, 3])):
        text = host.download(act).decode("utf-8-sig")
        _, *rows = csv.reader(io.StringIO(text), delimiter=";")
        written = {row[at] for row in rows for at in columns}
        assert written == {"'=SUM(A1)", '\'@"Red"; Ann', "<b>Ян</b>", "'007"}
        assert "0,5" in rows[0]


def test_two_latecomers_are_named_and_the_games_are_cut_to_fit(host):
    host = host("ru").start(THIRTEEN[:10], sets=3, minutes=150)
    page = host.page
    host.result(0, "lleu").tap()
    host.tab("players")
    host.add("Лев и Мария")
    expect(page.locator(".desk-told")).to_contain_text("2 игрока: Лев, Мария")
    host.tab("round")
    expect(page.locator("[data-part=overrun]")).to_contain_text("2 ч 55 мин")
    host.tap("shorten")
    page.reload()
    expect(page.locator("[data-part=overrun]")).to_have_count(0)
    expect(page.get_by_role("timer")).to_have_text("20:00")
    host.play()
    host.go_on()
    # 125 minutes are left for six rounds, with a break of 5 in each.
    expect(page.get_by_role("timer")).to_have_text("15:00")


def test_the_next_player_is_offered_for_a_finalist_who_has_left(host):
    host = host().start(["Ann", "Bob", "Cai", "Dan"], sets=2, minutes=30)
    page = host.page
    host.play()
    host.go_on()
    ((stays, leaves),) = host.pairs()
    host.tab("players")
    page.get_by_label(f"Has left: {leaves}").tap()
    assert f'"{leaves}",1,1,0,1,"Final","has left"' in host.download("csv-standings").decode()
    host.tab("players")
    page.get_by_label(f"Is back: {leaves}").tap()
    expect(page.locator(".desk-told")).to_contain_text("the forfeit in round 2 stands")
    host.tab("round")
    expect(page.locator("[data-part=winner]")).to_have_count(0)
    host.tap("bring-in")
    page.reload()
    assert stays in host.pairs()[0] and leaves not in host.pairs()[0]
    expect(page.locator("[aria-pressed=true], [data-part=outdated]")).to_have_count(0)
    host.tap("undo")
    host.tap("walkover")
    expect(page.locator("[data-part=winner]")).to_contain_text(stays)


def test_the_host_is_asked_for_the_column_and_a_title_in_hand_survives_a_reload(host):
    host = host()
    host.add("York,Ann,15\nBath,Bob,14\nEly,Cai,9")
    assert host.listed() == []
    pause(host.page)
    host.page.get_by_role("button", name="Ann, Bob…", exact=True).tap()
    host.page.fill("[data-part=title]", "Oak cup")
    host.page.reload()
    expect(host.page.locator("[data-part=title]")).to_have_value("Oak cup")
    assert host.listed() == ["Ann", "Bob", "Cai"]


def test_after_a_reload_the_clock_asks_for_a_tap_and_rings_with_the_screen_awake(host):
    host = host(own_context=True)
    page = host.page
    host.at_minute(0)
    host.start(THIRTEEN).tap("start-clock")
    page.add_init_script("""
        window.tones = 0;
        OscillatorNode.prototype.start = () => tones++;
        OscillatorNode.prototype.stop = () => {};
        WakeLock.prototype.request = async () =>
          (window.lock = { released: false, release: () => (lock.released = true) });
    """)
    page.reload()
    host.tap("sound")
    expect(page.locator("[data-act=sound]")).to_have_count(0)
    page.wait_for_function("!lock.released")
    host.at_minute(15)
    page.wait_for_function("tones > 0 && lock.released")


def test_a_translated_page_goes_on(host):
    host = host(own_context=True)
    host.at_minute(0)
    host.start(THIRTEEN).tap("start-clock")
    # As Chrome's translator does it, and even where it is asked not to.
    host.page.evaluate("""() => {
        for (const element of document.querySelectorAll(".desk *"))
          for (const text of [...element.childNodes].filter((it) => it.nodeType === 3))
            text.replaceWith(Widgets.make("font", {}, text.data));
    }""")
    host.at_minute(5)
    expect(host.page.get_by_role("timer")).to_have_text("10:00")
    host.play()
    host.go_on()
    expect(host.page.locator(".desk-head h2")).to_have_text("Round 2of 6")


def test_the_language_switch_and_back_keep_the_open_tab(host):
    host = host().start(THIRTEEN[:4])
    host.tab("standings")
    host.page.locator("a.language-switch").first.tap()
    expect(host.page.locator(".desk-bar [aria-current=true]")).to_have_text("Таблица")
    host.page.go_back()
    expect(host.page.locator(".desk-bar [aria-current=true]")).to_have_text("Standings")
