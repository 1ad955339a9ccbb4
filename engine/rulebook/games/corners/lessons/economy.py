"""Questions about food, cargo and the shop."""

import re

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import Picture
from rulebook.errors import InputError
from rulebook.games.corners.art.counts import food_scene
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.marks import exhibit
from rulebook.games.corners.art.pieces import piece
from rulebook.games.corners.examples.keys import map_in, race_in, rules_in
from rulebook.games.corners.explain import amounts, explain
from rulebook.games.corners.lessons.pictures import map_view, printed_map, say
from rulebook.games.corners.lessons.quiz import Option, Quiz, read_quiz
from rulebook.games.corners.numerals import signed
from rulebook.games.corners.sample_map import read_cargo, read_party
from rulebook.games.corners.summaries import bread_paid, cut_name, food_sums
from rulebook.rules import corners
from rulebook.rules.corners import CAPACITY, Cards, Cut, Food, Kind
from rulebook.text.words import Words


def read_balance(fields: Fields) -> MakeReplies:
    map, race = map_in(fields), race_in(fields)
    food, numbers = corners.food_count(map, race), fields.numbers("options")
    seized = any(corners.fed_by(map, mill) is not mill.race for mill in map.find(Kind.MILL))
    clauses = ("5b", "6a", *["Q22"] * seized)

    def tell(words: Words) -> Quiz:
        sums = food_sums(words, food)
        options = [
            Option(
                say(words, "balance", n=signed(n)),
                " ".join(sums if n == food.balance else sums[:2]),
                clauses,
            )
            for n in numbers
        ]
        after = Picture(food_scene(food, race, " ".join(sums)), None)
        return Quiz(options, map_view(words, map, race), after, printed=printed_map(words, map))

    return read_quiz(
        fields, [str(n) for n in numbers], [str(n) for n in numbers if n == food.balance], tell
    )


def read_disband(fields: Fields) -> MakeReplies:
    """The option "" is to disband nobody."""
    mills, peasants, warriors = (fields.number(it) for it in ("mills", "peasants", "warriors"))
    food = Food(mills, peasants, warriors, fields.number("bread", 0), rules_in(fields))
    race = race_in(fields)
    keys = fields.texts("options")
    cuts = [Cut(it.peasants, it.warriors) for it in fields.each_parsed("options", read_party)]
    for key, cut in zip(keys, cuts, strict=True):
        if cut.peasants > food.peasants or cut.warriors > food.warriors:
            fields.fail(InputError("mistake.corners.lacks", units=key), "options")

    def tell(words: Words) -> Quiz:
        stock = say(words, "bread", n=food.bread) if food.bread else ""
        board = Picture(
            food_scene(food, race, " ".join(food_sums(words, food))), None, caption=stock
        )
        return Quiz([_cut_option(words, food, cut) for cut in cuts], board)

    ways = food.disband or [Cut(0, 0)] * bool(food.bread_eaten)
    right = [key for key, cut in zip(keys, cuts, strict=True) if cut in ways]
    return read_quiz(fields, keys, right, tell, several=isinstance(fields.raw("answer"), list))


def _cut_option(words: Words, food: Food, cut: Cut) -> Option:
    if food.bread_eaten and not (any(cut) and food.shortfall):
        label = cut_name(words, cut) or say(words, "cut.pay")
        return Option(label, bread_paid(words, food), ("7.7a", "Q20"))
    if not any(cut):
        label = say(words, "cut.pay" if food.bread else "cut.nobody")
        text = say(words, "cut.bread" if food.bread else "cut.must", n=food.deficit)
        return Option(label, text, ("7.7a", *["Q20"] * bool(food.bread)))
    spare = corners.spare(cut, food.shortfall)
    key = "short" if cut.saves < food.shortfall else f"spare.{spare}" if spare else "enough"
    point = "Q20" if food.bread and not spare else "Q21"
    text = say(words, f"cut.{key}", saves=cut.saves, n=food.shortfall)
    return Option(cut_name(words, cut), text, ("7.7a", point) if key != "short" else ("7.7a",))


def read_load(fields: Fields) -> MakeReplies:
    ship, race = Kind(fields.choice("ship", CAPACITY)), race_in(fields)
    keys, loads = fields.texts("options"), fields.each_parsed("options", read_cargo)
    verdicts = [corners.judge_load(ship, load) for load in loads]
    rule = "12.2" if ship is Kind.SHIP else "13.5"

    def tell(words: Words) -> Quiz:
        options = [
            Option(
                amounts(words, load),
                explain(words, it),
                (rule, *(q for q in it.rules if q[0] == "Q")),
            )
            for load, it in zip(loads, verdicts, strict=True)
        ]
        name = words.say(f"corners.piece.{ship}")
        return Quiz(options, Picture(exhibit(piece(ship, race), name), None, caption=name))

    right = [key for key, verdict in zip(keys, verdicts, strict=True) if verdict.legal]
    return read_quiz(fields, keys, right, tell, several=True)


def read_shop(fields: Fields) -> MakeReplies:
    coins, keys = fields.number("coins"), fields.texts("options")
    baskets = [_basket(fields, key) for key in keys]
    affordable = corners.purchases(coins)

    def tell(words: Words) -> Quiz:
        purse = words.say("corners_rules.amount.coins", n=coins)
        options = [_basket_option(words, cards, coins) for cards in baskets]
        return Quiz(
            options, Picture(exhibit(GOODS["coins"], purse, str(coins)), None, caption=purse)
        )

    right = [key for key, cards in zip(keys, baskets, strict=True) if cards in affordable]
    return read_quiz(fields, keys, right, tell, several=True)


def _basket(fields: Fields, text: str) -> Cards:
    items = [
        re.fullmatch(r"\s*([0-9]{1,2}) +(domination|technology)\s*", it) for it in text.split(",")
    ]
    counts = {item[2]: int(item[1]) for item in items if item}
    if len(counts) < len(items):
        fields.fail(InputError("mistake.corners.purchase", text=repr(text)), "options")
    return Cards(counts.get("domination", 0), counts.get("technology", 0))


def _basket_option(words: Words, cards: Cards, coins: int) -> Option:
    bought = [(name, n) for name, n in cards._asdict().items() if n]
    label = words.listing(say(words, f"shop.{name}", n=n) for name, n in bought)
    terms = " + ".join(f"{n} × {getattr(corners.FACTS, f'{name}_price')}" for name, n in bought)
    if cards.price <= coins and cards not in corners.purchases(coins):
        return Option(label, say(words, "shop.sold-out", **corners.SHOP._asdict()), ("2.3", "3d"))
    return Option(
        label, say(words, "shop.price", terms=terms, n=cards.price, coins=coins), ("7.8b",)
    )
