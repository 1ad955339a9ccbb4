"""The example of play between its battles: the first round, a trade, disasters and a purchase."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from rulebook.catalog import Figure, Panel
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.excerpt import around, excerpt_scene
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.art.pieces import banner
from rulebook.games.corners.explain import contents
from rulebook.games.corners.scenario.narrator import VIEW, Narrator, happened
from rulebook.games.corners.scenario.pictures import disasters_scene, purchase_scene, shipment_scene
from rulebook.games.corners.scenario.record import Turn
from rulebook.games.corners.scenario.wording import Face, cards
from rulebook.rules.corners import (
    FACTS,
    RACES,
    Cards,
    Goods,
    Kind,
    Map,
    Party,
    Race,
    Resource,
    trade_ship,
    turn_order,
)
from rulebook.rules.corners.game import choices, events


def _quoted(face: Face) -> str:
    """Without its full stop, which each language sets on its own side of the quotation mark."""
    return face.text.removesuffix(".")


class Upkeep(Narrator):
    def opening(self) -> Iterator[tuple[str, Figure]]:
        first = [it for it in self.turns if it.before.map.round == 1]
        plans = [it for it in first if isinstance(it.choice, choices.Plan)]
        acts = [it for it in first if isinstance(it.choice, choices.Act)]
        yield self.whole("set-up", plans[0].before.map)
        yield self.figure("planning", [self._planning(it) for it in plans])
        yield self.figure("action", [self._first_act(it) for it in acts])
        yield self.figure("population", [self._population(first, race) for race in RACES])

    def peace(self) -> Iterator[tuple[str, Figure]]:
        later = (it for it in self.turns if it.after.map.round > FACTS.development_rounds)
        if turn := next(later, None):
            map = replace(turn.after.map, trade_ship=None)
            panels = [self._realm(map, race) for race in RACES]
            yield self.figure("peace", panels, self.say("peace.text"))

    def trade(self) -> Iterator[tuple[str, Figure]]:
        """The first shipment that arrives."""
        for choice, before, _ in self.turns:
            if not (isinstance(choice, choices.Send) and choice.addressee):
                continue
            sent, sender, addressee = before.map.round, choice.race, choice.addressee
            rounds = range(sent + 1, self.turns[-1].after.map.round + 1)
            if not (arrival := next((n for n in rounds if trade_ship(n) is addressee), None)):
                return
            goods, whom = self.counted(choice.goods), self.say(f"to_race.{addressee}")
            legs = (
                (
                    sent,
                    banner(sender),
                    TRADE_SHIP,
                    self.say("trade.sent", sender, goods=goods, whom=whom),
                ),
                (
                    arrival,
                    TRADE_SHIP,
                    banner(addressee),
                    self.say("trade.arrived", addressee, goods=goods),
                ),
            )
            panels = [
                Panel(
                    shipment_scene(giver, choice.goods, taker, text),
                    self.say("step.round", n=n),
                    text,
                )
                for n, giver, taker, text in legs
            ]
            yield self.figure("trade", panels)
            return

    def disasters(self) -> Iterator[tuple[str, Figure]]:
        """The first that are drawn."""
        positions = (it.after for it in self.turns)
        now = next((it for it in positions if all(h.disaster is not None for h in it.hands)), None)
        if now is None:
            return
        faces, drawn, lines = cards(self.words, self.scenario, "disaster"), {}, []
        for race in turn_order(now.map.round):
            index = now.hand(race).disaster or 0
            card, drawn[race] = now.scenario.disasters[index], faces[index]
            said = [
                self.say("disaster.drawn", race, name=faces[index].name, text=_quoted(faces[index]))
            ]
            if isinstance(card.what, Resource) and (left := now.map.stock(race)[card.what]):
                said.append(self.say("disaster.left", race, n=left))
            lines.append(" ".join(said))
        panel = Panel(disasters_scene(drawn, " ".join(lines)))
        yield self.figure("disaster", [panel], *lines, n=now.map.round)

    def purchase(self, engine: Kind | None) -> Iterator[tuple[str, Figure]]:
        """Of the technology for this engine; failing that, the first of any card."""
        shop = self.scenario.rules.technologies
        bought = [
            (turn, buy)
            for turn in self.turns
            if isinstance(buy := turn.choice, choices.Buy) and (buy.technologies or buy.dominations)
        ]
        wanted = [
            it for it in bought if engine and engine in (shop[n].what for n in it[1].technologies)
        ]
        for turn, buy in (wanted or bought)[:1]:
            faces = [cards(self.words, self.scenario, "technology")[n] for n in buy.technologies]
            lines = [
                self.say("purchase.technology", buy.race, name=it.name, text=_quoted(it))
                for it in faces
            ]
            if buy.dominations:
                lines.append(self.say("purchase.dominations", buy.race, n=buy.dominations))
            # Domination cards are drawn blind, so only their backs show.
            faces += [Face("domination", "", "")] * buy.dominations
            price = Goods(coins=Cards(buy.dominations, len(buy.technologies)).price)
            lines += self.paid(price)
            panel = Panel(purchase_scene(buy.race, price, faces, " ".join(lines)))
            who = self.say(f"race.{buy.race}")
            yield self.figure(
                "purchase", [panel], " ".join(lines), n=turn.before.map.round, who=who
            )

    def _realm(self, map: Map, race: Race) -> Panel:
        cells = around(map, [it.place for it in map.find(race=race)], VIEW)
        scene = excerpt_scene(map, cells, " ".join(contents(self.words, map, cells)), Marks())
        mills = len(map.find(Kind.MILL, race))
        text = self.say("peace.forces", race, mills=mills, **asdict(map.units(race)))
        return Panel(scene, self.name(race), text)

    def _planning(self, turn: Turn) -> Panel:
        assert isinstance(turn.choice, choices.Plan)
        race, orders = turn.choice.race, turn.choice.orders
        text = [self.say(f"planning.{order}", race, place=cell) for cell, order in orders]
        places = [self.scenario.rules.capital(race), *(cell for cell, _ in orders)]
        return self.panel(turn.after.map, places, Marks(), self.name(race), text)

    def _first_act(self, turn: Turn) -> Panel:
        assert isinstance(turn.choice, choices.Act)
        return self.act(
            turn, self.name(turn.choice.race), self.scenario.rules.capital(turn.choice.race)
        )

    def _population(self, round: Sequence[Turn], race: Race) -> Panel:
        fed = next(it for turn in round for it in happened(turn, events.Fed) if it.race is race)
        recruits = (
            (it.choice.party, it)
            for it in round
            if isinstance(it.choice, choices.Recruit) and it.choice.race is race
        )
        hired, turn = next(recruits, (Party(), round[-1]))
        food, home = fed.food, self.scenario.rules.capital(race)
        key = "deficit" if food.deficit else "surplus"
        text = [
            self.say(f"population.{key}", race, made=food.produced, eaten=food.eaten, n=fed.stored)
        ]
        if hired.units:
            cost = turn.before.map.stock(race) - turn.after.map.stock(race)
            text += [
                self.say("population.recruit", race, units=self.counted(hired)),
                *self.paid(cost),
            ]
        map, marks = replace(turn.after.map, round=1), Marks(zone=[home] if hired.units else [])
        return self.panel(map, [home], marks, self.name(race), text)
