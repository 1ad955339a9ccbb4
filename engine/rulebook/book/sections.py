"""A page's HTML cut into the parts that a link can point at."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebook.book.html_tree import Node, children, classes, parse

# Without its pictures, nothing is left of a summary but "or". A quoted ruling has its own page.
_UNREAD = (
    "svg, script, noscript, template, select, a.try-it, p.clause-notes, table.summary, "
    "div.cues, div.quoted, .totals-board, .strengths"
)
# A paragraph that can be read without what stands before it.
_PASSAGES = "p:not(:is(li, dd, blockquote, details, .panel) *)"
# What house rules may overrule: a figure's claim, a rule told again, a cited ruling.
_STATING = '[data-shows]:not(.panel), [data-clause], a.cite[href*="rulings.html#"]'
_STARTS = ":is(h1, h2, h3, dt, div.clause)[id]:not(.clause-number + *)"
_CLAUSE_TITLE = ".clause-number + :is(h1, h2, h3, h4, h5, h6)"
_CLAUSE_LEAD = ".clause-number + p > strong"
# Any other element parts the words on either side of it.
_INLINE = frozenset(("a", "span", "button", "em", "strong", "code", "b", "i"))


@dataclass(frozen=True)
class Section:
    # Empty for the top of the page.
    id: str
    title: str
    text: str = ""
    # The heading that it stands under.
    topic: str = ""
    # Set for a rule or a ruling.
    number: str = ""
    # The text again, cut where an excerpt may begin.
    passages: tuple[str, ...] = field(default=(), compare=False)
    # The claims of its pictures, as JSON, and the ids of the clauses that it tells again.
    shows: tuple[str, ...] = field(default=(), compare=False)
    clauses: tuple[str, ...] = field(default=(), compare=False)


def sections(html: str) -> list[Section]:
    """The text's parts in order, and then the figures that have a title."""
    page = parse(html)
    for node in reversed(page.css(f":is({_UNREAD})")):
        node.decompose()
    figures = [_take_figure(it) for it in page.css("figure")]
    return [*_text_parts(page), *filter(None, figures)]


def _take_figure(figure: Node) -> Section | None:
    """It is reached by the id of the anchor round it, or else by its own."""
    around, heading = figure.parent, figure.css_first(".figure-title")
    id = around.id if around and "anchored" in classes(around) else figure.id
    _take(figure.css_first(".figure-title .badge"))
    title = _take(heading)
    marks = set(figure.css(f":is({_PASSAGES}, {_STATING})"))
    section = _filled(Section(id or "", title), [figure, *_flow(figure, marks)])
    _take(figure)
    figure.attrs["data-shows"] = figure.attrs["data-clause"] = ""
    # Its later words mean little without its verdict.
    return replace(section, passages=section.passages[:1]) if heading else None


def _text_parts(page: Node) -> list[Section]:
    parts: list[tuple[Section, list[str | Node]]] = []
    topic = ""
    starts = set(page.css(_STARTS))
    for piece in _flow(page, starts | set(page.css(f":is({_PASSAGES}, {_STATING})"))):
        if isinstance(piece, str) or piece not in starts:
            if parts:
                parts[-1][1].append(piece)
        elif piece.tag == "div":
            title = _take(_clause_title(piece)).rstrip(".")
            number = _take(piece.css_first(".clause-number"))
            parts.append((Section(piece.id or "", title, "", topic, number), []))
        else:
            title = _take(piece)
            parts.append((Section("" if piece.tag == "h1" else piece.id or "", title), []))
            topic = title if piece.tag in ("h2", "h3") else topic
    return [_filled(part, flow) for part, flow in parts]


def _filled(part: Section, flow: list[str | Node]) -> Section:
    passages, shows, clauses = [""], [], []
    for piece in flow:
        if isinstance(piece, str):
            passages[-1] += piece
            continue
        given = piece.attributes
        shows.append(given.get("data-shows") or "")
        clauses += (given.get("data-clause") or "").split()
        if piece.tag == "a":
            clauses.append((given.get("href") or "").partition("#")[2])
        elif passages[-1].rstrip().endswith(tuple(".!?…)»”")):
            passages.append("")
    tidy = tuple(filter(None, (" ".join(it.split()) for it in passages)))
    return replace(
        part,
        text=" ".join(tidy),
        passages=tidy,
        shows=tuple(filter(None, dict.fromkeys(shows))),
        clauses=tuple(dict.fromkeys(clauses)),
    )


def _clause_title(clause: Node) -> Node | None:
    """Its heading, or the bold words that it opens with, unless their sentence goes on."""
    lead = clause.css_first(_CLAUSE_LEAD)
    after = lead.next.text().lstrip()[:1] if lead and lead.next else ""
    whole = not (after.islower() or after == ",")
    return lead if lead and lead.prev is None and whole else clause.css_first(_CLAUSE_TITLE)


def _flow(node: Node, starts: set[Node]) -> Iterator[str | Node]:
    """The texts within it in order, and each of `starts` ahead of what it holds."""
    for child in children(node):
        if child.is_text_node:
            yield child.text()
            continue
        gap = "" if child.tag in _INLINE else " "
        yield child if child in starts else gap
        yield from _flow(child, starts)
        yield gap


def _take(node: Node | None) -> str:
    """Its words, which are then gone from the page."""
    if node is None:
        return ""
    words = "".join(map(str, _flow(node, set()))).split()
    for child in children(node):
        child.decompose()
    return " ".join(words)
