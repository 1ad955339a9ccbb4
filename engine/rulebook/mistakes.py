"""An author's mistakes: gathered in one run, and put into words only once the language is known."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from rulebook.content import FIRST_LANGUAGE
from rulebook.errors import InputError
from rulebook.text.words import Words


class _Worded(InputError):
    def explain(self, words: Words) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.explain(Words.load(FIRST_LANGUAGE))


class Mistake(_Worded):
    """`key` is in strings/mistake.toml. A detail may be a mistake too."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key, self.details = key, details

    def explain(self, words: Words) -> str:
        details = {
            name: value.explain(words) if isinstance(value, InputError) else value
            for name, value in self.details.items()
        }
        return words.say(f"mistake.{self.key}", **details)


class Unknown(Mistake):
    """A name that nothing has, with the nearest that something does."""

    def __init__(
        self, key: str, typed: str = "", known: Collection[str] = (), guess: str = ""
    ) -> None:
        super().__init__(key)
        self.typed = str(typed)
        self.guess = next(iter(get_close_matches(self.typed, known, 1)), guess)

    def explain(self, words: Words) -> str:
        key = f"mistake.unknown.{self.key}"
        # Another package's game may have its own kinds of item.
        key = key if key in words.strings else "mistake.unknown.item"
        told = words.say(key, name=repr(self.typed), kind=self.key)
        if self.guess:
            return words.say("mistake.guess", mistake=told, guess=repr(self.guess))
        return told


class Placed(_Worded):
    """A mistake with its file and its key or line, and perhaps the board that it is about."""

    def __init__(self, place: str, cause: InputError | str, board: str = "") -> None:
        super().__init__(place, cause, board)
        self.place, self.cause, self.board = place, cause, board

    def explain(self, words: Words) -> str:
        cause = self.cause if isinstance(self.cause, str) else self.cause.explain(words)
        return f"{self.place}: {cause}\n\n{self.board}".strip()


class Mistakes(_Worded):
    """Gathers mistakes, so that work goes on after the first, and is then raised as one."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[InputError] = []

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

    def explain(self, words: Words) -> str:
        # A page with no translation has the same mistakes in every language.
        told = list(dict.fromkeys(it.explain(words) for it in self.found))
        if len(told) == 1:
            return told[0]
        return "\n\n".join([words.say("mistake.count", n=len(told)), *told])
