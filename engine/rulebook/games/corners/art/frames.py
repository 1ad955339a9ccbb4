"""The small pictures of a procedure's strip, and the cards that lie beside a battle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulebook.draw.scene import Group, Rect, Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks
from rulebook.games.corners.art.counts import battle_card
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.marks import on_plate
from rulebook.games.corners.art.pieces import banner
from rulebook.rules.corners import Army, Battle, Race

# The width of a strip's usual picture, that of a map of two cells; and of one side's cards.
FRAME, HAND = 167, 138


def cards_scene(battle: Battle, races: tuple[Race, Race], alt: str) -> Scene:
    """What each side has played, under its banner."""
    shapes: list[Shape] = []
    x = 0
    for army, race in zip((battle.attacker, battle.defender), races, strict=True):
        shapes += [Use(banner(race), x + 24, 18, 0.6), *battle_card(army, x + 24, 61)]
        shapes += _domination_card(army, x + 68, 61) if army.domination else ()
        x += 102 if army.domination else 60
    width = max(FRAME, x)
    centred = Group(tuple(shapes), transform=f"translate({(width - x) / 2 + 6:g} 0)")
    return on_plate(width, 95, [centred], alt)


def over_cards(map: Scene, battle: Battle, races: tuple[Race, Race]) -> Scene:
    """The warriors alone do not add up to the verdict, so the cards lie under their map."""
    width = max(map.width, 2 * HAND + 10)
    left, y = map.x - (width - map.width) / 2, map.y + map.height + 36
    cards = [
        Rect(left + 1, y - 33, width - 2, 66, marks.PLATE, 8),
        *_hand(battle.attacker, races[0], left + 5, y),
        *_hand(battle.defender, races[1], left + width / 2 + 5, y),
    ]
    shapes = (*map.shapes, *cards)
    return replace(map, width=width, height=map.height + 71, x=left, shapes=shapes)


def _hand(army: Army, race: Race, x: float, y: float) -> Iterator[Shape]:
    yield Use(banner(race), x + 17, y, 0.75)
    yield from battle_card(army, x + 61, y)
    if army.domination:
        yield from _domination_card(army, x + 108, y)


def _domination_card(army: Army, x: float, y: float) -> Iterator[Shape]:
    yield Use(GOODS["domination-card"], x, y, 1.3)
    yield marks.count(x + 15, y + 17, str(army.domination))


def things_scene(things: Sequence[tuple[Symbol, str]], alt: str) -> Scene:
    """Each with its count, if it has one. More than three make two rows."""
    across = len(things) if len(things) <= 3 else -(-len(things) // 2)
    rows = -(-len(things) // across)
    width = FRAME if len(things) > 2 else 150
    scale = {1: 1.6, 2: 1.3}.get(len(things), 0.95)
    shapes: list[Shape] = []
    for n, (symbol, count) in enumerate(things):
        x = width / 2 + 53 * scale * (n % across - (across - 1) / 2)
        y = 46 + 44 * (n // across - (rows - 1) / 2)
        shapes.append(Use(symbol, x, y, scale))
        shapes += [marks.count(x + 17 * scale, y + 13 * scale, count)] if count else []
    return on_plate(width, 95, shapes, alt)
