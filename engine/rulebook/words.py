"""The released address of `Words`."""

from rulebook.text.words import Words

__all__ = ["Words"]
