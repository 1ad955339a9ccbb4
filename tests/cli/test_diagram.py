import json
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import rulebook as package
from rulebook.content import HOME

SVG = "{http://www.w3.org/2000/svg}"
POSITION = "8/8/8/3P4/3k4/8/8/8 l"
EXAMPLES = HOME / "diagrams/gwyddbwyll/examples"


def whole(text):
    """The picture's root, once it is known to need no other file."""
    root = ElementTree.fromstring(text)
    used = {it.get("{http://www.w3.org/1999/xlink}href") for it in root.iter(f"{SVG}use")}
    assert used <= {f"#{it.get('id')}" for it in root.iter()}
    assert float(root.get("width")) > 40
    assert "var(--" not in text
    return root


def test_the_function():
    assert whole(package.diagram(POSITION)).findtext(f"{SVG}title") == "Pendragon: d5. King: d4."
    assert "Пендрагон: d5" in package.diagram(POSITION, "ru")
    with pytest.raises(ValueError, match="8 ranks"):
        package.diagram("8/8")


def test_a_position_as_text_or_in_a_file(rulebook, tmp_path):
    (tmp_path / "позиция").write_text(POSITION)
    for given in (POSITION, tmp_path / "позиция"):
        assert rulebook("diagram", given, "-o", tmp_path / "out.svg").code == 0
        assert (tmp_path / "out.svg").read_text("utf-8") == package.diagram(POSITION)


@pytest.mark.slow
def test_an_example_by_id_or_file_in_each_format(rulebook, tmp_path):
    (file,) = EXAMPLES.rglob("king-by-pendragon.toml")
    assert rulebook("diagram", "king-by-pendragon", "-o", tmp_path / "id.svg").code == 0
    for name in ("file.svg", "file.png", "file.PDF"):
        assert rulebook("diagram", file, "-o", tmp_path / name).code == 0
    assert (tmp_path / "id.svg").read_bytes() == (tmp_path / "file.svg").read_bytes()
    assert len(Image.open(tmp_path / "file.png").convert("RGB").getcolors(1 << 20)) > 100
    (page,) = PdfReader(tmp_path / "file.PDF").pages
    assert "Pendragon" in page.extract_text()


@pytest.mark.slow
def test_all(rulebook, tmp_path, lang):
    assert rulebook("diagram", "--all", "-o", tmp_path, "--lang", lang).code == 0
    written = list(tmp_path.iterdir())
    assert len(written) == json.loads(rulebook("check", "--json").out)["examples"] > 0
    for path in written:
        assert whole(path.read_text("utf-8")).findtext(f"{SVG}title")


@pytest.mark.parametrize(
    ("given", "name", "cause"),
    [
        (["king-by-pendragn"], "a.svg", "did you mean 'king-by-pendragon'"),
        ([POSITION], "a.txt", ".svg, .png, .pdf or .html"),
        ([], "a.svg", "--all"),
        ([EXAMPLES / "atlas.toml"], "a.svg", "several examples"),
        ([HOME / "diagrams/gwyddbwyll/clauses.toml"], "a.svg", "no example"),
    ],
)
def test_bad_input_writes_nothing(rulebook, tmp_path, given, name, cause):
    done = rulebook("diagram", *given, "-o", tmp_path / name)
    assert done.code == 2
    assert cause in done.err
    assert not list(tmp_path.iterdir())


@pytest.fixture
def drawn(rulebook, tmp_path):
    """Four Rycars take a King: before the capture, after it, and so on."""

    def run(*options, name="out.svg", what="king-by-rycars"):
        done = rulebook("diagram", what, *options, "-o", tmp_path / name)
        assert done.code == 0, done.err
        return tmp_path / name

    return run


def texts(file):
    return " ".join(it.text for it in whole(file.read_text("utf-8")).iter(f"{SVG}text"))


def test_one_step_with_or_without_its_caption(drawn):
    first, second = (whole(drawn("--step", n).read_text("utf-8")) for n in (1, 2))
    assert first.findtext(f"{SVG}title").count("King: d4") == 1
    assert "King: d4" not in second.findtext(f"{SVG}title")
    assert "can be captured" in texts(drawn("--step", 1))
    last = texts(drawn("--step", 4))
    assert "escape" in last and "can be captured" not in last
    bare = texts(drawn("--step", 1, "--no-caption"))
    assert "beats" in bare and "King" not in bare
    page = drawn("--step", 2, "--no-caption", name="out.html").read_text("utf-8")
    assert page.count('<div class="panel"') == 1 and "<p data-verdict" not in page


@pytest.mark.slow
@pytest.mark.parametrize("what", ["king-by-rycars", POSITION])
def test_the_width_is_exact(drawn, what):
    assert whole(drawn("--width", "800px", what=what).read_text("utf-8")).get("width") == "800"
    natural = Image.open(drawn(name="natural.png", what=what))
    for width in (333, 1080):
        picture = Image.open(drawn("--width", width, name="out.png", what=what))
        assert picture.width == width
        assert picture.height == pytest.approx(natural.height * width / natural.width, abs=2)


def test_a_step_of_all_leaves_out_those_that_lack_it(rulebook, tmp_path):
    assert rulebook("diagram", "--all", "--step", 3, "-o", tmp_path).code == 0
    assert (tmp_path / "king-by-rycars.svg").exists() and not (tmp_path / "set-up.svg").exists()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["set-up", "--step", "2"], "--step 2: “set-up” has only 1 step."),
        ([POSITION, "--step", "2", "--lang", "ru"], "всего 1 шаг."),
        (["set-up", "--step", "0"], "--step takes a whole number from 1 to 99, not “0”"),
        (["set-up", "--step", "два", "--lang", "ru"], "а указано «два»"),
        (["set-up", "--width", "-5"], "from 50 to 5000, not “-5”"),
        (["set-up", "--width", "99999", "--lang", "ru"], "от 50 до 5000, а указано «99999»"),
    ],
)
def test_a_wrong_step_or_width_is_named(rulebook, tmp_path, arguments, told):
    done = rulebook("diagram", *arguments, "-o", tmp_path / "out.png")
    assert done.code == 2 and told in done.err and not (tmp_path / "out.png").exists()


@pytest.mark.slow
@pytest.mark.parametrize("command", ["diagram", "diagram --all", "handout --examples"])
def test_a_file_that_house_rules_refute_is_told_its_false_claim(rulebook, tmp_path, command):
    rules = tmp_path / "rules.toml"
    rules.write_text("format = 1\n[gwyddbwyll]\nking.strength = 4\n")
    file = tmp_path / "ours.toml"
    file.write_text((EXAMPLES / "captures/king-by-rycars.toml").read_text("utf-8"), "utf-8")
    done = rulebook(*command.split(), file, "--rules", rules, "-o", tmp_path / "a.pdf")
    assert done.code and "the rules give 1 + 1 + 1 + 1 = 4" in done.err
