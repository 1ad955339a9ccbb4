"""A battle with sample cards: the attack, the sums and the map afterwards."""

from collections.abc import Sequence
from itertools import chain

from rulebook.catalog import Example, Fields, Panel
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.games.corners.art.counts import battle_scene
from rulebook.games.corners.art.excerpt import around, excerpt_scene
from rulebook.games.corners.art.frames import cards_scene, over_cards, things_scene
from rulebook.games.corners.art.goods import SKULL
from rulebook.games.corners.art.map import Marks, map_scene
from rulebook.games.corners.art.pieces import piece
from rulebook.games.corners.examples.keys import Shown, cell_in, example, map_in, numbered, race_in
from rulebook.games.corners.explain import describe
from rulebook.games.corners.numerals import numeral
from rulebook.games.corners.summaries import battle_verdict, losses_line
from rulebook.rules import corners
from rulebook.rules.corners import Army, Battle, BattleSide, Kind, Map, Place, Race, Reason
from rulebook.text.words import Words


def read_battle(fields: Fields) -> Example:
    before = map_in(fields)
    sides = fields.table("attacker"), fields.table("defender")
    attacker, defender = race_in(sides[0]), race_in(sides[1], default=Race.ORCS)
    if attacker is defender:
        sides[1].fail(InputError("mistake.corners.itself"), "race")
    origin, field = cell_in(fields, "from", before), cell_in(fields, "to", before)
    attack = corners.judge_move(before, attacker, origin, field)
    fields.claim("to", Reason.MEET, attack.reason)
    met = attack.after or before
    can_retreat = not met.capital(defender) or bool(corners.retreats(met, defender, field))
    armies = (
        _army(side, met.units(race, field).warriors)
        for side, race in zip(sides, (attacker, defender), strict=True)
    )
    battle = Battle(next(armies), next(armies), can_retreat, met.rules)
    fields.claim("strength", fields.numbers("strength"), list(battle.strength))
    fields.compare(
        "winner", fields.choice("winner", [*BattleSide, "none"]), battle.winner or "none"
    )
    fields.compare("losses", fields.numbers("losses"), list(battle.losses))
    after = corners.after_battle(met, battle, attacker, defender, origin, field)
    repelled = battle.survivors[0] and not after.units(attacker, field).units
    ways_back = [attack.path[::-1]] if repelled else []
    if battle.winner is None and met.rules.tie_withdraws and after.capital(defender):
        nearest = corners.retreats(after, defender, field)[:1]
        for way in (corners.judge_retreat(after, defender, field, it) for it in nearest):
            after = way.after or after
            ways_back.append(way.path)
    if battle.winner is BattleSide.ATTACKER and after.units(defender, field).units:
        retreat = corners.judge_retreat(after, defender, field, cell_in(fields, "retreat", before))
        fields.claim("retreat", Reason.RETREAT, retreat.reason)
        after, ways_back = retreat.after or after, [retreat.path]

    races = attacker, defender

    def show(words: Words) -> Shown:
        sums = _sums(words, battle)
        first = map_scene(before, describe(words, before), Marks(moves=[attack.path]))
        last = map_scene(after, describe(words, after), Marks(retreats=ways_back))
        opening = words.say("corners.battle.opening", origin=origin, field=field)
        panels = [
            Panel(over_cards(first, battle, races), words.say("corners.before"), opening),
            Panel(battle_scene(battle, races, sums), words.say("corners.battle.sum"), sums),
            Panel(
                over_cards(last, battle, races), words.say("corners.after"), _fate(words, battle)
            ),
        ]
        return Shown(panels, [_verdict(words, battle)], _points(battle), steps=True, opens=1)

    def show_procedure(words: Words) -> Shown:
        def part(map: Map, places: Sequence[Place], marks: Marks) -> Scene:
            return excerpt_scene(map, around(map, places, 1), describe(words, map), marks)

        won = battle.winner is BattleSide.ATTACKER
        skulls = (battle.attacker if won else battle.defender).skulls
        fallen = piece(Kind.WARRIOR, races[won]), numeral(-battle.losses[won])
        scenes = {
            "meet": part(before, attack.path, Marks(moves=[attack.path])),
            "cards": cards_scene(battle, races, words.say("corners.procedure.cards.title")),
            "compare": battle_scene(battle, races, _sums(words, battle)),
            "losses": things_scene([(SKULL, str(skulls)), fallen], _fate(words, battle)),
            "retreat": part(after, [field, *chain(*ways_back)], Marks(retreats=ways_back)),
        }
        panels = []
        for name, scene in scenes.items():
            key = f"corners.procedure.{name}"
            panels.append(Panel(scene, words.say(f"{key}.title"), words.say(f"{key}.text")))
        return Shown(numbered(panels), [], [*_points(battle), "Q26", "Q29"])

    return example(fields, show_procedure if fields.flag("procedure", False) else show, "cards")


def _army(fields: Fields, warriors: int) -> Army:
    return Army(
        warriors, fields.number("card"), fields.number("skulls"), fields.number("domination", 0)
    )


def _verdict(words: Words, battle: Battle) -> str:
    if battle.winner is None:
        return battle_verdict(words, battle)
    low, high = (numeral(it) for it in sorted(battle.strength))
    return words.say(f"corners.battle.{'tie' if battle.tie else battle.winner}", high=high, low=low)


def _sums(words: Words, battle: Battle) -> str:
    """A domination card that nobody played is left out."""
    armies = (battle.attacker, battle.defender)
    return " ".join(
        words.say(
            f"corners.battle.{'lowered' if enemy.domination else 'plain'}",
            side=words.say(f"corners.battle.side.{side}"),
            warriors=army.warriors,
            card=army.card,
            domination=enemy.domination,
            n=numeral(strength),
        )
        for side, army, enemy, strength in zip(
            BattleSide, armies, armies[::-1], battle.strength, strict=True
        )
    )


def _fate(words: Words, battle: Battle) -> str:
    if battle.winner is None:
        return words.say(f"corners_house.after_tie.{battle.rules.reading('Q26')}")
    if battle.winner is BattleSide.ATTACKER and not battle.defender_can_retreat:
        return words.say("corners_table.battle.trapped", n=battle.losses[1])
    index, loser = (
        (1, BattleSide.DEFENDER)
        if battle.winner is BattleSide.ATTACKER
        else (0, BattleSide.ATTACKER)
    )
    left = battle.survivors[index]
    lost = losses_line(words, battle)
    rest = words.say(f"corners_table.battle.{f'retreat.{loser}' if left else 'wiped_out'}", n=left)
    return f"{lost} {rest}"


def _points(battle: Battle) -> list[str]:
    used = {
        "Q1": battle.attacker.domination or battle.defender.domination,
        "Q2": battle.winner is BattleSide.ATTACKER,
        "Q26": battle.tie,
        "Q27": battle.winner,
        "Q28": battle.winner is BattleSide.DEFENDER,
    }
    return [point for point, applies in used.items() if applies]
