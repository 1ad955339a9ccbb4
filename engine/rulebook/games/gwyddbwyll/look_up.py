"""What the engine tells a reader who looks something up: a piece's note, and search's answers."""

from rulebook.book.answers import SearchAnswers, listed_words
from rulebook.book.context import Context
from rulebook.book.glossary import PieceCard
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.board import CELL
from rulebook.games.gwyddbwyll.art.pieces import piece_symbol
from rulebook.games.gwyddbwyll.explain import rolls_from
from rulebook.games.gwyddbwyll.facts import facts, rules_of

# What search/answer.js says, and what the notes on house rules do.
_ANSWERS = ("text", "headline", "reason", "offer", "crowded", "where", "whom", "without", "many")
_STRINGS = (
    *(f"answers.{it}" for it in _ANSWERS),
    *("gwyddbwyll_figures.count", "gwyddbwyll.kind", "gwyddbwyll.piece", "site.and", "site.or"),
    *("house.note", "house.army", "house.count"),
)


def piece_cards(context: Context) -> dict[str, PieceCard]:
    words, rules = context.words, rules_of(context.words)
    return {
        kind.name: PieceCard(
            tuple(
                Scene.of(piece_symbol(piece), CELL)
                for piece in rules.pieces.values()
                if piece.kind == kind
            ),
            (
                (words.say("gwyddbwyll_figures.pieces.strength"), str(kind.strength)),
                (words.say("gwyddbwyll_figures.pieces.speed"), str(kind.speed)),
                (words.say("gwyddbwyll_figures.pieces.roll"), rolls_from(kind.least_roll)),
            ),
        )
        for kind in rules.kinds
    }


def search_answers(context: Context) -> SearchAnswers:
    words = context.words
    return SearchAnswers(
        words=listed_words(words, "answers"),
        strings=words.for_scripts(_STRINGS),
        facts=facts(rules_of(words)),
    )
