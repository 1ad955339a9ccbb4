"""Feeds one language's book to MkDocs."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

import markupsafe
from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulebook.book.book import EXTENSIONS, Book
from rulebook.book.contents import Entry, contents, families, relatives
from rulebook.book.excerpts import Excerpts
from rulebook.book.html_tree import parse
from rulebook.book.link_preview import link_preview
from rulebook.book.search_index import SearchIndex
from rulebook.book.writer import PageWriter
from rulebook.site.bundles import Bundles
from rulebook.text.words import Words
from rulebook.version import __version__

# Source maps, print fonts and Material's own search would only make the download bigger.
_UNUSED = re.compile(r"\.map$|\.ttf$|/lunr/|/workers/|assets/images/favicon|^sitemap")
_SOURCES = (".md", ".toml", ".typ")
# Other scripts and styles are published only in bundles.
_ALONE = re.compile(r"/(?:LICENSE\.txt|(?:shim|search-worker|offline)\.js|gate\.css)$")


class _Unwritten(File):
    """A page that a dirty build lists in the navigation, and otherwise passes by."""

    def is_modified(self) -> bool:
        return False


class BookPlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    book: Book

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        words, content = self.book.words, self.book.content
        # Material prints these unescaped.
        config.site_name = markupsafe.escape(words.say("site.name"))
        config.site_description = markupsafe.escape(words.say("site.description"))
        if words.imprint.logo:
            config.theme["logo"] = config.theme["favicon"] = words.imprint.icon()
        config.theme["language"] = words.say("site.theme-language")
        # Material's 404 page and sitemap need an address, and the site may be put anywhere.
        config.theme.static_templates.clear()
        config.markdown_extensions.extend(EXTENSIONS)
        config.nav = _nav(contents(self.book.pages.values(), words))
        self._families = {
            page.path: family for family in families(self.book.pages.values()) for page in family
        }
        config.extra.update(
            words=words,
            bundles=Bundles(content),
            release=__version__,
            # Not `alternate`: with it Material asks the network for each language's sitemap.
            languages=[
                {"lang": lang, "name": Words.load(lang, content).say("site.language")}
                for lang in content.site_languages
            ],
        )
        self._writers: dict[str, PageWriter] = {}
        # `rulebook serve` asks for one page at a time, and its whole builds see to the search.
        self._only: str | None = config.extra.get("only")
        self._index = None if self._only else SearchIndex(self.book)
        self._excerpts = Excerpts(self.book)
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        kept = [file for file in files if file.src_dir != config.docs_dir]
        content, lang = self.book.content, self.book.words.lang
        copies = {f"assets/{name}": path for name, path in content.files("docs/assets").items()}
        # Pictures that a host keeps beside their pages.
        for folder in (*content.languages, lang):
            beside = content.files(f"docs/{folder}").items()
            copies.update({name: path for name, path in beside if path.suffix not in _SOURCES})
        for name, path in copies.items():
            if _ALONE.search(name) or not name.startswith(("assets/js/", "assets/css/")):
                kept.append(File.generated(config, name, abs_src_path=str(path)))
        for page in self.book.pages.values():
            unlisted = page.meta.get("nav") is False or "under" in page.meta
            inclusion = InclusionLevel.NOT_IN_NAV if unlisted else InclusionLevel.INCLUDED
            kind = File if self._only in (None, page.path) else _Unwritten
            kept.append(kind.generated(config, page.path, content="", inclusion=inclusion))
        return Files([file for file in kept if not _UNUSED.search(file.src_uri)])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        # Folding constants takes Jinja2 longer than it saves.
        env.optimized = False
        env.bytecode_cache = self.book.templates.bytecode_cache
        return env

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        source = self.book.pages[page.file.src_uri]
        markdown, writer = self.book.write(source)
        self._writers[source.path] = writer
        page.meta.update(source.meta, title=escape(source.title, quote=False))
        page.meta.update(scripts=list(writer.scripts), styles=list(writer.styles))
        return markdown

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        writer = self._writers.pop(page.file.src_uri)
        html = writer.finish(html)
        if self._index:
            self._index.add(writer.page, html)
            self._excerpts.add(writer.page, html, writer)
        page.meta["preview"] = link_preview(self.book, writer.page, html)
        # MkDocs checks links against these, and has not seen the rules' own.
        page.present_anchor_ids = {it.attrs.sget("id") for it in parse(html).css("[id]")}
        return writer.top + html + writer.appendix()

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        """A page that is under another lights that one's entry, and links to its family."""
        path = page.file.src_uri
        family = self._families.get(path, [])
        self._head = next(
            (it for it in nav.pages if family and it.file.src_uri == family[0].path), None
        )
        if self._head:
            self._head.active = True
        page.meta["family"] = relatives(self.book.pages[path], family)
        return context

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if self._head:
            self._head.active = False
        return output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        config.extra["bundles"].write(Path(config.site_dir))
        if not self._index:
            return
        folder = Path(config.site_dir, "search")
        folder.mkdir(exist_ok=True)
        # Material loads its index with every page, so that one is empty and ours waits for a query.
        (folder / "search_index.json").write_text("{}", "utf-8")
        (folder / "search_index.js").write_text("var __index = {};", "utf-8")
        _write_data(folder / "sections.js", "searchData", self._index.data())
        styles = config.extra["bundles"].text("css", "handout-sheets")
        book = {**self._excerpts.data(), "styles": styles}
        _write_data(Path(config.site_dir, "excerpts.js"), "handoutBook", book)


def _write_data(file: Path, name: str, data: object) -> None:
    """As a script, which a page can load from a folder too."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    file.write_text(f"\ufeffself.{name} = {text};", "utf-8")


def _nav(entries: list[Entry] | tuple[Entry, ...]) -> list[Any]:
    # Material prints labels unescaped.
    return [{escape(it.label, quote=False): it.path or _nav(it.entries)} for it in entries]
