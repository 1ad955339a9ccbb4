"""A page of 20 figures through the Markdown extension."""

import gzip
import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor

FIGURES = 20


def converted() -> tuple[float, float, int]:
    """Seconds, gzipped kB of styles and script, and how many of MkDocs and Typst were imported."""
    # In a new process, so that nothing has been drawn or imported before.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_convert).result()


def _convert() -> tuple[float, float, int]:
    import markdown

    from rulebook.book import embedding
    from rulebook.content import HOME
    from rulebook.markdown import RulebookExtension

    files = sorted(HOME.glob("diagrams/gwyddbwyll/examples/*/*.toml"))
    texts = [it.read_text("utf-8") for it in files]
    examples = [it for it in texts if 'kind = "capture"' in it or 'kind = "move"' in it][:FIGURES]
    page = "".join(f"A [[Baron]] and a [[King]].\n\n```gwyddbwyll\n{it}```\n\n" for it in examples)
    start = time.perf_counter()
    html = markdown.markdown(page, extensions=[RulebookExtension()])
    seconds = time.perf_counter() - start
    assert html.count("<figure") == FIGURES
    added = gzip.compress((embedding.styles() + embedding.script()).encode())
    return seconds, len(added) / 1000, len({"mkdocs", "typst"} & set(sys.modules))
