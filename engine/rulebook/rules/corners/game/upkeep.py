"""The phases around the orders: trade, disasters, food, population and the shop (7, 11)."""

from dataclasses import replace

from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.food import Cut, food_count
from rulebook.rules.corners.game import choices
from rulebook.rules.corners.game.events import Fed
from rulebook.rules.corners.game.position import Due, Foul, GameStep, Position, Shipment
from rulebook.rules.corners.goods import Goods, Resource
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.movement import missing
from rulebook.rules.corners.pieces import SHIPS, Kind, Party, Piece
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.rounds import Phase, phases, turn_order
from rulebook.rules.corners.scenario import Effect
from rulebook.rules.corners.shop import Cards
from rulebook.rules.corners.trade import judge_trade
from rulebook.rules.corners.victory import captors


def deliver(position: Position, race: Race) -> Position:
    """The trade ship comes to the race. What its stock has no room for goes to the supply."""
    harbour = position.scenario.harbours[RACES.index(race)]
    arrived = sum((it.goods for it in position.shipments if it.addressee is race), Goods())
    position = replace(
        position,
        map=replace(position.map, trade_ship=harbour),
        shipments=tuple(it for it in position.shipments if it.addressee is not race),
        supply=position.supply + arrived,
    )
    for resource in filter(arrived.__getitem__, Resource):
        position = position.gaining(race, resource, arrived[resource])
    return position


def send(position: Position, choice: choices.Send) -> Position:
    race, goods = choice.race, choice.goods
    if choice.addressee is None:
        return position
    if any(goods[it] < 0 for it in Resource):
        raise Foul("negative")
    verdict = judge_trade(position.map.round, race, choice.addressee, goods)
    paid = position.allowing(race, verdict).paying(race, goods)
    shipments = (*position.shipments, Shipment(choice.addressee, goods))
    return replace(paid, supply=position.supply, shipments=shipments)


def draw(position: Position, due: Due) -> Position:
    if not position.disasters:
        return position.first(Due(GameStep.SHUFFLE_DISASTERS), due)
    race, drawn = due.race, position.disasters[0]
    position = replace(position, disasters=position.disasters[1:])
    position = position.with_hand(race, replace(position.hand(race), disaster=drawn))
    card = position.scenario.disasters[drawn]
    if card.effect is Effect.LOSE and isinstance(card.what, Resource):
        lost = min(card.amount, position.map.stock(race)[card.what])
        return position.paying(race, Goods().plus(card.what, lost))
    return position


def count_food(position: Position, due: Due) -> Position:
    """For all races before anyone disbands. A surplus is always stored: it can do no harm (5c)."""
    order, counts = turn_order(position.map.round), {}
    for race in order:
        food = food_count(position.map, race)
        working = max(0, food.mills - position.hardship(race, Effect.IDLE_MILLS))
        counts[race] = food = replace(food, mills=working)
        baked = food.balance + position.bonus(race, Resource.BREAD) if food.balance > 0 else 0
        stored = min(baked, position.room(race, Resource.BREAD))
        position = position.gaining(race, Resource.BREAD, stored) if stored else position
        position = position.paying(race, Goods(bread=food.bread_eaten))
        position = position.noting(Fed(race, food, stored))
    population = []
    recruiting = Phase.POPULATION in phases(position.map.round, position.map.rules.orders_once)
    for race in order:
        if counts[race].shortfall:
            population += [Due(GameStep.DISBAND, race), Due(GameStep.SETTLE)]
        if recruiting:
            population.append(Due(GameStep.RECRUIT, race))
    food_by_race = tuple(counts[race] for race in RACES)
    return replace(position, food=food_by_race, ready=()).first(*population)


def disband(position: Position, choice: choices.Disband) -> Position:
    race, parties = choice.race, [party for _, party in choice.parties]
    if any(it.engine or min(it.peasants, it.warriors) < 0 for it in parties):
        raise Foul("not_a_party")
    food = position.food[RACES.index(race)]
    cut = Cut(sum(it.peasants for it in parties), sum(it.warriors for it in parties))
    if cut not in food.disband:
        raise Foul("wrong_cut", deficit=food.shortfall)
    for cell, party in choice.parties:
        map = _without(position.map, race, cell, party)
        position = replace(position, map=map).losing(party.pieces(race, cell))
    return position


def _without(map: Map, race: Race, cell: Cell, party: Party) -> Map:
    map.require(cell)
    if not map.is_sea(cell):
        if refusal := missing(map, race, cell, party):
            raise Foul(refusal)
        return map.changed(party.pieces(race, cell))
    for unit in party.pieces(race, cell):
        ships = map.find(SHIPS, race, cell)
        peasants, warriors = unit.kind is Kind.PEASANT, unit.kind is Kind.WARRIOR
        for ship in ships:
            cargo = ship.cargo
            if cargo.peasants >= peasants and cargo.warriors >= warriors:
                cargo = replace(
                    cargo, peasants=cargo.peasants - peasants, warriors=cargo.warriors - warriors
                )
                map = map.changed([ship], [Piece(ship.kind, race, cell, cargo)])
                break
        else:
            raise Foul("not_aboard", place=cell)
    return map


def recruit(position: Position, choice: choices.Recruit) -> Position:
    race, party, map = choice.race, choice.party, position.map
    if party.engine or min(party.peasants, party.warriors) < 0:
        raise Foul("not_a_party")
    if not party.units:
        return position
    if position.hardship(race, Effect.NO_RECRUITS):
        raise Foul("no_recruits")
    # Only those who have captured a capital hold it (Q44).
    if captors(map, race):
        raise Foul("capital_held")
    has = food_count(map, race)
    if max(has.peasants + party.peasants, has.warriors + party.warriors) > FACTS.units_per_race:
        raise Foul("no_pieces", most=FACTS.units_per_race)
    recruits = party.pieces(race, position.scenario.capital(race))
    cost = sum((position.scenario.cost(it.kind) for it in recruits), Goods())
    return replace(position, map=map.changed(add=recruits)).paying(race, cost)


def buy(position: Position, choice: choices.Buy) -> Position:
    race, wanted, drawn = choice.race, choice.technologies, choice.dominations
    if not wanted and not drawn:
        return position
    left = tuple(it for it in position.technologies if it not in wanted)
    in_stock = len(left) + len(wanted) == len(position.technologies)
    if not (in_stock and 0 <= drawn <= len(position.dominations)):
        raise Foul("sold_out")
    hand = position.hand(race)
    hand = replace(
        hand,
        technologies=(*hand.technologies, *wanted),
        dominations=(*hand.dominations, *position.dominations[:drawn]),
    )
    position = position.paying(race, Goods(coins=Cards(drawn, len(wanted)).price))
    position = replace(position, technologies=left, dominations=position.dominations[drawn:])
    return position.with_hand(race, hand)
