"""What Python writes into the pages has the types that the browser's code is checked against."""

import json
import shutil
import subprocess

import pytest
from selectolax.lexbor import LexborHTMLParser

from rulebook.content import HOME

TSC = HOME / "node_modules/typescript/bin/tsc"

pytestmark = pytest.mark.skipif(
    not (TSC.exists() and shutil.which("node")), reason="needs `npm install`, as .ci/run does"
)


def sent(folder):
    """Each piece of data as JSON, with its name in page-data.d.ts."""
    for page in sorted(folder.rglob("*.html")):
        tree = LexborHTMLParser(page.read_text("utf-8"))
        for script in tree.css("[data-widget] > script, #house-sign-data"):
            yield script.id or script.parent.attributes["data-widget"], script.text()
    for file in ("excerpts.js", "search/sections.js"):
        name, _, data = (folder / file).read_text("utf-8-sig").partition(" = ")
        yield name.removeprefix("self."), data.removesuffix(";")


def type_errors(pieces, folder):
    """As literals, so that tsc refuses a field too many as well as one too few."""
    types = json.dumps((HOME / "engine/web/page-data.js").as_posix())
    for number, (name, data) in enumerate(dict.fromkeys(pieces)):
        typed = f"export const data: import({types}).PageData[{json.dumps(name)}] = {data};"
        (folder / f"{name}-{number}.ts").write_text(typed, "utf-8")
    options = {"checkJs": False, "skipLibCheck": True, "types": []}
    config = {"extends": str(HOME / "tsconfig.json"), "compilerOptions": options, "include": ["."]}
    (folder / "tsconfig.json").write_text(json.dumps(config), "utf-8")
    done = subprocess.run(["node", TSC], cwd=folder, capture_output=True, encoding="utf-8")
    assert not done.stderr
    return [line for line in done.stdout.splitlines() if " error " in line]


def test_every_pages_data_has_the_browsers_type(site, tmp_path):
    wrong = [{"excerpts": "a.js", "extra": 1}, {}, {"excerpts": 1}]
    planted = [("handout-maker", json.dumps(data)) for data in wrong]
    # This type is in JSDoc, and would take anything if tsc could not find it.
    planted.append(("lab", "{}"))
    errors = type_errors([*planted, *sent(site / "ru")], tmp_path)
    # Only the planted faults are found, and each of them is.
    files = [error.partition("(")[0] for error in errors]
    assert sorted(files) == [f"{name}-{n}.ts" for n, (name, _) in enumerate(planted)], errors
