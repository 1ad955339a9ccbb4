"""The order of a game, from set-up to victory: asks for each choice and takes the other steps."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from rulebook.rules.corners.facts import BOX, FACTS, START
from rulebook.rules.corners.game import actions, choices, meetings, upkeep
from rulebook.rules.corners.game.choices import Choice
from rulebook.rules.corners.game.position import Due, Foul, GameStep, Hand, Position
from rulebook.rules.corners.goods import Goods, Resource
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import Kind, Piece
from rulebook.rules.corners.races import RACES
from rulebook.rules.corners.readings import STANDARD, Rules
from rulebook.rules.corners.rounds import Phase, next_reshuffle, phases, trade_ship, turn_order
from rulebook.rules.corners.scenario import Scenario
from rulebook.rules.corners.set_up import judge_first_mill, judge_first_peasants
from rulebook.rules.corners.victory import winning_hold


def start(scenario: Scenario, rules: Rules = STANDARD) -> Position:
    """The castles stand and the resources are dealt; the first choice due is a shuffle."""
    stock = Goods(**{it.value: START.get(it, 0) for it in Resource})
    box = Goods(**{it.value: BOX[it] for it in Resource})
    castles = tuple(Piece(Kind.CASTLE, race, scenario.capital(race)) for race in RACES)
    places = [
        Due(step, race) for race in RACES for step in (GameStep.FIRST_MILL, GameStep.FIRST_PEASANTS)
    ]
    return Position(
        scenario,
        Map(scenario.grid, castles, 1, (stock,) * len(RACES), rules=rules),
        hands=(Hand(tuple(range(FACTS.battle_cards_per_race))),) * len(RACES),
        supply=box - sum([stock] * len(RACES), Goods()),
        dominations=tuple(range(len(scenario.dominations))),
        technologies=tuple(range(len(scenario.technologies))),
        past_disasters=tuple(range(len(scenario.disasters))),
        agenda=(Due(GameStep.SHUFFLE_DOMINATIONS), *places, Due(GameStep.OPEN_ROUND)),
    )


def play(position: Position, choice: Choice) -> Position:
    """The game when the next choice is due. Raises `Foul` if this one is not allowed."""
    if position.over:
        raise Foul("over")
    due = position.due
    if not isinstance(choice, choices.Shuffle) and choice.race is not due.race:
        raise Foul("not_due", step=due.step, race=due.race)
    return advance(_answer(replace(position, agenda=position.agenda[1:], events=()), due, choice))


def advance(position: Position) -> Position:
    """Takes the steps that need no choice."""
    while position.agenda and (step := _UNASKED.get(position.due.step)):
        position = step(replace(position, agenda=position.agenda[1:]), position.due)
    return position


def replay(scenario: Scenario, record: Iterable[Choice], rules: Rules = STANDARD) -> Position:
    position = start(scenario, rules)
    for choice in record:
        position = play(position, choice)
    return position


def to_shuffle(position: Position) -> tuple[int, ...]:
    """The cards of the shuffle that is due."""
    if position.due.step is GameStep.SHUFFLE_DOMINATIONS:
        return tuple(sorted(position.dominations))
    return tuple(sorted((*position.disasters, *position.past_disasters)))


def _answer(position: Position, due: Due, choice: Choice) -> Position:
    map, race, meeting = position.map, due.race, due.meeting
    match due.step, choice:
        case GameStep.ACT, choices.Act() as act:
            return actions.act(position, act)
        case GameStep.PLAN, choices.Plan() as plan:
            return actions.plan(position, plan)
        case GameStep.RECRUIT, choices.Recruit() as recruits:
            return upkeep.recruit(position, recruits)
        case GameStep.BUY, choices.Buy() as purchase:
            return upkeep.buy(position, purchase)
        case GameStep.DISBAND, choices.Disband() as cut:
            return upkeep.disband(position, cut)
        case GameStep.SEND, choices.Send() as shipment:
            return upkeep.send(position, shipment)
        case GameStep.FIGHT, choices.Fight() as fight if meeting:
            return meetings.fight(position, fight, meeting)
        case GameStep.PLAY_CARDS, choices.PlayCards() as cards if meeting:
            return meetings.play_cards(position, cards, meeting)
        case GameStep.RETREAT, choices.Retreat() as retreat if meeting:
            return meetings.retreat(position, retreat, meeting)
        case GameStep.FIRST_MILL, choices.FirstMill(cell=cell):
            return position.allowing(race, judge_first_mill(map, race, cell))
        case GameStep.FIRST_PEASANTS, choices.FirstPeasants(cell=cell):
            return position.allowing(race, judge_first_peasants(map, race, cell))
        case GameStep.SHUFFLE_DOMINATIONS | GameStep.SHUFFLE_DISASTERS, choices.Shuffle(cards=deck):
            if tuple(sorted(deck)) != to_shuffle(position.first(due)):
                raise Foul("wrong_deck")
            if due.step is GameStep.SHUFFLE_DOMINATIONS:
                return _deal(position, deck)
            return replace(position, disasters=deck, past_disasters=())
    raise Foul("not_due", step=due.step, race=race)


def _deal(position: Position, deck: tuple[int, ...]) -> Position:
    each = START["domination-card"]
    hands = tuple(
        replace(hand, dominations=deck[n * each : (n + 1) * each])
        for n, hand in enumerate(position.hands)
    )
    return replace(position, hands=hands, dominations=deck[len(hands) * each :])


def _open_round(position: Position, due: Due) -> Position:
    round = position.map.round

    def each(step: GameStep) -> list[Due]:
        return [Due(step, race) for race in turn_order(round)]

    steps = {
        Phase.DISASTER: each(GameStep.DRAW),
        Phase.PLANNING: each(GameStep.PLAN),
        Phase.ACTION: [Due(GameStep.REVEAL)],
        # The count decides who has to disband, so it opens the population phase too.
        Phase.FOOD: [Due(GameStep.COUNT_FOOD)],
        Phase.POPULATION: [],
        Phase.PURCHASE: each(GameStep.BUY),
    }
    due_phases = phases(round, position.map.rules.orders_once)
    agenda = [step for phase in due_phases for step in steps[phase]]
    if next_reshuffle(round) == round:
        agenda.insert(0, Due(GameStep.SHUFFLE_DISASTERS))
    if host := trade_ship(round):
        position = upkeep.deliver(position, host)
        agenda.insert(0, Due(GameStep.SEND, host))
    return position.first(*agenda, Due(GameStep.CLOSE_ROUND))


def _close_round(position: Position, due: Due) -> Position:
    map = position.map
    hold = winning_hold([hold for _, hold in position.holds])
    if hold and hold.wins_after == map.round:
        return replace(position, winner=hold.race)
    if map.round == position.scenario.answers.last_round:
        return position
    drawn = [hand.disaster for hand in position.hands if hand.disaster is not None]
    return replace(
        position,
        map=replace(map, round=map.round + 1, harvested=frozenset()),
        hands=tuple(replace(hand, disaster=None) for hand in position.hands),
        past_disasters=(*position.past_disasters, *drawn),
        agenda=(Due(GameStep.OPEN_ROUND),),
    )


_UNASKED: Mapping[GameStep, Callable[[Position, Due], Position]] = {
    GameStep.OPEN_ROUND: _open_round,
    GameStep.DRAW: upkeep.draw,
    GameStep.REVEAL: actions.reveal,
    GameStep.PASS_TURN: actions.pass_turn,
    GameStep.MEET: meetings.meet,
    GameStep.SETTLE: meetings.settle,
    GameStep.COUNT_FOOD: upkeep.count_food,
    GameStep.CLOSE_ROUND: _close_round,
}
