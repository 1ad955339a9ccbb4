"""All the pages of one language."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, cast

import jinja2
import markdown

from rulebook.book import handouts
from rulebook.book.answers import SearchAnswers
from rulebook.book.context import Context, GameOnPage, View
from rulebook.book.course import course, stage_pages
from rulebook.book.glossary import Glossary, PieceCard, Term, read_glossary
from rulebook.book.page import Page
from rulebook.book.parts import Keep
from rulebook.book.proof import PageGlossary, Proof
from rulebook.book.writer import PageWriter
from rulebook.catalog import Catalog, Clause
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.text.term_marks import unmarked
from rulebook.text.words import Words

# The Markdown that both the site and the handouts understand.
EXTENSIONS = (
    *("attr_list", "def_list", "tables", "md_in_html", "admonition", "fenced_code"),
    "rulebook.book.typed_markdown",
)


@dataclass(frozen=True)
class Layout:
    """How a handout is set."""

    template: Path
    # Anything that JSON can hold; the template sees it as `data`.
    data: Callable[["Book"], Mapping[str, object]]


class GameInBook(GameOnPage, Protocol):
    """What a book needs of a game, for the site and for paper."""

    @property
    def views(self) -> Mapping[str, View]: ...
    @property
    def handouts(self) -> Mapping[str, Layout]: ...
    @property
    def answers(self) -> Callable[[Context], SearchAnswers] | None: ...
    @property
    def piece_cards(self) -> Callable[[Context], Mapping[str, PieceCard]] | None: ...


class Book:
    """Given `mistakes`, it adds its own to them and goes on; otherwise it raises the first."""

    def __init__(
        self,
        content: Content[GameInBook],
        catalog: Catalog,
        lang: str,
        mistakes: Mistakes | None = None,
    ) -> None:
        self.content = content
        self.catalog = catalog
        self.words = Words.load(lang, content)
        common: dict[str, View] = {
            "course": course,
            "stages": stage_pages,
            "handouts": handouts.by_game,
            "languages": _languages,
        }
        self.contexts: dict[str | None, Context] = {
            game: Context(content, catalog, self.words, game, {**common, **views})
            for game, views in [(None, {}), *((it.id, it.views) for it in content.games)]
        }
        # Only a page can make a term of a mark; handouts and search take their texts plain.
        marked = self.words.with_marks
        self._marked_contexts = {
            game: Context(content, catalog, marked, game, it.views)
            for game, it in self.contexts.items()
        }
        self._proof = Proof(self.contexts[None], mistakes)
        self.noting, self.unfinished = self._proof.noting, self._proof.unfinished
        self._clause_texts: dict[str, dict[str, str]] = {}
        self.glossaries = {it.id: self._read_glossary(it.id) for it in content.games}
        folders = [root / "docs" / "templates" for root in reversed(content.roots)]
        self.templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(folders),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            # `{#id}` is a heading's id.
            comment_start_string="<#",
            comment_end_string="#>",
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Most templates run once or twice, so compiling costs more than running.
            optimized=False,
        )
        self.templates.globals.update(
            lang=lang,
            words=marked,
            say=marked.say,
            facts=self.words.facts,
            games=content.games,
            contexts=self._marked_contexts,
            # Its released name.
            desks=self._marked_contexts,
        )

    @cached_property
    def pages(self) -> dict[str, Page]:
        """By path. A page with no translation is shown as it was written."""
        files = {}
        for lang in (*reversed(self.content.languages), self.words.lang):
            files.update(self.content.files(f"docs/{lang}", "**/*.md"))
        pages = (page for path in sorted(files) for page in self._read_pages(path, files[path]))
        return {page.path: page for page in pages}

    def write(self, page: Page, keep: Keep | None = None) -> tuple[str, PageWriter]:
        """The page's Markdown, and the writer that finishes its HTML."""
        try:
            return self._write(page, keep)
        except Exception as error:
            # What a failed call gave may trip the rest of its page.
            if page.path not in self.unfinished:
                self._proof.note(_placed(error, page))
        self.unfinished.add(page.path)
        return self._write(replace(page, template=""), keep)

    def _write(self, page: Page, keep: Keep | None) -> tuple[str, PageWriter]:
        writer = self.writer(page, keep)
        return writer.write(self._proof.guard(page)), writer

    def writer(self, page: Page, keep: Keep | None = None) -> PageWriter:
        context = (self.contexts if keep else self._marked_contexts)[page.game]
        glossary = PageGlossary(self.vocabulary[page.game], page, self._proof)
        return PageWriter(
            page, context, glossary, self.templates, keep, self._clause_text, self._page_at
        )

    def _page_at(self, path: str) -> Page:
        if path not in self.pages:
            raise Unknown("page", path, self.pages)
        return self.pages[path]

    def _clause_text(self, clause: Clause) -> str:
        """Its Markdown, for another page to quote."""
        path = f"{clause.game}/{clause.page}.md"
        if path not in self._clause_texts:
            # Empty while the page is written, as it may quote in its turn.
            self._clause_texts[path] = {}
            if path in self.pages:
                self._clause_texts[path] = self.write(self.pages[path])[1].clause_texts
        return self._clause_texts[path].get(clause.id, "")

    def html(self, page: Page, keep: Keep | None = None) -> str:
        """The page's content with no theme around it, as the handouts take it."""
        text, writer = self.write(page, keep)
        return writer.finish(markdown.markdown(text, extensions=EXTENSIONS))

    @cached_property
    def vocabulary(self) -> dict[str | None, Glossary]:
        """By game; a page outside the games' folders may use the terms of all."""
        if not self._proof.knows_terms:
            return dict.fromkeys(self.contexts, Glossary({}, {}))
        cards = {
            self.glossaries[game.id][id]: card
            for game in self.content.games
            if game.piece_cards
            for id, card in game.piece_cards(self.contexts[game.id]).items()
        }
        every = {id: term for it in reversed(self.glossaries.values()) for id, term in it.items()}
        return {id: Glossary(it, cards) for id, it in [*self.glossaries.items(), (None, every)]}

    def _read_glossary(self, game: str) -> dict[str, Term]:
        with self.noting():
            return read_glossary(self.content, self.words, game)
        self._proof.knows_terms = False
        return {}

    def _read_pages(self, path: str, file: Path) -> list[Page]:
        with self.noting():
            page = Page.read(path, file, self.glossaries)
            try:
                return list(self._expand(page))
            except InputError as error:
                raise error.at(file) from None
        self.unfinished.add(path)
        return [Page(path, file, None, {"nav": False}, "")]

    def _expand(self, page: Page) -> Iterator[Page]:
        """A page with `each: <view>` stands for one page for each item of that view."""
        if "each" not in page.meta:
            yield page
            return
        items = cast(list[Any], self._marked_contexts[page.game].view(page.meta["each"]))
        for order, item in enumerate(items):
            meta = {**page.meta, "title": unmarked(item.title), "order": order}
            yield replace(page, path=page.beside(f"{item.id}.md"), meta=meta, item=item)


def _placed(error: Exception, page: Page) -> Exception:
    """A template's fault is its author's mistake. Jinja2 gives its line in the traceback."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        place = f"{error.filename or page.file}:{error.lineno}"
        return InputError("mistake.page.template", cause=error.message).at(place)
    frames = traceback.extract_tb(error.__traceback__)
    line = next((it.lineno for it in frames if it.filename == "<template>"), 0)
    if isinstance(error, jinja2.TemplateError | TypeError) or (
        line and not isinstance(error, InputError | OSError)
    ):
        error = InputError("mistake.page.template", cause=str(error))
    if isinstance(error, InputError) and not isinstance(error, Mistakes):
        error.at(page.place(line or 0))
    return error


def _languages(context: Context) -> dict[str, str]:
    """Each one's name for itself."""
    content = context.content
    return {lang: Words.load(lang, content).say("site.language") for lang in content.site_languages}
