"""What follows when warriors meet another race (9, 10.1), down to who holds which castle (1)."""

from collections import Counter
from dataclasses import replace

from rulebook.rules.corners.aftermath import after_battle, sent_back
from rulebook.rules.corners.battle import Army, Battle, BattleSide
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.game import choices
from rulebook.rules.corners.game.events import Captured, Fought, Meeting, Seized
from rulebook.rules.corners.game.position import Due, Foul, GameStep, Position, unloaded
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import ENGINES, ORDERS, UNITS, Kind, Piece
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.retreat import judge_retreat, retreats
from rulebook.rules.corners.rounds import turn_order
from rulebook.rules.corners.scenario import Effect
from rulebook.rules.corners.victory import Hold, captors


def meet(position: Position, due: Due) -> Position:
    """An earlier battle of the same move may have left nobody to fight."""
    assert due.meeting
    attacker, defender, _, field = due.meeting
    if position.map.units(attacker, field).warriors and position.map.units(defender, field).units:
        return position.first(due._replace(step=GameStep.FIGHT))
    return position


def fight(position: Position, choice: choices.Fight, meeting: Meeting) -> Position:
    """Either side can force the battle (Q25); peasants have no say (10.1)."""
    attacker, defender, _, field = meeting
    map = position.map
    armed = map.units(defender, field).warriors
    if not choice.wanted:
        asks = armed and choice.race is attacker
        return position.first(Due(GameStep.FIGHT, defender, meeting)) if asks else position
    if armed:
        return position.first(
            *(Due(GameStep.PLAY_CARDS, it, meeting) for it in (attacker, defender))
        )
    if retreats(map, defender, field):
        return position.first(Due(GameStep.RETREAT, defender, meeting))
    after = map.changed(map.find(UNITS | ORDERS, defender, field))
    return _driven_off(position, after, defender, field).losing(map.find(UNITS, defender, field))


def play_cards(position: Position, cards: choices.PlayCards, meeting: Meeting) -> Position:
    hand = position.hand(cards.race)
    side = BattleSide.ATTACKER if cards.race is meeting.attacker else BattleSide.DEFENDER
    if cards.battle not in hand.battle or cards.domination not in (None, *hand.dominations):
        raise Foul("no_such_card")
    deck = position.scenario.dominations
    if cards.domination is not None and deck[cards.domination].side not in (None, side):
        raise Foul("unsuitable_card")
    if position.face_down is None:
        return replace(position, face_down=cards)
    return _battle(replace(position, face_down=None), meeting, position.face_down, cards)


def _battle(position: Position, meeting: Meeting, *played: choices.PlayCards) -> Position:
    attacker, defender, origin, field = meeting
    map = position.map
    first, second = (_army(position, cards, field) for cards in played)
    battle = Battle(first, second, bool(retreats(map, defender, field)), map.rules)
    for cards in played:
        position = _discard(position, cards)
    if battle.winner is None:
        return _tied(position.noting(Fought(meeting, battle)), meeting, battle)
    position = replace(position, ties=0)
    after = after_battle(map, battle, attacker, defender, origin, field)
    loser = defender if battle.winner is BattleSide.ATTACKER else attacker
    fallen = _census(map, loser) - _census(after, loser)
    position = _driven_off(position.noting(Fought(meeting, battle)), after, loser, field)
    position = position.losing(Piece(kind, loser, field) for kind in fallen.elements())
    if loser is defender and after.units(defender, field).units:
        return position.first(Due(GameStep.RETREAT, defender, meeting))
    return position


def _tied(position: Position, meeting: Meeting, battle: Battle) -> Position:
    """Nobody has won or dies (Q26). Once a whole hand of cards has tied, the attacker leaves."""
    attacker, defender, origin, field = meeting
    map, ties = position.map, position.ties + 1
    if map.rules.tie_replays and ties < FACTS.battle_cards_per_race:
        again = (Due(GameStep.PLAY_CARDS, it, meeting) for it in (attacker, defender))
        return replace(position, ties=ties).first(*again)
    after = sent_back(map, attacker, origin, field)
    position = _driven_off(replace(position, ties=0), after, attacker, field)
    if map.rules.tie_withdraws and retreats(after, defender, field):
        return position.first(Due(GameStep.RETREAT, defender, meeting))
    return position


def _army(position: Position, cards: choices.PlayCards, field: Cell) -> Army:
    race, scenario = cards.race, position.scenario
    card = scenario.battle_card(race, cards.battle)
    strength = max(0, card.strength - position.hardship(race, Effect.WEAKER_CARDS))
    domination = 0 if cards.domination is None else scenario.dominations[cards.domination].strength
    return Army(position.map.units(race, field).warriors, strength, card.skulls, domination)


def _census(map: Map, race: Race) -> Counter[Kind]:
    return Counter(it.kind for it in unloaded(map.find(race=race)) if it.kind in UNITS)


def _discard(position: Position, cards: choices.PlayCards) -> Position:
    """Whether the cards come back is the scenario's answer to Q29."""
    answers, hand = position.scenario.answers, position.hand(cards.race)
    if answers.battle_cards == "when-all-played":
        left = tuple(it for it in hand.battle if it != cards.battle)
        played = (*hand.played, cards.battle)
        hand = replace(hand, battle=left or tuple(sorted(played)), played=played if left else ())
    if (card := cards.domination) is not None:
        hand = replace(hand, dominations=tuple(it for it in hand.dominations if it != card))
        if answers.domination_cards == "to-shop":
            position = replace(position, dominations=(*position.dominations, card))
        else:
            position = replace(position, past_dominations=(*position.past_dominations, card))
    return position.with_hand(cards.race, hand)


def retreat(position: Position, choice: choices.Retreat, meeting: Meeting) -> Position:
    race = choice.race
    verdict = judge_retreat(position.map, race, meeting.field, choice.target)
    position = position.allowing(race, verdict)
    return _driven_off(position, position.map, race, meeting.field)


def _driven_off(position: Position, after: Map, race: Race, field: Cell) -> Position:
    """Beaten units act no more this round (Q43)."""
    ready = tuple(it for it in position.ready if it.place != field or it.race is not race)
    return replace(position, map=after, ready=ready)


def settle(position: Position, due: Due) -> Position:
    """Once units have come or gone."""
    return _count_holds(_lone_engines(position))


def _lone_engines(position: Position) -> Position:
    """An engine left among another race's warriors: the scenario's answer to Q32."""
    fate = position.scenario.answers.lone_engines
    for engine in () if fate == "kept" else position.map.find(ENGINES):
        map, cell = position.map, engine.place
        if map.units(engine.race, cell).units:
            continue
        finder = next((it for it in turn_order(map.round) if map.units(it, cell).warriors), None)
        if finder and fate == "captured":
            map = map.changed([engine], [replace(engine, race=finder)])
            position = replace(position, map=map).noting(Seized(finder, engine))
        elif finder:
            position = replace(position, map=map.changed([engine])).losing([engine])
    return position


def _count_holds(position: Position) -> Position:
    map = position.map
    now = [
        (owner, race)
        for owner, capital in zip(RACES, position.scenario.capitals, strict=True)
        if map.enemies(owner, capital)
        for race in captors(map, owner)
    ]
    if not now and not position.holds:
        return position
    holds = [(owner, hold) for owner, hold in position.holds if (owner, hold.race) in now]
    for owner, race in now:
        if all((owner, race) != (it, hold.race) for it, hold in holds):
            holds.append((owner, Hold(race, map.round, rules=map.rules)))
            position = position.noting(Captured(race, owner))
    return replace(position, holds=tuple(holds))
