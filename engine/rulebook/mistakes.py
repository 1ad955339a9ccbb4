"""An author's mistakes: a name that nothing has, and many errors gathered in one run."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Self

from rulebook.content import FIRST_LANGUAGE
from rulebook.errors import InputError, Wording
from rulebook.text.words import Words


class Unknown(InputError):
    """A name that nothing has, with the nearest that something does."""

    def __init__(
        self, kind: str, typed: str = "", known: Collection[str] = (), guess: str = ""
    ) -> None:
        self.typed = str(typed)
        self.guess = next(iter(get_close_matches(self.typed, known, 1)), guess)
        super().__init__(f"mistake.unknown.{kind}", name=repr(self.typed), kind=kind)

    def _message(self, words: Wording) -> str:
        # Another package's game may have its own kinds of item.
        key = self.key if self.key in words.strings else "mistake.unknown.item"
        told = words.say(key, **self.details)
        if self.guess:
            return words.say("mistake.guess", mistake=told, guess=repr(self.guess))
        return told


class Mistakes(InputError):
    """Gathers errors, so that work goes on after the first, and is then raised as one."""

    def __init__(self) -> None:
        super().__init__("mistake.count")
        self.found: list[InputError] = []

    def __str__(self) -> str:
        return self.explain(Words.load(FIRST_LANGUAGE))

    def at(self, place: object) -> Self:
        for error in self.found:
            error.at(place)
        return self

    def add(self, error: InputError) -> None:
        self.found += error.found if isinstance(error, Mistakes) else [error]

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error)

    def stop_if_any(self) -> None:
        if self.found:
            raise self

    def _message(self, words: Wording) -> str:
        # A page with no translation has the same mistakes in every language.
        told = list(dict.fromkeys(it.explain(words) for it in self.found))
        if len(told) == 1:
            return told[0]
        return "\n\n".join([words.say(self.key, n=len(told)), *told])
