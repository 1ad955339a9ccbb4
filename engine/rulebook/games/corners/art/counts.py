"""Counts as pictures: strength in battle, food, cargo and a purchase."""

from collections.abc import Iterator, Sequence

from rulebook.draw.scene import Paint, Path, Rect, Scene, Shape, Symbol, Use
from rulebook.games.corners.art import marks
from rulebook.games.corners.art.goods import FOOD, GOODS, SKULL
from rulebook.games.corners.art.marks import CHOSEN, VACANT, label, on_plate
from rulebook.games.corners.art.pen import CREAM, OUTLINE
from rulebook.games.corners.art.pieces import cargo_symbols, piece
from rulebook.games.corners.numerals import numeral, signed
from rulebook.rules.corners import (
    CAPACITY,
    FACTS,
    Army,
    Battle,
    BattleSide,
    Cards,
    Cargo,
    Cut,
    Food,
    Kind,
    Race,
    judge_load,
)

WIDTH, ROW = 280, 66


def battle_scene(battle: Battle, races: tuple[Race, Race], alt: str) -> Scene:
    armies = (battle.attacker, battle.defender)
    shapes: list[Shape] = []
    for n, side in enumerate(BattleSide):
        y = 5 + ROW * (n + 0.5)
        if side is battle.winner:
            shapes.append(Rect(5, y - ROW / 2, WIDTH - 10, ROW, CHOSEN, 6))
        shapes += _sum(armies[n], armies[1 - n], races[n], y)
    return on_plate(WIDTH, 2 * ROW + 10, shapes, alt)


def _sum(army: Army, enemy: Army, race: Race, y: float) -> Iterator[Shape]:
    yield Use(piece(Kind.WARRIOR, race), 35, y - 2, 1.1)
    yield marks.count(50, y + 15, str(army.warriors))
    yield from (label(x, y, sign, 22) for x, sign in ((73, "+"), (148, "−"), (215, "=")))
    yield from battle_card(army, 110, y)
    if enemy.domination:
        yield Use(GOODS["domination-card"], 180, y, 1.3)
        yield marks.count(195, y + 17, str(enemy.domination))
    else:
        yield Rect(162, y - 25, 36, 50, VACANT, 4)
    yield label(247, y, numeral(army.strength_against(enemy)), 32, bold=True)


def battle_card(army: Army, x: float, y: float) -> Iterator[Shape]:
    yield Rect(x - 24, y - 28, 48, 56, Paint("#b9603a", OUTLINE, 1.3), 4)
    yield Rect(x - 20, y - 24, 40, 29, Paint(CREAM), 2)
    yield label(x, y - 9, str(army.card), 24, bold=True)
    step = 42 / max(army.skulls, 3)
    for n in range(army.skulls):
        yield Use(SKULL, x + step * (n - (army.skulls - 1) / 2), y + 16, 0.46)


# The width of one unit of food.
FOOD_STEP = 27
LEFT = 10
# The height of one way to disband.
WAY = 54
_SHARE = Paint("none", "#b8a878", 1)


def food_scene(food: Food, race: Race, alt: str) -> Scene:
    mills = [(piece(Kind.MILL, race), FACTS.mill_food)] * food.mills
    units = [(piece(Kind.WARRIOR, race), FACTS.warrior_eats)] * food.warriors
    units += [(piece(Kind.PEASANT, race), FACTS.peasant_eats)] * food.peasants
    fewer, more = sorted((food.produced, food.eaten))
    right = LEFT + more * FOOD_STEP
    shapes: list[Shape] = []
    if food.balance:
        # The difference fills the gap at the end of the shorter row.
        top, width = 54 if food.deficit else 90, (more - fewer) * FOOD_STEP - 4
        paint = Paint("#fff", marks.RED, 1.6, "4 3") if food.deficit else CHOSEN
        shapes.append(Rect(LEFT + fewer * FOOD_STEP + 2, top, width, 32, paint, 5))
        shapes.append(label(right - 2 - width / 2, top + 16, signed(food.balance), 19, bold=True))
    shapes += [*_row(mills, 70, -42, 1.05), *_row(units, 106, 38, 0.66)]
    for y, total in ((70, food.produced), (106, food.eaten)):
        shapes.append(label(right + 17, y, str(total), 21, bold=True))
    return on_plate(right + 38, 168, shapes, alt)


def cuts_scene(cuts: Sequence[Cut], race: Race, alt: str) -> Scene:
    """The units that leave: a row for each way to choose them."""
    width = max(150, 40 * max(map(sum, cuts)) + 20)
    shapes: list[Shape] = []
    for row, cut in enumerate(cuts):
        kinds = [Kind.PEASANT] * cut.peasants + [Kind.WARRIOR] * cut.warriors
        top = 3 + WAY * row
        if row:
            shapes.append(Path(f"M10 {top}h{width - 20}", _SHARE))
        for n, kind in enumerate(kinds):
            x = width / 2 + 40 * (n - (len(kinds) - 1) / 2)
            shapes.append(Use(piece(kind, race), x, top + 25, 0.9))
            shapes.append(Use(marks.NO, x + 10, top + 38, 0.75))
    return on_plate(width, 6 + WAY * len(cuts), shapes, alt)


def _row(
    owners: Sequence[tuple[Symbol, int]], y: float, offset: float, scale: float
) -> Iterator[Shape]:
    x = LEFT
    for symbol, share in owners:
        yield Rect(x + 1.5, y - 16, share * FOOD_STEP - 3, 32, _SHARE, 5)
        yield from (Use(FOOD, x + (n + 0.5) * FOOD_STEP, y, 0.7) for n in range(share))
        yield Use(
            symbol, x + share * FOOD_STEP / 2, y + offset, scale if share == 1 else max(scale, 0.9)
        )
        x += share * FOOD_STEP


BERTH = 34
_OVERBOARD = Paint("#f9e3dc", marks.RED, 1.5)


def cargo_scene(ship: Kind, race: Race, cargo: Cargo, alt: str) -> Scene:
    capacity = CAPACITY[ship]
    places = capacity.units if cargo.units else capacity.resources
    load = cargo_symbols(cargo, race)
    # A load of units leaves no place for goods.
    fitting = min(places, cargo.units or cargo.resources)
    across, berths = capacity.units, max(places, len(load))
    down = max(2, -(-berths // across))
    width = 84 + across * BERTH
    shapes: list[Shape] = [Use(piece(ship, race), 38, 44, 1.35)]
    shapes.append(Use(marks.YES if judge_load(ship, cargo).legal else marks.NO, 17, 17))
    for n in range(berths):
        x, y = 76 + n % across * BERTH, 8 + n // across * BERTH
        paint = _OVERBOARD if fitting <= n < len(load) else VACANT
        shapes.append(Rect(x + 1, y + 1, BERTH - 2, BERTH - 2, paint, 4))
        if n < len(load):
            shapes.append(Use(load[n], x + BERTH / 2, y + BERTH / 2, 0.68))
        if paint is _OVERBOARD:
            shapes.append(Use(marks.NO, x + BERTH - 7, y + BERTH - 7, 0.62))
    return on_plate(width, 16 + down * BERTH, shapes, alt)


SHOP_STEP = 48


def purchase_scene(cards: Cards, alt: str) -> Scene:
    bought = [("domination-card", FACTS.domination_price)] * cards.domination
    bought += [("technology-card", FACTS.technology_price)] * cards.technology
    width = SHOP_STEP * max(3, len(bought)) + 24
    shapes: list[Shape] = []
    for n, (card, price) in enumerate(bought):
        x = width / 2 + SHOP_STEP * (n - (len(bought) - 1) / 2)
        shapes += [Use(GOODS[card], x, 37, 1.4), marks.count(x, 66, str(price))]
    return on_plate(width, 82, shapes, alt)
