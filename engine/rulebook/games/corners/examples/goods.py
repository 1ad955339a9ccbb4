"""Goods: what the box holds, a ship's load, a purchase and a trade."""

from rulebook.catalog import Example, Fields, Panel
from rulebook.errors import InputError
from rulebook.games.corners.art.calendar import timeline_scene
from rulebook.games.corners.art.counts import cargo_scene, purchase_scene
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.marks import exhibit
from rulebook.games.corners.art.pieces import banner, component
from rulebook.games.corners.examples.keys import Shown, example, pairs_in, race_in
from rulebook.games.corners.explain import amounts, explain, listed_name
from rulebook.games.corners.sample_map import read_cargo, read_goods
from rulebook.rules import corners
from rulebook.rules.corners import (
    BOX,
    CAPACITY,
    START,
    Cards,
    Kind,
    Race,
    Reason,
    Resource,
    fullest_purchases,
    judge_load,
)
from rulebook.text.words import Words

LISTS = {"box": BOX, "start": START}


def read_components(fields: Fields) -> Example:
    name = fields.choice("list", LISTS)
    counts, claims = LISTS[name], fields.table("counts")
    for item, count in counts.items():
        claims.claim(item, claims.number(item), count)

    def panel(words: Words, item: str) -> Panel:
        label = listed_name(words, item)
        symbol = component(item, Race.ELVES if name == "start" else None)
        return Panel(exhibit(symbol, f"{label}: {counts[item]}", str(counts[item])), label)

    def show(words: Words) -> Shown:
        caption = words.say(f"corners.components.{name}", n=sum(counts.values()))
        return Shown([panel(words, item) for item in counts], [caption])

    return example(fields, show)


def read_loads(fields: Fields) -> Example:
    ship, race = Kind(fields.choice("ship", CAPACITY)), race_in(fields)
    claims = fields.table("loads")
    loads = {}
    for typed in claims:
        cargo = read_cargo(typed)
        loads[cargo] = judge_load(ship, cargo)
        claims.claim(typed, claims.choice(typed, list(Reason)), loads[cargo].reason)
    if not loads:
        fields.fail(InputError("mistake.corners.no-loads"), "loads")

    def show(words: Words) -> Shown:
        panels, caption = [], [words.say("corners.cargo", **CAPACITY[ship]._asdict())]
        for cargo, verdict in loads.items():
            name, why = amounts(words, cargo), explain(words, verdict)
            panels.append(Panel(cargo_scene(ship, race, cargo, f"{name}. {why}"), name))
            caption += [] if verdict.legal else [f"{name}. {why}"]
        return Shown(panels, caption, [rule for it in loads.values() for rule in it.rules])

    return example(fields, show)


def read_purchases(fields: Fields) -> Example:
    coins = fields.number("coins")
    found = fullest_purchases(coins)
    fields.claim("fullest", pairs_in(fields, "fullest"), sorted(tuple(it) for it in found))

    def panel(words: Words, cards: Cards) -> Panel:
        counts = cards._asdict().items()
        bought = [words.say(f"corners.shop.{kind}", n=n) for kind, n in counts if n]
        name = words.listing(bought) or words.say("corners.shop.nothing")
        left = words.say("corners.shop.left", cards=name, n=coins - cards.price)
        return Panel(purchase_scene(cards, left), left)

    def show(words: Words) -> Shown:
        caption = words.say("corners.shop.ways", coins=coins, n=len(found))
        return Shown([panel(words, cards) for cards in found], [caption], ["Q24"])

    return example(fields, show)


def read_trade(fields: Fields) -> Example:
    round, goods = fields.number("round"), fields.parsed("goods", read_goods)
    sender, addressee = race_in(fields, "from", None), race_in(fields, "to", None)
    verdict = corners.judge_trade(round, sender, addressee, goods)
    fields.claim("goods", Reason.TRADE, verdict.reason)
    arrival = corners.next_visit(round, addressee)
    fields.claim("arrives", fields.number("arrives"), arrival)

    def show(words: Words) -> Shown:
        load = [GOODS[it] for it in Resource if goods[it]]
        stops = {n: corners.trade_ship(n) or sender for n in range(round, arrival + 1)}
        columns = {n: [banner(race), TRADE_SHIP, *load] for n, race in stops.items()}
        caption = [words.say("corners.trade", sent=round, n=arrival), explain(words, verdict)]
        scene = timeline_scene(words, columns, caption[0], arrival)
        return Shown([Panel(scene)], caption, verdict.rules)

    return example(fields, show)
