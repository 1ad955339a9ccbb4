"""Searches a built site's index with no browser."""

from pathlib import Path

from bridge import Module

SEARCH = Module(Path(__file__).with_suffix(".js"))


def hits(site, lang, queries, game=None):
    """Each query's hits, best first, as for a reader on a page of that game."""
    found = SEARCH.call("hits", str(site / lang / "search/sections.js"), list(queries), game)
    return dict(zip(queries, found, strict=True))
