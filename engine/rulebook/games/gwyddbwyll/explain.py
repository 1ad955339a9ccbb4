"""Verdicts and groups of attackers in words, with the real numbers."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rulebook.rules.gwyddbwyll import ROLLS, Blow, Move, Piece, Reason, Square, Verdict, distance
from rulebook.text.words import Words

# The clause that each reason rests on.
CLAUSES = {
    Reason.MOVE: "speed",
    Reason.CAPTURE: "blow",
    Reason.PASS: "pass",
    Reason.NO_PIECE: "roll",
    Reason.NOT_YOURS: "sides",
    Reason.ROLL: "roll",
    Reason.SAME_SQUARE: "short-move",
    Reason.OWN_PIECE: "blocking",
    Reason.NO_VICTIM: "beside",
    Reason.DIAGONAL: "steps",
    Reason.TOO_FAR: "speed",
    Reason.BLOCKED: "blocking",
    Reason.NOT_BESIDE: "approach",
    Reason.TOO_WEAK: "blow",
}


def clause_of(verdict: Verdict) -> str:
    """A diagonal strike breaks another rule than a diagonal step."""
    if verdict.reason is Reason.DIAGONAL and verdict.blow:
        return "beside"
    return CLAUSES[verdict.reason]


def written_sum(blow: Blow) -> str:
    """Such as "2 + 1"."""
    return " + ".join(map(str, blow.strengths)) or "0"


def explain(verdict: Verdict, words: Words) -> str:
    move, piece, blow = verdict.move, verdict.piece, verdict.blow
    args: dict[str, object] = {"origin": move.origin, "target": move.target, "roll": verdict.roll}
    if piece:
        args.update(
            piece=words.say(f"gwyddbwyll.kind.{piece.kind.name}"),
            least_roll=piece.kind.least_roll,
            speed=piece.kind.speed,
            distance=distance(move.origin, move.target),
        )
    if blow:
        terms, strength = written_sum(blow), blow.victim.kind.strength
        args.update(
            blow=terms,
            total=f"{terms} = {blow.sum}" if len(blow.strengths) > 1 else terms,
            strength=strength,
            needs=strength + 1,
            victim=whom(blow.victim, words),
        )
    return words.say(f"gwyddbwyll.reason.{verdict.reason}", **args)


def piece_name(piece: Piece, words: Words) -> str:
    return words.say(f"gwyddbwyll.kind.{piece.kind.name}")


def whom(piece: Piece, words: Words) -> str:
    """Its name as the object of "captures"."""
    return words.say(f"gwyddbwyll.reason.victim.{piece.kind.name}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def group_name(attackers: Iterable[Piece], words: Words) -> str:
    """Such as "a Baron and two Rycars"."""
    return words.listing(
        words.say(f"gwyddbwyll_figures.count.{piece.kind.name}.{count}")
        for piece, count in Counter(attackers).items()
    )


def contest(attackers: Iterable[Piece], victim: Piece, words: Words) -> str:
    """Such as "A Baron and two Rycars against a King"."""
    group = group_name(attackers, words)
    return capitalised(words.say(f"gwyddbwyll_figures.against.{victim.kind.name}", group=group))


def named(piece: Piece, others: Iterable[Piece], words: Words) -> str:
    """Such as "the Baron"; with its side if an enemy of its kind is among the others."""
    twin = any(it.kind == piece.kind and it.side is not piece.side for it in others)
    return words.say(f"gwyddbwyll_figures.the.{piece.letter if twin else piece.kind.name}")


def why_it_falls(struck: Blow, words: Words) -> str:
    attackers = [piece for _, piece in struck.attackers]
    return capitalised(
        words.say(
            f"gwyddbwyll_figures.capture.{'falls' if len(attackers) > 1 else 'falls-to-one'}",
            victim=piece_name(struck.victim, words),
            whom=whom(struck.victim, words),
            the_victim=named(struck.victim, attackers, words),
            the_attacker=named(attackers[0], [struck.victim], words),
            blow=written_sum(struck),
            sum=struck.sum,
            strength=struck.victim.kind.strength,
        )
    )


def strike_rolls(struck: Blow) -> dict[Square, int]:
    """The lowest roll on which each attacker may strike."""
    return {square: roll for roll in reversed(ROLLS) for square in struck.strikers(roll)}


def who_strikes(struck: Blow, words: Words) -> str:
    """Each kind of attacker with its lowest roll, the lowest first."""
    least = strike_rolls(struck)
    kinds = {piece: least[square] for square, piece in reversed(struck.attackers)}
    if len(set(kinds.values())) == 1:
        piece, roll = next(iter(kinds.items()))
        return words.say(
            f"gwyddbwyll_figures.capture.{'alone' if len(struck.attackers) == 1 else 'alike'}",
            piece=piece_name(piece, words),
            rolls=rolls_from(roll),
            on_roll=on_roll(roll, words),
        )
    rolls = ", ".join(
        words.say(
            f"gwyddbwyll_figures.capture.{'on-roll' if n else 'first-on-roll'}",
            piece=piece_name(piece, words),
            a_piece=group_name([piece], words),
            rolls=rolls_from(roll),
            on_roll=on_roll(roll, words),
        )
        for n, (piece, roll) in enumerate(sorted(kinds.items(), key=lambda it: it[1]))
    )
    return capitalised(words.say("gwyddbwyll_figures.capture.any", strikers=rolls))


def how_it_strikes(striker: Piece, move: Move, least_roll: int, words: Words) -> str:
    return capitalised(
        words.say(
            "gwyddbwyll_figures.capture.strikes",
            piece=piece_name(striker, words),
            origin=move.origin,
            rolls=rolls_from(least_roll),
            on_roll=on_roll(least_roll, words),
        )
    )


def prey(victims: Mapping[Square, Piece], words: Words) -> str:
    """The object of "captures": "the Baron on c4 or the Rycar on d5 or e4"."""
    return words.listing(
        (
            words.say(
                f"gwyddbwyll_figures.prey.{piece.kind.name}",
                squares=words.listing([at for at in victims if victims[at] is piece], "or"),
            )
            for piece in dict.fromkeys(victims.values())
        ),
        "or",
    )


def rolls_from(least: int) -> str:
    """Such as "4+"."""
    return str(least) if least == ROLLS[-1] else f"{least}+"


def on_roll(least: int, words: Words) -> str:
    """The same within a sentence: "on 4+", or "on a 6"."""
    return words.say(f"gwyddbwyll_figures.on.{'top' if least == ROLLS[-1] else 'least'}", n=least)
