"""The output folder: only files that a build wrote are ever replaced or removed."""

import contextlib
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from rulebook.errors import InputError
from rulebook.saving import STAGING, replace_file

LEDGER = ".rulebook-site.json"
ZIP = "rulebook-site.zip"
# What file managers and version control leave in a folder that its owner thinks empty.
_UNSEEN = (STAGING, ".DS_Store", "Thumbs.db", "desktop.ini", ".git")


@contextlib.contextmanager
def staged(folder: Path, trusting: bool = False) -> Iterator[Path]:
    """A scratch folder whose files move into `folder` if the block ends well.

    `trusting` takes a folder that has other files and no list, and writes over their namesakes.
    """
    old = _ledger(folder)
    if old is None and not trusting:
        raise InputError("publish.folder.foreign").at(folder)
    new_folder = not folder.exists()
    # Made now, so that a folder that cannot be made is refused before the work.
    folder.mkdir(parents=True, exist_ok=True)
    try:
        # Away from the site, so that a killed build leaves nothing there to be uploaded.
        with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
            yield Path(scratch)
            _copy_in(Path(scratch), folder, set(files_in(Path(scratch))) if old is None else old)
    finally:
        if new_folder and not any(folder.iterdir()):
            folder.rmdir()


def files_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _ledger(folder: Path) -> set[str] | None:
    """The files that builds have made here; None if the folder is somebody else's."""
    if folder.exists() and not folder.is_dir():
        raise InputError("publish.folder.file").at(folder)
    with contextlib.suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        return set(json.loads((folder / LEDGER).read_text("utf-8"))["files"])
    # Plain `mkdocs build` once left no list, but its zip names the same files.
    with contextlib.suppress(FileNotFoundError, zipfile.BadZipFile):
        if (folder / "index.html").is_file():
            with zipfile.ZipFile(folder / ZIP) as archive:
                return {ZIP, *(name.partition("/")[2] for name in archive.namelist())}
    if folder.exists() and any(not it.name.startswith(_UNSEEN) for it in folder.iterdir()):
        return None
    return set()


def _copy_in(scratch: Path, folder: Path, old: set[str]) -> None:
    for left in folder.glob(f"{STAGING}*"):
        shutil.rmtree(left, ignore_errors=True) if left.is_dir() else left.unlink()
    # First all is copied, then all is renamed, which cannot run out of space half-way.
    with tempfile.TemporaryDirectory(prefix=STAGING, dir=folder) as staging:
        shutil.copytree(scratch, staging, copy_function=shutil.copyfile, dirs_exist_ok=True)
        _move_in(Path(staging), folder, old)


def _write_ledger(folder: Path, names: set[str]) -> None:
    replace_file(folder / LEDGER, json.dumps({"format": 1, "files": sorted(names)}).encode())


def _move_in(staging: Path, folder: Path, old: set[str]) -> None:
    new = set(files_in(staging))
    for name in sorted(new - old):
        if (folder / name).exists():
            raise InputError("publish.folder.overwrite").at(folder / name)
    _write_ledger(folder, old | new)
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(folder / name)
    root = folder.resolve()
    for name in old - new:
        stale = (root / name).resolve()
        if root in stale.parents:
            stale.unlink(missing_ok=True)
            for parent in stale.parents:
                if parent == root or not parent.is_dir() or any(parent.iterdir()):
                    break
                parent.rmdir()
    _write_ledger(folder, new)
