"""Skirmishes: short games from a position with a few pieces, each about one idea."""

from dataclasses import dataclass
from heapq import nlargest

from rulebook.book.context import Context
from rulebook.catalog import Example, Fields, Figure, Item, Panel
from rulebook.catalog.revision import Revision, revise
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.examples.keys import read_position
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import BESIDE, LEADER, Position, Side, beats, danger
from rulebook.text.words import Translated, Words

_MOST_ATTACKERS = max(map(len, BESIDE.values()))


@dataclass(frozen=True, kw_only=True, eq=False)
class Skirmish(Item):
    position: Position
    title: Translated
    idea: Translated

    def told(self, words: Words) -> "PlayableSkirmish":
        return PlayableSkirmish(
            words.pick(self.title), words.quote(words.pick(self.idea)), str(self.position)
        )

    def figure(self, words: Words) -> Figure:
        told = self.told(words)
        first = words.say(f"skirmishes.first.{self.position.turn}")
        return Figure(
            told.title,
            (Panel(position_scene(self.position, words)),),
            (told.idea, first),
            lab_link(self.position),
            shows={"kind": "skirmish", "position": str(self.position)},
        )

    @property
    def example(self) -> Example:
        return Example(id=f"skirmish-{self.id}", game=self.game, figure=self.figure)


@dataclass(frozen=True)
class PlayableSkirmish:
    """A skirmish as the play page has it."""

    title: str
    idea: str
    position: str


def read_skirmish(fields: Fields) -> list[Skirmish | Revision]:
    return revise(fields, _read, derive=lambda fields: (), still_true=_same_idea)


def _read(fields: Fields) -> Skirmish:
    position = read_position(fields)
    if flaw := _flaw(position):
        fields.fail(flaw, "position")
    return Skirmish(
        id=fields.id("-".join(fields.source.path.stem.split())),
        game=fields.source.game,
        order=fields.number("order", 0),
        position=position,
        title=fields.translated("title"),
        idea=fields.translated("idea"),
    )


def _flaw(position: Position) -> InputError | None:
    leaders = {at: it for at, it in position.pieces().items() if it.kind == LEADER[it.side]}
    if {it.side for it in leaders.values()} != set(Side):
        return InputError("mistake.skirmish.leaders")
    for square, leader in leaders.items():
        enemies = position.pieces(leader.side.enemy).values()
        if danger(position, square):
            return InputError("mistake.skirmish.trapped", square=square)
        if not beats(nlargest(_MOST_ATTACKERS, enemies, key=lambda it: it.kind.strength), leader):
            return InputError("mistake.skirmish.hopeless", square=square)
    return None


def _same_idea(standard: Skirmish, ours: Skirmish) -> bool:
    """An idea rests on the pieces' strengths and Lucky Numbers."""
    return not any(key.endswith(("strength", "least_roll")) for key in ours.position.rules.changes)


def listed(context: Context) -> list[Skirmish]:
    return context.catalog.all(Skirmish, context.game)


def for_play(context: Context) -> dict[str, PlayableSkirmish]:
    return {it.id: it.told(context.words) for it in listed(context)}
