"""The error that bad input raises."""

from collections.abc import Mapping
from typing import Any, Protocol, Self


class Wording(Protocol):
    """What an error needs of a language."""

    @property
    def strings(self) -> Mapping[str, str]: ...

    def say(self, key: str, /, **args: object) -> str: ...


class InputError(ValueError):
    """Bad input: a string's key, its arguments and a place, worded once the language is known.

    A detail may be another error, or a function of the words. A text that is no string's key,
    such as another package's message, is told as it is.
    """

    # Told before the message, such as a file and a key.
    place = ""
    # Printed under the message.
    board = ""

    def __init__(self, key: object = "", /, **details: Any) -> None:
        self.key, self.details = str(key), details
        facts = ", ".join(f"{name}={value!r}" for name, value in details.items())
        super().__init__(f"{key} ({facts})" if facts else key)

    def __str__(self) -> str:
        return self._in_place(super().__str__())

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can cross between processes, whatever a subclass's arguments are."""
        return ValueError.__new__, (type(self), *self.args), vars(self)

    def at(self, place: object) -> Self:
        """A place that it has already is told after this one."""
        self.place = f"{place}: {self.place}" if self.place else str(place)
        return self

    def explain(self, words: Wording) -> str:
        return self._in_place(self._message(words))

    def worded(self, words: Wording) -> Self:
        """For a program that prints it: `str` then gives the message, and not the key."""
        self.args = (self._message(words),)
        return self

    def _message(self, words: Wording) -> str:
        if self.key not in words.strings:
            return super().__str__()
        return words.say(self.key, **{name: _told(it, words) for name, it in self.details.items()})

    def _in_place(self, message: str) -> str:
        placed = f"{self.place}: {message}" if self.place else message
        return f"{placed}\n\n{self.board}".strip()


def _told(detail: object, words: Wording) -> object:
    if isinstance(detail, InputError):
        return detail.explain(words)
    return detail(words) if callable(detail) else detail


# Its released name.
CodedError = InputError
