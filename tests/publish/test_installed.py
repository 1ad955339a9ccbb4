"""The package as users install it, away from the checkout."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from environment import link_relatively
from rulebook.content import HOME, Content
from rulebook.publish.folder import LEDGER, files_in

PROJECT = tomllib.loads((HOME / "pyproject.toml").read_text("utf-8"))["project"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode("utf-8", "replace")
    return done.stdout


def differing(one, other):
    names = {*files_in(one), *files_in(other)}
    return [
        name
        for name in sorted(names)
        if not ((one / name).exists() and (other / name).exists())
        or (one / name).read_bytes() != (other / name).read_bytes()
    ]


@pytest.fixture(scope="module")
def small_site(small_book, tmp_path_factory):
    site = tmp_path_factory.mktemp("small-site")
    run(*small_book.command("build", "-o", site), env=small_book.env)
    return site


@pytest.mark.slow
def test_a_wheel_and_a_git_url_build_the_same_site(small_book, small_site, tmp_path):
    """In a folder with a Russian name, under a locale that has no Russian."""
    home = tmp_path / "мои игры"
    source, from_wheel, from_git, empty = (home / it for it in ("исходник", "а", "б", "пусто"))
    junk = shutil.ignore_patterns("__pycache__", "node_modules", ".*_cache")
    for name in ("engine", "docs", "diagrams"):
        shutil.copytree(small_book.home / name, source / name, ignore=junk)
    for name in ("pyproject.toml", "mkdocs.yml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(HOME / name, source)
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step)
    run(*PIP, "wheel", *OFFLINE, "-w", home, source)
    install = [*PIP, "install", *OFFLINE, "--no-compile", "--target"]
    run(*install, from_wheel, *home.glob("gwyddbwyll_rulebook-*.whl"))
    run(*install, from_git, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    assert not differing(from_wheel / "rulebook", from_git / "rulebook")

    empty.mkdir()
    options = {"cwd": empty, "env": {**os.environ, **ASCII_LOCALE, "PYTHONPATH": str(from_wheel)}}
    where = "import rulebook.content as it; print(it.HOME.name)"
    assert run(sys.executable, "-c", where, **options).strip() == b"bundled"
    run(shutil.which("rulebook", path=from_wheel / "bin"), "build", **options)
    assert {"en", "ru"} <= {it.name for it in small_site.iterdir()}
    assert not differing(empty / "site", small_site)


@pytest.mark.slow
def test_the_wheel_holds_all_the_content(tmp_path):
    run(*PIP, "wheel", *OFFLINE, "-w", tmp_path, HOME)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    files = (f"{top}/{name}" for top in ("docs", "diagrams") for name in Content().files(top))
    assert not {f"rulebook/bundled/{name}" for name in files} - held


@pytest.mark.slow
def test_the_environment_of_a_checkout_with_a_russian_name_starts_in_any_locale(tmp_path):
    home = tmp_path / "мои игры"
    (home / "engine/marker").mkdir(parents=True)
    venv.create(home / ".venv", symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", {"base": home / ".venv", "platbase": home / ".venv"})
    packages = Path(places["purelib"])
    (packages / "_editable_impl_gwyddbwyll_rulebook.pth").write_text(f"{home}/engine", "utf-8")
    link_relatively(home / ".venv", home / "engine")
    python = shutil.which("python", path=places["scripts"])
    plain = {**os.environ, **ASCII_LOCALE}
    shown = run(python, "-c", "import marker; print(marker.__name__)", env=plain)
    assert shown.strip() == b"marker"


def test_users_get_ranges_and_we_get_exact_versions_within_them():
    lines = (HOME / "constraints.txt").read_text("utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    extras = [it for extra in PROJECT["optional-dependencies"].values() for it in extra]
    for needed in map(Requirement, (*PROJECT["dependencies"], *extras)):
        assert pins[needed.name] in needed.specifier
        assert "==" not in str(needed.specifier)


def test_every_library_that_we_import_is_declared():
    declared = {Requirement(line).name for line in PROJECT["dependencies"]}
    imported = set()
    for path in (HOME / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(it.name.split(".")[0] for it in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    owners = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"rulebook", "_typeshed"}
    assert {owners[name][0].lower() for name in libraries} <= declared


@pytest.mark.slow
def test_plain_mkdocs_builds_the_whole_site_over_an_earlier_one(small_book, small_site, tmp_path):
    """The earlier one is as plain MkDocs used to leave it: with no list of its files."""
    shutil.copytree(small_site, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(LEDGER))
    command = sys.executable, "-m", "mkdocs", "build", "--strict", "-d", tmp_path
    run(*command, cwd=small_book.home, env=small_book.env)
    assert not differing(tmp_path, small_site)
