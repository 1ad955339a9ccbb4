"""The strategy page's figures and charts: measured on the computer's games, or exact."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulebook.book.context import Context
from rulebook.draw.chart import Axis, Histogram, Row, Span, histograms, interval_chart
from rulebook.draw.scene import Paint, Scene
from rulebook.estimates import Estimate, mean, quantile, share
from rulebook.games.gwyddbwyll import measured
from rulebook.games.gwyddbwyll.measured import AIMLESS, LEVELS, even_games, pairing
from rulebook.games.gwyddbwyll.odds import race
from rulebook.rules.gwyddbwyll import BARON, CHAMPION, KING, PENDRAGON, RYCAR, Kind, Side
from rulebook.text.words import Words

_BARS = {
    Side.LLEU: Paint("#1b6340", opacity=0.45, css="bar-lleu"),
    Side.CORANIAID: Paint("#a5281f", opacity=0.45, css="bar-coraniaid"),
    None: Paint("#85590a", opacity=0.45, css="bar-plain"),
}
# In turns.
_BIN, _TICK = 25, 150


def percent(value: float, words: Words) -> str:
    return words.say("strategy.percent", n=round(100 * value))


def wins(words: Words) -> Scene:
    def row(level: int, winner: Side | None) -> Row:
        label = words.say(f"gwyddbwyll.side.{winner}" if winner else "strategy.draw")
        found = share(game.winner is winner for game in pairing(level, level))
        return Row(label, _span(found, words), _BARS[winner])

    levels = (AIMLESS, *LEVELS)
    groups = {_level(level, words): [row(level, it) for it in _BARS] for level in levels}
    return _chart(groups, _percents((0, 0.5, 1), words), words)


def skill(words: Words) -> Scene:
    """What each level scores against the one below it."""

    def row(strong: int, weak: int, side: Side) -> Row:
        games = pairing(strong, weak) if side is Side.LLEU else pairing(weak, strong)
        found = mean(game.score(side) for game in games)
        return Row(words.say(f"gwyddbwyll.side.{side}"), _span(found, words), _BARS[side])

    groups = {
        words.say("strategy.pairing", strong=strong, weak=weak): [
            row(strong, weak, side) for side in Side
        ]
        for weak, strong in pairwise(LEVELS)
    }
    return _chart(groups, _percents((0, 0.5, 1), words, mark=0.5), words)


def first_roll(words: Words) -> Scene:
    """The score of whoever rolls first."""
    samples = {_level(level, words): [level] for level in LEVELS}
    samples[words.say("strategy.all")] = list(LEVELS)
    rows = [
        Row(label, _span(mean(game.score(game.first) for game in even_games(levels)), words))
        for label, levels in samples.items()
    ]
    return _chart({"": rows}, _percents((0.4, 0.5, 0.6), words, mark=0.5), words)


def lengths(words: Words) -> Scene:
    end = (max(game.turns for game in even_games()) // _TICK + 1) * _TICK
    plots, told = [], []
    for level in LEVELS:
        turns = [game.turns for game in pairing(level, level)]
        bins, it = Counter(count // _BIN for count in turns), quantile(turns)
        label, median = _level(level, words), words.say("strategy.median", n=it.value)
        heights = [bins[at] / len(turns) for at in range(end // _BIN)]
        plots.append(Histogram(label, heights, Span(it.value, it.low, it.high, median)))
        told.append(words.say("strategy.row", label=label, value=median, low=it.low, high=it.high))
    axis = Axis({tick: str(tick) for tick in range(0, end + 1, _TICK)})
    return histograms(plots, axis, _BARS[None], " ".join(told))


def _level(level: int, words: Words) -> str:
    return words.say("strategy.aimless" if level == AIMLESS else "strategy.level", level=level)


def _span(it: Estimate, words: Words) -> Span:
    return Span(it.value, max(it.low, 0), min(it.high, 1), percent(it.value, words))


def _percents(ticks: Sequence[float], words: Words, mark: float | None = None) -> Axis:
    return Axis({tick: percent(tick, words) for tick in ticks}, mark)


def _chart(groups: dict[str, list[Row]], axis: Axis, words: Words) -> Scene:
    told = []
    for heading, rows in groups.items():
        told += [f"{heading}."] if heading else []
        for row in rows:
            low, high = percent(row.span.low, words), percent(row.span.high, words)
            ends = {"low": low, "high": high}
            told.append(words.say("strategy.row", label=row.label, value=row.span.text, **ends))
    return interval_chart(groups, axis, " ".join(told))


# A Champion that falls by this turn has fallen early.
EARLY = 100


@dataclass(frozen=True)
class Quoted:
    """An estimate in a sentence; `full` adds its interval."""

    estimate: Estimate
    words: Words
    percent: bool = True

    def __str__(self) -> str:
        return self._written(self.estimate.value)

    @property
    def full(self) -> str:
        low = round(self.estimate.low * (100 if self.percent else 1))
        high = self._written(self.estimate.high)
        return self.words.say("strategy.interval", value=self, low=low, high=high)

    def _written(self, value: float) -> str:
        return percent(value, self.words) if self.percent else str(round(value))


@dataclass(frozen=True)
class Draws:
    share: Quoted
    # The most pieces left on the board in a drawn game.
    most_left: int
    no_officer: Quoted


@dataclass(frozen=True, kw_only=True)
class StrategyFigures:
    games: int
    best_games: int
    nodes: int
    early: int
    charts: dict[str, Scene]
    wins: dict[str, Quoted]
    aimless: Quoted
    first: Quoted
    length: dict[str, Quoted]
    draws: Draws
    kings_fell_to_champion: Quoted
    pendragon_fell_to_king: Quoted
    pendragon_fell_to_pair: Quoted
    with_champion: Quoted
    without_champion: Quoted
    # The exact chance to strike first, by striker and victim.
    race: dict[str, str]


def strategy_figures(context: Context) -> StrategyFigures:
    words = context.words
    even, best = measured.even_games(), measured.even_games(measured.LEVELS[-1:])
    draws = [game for game in best if game.winner is None]
    blows = [letters for game in best for letters in game.kings_fell_to]
    traps = [game.pendragon_fell_to for game in best if game.pendragon_fell_to]
    # Only games that outlast the early turns, so that both groups had the same time to lose it.
    lasting = [game for game in best if game.turns > EARLY]

    def part(outcomes: Iterable[bool]) -> Quoted:
        return Quoted(share(outcomes), words)

    def lleus_score(*, fell_early: bool) -> Quoted:
        games = (it for it in lasting if (0 < it.champion_fell <= EARLY) == fell_early)
        return Quoted(mean(game.score(Side.LLEU) for game in games), words)

    def odds(striker: Kind, victim: Kind) -> str:
        return percent(float(race(striker, victim)), words)

    return StrategyFigures(
        games=len(measured.read_games()),
        best_games=len(best),
        nodes=measured.NODES,
        early=EARLY,
        charts={
            "wins": wins(words),
            "skill": skill(words),
            "first": first_roll(words),
            "length": lengths(words),
        },
        wins={side.value: part(game.winner is side for game in best) for side in Side},
        aimless=part(it.winner is None for it in measured.even_games([measured.AIMLESS])),
        first=Quoted(mean(game.score(game.first) for game in even), words),
        length={
            "median": Quoted(quantile(game.turns for game in even), words, percent=False),
            "long": Quoted(quantile((game.turns for game in even), 0.9), words, percent=False),
            "moves": Quoted(quantile(game.moves for game in even), words, percent=False),
        },
        draws=Draws(
            share=part(game.winner is None for game in best),
            most_left=max(len(game.left) for game in draws),
            no_officer=part(not {"B", "C"} & set(game.left) for game in draws),
        ),
        kings_fell_to_champion=part("C" in letters for letters in blows),
        pendragon_fell_to_king=part("k" in letters for letters in traps),
        pendragon_fell_to_pair=part(letters == "kb" for letters in traps),
        with_champion=lleus_score(fell_early=False),
        without_champion=lleus_score(fell_early=True),
        race={
            "rycar_pendragon": odds(RYCAR, PENDRAGON),
            "baron_pendragon": odds(BARON, PENDRAGON),
            "rycar_king": odds(RYCAR, KING),
            "rycar_champion": odds(RYCAR, CHAMPION),
            "baron_rycar": odds(BARON, RYCAR),
            "pendragon_king": odds(PENDRAGON, KING),
        },
    )
