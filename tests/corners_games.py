"""Our starter scenario, and games of it set up by hand."""

from dataclasses import replace
from functools import cache

from corners_maps import sample
from rulebook.catalog import Catalog
from rulebook.games.corners.scenario.file import STARTER, scenario_in_use
from rulebook.games.corners.scenario.notation import read_choice
from rulebook.games.registry import all_content
from rulebook.rules.corners import RACES, Goods, Kind, Piece
from rulebook.rules.corners.game import GameStep, play, start
from rulebook.rules.corners.game.position import Due
from rulebook.rules.corners.game.referee import advance

STARTER_TEXT = STARTER.read_text("utf-8")


@cache
def starter():
    return scenario_in_use(Catalog.load(all_content(), [STARTER])).rules


def played(position, lines):
    """Lines of a record, between bars or line ends."""
    for line in filter(str.strip, lines.replace("|", "\n").splitlines()):
        position = play(position, read_choice(line))
    return position


def midgame(steps=(GameStep.REVEAL,), round=6, answers=None, hands=None, **races):
    """Five by five, with a capital in each corner and sea on c5, as the steps of a round begin.

    The Elves have a1, then clockwise; a2 is woodland. Races are written as for `sample`.
    """
    ground = "..~.. / ..... / ..... / w.... / ....."
    map = sample(ground, round, **races)
    capitals = ("a1", "a5", "e5", "e1")
    rules = starter()
    rules = replace(rules, grid=map.grid, capitals=capitals, harbours=("c5",) * 4)
    rules = replace(rules, answers=replace(rules.answers, **(answers or {})))
    castles = [Piece(Kind.CASTLE, *it) for it in zip(RACES, capitals, strict=True)]
    box = Goods(wood=60, stone=60, metal=60, bread=60, coins=60)
    agenda = [it if isinstance(it, Due) else Due(it) for it in (*steps, GameStep.CLOSE_ROUND)]
    position = replace(
        start(rules),
        map=map.changed(add=castles),
        supply=box - sum(map.stocks, Goods()),
        agenda=tuple(agenda),
    )
    for race, cards in (hands or {}).items():
        position = position.with_hand(race, replace(position.hand(race), **cards))
    return advance(position)
