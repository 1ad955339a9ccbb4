"""Which readings of the close calls would change a figure, for a reader who has ticked them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rulebook.catalog import Example, Fields, Figure
from rulebook.draw import svg
from rulebook.errors import InputError
from rulebook.games.corners.facts import RULES, rules_of
from rulebook.rules.corners import CLOSE_CALLS, Rules
from rulebook.text.words import Words

Reader = Callable[[Fields], Example]


def comparable(example: Example, read: Reader, fields: Fields) -> Example:
    """Its figure names the readings that change it, such as "Q26a", for games/corners/sign.js."""

    def figure(words: Words) -> Figure:
        drawn = example.figure(words)
        # A footnote does not cite what the house rules have settled.
        points = {*drawn.cites, *dict(rules_of(words).settled)} & CLOSE_CALLS.keys()
        readings = () if words.house.official else _changing(read, fields, words, points)
        return replace(drawn, changed_by=tuple(readings))

    return replace(example, figure=figure)


def _changing(read: Reader, fields: Fields, words: Words, points: Iterable[str]) -> Iterator[str]:
    def gist(rules: Rules) -> object:
        """The verdict and the pictures; a strip has its steps' words for a verdict."""
        again = next(fields.variants(lambda table: [table]))
        again.source.words = words.under_rules(RULES, rules)
        try:
            drawn = read(again).figure(again.source.words)
        except InputError:
            return None
        said = drawn.caption[:1] or [it.text for it in drawn.panels]
        return said, [svg.inline(replace(it.scene, alt="")).markup for it in drawn.panels]

    book = rules_of(words)
    others = [(p, it) for p in sorted(points) for it in CLOSE_CALLS[p] if it != book.reading(p)]
    own = others and gist(book)
    for point, reading in others:
        if gist(Rules.of({**dict(book.settled), point: reading})) != own:
            yield point + reading
