"""Documents to PDF and pictures to PNG: the only importer of typst."""

import json
import shutil
import threading
import unicodedata
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, TypeVar

import typst

from rulebook.content import HOME
from rulebook.mistakes import Mistake, Placed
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

_A4 = b"/MediaBox[0 0 595.2756 841.8898]"
_LETTER = b"/MediaBox[-8 27 604 819]"
# With room below for the footer's QR code.
_LOW_LETTER = b"/MediaBox[-8 13 604 805]"


def pdf(document: Document, paper: str = "a4") -> bytes:
    """The same document always gives the same bytes."""
    ours = document.template.resolve().is_relative_to(ROOT)
    made = _compile(document.template, _inputs(document)) if ours else _compile_outside(document)
    return on_paper(made, paper, bool(document.link))


def free_memory() -> None:
    """Typst keeps what it has laid out until ten more documents have passed."""
    for _ in range(11):
        _compile(b"", {})


def _compile_outside(document: Document) -> bytes:
    """Typst reads from one root only, so the template's folder is copied beside ours."""
    template = document.template
    with TemporaryDirectory(prefix="rulebook-") as folder:
        root = Path(folder)
        unread = shutil.ignore_patterns(".*", "*.py", "__pycache__")
        try:
            shutil.copytree(ROOT / "paper", root / "paper", ignore=unread)
            shutil.copytree(template.parent, root / "game", ignore=unread)
            return _compile(root / "game" / template.name, _inputs(document), root)
        except (typst.TypstError, OSError) as error:
            cause = Mistake("handout", name=repr(document.title), cause=str(error))
            raise Placed(str(template), cause) from None


def on_paper(a4: bytes, paper: str, qr_code: bool = False) -> bytes:
    """The text area fits both papers, so Letter is the same pages with other edges."""
    if paper == "a4":
        return a4
    if _A4 not in a4:
        raise ValueError("the document has no upright A4 page")
    # Padded, so that every offset in the file stays true.
    return a4.replace(_A4, (_LOW_LETTER if qr_code else _LETTER).ljust(len(_A4)))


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


def _inputs(document: Document) -> dict[str, str]:
    words = document.words
    differs = words.house.changes(document.game) if document.game else words.house.changed
    changed = words.say("house.sign.title") if differs else ""
    sheet = {
        "lang": words.lang,
        "title": document.title,
        "game": words.say(f"{document.game}.name" if document.game else "site.name"),
        "club": " · ".join(filter(None, [words.house.name, changed])),
        "notes": words.say("print.notes"),
        "version": words.say("print.version", version=__version__),
        "link": document.link and document.link.data(),
    }
    return {"sheet": json.dumps(sheet), "data": json.dumps(document.data, ensure_ascii=False)}


def _compile(source: Source, inputs: dict[str, str], root: Path = ROOT, **options: Any) -> bytes:
    made = _compiler(threading.get_ident()).compile(source, sys_inputs=inputs, root=root, **options)
    first = made[0] if isinstance(made, list) else made
    assert isinstance(first, bytes)
    return first


@cache
def _compiler(thread: int) -> typst.Compiler:
    """One for each thread: a compiler takes one document at a time."""
    ours = HOME / "docs" / "assets" / "fonts"
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[ours])
    return typst.Compiler(root=ROOT, font_paths=fonts, ignore_system_fonts=True)
