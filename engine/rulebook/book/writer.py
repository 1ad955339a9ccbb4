"""One page being written: what its template may call, and what those calls collect."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, fields, replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from rulebook.book.context import Context
from rulebook.book.fences import Fence, replace_fences
from rulebook.book.glossary import Glossary, Term
from rulebook.book.page import Page
from rulebook.book.page_template import GUARD, page_template
from rulebook.book.parts import Badge, ClauseFrame, Keep, Key, Part
from rulebook.book.terms import PageTerms
from rulebook.catalog import Clause, Example, Figure, Mark
from rulebook.catalog.revision import Revision
from rulebook.catalog.single import named_example, only_example, read_keys
from rulebook.draw import svg
from rulebook.draw.scene import Scene, Symbol
from rulebook.errors import InputError
from rulebook.text.line_breaks import tie_dashes

# Blocks of finished HTML go round Markdown as these tokens: it is slow on SVG and would alter it.
_TOKEN = re.compile("\ue000(\\d+)\ue001")
_TOKENS_ALONE = re.compile("<p>((?:\\s*\ue000\\d+\ue001)+)\\s*</p>")
_HEADING = re.compile(r"\A#+ +(.+?)(?: *\{#.*\})? *$", re.MULTILINE)
# What the original rules state needs no mark.
_UNMARKED = ("stated", "rule")
# Any widget may say these.
_WIDGET_STRINGS = ("site.and", "site.or", "figure.full-screen")


class PageWriter:
    def __init__(
        self,
        page: Page,
        context: Context,
        glossary: Glossary,
        templates: Environment,
        keep: Keep | None,
        text_of: Callable[[Clause], str],
        page_at: Callable[[str], Page],
    ) -> None:
        self.page = page
        self.context = context
        # Names under assets/js and assets/css, without the ending.
        self.scripts: dict[str, None] = {}
        self.styles: dict[str, None] = dict.fromkeys(page.meta.get("styles", ()))
        # Set for paper, which takes pictures, figures and the like as data.
        self._keep = keep
        # The Markdown of a clause on another page, and of this page's own by id.
        self._text_of = text_of
        self.clause_texts: dict[str, str] = {}
        self._page_at = page_at
        self._templates = templates
        self._parts: Any = templates.get_template("parts.html").module
        self._blocks: list[str] = []
        self.used_symbols: dict[Symbol, None] = {}
        self._terms = PageTerms(glossary, self._term)
        self._fences: list[Fence] = []
        # Whether a script may write text that needs terms.
        self._live_terms = False
        self._strings: dict[str, None] = {}
        self._figures: dict[Example, Figure] = {}
        # For a host's own handout.
        self.shown_figures: dict[Example, Figure] = {}
        self.exercises: list[dict[str, Any]] = []
        # What stands above the page's title on the site.
        self.top = ""

    def write(self, guard: Callable[..., object]) -> str:
        """The page as Markdown; pass the HTML made from it to `finish`."""
        catalog = self.context.catalog
        calls = dict(  # noqa: C408 (they read as the calls that they are)
            page=self.page,
            item=self.page.item,
            game=self.page.game,
            on_paper=bool(self._keep),
            glossary=list(self._terms.glossary.terms.values()),
            piece_card=self._card,
            view=self.context.view,
            href=self.page.href,
            examples=lambda tag: catalog.examples(tag, self.page.game),
            clauses=catalog.all(Clause, self.page.game) if self.page.game else [],
            title=lambda id: self.drawn(id).title,
            figure=self.figure,
            figure_tools=self.figure_tools,
            drawn=self.drawn,
            picture=lambda id: self.svg(self.drawn(id).panels[0].scene, terms=True),
            picture_key=self.picture_key,
            svg=self.svg,
            symbols=self.symbols,
            exercises=self.offer,
            clause=self.clause,
            ruling=self.ruling,
            cite=self.cite,
            basis=lambda name: self.badge(self._basis(name), name),
            badge=self.badge,
            html=lambda caller: self._block(caller()),
            widget=self.widget,
            needs=self.needs,
            json=self._json,
            joined=lambda name: _as_section(render(self._page_at(self.page.beside(name)))),
        )

        def render(page: Page) -> str:
            template = page_template(self._templates, self._with_figures(page.template))
            return template.render(calls | {GUARD: guard, "_fenced": self._fenced})

        if not self._keep:
            self.top = self._top(calls)
        return tie_dashes(self._terms.in_text(render(self.page)))

    def finish(self, html: str) -> str:
        """The page's content, with its figures and widgets in place."""
        html = _TOKENS_ALONE.sub(r"\1", html)
        while _TOKEN.search(html):
            html = _TOKEN.sub(lambda token: self._blocks[int(token[1])], html)
        return html

    def appendix(self) -> str:
        """What the content refers to: symbols, the terms' explanations and widgets' strings."""
        strings = self._json(self.context.words.for_scripts(self._strings)) if self.scripts else ""
        patterns = Markup(_json(self._terms.patterns())) if self._live_terms else ""
        notes = [
            (term, self.page.href(f"{term.game}/glossary.html#{term.id}"), self._card(term))
            for term in self._terms.used
        ]
        return svg.sprite(self.used_symbols) + str(self._parts.appendix(notes, strings, patterns))

    def drawn(self, example: str | Example) -> Figure:
        example = self._example(example)
        if example not in self._figures:
            self._figures[example] = example.figure(self.context.words)
        return self._figures[example]

    def figure(self, example: str | Example, *, title: bool = True, css: str = "") -> Markup:
        if isinstance(example, str) and self.context.catalog.left_out(Example, example):
            return Markup()
        figure = self.shown_figures[self._example(example)] = self.drawn(example)
        if self._keep:
            shown = self._kept("div", figure if title else replace(figure, title=""))
            return self._block("" if "screen-only" in css.split() else shown)
        cited = {self.context.words.number(it): it for it in figure.cites}
        footnote = Markup().join(
            self.cite(cited[it], it) if it in cited else it
            for it in re.split(r"(\w+)", figure.footnote)
        )
        macros: Any = self._templates.get_template("figure.html").module
        html = macros.figure(
            id=self._example(example).id,
            figure=figure,
            pictures=[self.svg(panel.scene, terms=True) for panel in figure.panels],
            plays=[_json([astuple(it) for it in panel.plays]) for panel in figure.panels],
            footnote=footnote,
            tools=self.figure_tools(figure.try_it),
            title=title,
            css=css,
            typeset=_typeset,
        )
        return self._block(html)

    def figure_tools(self, try_it: str | None = None) -> Markup:
        """The foot of a figure, where its script puts the buttons that save it."""
        self.scripts["figure/figure"] = self._strings["figure"] = None
        return Markup(self._parts.figure_tools(try_it and self.page.href(try_it)))

    def svg(self, scene: Scene, css: str | None = None, *, terms: bool = False) -> Markup:
        """With `terms`, pointing at a piece opens its note."""
        if self._keep:
            return self._kept("span", scene)
        drawing = svg.inline(scene, css)
        self.symbols(drawing.symbols)
        return Markup(svg.with_terms(drawing) if terms else drawing.markup)

    def term(self, term: Term, shown: str) -> str:
        """`shown` is HTML."""
        self._terms.used[term] = None
        return self._term(term, shown, "", "")

    def picture_key(self, marks: Sequence[Mark]) -> Markup:
        if self._keep:
            return self._block(self._kept("div", Key(marks)))
        return self._block(self._parts.key([(self.svg(it.picture), it.meaning) for it in marks]))

    def badge(self, text: str, basis: str = "", href: str = "") -> Markup:
        if self._keep:
            return self._kept("span", Badge(text))
        return Markup(self._parts.badge(text, basis, href))

    def symbols(self, symbols: Iterable[Symbol]) -> str:
        """Define symbols that only the page's scripts will use."""
        for symbol in symbols:
            self.used_symbols.update(dict.fromkeys(svg.needed(symbol)))
        return ""

    def offer(self, exercises: Iterable[dict[str, Any]]) -> str:
        """A lesson's stills, for a host's own handout."""
        self.exercises.extend(exercises)
        return ""

    def clause(self, id: str, *, caller: Callable[[], str]) -> Markup:
        clause = self.context.catalog.get(Clause, id, self.page.game)
        if not clause.address.startswith(f"{self.page.address}#"):
            raise InputError("mistake.page.clause", id=repr(id), page=repr(clause.page))
        text = caller().strip()
        # Its pictures stay on this page.
        self.clause_texts[id] = _TOKEN.sub("", text)
        clause, changes = self._in_force(clause)
        mark = "" if clause.basis in _UNMARKED else self._basis(clause.basis)
        if self._keep:
            see = [self.context.citation(it) for it in clause.see]
            frame = ClauseFrame(clause.number, Badge(mark), see)
            opening, closing = f'<div id="{clause.id}" data-kept="{self._keep(frame)}">', "</div>"
        else:
            opening = self._parts.clause_start(clause)
            closing = self._parts.clause_end(clause, [self.cite(it) for it in clause.see], mark)
        return _paragraphs(self._block(opening), text, *changes, self._block(closing))

    def ruling(self, id: str) -> Markup:
        """A clause of another page: its heading and first paragraph, and the rest folded."""
        clause = self.context.catalog.get(Clause, id, self.page.game)
        text = self._text_of(clause)
        heading = _HEADING.match(text)
        question = heading[1] if heading else ""
        answer, *reasons = re.split(r"\n\s*\n", _HEADING.sub("", text).strip())
        clause, changes = self._in_force(clause)
        mark = f"{self._basis(clause.basis)}\xa0{clause.number}"
        if self._keep:
            title = f"{mark[0].upper()}{mark[1:]}. {question}\n{{.admonition-title}}"
            opening = self._block(f'<blockquote class="quoted" id="{id}">')
            return _paragraphs(opening, title, answer, *changes, self._block("</blockquote>"))
        badge = self.badge(mark, clause.basis, self.page.href(clause.address))
        fold = [self._block(self._parts.reasons_start()), *reasons, self._block("</details>")]
        return _paragraphs(
            self._block(self._parts.ruling_start(clause)),
            f"{question} {badge}\n{{.quoted-question}}",
            f"{answer}\n{{.quoted-answer}}",
            *changes,
            *(fold if reasons else []),
            self._block("</div>"),
        )

    def cite(self, id: str, text: str = "") -> Markup:
        citation = self.context.citation(id)
        address = citation["address"].removeprefix(self.page.address)
        href = address if address.startswith("#") else self.page.href(address)
        return Markup(self._parts.cite(href, text or citation["label"]))

    def widget(
        self,
        name: str,
        data: object = None,
        *,
        scripts: Iterable[str] = (),
        styles: Iterable[str] = (),
        strings: Iterable[str] = (),
        caller: Callable[[], str] = str,
    ) -> Markup:
        self.needs(
            scripts=("widgets", *scripts), styles=styles, strings=(*_WIDGET_STRINGS, *strings)
        )
        body = caller()
        self._live_terms |= "data-terms" in body
        return self._block(self._parts.widget(name, self._json(data), self.page.href(""), body))

    def needs(
        self,
        *,
        scripts: Iterable[str] = (),
        styles: Iterable[str] = (),
        strings: Iterable[str] = (),
    ) -> str:
        self.scripts.update(dict.fromkeys(scripts))
        self.styles.update(dict.fromkeys(styles))
        self._strings.update(dict.fromkeys(strings))
        return ""

    def _with_figures(self, template: str) -> str:
        """Each fence becomes a call that takes as many lines, so that errors name the true one."""

        def call(fence: Fence) -> str:
            self._fences.append(fence)
            lines = "\n" * fence.typed.count("\n")
            return f"{{{{ _fenced({len(self._fences) - 1}){lines} }}}}"

        return replace_fences(template, [it.id for it in self.context.content.games], call)

    def _fenced(self, number: int) -> Markup:
        """Under house rules it is derived afresh or left out, as a file's example is."""
        fence = self._fences[number]
        keys = fence.keys(self.page.file)
        if id := named_example(keys):
            return self.figure(id)
        items = read_keys(self.context.content, keys, Path(f"```{fence.game}"))
        left_out = any(isinstance(it, Revision) and not it.afresh for it in items)
        return Markup() if left_out else self.figure(only_example(items))

    def _top(self, calls: dict[str, Any]) -> str:
        """Each game's own, on its pages and on those of no game; or else the club's name."""
        tops = [
            self._templates.get_template(game.page_top).render(calls)
            for game in self.context.content.games
            if game.page_top and self.page.game in (None, game.id)
        ]
        name = self.context.words.house.name
        if name and not tops:
            return f'<p class="house-sign"><b>{escape(name)}</b></p>'
        return "".join(tops)

    def _in_force(self, clause: Clause) -> tuple[Clause, list[str]]:
        """As this book shows it, and what the house rules change in it."""
        game = self.context.content.game(clause.game)
        differences = game.differences(self.context.words) if game else []
        changes = [f"**{escape(it.text)}**" for it in differences if clause.id in it.clauses]
        basis = "house" if changes else clause.basis
        if self.context.words.house.official and basis in ("house", "reconstructed"):
            basis, changes = "rule", []
        number = self.context.words.number(clause.number)
        return replace(clause, basis=basis, number=number), changes

    def _block(self, html: str) -> Markup:
        self._blocks.append(self._terms.in_html(str(html)))
        return Markup(f"\ue000{len(self._blocks) - 1}\ue001")

    def _kept(self, tag: str, part: Part) -> Markup:
        assert self._keep
        return Markup(f'<{tag} data-kept="{self._keep(part)}"></{tag}>')

    def _basis(self, name: str) -> str:
        return self.context.words.say(f"site.basis.{name}")

    def _example(self, example: str | Example) -> Example:
        return self.context.catalog.get(Example, example) if isinstance(example, str) else example

    def _term(self, term: Term, shown: str, before: str, after: str) -> str:
        return str(self._parts.term(term, Markup(shown), before, after))

    def _card(self, term: Term) -> Markup:
        """The pictures and numbers of a term that is a piece."""
        card = self._terms.glossary.cards.get(term)
        pictures = [self.svg(scene) for scene in card.pictures] if card else []
        return Markup(self._parts.piece_card(pictures, card.facts) if card else "")

    def _json(self, data: object) -> Markup:
        """Safe inside a <script> element."""
        return Markup(self._terms.in_json(_json(data)).replace("<", "\\u003c"))


def _paragraphs(*texts: str) -> Markup:
    return Markup("\n\n".join(("", *texts, "")))


def _as_section(page: str) -> Markup:
    """Each heading goes one level down."""
    return Markup(re.sub(r"^(?=#+ )", "#", page, flags=re.MULTILINE))


def _typeset(sentence: str) -> Markup:
    """Numbers such as "4–6" and "4 against 3" stay on one line, and a dash does not start one."""
    text = tie_dashes(str(escape(sentence)))
    return Markup(
        re.sub(
            r"\w+–\w+|\(?\b\d+ [^\W\d]+ \d+\b[).,]*", r'<span class="unbroken">\g<0></span>', text
        )
    )


def _json(data: object) -> str:
    return json.dumps(data, default=_fields, ensure_ascii=False, separators=(",", ":"))


def _fields(value: Any) -> dict[str, object]:
    """Of a dataclass. `asdict` would copy all that it holds."""
    return {field.name: getattr(value, field.name) for field in fields(value)}
