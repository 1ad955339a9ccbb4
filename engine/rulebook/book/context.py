"""What a page's data is made from: the checked items, one language and one game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypedDict, TypeVar, cast

from rulebook.book.front_card import FrontCard
from rulebook.catalog import Catalog, Clause
from rulebook.catalog.catalog import GameReaders
from rulebook.content import Content
from rulebook.house_rules import Difference
from rulebook.mistakes import Unknown
from rulebook.text.words import Words

T = TypeVar("T")


class Link(TypedDict):
    label: str
    # From the root of a language's site.
    address: str


class GameOnPage(GameReaders, Protocol):
    """What a page needs of a game."""

    @property
    def differences(self) -> Callable[[Words], list[Difference]]: ...
    @property
    def page_top(self) -> str | None: ...
    @property
    def front(self) -> FrontCard | None: ...


@dataclass(frozen=True)
class Context:
    content: Content[GameOnPage]
    catalog: Catalog
    words: Words
    # None outside a game's folder.
    game: str | None
    views: "dict[str, View]"
    _made: dict[object, object] = field(default_factory=dict)

    def once(self, view: "Callable[[Context], T]") -> T:
        if view not in self._made:
            self._made[view] = view(self)
        return cast(T, self._made[view])

    def view(self, name: str) -> object:
        """For templates; Python calls a view itself, and so knows its type."""
        if name not in self.views:
            raise Unknown("view", name, self.views)
        return self.once(self.views[name])

    def citation(self, id: str) -> Link:
        """By its id or the number that readers see; labelled like "rule 5.2"."""
        try:
            clause = self.catalog.get(Clause, id, self.game)
        except Unknown:
            numbered = [it for it in self.catalog.all(Clause, self.game) if it.number == str(id)]
            if len(numbered) != 1:
                raise
            clause = numbered[0]
        label = self.words.say(f"site.cite.{clause.basis}", number=self.words.number(clause.number))
        return {"label": label, "address": clause.address}


# Makes the data that a page asks for with `view("name")`.
View = Callable[[Context], object]
