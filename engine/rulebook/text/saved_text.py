"""Text files as people save them: any usual encoding, any line ends."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from rulebook.errors import InputError
from rulebook.text.encoding import decode

MAX_BYTES = 1_000_000
# tomllib's memory grows with the square of the number of a key's dotted parts.
MAX_KEY_PARTS = 20
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# Strings and comments are matched whole, so that the dots in them are passed over.
_TOML = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    rf"|{_PART}(?P<deep>(?:[ \t]*+\.[ \t]*+{_PART}){{{MAX_KEY_PARTS}}})?"
    r"""|[#"'][^\n]*+""",
    re.DOTALL,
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


def read_text(path: Path, encoding: str | None = None) -> str:
    """The file's text, composed (NFC) and with `\\n` line ends."""
    text = decode(read_bytes(path), str(path), encoding)
    if "\0" in text:
        raise InputError("file.not-text", file=str(path))
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if deep := next((it for it in _TOML.finditer(text) if it["deep"]), None):
        line = text.count("\n", 0, deep.start()) + 1
        raise InputError("file.deep-key", file=str(path), line=line, most=MAX_KEY_PARTS)
    try:
        return tomllib.loads(text)
    # Besides its own error, tomllib lets out those of huge numbers and deep nesting.
    except (ValueError, RecursionError) as error:
        raise InputError("file.toml", file=str(path), cause=str(error)[:200]) from None
