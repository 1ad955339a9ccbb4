"""The little that the extension needs of the program that runs it: MkDocs, Zensical or none."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from markdown import Markdown
from markdown.util import Registry

from rulebook.errors import InputError
from rulebook.saved_text import read_text


class Builder:
    """Python-Markdown knows no file, but each builder registers a processor that does."""

    def __init__(self, md: Markdown, text: str) -> None:
        self._text = text
        self._mkdocs = _registered(md.treeprocessors, "relpath")
        self._zensical = _registered(md.preprocessors, "rendering_context")
        self.page, self._file = self._page()

    @property
    def indexes_scripts(self) -> bool:
        """MkDocs' own search takes a page's scripts and styles for its words."""
        return bool(self._mkdocs) and "search" in self._mkdocs.config.plugins

    def front_matter(self) -> int:
        """How many lines were taken off the top of the page's file."""
        with suppress(InputError):
            return max(0, _lines(read_text(self._file)) - _lines(self._text)) if self._file else 0
        return 0

    def failure(self, message: str) -> Exception:
        """MkDocs prints its own error with no traceback."""
        kind = sys.modules["mkdocs.exceptions"].PluginError if self._mkdocs else InputError
        error: Exception = kind(message)
        return error

    def _page(self) -> tuple[str, Path | None]:
        if self._mkdocs:
            file = self._mkdocs.file
            return file.src_uri, Path(file.abs_src_path) if file.abs_src_path else None
        if self._zensical:
            config, name = self._zensical.config, self._zensical.page.path
            return name, Path(config["root_dir"], config["docs_dir"], name)
        return "<markdown>", None


def _lines(text: str) -> int:
    return text.rstrip().count("\n")


def _registered(processors: "Registry[Any]", name: str) -> Any:
    return processors[name] if name in processors else None  # noqa: SIM401 (it has no `get`)
