"""What leads a stranger to a game's pages: its poster, and its picture in a chat."""

from pathlib import Path

from rulebook.book.book import Book
from rulebook.book.link_preview import PICTURE_SIZE, picture_address
from rulebook.catalog import CORE, Example
from rulebook.edition import ICON_SIZES, Imprint
from rulebook.errors import InputError
from rulebook.paper import typesetter
from rulebook.paper.document import Data, Document, PageLink, strings
from rulebook.paper.pictures import picture

_HERE = Path(__file__).parent


def poster(game: str, book: Book) -> Document:
    words, site = book.words, book.content.site_url
    if site is None:
        raise InputError("handout-poster.no-address")
    link = PageLink.to(f"{game}/course/{CORE}.html", site, words.lang)
    text = strings(words, "handout-poster")
    data = {**_card(game, book), "text": text, "link": link.data()}
    return Document(_HERE / "poster.typ", words, game, text["title"], data)


def write_link_pictures(book: Book, root: Path) -> None:
    """Under the root of a language's site, if its address is known."""
    for game in (it.id for it in book.content.games if it.front and book.content.site_url):
        data = {**_card(game, book), "size": PICTURE_SIZE}
        made = Document(_HERE / "link_picture.typ", book.words, game, "", data)
        file = root / picture_address(game)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(typesetter.png(made))


def write_logo(imprint: Imprint, root: Path) -> None:
    """And the icons made of it, under the root of a language's site."""
    if imprint.logo:
        sizes = {imprint.logo_address: 0, **{imprint.icon(it): it for it in ICON_SIZES}}
        for address, size in sizes.items():
            (root / address).parent.mkdir(parents=True, exist_ok=True)
            (root / address).write_bytes(typesetter.logo(imprint.logo, size))


def _card(game: str, book: Book) -> Data:
    """The game as the front page shows it."""
    front = next(it.front for it in book.content.games if it.id == game and it.front)
    scene = book.catalog.get(Example, front.example).figure(book.words).panels[0].scene
    said = {name: book.words.say(f"front.{game}.{name}") for name in ("name", "lead")}
    badge = book.words.say("site.basis.sample") if front.sample else ""
    return {**said, "picture": picture(scene), "badge": badge}
