"""What the extension's processors share while one page is converted."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from markdown import Markdown

from rulebook.book.embedding import Embedding
from rulebook.book.fences import Fence
from rulebook.catalog import Example
from rulebook.catalog.single import example_of
from rulebook.content import FIRST_LANGUAGE
from rulebook.errors import InputError
from rulebook.games.registry import all_content, registered_games
from rulebook.markdown.builder import Builder
from rulebook.text.words import Words


class Conversion:
    def __init__(self, md: Markdown, lang: str, folder: Path | None, rules: Path | None) -> None:
        self.md = md
        self.games = [game.id for game in registered_games()]
        self._lang, self._folder, self._rules = lang, folder, rules
        self.begin("")

    def begin(self, text: str) -> None:
        """One `Markdown` may convert many pages."""
        self.builder = Builder(self.md, text)
        # Both by the number in a fence's token.
        self.fences: dict[str, Fence] = {}
        self.figures: dict[str, str] = {}
        self._embedding: Embedding | None = None

    @property
    def embedding(self) -> Embedding:
        """Made only for a page that has a fence or brackets."""
        if self._embedding is None:
            with self._stopping():
                self._content = all_content(self._folder, self._rules)
                self._embedding = Embedding(self._content, self._lang)
        return self._embedding

    def appendix(self) -> str:
        return self._embedding.appendix() if self._embedding else ""

    def figure(self, fence: Fence) -> str:
        embedding = self.embedding
        with self._stopping():
            return embedding.figure(self._example(fence))

    def _example(self, fence: Fence) -> Example:
        fence = replace(fence, line=fence.line + self.builder.front_matter())
        place = Path(f"{self.builder.page}:{fence.line}")
        try:
            return example_of(self._content, fence.keys(place), place, fence.game)
        except InputError as error:
            raise (error if str(place) in str(error) else error.at(place)) from None

    @contextmanager
    def _stopping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            words = self._embedding.book.words if self._embedding else Words.load(FIRST_LANGUAGE)
            raise self.builder.failure(error.explain(words)) from None
