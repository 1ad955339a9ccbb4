"""The main paths through the site, from a folder. pytest runs these only when they are named."""

import pytest

from hosting import Host
from other_browsers import drivers

TURNS = """const turns = document.querySelector('[data-widget] [data-part="turns"]').textContent;
return new RegExp(arguments[0], "s").test(turns)"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def reader(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def at(reader, site):
    def open_page(address):
        reader.open(f"{site.as_uri()}/ru/{address}")
        assert reader.run("return document.getElementById('old-browser').hidden")
        return reader

    return open_page


def move(reader, origin, target):
    reader.click(f'[data-widget] [data-square="{origin}"]')
    reader.click(f'[data-widget] [data-square="{target}"]')


def test_a_term_is_underlined_and_explains_itself(at):
    reader = at("gwyddbwyll/rules.html")
    term = '[data-term="rycar"]'
    style = "const it = getComputedStyle(document.querySelector(arguments[0]));"
    assert reader.run(f"{style} return it.textDecorationLine", term) == "underline"
    reader.click(term)
    reader.sees('[role="tooltip"]', "Рыцарь")


def test_search_finds_a_rule(at):
    reader = at("index.html")
    reader.click(".md-search__input")
    reader.type(".md-search__input", "можно ли рубить по диагонали")
    reader.sees('.md-search-result__link[href*="gwyddbwyll/"]', "диагонал")


def test_a_lesson_refuses_a_diagonal_and_accepts_two_steps(at):
    reader = at("gwyddbwyll/course/moves.html#rycar-steps")
    move(reader, "d4", "e5")
    reader.sees('[data-widget] [data-tone="refused"]')
    reader = at("gwyddbwyll/course/moves.html#rycar-steps")
    move(reader, "d4", "d5")
    reader.sees('[data-widget] [data-tone="on"]')
    move(reader, "d5", "e5")
    reader.sees('[data-widget] [data-tone="right"]')


def test_the_judge_adds_up_a_blow(at):
    reader = at("gwyddbwyll/judge.html")
    reader.click('[data-part="victims"] [value="b"]')
    reader.click('[data-part="attackers"] [value="B"]')
    reader.click('[data-part="attackers"] [value="R"]')
    reader.sees('[data-widget] [data-part="ruling"]', "= 3")
    reader.sees('[data-widget] [data-part="ruling"]', "Можно")


def test_a_game_is_played_and_kept(at):
    reader = at("gwyddbwyll/play.html#v=1&turns=2&first=Lleu&moves=3c6c7.1")
    reader.run("window.eval('Math.random = () => 0.99')")
    reader.click('[data-do="play-on"]')
    reader.until("return !!document.querySelector('[data-choosing]')")
    move(reader, "c7", "c6")
    reader.until(TURNS, "c7.c6")
    at("gwyddbwyll/play.html").until(TURNS, "c7.c6")


def test_the_computer_captures_the_last_king(at):
    reader = at("gwyddbwyll/play.html")
    ask = "Rulebook.chooseMove('r7/8/8/8/3P4/8/C7/kR6 l', 6).then((it) => { document.title = it })"
    reader.run("window.eval(arguments[0])", ask)
    reader.until("return /^(a2|b1)xa1$/.test(document.title)")


def test_the_companion_counts_food_and_keeps_it(at):
    reader = at("corners/companion.html")
    reader.click("#food-tab")
    mills = "return document.getElementById('count-mills').value"
    before = int(reader.run(mills))
    reader.click('[data-part="mills"] [value="1"]')
    reader.sees("#food-panel", f"{5 * (before + 1)} − ")
    assert int(at("corners/companion.html").run(mills)) == before + 1


def test_a_hosted_site_is_saved_and_opens_with_no_network(reader, site):
    with Host(site) as host:
        reader.open(f"{host.url}ru/offline.html")
        reader.sees("[data-offline=saved]")
        host.go_away()
        reader.open(f"{host.url}ru/gwyddbwyll/lab.html")
        reader.sees("[data-square=d4]")
        reader.open(f"{host.url}ru")
        reader.sees("h1", "Гвиддвилл")
        reader.run("location = 'handouts/board-a4.pdf'")
        reader.sees("h1", "Этого нет на устройстве")
        host.shutdown()


def test_a_figure_plays_a_capture_steps_and_makes_a_png(at):
    reader = at("gwyddbwyll/captures.html#king-by-baron-and-rycars")
    figure = "#figure-king-by-baron-and-rycars"
    reader.until(
        """const box = document.querySelector(arguments[0]).getBoundingClientRect();
        return box.width >= 260 && box.left >= 0 && box.right <= innerWidth""",
        f"{figure} .shown svg",
    )
    reader.click(f'{figure} .shown [data-piece-term="baron"]')
    reader.sees(f"{figure} .played [role=status]", "Барон с c4 рубит")
    reader.click(f"{figure} .figure-steps :last-child")
    reader.sees(f"{figure} .shown .panel-text", "Король сам может")
    stub = """HTMLAnchorElement.prototype.click = function () { document.title = this.download; }"""
    reader.run("window.eval(arguments[0])", stub)
    reader.click(f"{figure} .figure-share")
    reader.until("return !document.querySelector('[data-tap-cover]')")
    reader.click(f'{figure} [data-act="png"]')
    reader.until("return document.title.endsWith('rycars.png')")


def test_the_desk_runs_a_tournament_through_a_reload(at):
    reader = at("gwyddbwyll/tournament.html")
    reader.type('[data-part="typed"]', "Анна, Борис, Вера")
    reader.click('[data-act="add"]')
    reader.click('[data-act="start"]')
    reader.click('[data-act="start-clock"]')
    reader.click('[data-result="lleu"]')
    reader = at("gwyddbwyll/tournament.html")
    reader.sees('[data-act="pause"]')
    reader.click('[data-tab="standings"]')
    reader.sees(".desk tbody tr:first-child b", "1")


def test_the_course_says_so_exactly_where_each_page_has_its_own_storage(at):
    at("gwyddbwyll/lab.html").run("window.eval('localStorage.probe = 1')")
    reader = at("gwyddbwyll/course/index.html")
    apart = reader.run("return window.eval('!localStorage.probe')")
    said = reader.run("return document.querySelector('[data-part=trouble]').textContent")
    assert ("отдельно" in said) == apart


def test_a_handout_from_a_link_is_set_in_pages(at):
    reader = at("print.html#v=1&gwyddbwyll.figure=king-by-rycars&corners.exercise=count-food&end=1")
    reader.sees('[data-part="tally"]', "2 страницы")
    piece = """const pages = document.querySelector('[data-part="pages"]').shadowRoot;
    return pages.querySelector("figure use").getBoundingClientRect().width"""
    assert reader.run(piece) > 0


def test_a_slide_and_a_figure_fill_the_window(at):
    share = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
    return box.bottom <= innerHeight && box.height / innerHeight"""
    reader = at("gwyddbwyll/master-class.html#capturing-question")
    reader.click('[data-part="next"]')
    reader.sees(".slide.shown [data-verdict]", "2")
    assert reader.run(share, ".slide.shown svg") > 0.35
    reader = at("gwyddbwyll/captures.html#king-by-rycars")
    reader.run("delete Element.prototype.requestFullscreen")
    reader.click('#figure-king-by-rycars [data-act="full-screen"]')
    assert reader.run(share, ".full-screen .shown svg") > 0.5
