"""The page on which a table ticks its readings, and the aid that it prints."""

import json
import tomllib

from playwright.sync_api import expect

from printed import Printed

GWYDDBWYLL = "rulebook:gwyddbwyll-house-rules"


def test_the_aid_prints_on_one_sheet_with_only_the_chosen_readings(visit, books, lang):
    points = books[lang].contexts["corners"].view("points")
    chosen = {"Q11": "a", "Q12": "b", "Q15": "a", "Q17": "b", "Q20": "a", "Q26": "ours"}
    page = visit(f"{lang}/corners/aid.html")
    for point, reading in chosen.items():
        page.check(f"[name={point}][value={reading}]")
    page.reload()
    expect(page.locator(".aid-phases:visible .late")).to_have_count(3)
    for paper in ("A4", "Letter"):
        aid = Printed(page.pdf(format=paper))
        assert len(aid.pages) == 2, paper
        for id, point in points.items():
            for reading, text in point.shorts.items():
                assert (not aid.lacks([text])) == (reading == chosen.get(id, "ours")), (paper, text)
        assert "Q" not in aid.text
        assert aid.lacks([points["Q20"].title])


def test_the_two_games_aids_have_different_titles(books, lang):
    say = books[lang].words.say
    assert say("handout-corners-aid.title") != say("handout-table-card.title")


def test_the_ticks_save_the_file_and_mark_what_differs(visit):
    page = visit("en/corners/aid.html")
    kept = {"version": 1, "on": True, "table": {"name": "North", "changes": {"king.speed": 2}}}
    page.evaluate("it => localStorage.setItem(...it)", [GWYDDBWYLL, json.dumps(kept)])
    page.check("[name=Q26][value=a]")
    page.check("[name=Q20][value=ours]")
    with page.expect_download() as saved:
        page.click("[data-part=save]")
    assert tomllib.loads(saved.value.path().read_text("utf-8")) == {
        "format": 1,
        "name": "North",
        "gwyddbwyll": {"king": {"speed": 2}},
        "corners": {"Q20": "ours", "Q26": "a"},
    }
    page.goto(page.url.replace("aid.html", "battle.html"))
    for place in ('.clause[id="9.2"]', "[data-example=corners-tie]"):
        expect(page.locator(f"{place} [data-differs]")).to_contain_text("both armies withdraw")
    # The third is on the strip, which says who wins a tie.
    expect(page.locator("[data-differs]")).to_have_count(3)
    page.goto(page.url.replace("battle.html", "food.html"))
    expect(page.locator("[data-differs]")).to_have_count(0)


def test_a_figure_is_marked_only_if_the_reading_changes_it(visit):
    page = visit("en/corners/aid.html")
    page.check("[name=Q31][value=a]")
    page.check("[name=Q33][value=a]")
    page.goto(page.url.replace("aid.html", "technology.html"))
    # The ram's figure cites the ruling on gates, but has only a wall in it.
    expect(page.locator("[data-example=corners-ram] a[href$='#Q31']")).to_have_count(1)
    marked = page.locator("figure:has([data-differs])")
    expect(marked).to_have_attribute("data-example", "corners-catapult")
