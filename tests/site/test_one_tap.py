"""A double tap acts once in every widget, and a control made for quick taps counts each."""

from playwright.sync_api import expect

from learner import Learner
from player import Player, opening
from tapping import centre, double_tap


def test_next_does_not_answer_the_following_step(visit):
    page = visit("en/gwyddbwyll/course/exam.html", phone=True)
    learner = Learner(page, "touch")
    for following in list(learner.steps)[1:]:
        learner.solve()
        double_tap(page, *centre(page.locator('[data-part="next"]')))
        expect(page.locator("[data-step]")).to_have_attribute("data-step", following)
        assert learner.verdict[0] == "asking"


def test_a_die_face_enters_one_roll(visit):
    player = Player.seated(visit, opening(0), realDie=True)
    double_tap(player.page, *centre(player.widget.locator('[data-enter="4"]')))
    player.wait_for_turn()
    assert player.part("turns").locator("button").count() == 0


def test_pass_passes_one_turn(visit):
    player = Player.seated(visit, opening(0), roll=6, coach=False)
    player.load_dice([6])
    double_tap(player.page, *centre(player.part("do-pass")))
    player.wait_for_turn()
    assert player.part("turns").locator("button").count() == 1


def test_the_tap_that_opens_a_dialog_does_nothing_in_it(visit):
    player = Player.seated(visit, opening(0), roll=6)
    double_tap(player.page, *centre(player.widget.locator('[data-do="menu"]')))
    expect(player.page.locator("dialog[open]")).to_have_attribute("data-part", "menu")


def test_the_cover_goes_by_itself(visit):
    player = Player.seated(visit, opening(0), roll=6, coach=False)
    player.load_dice([6])
    for _ in range(2):
        player.wait_for_turn()
        player.part("do-pass").tap()
    expect(player.part("turns").locator("button")).to_have_count(2)


def test_a_counter_counts_both_taps(visit):
    page = visit("en/corners/companion.html", phone=True)
    more = page.locator('button[value="1"]:visible').first
    number = more.locator("xpath=../input")
    before = int(number.input_value())
    double_tap(page, *centre(more))
    assert int(number.input_value()) == before + 2
