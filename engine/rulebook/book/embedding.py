"""Our figures and terms on a page that is not ours: the site's own, with all that they need."""

import hashlib
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from rulebook.book.book import Book, GameInBook
from rulebook.book.glossary import Term
from rulebook.book.html_tree import Node, classes, parse
from rulebook.book.page import Page
from rulebook.book.writer import PageWriter
from rulebook.catalog import Catalog, Example
from rulebook.content import HOME, Content
from rulebook.mistakes import Unknown

_BUNDLES = HOME / "docs/assets/js"
# What a data URL in an attribute may hold as it is.
_UNQUOTED = " !$'()*+,/:;=?@[]^`{|}"


class Embedding:
    """For one page. Its `appendix` must follow all of its figures and terms."""

    def __init__(self, content: Content[GameInBook], lang: str) -> None:
        clauses = content.files("diagrams", "*/clauses.toml").values()
        self.book = Book(content, Catalog.load(content, clauses), lang)
        self._writers: dict[str, PageWriter] = {}
        self._parts = self.book.templates.get_template("embedded.html").module
        # One notebook may show a King in two languages, or under two sets of rules.
        edition = repr((lang, sorted(self.book.words.facts.items()), content.extra))
        self._scope = f"rulebook-{hashlib.sha256(edition.encode()).hexdigest()[:6]}"

    def figure(self, example: Example) -> str:
        writer = self._writer(example.game)
        return self._part("figure", example.game, writer.finish(writer.figure(example)))

    def term_named(self, typed: str) -> Term | None:
        """A word that two games have is taken from one that the page has shown."""
        for game in dict.fromkeys((*self._writers, *self.book.glossaries)):
            try:
                return self.book.vocabulary[game].named(typed)
            except Unknown:
                continue
        return None

    def term(self, term: Term, shown: str) -> str:
        """`shown` is HTML."""
        return self._part("term", term.game, self._writer(term.game).term(term, shown))

    def appendix(self) -> str:
        """The symbols, notes and strings that the page has used."""
        return "".join(
            self._part("appendix", game, writer.appendix())
            for game, writer in self._writers.items()
        )

    def whole(self, example: Example) -> str:
        """One figure that needs nothing else."""
        return styles() + self.figure(example) + self.appendix() + script()

    def document(self, example: Example) -> str:
        title = self._writer(example.game).drawn(example).title
        return self._macro("document", title or example.id, Markup(self.whole(example)))

    def _writer(self, game: str) -> PageWriter:
        if game not in self._writers:
            self._writers[game] = self.book.writer(Page(f"{game}/index.md", Path(), game, {}, ""))
        return self._writers[game]

    def _part(self, name: str, game: str, html: str) -> str:
        root, notes = parse(html), f"{self._scope}-{game}"
        self._leave_site(root, notes)
        strings = root.css_first("#rulebook-strings")
        said = strings.text() if strings else ""
        for unused in root.css("#rulebook-strings, noscript, .try-it"):
            unused.decompose()
        return self._macro(name, Markup(root.inner_html or ""), notes, said)

    def _leave_site(self, root: Node, notes: str) -> None:
        """There is no page of ours to link to, and the page's own ids must not meet the notes'."""
        for link in root.css("a[href]"):
            del link.attrs["href"]
            if "cite" in classes(link):
                link.unwrap()
        for selector, name in ((".term-note", "id"), ("[data-term]", "aria-describedby")):
            for node in root.css(selector):
                node.attrs[name] = notes + node.attrs.sget(name).removeprefix("term")

    def _macro(self, name: str, *args: object) -> str:
        return str(getattr(self._parts, name)(*args)).strip()


def styles(*, as_link: bool = False) -> str:
    """`as_link` keeps them out of the page's text."""
    css = (_BUNDLES / "embedded.css").read_text("utf-8")
    if as_link:
        return f'<link rel="stylesheet" href="{_data_url("text/css", css)}">'
    return f"<style>{css}</style>"


def script(*, as_link: bool = False) -> str:
    code = (_BUNDLES / "embedded.js").read_text("utf-8")
    if as_link:
        return f'<script src="{_data_url("text/javascript", code)}"></script>'
    return f"<script>{code}</script>"


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8,{quote(text, _UNQUOTED)}"
