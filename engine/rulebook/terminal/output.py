"""What commands write: results, progress and files."""

import argparse
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from rulebook.catalog import PAPERS
from rulebook.errors import InputError
from rulebook.paper.document import Document
from rulebook.saving import replace_file

LONGEST_TITLE = 120
# The site has no A3: it is A4, enlarged.
_PAPERS = (*PAPERS, "a3")


def check_output(path: Path, read: Iterable[str | Path] = ()) -> None:
    """Before any work is done. `read` may name the command's input, which must survive."""
    # Unlike Path's methods, these give False for a name that is too long or may not be seen.
    exists, is_folder = os.path.exists, os.path.isdir
    if is_folder(path):
        raise InputError("command.output.folder", file=str(path))
    if exists(path) and any(exists(source) and path.samefile(source) for source in read):
        raise InputError("command.output.input", file=str(path))
    above = next(filter(exists, path.parents), None)
    if above and not is_folder(above):
        raise InputError("command.output.file-above", file=str(path), above=str(above))


def write_file(path: Path, data: bytes) -> None:
    check_output(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)
    except PermissionError:
        raise InputError("command.output.denied", file=str(path)) from None
    except OSError as error:
        cause = error.strerror or ""
        raise InputError("command.output.failed", file=str(path), cause=cause) from None


def add_paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--paper", type=_paper, default=PAPERS[0], metavar="|".join(_PAPERS), help="default: a4"
    )


def _paper(typed: str) -> str:
    """On a Russian layout A4 is typed with a Cyrillic letter."""
    return typed.lower().replace("а", "a")


def check_paper(paper: str) -> None:
    if paper not in _PAPERS:
        raise InputError("print.error.paper", paper=paper[:80], names=", ".join(_PAPERS))


def check_pdf(path: Path | None, read: Iterable[str | Path] = ()) -> None:
    if path is None:
        return
    check_output(path, read)
    if path.suffix.lower() != ".pdf":
        raise InputError("print.error.not-pdf", file=str(path))


def title_of(typed: str) -> str:
    title = " ".join(typed.split())
    if len(title) > LONGEST_TITLE:
        raise InputError("print.error.long-title", most=LONGEST_TITLE)
    return title


def write_pdf(document: Document, path: Path, paper: str, typed: Iterable[str] = ()) -> None:
    """Letters that cannot print get a warning: in `typed`, the user's text, or the club's name."""
    from rulebook.paper import typesetter

    words = document.words
    for text in dict.fromkeys(filter(None, [words.house.name, *words.imprint.names, *typed])):
        if lacking := typesetter.unprintable(text):
            report(words.say("print.unprintable", text=text, letters=" ".join(lacking)))
    write_file(path, typesetter.pdf(document, paper))
    report(words.say("print.written", file=path))


def print_json(result: object) -> None:
    utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    tell(json.dumps(result, ensure_ascii=not utf8))


def tell(message: str) -> None:
    _write(message, sys.stdout)


def report(message: str) -> None:
    """Progress and warnings, kept apart from the result."""
    _write(message, sys.stderr)


def _write(message: str, stream: TextIO) -> None:
    """A reader that stops early, as `head` does, must not cost the files still to be written."""
    try:
        print(message, file=stream, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
