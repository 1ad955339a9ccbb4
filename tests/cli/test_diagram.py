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
        ([POSITION], "a.txt", ".svg, .png or .pdf"),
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
