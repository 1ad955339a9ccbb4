"""Where a line of text must not break."""

import re

_SPACE = "\u00a0"
_AFTER_A_NUMBER = re.compile(r"(?<=\d) ")
_BY_A_NUMBER = re.compile(r"(?<=\w) (?=\d)|(?<=\d) (?=\w)")
_ON_PAPER = re.compile(r" (?=— |\d\.$)|(?<=\d) (?=[+=] \d)|(?<=\d [+=]) (?=\d)")


def in_one_piece(text: str) -> str:
    return text.replace(" ", _SPACE)


def tie_counts(text: str) -> str:
    """A number stays on the line of what it counts."""
    return _AFTER_A_NUMBER.sub(_SPACE, text)


def tie_numbers(text: str) -> str:
    """A number stays with the words on both sides of it."""
    return _BY_A_NUMBER.sub(_SPACE, text)


def tie_dashes(text: str) -> str:
    """A dash must not start a line."""
    return text.replace(" — ", f"{_SPACE}— ")


def unbroken(text: str) -> str:
    """For paper: no break before a dash or a closing digit, or inside a sum."""
    return _ON_PAPER.sub(_SPACE, text)
