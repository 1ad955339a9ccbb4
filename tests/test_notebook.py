"""`rulebook.figure` and `rulebook.diagram`, in a program, a notebook and a file of their own."""

import re

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from rulebook import diagram, figure
from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll import Position

POSITION = "8/8/8/8/2BkB3/8/8/8"
KEYS = {"kind": "capture", "position": POSITION, "victim": "d4", "sum": "4 > 3"}


def test_an_id_a_path_and_keys(tmp_path):
    file = tmp_path / "trap.toml"
    file.write_text("".join(f'{key} = "{it}"\n' for key, it in KEYS.items()), "utf-8")
    assert figure(KEYS).svg == figure(file).svg == figure(str(file)).svg
    assert "4 beats 3" in figure(KEYS).verdict.replace("\xa0", " ")
    assert (figure("king-by-rycars").allowed, figure("equal-strength").allowed) == (True, False)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ({**KEYS, "sum": "5 > 3"}, "5 > 3"),
        ("king-by-rycar", "king-by-rycars"),
        ("no.toml", "no.toml"),
    ],
)
def test_a_mistake_is_told_in_words(source, told):
    with pytest.raises(InputError, match=told) as error:
        figure(source)
    assert "mistake." not in str(error.value) and "file.missing" not in str(error.value)


def test_a_diagram_takes_a_position_and_is_still_text():
    drawn = diagram(Position.parse(f"{POSITION} l"))
    assert isinstance(drawn, str) and drawn == diagram(f"{POSITION} l")


def test_a_notebook_shows_several_each_in_its_own_language_and_rules(devices, tmp_path):
    (tmp_path / "rules.toml").write_text("format = 1\n[gwyddbwyll.king]\nspeed = 7\n", "utf-8")
    cells = [
        f"import rulebook; rulebook.diagram('{POSITION} l')",
        f"rulebook.figure({KEYS})",
        f"rulebook.figure({KEYS}, lang='ru')",
        f"rulebook.figure({KEYS}, rules='rules.toml')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in cells])
    NotebookClient(notebook).execute(cwd=tmp_path)
    shown = [cell.outputs[0].data for cell in notebook.cells]
    assert all("d4" in it["image/svg+xml"] for it in shown)

    page = devices.lend({}, {}, once=True)
    for output in shown[1:]:
        # As Jupyter does: each output arrives later, and its script is run.
        add = "html => document.body.append(new Range().createContextualFragment(html))"
        page.evaluate(add, output["text/html"])
    notes = [("King", r"Speed\s1"), ("Король", r"Скорость\s1"), ("King", r"Speed\s7")]
    for drawn, (name, speed) in zip(page.locator("figure").all(), notes, strict=True):
        expect(drawn.locator(".figure-steps")).to_have_count(1)
        drawn.locator("[data-piece-term=king]").first.click()
        note = page.locator(".term-note:visible")
        expect(note).to_contain_text(name)
        expect(note).to_contain_text(re.compile(speed))
        page.keyboard.press("Escape")


def test_one_figure_as_a_file_of_its_own(rulebook, devices, tmp_path):
    file = tmp_path / "king.html"
    assert rulebook("diagram", "king-by-rycars", "--lang", "ru", "-o", file).code == 0
    page = devices.lend({}, {})
    page.goto(file.as_uri())
    page.locator(".figure-steps button").nth(1).click()
    expect(page.locator(".panel > svg").nth(1)).to_be_visible()
    page.locator("[data-term]").first.hover()
    expect(page.locator(".term-note:visible")).to_have_count(1)
    refused = rulebook("diagram", f"{POSITION} l", "-o", tmp_path / "bare.html")
    assert refused.code and ".svg" in refused.err
