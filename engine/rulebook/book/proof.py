"""A book that notes each mistake in its pages and goes on, so that one run finds them all."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2.runtime import Context
from markupsafe import Markup

from rulebook.book.book import Book
from rulebook.book.glossary import Glossary, PieceCard, Term
from rulebook.book.page import Page
from rulebook.book.writer import PageWriter
from rulebook.catalog import Catalog
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.text.saved_text import read_text


class Proof(Book):
    def __init__(self, content: Content, catalog: Catalog, lang: str, mistakes: Mistakes) -> None:
        self.mistakes = mistakes
        # The paths of the pages that could not be written whole.
        self.unfinished: set[str] = set()
        self._terms_known = True
        self._page: Page
        super().__init__(content, catalog, lang)
        proof = self

        class Forgiving(Context):
            """Jinja2 makes every call of a template through this."""

            def call(self, function: Any, /, *args: Any, **options: Any) -> Any:
                try:
                    return super().call(function, *args, **options)
                except InputError as error:
                    proof.unfinished.add(proof._page.path)
                    proof.note(error.at(proof._page.place(_line_being_written())))
                    return Markup()

        self.templates.context_class = Forgiving

    def write(self, page: Page, *args: Any, **options: Any) -> tuple[str, PageWriter]:
        self._page = page
        try:
            return super().write(page, *args, **options)
        except Exception as error:
            # What a failed call gave may trip the rest of its page.
            if page.path not in self.unfinished:
                self.note(error)
        self.unfinished.add(page.path)
        return super().write(replace(page, template=""), *args, **options)

    def note(self, error: Exception) -> None:
        """Leaves out what only follows from a mistake that is known already."""
        if isinstance(error, Unknown) and self.catalog.may_be_broken(error.typed):
            return
        if isinstance(error, InputError):
            self.mistakes.add(error)
        elif not self.mistakes.found:
            raise error

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.note(error)

    def _read_pages(self, path: str, file: Path) -> list[Page]:
        with self.noting():
            return super()._read_pages(path, file)
        self.unfinished.add(path)
        return [Page(path, file, None, {"nav": False}, "")]

    def _read_glossary(self, game: str) -> dict[str, Term]:
        with self.noting():
            return super()._read_glossary(game)
        self._terms_known = False
        return {}

    @cached_property
    def _vocabulary(self) -> dict[str | None, Glossary]:
        whole = super()._vocabulary if self._terms_known else {}
        glossaries = whole or dict.fromkeys(self.contexts, Glossary({}, {}))
        return {game: _Forgiving(it.terms, it.cards, self) for game, it in glossaries.items()}


class _Forgiving(Glossary):
    def __init__(
        self, terms: Mapping[str, Term], cards: Mapping[Term, PieceCard], proof: Proof
    ) -> None:
        super().__init__(terms, cards)
        self._proof = proof

    def named(self, typed: str) -> Term:
        try:
            return super().named(typed)
        except InputError as error:
            if self._proof._terms_known:
                self._proof.note(error.at(self._place_of(f"[[{typed}")))
            return Term(typed, "", typed, "", "")

    def _place_of(self, mark: str) -> str:
        """In the page, or else in the string, lesson or example that the page shows."""
        page, content = self._proof._page, self._proof.content
        ends = (f"{mark}]]", f"{mark}|", f"{mark}\\|")
        folders = ("diagrams", f"docs/{self._proof.words.lang}/strings")
        files = [it for folder in folders for it in content.files(folder, "**/*.toml").values()]
        for file in [] if any(end in page.template for end in ends) else files:
            with suppress(InputError):
                for number, line in enumerate(read_text(file).splitlines(), 1):
                    if any(end in line for end in ends):
                        return f"{file}:{number}"
        return page.place(page.line_of(mark))


def _line_being_written() -> int:
    """In the page itself, though the call may be in a template that it includes."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename != "<template>":
        frame = frame.f_back
    if frame is None:
        return 0
    return int(frame.f_globals["__jinja_template__"].get_corresponding_lineno(frame.f_lineno))
