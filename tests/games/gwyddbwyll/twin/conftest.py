from pathlib import Path

import pytest

from bridge import Module
from rulebook.games.gwyddbwyll.facts import facts


@pytest.fixture
def twin():
    """Asks a function of twin.js about each case; a case is its argument, or a list of them."""
    module = Module(Path(__file__).with_name("twin.js"))
    return lambda question, cases: module.call("answer", facts(), question, cases)
