"""scenario-2.zip is a club's Corners scenario, and a game of it, from the second release."""

from pathlib import Path
from zipfile import ZipFile

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture
def club(tmp_path):
    ZipFile(Path(__file__).with_name("scenario-2.zip")).extractall(tmp_path)
    return tmp_path


def test_its_record_replays_to_the_same_end(rulebook, club):
    record = club / "diagrams/example-of-play.toml"
    done = rulebook("check", record)
    assert done.code == 0, done.err
    record.write_text(record.read_text("utf-8").replace("round = 21", "round = 22"), "utf-8")
    assert rulebook("check", record).code == 2


def test_its_scenario_takes_the_place_of_ours(rulebook, club):
    done = rulebook("corners", "playtest", "--content", club, "--games", 1, "--json")
    assert '"last_round": 40' in done.out
