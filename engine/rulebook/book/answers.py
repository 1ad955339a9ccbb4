"""What a game gives search, so that it can answer "can these capture that?" itself.

`SearchAnswers` in search/question.js is the same type.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.text.folding import folded
from rulebook.text.words import Words


class Answer(NamedTuple):
    # The lowest roll on which the victim falls; 0 if it never does.
    roll: int
    # Whether the group could do without one of its attackers.
    spare: bool
    question: str
    headline: str
    reason: str
    # From the root of a language's site.
    address: str


@dataclass(frozen=True)
class VictimPlace:
    """Where the victim stands."""

    # For how many attackers there is room.
    room: int
    crowded: str
    # Added to an answer's address.
    link: str = ""


@dataclass(frozen=True, kw_only=True)
class SearchAnswers:
    # By `dispute(…)`.
    table: Mapping[str, Answer]
    # Each word that names a piece: its id, and what the word's form tells of it.
    pieces: Mapping[str, tuple[str, str]]
    # Each other word of such a question: a number, or its part in the sentence.
    signs: Mapping[str, int | str]
    # By the sign that names each; "" is a victim whose place is not given.
    places: Mapping[str, VictimPlace]
    # By "no", "roll", "roll-reason", "sides", "army", "open" and "own-rules".
    texts: Mapping[str, str]
    # Where a question leads that no position can show.
    address: str
    # Added to an answer's address, before the roll that was asked about.
    roll_link: str


def dispute(victim: str, attackers: Iterable[str]) -> str:
    return " ".join([victim, *sorted(attackers)])


def listed_words(words: Words, prefix: str) -> dict[str, str]:
    """Each word of the strings below a key, with the rest of its string's key."""
    return {
        word: key.removeprefix(f"{prefix}.")
        for key, text in words.under([prefix]).items()
        for word in folded(text).split()
    }
