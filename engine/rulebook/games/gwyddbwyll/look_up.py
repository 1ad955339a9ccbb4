"""What the engine tells a reader who looks something up: a piece's note, and search's answers."""

from rulebook.book.answers import Answer, SearchAnswers, VictimPlace, dispute, listed_words
from rulebook.book.context import Context
from rulebook.book.glossary import PieceCard
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.board import CELL
from rulebook.games.gwyddbwyll.art.pieces import piece_symbol
from rulebook.games.gwyddbwyll.explain import contest, rolls_from, written_sum
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.lab_link import link_head
from rulebook.rules.gwyddbwyll import BESIDE, Group, Position, blow, groups
from rulebook.text.words import Words

JUDGE = "gwyddbwyll/judge.html"
# A square of each place that the judge knows.
PLACES = {"middle": "d4", "edge": "a4", "corner": "a1"}


def piece_cards(context: Context) -> dict[str, PieceCard]:
    words, rules = context.words, rules_of(context.words)
    return {
        kind.name: PieceCard(
            tuple(
                Scene.of(piece_symbol(piece, words), CELL)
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
    pieces = {
        word: key.partition(".") for word, key in listed_words(words, "answers.piece").items()
    }
    signs = listed_words(words, "answers.sign")
    places = {
        name: VictimPlace(
            len(BESIDE[square]), words.say(f"answers.crowded.{name}"), f"&place={name}"
        )
        for name, square in PLACES.items()
    }
    middle = places.pop("middle")
    return SearchAnswers(
        # A Baron against a Rycar is the same question whichever side asks it.
        table={
            dispute(it.victim.kind.name, (one.kind.name for one in it.attackers)): _answer(
                it, words
            )
            for it in groups(rules_of(words))
        },
        pieces={word: (kind, form) for word, (kind, _, form) in pieces.items()},
        signs={word: int(sign) if sign.isdigit() else sign for word, sign in signs.items()},
        places={"": VictimPlace(middle.room, middle.crowded), **places},
        texts={
            key.removeprefix("answers.text."): text
            for key, text in words.under(["answers.text"]).items()
        },
        address=JUDGE,
        roll_link="&roll=",
    )


def _answer(group: Group, words: Words) -> Answer:
    """In the judge's own words."""
    square, victim = PLACES["middle"], group.victim
    standing = {square: victim, **dict(zip(BESIDE[square], group.attackers, strict=False))}
    struck = blow(Position.of(standing, victim.side.enemy, rules_of(words)), square)
    total = f"{written_sum(struck)} = {struck.sum}" if len(struck.attackers) > 1 else struck.sum
    outcome, comparison = ("yes-if", "more") if struck.captures else ("too-weak", "not-more")
    around = "".join(piece.letter for piece in group.attackers).ljust(len(BESIDE[square]), "0")
    return Answer(
        roll=struck.least_roll or 0,
        spare=group.captures and not group.minimal,
        question=contest(group.attackers, victim, words),
        headline=words.say(f"judge.outcome.{outcome}", roll=struck.least_roll),
        reason=words.say(f"judge.{comparison}", total=total, strength=victim.kind.strength) + ".",
        address=f"{JUDGE}{link_head(rules_of(words))}&victim={victim.letter}&around={around}",
    )
