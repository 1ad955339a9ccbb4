"""A round, a food count and a battle, told in the reader's language."""

from collections.abc import Iterable

from rulebook.games.corners.facts import is_settled, rules_of
from rulebook.games.corners.numerals import numeral, signed
from rulebook.games.corners.points import other_reading, ruling_label
from rulebook.rules import corners
from rulebook.rules.corners import FACTS, Battle, BattleSide, Cut, Food, GameStage
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.text.words import Words


def round_lines(words: Words, round: int) -> list[str]:
    stage = corners.stage(round)
    races = (words.say(f"corners_rules.inside.{race}") for race in corners.turn_order(round))
    due = corners.phases(round, rules_of(words).orders_once)
    phases = (words.say(f"corners_rules.phase.{phase}") for phase in due)
    lines = [
        _say(words, "round.title", n=round, stage=words.say(f"corners_rules.stage.{stage}")),
        _say(words, "round.order", races=", ".join(races)),
        _say(words, "round.phases", phases=" → ".join(phases)),
    ]
    if stage is GameStage.DEVELOPMENT:
        lines[-1] = ours(words, lines[-1], "Q15")
        lines += _rival(words, "Q15")
        lines.append(_say(words, "round.truce", n=FACTS.development_rounds))
    return [*lines, ship_line(words, round), _deck_line(words, round)]


def ship_line(words: Words, round: int) -> str:
    race = corners.trade_ship(round)
    if race is None:
        return _say(words, "ship.absent", n=FACTS.trade_ship_round)
    line = _say(words, f"ship.{race}")
    first_lap = round < FACTS.trade_ship_round + FACTS.players
    return line if first_lap else ours(words, line, "Q4")


def _deck_line(words: Words, round: int) -> str:
    if corners.stage(round) is GameStage.DEVELOPMENT:
        return _say(words, "deck.absent", n=FIRST_MAIN_ROUND)
    due = corners.next_reshuffle(round)
    key = "now" if due == round else "short" if corners.deck_runs_out(round) else "later"
    return ours(words, _say(words, f"deck.{key}", n=due), "Q5")


def food_sums(words: Words, food: Food) -> list[str]:
    appetites = {"peasant": FACTS.peasant_eats, "warrior": FACTS.warrior_eats}
    units = {"peasants": food.peasants, "warriors": food.warriors}
    return [
        _say(words, "food.produced", mills=food.mills, each=FACTS.mill_food, n=food.produced),
        _say(words, "food.eaten", **units, **appetites, n=food.eaten),
        _say(
            words, "food.balance", produced=food.produced, eaten=food.eaten, n=signed(food.balance)
        ),
    ]


def food_lines(words: Words, food: Food) -> list[str]:
    lines = food_sums(words, food)
    if not food.deficit:
        return [
            *lines,
            _say(words, "food.surplus" if food.balance else "food.even", n=food.balance),
        ]
    if food.bread_eaten:
        lines.append(ours(words, bread_paid(words, food), "Q20"))
    if food.shortfall:
        lines.append(ours(words, _say(words, "food.deficit", n=food.shortfall), "Q21"))
        lines += _bullets(words, food.disband)
    if food.rules.bread_feeds:
        return lines
    lines.append(ours(words, _say(words, "food.no_bread"), "Q20"))
    if not food.bread or is_settled(words, "Q20"):
        return [*lines, *_rival(words, "Q20")]
    key = "food.bread_part" if food.disband_after_bread else "food.bread_all"
    lines.append(_say(words, key, n=food.bread_spent))
    return [*lines, *_bullets(words, food.disband_after_bread)]


def bread_paid(words: Words, food: Food) -> str:
    key = "food.paid_part" if food.shortfall else "food.paid_all"
    return _say(words, key, deficit=food.deficit, n=food.bread_eaten)


def cut_name(words: Words, cut: Cut) -> str:
    amounts = cut._asdict().items()
    return words.listing(words.say(f"corners_rules.amount.{unit}", n=n) for unit, n in amounts if n)


def _bullets(words: Words, cuts: Iterable[Cut]) -> list[str]:
    return [f"  • {cut_name(words, cut)}" for cut in cuts]


def battle_sums(words: Words, battle: Battle) -> list[str]:
    armies = (battle.attacker, battle.defender)
    return [
        _say(
            words,
            f"battle.sum.{side}",
            warriors=army.warriors,
            card=army.card,
            domination=enemy.domination,
            n=numeral(strength),
        )
        for side, army, enemy, strength in zip(
            BattleSide, armies, reversed(armies), battle.strength, strict=True
        )
    ]


def battle_verdict(words: Words, battle: Battle) -> str:
    if battle.winner is None:
        trapped = battle.rules.tie_withdraws and not battle.defender_can_retreat
        return _say(words, f"battle.drawn.{'trapped' if trapped else battle.rules.reading('Q26')}")
    return _say(words, "battle.tie" if battle.tie else f"battle.wins.{battle.winner}")


def battle_lines(words: Words, battle: Battle) -> list[str]:
    lines = battle_sums(words, battle)
    if battle.attacker.domination or battle.defender.domination:
        lines.append(ours(words, _say(words, "battle.domination"), "Q1"))
    verdict = battle_verdict(words, battle)
    lines += [ours(words, verdict, "Q26"), *_rival(words, "Q26")] if battle.tie else [verdict]
    if battle.winner is None:
        return lines
    if battle.winner is BattleSide.ATTACKER and not battle.defender_can_retreat:
        return [*lines, _say(words, "battle.trapped", n=battle.losses[1])]
    index, loser = (
        (1, BattleSide.DEFENDER)
        if battle.winner is BattleSide.ATTACKER
        else (0, BattleSide.ATTACKER)
    )
    left = battle.survivors[index]
    lines.append(ours(words, losses_line(words, battle), "Q27"))
    if not left:
        return [*lines, _say(words, "battle.wiped_out")]
    retreat = _say(words, f"battle.retreat.{loser}", n=left)
    return [*lines, ours(words, retreat, "Q28" if loser is BattleSide.ATTACKER else "Q27")]


def losses_line(words: Words, battle: Battle) -> str:
    winner = battle.attacker if battle.winner is BattleSide.ATTACKER else battle.defender
    key = "battle.losses" if winner.skulls else "battle.no_losses"
    return _say(words, key, skulls=winner.skulls, n=max(battle.losses))


def ours(words: Words, line: str, point: str) -> str:
    """Marks a line as resting on our ruling rather than on the source."""
    return f"{line} [{ruling_label(words, point)}]"


def _rival(words: Words, point: str) -> list[str]:
    return list(filter(None, [other_reading(words, point)]))


def _say(words: Words, key: str, /, **args: object) -> str:
    return words.say(f"corners_table.{key}", **args)
