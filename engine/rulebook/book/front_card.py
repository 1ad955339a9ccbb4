"""A game on the front page."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class FrontCard:
    """Its words are the strings under `front.<game>`."""

    example: str
    # Where "learn", "look-up" and "print" lead, from the root of a language's site.
    uses: Mapping[str, str]
    # Further pages of the game, without their ending.
    more: tuple[str, ...] = ()
    sample: bool = False
