"""The errors that bad input raises."""

from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rulebook.text.words import Words


class InputError(ValueError):
    """Bad input. The message names the cause and the place."""

    def explain(self, words: "Words") -> str:
        """The message in the reader's language, where it has one."""
        return str(self)


class CodedError(InputError):
    """Bad input named by a message key, so that it can be told in the reader's language."""

    # Told before the message, such as a file and a key.
    place = ""

    def __init__(self, key: str, /, **details: str | int) -> None:
        self.key = key
        self.details = details
        facts = ", ".join(f"{name}={value!r}" for name, value in details.items())
        super().__init__(f"{key} ({facts})" if facts else key)

    def __str__(self) -> str:
        return f"{self.place}: {super().__str__()}" if self.place else super().__str__()

    def explain(self, words: "Words") -> str:
        message = words.say(self.key, **self.details)
        return f"{self.place}: {message}" if self.place else message

    def at(self, place: str) -> Self:
        self.place = place
        return self
