"""The puzzles in the browser."""

from learner import Learner
from rulebook.games.gwyddbwyll.puzzles.puzzle import Puzzle

PUZZLES = "gwyddbwyll/puzzles"


def test_every_puzzle_is_solved_after_a_wrong_try(visit, catalog):
    page = visit(f"en/{PUZZLES}/index.html", phone=True)
    page.tap("[data-next] a")
    answers = {it.id: it.task for it in catalog.all(Puzzle)}
    while answers:
        page.wait_for_selector("[data-step]")
        learner = Learner(page, "touch")
        while learner.at != "finish":
            task = answers.pop(learner.at)
            learner.err()
            learner.press("retry")
            learner.move(task.answers[-1].origin, task.answers[-1].target)
            tone, text = learner.verdict
            assert tone == "right"
            assert text.endswith(f"= {task.best}.") if task.best < 1 else "/6" in text
            learner.next()
        with page.expect_navigation():
            page.tap(".lesson-onward a")
    states = page.locator(".stage-card").evaluate_all("all => all.map((it) => it.dataset.state)")
    assert set(states) == {"done"}


def test_every_reply_leaves_the_whole_puzzle_on_a_phone(visit, books, lang):
    data = [it.export().data for it in books[lang].contexts["gwyddbwyll"].view("puzzles")]
    task = max((step["task"] for it in data for step in it["steps"]), key=len)
    reply = max((reply["text"] for it in data for reply in it["replies"]), key=len)
    page = visit(f"{lang}/{PUZZLES}/win-3.html", phone=True)
    Learner(page, "touch").solve()
    bottom = page.evaluate(
        """([task, reply]) => {
          const part = (name) => document.querySelector(`[data-part="${name}"]`);
          [part("task").textContent, part("reason").textContent] = [task, reply];
          return part("verdict").getBoundingClientRect().bottom + scrollY;
        }""",
        [task, reply],
    )
    assert bottom <= 640


def test_the_odds_wait_for_the_solution_and_progress_is_kept(visit):
    page = visit(f"en/{PUZZLES}/trap-2.html#trap-07")
    learner = Learner(page)
    learner.move("c6", "c5")
    assert learner.verdict[1].startswith("That gives you a chance of only 1/9.")
    assert not page.locator(".working:visible").count()
    learner.solve()
    rows = page.locator(".working:visible tbody tr").all_inner_texts()
    # The Rycar cannot move on 1–2; on 3–6 it can step only to b4, beside the Pendragon.
    assert [row.split() for row in rows[:2]] == [
        ["1–2", "none", "helps", "5–6", "2/6", "×", "2/6"],
        ["3–6", "c4–b4", "6", "4/6", "×", "1/6"],
    ]
    page.click(".puzzle-note:visible a")
    page.wait_for_url(lambda url: "lab.html#" in url and "&roll=6&" in url)
    page.go_back()
    page.reload()
    assert Learner(page).at == "trap-07"
    assert page.get_attribute('[data-part="trail"] [aria-current]', "data-stars") == "2"


def test_with_no_javascript_each_puzzle_has_its_picture_and_answer(visit):
    page = visit(f"en/{PUZZLES}/trap-2.html", java_script_enabled=False)
    assert page.locator(".lesson-stills svg:visible").count() == 6
    page.click("#trap-07 summary")
    assert "c6–d4" in page.inner_text("#trap-07") and "2/9" in page.inner_text("#trap-07")
