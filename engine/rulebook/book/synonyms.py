"""The words that mean the same to the site's search, for the handout maker's own."""

from rulebook.book.book import Book
from rulebook.content import FIRST_LANGUAGE
from rulebook.saved_text import read_toml
from rulebook.text.folding import folded


def synonyms(book: Book) -> list[list[str]]:
    """The search index checks the file."""
    files = book.content.files("docs", "*/search.toml")
    path = files.get(f"{book.words.lang}/search.toml", files[f"{FIRST_LANGUAGE}/search.toml"])
    return [folded(line).split() for line in read_toml(path)["same"]]
