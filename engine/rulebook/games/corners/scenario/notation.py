"""A choice as one line of a record. Cards count from 1, in the order of the scenario's file."""

import re
from collections.abc import Iterable
from dataclasses import asdict

from rulebook.errors import InputError
from rulebook.games.corners.sample_map import read_cell, read_goods, read_party, read_place
from rulebook.rules.corners import RACES, Cell, Goods, Kind, Party, Race
from rulebook.rules.corners.game import choices
from rulebook.rules.corners.game.choices import Choice

Parties = tuple[tuple[Cell, Party], ...]


def write_choice(choice: Choice) -> str:
    if isinstance(choice, choices.Shuffle):
        return f"shuffle {_numbers(choice.cards)}"
    if isinstance(choice, choices.Act):
        return f"{choice.race} {choice.origin} {_write_act(choice)}"
    match choice:
        case choices.FirstMill(cell=cell):
            text = f"first-mill {cell}"
        case choices.FirstPeasants(cell=cell):
            text = f"first-peasants {cell}"
        case choices.Send(addressee=addressee, goods=goods):
            text = f"send {addressee} {_counted(goods)}" if addressee else "send"
        case choices.Plan(orders=orders):
            text = "plan " + ", ".join(f"{at} {it.removesuffix('-order')}" for at, it in orders)
        case choices.Fight(wanted=wanted):
            text = "fight" if wanted else "decline"
        case choices.PlayCards(battle=battle, domination=domination):
            text = f"play {_numbers(it for it in (battle, domination) if it is not None)}"
        case choices.Retreat(target=target):
            text = f"retreat {target}"
        case choices.Disband(parties=parties):
            text = f"disband {_write_parties(parties)}"
        case choices.Recruit(party=party):
            text = f"recruit {_write_party(party)}"
        case choices.Buy(technologies=cards, dominations=drawn):
            text = f"buy {_numbers(cards)}{' domination' * drawn}"
    return " ".join(f"{choice.race} {text}".split())


def _write_act(act: choices.Act) -> str:
    verb = type(act).__name__.lower()
    match act:
        case choices.Move(parties=parties):
            return f"{verb} {_write_parties(parties)}"
        case choices.Build(kind=kind, place=place) | choices.Shoot(kind=kind, place=place):
            return f"{verb} {kind} {place}"
        case choices.Sail(kind=kind, target=target) | choices.Summon(kind=kind, target=target):
            return f"{verb} {kind} {target}"
        case choices.Sink(target=target):
            return f"{verb} {target}"
    return verb


def _numbers(cards: Iterable[int]) -> str:
    return " ".join(str(card + 1) for card in cards)


def _counted(goods: Goods) -> str:
    return ", ".join(f"{count} {name}" for name, count in asdict(goods).items() if count)


def _write_party(party: Party) -> str:
    units = ((party.peasants, Kind.PEASANT), (party.warriors, Kind.WARRIOR))
    named = [f"{count} {kind}{'s' * (count > 1)}" for count, kind in units if count]
    return ", ".join([*named, party.engine] if party.engine else named)


def _write_parties(parties: Parties) -> str:
    return "; ".join(f"{cell}: {_write_party(party)}" for cell, party in parties)


def read_choice(line: str) -> Choice:
    match line.lower().split():
        case ["shuffle", *cards]:
            return choices.Shuffle(_cards(cards))
        case [race, cell, verb, *rest] if race in RACES and re.fullmatch(r"\w\d\d?", cell):
            choice: Choice | None = _read_act(Race(race), read_cell(cell), verb, rest)
        case [race, verb, *rest] if race in RACES:
            choice = _read_other(Race(race), verb, rest)
        case _:
            choice = None
    if choice is None:
        raise InputError("corners_game.record.unknown")
    return choice


def _read_act(race: Race, origin: Cell, verb: str, rest: list[str]) -> choices.Act | None:
    match verb, rest:
        case "skip", []:
            return choices.Skip(race, origin)
        case "harvest", []:
            return choices.Harvest(race, origin)
        case "move", [_, *_]:
            return choices.Move(race, origin, _read_parties(rest))
        case "build" | "shoot", [kind, place] if kind in tuple(Kind):
            on_land = choices.Build if verb == "build" else choices.Shoot
            return on_land(race, origin, Kind(kind), read_place(place))
        case "sail" | "summon", [kind, target] if kind in tuple(Kind):
            at_sea = choices.Sail if verb == "sail" else choices.Summon
            return at_sea(race, origin, Kind(kind), read_cell(target))
        case "sink", [target]:
            return choices.Sink(race, origin, read_cell(target))
    return None


def _read_other(race: Race, verb: str, rest: list[str]) -> Choice | None:
    text = " ".join(rest)
    match verb, rest:
        case "first-mill", [cell]:
            return choices.FirstMill(race, read_cell(cell))
        case "first-peasants", [cell]:
            return choices.FirstPeasants(race, read_cell(cell))
        case "send", []:
            return choices.Send(race)
        case "send", [addressee, *goods] if addressee in RACES:
            return choices.Send(race, Race(addressee), read_goods(" ".join(goods)))
        case "plan", _ if re.fullmatch(r"(\w+ (action|build|sea)( ?, ?|$))*", text):
            orders = (it.split() for it in text.split(",") if it.strip())
            return choices.Plan(race, tuple((read_cell(a), Kind(f"{b}-order")) for a, b in orders))
        case "fight" | "decline", []:
            return choices.Fight(race, verb == "fight")
        case "play", [_] | [_, _]:
            return choices.PlayCards(race, *_cards(rest))
        case "retreat", [target]:
            return choices.Retreat(race, read_cell(target))
        case "disband", _:
            return choices.Disband(race, _read_parties(rest))
        case "recruit", _:
            return choices.Recruit(race, read_party(text))
        case "buy", _:
            cards = _cards([it for it in rest if it != "domination"])
            return choices.Buy(race, cards, rest.count("domination"))
    return None


def _cards(numbers: list[str]) -> tuple[int, ...]:
    if not all(re.fullmatch("[0-9]{1,2}", it) for it in numbers):
        raise InputError("corners_game.record.unknown")
    return tuple(int(it) - 1 for it in numbers)


def _read_parties(words: list[str]) -> Parties:
    parts = (it.partition(":") for it in " ".join(words).split(";") if it.strip())
    return tuple((read_cell(cell), read_party(party)) for cell, _, party in parts)
