import random

import pytest

from rulebook.catalog import Catalog, Example
from rulebook.games.registry import all_content
from rulebook.rules.gwyddbwyll import PASS, START, Game, Side, captures, legal_moves


@pytest.fixture(scope="session")
def draw(tmp_path_factory, books):
    """Checks an example file's text or bytes, and gives its figure."""
    path = tmp_path_factory.mktemp("examples") / "mine.toml"

    def figure(text, lang="en"):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        [example] = Catalog.load(all_content(), [path]).all(Example)
        return example.figure(books[lang].words)

    return figure


@pytest.fixture(scope="session")
def games():
    """Seeded games between players who capture when they can."""
    found = []
    for seed in (2, 5, 26, 27):
        dice = random.Random(seed)
        game = Game(START.with_turn(dice.choice(list(Side))))
        while not game.result:
            roll = dice.randint(1, 6)
            moves = captures(game.position, roll) or [*legal_moves(game.position, roll), PASS]
            game = game.play(roll, dice.choice(moves))
        found.append(game)
    return found
