"""What happens off the map in the example of play: disasters, a shipment and a purchase."""

from collections.abc import Iterator, Mapping, Sequence

from rulebook.draw.arrow import arrow
from rulebook.draw.scene import Paint, Rect, Scene, Shape, Symbol, Use
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.marks import MOVE, count, label, on_plate
from rulebook.games.corners.art.pen import OUTLINE
from rulebook.games.corners.art.pieces import banner
from rulebook.games.corners.scenario.wording import Face
from rulebook.rules.corners import Goods, Race, Resource

# The width of a card with the gap beside it, and its height.
PITCH, CARD = 68, 92


def _card(face: Face, x: float, top: float) -> Iterator[Shape]:
    yield Rect(x - 30, top, 60, CARD, Paint("#fff", OUTLINE, 1.3), 5)
    symbol = face.symbol or GOODS[f"{face.deck}-card"]
    yield Use(symbol, x, top + (33 if face.figure else CARD / 2), 1.1)
    if face.figure:
        yield label(x, top + 74, face.figure, 24, bold=True)


def _goods(goods: Goods, x: float, y: float) -> Iterator[Shape]:
    """In a row, with its middle on x."""
    kinds = [it for it in Resource if goods[it]]
    for n, kind in enumerate(kinds):
        at = x + 44 * (n - (len(kinds) - 1) / 2)
        yield from (Use(GOODS[kind], at, y), count(at + 14, y + 15, str(goods[kind])))


def disasters_scene(drawn: Mapping[Race, Face], alt: str) -> Scene:
    shapes: list[Shape] = []
    for n, (race, face) in enumerate(drawn.items()):
        x = 6 + PITCH * (n + 0.5)
        shapes += [Use(banner(race), x, 32), *_card(face, x, 60)]
    return on_plate(12 + PITCH * len(drawn), 70 + CARD, shapes, alt)


def shipment_scene(giver: Symbol, goods: Goods, taker: Symbol, alt: str) -> Scene:
    width = max(260, 150 + 44 * sum(bool(goods[it]) for it in Resource))
    ends = (Use(giver, 40, 54, 1.3), Use(taker, width - 40, 54, 1.3))
    way = arrow([(76, 74), (width - 76, 74)], MOVE)
    return on_plate(width, 104, [*ends, way, *_goods(goods, width / 2, 36)], alt)


def purchase_scene(race: Race, price: Goods, cards: Sequence[Face], alt: str) -> Scene:
    shapes: list[Shape] = [Use(banner(race), 40, 58, 1.3), arrow([(76, 78), (170, 78)], MOVE)]
    bought = (it for n, face in enumerate(cards) for it in _card(face, 214 + PITCH * n, 12))
    width = 192 + PITCH * len(cards)
    return on_plate(width, CARD + 24, [*shapes, *_goods(price, 120, 40), *bought], alt)
