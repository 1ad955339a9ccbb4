"""A computer player: for whatever is due, its choices from the best down to a safe one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from rulebook.games.corners.playtest import campaign, economy, fleet
from rulebook.games.corners.playtest.campaign import SIEGE_ENGINES
from rulebook.games.corners.playtest.outlook import Outlook, Temper
from rulebook.rules.corners import (
    FACTS,
    ORDERS,
    RACES,
    UNITS,
    BattleSide,
    Cell,
    Goods,
    Kind,
    Party,
    Race,
    Resource,
    Terrain,
    distance,
    food_count,
    retreats,
)
from rulebook.rules.corners.game import GameStep, Position, choices
from rulebook.rules.corners.game.actions import LAND_ORDERS, order_for
from rulebook.rules.corners.game.choices import Act, Choice
from rulebook.rules.corners.game.position import unloaded
from rulebook.rules.corners.scenario import Scenario

_NAVAL = (Kind.LARGE_SHIP, Kind.WARSHIP, Kind.LIGHTHOUSE)


class Player:
    def __init__(self, race: Race, scenario: Scenario, dice: Random) -> None:
        self.race, self.dice = race, dice
        self.temper = Temper.drawn(dice, len(scenario.technologies))
        self.home = scenario.capital(race)
        # What this round's orders are meant for, the most pressing first, and the capital aimed at.
        self._meant: dict[Cell, Act] = {}
        self._goal = self.home

    def choices(self, position: Position) -> Iterator[Choice]:
        return {
            GameStep.FIRST_MILL: self._first_mill,
            GameStep.FIRST_PEASANTS: self._first_peasants,
            GameStep.SEND: self._send,
            GameStep.PLAN: self._plan,
            GameStep.ACT: self._act,
            GameStep.FIGHT: self._fight,
            GameStep.PLAY_CARDS: self._play_cards,
            GameStep.RETREAT: self._retreat,
            GameStep.DISBAND: self._disband,
            GameStep.RECRUIT: self._recruit,
            GameStep.BUY: self._buy,
        }[position.due.step](position)

    def _outlook(self, position: Position) -> Outlook:
        return Outlook(position, self.race, self.temper, self.dice)

    def _first_mill(self, position: Position) -> Iterator[Choice]:
        cells = self.dice.sample(position.map.cells, len(position.map.cells))
        for cell in sorted(cells, key=lambda it: distance(it, self.home) or 3):
            yield choices.FirstMill(self.race, cell)

    def _first_peasants(self, position: Position) -> Iterator[Choice]:
        map = position.map
        for cell in sorted(map.beside(self.home), key=lambda it: map.terrain(it) is Terrain.PLAIN):
            yield choices.FirstPeasants(self.race, cell)

    def _send(self, position: Position) -> Iterator[Choice]:
        """It strikes no deals, but gives away some of what it has no more room for."""
        full = [it for it in Resource if not position.room(self.race, it)]
        if full and self.dice.random() < 0.5:
            addressee = self.dice.choice([it for it in RACES if it is not self.race])
            yield choices.Send(self.race, addressee, Goods().plus(self.dice.choice(full), 3))
        yield choices.Send(self.race)

    def _plan(self, position: Position) -> Iterator[Choice]:
        outlook = self._outlook(position)
        self._goal = goal = campaign.chosen_capital(outlook)
        wishes = [
            *economy.wishes(outlook),
            *campaign.wishes(outlook, goal),
            *fleet.wishes(outlook, goal),
        ]
        tokens = Counter({order: position.tokens(self.race, order) for order in ORDERS})
        purse = outlook.stock
        meant = self._meant = {}
        for _, act in sorted(wishes, key=lambda it: -it.urge):
            earlier = meant.get(act.origin)
            if isinstance(earlier, choices.Move) and isinstance(act, choices.Move):
                meant[act.origin] = replace(act, parties=earlier.parties + act.parties)
            if earlier or not tokens[order_for(act)]:
                continue
            if isinstance(act, choices.Build):
                if not purse.covers(cost := position.scenario.cost(act.kind)):
                    continue
                purse -= cost
            tokens[order_for(act)] -= 1
            meant[act.origin] = act
        orders = {cell: order_for(act) for cell, act in meant.items()}
        spare = (order for order in LAND_ORDERS for _ in range(tokens[order]))
        idle = (cell for cell in (*outlook.warriors, *outlook.peasants) if cell not in orders)
        orders.update(zip(dict.fromkeys(idle), spare, strict=False))
        yield choices.Plan(self.race, tuple(orders.items()))

    def _act(self, position: Position) -> Iterator[Choice]:
        left = [order.place for order in position.map.find(ORDERS, self.race)]
        cell = next((it for it in self._meant if it in left), left[0])
        act = self._meant.pop(cell, None)
        if position.map.find(Kind.WARRIOR, self.race, cell):
            act = self._second_thoughts(position, cell, act)
        if act:
            yield act
        if isinstance(act, choices.Move) and len(act.parties) > 1:
            yield from (replace(act, parties=(party,)) for party in act.parties)
        if position.standing_orders and position.map.round <= FACTS.development_rounds:
            yield choices.Harvest(self.race, cell)
        yield choices.Skip(self.race, cell)

    def _second_thoughts(self, position: Position, cell: Cell, act: Act | None) -> Act | None:
        """Other armies have moved since the order was placed."""
        if act and not isinstance(act, choices.Move):
            return act
        outlook = self._outlook(position)
        ready = sum(
            it.place == cell and it.kind is Kind.WARRIOR and it.race is self.race
            for it in position.ready
        )
        outlook.warriors[cell] = min(outlook.warriors[cell], ready)
        wish = campaign.wish_for(outlook, cell, self._goal)
        parties = act.parties if isinstance(act, choices.Move) else ()
        walkers = tuple(it for it in parties if not it[1].warriors)
        if wish and isinstance(wish.act, choices.Move):
            return replace(wish.act, parties=wish.act.parties + walkers)
        return wish.act if wish else choices.Move(self.race, cell, walkers) if walkers else None

    def _fight(self, position: Position) -> Iterator[Choice]:
        yield choices.Fight(self.race, True)

    def _play_cards(self, position: Position) -> Iterator[Choice]:
        """Its best cards in a close fight or at a capital, and otherwise the deadliest."""
        assert position.due.meeting
        attacker, _, _, field = position.due.meeting
        scenario, hand, map = position.scenario, position.hand(self.race), position.map
        own = map.units(self.race, field).warriors
        edge = 2 * own - len(map.find(Kind.WARRIOR, place=field))
        close = abs(edge) < 4 or (field in scenario.capitals and edge < 7)
        cards = {it: scenario.battle_card(self.race, it) for it in hand.battle}
        battle = max(cards, key=lambda it: cards[it].strength if close else cards[it].skulls)
        if position.ties:
            # The same choice would tie again.
            battle = self.dice.choice(hand.battle)
        side = BattleSide.ATTACKER if attacker is self.race else BattleSide.DEFENDER
        suitable = [it for it in hand.dominations if scenario.dominations[it].side in (None, side)]
        yield choices.PlayCards(self.race, battle, suitable[0] if suitable and close else None)

    def _retreat(self, position: Position) -> Iterator[Choice]:
        assert position.due.meeting
        cells = retreats(position.map, self.race, position.due.meeting.field)
        best = min(cells, key=lambda it: (distance(it, self.home), self.dice.random()))
        yield choices.Retreat(self.race, best)

    def _disband(self, position: Position) -> Iterator[Choice]:
        """It spares the peasants, and those who stand on a capital."""
        cut = position.food[RACES.index(self.race)].disband[-1]
        units = [it for it in unloaded(position.map.find(race=self.race)) if it.kind in UNITS]
        self.dice.shuffle(units)
        units.sort(key=lambda it: it.place in position.scenario.capitals)
        peasants, warriors = (
            Counter([it.place for it in units if it.kind is kind][:count])
            for kind, count in ((Kind.PEASANT, cut.peasants), (Kind.WARRIOR, cut.warriors))
        )
        parties = tuple((it, Party(peasants[it], warriors[it])) for it in peasants + warriors)
        yield choices.Disband(self.race, parties)

    def _recruit(self, position: Position) -> Iterator[Choice]:
        outlook, food = self._outlook(position), food_count(position.map, self.race)
        purse, spare = outlook.stock, food.balance
        # Recruits first eat next round, which is soon enough if the capital is in danger.
        guards = max(0, outlook.threat() - outlook.warriors[self.home])
        spare += FACTS.warrior_eats * min(guards, 2) + FACTS.mill_food * (not food.peasants)
        hands = len(economy.workplaces(outlook)) + 1 + self.temper.sails
        hired: Counter[Kind] = Counter()
        for kind, eats, most in (
            (Kind.PEASANT, FACTS.peasant_eats, 0 if guards else min(2, hands - food.peasants)),
            (Kind.WARRIOR, FACTS.warrior_eats, FACTS.units_per_race - food.warriors),
        ):
            cost = position.scenario.cost(kind)
            early = kind is Kind.WARRIOR and position.map.round < 3
            while not early and hired[kind] < most and spare >= eats and purse.covers(cost):
                hired[kind] += 1
                purse, spare = purse - cost, spare - eats
        yield choices.Recruit(self.race, Party(hired[Kind.PEASANT], hired[Kind.WARRIOR]))
        yield choices.Recruit(self.race)

    def _buy(self, position: Position) -> Iterator[Choice]:
        coins, cards = position.map.stock(self.race).coins, position.scenario.technologies
        armed = any(position.knows(self.race, it) for it in SIEGE_ENGINES)
        besieging = not armed and len(position.map.find((Kind.GATE, Kind.WALL))) > 2

        def appeal(card: int) -> tuple[bool, bool]:
            what = cards[card].what
            return besieging and what in SIEGE_ENGINES, self.temper.sails == (what in _NAVAL)

        on_sale = [
            it for it in self.temper.tastes if it in position.technologies and cards[it].what
        ]
        if on_sale and coins >= FACTS.technology_price:
            yield choices.Buy(self.race, (max(on_sale, key=appeal),))
        saving = on_sale and (besieging or position.hand(self.race).dominations)
        if coins >= FACTS.domination_price and not saving:
            yield choices.Buy(self.race, dominations=1)
        yield choices.Buy(self.race)
