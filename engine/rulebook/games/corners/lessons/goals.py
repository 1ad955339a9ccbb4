"""What a step on the map asks the reader to bring about. The engine says whether it has been."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulebook.catalog import Fields
from rulebook.errors import InputError
from rulebook.games.corners.explain import amounts, explain, route
from rulebook.games.corners.lessons.pictures import say
from rulebook.games.corners.lessons.tries import (
    Event,
    Hands,
    battle_rules,
    battle_story,
    encounter,
    origins,
)
from rulebook.games.corners.sample_map import read_cell, read_goods
from rulebook.games.corners.summaries import food_sums
from rulebook.rules import corners
from rulebook.rules.corners import RACES, Cell, Kind, Map, Party, Race
from rulebook.rules.corners.victory import garrisons
from rulebook.text.words import Words

Tell = Callable[[Words], str]
_CASTLE_RULES = ("1", "Q12")


@dataclass(frozen=True)
class Finding:
    met: bool
    # Why, where the move itself does not show it.
    tell: Tell | None = None
    clauses: tuple[str, ...] = ()
    # The enemy's answer.
    events: tuple[Event, ...] = ()
    # Written on the cell that the reader moved to.
    badge: str = ""


@dataclass(frozen=True)
class Goal:
    # Takes the map after a move, and the cell moved to.
    test: Callable[[Map, Cell], Finding]
    star: Cell | None = None
    # What to say of a miss that has no `tell`: a key of corners_course.missed.
    missed: str = "task"


@dataclass(frozen=True)
class Setting:
    map: Map
    race: Race
    hands: Hands


def read_goal(fields: Fields, setting: Setting) -> Goal:
    return GOALS[fields.choice("goal", GOALS)](fields, setting)


def _star(fields: Fields, map: Map) -> Cell:
    cell = fields.parsed("at", read_cell)
    map.require(cell)
    return cell


def _saying(key: str, **args: object) -> Tell:
    return lambda words: say(words, key, **args)


def _reach(fields: Fields, setting: Setting) -> Goal:
    """Stand on the cell, with no other race's units."""
    star, race = _star(fields, setting.map), setting.race

    def test(map: Map, moved_to: Cell) -> Finding:
        return Finding(star in origins(map, race) and not map.enemies(race, star))

    return Goal(test, star, "star")


def _destroy(fields: Fields, setting: Setting) -> Goal:
    """Leave nothing of another race's on the cell."""
    star, race = _star(fields, setting.map), setting.race
    return Goal(lambda map, _: Finding(all(it.race is race for it in map.at(star))), star, "target")


def _rout(fields: Fields, setting: Setting) -> Goal:
    """The army on the cell dies to the last unit."""
    star, race = _star(fields, setting.map), setting.race
    enemy = next((it.race for it in setting.map.enemies(race, star)), None)
    if enemy is None:
        fields.fail(InputError("mistake.corners.no-enemy", cell=star), "at")
    elsewhere = setting.map.units(enemy).units - setting.map.units(enemy, star).units

    def test(map: Map, moved_to: Cell) -> Finding:
        left = map.units(enemy).units - elsewhere
        if left and not map.units(enemy, star).units:
            return Finding(False, _saying("escaped", n=left), ("9.4a",))
        return Finding(not left)

    return Goal(test, star, "target")


def _harvest(fields: Fields, setting: Setting) -> Goal:
    """End where the next order would bring in these goods."""
    wanted = fields.parsed("goods", read_goods)

    def test(map: Map, moved_to: Cell) -> Finding:
        verdict = corners.judge_harvest(map, setting.race, moved_to)
        if verdict.resource is None or verdict.count is None:
            return Finding(False, lambda words: explain(words, verdict), verdict.rules)
        met = verdict.count >= wanted[verdict.resource] == wanted.resources

        def tell(words: Words) -> str:
            lack = "" if met else say(words, "wanted", goods=amounts(words, wanted))
            return f"{explain(words, verdict)} {lack}".strip()

        return Finding(met, tell, verdict.rules, badge=f"+{verdict.count}")

    return Goal(test)


def _feed(fields: Fields, setting: Setting) -> Goal:
    def test(map: Map, moved_to: Cell) -> Finding:
        food = corners.food_count(map, setting.race)
        met = not food.shortfall
        return Finding(met, lambda words: " ".join(food_sums(words, food)), ("6b", "Q22"))

    return Goal(test)


def _capture(fields: Fields, setting: Setting) -> Goal:
    """Take any other race's castle."""
    race = setting.race

    def test(map: Map, moved_to: Cell) -> Finding:
        if any(race in corners.captors(map, owner) for owner in RACES if owner is not race):
            return Finding(True, _saying("captured", place=moved_to), _CASTLE_RULES)
        at_castle = any(it.race is not race for it in map.find(Kind.CASTLE, place=moved_to))
        if at_castle and map.units(race, moved_to).peasants:
            return Finding(False, _saying("unarmed"), _CASTLE_RULES)
        return Finding(False)

    return Goal(test, missed="castle")


def _hold(fields: Fields, setting: Setting) -> Goal:
    """No single attack can drive the reader's warriors off the cell."""
    star, race = _star(fields, setting.map), setting.race
    if not setting.hands:
        fields.fail(InputError("mistake.corners.no-cards"), "goal")

    def repelled(enemy: Race, attack: Event) -> Finding:
        fight = encounter(attack.after, enemy, attack.path, setting.hands)
        battle = fight.battle
        if battle is None:
            fields.fail(InputError("mistake.corners.three-races", cell=star), "at")

        def tell(words: Words) -> str:
            story = battle_story(words, battle)
            return f"{say(words, 'attacked', place=attack.path[0])} {story}"

        after = fight.events[-1].after
        held = garrisons(after, race, star) and not after.units(enemy, star).units
        return Finding(held, tell, battle_rules(battle), (attack, *fight.events))

    def test(map: Map, moved_to: Cell) -> Finding:
        if not garrisons(map, race, star):
            return Finding(False, _saying("abandoned", place=star), _CASTLE_RULES)
        safe = Finding(True, _saying("unreachable", place=star), ("4.1d", "Q17"))
        findings = [repelled(*attack) for attack in _attacks(map, race, star)]
        return min(findings, key=lambda it: it.met, default=safe)

    return Goal(test, star)


def _escape(fields: Fields, setting: Setting) -> Goal:
    """End where no other race's warriors can come with one order."""

    def test(map: Map, moved_to: Cell) -> Finding:
        for _, chase in _attacks(map, setting.race, moved_to):
            return Finding(False, _saying("caught", route=route(chase.path)), ("4.1d",), (chase,))
        return Finding(True, _saying("unreachable", place=moved_to))

    return Goal(test)


def _attacks(map: Map, race: Race, cell: Cell) -> Iterator[tuple[Race, Event]]:
    """Each way in which another race's warriors can enter the cell."""
    for enemy in (it for it in RACES if it is not race):
        for origin in origins(map, enemy):
            warriors = Party(warriors=map.units(enemy, origin).warriors)
            verdict = corners.judge_move(map, enemy, origin, cell, warriors)
            if verdict.after:
                yield enemy, Event(verdict.after, verdict.path, enemy)


GOALS: dict[str, Callable[[Fields, Setting], Goal]] = {
    "reach": _reach,
    "harvest": _harvest,
    "feed": _feed,
    "escape": _escape,
    "rout": _rout,
    "destroy": _destroy,
    "capture": _capture,
    "hold": _hold,
}
