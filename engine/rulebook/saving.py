"""Writes a file so that a failure loses nothing."""

import os
import shutil
from pathlib import Path

# How the name of an unfinished file or folder begins.
STAGING = ".rulebook-staging-"


def replace_file(path: Path, data: bytes) -> None:
    """All or nothing: a write that fails leaves the file that was there."""
    if path.exists() and not path.is_file():
        # A device or a pipe, such as /dev/stdout.
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f"{STAGING}{os.getpid()}")
    try:
        if path.exists():
            # Renaming would get round a file's being read-only.
            path.open("r+b").close()
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
