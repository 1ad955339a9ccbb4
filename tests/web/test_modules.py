"""Runs the unit tests that lie beside the browser's modules, each file in a Node of its own."""

import json
import os
import subprocess
from dataclasses import asdict

import pytest

from bridge import NODE, WEB
from rulebook.book.search_index import SearchIndex
from rulebook.content import HOME
from rulebook.games.corners.companion import twin_facts
from rulebook.games.gwyddbwyll.facts import facts
from rulebook.games.gwyddbwyll.tournament.desk import desk_tables

FILES = sorted(path.relative_to(WEB).as_posix() for path in WEB.rglob("*.test.js"))


@pytest.fixture(scope="session")
def data_file(tmp_path_factory, books):
    """What engine/web/testing/data.js gives the tests."""
    strings = ["coach", "desk", "guide", "gwyddbwyll"]
    data = {
        "gwyddbwyll": facts(),
        "corners": twin_facts(),
        "desk": asdict(desk_tables()),
        "lists": str(HOME / "tests/games/gwyddbwyll/tournament/lists"),
        "strings": {lang: book.words.for_scripts(strings) for lang, book in books.items()},
        "search": {lang: SearchIndex(book).data() for lang, book in books.items()},
    }
    file = tmp_path_factory.mktemp("web") / "data.json"
    file.write_text(json.dumps(data), "utf-8")
    return file


@pytest.mark.parametrize("name", FILES)
def test_in_node(name, data_file):
    environment = {**os.environ, "RULEBOOK_TEST_DATA": str(data_file)}
    command = [NODE, "--test-reporter=tap", WEB / name]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode or "# skipped 0\n# todo 0\n" not in done.stdout:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
