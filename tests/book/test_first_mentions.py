"""Wherever a figure, a step or a verdict names a piece or a side, the reader gets its term."""

import json
import re

import lxml.html
import pytest

from built_pages import addresses, parse

# Stems, and not the glossary's own forms, so that a case which it lacks is caught.
NAMES = {
    "gwyddbwyll": {
        "rycar": "rycar|рыцар",
        "baron": "baron|барон",
        "champion": "champion|чемпион",
        "king": "(?<!high )(?<!верховный )(?:kings?\\b|корол)",
        "pendragon": "pendragon|пендрагон",
        "lleu": "lleu|ллеу",
        "coraniaid": "coraniaid|кораниайд",
        "clas": r"(?:clas|клас(?:|а|у|ом|е))\b",
    },
    "corners": {
        "peasant": "peasant|крестьян(?!ск)",
        "warrior": "warrior|воин(?!ск)",
        "castle": "castle|замок|замк(?!н)",
        "mill": r"mills?\b|мельниц",
        "ram": r"rams?\b|таран",
        "catapult": "catapult|катапульт",
        "lighthouse": "lighthouse|маяк",
        "race": r"elves|dwarves|orcs|humans|эльф|гном|орк|люд(?:и|ей|ям|ьми)\b",
    },
}
HEADING = "contains(@class, 'figure-title') or @data-no-terms"
UNREAD = f"ancestor::*[self::svg or self::script or self::a or self::button or {HEADING}]"

# Each step of a lesson page: its task, and its verdict after a hint.
STEPS = """async () => {
  const part = (name) => document.querySelector(`[data-part="${name}"]`);
  const seen = [];
  for (const id of [...part("trail").children].map((it) => it.hash)) {
    history.replaceState(null, "", id);
    dispatchEvent(new Event("hashchange"));
    await new Promise((done) => setTimeout(done));
    part("hint").click();
    await new Promise((done) => setTimeout(done));
    seen.push(part("task").outerHTML, part("verdict").outerHTML);
  }
  return seen;
}"""


def named(text, game):
    text = " ".join(text.lower().split())
    return {id for id, stem in NAMES[game].items() if re.search(rf"\b(?:{stem})", text)}


def unexplained(passage, game):
    text = " ".join(passage.xpath(f".//text()[not({UNREAD})]"))
    return named(text, game) - set(passage.xpath(".//@data-term"))


def check_live(page, game, passages):
    """Gives the terms met, each of which has its note on the page."""
    terms = set()
    for html in passages:
        passage = lxml.html.fromstring(html)
        assert not unexplained(passage, game), html
        marked = passage.xpath(".//@data-term")
        assert len(marked) == len(set(marked)), html
        terms.update(marked)
    notes = page.locator(".term-note").evaluate_all("all => all.map((it) => it.id)")
    assert {f"term-{id}" for id in terms} <= set(notes)
    return terms


def test_the_check_notices_a_missing_term():
    passage = lxml.html.fromstring('<p><b data-term="baron">Барон</b> рубит Рыцаря Ллеу.</p>')
    assert unexplained(passage, "gwyddbwyll") == {"rycar", "lleu"}


def test_figures_and_the_steps_shown_without_a_script(site, lang):
    checked = 0
    for address in addresses():
        game, page = address.split("/")[0], parse(site / lang / address)
        notes = {id.removeprefix("term-") for id in page.xpath("//*[@role='tooltip']/@id")}
        wanted = page.xpath("//@data-term | //figure//@data-piece-term")
        assert set(wanted) <= notes, address
        passages = page.xpath("//figure | //*[@data-verdict] | //ol[@class='lesson-stills']/li")
        for passage in passages if game in NAMES else []:
            assert not unexplained(passage, game), (address, passage.text_content())
            checked += 1
    assert checked > 300


def test_the_front_page(site, lang):
    leads = parse(site / lang / "index.html").xpath("//p[@class='lead']")
    for lead, game in zip(leads, NAMES, strict=True):
        assert lead.xpath(".//@data-term")
        assert not unexplained(lead, game)


def test_the_browser_is_given_the_terms_of_every_step_and_reply(site, lang):
    checked = 0
    for address in addresses():
        game, page = address.split("/")[0], parse(site / lang / address)
        if not page.xpath("//*[@data-part='task'][@data-terms]"):
            continue
        forms = json.loads("".join(page.xpath("//*[@id='rulebook-terms']/text()")) or "[]")
        data = page.xpath("//*[@data-widget]/script/text()")[0]
        for text in set(re.findall(r'"(?:task|hint|moral|text)":"([^"]+)"', data)):
            for id in named(text, game):
                patterns = "|".join(pattern for term, pattern in forms if term == id) or "$^"
                assert re.search(rf"\b(?:{patterns})\b", text, re.IGNORECASE), (address, id, text)
                checked += 1
        assert all(page.xpath(f"//*[@id='term-{id}']") for id, _ in forms), address
    assert checked > 1000


@pytest.mark.parametrize(
    ("address", "term"),
    [("gwyddbwyll/course/armies.html", "horde"), ("corners/course/siege.html", "ram")],
)
def test_lesson_steps_as_they_are_played(phone, lang, address, term):
    page = phone(f"{lang}/{address}")
    assert term in check_live(page, address.split("/")[0], page.evaluate(STEPS))


@pytest.mark.parametrize(
    ("address", "part", "expected"),
    [
        ("judge.html#v=1&victim=k&around=RBC0&roll=3", "ruling", {"rycar", "baron", "champion"}),
        ("judge.html#v=1&victim=P&around=r000", "ruling", {"rycar"}),
        ("lab.html#v=1&board=8/8/8/8/2Br4/8/8/P6k&turn=lleu&roll=4", "captures", {"rycar"}),
    ],
)
def test_verdicts(phone, lang, address, part, expected):
    page = phone(f"{lang}/gwyddbwyll/{address}")
    html = page.locator(f'[data-part="{part}"]').evaluate("it => it.outerHTML")
    assert check_live(page, "gwyddbwyll", [html]) >= expected


@pytest.mark.parametrize(
    ("address", "part", "prefix"),
    [
        ("gwyddbwyll/lab.html", "verdict", "gwyddbwyll.reason."),
        ("gwyddbwyll/play.html", "note", "coach."),
        ("corners/companion.html", "advice", "corners_"),
    ],
)
def test_all_that_the_lab_the_coach_and_the_companion_can_say(phone, lang, address, part, prefix):
    page, game = phone(f"{lang}/{address}"), address.split("/")[0]
    strings = json.loads(page.text_content("#rulebook-strings"))
    piece = strings.get("gwyddbwyll.kind.baron", "")
    texts = [it.replace("{piece}", piece) for key, it in strings.items() if key.startswith(prefix)]
    write = """async (element, texts) => {
      const seen = [];
      for (const text of texts) {
        element.textContent = text;
        await null;
        seen.push(element.outerHTML);
      }
      return seen;
    }"""
    # A placeholder's name is no word.
    texts = [re.sub(r"\{\w+", "{", text) for text in texts]
    assert check_live(page, game, page.locator(f'[data-part="{part}"]').evaluate(write, texts))
