"""The atlas: for each victim, every group that captures it with no attacker to spare."""

from collections.abc import Iterator
from functools import cache, partial

from rulebook.catalog import Example, Fields, Figure
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.panels import blow_panel, capture_shown
from rulebook.games.gwyddbwyll.art.position import abreast
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.explain import contest, group_name, who_strikes, why_it_falls
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import (
    BESIDE,
    STANDARD,
    Group,
    Piece,
    Position,
    Rules,
    Side,
    Square,
    blow,
    groups,
)
from rulebook.text.words import Words


@cache
def atlas(rules: Rules) -> dict[Piece, tuple[Group, ...]]:
    """The Coraniaid first; for each victim, the smallest and weakest groups first."""
    minimal = sorted(
        (group for group in groups(rules) if group.minimal),
        key=lambda group: (len(group.attackers), group.sum, group.attackers[0].kind.strength),
    )
    fielded = (it for it in rules.pieces.values() if rules.armies[it.side][it.kind])
    victims = sorted(fielded, key=lambda piece: piece.side is Side.LLEU)
    return {victim: tuple(it for it in minimal if it.victim is victim) for victim in victims}


def victim_id(victim: Piece) -> str:
    # Spelt out, as `R` and `r` would be one file name on some systems.
    return f"{victim.side}-{victim.kind.name}"


def group_id(group: Group) -> str:
    letters = "".join(piece.letter.lower() for piece in group.attackers)
    return f"atlas-{victim_id(group.victim)}-by-{letters}"


def surround(group: Group, square: Square, rules: Rules) -> Position:
    """The attackers stand left, right, above and below, as the board allows; they are to move."""
    seats = sorted(BESIDE[square], key=lambda it: (it[1] != square[1], -int(it[1]), it[0]))
    attackers = dict(zip(seats, group.attackers, strict=False))
    return Position.of({square: group.victim, **attackers}, group.victim.side.enemy, rules)


_SQUARE = "d4"


def read_atlas(fields: Fields) -> Iterator[Example]:
    counts, order = fields.table("groups"), fields.number("order", 0)
    rules = keys.rules_for(fields)
    # The counts are a check on the engine; under house rules the atlas is whatever it finds.
    for victim, minimal in atlas(STANDARD).items():
        counts.claim(victim_id(victim), counts.number(victim_id(victim)), len(minimal))
    for victim, minimal in atlas(rules).items():
        name = victim_id(victim)
        for group in minimal:
            yield Example(
                id=group_id(group),
                game=fields.source.game,
                order=order,
                tags=("atlas", f"atlas-{name}"),
                figure=partial(_figure, group, rules),
            )


def _figure(group: Group, rules: Rules, words: Words) -> Figure:
    position = surround(group, _SQUARE, rules)
    struck, window = blow(position, _SQUARE), Window.around([_SQUARE])
    return Figure(
        contest(group.attackers, group.victim, words),
        (blow_panel(position, _SQUARE, window, words, text=who_strikes(struck, words)),),
        (why_it_falls(struck, words),),
        lab_link(position, struck.least_roll),
        allowed=True,
        cue=abreast(group.attackers, words, group_name(group.attackers, words)),
        shows=capture_shown(position, _SQUARE),
    )
