"""A handout from its name to its files, and a host's own choice of examples."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.handouts import Poster
from rulebook.catalog import PAPERS, Example, Handout
from rulebook.catalog.single import examples_in
from rulebook.errors import InputError
from rulebook.paper import typesetter
from rulebook.paper.document import Document, PageLink
from rulebook.paper.invitations import poster
from rulebook.paper.pictures import figure
from rulebook.text.words import Words


def write_handout(handout: Handout, source: Document, root: Path) -> None:
    """A PDF for each paper, and a preview, under the root of a language's site."""
    preview = root / handout.preview
    preview.parent.mkdir(parents=True, exist_ok=True)
    for paper in PAPERS:
        (root / handout.address(paper)).write_bytes(typesetter.pdf(source, paper))
        typesetter.free_memory()
    preview.write_bytes(typesetter.preview(root / handout.address(PAPERS[0])))


def document(handout: Handout, book: Book) -> Document:
    if isinstance(handout, Poster):
        return poster(handout.game, book)
    game = book.content.game(handout.game)
    layouts = game.handouts if game else {}
    if handout.id not in layouts:
        cause = InputError("print.error.no-layout", name=handout.id, names=", ".join(layouts))
        raise cause.at(book.catalog.source(handout))
    layout, title = layouts[handout.id], book.words.say(f"{handout.strings}.title")
    link = _link(handout, book)
    return Document(layout.template, book.words, handout.game, title, layout.data(book), link)


def _link(handout: Handout, book: Book) -> PageLink | None:
    """To the page that says the same on the site, or else to the handout on the Print page."""
    if book.content.site_url is None:
        return None
    address = f"print.html#{handout.id}"
    if handout.page:
        address = f"{handout.game}/{handout.page}.html"
        if f"{handout.game}/{handout.page}.md" not in book.pages:
            cause = InputError("mistake.page.link", link=repr(address))
            raise cause.at(f"{book.catalog.source(handout)}: pages: {handout.id}")
    return PageLink.to(address, book.content.site_url, book.words.lang)


def find_examples(wanted: Iterable[str], book: Book) -> list[Example]:
    """Each is an example's id or a file of examples, whose claims are checked."""
    ids = {example.id for example in book.catalog.all(Example)}
    found = []
    for name in wanted:
        path = Path(name)
        if name in ids or not (path.suffix or path.is_file()):
            found.append(book.catalog.get(Example, name))
        elif examples := examples_in(book.content, path):
            found += examples
        else:
            raise InputError("print.error.no-examples", file=name)
    return found


def own_document(
    examples: list[Example], title: str, words: Words, *, large: bool = False
) -> Document:
    """With `large`, each figure has a sheet to itself, to be read across a room."""
    data = {"figures": [figure(example, words) for example in examples]}
    template = Path(__file__).with_name("large.typ" if large else "own.typ")
    title = title or words.say("print.examples")
    game, *others = {example.game for example in examples}
    return Document(template, words, None if others else game, title, data)


def typed_texts(made: Document) -> Iterator[str]:
    """All that the host may have typed."""
    yield made.title
    for drawn in made.data["figures"]:
        yield drawn["title"]
        yield from drawn["caption"]
        yield from (panel["label"] for panel in drawn["panels"])
