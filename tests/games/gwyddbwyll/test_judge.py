"""The capture judge, through its buttons."""

from judge_page import LOWEST
from rulebook.rules.gwyddbwyll import BESIDE, ROLLS, Position, blow, groups

JUDGE = "gwyddbwyll/judge.html"

# Taps each case in, and reads the page for each roll; "" is any roll.
ASK = """(cases) => cases.map(([victim, attackers]) => {
  const press = (part, value) =>
    document.querySelector(`[data-part="${part}"] [value="${value}"]`).click();
  const line = (name) => document.querySelector(`[data-line="${name}"]`)?.textContent ?? "";
  document.querySelector('[data-part="clear"]').click();
  press("victims", victim);
  for (const letter of attackers) press("attackers", letter);
  return ["", 2, 3, 4, 5, 6].map((roll) => {
    press("rolls", roll);
    const {outcome} = document.querySelector('[data-part="ruling"]').dataset;
    const lines = ["sum", "strikers", "chance", "first", "missing"].map((it) => [it, line(it)]);
    return {roll, outcome, ...Object.fromEntries(lines)};
  });
})"""


def letters(group):
    return "".join(piece.letter for piece in group.attackers)


def named(text):
    return {it for it in ("Rycar", "Baron", "Champion", "King", "Pendragon") if it in text}


def names(position, squares):
    return {position[square].kind.name.title() for square in squares}


def tap(page, part, *values):
    for value in values:
        page.tap(f'[data-part="{part}"] [value="{value}"]')


def ruling(page):
    return " ".join(page.inner_text('[data-part="ruling"]').split())


def test_the_judge_equals_python_on_every_victim_and_group(phone):
    every = groups()
    page = phone(f"en/{JUDGE}")
    # Thousands of changes of address in a row would swamp the browser.
    page.evaluate("() => { history.replaceState = () => {}; }")
    answers = page.evaluate(ASK, [(group.victim.letter, letters(group)) for group in every])
    assert len(answers) == 241
    assert sum(it[0]["outcome"] == "yes-if" for it in answers) == 211
    for group, by_roll in zip(every, answers, strict=True):
        around = dict(zip(BESIDE["d4"], group.attackers, strict=False))
        position = Position.of({"d4": group.victim, **around})
        struck, strength = blow(position, "d4"), group.victim.kind.strength
        lucky = sum(bool(struck.strikers(roll)) for roll in ROLLS)
        prey = [square for square in around if blow(position, square).captures]
        for shown in by_roll:
            strikers = struck.strikers(shown["roll"] or 6)
            yes = "yes" if shown["roll"] else "yes-if"
            assert shown["outcome"] == (yes if strikers else "roll" if lucky else "too-weak"), group
            short = "" if lucky else " is not enough"
            assert shown["sum"].endswith(f"{struck.sum} against\u00a0{strength}{short}"), group
            assert named(shown["strikers"].split(";")[0]) == names(position, strikers), group
            assert shown["chance"].split(" ")[0] == (f"{lucky}/6" if lucky else ""), group
            assert named(shown["first"]) == names(position, prey), group
            assert bool(shown["missing"]) == (not strikers), group
            assert lucky or shown["missing"].startswith(f"{strength + 1 - struck.sum} point"), group


def test_the_longest_rulings_fit_on_a_phone_with_their_question(phone, lang):
    hashes = [
        f"victim={group.victim.letter}&around={letters(group):0<4}{roll}"
        for group in groups()
        for roll in ("", "&roll=3")
        # The longest: every kind of attacker is named, or what is missing is.
        if len(set(group.attackers)) > 2 or not group.captures
    ]
    page = phone(f"{lang}/{JUDGE}")
    assert 400 < page.evaluate(LOWEST, hashes) <= 640


def test_a_dispute_takes_a_few_taps(phone):
    page = phone(f"en/{JUDGE}")
    tap(page, "victims", "b")
    tap(page, "attackers", "R", "R")
    assert "No: the attack is too weak Attack total: 1 + 1 = 2 against 2 is not enough" in ruling(
        page
    )
    assert "Missing: 1 point of strength; add any piece" in ruling(page)
    assert "rule 6.2" in ruling(page)
    page.tap('[data-square="c2"]')
    tap(page, "attackers", "B")
    tap(page, "rolls", 3)
    assert "Yes, you can capture it Attack total: 2 + 1 = 3 against 2" in ruling(page)
    assert "Capture with: Rycar; the Baron only helps" in ruling(page)
    assert "The victim could capture first: a Rycar on 4+" in ruling(page)


def test_no_more_pieces_than_the_army_or_the_squares_hold(phone):
    page = phone(f"en/{JUDGE}")
    tap(page, "attackers", "P", "P")
    assert page.inner_text('[data-part="remark"]') == "The army has no more of these."
    tap(page, "attackers", "R", "R", "R", "R")
    assert "All four squares" in page.inner_text('[data-part="remark"]')
    assert "4 + 1 + 1 + 1 = 7" in ruling(page)


def test_the_edge_has_three_squares_and_the_corner_two(phone):
    page = phone(f"en/{JUDGE}")
    tap(page, "victims", "k")
    tap(page, "places", "edge")
    tap(page, "attackers", "R", "R", "R", "R")
    assert "only three squares" in page.inner_text('[data-part="remark"]')
    assert "1 + 1 + 1 = 3 against 3 is not enough" in ruling(page)
    assert "swap an attacker" in ruling(page)
    page.tap('[data-square="a2"]')
    assert page.inner_text('[data-part="remark"]') == "That is off the board."
    page.tap('[data-square="b1"]')
    tap(page, "attackers", "B")
    tap(page, "places", "corner")
    assert "only two squares" in page.inner_text('[data-part="remark"]')
    page.reload()
    assert "2 + 1 = 3 against 3 is not enough" in ruling(page)
    assert "swap an attacker" in ruling(page)


def test_the_judge_advises_no_more_attackers_than_there_is_room_for(phone):
    # A King in the last square would only make it 4 against 4.
    page = phone(f"en/{JUDGE}#v=1&victim=P&place=corner&around=r000")
    assert "swap an attacker" in ruling(page)
    tap(page, "places", "edge")
    assert "no one piece is enough" in ruling(page)


def test_clearing_forgets_the_last_disputes_roll_and_place(phone):
    page = phone(f"en/{JUDGE}#v=1&victim=r&place=corner&around=B000&roll=3")
    assert ruling(page).startswith("No")
    page.tap('[data-part="clear"]')
    tap(page, "attackers", "B")
    assert ruling(page).startswith("Yes, if you roll at least 4")
    assert page.url.endswith("#v=1&victim=r&around=B000")


def test_the_question_outlives_a_reload_and_a_visit_to_the_rule(phone):
    page = phone(f"ru/{JUDGE}")
    tap(page, "victims", "P")
    tap(page, "attackers", "k", "b")
    tap(page, "rolls", 3)
    asked = ruling(page)
    assert asked.startswith("Нельзя: выпало слишком мало")
    page.reload()
    assert ruling(page) == asked
    page.click('[data-part="ruling"] a')
    page.wait_for_url("**/rules.html#striker")
    page.go_back()
    assert ruling(page) == asked


def test_a_link_opens_with_a_chats_punctuation_after_it(phone):
    page = phone(f"en/{JUDGE}#v=1&victim=r&around=B000).")
    assert ruling(page).startswith("Yes") and not page.inner_text('[data-part="alert"]')


def test_no_arrow_hides_a_strength(phone):
    page = phone(f"en/{JUDGE}#v=1&victim=k&around=BRRC")
    victim, arrows = (
        [
            it.evaluate("(it) => it.getBoundingClientRect().toJSON()")
            for it in page.locator(part).all()
        ]
        for part in ('[data-piece="b2"]', ".board-arrow")
    )
    # Its coin is the rightmost part of a piece.
    assert len(arrows) == 4
    assert max(it["left"] for it in arrows) >= victim[0]["right"] - 1


def test_a_link_ends_in_what_it_cannot_do_without(phone):
    page = phone(f"en/{JUDGE}#v=1&victim=r&place=corner&around=R000&roll=3")
    tap(page, "attackers", "B")
    assert page.url.endswith("#v=1&roll=3&victim=r&place=corner&around=RB00")


def test_a_damaged_link_is_named_and_the_judge_still_works(phone):
    for fields, part in [
        ("victim=Q&around=0000", "“victim”"),
        ("victim=r&around=PP00", "“around”"),
        ("victim=r&around=r000", "“around”"),
        ("victim=r&around=RR", "cut short"),
        ("victim=r&place=corner&around=RRR0", "“around”"),
        ("victim=r&place=side&around=RR00", "“place”"),
        ("victim=r&around=RR00&roll=7", "“roll”"),
    ]:
        page = phone(f"en/{JUDGE}#v=1&{fields}")
        assert part in page.inner_text('[data-part="alert"]')
    tap(page, "attackers", "B")
    assert not page.inner_text('[data-part="alert"]')
    assert ruling(page).startswith("Yes, if you roll at least 4")


def test_clear_takes_no_row_of_its_own(phone, lang):
    page = phone(f"{lang}/{JUDGE}")
    places = ("h1", '[data-part="clear"]', '[data-part="victims"]')
    title, clear, victims = (page.locator(it).bounding_box() for it in places)
    assert clear["y"] < title["y"] + title["height"]
    assert clear["y"] + clear["height"] <= victims["y"]
