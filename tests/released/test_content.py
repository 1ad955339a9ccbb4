"""content-N.zip is docs/en and diagrams/ of a release: a club may have copied any of it."""

import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest

from rulebook.text.words import Words, flatten

FIRST, SECOND = (ZipFile(Path(__file__).with_name(f"content-{n}.zip")) for n in (1, 2))


@pytest.mark.slow
def test_the_first_builds_whole(rulebook, tmp_path):
    """test_extensions.py builds the second."""
    FIRST.extractall(tmp_path / "club")
    done = rulebook(
        "build", "--content", tmp_path / "club", "--lang", "en", "-o", tmp_path / "site"
    )
    assert done.code == 0, done.err
    assert 'data-example="king-by-rycars"' in (
        tmp_path / "site/en/gwyddbwyll/captures.html"
    ).read_text("utf-8")


@pytest.mark.parametrize("released", [FIRST, SECOND], ids=["first", "second"])
def test_its_string_keys_stay(lang, released):
    files = [name for name in released.namelist() if "/strings/" in name]
    keys = {
        key
        for name in files
        for key, _ in flatten(Path(name).stem, tomllib.loads(released.read(name).decode()))
    }
    assert len(keys) > 1000
    assert not keys - set(Words.load(lang).strings)
