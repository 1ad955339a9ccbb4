"""The master-class as slides."""

import re

import pytest

from house_sets import FILES, SETS, chosen
from rulebook.book.book import Book
from rulebook.catalog import Catalog
from rulebook.content import Content
from rulebook.games.gwyddbwyll.handouts import master_class as printed
from rulebook.games.gwyddbwyll.slides import master_class
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import Rules

PAGE = "gwyddbwyll/master-class.html"
# How far anything spills, the picture's height, and the size of the smallest words.
MEASURED = """() => {
  const words = document.querySelector(".slide.shown .slide-words");
  const spills = [document.documentElement, words]
    .flatMap((it) => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]);
  const sizes = [...words.querySelectorAll("p")]
    .map((it) => parseFloat(getComputedStyle(it).fontSize));
  const picture = document.querySelector(".slide.shown svg").getBoundingClientRect();
  return [Math.max(...spills), picture.height, Math.min(...sizes)];
}"""


def slides_of(book):
    return {it.name: it for it in master_class(book.contexts["gwyddbwyll"])}


def under(file, lang="en"):
    content = Content(games=all_content().games, rules_file=file)
    return Book(content, Catalog.load(content), lang)


def shown(page):
    return page.locator(".slide:visible").get_attribute("data-slide")


def test_the_slides_say_and_ask_what_the_printed_script_does(books, lang):
    slides = slides_of(books[lang]).values()
    said = {text for it in slides for _, text in it.cues}
    asked = {it.question: it.answer for it in slides if it.answer}
    parts = printed.data(books[lang])["parts"]
    assert len(parts) == 7
    for part in parts:
        assert part["say"] in said
        assert asked[part["ask"]] == (part.get("answer") or part["position"]["caption"][0])


def test_every_answer_follows_its_question_whose_picture_tells_nothing(books):
    slides = slides_of(books["en"])
    names = list(slides)
    assert names == list(slides_of(books["ru"]))
    for name in (it for it in names if slides[it].answer):
        before = slides[names[names.index(name) - 1]]
        assert (before.question, before.answer) == (slides[name].question, "")
    assert "2 against 2" in slides["capturing-answer"].scene.alt
    assert "against" not in slides["capturing-question"].scene.alt
    assert "e5" in slides["moving-answer"].scene.alt
    assert "e5" not in slides["moving-question"].scene.alt


def test_the_answers_are_those_of_the_rules(books):
    slides = slides_of(books["en"]).values()
    assert {it.name: it.allowed for it in slides if it.allowed is not None} == {
        "capturing-answer": False,
        "striking-answer": False,
        "diagonal-adds-nothing-answer": False,
        "no-walk-and-strike-answer": False,
        "friends-do-not-defend-answer": True,
        "helper-needs-no-roll-answer": True,
    }


@pytest.mark.slow
def test_house_rules_change_the_answers_and_drop_a_mistake_that_is_none(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text(
        "format = 1\n[gwyddbwyll]\nwalk_and_strike = true\n[gwyddbwyll.champion]\nspeed = 2\n"
    )
    slides = slides_of(under(file))
    assert "no-walk-and-strike-question" not in slides
    assert "may walk up and capture" in slides["striking"].cues[0][1]
    assert slides["pieces-answer"].answer.startswith("Its strength is 3")


@pytest.mark.slow
def test_no_slide_speaks_of_a_piece_that_the_set_up_lacks(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text('format = 1\n[gwyddbwyll]\nset_up = "k7/8/8/8/8/8/8/7P"\n')
    slides = slides_of(under(file)).values()
    told = " ".join(
        f"{it.text} {it.question} {it.answer} {it.cues} {it.scene.alt}" for it in slides
    )
    assert "Pendragon" in told and not re.findall("Rycar|Baron|Champion", told)


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_the_page_is_written_under_any_house_rules(name):
    book = under(FILES[name], "ru")
    assert 'data-slide="playing-answer"' in book.html(book.pages["gwyddbwyll/master-class.md"])


def test_keys_turn_the_slides_and_a_reload_and_the_other_language_keep_the_place(visit):
    page = visit(f"en/{PAGE}")
    for key, name in [
        ("PageUp", "start"),
        ("PageDown", "goal"),
        ("Space", "goal-question"),
        ("ArrowRight", "goal-answer"),
        ("ArrowLeft", "goal-question"),
    ]:
        page.keyboard.press(key)
        assert shown(page) == name
    assert "The Coraniaid have" not in page.inner_text(".deck")
    page.reload()
    assert shown(page) == "goal-question"
    page.click(".language-switch")
    page.wait_for_url(re.compile("/ru/"))
    assert shown(page) == "goal-question"
    # A held key, which repeats.
    page.keyboard.down("PageDown")
    page.keyboard.down("PageDown")
    page.keyboard.up("PageDown")
    assert "Победили Кораниайд" in page.inner_text(".deck")


def test_the_space_bar_still_turns_after_a_click_on_a_button(visit):
    page = visit(f"en/{PAGE}#goal")
    page.click("[data-part=cues]")
    assert "The High King of the Britons" in page.inner_text(".deck")
    page.click("[data-act=full-screen]")
    page.keyboard.press("Space")
    assert shown(page) == "goal-question" and page.locator(".md-header").is_hidden()
    page.keyboard.press("Escape")
    assert page.locator(".md-header").is_visible()


def test_a_tap_turns_one_slide_even_if_it_is_double(phone):
    page = phone(f"ru/{PAGE}#goal")
    page.evaluate("""() => {
      const taps = [1, 2].map((detail) => new MouseEvent("click", { clientX: 300, detail }));
      for (const tap of taps) document.querySelector(".slides").dispatchEvent(tap);
    }""")
    assert shown(page) == "goal-question"
    page.reload()
    page.touchscreen.tap(20, 300)
    assert shown(page) == "goal"


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_every_slide_fits_and_reads_from_the_back(visit, lang, width, height):
    page = visit(f"{lang}/{PAGE}", viewport={"width": width, "height": height})
    for _ in range(page.locator(".slide").count() - 1):
        page.keyboard.press("PageDown")
        spills, picture, smallest = page.evaluate(MEASURED)
        assert spills <= 1 and picture > 0.75 * height and smallest > height / 26, page.url
    assert "#skirmish" in page.url


def test_the_readers_own_rules_are_noted_on_an_answer_that_they_overrule(visit):
    rules = Rules(walk_and_strike=True)
    page = visit(f"en/{PAGE}#no-walk-and-strike-answer", kept=chosen(rules))
    assert page.locator(".slide.shown [data-differs]").is_visible()
    assert page.evaluate(MEASURED)[0] <= 1


@pytest.mark.parametrize(
    ("name", "said"), [("striking", "Helpers"), ("pieces-question", "The King’s strength is 4.")]
)
def test_the_readers_own_rules_are_noted_on_a_motto_and_on_a_table(visit, name, said):
    page = visit(f"en/{PAGE}#{name}", kept=chosen(SETS["club"]))
    assert said in page.inner_text(".slide.shown [data-differs]")


def test_with_no_script_the_slides_stand_in_a_column(visit):
    page = visit(f"en/{PAGE}", java_script_enabled=False)
    assert (
        page.locator("[data-slide=goal], [data-slide=playing-answer]")
        .locator("visible=true")
        .count()
        == 2
    )


@pytest.mark.slow
def test_capturing_is_shown_by_a_capture_where_a_stronger_king_spoils_the_usual_one():
    assert "2 + 1 = 3 beats 2" in slides_of(under(FILES["club"]))["capturing"].scene.alt
