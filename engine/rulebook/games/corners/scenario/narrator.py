"""What the example of play is told with: its sentences, its close views and a single order."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TypeVar

from rulebook.catalog import Figure, Panel
from rulebook.games.corners.art.excerpt import around, excerpt_scene
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.explain import contents
from rulebook.games.corners.facts import facts, quoted, rules_of
from rulebook.games.corners.scenario.page import whole_map
from rulebook.games.corners.scenario.record import Record, Turn
from rulebook.games.corners.scenario.wording import badge
from rulebook.rules.corners import (
    ENGINES,
    EXTRACTORS,
    ORDERS,
    UNITS,
    Goods,
    Kind,
    Map,
    Party,
    Place,
    Race,
    Verdict,
    cells_of,
)
from rulebook.rules.corners.game import choices, events
from rulebook.text.words import Words

E = TypeVar("E")

# The cells to a side of a close view, and of one with a crowded territory.
VIEW, CROWDED_VIEW = 3, 2
# In the war there are so many of these that they would hide the fighting.
_CLUTTER = ORDERS | EXTRACTORS | {Kind.MILL}


def happened(turn: Turn, kind: type[E]) -> list[E]:
    return [it for it in turn.after.events if isinstance(it, kind)]


def verdicts_in(turn: Turn) -> list[Verdict]:
    return [it.verdict for it in happened(turn, events.Allowed)]


class Narrator:
    def __init__(self, words: Words, record: Record) -> None:
        self.words, self.scenario, self.turns = words, record.scenario, record.turns
        self.numbers = {**facts(), **quoted(rules_of(words))}

    def say(self, key: str, race: Race | None = None, **details: object) -> str:
        if race:
            details |= {it: self.say(f"{it}.{race}") for it in ("race", "of_race")}
        text = self.words.say(f"corners_story.{key}", **{**self.numbers, **details})
        return text[0].upper() + text[1:] if race else text

    def figure(
        self, name: str, panels: Sequence[Panel], *lines: str, note: str = "", **details: object
    ) -> tuple[str, Figure]:
        title, verdict = (self.say(f"{name}.{it}", None, **details) for it in ("title", "verdict"))
        label, steps = badge(self.words, self.scenario), len(panels) > 1
        caption = (verdict, *lines)
        return name, Figure(title, tuple(panels), caption, badge=label, steps=steps, footnote=note)

    def whole(self, name: str, map: Map) -> tuple[str, Figure]:
        panel = Panel(whole_map(self.words, self.scenario, map))
        return self.figure(name, [panel], self.say(f"{name}.text"))

    def panel(
        self, map: Map, places: Sequence[Place], marks: Marks, label: str, text: Sequence[str]
    ) -> Panel:
        """After round 1 it leaves out the pieces that the words say nothing of."""
        named = {cell for place in places for cell in cells_of(place)}
        named -= {cell for way in (*marks.moves, *marks.retreats) for cell in way[1:-1]}
        if map.round > 1:
            idle = [it for it in map.find(UNITS | ENGINES) if it.place not in named]
            hidden = [it for it in (*map.find(_CLUTTER), *idle) if it.place not in marks.targets]
            map = map.changed(hidden)
        crowded = any(len({(it.kind, it.race) for it in map.at(cell)}) > 2 for cell in named)
        cells = around(map, places, CROWDED_VIEW if crowded and map.round > 1 else VIEW)
        zoom = VIEW / CROWDED_VIEW if len(cells) == CROWDED_VIEW**2 else 1
        alt = " ".join(contents(self.words, map, cells))
        return Panel(excerpt_scene(map, cells, alt, marks, zoom), label, " ".join(text))

    def name(self, race: Race) -> str:
        return self.words.say(f"corners_rules.race.{race}")

    def counted(self, things: Goods | Party) -> str:
        counts = ((name, n) for name, n in asdict(things).items() if n and name != "engine")
        items = [self.say(f"counted.{name}", n=n) for name, n in counts]
        if isinstance(things, Party) and things.engine:
            items.append(self.say(f"thing.{things.engine}"))
        return self.words.listing(items)

    def paid(self, cost: Goods) -> list[str]:
        return [self.say("act.paid", goods=self.counted(cost))] if cost.resources else []

    def act(self, turn: Turn, label: str, *also: Place) -> Panel:
        """A move or a shot is drawn before it is made, and anything else afterwards."""
        act, before, after = turn.choice, turn.before.map, turn.after.map
        assert isinstance(act, choices.Act)
        race, verdicts = act.race, verdicts_in(turn)
        after = replace(after, round=before.round)
        map, marks, text = before, Marks(), [self.say("act.skip", race)]
        match act:
            case choices.Move(parties=parties):
                if before.round > 1:
                    aside = (it.pieces(race, act.origin) for _, it in parties if not it.warriors)
                    map = map.changed(unit for party in aside for unit in party)
                    parties = tuple(it for it in parties if it[1].warriors)
                    verdicts = [it for it in verdicts if it.path[-1] in dict(parties)]
                marks = Marks(moves=[it.path for it in verdicts])
                text = [
                    self.say("act.move", race, units=self.counted(party), origin=act.origin, to=to)
                    for to, party in parties
                ]
            case choices.Harvest():
                goods = happened(turn, events.Gained)[0].goods
                map, marks = after, Marks(labels={act.origin: f"+{goods.resources}"})
                taken = self.counted(goods) or "0"
                verb = "extract" if before.find(EXTRACTORS, place=act.origin) else "harvest"
                text = [self.say(f"act.{verb}", race, goods=taken, place=act.origin)]
            case choices.Build(kind=kind, place=place):
                map, marks = after, Marks(zone=[act.origin])
                text = [self.say("act.build", race, thing=self.say(f"thing.{kind}"), place=place)]
                text += self.paid(self.scenario.rules.cost(kind))
            case choices.Shoot(kind=kind, place=place):
                marks = Marks(targets=[place])
                text = [self.say("act.shoot", race, thing=self.say(f"thing.{kind}"), place=place)]
        places = [
            act.origin,
            *also,
            *(it for v in verdicts for it in (*v.path, v.place or act.origin)),
        ]
        return self.panel(map, places, marks, label, text)
