"""A handout from its name to its files, and a host's own choice of examples."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.handouts import Poster
from rulebook.catalog import PAPERS, Catalog, Example, Handout
from rulebook.errors import CodedError
from rulebook.mistakes import Mistake, Placed
from rulebook.paper import typesetter
from rulebook.paper.document import Document, PageLink
from rulebook.paper.invitations import poster
from rulebook.paper.pictures import figure
from rulebook.text.words import Words

# In bytes. Freeing memory takes time, and is worth it only after one of these.
LARGE_PDF = 150_000


def write_handout(handout: Handout, book: Book, root: Path) -> None:
    """A PDF for each paper, and a preview, under the root of a language's site."""
    source = document(handout, book)
    made = typesetter.pdf(source)
    preview = root / handout.preview
    preview.parent.mkdir(parents=True, exist_ok=True)
    for paper in PAPERS:
        (root / handout.address(paper)).write_bytes(
            typesetter.on_paper(made, paper, bool(source.link))
        )
    preview.write_bytes(typesetter.preview(root / handout.address(PAPERS[0])))
    if len(made) > LARGE_PDF:
        typesetter.free_memory()


def document(handout: Handout, book: Book) -> Document:
    if isinstance(handout, Poster):
        return poster(handout.game, book)
    game = book.content.game(handout.game)
    layouts = game.handouts if game else {}
    if handout.id not in layouts:
        cause = CodedError("print.error.no-layout", name=handout.id, names=", ".join(layouts))
        raise Placed(str(book.catalog.source(handout)), cause)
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
            cause = Mistake("page.link", link=repr(address))
            raise Placed(f"{book.catalog.source(handout)}: pages: {handout.id}", cause)
    return PageLink.to(address, book.content.site_url, book.words.lang)


def find_examples(wanted: Iterable[str], book: Book) -> list[Example]:
    """Each is an example's id or a file of examples, whose claims are checked."""
    ids = {example.id for example in book.catalog.all(Example)}
    found = []
    for name in wanted:
        path = Path(name)
        if name in ids or not (path.suffix or path.is_file()):
            found.append(book.catalog.get(Example, name))
        elif examples := Catalog.load(book.content, [path]).all(Example):
            found += examples
        else:
            raise CodedError("print.error.no-examples", file=name)
    return found


def own_document(examples: list[Example], title: str, words: Words) -> Document:
    data = {"figures": [figure(example, words) for example in examples]}
    title = title or words.say("print.examples")
    return Document(Path(__file__).with_name("own.typ"), words, examples[0].game, title, data)


def typed_texts(made: Document) -> Iterator[str]:
    """All that the host may have typed."""
    yield made.title
    for drawn in made.data["figures"]:
        yield drawn["title"]
        yield from drawn["caption"]
        yield from (panel["label"] for panel in drawn["panels"])
