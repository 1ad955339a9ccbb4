"""Text files as people save them: any usual encoding, any line ends."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any

import chardet

from rulebook.errors import InputError

MAX_BYTES = 1_000_000
# On a line of TOML: tomllib's memory grows with the square of a dotted key's length.
MAX_DOTS = 1000
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A position, a record or a TOML file has too few words to tell the old encodings apart.
NOTATION_ENCODINGS = (*_UNICODE, "cp1251")
ENCODINGS = (
    *NOTATION_ENCODINGS,
    *("cp1252", "cp1250", "cp1254", "cp866", "koi8-r", "mac-cyrillic", "mac-roman"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("file.missing", file=str(path)) from None
    except OSError as error:
        raise InputError("file.unreadable", file=str(path), cause=error.strerror or "") from None
    if len(data) > MAX_BYTES:
        raise InputError("file.too-big", file=str(path))
    return data


def read_text(path: Path, encoding: str | None = None, among: tuple[str, ...] = ENCODINGS) -> str:
    """The file's text, composed (NFC) and with `\\n` line ends."""
    data = read_bytes(path)
    if encoding is None:
        encoding = chardet.detect(
            data, max_bytes=MAX_BYTES, include_encodings=among, no_match_encoding="utf-8"
        )["encoding"]
    if encoding is None:
        raise InputError("file.not-text", file=str(path))
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = len(data[: getattr(error, "start", 0) + 1].splitlines())
        raise InputError("file.encoding", file=str(path), line=line) from None
    if "\0" in text:
        raise InputError("file.not-text", file=str(path))
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, among=NOTATION_ENCODINGS), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MAX_DOTS:
            raise InputError("file.deep-key", file=str(path), line=number, most=MAX_DOTS)
    try:
        return tomllib.loads(text)
    # Besides its own error, tomllib lets out those of huge numbers and deep nesting.
    except (ValueError, RecursionError) as error:
        raise InputError("file.toml", file=str(path), cause=str(error)[:200]) from None
