"""What a host may tick for a handout of their own, gathered from the pages as they are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from typing import Any

from markupsafe import Markup

from rulebook.book.book import Book
from rulebook.book.lesson_export import Json
from rulebook.book.page import Page
from rulebook.book.sections import sections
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

# With the rulings that a page sets straight under it.
_CLAUSE = re.compile(
    r'<div class="clause" id="(?P<id>[^"]+)"[^>]*>\s*<a[^>]*>.*?</a>(?P<text>.*?)'
    r'<p class="clause-notes">(?P<basis><span.*?</span>).*?</p>\s*</div>'
    r'(?P<readings>(?:\s*<p class="reading".*?</p>)*)',
    re.DOTALL,
)
# A figure is ticked by itself, and nothing on paper can be tapped.
_LIVE = re.compile(
    r'<figure\b.*?</figure>|</?button\b[^>]*>| (?:id|data-piece-term)="[^"]*"'
    r'|(?<=<a) href="[^"]*"|(?<=") href="[^"]*"',
    re.DOTALL,
)
_TERM = re.compile(r'<span class="term-line">(.*?)</span>', re.DOTALL)
_TAG = re.compile(r"<svg\b.*?</svg>|<[^>]*>", re.DOTALL)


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
class Picture:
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
            "sprite": svg.sprite(self._symbols),
            "games": {
                id: {"name": words.say(f"{id}.name"), "house": self._house(id)} for id in games
            },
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
        return words.say("house.sign.title") if words.house.changes(game) else ""

    def _of_game(self, game: str) -> Iterator[Excerpt]:
        """In the order of a handout: the rules with their figures, terms, exercises."""
        pages = [it for it in self._pages if it[0].game == game]
        # The pages before the rules, such as the front page, repeat figures that belong later.
        first = min((page.order for page, html, _ in pages if _CLAUSE.search(html)), default=0)
        pages.sort(key=lambda it: (it[0].order < first, it[0].order))
        for page, html, writer in pages:
            placed = [*self._rules(page, html, writer), *self._figures(page, html, writer)]
            yield from (excerpt for _, excerpt in sorted(placed, key=lambda it: it[0]))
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

    def _rules(self, page: Page, html: str, writer: PageWriter) -> Iterator[tuple[int, Excerpt]]:
        assert page.game
        for clause in _CLAUSE.finditer(html):
            text, basis, readings = (
                Markup(_TERM.sub(r"\1", _LIVE.sub("", clause[it])).strip())
                for it in ("text", "basis", "readings")
            )
            if "<svg" in text:
                self._symbols.update(writer.used_symbols)
            read = sections(clause[0])[0]
            title = f"{read.number} {read.title or _plain(text)}"
            body = self._macros.rule(read.number, text, basis, readings)
            yield clause.start(), _excerpt(page.game, "rule", read.id, page.title, title, body)

    def _figures(self, page: Page, html: str, writer: PageWriter) -> Iterator[tuple[int, Excerpt]]:
        for example, figure in writer.shown_figures.items():
            if example.game == page.game and self._is_new(example.game, "figure", example.id):
                place = html.find(f'id="figure-{example.id}"')
                yield place, self._figure(example.game, example.id, page.title, figure)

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

    def _picture(self, scene: Scene, unit: float = USUAL_UNIT) -> Picture:
        """It grows rather than show text under 8 pt."""
        drawing = svg.inline(scene)
        self._symbols.update(dict.fromkeys(drawing.symbols))
        unit = max(unit, SMALLEST_TEXT / smallest_text(scene.shapes))
        return Picture(Markup(drawing.markup), round(min(scene.width * unit, TEXT_WIDTH), 1))


def _course_order(page: Page) -> tuple[bool, str, int]:
    """The ten-minute course only repeats the stages' steps."""
    return page.path.endswith(f"/{CORE}.md"), page.path.rpartition("/")[0], page.order


def _excerpt(game: str, kind: str, id: str, *texts: str) -> Excerpt:
    return Excerpt(game, kind, id, *(tie_dashes(unmarked(str(it)).strip()) for it in texts))


def _plain(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html)).split())
