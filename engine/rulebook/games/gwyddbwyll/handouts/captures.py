"""Every way to capture, and the ways to fail."""

from dataclasses import replace

from rulebook.book.book import Book
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.foot import with_foot
from rulebook.games.gwyddbwyll.art.marks import Marks
from rulebook.games.gwyddbwyll.art.panels import comparison, sum_line
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.examples.atlas import atlas, surround
from rulebook.games.gwyddbwyll.explain import capitalised, group_name, rolls_from
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import GAME, tagged, wording
from rulebook.games.gwyddbwyll.handouts.table_card import summary
from rulebook.games.gwyddbwyll.reference import legend
from rulebook.paper.document import Data
from rulebook.paper.pictures import key_data, picture
from rulebook.rules.gwyddbwyll import ROLLS, Group, blow
from rulebook.text.words import Words

_SQUARE = "d4"


def data(book: Book) -> Data:
    words, source = book.words, tagged(book, "source")
    return {
        "say": wording(book, "captures", examples=len(source)),
        "summary": summary(book),
        "legend": key_data(legend(book.contexts[GAME])),
        "source": source,
        "champion": tagged(book, "champion"),
        "failures": tagged(book, "failure"),
        "atlas": [
            {
                "name": words.say(f"gwyddbwyll.piece.{victim.letter}"),
                "side": victim.side.value,
                "needs": words.say(
                    "gwyddbwyll_figures.atlas.section", needs=victim.kind.strength + 1
                ),
                "groups": [_thumbnail(group, words) for group in groups],
            }
            for victim, groups in atlas(rules_of(words)).items()
        ],
    }


def _thumbnail(group: Group, words: Words) -> Data:
    """With no arrows or coordinates the pieces fill their squares, so six fit in a row."""
    position = surround(group, _SQUARE, rules_of(words))
    window = replace(Window.around([_SQUARE]), bare=True)
    struck = blow(position, _SQUARE)
    scene = position_scene(position, words, Marks(victims=(_SQUARE,)), window)
    rolls = rolls_from(struck.least_roll or ROLLS[-1])
    return {
        "picture": picture(with_foot(scene, window, [sum_line(struck)], comparison(struck))),
        "name": capitalised(group_name(group.attackers, words)),
        "roll": words.say("gwyddbwyll_figures.atlas.roll", rolls=rolls),
    }
