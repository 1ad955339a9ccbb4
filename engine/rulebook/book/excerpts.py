"""What a host may tick for a handout of their own, gathered from the pages as they are written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markupsafe import Markup

from rulebook.book.book import Book
from rulebook.book.html_tree import Node, children, classes, parse, plain
from rulebook.book.lesson_export import Json
from rulebook.book.page import Page
from rulebook.book.sections import sections
from rulebook.book.synonyms import synonyms
from rulebook.book.writer import PageWriter
from rulebook.catalog import CORE, Example, Figure
from rulebook.draw import svg
from rulebook.draw.lettering import smallest_text
from rulebook.draw.scene import Scene, Symbol
from rulebook.site_url import qr_code
from rulebook.text.line_breaks import tie_dashes
from rulebook.text.term_marks import unmarked
from rulebook.version import __version__

# In millimetres, as in paper/style.typ and figures.typ.
TEXT_WIDTH, USUAL_UNIT, SMALLEST_TEXT = 182, 0.18, 8.1 * 25.4 / 72
_CLAUSES = "div.clause[id]"
_LIVE_ATTRIBUTES = {"id": "*", "data-piece-term": "*", "href": "a"}


@dataclass(frozen=True)
class Excerpt:
    """`HandoutExcerpt` in handout/choice.js is its type in the browser."""

    game: str
    # figure, rule, term or exercise.
    kind: str
    id: str
    # The title of its page.
    topic: str
    title: str
    html: str
    answer: str = ""


@dataclass(frozen=True)
class SizedPicture:
    markup: Markup
    # In millimetres.
    width: float


class Excerpts:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._pages: list[tuple[Page, str, PageWriter]] = []
        self._symbols: dict[Symbol, None] = {}
        self._taken: set[tuple[str, str, str]] = set()

    @cached_property
    def _macros(self) -> Any:
        return self._book.templates.get_template("excerpts.html").module

    def add(self, page: Page, html: str, writer: PageWriter) -> None:
        if page.game:
            self._pages.append((page, html, writer))

    def data(self) -> dict[str, object]:
        """`HandoutBook` in handout/choice.js is its type."""
        words, site = self._book.words, self._book.content.site_url
        games = [game.id for game in self._book.content.games]
        found = [excerpt for game in games for excerpt in self._of_game(game)]
        address = f"{words.lang}/print.html"
        return {
            "excerpts": [vars(it) for it in found],
            "same": synonyms(self._book),
            "sprite": svg.sprite(self._symbols),
            "games": {
                id: {"name": words.say(f"{id}.name"), "house": self._house(id)} for id in games
            },
            "name": words.say("site.name"),
            "club": words.house.name,
            "version": words.say("print.version", version=__version__),
            "site": site
            and {
                "page": site.of(address),
                "shown": f"{site.shown}{words.lang}/",
                "code": qr_code(site.of(f"{words.lang}/")),
            },
        }

    def _house(self, game: str) -> str:
        words = self._book.words
        return words.say("house.sign.title") if words.house.is_variant(game) else ""

    def _of_game(self, game: str) -> Iterator[Excerpt]:
        """In the order of a handout: the rules with their figures, terms, exercises."""
        pages = [it for it in self._pages if it[0].game == game]
        # The pages before the rules, such as the front page, repeat figures that belong later.
        first = min((page.order for page, html, _ in pages if parse(html).css(_CLAUSES)), default=0)
        pages.sort(key=lambda it: (it[0].order < first, it[0].order))
        for page, html, writer in pages:
            yield from self._of_page(game, page.title, parse(html), writer)
        other = self._book.words.say("own-handout.other-figures")
        for example in self._book.catalog.all(Example, game):
            if self._is_new(game, "figure", example.id):
                yield self._figure(game, example.id, other, example.figure(self._book.words))
        yield from self._terms(game)
        for page, _, writer in sorted(pages, key=lambda it: _course_order(it[0])):
            for still in writer.exercises:
                if self._is_new(game, "exercise", still["id"]):
                    yield self._exercise(game, page, still)

    def _is_new(self, game: str, kind: str, id: str) -> bool:
        new = (game, kind, id) not in self._taken
        self._taken.add((game, kind, id))
        return new

    def _of_page(self, game: str, topic: str, tree: Node, writer: PageWriter) -> Iterator[Excerpt]:
        figures = {it.id: drawn for it, drawn in writer.shown_figures.items() if it.game == game}
        for node in tree.css(f":is({_CLAUSES}, figure[data-example])"):
            if node.tag != "figure":
                yield self._rule(game, topic, node, writer)
                continue
            id = node.attrs.sget("data-example")
            if id in figures and self._is_new(game, "figure", id):
                yield self._figure(game, id, topic, figures[id])

    def _rule(self, game: str, topic: str, clause: Node, writer: PageWriter) -> Excerpt:
        read = sections(clause.html or "")[0]
        frame = {"clause-number", "clause-notes"}
        text = _for_paper(it for it in children(clause) if frame.isdisjoint(classes(it)))
        basis = _for_paper(clause.css(".clause-notes > .badge"))
        readings = _for_paper(_readings(clause))
        words = parse(text)
        if words.css("svg"):
            self._symbols.update(writer.used_symbols)
            words.strip_tags(["svg"])
        title = f"{read.number} {read.title or plain(words)}"
        body = self._macros.rule(read.number, text, basis, readings)
        return _excerpt(game, "rule", read.id, topic, title, body)

    def _figure(self, game: str, id: str, topic: str, figure: Figure) -> Excerpt:
        body = self._macros.figure(figure, [self._picture(it.scene) for it in figure.panels])
        title = figure.title or next(iter(figure.sentences), id)
        return _excerpt(game, "figure", id, topic, title, body)

    def _terms(self, game: str) -> Iterator[Excerpt]:
        topic = self._book.words.say("own-handout.kind.term")
        registered, context = self._book.content.game(game), self._book.contexts[game]
        cards = registered.piece_cards(context) if registered and registered.piece_cards else {}
        for term in self._book.glossaries[game].values():
            card = cards.get(term.id)
            pictures = [self._picture(it, unit=0.12) for it in card.pictures] if card else []
            body = self._macros.term(term, pictures, card.facts if card else ())
            yield _excerpt(game, "term", term.id, topic, term.name, body)

    def _exercise(self, game: str, page: Page, still: Json) -> Excerpt:
        scene, cite = still["script"].scene, self._book.contexts[game].citation
        body = self._macros.exercise(still, self._picture(scene) if scene else None)
        answer = self._macros.answer(still, [cite(it)["label"] for it in still["clauses"]])
        title = f"{still['task']} {still['script'].given}"
        return _excerpt(game, "exercise", still["id"], page.title, title, body, answer)

    def _picture(self, scene: Scene, unit: float = USUAL_UNIT) -> SizedPicture:
        """It grows rather than show text under 8 pt."""
        drawing = svg.inline(scene)
        self._symbols.update(dict.fromkeys(drawing.symbols))
        unit = max(unit, SMALLEST_TEXT / smallest_text(scene.shapes))
        return SizedPicture(Markup(drawing.markup), round(min(scene.width * unit, TEXT_WIDTH), 1))


def _course_order(page: Page) -> tuple[bool, str, int]:
    """The ten-minute course only repeats the stages' steps."""
    return page.path.endswith(f"/{CORE}.md"), page.path.rpartition("/")[0], page.order


def _excerpt(game: str, kind: str, id: str, *texts: str) -> Excerpt:
    return Excerpt(game, kind, id, *(tie_dashes(unmarked(str(it)).strip()) for it in texts))


def _readings(clause: Node) -> Iterator[Node]:
    """The rulings that a page sets straight under it."""
    node = clause.next
    while node and (node.is_empty_text_node or "reading" in classes(node)):
        yield node
        node = node.next


def _for_paper(nodes: Iterable[Node]) -> Markup:
    """A figure is ticked by itself, and nothing on paper can be tapped."""
    copy = parse("".join(node.html or "" for node in nodes))
    copy.strip_tags(["figure"])
    for node in copy.css("details.screen-only"):
        node.decompose()
    for node in copy.css(":is(button, .term, .term-line)"):
        node.unwrap(delete_empty=True)
    for name, selector in _LIVE_ATTRIBUTES.items():
        for node in copy.css(f"{selector}[{name}]"):
            del node.attrs[name]
    return Markup((copy.inner_html or "").strip())
