"""`rulebook handout --page`: a club's own page on paper."""

import pytest

from printed import Printed
from rulebook import __version__

pytestmark = pytest.mark.slow

PAGE = """# Club night {#night}

Bring a die: #import "x" $5. A [[Rycar]] is weak alone; see {{ cite("blow") }}.

{{ figure("king-by-rycars") }}

## Times

| Round | Starts |
|---|---|
| First | 19:00 |
"""


@pytest.fixture
def handout(rulebook, tmp_path):
    def run(*arguments, pages=("gwyddbwyll/вечер.md",), text=PAGE):
        for name in pages:
            file = tmp_path / "club/docs/en" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        pdf = tmp_path / "out.pdf"
        done = rulebook("handout", "--content", tmp_path / "club", "-o", pdf, "--page", *arguments)
        return done, Printed(pdf) if pdf.exists() else None

    return run


@pytest.mark.parametrize("name", ["вечер", "en/gwyddbwyll/вечер.html", "{}/gwyddbwyll/вечер.md"])
def test_a_page_is_printed_by_its_name_address_or_file(handout, tmp_path, name):
    done, pdf = handout(name.format(tmp_path / "club/docs/en"))
    assert done.code == 0
    assert not pdf.lacks(['#import "x" $5', "A Rycar is weak", "Four Rycars", "19:00"])
    # In the masthead and the footer.
    assert pdf.text.count("Clubnight") == 2
    assert not pdf.faults(__version__)


def test_a_page_of_no_game_takes_a_title_and_tells_what_will_not_print(handout):
    text = "Hello, 你.\n\n![Map](map.png)"
    done, pdf = handout("hello", "--title", "Friday", pages=["hello.md"], text=text)
    assert not pdf.lacks(["Friday", "Hello"])
    assert "has images" in done.err and "the fonts lack 你" in done.err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["gwyddbwyll/вечор"], "nearest are: gwyddbwyll/вечер"),
        (["rules"], "corners/rules, gwyddbwyll/rules"),
        (["вечер", "board"], "--page prints one page"),
    ],
)
def test_a_wrong_page_is_refused(handout, arguments, told):
    done, pdf = handout(*arguments)
    assert done.code and told in done.err and not pdf


def test_a_page_as_people_type_it_loses_nothing(handout):
    text = "Club night\n==========\n\nWrite to <Ann Lee> today.\n\n#1 seed is Ann\n\n3. Cy\n4. Dee"
    _, pdf = handout("вечер", text=text)
    assert not pdf.lacks(["Write to <Ann Lee> today.", "#1 seed", "3. Cy", "4. Dee"])
