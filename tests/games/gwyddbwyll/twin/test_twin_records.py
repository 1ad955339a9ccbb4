"""The browser reads and writes records exactly as Python does, and links hold the same games."""

import random

from rulebook.errors import CodedError
from rulebook.rules.gwyddbwyll import Record, Side

SIGNS = [
    *"0123456789abch.):;,#/ \n\r\t-–x×хсеё<&=%+",
    # Where JavaScript's idea of space, case and length differs from Python's.
    *"\ufeff\u200b\u00a0\u2028\x1c\x85\x00\u212aİΣ😀٣",
    *("pass", "\nFirst: c\n", "\nИтог: ничья\n", "\nResult: Lleu wins\n", "\nconstructor: x\n"),
    *("\nPosition: 8/8/8/8/8/8/8/P7\n", "😀" * 59),
]
SHORT = [
    "Gwyddbwyll 1\nLleu: A & B\nFirst: c\n1. 3 c1-c2\n2. 3 d3-d2\n2\n3 c3xc2\nResult: l resigns",
    "Гвиддвилл 1\nПозиция: 8/8/8/8/2kPk3/8/8/8 l\n6 d4:е4\n5 с4-d4\n6 e4xd4\nИтог: победа Ллеу",
]


def in_python(text):
    try:
        record = Record.parse(text)
    except CodedError as error:
        return [error.key, error.details]
    game = record.game
    result = game.result and [game.result.ending, game.result.winner]
    lost = [[piece.letter for piece in game.captured(side)] for side in Side]
    return [str(record), str(game.position), game.quiet, result, lost]


def damaged(text, dice):
    for _ in range(dice.choice([1, 1, 1, 2, 10])):
        at = dice.randint(0, len(text))
        text = text[:at] + dice.choice(["", *SIGNS]) + text[at + dice.choice([0, 1, 1, 6]) :]
    return text


def test_whole_games_agree_as_records_and_as_links(twin, games):
    texts = [*SHORT, *(str(Record(game)) for game in games)]
    expected = [in_python(text) for text in texts]
    assert all(len(it) == 5 for it in expected)
    assert twin("record", texts) == expected
    assert twin("link", twin("linkTo", texts)) == expected


def test_the_parsers_agree_on_damaged_records(twin, books):
    dice = random.Random(1)
    texts = [damaged(text, dice) for text in SHORT * 800]
    texts += ["", "#", "1\n" * 10_001, " " * 1_000_001]
    texts += ["Gwyddbwyll 1\n1\nFirst: c", SHORT[1].replace("победа Ллеу", "ничья")]
    texts += [SHORT[1].replace("2kPk3", "3P4")]
    texts += [f"Gwyddbwyll 1\n3 {sign * 300_000}!" for sign in ", -.1"]
    told = twin("record", texts)
    for text, js in zip(texts, told, strict=True):
        assert js == in_python(text), text[:200]
    errors = [js for js in told if len(js) == 2]
    assert len({key for key, _ in errors if key.startswith("record.")}) == 18
    assert len(errors) < 0.95 * len(texts)
    for book in books.values():
        for key, details in errors:
            assert book.words.say(key, **details)


def test_a_damaged_link_gives_a_game_or_a_coded_error(twin):
    dice = random.Random(2)
    links = twin("linkTo", SHORT)
    for js in twin("link", [damaged(link, dice) for link in links * 500]):
        if len(js) == 2:
            assert "line" not in js[1]
        else:
            assert in_python(js[0]) == js
