"""A Python-Markdown extension: a game's fence is a checked figure, and `[[Baron]]` a term."""

from pathlib import Path
from typing import Any

from markdown import Extension, Markdown

from rulebook.markdown.conversion import Conversion
from rulebook.markdown.processors import Fences, FencesInCode, FiguresAndTerms, FiguresInPlace


class RulebookExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "lang": ["en", "The language of figures and notes"],
            "rules": ["", "A house-rules file"],
            "content": ["", "A folder with more examples and terms"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        conversion = Conversion(md, self.getConfig("lang"), *map(self._path, ("content", "rules")))
        # After white space is normalized, and before any other reader of fences.
        md.preprocessors.register(Fences(conversion), "rulebook", 28)
        # Before code is highlighted.
        md.treeprocessors.register(FencesInCode(conversion), "rulebook-code", 40)
        # Once links and code spans are known.
        md.treeprocessors.register(FiguresAndTerms(conversion), "rulebook", 15)
        # Once raw HTML is back, as a fence may stand in it.
        md.postprocessors.register(FiguresInPlace(conversion), "rulebook", 5)

    def _path(self, option: str) -> Path | None:
        return Path(path) if (path := self.getConfig(option)) else None


def makeExtension(**options: Any) -> RulebookExtension:
    return RulebookExtension(**options)
