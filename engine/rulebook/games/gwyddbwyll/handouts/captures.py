"""Every way to capture, and the ways to fail."""

from rulebook.book.book import Book
from rulebook.catalog import Example
from rulebook.games.gwyddbwyll.art.position import abreast, piece_scene
from rulebook.games.gwyddbwyll.examples.atlas import atlas
from rulebook.games.gwyddbwyll.explain import capitalised, group_name, rolls_from
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import GAME, shown, tagged, wording, worked
from rulebook.games.gwyddbwyll.handouts.table_card import summary
from rulebook.games.gwyddbwyll.reference import legend
from rulebook.paper.document import Data
from rulebook.paper.pictures import figure_data, key_data, picture
from rulebook.rules.gwyddbwyll import ROLLS, Group
from rulebook.text.words import Words


def data(book: Book) -> Data:
    words, source, in_full = book.words, tagged(book, "source"), worked(book)
    return {
        "say": wording(book, "captures", examples=len(source)),
        "plate": shown(book, "key-rule"),
        "summary": summary(book),
        "legend": key_data(legend(book.contexts[GAME])),
        "worked": in_full and figure_data(in_full),
        "source": [it for it in source if not in_full or it["title"] != in_full.title],
        "club": _clubs(book),
        "champion": tagged(book, "champion"),
        "failures": tagged(book, "failure"),
        "atlas": [
            {
                "picture": picture(piece_scene(victim, words)),
                "name": words.say(f"gwyddbwyll.piece.{victim.letter}"),
                "side": victim.side.value,
                "needs": words.say(
                    "gwyddbwyll_figures.atlas.section", needs=victim.kind.strength + 1
                ),
                "groups": [_attackers(group, words) for group in groups],
            }
            for victim, groups in atlas(rules_of(words)).items()
        ],
    }


def _clubs(book: Book) -> list[Data]:
    """A club's own examples on the Captures page, but for those that have a part of their own."""
    folder = book.content.extra
    return [
        shown(book, it.id)
        for it in book.catalog.all(Example, GAME)
        if folder
        and book.catalog.source(it).is_relative_to(folder)
        and any(tag.startswith("takes-") for tag in it.tags)
        and not {"source", "champion", "failure"} & set(it.tags)
    ]


def _attackers(group: Group, words: Words) -> Data:
    """With no board, since it makes no difference where each one stands."""
    name = capitalised(group_name(group.attackers, words))
    rolls = rolls_from(group.least_roll(rules_of(words)) or ROLLS[-1])
    return {
        "picture": picture(abreast(group.attackers, words, name)),
        "name": name,
        "roll": words.say("gwyddbwyll_figures.atlas.roll", rolls=rolls),
    }
