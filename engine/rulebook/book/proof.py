"""Notes each mistake in a book's pages and goes on, so that one pass finds them all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from jinja2 import pass_context, runtime
from markupsafe import Markup

from rulebook.book.context import Context
from rulebook.book.glossary import Glossary, Term
from rulebook.book.page import Page
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.saved_text import read_text


class Proof:
    """With no `mistakes` to add to, it raises the first."""

    def __init__(self, context: Context, mistakes: Mistakes | None) -> None:
        self._context = context
        self._mistakes = mistakes
        # The paths of the pages that could not be written whole.
        self.unfinished: set[str] = set()
        # While a glossary has a mistake, no term is known to be wrong.
        self.knows_terms = True

    def note(self, error: Exception) -> None:
        """Leaves out what only follows from a mistake that is known already."""
        if isinstance(error, Unknown) and self._context.catalog.may_be_broken(error.typed):
            return
        mistakes = self._mistakes or Mistakes()
        if isinstance(error, InputError):
            mistakes.add(error)
        elif not mistakes.found:
            raise error
        if self._mistakes is None:
            raise mistakes

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.note(error)

    def guard(self, page: Page) -> Callable[..., object]:
        """Makes each call of the page: see `page_template`. One that fails writes nothing."""

        @pass_context
        def call(at: runtime.Context, line: int, function: Any, /, *args: Any, **keys: Any) -> Any:
            try:
                return keys["caller"]() if function is None else at.call(function, *args, **keys)
            except Mistakes:
                # They have their places.
                raise
            except InputError as error:
                self.note(error.at(page.place(line)))
                self.unfinished.add(page.path)
                return Markup()

        return call

    def note_term(self, error: Unknown, page: Page) -> None:
        if self.knows_terms:
            self.note(error.at(self._place_of(f"[[{error.typed}", page)))

    def _place_of(self, mark: str, page: Page) -> str:
        """In the page, or else in the string, lesson or example that the page shows."""
        content = self._context.content
        ends = (f"{mark}]]", f"{mark}|", f"{mark}\\|")
        folders = ("diagrams", f"docs/{self._context.words.lang}/strings")
        files = [it for folder in folders for it in content.files(folder, "**/*.toml").values()]
        for file in [] if any(end in page.template for end in ends) else files:
            with suppress(InputError):
                for number, line in enumerate(read_text(file).splitlines(), 1):
                    if any(end in line for end in ends):
                        return f"{file}:{number}"
        return page.place(page.line_of(mark))


class PageGlossary(Glossary):
    """A glossary as one page uses it: an unknown term is noted, and stands for itself."""

    def __init__(self, whole: Glossary, page: Page, proof: Proof) -> None:
        super().__init__(whole.terms, whole.cards)
        self._whole, self._page, self._proof = whole, page, proof

    def named(self, typed: str) -> Term:
        try:
            return self._whole.named(typed)
        except Unknown as error:
            self._proof.note_term(error, self._page)
            return Term(typed, "", typed, "", "")

    def mentions(self, text: str) -> list[tuple[Term, int, int]]:
        return self._whole.mentions(text)
