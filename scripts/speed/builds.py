"""Whole builds, each in a fresh process: ours, an earlier release's, and plain Material's."""

import contextlib
import io
import os
import random
import re
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from rulebook.content import HOME

SECTIONS, WORDS = 4, 100


def check_out(ref: str, folder: Path) -> Path:
    """The project's files as they were at a Git ref."""
    archive = subprocess.run(["git", "archive", ref], cwd=HOME, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        sys.exit(f"Git cannot give {ref}; a shallow clone needs `git fetch --unshallow`.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@contextlib.contextmanager
def _running(home: Path, arguments: Sequence[str | Path]) -> Iterator[psutil.Popen]:
    # pip compiles MkDocs as it installs; a checkout's own modules must be cached likewise.
    env = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "PYTHONDONTWRITEBYTECODE": ""}
    env["PYTHONPATH"] = str(home / "engine")
    command, quiet = [sys.executable, "-m", *arguments], subprocess.DEVNULL
    with psutil.Popen(command, env=env, stdout=quiet, stderr=quiet) as child:
        yield child
    if child.returncode:
        sys.exit(f"Failed: {' '.join(map(str, arguments))}")


def seconds(home: Path, *arguments: str | Path) -> float:
    """The wall time of `python -m …` with the engine of the checkout at `home`."""
    start = time.perf_counter()
    with _running(home, arguments):
        pass
    return time.perf_counter() - start


def megabytes(home: Path, *arguments: str | Path) -> float:
    """The peak of its processes' resident memory added up. Watching it slows a busy machine."""
    peak = 0
    with _running(home, arguments) as child:
        family, looked = [child], 0
        while child.poll() is None:
            with contextlib.suppress(psutil.Error):
                # Listing the processes costs more than reading their memory.
                if looked % 10 == 0:
                    family = [child, *child.children(recursive=True)]
                peak = max(peak, sum(it.memory_info().rss for it in family))
            looked += 1
            time.sleep(0.02)
    return peak / 1e6


def write_plain_project(folder: Path, pages: int, seed: int) -> Path:
    """Material as it comes, but for web fonts, on pages of headings and text. Gives mkdocs.yml."""
    lots = random.Random(seed)
    words = re.findall("[a-z]+", (HOME / "LICENSE").read_text().lower())
    (folder / "docs").mkdir(parents=True)
    for number in range(pages):
        parts = [
            f"## Part {n}\n\n{' '.join(lots.choices(words, k=WORDS))}" for n in range(SECTIONS)
        ]
        name = f"page-{number}.md" if number else "index.md"
        (folder / "docs" / name).write_text("\n\n".join([f"# Page {number}", *parts]))
    config = "site_name: plain\nuse_directory_urls: false\ntheme: {name: material, font: false}\n"
    (folder / "mkdocs.yml").write_text(config)
    return folder / "mkdocs.yml"
