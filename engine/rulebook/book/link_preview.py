"""What a chat shows for a link to a page: Open Graph's title, sentence and picture."""

from rulebook.book.book import Book
from rulebook.book.html_tree import parse, plain
from rulebook.book.page import Page

PICTURE_SIZE = 1200, 630


def link_preview(book: Book, page: Page | None = None, html: str = "") -> dict[str, str]:
    """The <meta> values by name. With no page, those of the site's root."""
    words, site = book.words, book.content.site_url
    name = words.say("site.name")
    lead = plain(parse(html).css_first("p.lead"))
    tags = {
        "og:type": "website",
        "og:site_name": name,
        "og:title": page.title if page else name,
        "og:description": lead or words.say("site.description"),
    }
    if site:
        # Chats take only whole addresses.
        tags["og:url"] = site.of(f"{words.lang}/{page.address}" if page else "")
        shown = [game.id for game in book.content.games if game.front]
        game = page.game if page and page.game in shown else shown[0]
        tags["og:image"] = site.of(f"{words.lang}/{picture_address(game)}")
        tags["og:image:width"], tags["og:image:height"] = map(str, PICTURE_SIZE)
        tags["twitter:card"] = "summary_large_image"
    return tags


def picture_address(game: str) -> str:
    """From the root of a language's site."""
    return f"link-previews/{game}.png"
