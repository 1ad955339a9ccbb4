"""Both parsers read damaged text alike: the same result, or the same error and details."""

import random

from rulebook.rules.gwyddbwyll import START, Move, NotationError, Position, Side, parse_square

CYRILLIC = str.maketrans("RBCKPrbk", "РБЧКПрбк")
SIGNS = [
    *"RBCKPrbckpРБЧКПрбчкп0123456789./ \n\r\t·_-–—−x×х:*ahiАСсцвеlLлл<>&$\\",
    # Where JavaScript's idea of space, case and length differs from Python's.
    *"\ufeff\u200b\u00a0\u2028\x1c\x85\x00\u212aİßΣ😀٣",
    *("lleu", "Кораниайд", " c", "\nl\n", "pass", "a b c d e f g h\n", "constructor"),
]


def read(what, typed):
    try:
        if what == "position":
            position = Position.parse(typed)
            return str(position) + position.grid()
        return str(Move.parse(typed)) if what == "move" else parse_square(typed)
    except NotationError as error:
        return [error.key, error.details]


def clean_texts():
    endgame = Position.parse("8/8/3k4/2bP4/8/8/8/6RC c")
    positions = [str(START), str(endgame), str(START)[:-2], endgame.grid()]
    positions += [START.with_turn(Side.CORANIAID).grid(), str(endgame)[:-2].replace("/", "\n")]
    positions += ["c\n" + "\n".join(line[3:] for line in START.grid().splitlines()[:8])]
    positions += [text.translate(CYRILLIC) for text in positions]
    return [
        *(("position", text) for text in positions),
        *(("move", text) for text in ("c3-c2", "D4 x D5", "е4:е5", "a1h8", "pass", "Пропуск")),
        *(("square", text) for text in ("a1", " С3 ")),
    ]


def damaged(text, dice):
    for _ in range(dice.choice([0, 1, 1, 1, 2, 3, 30])):
        at = dice.randint(0, len(text))
        text = (
            text[:at] + dice.choice(["", *dice.sample(SIGNS, 4)]) + text[at + dice.randint(0, 1) :]
        )
    return text


def test_the_parsers_agree_on_damaged_text(twin):
    dice = random.Random(1)
    cases = [(what, damaged(text, dice)) for what, text in clean_texts() * 600]
    extremes = ["", " \ufeff\n", "/", "l", " " * 10_000, "8" * 10_001, "😀" * 10_000, "-" * 9_999]
    cases += [(what, text) for what in ("position", "move", "square") for text in extremes]
    told = twin("notation", cases)
    for case, js in zip(cases, told, strict=True):
        assert js == read(*case), case
    errors = {js[0].split(".")[1] for js in told if isinstance(js, list)}
    assert errors == {
        *("too-long", "empty", "square", "move", "side", "ranks", "rank-label", "rank-length"),
        *("piece", "alphabets", "wrong-side", "army"),
    }
    assert sum(isinstance(js, str) for js in told) > len(cases) / 10
