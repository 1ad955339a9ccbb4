"""Searches a built site's index with no browser."""

import json
from pathlib import Path

from bridge import Module

SEARCH = Module(Path(__file__).with_suffix(".js"))


def hits(site, lang, queries, game=None, chosen=None):
    """Each query's hits, best first, on a page of that game and under those house rules."""
    index = str(site / lang / "search/sections.js")
    found = SEARCH.call("hits", index, list(queries), game, chosen)
    return dict(zip(queries, found, strict=True))


def saved(index, folder):
    """Writes an index where `hits` looks for it, and gives the folder."""
    data = index.data()
    file = folder / data["lang"] / "search/sections.js"
    file.parent.mkdir(parents=True)
    file.write_text(f"self.searchData = {json.dumps(data)}", "utf-8")
    return folder
