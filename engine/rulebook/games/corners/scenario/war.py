"""The war in the example of play: the first battle, a siege, and how the game ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebook.catalog import Figure, Panel
from rulebook.games.corners.art.counts import battle_scene
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.numerals import numeral
from rulebook.games.corners.scenario.narrator import Narrator, happened, verdicts_in
from rulebook.games.corners.scenario.record import Record, Turn
from rulebook.games.corners.summaries import battle_sums
from rulebook.rules.corners import (
    BORDER_PIECES,
    BattleSide,
    Kind,
    Map,
    Path,
    Place,
    Race,
    Reason,
    cells_of,
)
from rulebook.rules.corners.game import choices, events
from rulebook.rules.corners.scenario import Effect
from rulebook.text.words import Words

_PAST_WALLS = {Reason.BREACH: Kind.RAM, Reason.SCALE: Kind.SIEGE_TOWER, Reason.SHOT: Kind.CATAPULT}


class Siege(NamedTuple):
    """The turn in which an engine got past a border."""

    turn: int
    race: Race
    engine: Kind
    border: Place


class War(Narrator):
    def __init__(self, words: Words, record: Record) -> None:
        super().__init__(words, record)
        self.battles = [
            n
            for n, turn in enumerate(self.turns)
            if any(it.battle.winner for it in happened(turn, events.Fought))
        ]
        sieges = (
            Siege(n, act.race, _PAST_WALLS[verdict.reason], verdict.place)
            for n, turn in enumerate(self.turns)
            for verdict in verdicts_in(turn)
            if isinstance(act := turn.choice, choices.Act) and verdict.reason in _PAST_WALLS
            if verdict.place and turn.before.map.find(BORDER_PIECES, place=verdict.place)
        )
        winner = self.turns[-1].after.winner
        # The winner's last, or else anybody's.
        self.siege = max(sieges, key=lambda it: (it.race is winner, it.turn), default=None)

    def first_battle(self) -> Iterator[tuple[str, Figure]]:
        for index in self.battles[:1]:
            yield self._shown("battle", self._battle(index), n=self.turns[index].before.map.round)

    def past_the_walls(self) -> Iterator[tuple[str, Figure]]:
        if not self.siege:
            return
        index, race, engine, wall = self.siege
        turn = self.turns[index]
        built = next(
            it
            for it in self.turns[index::-1]
            if isinstance(it.choice, choices.Build) and it.choice.kind is engine
        )
        # An engine that is built at the wall is shown with those behind it.
        assert isinstance(built.choice, choices.Build)
        beside = [wall] if built.choice.origin in cells_of(wall) else []
        outcome = [self.say(f"siege.{engine}", place=wall)]
        panels = [
            self.act(built, self._round(built.before.map), *beside),
            self.act(turn, self._round(turn.before.map)),
            self.panel(turn.after.map, [wall], Marks(), self.say("step.outcome"), outcome),
        ]
        thing, who = self.say(f"thing.{engine}"), self.say(f"race.{race}")
        yield self._shown("siege", panels, thing=thing, who=who)

    def end(self) -> Iterator[tuple[str, Figure]]:
        end = self.turns[-1].after
        if end.winner is None:
            yield self.whole("draw", end.map)
            return
        owner, hold = next(it for it in end.holds if it[1].race is end.winner)
        taken = max(
            n
            for n, it in enumerate(self.turns)
            if events.Captured(end.winner, owner) in happened(it, events.Captured)
        )
        capital, march = self.scenario.rules.capital(owner), self._last_act(taken)
        if taken not in self.battles:
            panels = [self.act(march, self.say("step.attack"), capital)]
        elif self.siege and self.turns[self.siege.turn] is march:
            # The siege has shown this attack, and the wall is behind it by now.
            panels = self._battle(taken)[1:]
        else:
            panels = self._battle(taken)
        yield self._shown("capture", panels, taken=self.say("win.taken", owner, n=hold.taken))
        panels = [
            panel
            for index in self.battles
            if index > taken
            and happened(self.turns[index], events.Fought)[0].meeting.field == capital
            for panel in self._battle(index, rescue=True)
        ]
        text = [self.say("win.held", end.winner, n=end.map.round)]
        marks = Marks(zone=[capital])
        panels.append(self.panel(end.map, [capital], marks, self.say("step.win"), text))
        yield self._shown("win", panels, who=self.say(f"race.{end.winner}"), n=end.map.round)

    def _shown(self, name: str, panels: Sequence[Panel], **details: object) -> tuple[str, Figure]:
        return self.figure(name, panels, note=self.say("left_out"), **details)

    def _round(self, map: Map) -> str:
        return self.say("step.round", n=map.round)

    def _last_act(self, index: int) -> Turn:
        return next(it for it in self.turns[index::-1] if isinstance(it.choice, choices.Act))

    def _battle(self, index: int, rescue: bool = False) -> list[Panel]:
        """A `rescue` is an attack on those who hold a castle."""
        turn = self.turns[index]
        (attacker, defender, origin, field), battle = happened(turn, events.Fought)[0]
        label = self.say("step.rescue" if rescue else "step.attack")
        attack = self.act(self._last_act(index), label)
        guards = self.say("battle.guards", defender, n=battle.defender.warriors)
        sums = [
            self.say("battle.sides", attacker, defenders=self.say(f"race.{defender}"), place=field)
        ]
        sums += battle_sums(self.words, battle)
        sums += [
            self.say("battle.weakened", it)
            for it in (attacker, defender)
            if turn.before.hardship(it, Effect.WEAKER_CARDS)
        ]
        won = battle.winner is BattleSide.ATTACKER
        winner, loser = (attacker, defender) if won else (defender, attacker)
        high, low = (numeral(it) for it in sorted(battle.strength, reverse=True))
        text = [self.say("battle.tie" if battle.tie else "battle.wins", winner, high=high, low=low)]
        if rescue and not won:
            text = [self.say("win.rescue", attack=low, defence=high)]
        trapped = won and not battle.defender_can_retreat
        lost = "trapped" if trapped else "losses" if battle.losses[won] else "no_losses"
        peasants = turn.before.map.units(loser, field).peasants
        text.append(self.say(f"battle.{lost}", loser, n=battle.losses[won], peasants=peasants))
        way_back: Path = ()
        if isinstance(self.turns[min(index + 1, len(self.turns) - 1)].choice, choices.Retreat):
            turn = self.turns[index + 1]
            way_back = verdicts_in(turn)[0].path
        elif not won and battle.survivors[0]:
            way_back = next(
                it.path for it in verdicts_in(self._last_act(index)) if it.path[-1] == field
            )[::-1]
        if way_back:
            text.append(self.say("battle.retreat", place=way_back[-1], n=battle.survivors[won]))
        marks = Marks(retreats=[way_back] if way_back else [])
        said = " ".join(sums)
        return [
            replace(attack, text=f"{attack.text} {guards}"),
            Panel(battle_scene(battle, (attacker, defender), said), self.say("step.cards"), said),
            self.panel(
                turn.after.map, [origin, field, *way_back], marks, self.say("step.outcome"), text
            ),
        ]
