"""A food count, from numbers or from a sample map, and every way to disband."""

from rulebook.catalog import Example, Fields, Panel
from rulebook.games.corners.art.counts import cuts_scene, food_scene
from rulebook.games.corners.art.map import map_scene
from rulebook.games.corners.examples.keys import Shown, example, map_in, pairs_in, race_in, rules_in
from rulebook.games.corners.explain import describe
from rulebook.games.corners.facts import is_settled
from rulebook.games.corners.summaries import bread_paid
from rulebook.rules.corners import Cut, Food, food_count
from rulebook.text.words import Words


def read_food(fields: Fields) -> Example:
    race = race_in(fields)
    map = map_in(fields) if fields.has("map") else None
    if map:
        food = food_count(map, race)
    else:
        counts = {key: fields.number(key, 0) for key in ("mills", "peasants", "warriors", "bread")}
        food = Food(**counts, rules=rules_in(fields))
    fields.claim("balance", fields.number("balance"), food.balance)
    if food.deficit or fields.has("disband"):
        fields.compare(
            "disband", pairs_in(fields, "disband"), sorted(tuple(it) for it in food.disband)
        )

    def show(words: Words) -> Shown:
        sums = words.say("corners.food.sums", produced=food.produced, eaten=food.eaten)
        panels = [Panel(map_scene(map, describe(words, map)))] if map else []
        panels.append(Panel(food_scene(food, race, sums)))
        if food.shortfall:
            cuts = cuts_scene(food.disband, race, _ways(words, food))
            label = "pick-a-row" if len(food.disband) > 1 else "who-leaves"
            panels.append(Panel(cuts, words.say(f"corners.food.{label}")))
        rests_on = {"Q21": food.shortfall, "Q20": food.deficit and food.bread, "Q22": map}
        caption = [_verdict(words, food), sums, *_bread(words, food)]
        return Shown(panels, caption, [point for point, used in rests_on.items() if used])

    return example(fields, show, "map" if map else "")


def _verdict(words: Words, food: Food) -> str:
    if food.bread_eaten and not food.shortfall:
        return bread_paid(words, food)
    if food.deficit:
        key = "corners.food.ways" if len(food.disband) > 1 else "corners.food.one-way"
        return words.say(key, n=food.shortfall, ways=_ways(words, food))
    return words.say(f"corners_table.food.{'surplus' if food.balance else 'even'}", n=food.balance)


def _ways(words: Words, food: Food) -> str:
    ways = [_cut(words, cut) for cut in food.disband]
    if len(ways) < 3:
        return words.listing(ways, "or")
    # A way may have an "and" of its own, so commas would not keep them apart.
    return words.listing(["; ".join(ways[:-1]) + ";", ways[-1]], "or")


def _cut(words: Words, cut: Cut) -> str:
    """As the object of "disband"."""
    return words.listing(
        words.say(f"corners.food.cut.{it}", n=n) for it, n in cut._asdict().items() if n
    )


def _bread(words: Words, food: Food) -> list[str]:
    if food.bread_eaten:
        return [bread_paid(words, food)] if food.shortfall else []
    if not food.bread_spent:
        return []
    if is_settled(words, "Q20"):
        return [words.say("corners_table.food.no_bread")]
    key = "corners.food.bread-part" if food.disband_after_bread else "corners.food.bread-all"
    return [words.say(key, stored=food.bread, n=food.bread_spent)]
