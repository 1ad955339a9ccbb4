"""Finds every mistake in the content: in examples, lessons, pages, links and handouts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.proof import Proof
from rulebook.catalog import Catalog, Handout
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes
from rulebook.paper.handouts import document
from rulebook.site.language import build_language


def proofread(content: Content, languages: Iterable[str] = ()) -> Catalog:
    """Raises them all at once. With no languages named, it reads every one."""
    mistakes = Mistakes()
    catalog = Catalog.load(content, mistakes=mistakes)
    for lang in languages or content.languages:
        with mistakes.gathered(), TemporaryDirectory(prefix="rulebook-") as folder:
            proof = Proof(content, catalog, lang, mistakes)
            with proof.noting():
                build_language(proof, Path(folder), unfinished=proof.unfinished)
            for handout in catalog.all(Handout):
                with proof.noting():
                    document(handout, proof)
    mistakes.stop_if_any()
    return catalog


@contextmanager
def every_mistake(content: Content, languages: Iterable[str] = ()) -> Iterator[None]:
    """Round a build, which stops at its first mistake: only then are the others looked for."""
    try:
        yield
    except InputError:
        proofread(content, languages)
        raise
