"""Documents to PDF and pictures to PNG: the only importer of typst."""

import base64
import json
import shutil
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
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
# At this, a PNG has the pixels that its SVG names.
SVG_PPI = 96
# In pixels: enough for the cover of a booklet.
LOGO_HEIGHT = 256

Source = TypeVar("Source", Path, bytes)

_PICTURE = b"""#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg")"""
_FIRST_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(sys.inputs.file, page: 1)"""
_ENLARGED = b"""#set document(title: sys.inputs.title, date: none)
#set page(paper: "a3", margin: 0pt)
#for n in range(int(sys.inputs.pages)) {
  image("a4.pdf", page: n + 1, width: 100%, height: 100%, fit: "contain")
}"""
# By its content, as a photo's name often has the wrong ending.
_IMAGE = b"#image(read(sys.inputs.file, encoding: none), width: 1cm)"


def pdf(document: Document, paper: str = "a4") -> bytes:
    """The same document always gives the same bytes."""
    inputs = _inputs(document, paper)
    with _laid_out(document) as (template, root):
        made = _compile(template, inputs, root)
        if paper != "a3":
            return made
        # Typst tells the number of pages only by giving a picture of each.
        pages = len(_compile_pages(template, inputs, root, format="png", ppi=1))
    with TemporaryDirectory(prefix="rulebook-") as folder:
        (Path(folder) / "a4.pdf").write_bytes(made)
        return _compile(_ENLARGED, {"title": document.title, "pages": str(pages)}, Path(folder))


def free_memory() -> None:
    """Typst keeps what it has laid out until ten more documents have passed."""
    for _ in range(11):
        _compile(b"", {})


@contextmanager
def _laid_out(document: Document) -> Iterator[tuple[Path, Path]]:
    """The template and its root. Typst reads from one root only, so other files are copied in."""
    template = document.template
    if template.resolve().is_relative_to(ROOT) and not document.files:
        yield template, ROOT
        return
    with TemporaryDirectory(prefix="rulebook-") as folder:
        root = Path(folder)
        unread = shutil.ignore_patterns(".*", "*.py", "__pycache__")
        try:
            shutil.copytree(ROOT / "paper", root / "paper", ignore=unread)
            shutil.copytree(template.parent, root / "game", ignore=unread)
            (root / "files").mkdir()
            for name, file in document.files.items():
                shutil.copyfile(file, root / "files" / name)
            yield root / "game" / template.name, root
        except (typst.TypstError, OSError) as error:
            failure = InputError("mistake.handout", name=repr(document.title), cause=str(error))
            raise failure.at(template) from None


def preview(file: Path) -> bytes:
    """The first page of a PDF as a small PNG."""
    return _compile(_FIRST_PAGE, {"file": file.name}, file.parent, format="png", ppi=PREVIEW_PPI)


def png(document: Document) -> bytes:
    """Its first page, with a pixel for each point."""
    return _compile(document.template, _inputs(document), format="png", ppi=72)


def convert(svg: str, format: Literal["png", "pdf"], density: int = 2) -> bytes:
    """One standalone SVG, on a page of its own size; a PNG has `density` pixels for each of its."""
    return _compile(_PICTURE, {"svg": svg}, format=format, ppi=SVG_PPI * density)


def is_image(file: Path) -> bool:
    """Whether it is one that can be printed."""
    try:
        _compile(_IMAGE, {"file": file.name}, file.parent)
    except typst.TypstError:
        return False
    return True


def logo(file: Path, square: int = 0) -> bytes:
    """Drawn afresh as a PNG, so that nothing of the file but its picture is ever published."""
    return _logo(file, file.stat().st_mtime_ns, square)


@lru_cache(maxsize=8)
def _logo(file: Path, edited: int, square: int) -> bytes:
    inputs = {"side": str(square or LOGO_HEIGHT), "square": "yes" if square else "no"}
    inputs |= {"file": "logo", "ending": file.suffix.lower()}
    # Alone in a folder, it can bring in no other file.
    with TemporaryDirectory(prefix="rulebook-") as folder:
        shutil.copyfile(file, Path(folder, "logo"))
        source = (ROOT / "paper/logo.typ").read_bytes()
        try:
            return _compile(source, inputs, Path(folder), format="png", ppi=72)
        except typst.TypstError as error:
            raise InputError("edition.logo.unreadable", cause=str(error)[:200]).at(file) from None


def _logo_svg(file: Path) -> str:
    """A template's inputs are text."""
    png = logo(file)
    size = 'width="{}" height="{}"'.format(*struct.unpack(">II", png[16:24]))
    image = f'<image {size} href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'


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
    changed = words.say("house.sign.title") if words.house.is_variant(document.game) else ""
    game = words.say(f"{document.game}.name" if document.game else "site.name")
    edition = [it for it in words.imprint.names if it != game]
    sheet = {
        "lang": words.lang,
        # A3 is set as A4, and then enlarged.
        "paper": "a4" if paper == "a3" else paper,
        "enlarged": paper == "a3",
        "title": document.title,
        "game": game,
        "edition": edition,
        "logo": words.imprint.logo and _logo_svg(words.imprint.logo),
        "club": " · ".join(it for it in (words.house.name, changed) if it and it not in edition),
        "notes": words.say("print.notes"),
        "version": words.say("print.version", version=__version__),
        "link": document.link and document.link.data(),
    }
    return {"sheet": json.dumps(sheet), "data": json.dumps(document.data, ensure_ascii=False)}


def _compile(source: Source, inputs: dict[str, str], root: Path = ROOT, **options: Any) -> bytes:
    return _compile_pages(source, inputs, root, **options)[0]


def _compile_pages(
    source: Source, inputs: dict[str, str], root: Path, **options: Any
) -> list[bytes]:
    """A picture of each page, or one PDF of them all."""
    compiler = typst.Compiler(root=root, font_paths=_fonts(), ignore_system_fonts=True)
    made = compiler.compile(source, sys_inputs=inputs, **options)
    assert made is not None
    return made if isinstance(made, list) else [made]


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[HOME / "docs/assets/fonts"])
