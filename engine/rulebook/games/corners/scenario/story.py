"""The example of play: a recorded game told in figures. Every number is the referee's."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import TypeVar

from rulebook.book.context import Context
from rulebook.catalog import Example, Figure, Panel
from rulebook.games.corners.art.counts import battle_scene
from rulebook.games.corners.art.excerpt import around, excerpt_scene
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.explain import contents
from rulebook.games.corners.facts import RULES, facts, quoted, rules_of
from rulebook.games.corners.points import as_rule
from rulebook.games.corners.scenario.file import scenario_in_use
from rulebook.games.corners.scenario.page import whole_map
from rulebook.games.corners.scenario.record import Record, Turn, example_of_play
from rulebook.games.corners.scenario.wording import badge
from rulebook.games.corners.summaries import battle_sums
from rulebook.rules.corners import (
    BORDER_PIECES,
    CLOSE_CALLS,
    EXTRACTORS,
    FACTS,
    ORDERS,
    RACES,
    BattleSide,
    Goods,
    Kind,
    Map,
    Party,
    Path,
    Place,
    Race,
    Reason,
    Verdict,
    cells_of,
)
from rulebook.rules.corners.game import choices, events
from rulebook.text.words import Words

E = TypeVar("E")

# The cells to a side of a close view.
VIEW = 3
# After round 1 there are so many of these that they would hide the fighting.
_CLUTTER = ORDERS | EXTRACTORS | {Kind.MILL}
_PAST_WALLS = {Reason.BREACH: Kind.RAM, Reason.SCALE: Kind.SIEGE_TOWER, Reason.SHOT: Kind.CATAPULT}


@dataclass(frozen=True)
class Story:
    # Whether it was played on our starter scenario, and whether on the one in use.
    ours: bool
    in_use: bool
    # Each reading that it was played under, where the book has another.
    other_readings: list[str]
    # By name. A game may have had no battle, siege or win.
    parts: dict[str, Example]


def story(context: Context) -> Story:
    record = example_of_play(context.catalog, rules_of(context.words))
    played, book = record.rules, rules_of(context.words)
    scenario, figures = record.scenario, told(context.words, record)

    def example(name: str, figure: Figure) -> Example:
        return Example(id=f"corners-play-{name}", game="corners", figure=lambda _: figure)

    return Story(
        scenario.ours,
        scenario.rules == scenario_in_use(context.catalog).rules,
        [
            as_rule(context.words, it, played.reading(it))
            for it in CLOSE_CALLS
            if played.reading(it) != book.reading(it)
        ],
        {name: example(name, figure) for name, figure in figures.items()},
    )


def told(words: Words, record: Record) -> dict[str, Figure]:
    return dict(_Narrator(words.under_rules(RULES, record.rules), record).figures())


def _happened(turn: Turn, kind: type[E]) -> list[E]:
    return [it for it in turn.after.events if isinstance(it, kind)]


def _verdicts(turn: Turn) -> list[Verdict]:
    return [it.verdict for it in _happened(turn, events.Allowed)]


class _Narrator:
    def __init__(self, words: Words, record: Record) -> None:
        self.words, self.scenario, self.turns = words, record.scenario, record.turns
        self.numbers = {**facts(), **quoted(rules_of(words))}

    def figures(self) -> Iterator[tuple[str, Figure]]:
        first = [it for it in self.turns if it.before.map.round == 1]
        plans = [it for it in first if isinstance(it.choice, choices.Plan)]
        acts = [it for it in first if isinstance(it.choice, choices.Act)]
        yield self._whole("set-up", plans[0].before.map)
        yield self._figure("planning", [self._planning(it) for it in plans])
        yield self._figure("action", [self._first_act(it) for it in acts])
        yield self._figure("population", [self._population(first, race) for race in RACES])
        later = (it for it in self.turns if it.after.map.round > FACTS.development_rounds)
        if peace_ends := next(later, None):
            yield self._whole("peace", peace_ends.after.map, *self._forces(peace_ends.after.map))
        battles = [
            n
            for n, turn in enumerate(self.turns)
            if any(it.battle.winner for it in _happened(turn, events.Fought))
        ]
        if battles:
            round = self.turns[battles[0]].before.map.round
            yield self._figure("battle", self._battle(battles[0]), n=round)
        yield from self._siege()
        yield self._end(battles)

    def say(self, key: str, race: Race | None = None, **details: object) -> str:
        if race:
            details |= {it: self.say(f"{it}.{race}") for it in ("race", "of_race")}
        text = self.words.say(f"corners_story.{key}", **{**self.numbers, **details})
        return text[0].upper() + text[1:] if race else text

    def _figure(self, name: str, panels: Sequence[Panel], **details: object) -> tuple[str, Figure]:
        title, verdict = (self.say(f"{name}.{it}", None, **details) for it in ("title", "verdict"))
        label = badge(self.words, self.scenario)
        note = self.say("left_out") if name in ("battle", "siege", "win") else ""
        steps = len(panels) > 1
        return name, Figure(
            title, tuple(panels), (verdict,), badge=label, steps=steps, footnote=note
        )

    def _whole(self, name: str, map: Map, *lines: str) -> tuple[str, Figure]:
        _, figure = self._figure(name, [Panel(whole_map(self.words, self.scenario, map))])
        return name, replace(figure, caption=(*figure.caption, self.say(f"{name}.text"), *lines))

    def _panel(
        self, map: Map, places: Sequence[Place], marks: Marks, label: str, text: Sequence[str]
    ) -> Panel:
        cells = around(map, places, VIEW)
        if map.round > 1:
            map = map.changed(it for it in map.find(_CLUTTER) if it.place not in marks.targets)
        scene = excerpt_scene(map, cells, " ".join(contents(self.words, map, cells)), marks)
        return Panel(scene, label, " ".join(text))

    def _name(self, race: Race) -> str:
        return self.words.say(f"corners_rules.race.{race}")

    def _counted(self, things: Goods | Party) -> str:
        counts = ((name, n) for name, n in asdict(things).items() if n and name != "engine")
        return self.words.listing(self.say(f"counted.{name}", n=n) for name, n in counts)

    def _paid(self, cost: Goods) -> list[str]:
        return [self.say("act.paid", goods=self._counted(cost))] if cost.resources else []

    def _planning(self, turn: Turn) -> Panel:
        assert isinstance(turn.choice, choices.Plan)
        race, orders = turn.choice.race, turn.choice.orders
        text = [self.say(f"planning.{order}", race, place=cell) for cell, order in orders]
        places = [self.scenario.rules.capital(race), *(cell for cell, _ in orders)]
        return self._panel(turn.after.map, places, Marks(), self._name(race), text)

    def _first_act(self, turn: Turn) -> Panel:
        assert isinstance(turn.choice, choices.Act)
        return self._act(
            turn, self._name(turn.choice.race), self.scenario.rules.capital(turn.choice.race)
        )

    def _act(self, turn: Turn, label: str, *also: Place) -> Panel:
        """A move or a shot is drawn before it is made, and anything else afterwards."""
        act, before, after = turn.choice, turn.before.map, turn.after.map
        assert isinstance(act, choices.Act)
        race, verdicts = act.race, _verdicts(turn)
        after = replace(after, round=before.round)
        map, marks, text = before, Marks(), [self.say("act.skip", race)]
        match act:
            case choices.Move(parties=parties):
                if before.round > 1:
                    parties = tuple(it for it in parties if it[1].warriors)
                    verdicts = [it for it in verdicts if it.path[-1] in dict(parties)]
                marks = Marks(moves=[it.path for it in verdicts])
                text = [
                    self.say("act.move", race, units=self._counted(party), origin=act.origin, to=to)
                    for to, party in parties
                ]
            case choices.Harvest():
                goods = _happened(turn, events.Gained)[0].goods
                map, marks = after, Marks(labels={act.origin: f"+{goods.resources}"})
                taken = self._counted(goods) or "0"
                text = [self.say("act.harvest", race, goods=taken, place=act.origin)]
            case choices.Build(kind=kind, place=place):
                map, marks = after, Marks(zone=[act.origin])
                text = [self.say("act.build", race, thing=self.say(f"thing.{kind}"), place=place)]
                text += self._paid(self.scenario.rules.cost(kind))
            case choices.Shoot(kind=kind, place=place):
                marks = Marks(targets=[place])
                text = [self.say("act.shoot", race, thing=self.say(f"thing.{kind}"), place=place)]
        places = [
            act.origin,
            *also,
            *(it for v in verdicts for it in (*v.path, v.place or act.origin)),
        ]
        return self._panel(map, places, marks, label, text)

    def _population(self, round: Sequence[Turn], race: Race) -> Panel:
        fed = next(it for turn in round for it in _happened(turn, events.Fed) if it.race is race)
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
                self.say("population.recruit", race, units=self._counted(hired)),
                *self._paid(cost),
            ]
        map, marks = replace(turn.after.map, round=1), Marks(zone=[home] if hired.units else [])
        return self._panel(map, [home], marks, self._name(race), text)

    def _forces(self, map: Map) -> Iterator[str]:
        for race in RACES:
            units, mills = map.units(race), len(map.find(Kind.MILL, race))
            yield self.say("peace.forces", race, mills=mills, **asdict(units))

    def _last_act(self, index: int) -> Turn:
        return next(it for it in self.turns[index::-1] if isinstance(it.choice, choices.Act))

    def _battle(self, index: int) -> list[Panel]:
        turn = self.turns[index]
        (attacker, defender, origin, field), battle = _happened(turn, events.Fought)[0]
        attack = self._act(self._last_act(index), self.say("step.attack"))
        guards = self.say("battle.guards", defender, n=battle.defender.warriors)
        sums = " ".join(battle_sums(self.words, battle))
        won = battle.winner is BattleSide.ATTACKER
        winner, loser = (attacker, defender) if won else (defender, attacker)
        text = [self.say("battle.tie" if battle.tie else "battle.wins", winner)]
        trapped = won and not battle.defender_can_retreat
        lost = "trapped" if trapped else "losses" if battle.losses[won] else "no_losses"
        text.append(self.say(f"battle.{lost}", loser, n=battle.losses[won]))
        way_back: Path = ()
        if isinstance(self.turns[min(index + 1, len(self.turns) - 1)].choice, choices.Retreat):
            turn = self.turns[index + 1]
            way_back = _verdicts(turn)[0].path
        elif not won and battle.survivors[0]:
            way_back = next(
                it.path for it in _verdicts(self._last_act(index)) if it.path[-1] == field
            )[::-1]
        if way_back:
            text.append(self.say("battle.retreat", place=way_back[-1]))
        marks = Marks(retreats=[way_back] if way_back else [])
        return [
            replace(attack, text=f"{attack.text} {guards}"),
            Panel(battle_scene(battle, (attacker, defender), sums), self.say("step.cards"), sums),
            self._panel(
                turn.after.map, [origin, field, *way_back], marks, self.say("step.outcome"), text
            ),
        ]

    def _siege(self) -> Iterator[tuple[str, Figure]]:
        """The winner's last way past a wall, or else anybody's."""
        deeds = [
            (
                act.race is self.turns[-1].after.winner,
                n,
                act.race,
                _PAST_WALLS[verdict.reason],
                verdict,
            )
            for n, turn in enumerate(self.turns)
            for verdict in _verdicts(turn)
            if isinstance(act := turn.choice, choices.Act) and verdict.reason in _PAST_WALLS
            if verdict.place and turn.before.map.find(BORDER_PIECES, place=verdict.place)
        ]
        if not deeds:
            return
        _, index, race, engine, verdict = max(deeds, key=lambda it: it[:2])
        turn, wall = self.turns[index], verdict.place or ""
        built = next(
            it
            for it in self.turns[index::-1]
            if isinstance(it.choice, choices.Build) and it.choice.kind is engine
        )
        label = self.say("step.round", n=built.before.map.round)
        outcome = [self.say(f"siege.{engine}", place=wall)]
        yield self._figure(
            "siege",
            [
                self._act(built, label),
                self._act(turn, self.say("step.round", n=turn.before.map.round)),
                self._panel(
                    turn.after.map, cells_of(wall), Marks(), self.say("step.outcome"), outcome
                ),
            ],
            thing=self.say(f"thing.{engine}"),
            who=self.say(f"race.{race}"),
        )

    def _end(self, battles: Sequence[int]) -> tuple[str, Figure]:
        end = self.turns[-1].after
        if end.winner is None:
            return self._whole("draw", end.map)
        owner, hold = next(it for it in end.holds if it[1].race is end.winner)
        taken = max(
            n
            for n, it in enumerate(self.turns)
            if events.Captured(end.winner, owner) in _happened(it, events.Captured)
        )
        capital = self.scenario.rules.capital(owner)
        if taken in battles:
            panels = self._battle(taken)
        else:
            panels = [self._act(self._last_act(taken), self.say("step.attack"), capital)]
        fallen = self.say("win.taken", owner, n=hold.taken)
        panels[-1] = replace(panels[-1], text=f"{panels[-1].text} {fallen}")
        for index in battles:
            meeting, battle = _happened(self.turns[index], events.Fought)[0]
            if index > taken and meeting.field == capital:
                rescue = self._act(self._last_act(index), self.say("step.rescue"))
                attack, defence = battle.strength
                failed = self.say("win.rescue", attack=attack, defence=defence)
                panels.append(replace(rescue, text=f"{rescue.text} {failed}"))
        text = [self.say("win.held", end.winner, n=end.map.round)]
        label = self.say("step.round", n=end.map.round)
        panels.append(self._panel(end.map, [capital], Marks(zone=[capital]), label, text))
        return self._figure("win", panels, who=self.say(f"race.{end.winner}"), n=end.map.round)
