"""Documents to PDF and pictures to PNG: the only importer of typst."""

import json
import shutil
import unicodedata
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, TypeVar

import typst

from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.paper.document import Document
from rulebook.version import __version__

# Templates import one another from here, as "/paper/style.typ".
ROOT = Path(__file__).resolve().parent.parent
PREVIEW_PPI = 28
# Twice the pixels that the SVG names.
PICTURE_PPI = 192

Source = TypeVar("Source", Path, bytes)

_PICTURE = b"""#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg")"""
_FIRST_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(sys.inputs.file, page: 1)"""


def pdf(document: Document, paper: str = "a4") -> bytes:
    """The same document always gives the same bytes."""
    inputs = _inputs(document, paper)
    if document.template.resolve().is_relative_to(ROOT):
        return _compile(document.template, inputs)
    return _compile_outside(document, inputs)


def free_memory() -> None:
    """Typst keeps what it has laid out until ten more documents have passed."""
    for _ in range(11):
        _compile(b"", {})


def _compile_outside(document: Document, inputs: dict[str, str]) -> bytes:
    """Typst reads from one root only, so the template's folder is copied beside ours."""
    template = document.template
    with TemporaryDirectory(prefix="rulebook-") as folder:
        root = Path(folder)
        unread = shutil.ignore_patterns(".*", "*.py", "__pycache__")
        try:
            shutil.copytree(ROOT / "paper", root / "paper", ignore=unread)
            shutil.copytree(template.parent, root / "game", ignore=unread)
            return _compile(root / "game" / template.name, inputs, root)
        except (typst.TypstError, OSError) as error:
            failure = InputError("mistake.handout", name=repr(document.title), cause=str(error))
            raise failure.at(template) from None


def preview(file: Path) -> bytes:
    """The first page of a PDF as a small PNG."""
    return _compile(_FIRST_PAGE, {"file": file.name}, file.parent, format="png", ppi=PREVIEW_PPI)


def png(document: Document) -> bytes:
    """Its first page, with a pixel for each point."""
    return _compile(document.template, _inputs(document), format="png", ppi=72)


def convert(svg: str, format: Literal["png", "pdf"]) -> bytes:
    """One standalone SVG, on a page of its own size."""
    return _compile(_PICTURE, {"svg": svg}, format=format, ppi=PICTURE_PPI)


def unprintable(text: str) -> str:
    """The characters of the text that none of our fonts has."""
    if _printable(text):
        return ""
    shown = (sign for sign in dict.fromkeys(text) if unicodedata.category(sign) not in ("Cf", "Cc"))
    return "".join(sign for sign in shown if not _printable(sign))


def _printable(text: str) -> bool:
    # Typst draws a missing letter as a box and says nothing, unless PDF/A forbids the box.
    try:
        _compile(b"#sys.inputs.text", {"text": text}, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True


def _inputs(document: Document, paper: str = "a4") -> dict[str, str]:
    words = document.words
    differs = words.house.changes(document.game) if document.game else words.house.changed
    changed = words.say("house.sign.title") if differs else ""
    sheet = {
        "lang": words.lang,
        "paper": paper,
        "title": document.title,
        "game": words.say(f"{document.game}.name" if document.game else "site.name"),
        "club": " · ".join(filter(None, [words.house.name, changed])),
        "notes": words.say("print.notes"),
        "version": words.say("print.version", version=__version__),
        "link": document.link and document.link.data(),
    }
    return {"sheet": json.dumps(sheet), "data": json.dumps(document.data, ensure_ascii=False)}


def _compile(source: Source, inputs: dict[str, str], root: Path = ROOT, **options: Any) -> bytes:
    compiler = typst.Compiler(root=root, font_paths=_fonts(), ignore_system_fonts=True)
    made = compiler.compile(source, sys_inputs=inputs, **options)
    first = made[0] if isinstance(made, list) else made
    assert isinstance(first, bytes)
    return first


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[HOME / "docs/assets/fonts"])
