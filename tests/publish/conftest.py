import pytest

from small_book import SmallBook


@pytest.fixture(scope="session")
def small_book(tmp_path_factory):
    return SmallBook.write(tmp_path_factory.mktemp("small-book"))
