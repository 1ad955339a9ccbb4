"""Seeded games between computer players, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median_low

from rulebook.games.corners.playtest.player import Player
from rulebook.games.corners.scenario.record import Turn
from rulebook.rules.corners import RACES, STANDARD, UNITS, Kind, Race, Reason, Rules
from rulebook.rules.corners.game import Foul, GameStep, Position, choices, events, play, start
from rulebook.rules.corners.game.choices import Choice
from rulebook.rules.corners.game.referee import to_shuffle
from rulebook.rules.corners.scenario import PRICED, Scenario, exposed_capitals

# The verdict that shows a unique building doing its own deed.
DEEDS = {
    Reason.BREACH: Kind.RAM,
    Reason.SCALE: Kind.SIEGE_TOWER,
    Reason.SHOT: Kind.CATAPULT,
    Reason.SINK: Kind.WARSHIP,
    Reason.SUMMON: Kind.LIGHTHOUSE,
}
SIEGE_DEEDS = frozenset({Reason.BREACH, Reason.SCALE, Reason.SHOT})


def computer_game(
    scenario: Scenario, seed: int, number: int, rules: Rules = STANDARD
) -> list[Turn]:
    """It depends only on these, and stops short of its end if nothing can be chosen."""
    dice = Random(f"{seed}/{number}")
    players = {race: Player(race, scenario, dice) for race in RACES}
    position, turns = start(scenario, rules), []
    while not position.over and (turn := computer_turn(position, players[position.due.race])):
        turns.append(turn)
        position = turn.after
    return turns


def computer_turn(position: Position, player: Player) -> Turn | None:
    for choice in _options(position, player):
        try:
            return Turn(choice, position, play(position, choice))
        except Foul:
            continue
    return None


def _options(position: Position, player: Player) -> Iterator[Choice]:
    if position.due.step in (GameStep.SHUFFLE_DOMINATIONS, GameStep.SHUFFLE_DISASTERS):
        cards = to_shuffle(position)
        return iter([choices.Shuffle(tuple(player.dice.sample(cards, len(cards))))])
    return player.choices(position)


@dataclass
class Playtest:
    """The counters hold numbers of games."""

    scenario: Scenario
    seed: int
    rules: Rules = STANDARD
    games: int = 0
    wins: Counter[Race] = field(default_factory=Counter)
    # The last round of each game that was won.
    lengths: list[int] = field(default_factory=list)
    # Each game in which nothing could be chosen: its number, its round and what was due.
    stuck: list[tuple[int, int, GameStep]] = field(default_factory=list)
    battles: int = 0
    built: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)
    deeds: Counter[str] = field(default_factory=Counter)
    # The game that would make the best example of play.
    best: Sequence[Turn] = ()
    _merit: tuple[int, ...] = ()

    def play_one(self) -> None:
        self.games += 1
        turns = computer_game(self.scenario, self.seed, self.games, self.rules)
        end = turns[-1].after
        if end.winner:
            self.wins[end.winner] += 1
            self.lengths.append(end.map.round)
        happened = [event for turn in turns for event in turn.after.events]
        reasons = {it.verdict.reason for it in happened if isinstance(it, events.Allowed)}
        battles = sum(isinstance(it, events.Fought) for it in happened)
        self.battles += battles
        self.built.update({it.kind for it, _, _ in turns if isinstance(it, choices.Build)})
        cards = self.scenario.technologies
        bought = {cards[it].what for hand in end.hands for it in hand.technologies}
        self.bought.update(filter(None, bought))
        self.deeds.update(DEEDS[it] for it in reasons & DEEDS.keys())
        merit = (bool(end.winner), bool(reasons & SIEGE_DEEDS), bool(battles), -end.map.round)
        if not end.over:
            self.stuck.append((self.games, end.map.round, end.due.step))
        elif merit > self._merit:
            self.best, self._merit = turns, merit

    @property
    def buildings(self) -> dict[str, int]:
        return {it: self.built[it] for it in PRICED if it not in UNITS}

    @property
    def technologies(self) -> dict[str, int]:
        return {it.what: self.bought[it.what] for it in self.scenario.technologies if it.what}

    @property
    def rounds(self) -> dict[str, int] | None:
        won = self.lengths
        return (
            {"shortest": min(won), "median": median_low(won), "longest": max(won)} if won else None
        )

    def answer(self) -> dict[str, object]:
        return {
            "games": self.games,
            "seed": self.seed,
            "wins": {race: self.wins[race] for race in RACES},
            "unfinished": self.games - len(self.lengths),
            "stuck": [{"game": n, "round": round, "step": step} for n, round, step in self.stuck],
            "last_round": self.scenario.answers.last_round,
            "rounds": self.rounds,
            "battles": self.battles,
            "built": self.buildings,
            "bought": self.technologies,
            "deeds": {it: self.deeds[it] for it in DEEDS.values()},
            "never_built": [it for it, n in self.buildings.items() if not n],
            "never_bought": [it for it, n in self.technologies.items() if not n],
            "exposed_capitals": exposed_capitals(self.scenario, self.rules),
        }
