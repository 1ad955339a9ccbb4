"""offered-2.json lists the second release's Python names, flags, JSON keys, addresses and ids."""

import inspect
import json
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from built_pages import parse

HERE = Path(__file__).parent
OFFERED = json.loads((HERE / "offered-2.json").read_text("utf-8"))


def test_its_python_names_take_the_same_arguments():
    for name, arguments in OFFERED["python"].items():
        found = resolve_name(name)
        if arguments:
            today = inspect.signature(found).parameters
            assert not set(arguments) - set(today), name
            ordered = [it for it in arguments if today[it].kind is not today[it].KEYWORD_ONLY]
            assert list(today)[: len(ordered)] == ordered, name


@pytest.mark.parametrize("command", OFFERED["flags"])
def test_its_flags_are_offered(rulebook, command):
    today = re.findall(r"--?[a-z][a-z-]*", rulebook(*command.split(), "--help").out)
    assert not set(OFFERED["flags"][command]) - set(today)


def lacking(keys, result):
    for key, inner in keys.items():
        yield from lacking(inner, result[key]) if key in result else [key]


@pytest.mark.slow
@pytest.mark.parametrize("command", OFFERED["json"])
def test_its_json_keys_are_given(rulebook, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    files = json.loads((HERE / "browser-2.json").read_text("utf-8"))["files"]
    Path("house-rules.toml").write_text(files["house-rules"], "utf-8")
    Path("names.txt").write_text("Ada\nBryn\nCai\nDilys\n", "utf-8")
    assert not list(lacking(OFFERED["json"][command], json.loads(rulebook(*command.split()).out)))


def test_its_addresses_and_ids_lead_somewhere(site, lang):
    for address, ids in OFFERED["addresses"].items():
        assert (site / lang / address).is_file()
        assert not ids or not set(ids) - set(parse(site / lang / address).xpath("//@id")), address
