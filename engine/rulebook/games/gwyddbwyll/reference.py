"""What the reference pages quote and tabulate."""

from dataclasses import dataclass, replace

from rulebook.book.context import Context
from rulebook.catalog import Example, Mark
from rulebook.draw.arrow import arrow
from rulebook.draw.scene import Group as Drawn
from rulebook.draw.scene import Paint, Rect, Scene, Shape, Use
from rulebook.games.gwyddbwyll.art.board import CELL, LIGHT, OUTLINE
from rulebook.games.gwyddbwyll.art.marks import (
    ARROWS,
    DICE,
    HELPER,
    REFUSAL,
    STRIKER,
    VICTIM,
    Way,
)
from rulebook.games.gwyddbwyll.art.pieces import piece_symbol
from rulebook.games.gwyddbwyll.art.position import abreast, piece_scene
from rulebook.games.gwyddbwyll.examples.atlas import atlas, group_id, victim_id
from rulebook.games.gwyddbwyll.explain import group_name, piece_name, rolls_from
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.rules.gwyddbwyll import ROLLS, Group, Kind, groups
from rulebook.rules.gwyddbwyll.squares import SIZE
from rulebook.text.words import Words


@dataclass(frozen=True)
class PieceRow:
    letter: str
    name: str
    strength: int
    speed: int
    rolls: str
    picture: Scene


@dataclass(frozen=True)
class Attackers:
    # The id of its figure in the atlas.
    id: str
    letters: list[str]
    name: str
    picture: Scene
    # The id of its worked example, if it has one.
    worked: str | None


@dataclass(frozen=True)
class Victim:
    id: str
    side: str
    name: str
    kind: str
    picture: Scene
    needs: int
    groups: list[Attackers]


@dataclass(frozen=True)
class Sum:
    """One way to make a total, with no attacker to spare."""

    # Such as "2 + 1 + 1".
    written: str
    name: str
    picture: Scene
    # The ids of the atlas's figures whose attackers have these strengths.
    groups: list[str]


@dataclass(frozen=True)
class Total:
    strength: int
    needs: int
    # Of the pieces that have this strength.
    name: str
    picture: Scene
    ways: list[Sum]


def numbers(context: Context) -> dict[str, Kind | dict[str, int] | int | str]:
    """`n.baron.speed`, `n.lleu.rycar`, `n.lleu.all` and the rest."""
    rules = rules_of(context.words)
    every_group = groups(rules)
    least = min(kind.least_roll for kind in rules.fielded)
    return {
        **{kind.name: kind for kind in rules.kinds},
        **{
            side.value: {"all": sum(army.values()), **{it.name: n for it, n in army.items()}}
            for side, army in rules.armies.items()
        },
        "size": SIZE,
        "draw_turns": rules.draw_turns,
        "idle_rolls": context.words.listing([roll for roll in ROLLS if roll < least], "or"),
        "groups": len(every_group),
        "capturing_groups": sum(group.captures for group in every_group),
        "minimal_groups": sum(group.minimal for group in every_group),
    }


def letters(context: Context) -> list[PieceRow]:
    rules = rules_of(context.words)
    # Lleu's, where both sides have one.
    pieces = {it.kind: it for it in reversed([*rules.pieces.values()]) if it in rules.board}
    return [
        PieceRow(
            letter=context.words.say(f"gwyddbwyll.letter.{kind.name}"),
            name=context.words.say(f"gwyddbwyll.kind.{kind.name}"),
            strength=kind.strength,
            speed=kind.speed,
            rolls=rolls_from(kind.least_roll),
            picture=piece_scene(pieces[kind], context.words),
        )
        for kind in rules.fielded
    ]


def victims(context: Context) -> list[Victim]:
    words = context.words
    return [
        Victim(
            id=victim_id(victim),
            side=victim.side.value,
            name=words.say(f"gwyddbwyll.piece.{victim.letter}"),
            kind=piece_name(victim, words),
            picture=piece_scene(victim, words),
            needs=victim.kind.strength + 1,
            groups=[_group(group, context) for group in groups],
        )
        for victim, groups in atlas(rules_of(words)).items()
    ]


def totals(context: Context) -> list[Total]:
    """The table of numbers: a row to each strength, the weakest first."""
    words, found = context.words, atlas(rules_of(context.words))
    rows = []
    for strength in sorted({victim.kind.strength for victim in found}):
        alike = [victim for victim in found if victim.kind.strength == strength]
        ways: dict[tuple[int, ...], list[Group]] = {}
        for group in (group for victim in alike for group in found[victim]):
            ways.setdefault(tuple(it.kind.strength for it in group.attackers), []).append(group)
        name = ", ".join(dict.fromkeys(piece_name(victim, words) for victim in alike))
        # Those that are exactly enough come first.
        order = sorted(ways, key=lambda it: (sum(it), -len(it), it))
        listed = [_way(it, ways[it], words) for it in order]
        rows.append(Total(strength, strength + 1, name, abreast(alike, words, name), listed))
    return rows


def _way(strengths: tuple[int, ...], alike: list[Group], words: Words) -> Sum:
    names = dict.fromkeys(group_name(it.attackers, words) for it in alike)
    name = words.listing(names, "or")
    picture = abreast(alike[0].attackers, words, name)
    return Sum(" + ".join(map(str, strengths)), name, picture, [group_id(it) for it in alike])


def key_rule_boards(context: Context) -> Example:
    """The plate with none of its sentences."""
    plate = context.catalog.get(Example, "key-rule")
    return replace(plate, figure=lambda words: replace(plate.figure(words), caption=()))


def too_weak(context: Context) -> dict[str, str]:
    """By kind of victim: the total that it takes."""
    return {
        kind.name: context.words.say("gwyddbwyll_figures.atlas.section", needs=kind.strength + 1)
        for kind in rules_of(context.words).kinds
    }


def _group(group: Group, context: Context) -> Attackers:
    words, id = context.words, group_id(group)
    letters = [words.say(f"gwyddbwyll.letter.{piece.kind.name}") for piece in group.attackers]
    name = group_name(group.attackers, words)
    worked = (it.id for it in context.catalog.examples(f"shows-{id}") if _is_worked(it))
    return Attackers(id, letters, name, abreast(group.attackers, words, name), next(worked, None))


def _is_worked(example: Example) -> bool:
    """Whether the Captures page lists it."""
    return any(tag == "champion" or tag.startswith("takes-") for tag in example.tags)


_HALF = CELL // 2


def legend(context: Context) -> list[Mark]:
    def pointing(way: Way) -> Shape:
        return Drawn((arrow([(-8, 0), (8, 0)], ARROWS[way]),), transform="scale(1.7)")

    baron = rules_of(context.words).pieces["B"]
    marks: dict[str, tuple[Shape, ...]] = {
        "coin": (Use(piece_symbol(baron)),),
        "victim": (Use(VICTIM),),
        "striker": (Use(STRIKER), pointing(Way.STRIKE)),
        "helper": (Use(HELPER), pointing(Way.HELP)),
        "die": (Use(DICE[4], scale=0.8),),
        "move": (pointing(Way.MOVE),),
        "refusal": (Use(REFUSAL, scale=1.5),),
    }
    square = Rect(-_HALF, -_HALF, CELL, CELL, Paint(LIGHT, OUTLINE))
    return [
        Mark(
            picture=Scene(CELL, CELL, (square, *shapes), "", -_HALF, -_HALF),
            meaning=context.words.say(f"gwyddbwyll_figures.legend.{name}"),
        )
        for name, shapes in marks.items()
    ]
