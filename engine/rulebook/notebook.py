"""What `rulebook.figure` and `rulebook.diagram` give: pictures that show themselves in Jupyter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from rulebook.book.embedding import Embedding
from rulebook.catalog import Example
from rulebook.catalog.captioned import captioned
from rulebook.catalog.single import example_of, find_example
from rulebook.content import FIRST_LANGUAGE, Content
from rulebook.draw.svg import standalone
from rulebook.errors import InputError
from rulebook.game import Game
from rulebook.games.registry import all_content
from rulebook.saved_text import read_toml
from rulebook.text.words import Words

Source = str | PathLike[str] | Mapping[str, object]


class Diagram(str):
    """The text of an SVG file."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


@dataclass(frozen=True)
class CheckedFigure:
    # The first sentence of its caption.
    verdict: str
    # Whether that is a yes or a no, where it is either.
    allowed: bool | None
    # Every step and the caption, as one picture.
    svg: str = field(repr=False)
    # As on the site, with its own styles and script.
    html: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        return self.html


def checked_figure(source: Source, lang: str, rules: str | PathLike[str] | None) -> CheckedFigure:
    words = Words.load(FIRST_LANGUAGE)
    try:
        content = all_content(rules_file=Path(rules) if rules else None)
        embedding = Embedding(content, lang)
        words = embedding.book.words
        example = _example(content, source)
    except InputError as error:
        raise error.worded(words) from None
    figure = example.figure(words)
    verdict = next(iter(figure.caption), "")
    svg = standalone(captioned(figure))
    return CheckedFigure(verdict, figure.allowed, svg, embedding.whole(example))


def _example(content: Content[Game], source: Source) -> Example:
    if isinstance(source, Mapping):
        return example_of(content, dict(source), Path("figure"), None)
    if isinstance(source, str) and not source.lower().endswith(".toml"):
        return find_example(content, source)
    return example_of(content, read_toml(Path(source)), Path(source), None)
