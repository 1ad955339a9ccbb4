"""A page's HTML cut into the parts that a link can point at."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.book.html_tree import Node, children, classes, parse

# Without its pictures, nothing is left of a summary but "or".
_UNREAD = "svg, script, noscript, template, a.try-it, p.clause-notes, table.summary"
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
    title, text = _take(heading), _take(figure)
    return Section(id or "", title, text) if heading else None


def _text_parts(page: Node) -> list[Section]:
    parts: list[tuple[Section, list[str]]] = []
    topic = ""
    for piece in _flow(page, set(page.css(_STARTS))):
        if isinstance(piece, str):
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
    return [replace(part, text=" ".join("".join(text).split())) for part, text in parts]


def _clause_title(clause: Node) -> Node | None:
    """Its heading, or the bold words that it opens with."""
    lead = clause.css_first(_CLAUSE_LEAD)
    return lead if lead and lead.prev is None else clause.css_first(_CLAUSE_TITLE)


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
