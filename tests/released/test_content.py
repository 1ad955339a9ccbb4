"""content-1.zip is docs/en and diagrams/ of the first release: a club may have copied any of it."""

import tomllib
from pathlib import Path
from zipfile import ZipFile

from rulebook.text.words import Words, flatten

RELEASED = ZipFile(Path(__file__).with_name("content-1.zip"))


def test_its_pages_strings_and_examples_build_whole(rulebook, tmp_path):
    RELEASED.extractall(tmp_path / "club")
    done = rulebook(
        "build", "--content", tmp_path / "club", "--lang", "en", "-o", tmp_path / "site"
    )
    assert done.code == 0, done.err
    assert 'data-example="king-by-rycars"' in (
        tmp_path / "site/en/gwyddbwyll/captures.html"
    ).read_text("utf-8")


def test_its_string_keys_stay(lang):
    files = [name for name in RELEASED.namelist() if "/strings/" in name]
    keys = {
        key
        for name in files
        for key, _ in flatten(Path(name).stem, tomllib.loads(RELEASED.read(name).decode()))
    }
    assert len(keys) > 1000
    assert not keys - set(Words.load(lang).strings)
