"""The plugin named in mkdocs.yml. Under plain `mkdocs serve` it makes the rest of the site too."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from rulebook.book.book import Book
from rulebook.catalog import Catalog
from rulebook.content import FIRST_LANGUAGE, HOME
from rulebook.errors import InputError
from rulebook.games.registry import all_content
from rulebook.publish.build import Order, make_site
from rulebook.publish.folder import staged
from rulebook.site.plugin import BookPlugin
from rulebook.text.words import Words


class WholeSite(BookPlugin):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        self._staging = ExitStack()
        self._root = ""
        if "book" in config.extra:
            self.book = config.extra.pop("book")
            return super().on_config(config)
        with _explained():
            if Path(config.docs_dir).resolve() != HOME / "docs":
                raise InputError("embedded.not-our-site")
            self._root = config.site_dir
            # MkDocs' own way is to empty the folder, whatever it holds.
            scratch = self._staging.enter_context(staged(Path(self._root), trusting=True))
            config.site_dir = str(scratch / FIRST_LANGUAGE)
            self.book = Book(all_content(), Catalog.load(all_content()), FIRST_LANGUAGE)
            return super().on_config(config)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        super().on_post_build(config=config)
        if self._root:
            scratch, config.site_dir = Path(config.site_dir).parent, self._root
            with _explained(), self._staging:
                order = Order(all_content(), self.book.content.languages)
                make_site(order, scratch, _unheard, built=FIRST_LANGUAGE)

    def on_build_error(self, *, error: Exception) -> None:
        self._staging.__exit__(*sys.exc_info())


def _unheard(progress: str) -> None:
    """MkDocs tells of its own progress."""


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise PluginError(Words.load(FIRST_LANGUAGE).explain(error)) from error
