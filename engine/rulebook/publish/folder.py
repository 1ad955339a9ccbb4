"""The output folder: only files that a build wrote are ever replaced or removed."""

import contextlib
import errno
import filecmp
import json
import os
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
            made = Path(scratch)
            with _writing_to(made.parent):
                yield made
            with _writing_to(folder):
                _copy_in(made, folder, set(files_in(made)) if old is None else old)
    finally:
        if new_folder and not any(folder.iterdir()):
            folder.rmdir()


@contextlib.contextmanager
def _writing_to(place: Path) -> Iterator[None]:
    """A full disk's error names no file, or one that is gone by the time it is read."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise InputError("publish.folder.full").at(place) from None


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
    new = set(files_in(scratch))
    for name in sorted(new - old):
        if (folder / name).exists():
            raise InputError("publish.folder.overwrite").at(folder / name)
    changed = sorted(name for name in new if not _same(scratch / name, folder / name))
    # Not `mkdtemp`: on Windows, files moved out of its folder stay closed to other users.
    staging = folder / f"{STAGING}folder-{os.getpid()}"
    try:
        # First all is copied, then all is renamed, which cannot run out of space half-way.
        for name in changed:
            (staging / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(scratch / name, staging / "new" / name)
        _write_ledger(folder, old | new)
        _move_in(staging, folder, changed, _stale(folder, old - new))
        _write_ledger(folder, new)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _same(made: Path, there: Path) -> bool:
    return there.is_file() and filecmp.cmp(made, there, shallow=False)


def _stale(folder: Path, names: set[str]) -> list[Path]:
    """A list that has been edited must not lead out of the folder."""
    root = folder.resolve()
    files = ((root / name).resolve() for name in sorted(names))
    return [file for file in files if root in file.parents and file.is_file()]


def _write_ledger(folder: Path, names: set[str]) -> None:
    replace_file(folder / LEDGER, json.dumps({"format": 1, "files": sorted(names)}).encode())


def _move_in(staging: Path, folder: Path, changed: list[str], stale: list[Path]) -> None:
    """All or nothing: Windows will not let go of a PDF that a viewer holds open."""
    with contextlib.ExitStack() as undo:
        for number, file in enumerate([*stale, *(folder / name for name in changed)]):
            if file.is_file():
                aside = staging / f"old-{number}"
                staging.mkdir(exist_ok=True)
                try:
                    file.replace(aside)
                except PermissionError:
                    raise InputError("publish.folder.held").at(file) from None
                undo.callback(aside.replace, file)
            if number >= len(stale):
                file.parent.mkdir(parents=True, exist_ok=True)
                (staging / "new" / file.relative_to(folder)).replace(file)
                undo.callback(file.unlink)
        undo.pop_all()
    for file in stale:
        for parent in file.parents:
            if parent == folder.resolve() or not parent.is_dir() or any(parent.iterdir()):
                break
            parent.rmdir()
