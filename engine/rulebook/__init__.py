"""Rules tutorial and illustrated reference for Gwyddbwyll and Corners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.version import __version__

if TYPE_CHECKING:
    from collections.abc import Mapping
    from os import PathLike

    from rulebook.games.gwyddbwyll.art.position import PositionOrText
    from rulebook.notebook import CheckedFigure, Diagram

__all__ = ["__version__", "diagram", "figure"]

# Both import as they are called, so that a program that wants only the rules loads no drawing code.


def diagram(text: PositionOrText, lang: str = "en") -> Diagram:
    """A Gwyddbwyll position, or its text on one line or as a grid, as a standalone SVG."""
    from rulebook.games.gwyddbwyll.art.position import position_svg
    from rulebook.notebook import Diagram

    return Diagram(position_svg(text, lang))


def figure(
    source: str | PathLike[str] | Mapping[str, object],
    lang: str = "en",
    rules: str | PathLike[str] | None = None,
) -> CheckedFigure:
    """An example by its id, its file or its keys. `rules` is a house-rules file."""
    from rulebook.notebook import checked_figure

    return checked_figure(source, lang, rules)
