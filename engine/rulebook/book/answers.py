"""What a game gives search, so that it can answer "can these capture that?" itself.

The browser works the verdict out, since only it knows the reader's house rules. `SearchAnswers` in
search/search.js is the same type.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.text.folding import folded
from rulebook.text.words import Words


@dataclass(frozen=True, kw_only=True)
class SearchAnswers:
    # The words of a question: see `listed_words`.
    words: Mapping[str, str]
    # The words of an answer.
    strings: Mapping[str, object]
    # The book's rules.
    facts: Mapping[str, object]


def listed_words(words: Words, file: str) -> dict[str, str]:
    """Each word under `piece` and `sign` with its key; of two lists that have it, the later."""
    return {
        word: key.removeprefix(f"{file}.")
        for key, text in words.under([f"{file}.piece", f"{file}.sign"]).items()
        for word in folded(text).split()
    }
