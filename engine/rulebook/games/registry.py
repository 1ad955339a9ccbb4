"""Our games, and those that other packages add through the entry point `rulebook.games`."""

from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.game import Game
from rulebook.games import corners, gwyddbwyll


@cache
def registered_games() -> tuple[Game, ...]:
    """The first is the game of a file whose keys and folder leave it open."""
    games = [gwyddbwyll.GAME, corners.GAME]
    for entry in sorted(entry_points(group="rulebook.games"), key=lambda it: it.name):
        try:
            games.append(_checked(entry.load(), games))
        # Another package's code may raise anything.
        except Exception as error:
            cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            broken = InputError(
                "mistake.game.broken", name=repr(entry.name), entry=entry.value, cause=cause
            )
            raise broken from error
    return tuple(games)


def _checked(game: object, others: list[Game]) -> Game:
    if not isinstance(game, Game):
        raise InputError("mistake.game.type")
    if any(game.id == other.id for other in others):
        raise InputError("mistake.game.id", id=repr(game.id))
    if game.folder and not any((game.folder / part).is_dir() for part in ("docs", "diagrams")):
        raise InputError("mistake.game.folder", folder=game.folder)
    return game


def all_content(extra: Path | None = None, rules_file: Path | None = None) -> Content[Game]:
    """Every registered game, with a host's folder laid over them."""
    return Content(extra, registered_games(), rules_file)
