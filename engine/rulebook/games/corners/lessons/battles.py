"""Questions about one battle with sample cards."""

from dataclasses import replace

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import Picture
from rulebook.games.corners.art.counts import battle_scene
from rulebook.games.corners.examples.keys import race_in, rules_in
from rulebook.games.corners.lessons.pictures import armies_scene, say
from rulebook.games.corners.lessons.quiz import Option, Quiz, read_quiz
from rulebook.games.corners.lessons.tries import battle_rules, battle_story
from rulebook.rules.corners import Army, Battle, BattleSide, Race
from rulebook.text.words import Words


def read_winner(fields: Fields) -> MakeReplies:
    battle, races = _battle(fields)

    def tell(words: Words) -> Quiz:
        story = battle_story(words, battle)
        options = [Option(say(words, side), story, battle_rules(battle)) for side in BattleSide]
        return Quiz(options, _before(words, battle, races), _after(words, battle, races))

    return read_quiz(fields, list(BattleSide), [battle.winner] if battle.winner else [], tell)


def read_losses(fields: Fields) -> MakeReplies:
    """How many warriors the loser loses."""
    battle, races = _battle(fields)
    numbers, lost = fields.numbers("options"), max(battle.losses)
    won = battle.winner is BattleSide.ATTACKER
    skulls = (battle.attacker if won else battle.defender).skulls

    def tell(words: Words) -> Quiz:
        text = f"{battle_story(words, battle)} {say(words, 'skulls', n=skulls)}"
        options = [
            Option(
                words.say("corners_rules.amount.warriors", n=n),
                text,
                ("9.4b" if won else "9.3b", "Q27"),
            )
            for n in numbers
        ]
        return Quiz(options, _before(words, battle, races))

    return read_quiz(
        fields,
        [str(n) for n in numbers],
        [str(n) for n in numbers if n == lost and battle.winner],
        tell,
    )


def read_card(fields: Fields) -> MakeReplies:
    """Which strengths of battle card win for the attacker, whose table gives none."""
    battle, races = _battle(fields)
    numbers = fields.numbers("options")
    battles = [replace(battle, attacker=replace(battle.attacker, card=n)) for n in numbers]

    def tell(words: Words) -> Quiz:
        options = [
            Option(
                say(words, "play-card", n=n),
                battle_story(words, it),
                battle_rules(it),
            )
            for n, it in zip(numbers, battles, strict=True)
        ]
        return Quiz(options, _before(words, battle, races))

    right = [str(it.attacker.card) for it in battles if it.winner is BattleSide.ATTACKER]
    return read_quiz(fields, [str(n) for n in numbers], right, tell, several=True)


def _battle(fields: Fields) -> tuple[Battle, tuple[Race, Race]]:
    sides = fields.table("attacker"), fields.table("defender")
    attacker, defender = (
        Army(
            it.number("warriors"), *(it.number(key, 0) for key in ("card", "skulls", "domination"))
        )
        for it in sides
    )
    battle = Battle(attacker, defender, rules=rules_in(fields))
    return battle, (race_in(sides[0]), race_in(sides[1], default=Race.ORCS))


def _before(words: Words, battle: Battle, races: tuple[Race, Race]) -> Picture:
    scene = armies_scene(words, (battle.attacker, battle.defender), races)
    return Picture(scene, None, caption=say(words, "sample-cards"))


def _after(words: Words, battle: Battle, races: tuple[Race, Race]) -> Picture:
    scene = battle_scene(battle, races, battle_story(words, battle))
    return Picture(scene, None, caption=words.say("corners.battle.sum"))
