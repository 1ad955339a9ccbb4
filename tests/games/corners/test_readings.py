"""The page on which a table ticks its readings, and the aid that it prints."""

from playwright.sync_api import expect

from printed import Printed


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
