"""The names of a board's files and ranks."""

from rulebook.draw.grid import Grid
from rulebook.draw.scene import INK, Group, Text

_SIZE = 16


def coordinates(grid: Grid) -> Group:
    """Letters under the board and numbers to its left. Leave 22 units for each."""
    below = grid.rows * grid.cell + _SIZE
    bottom_row, left_column = grid.squares[-grid.columns :], grid.squares[:: grid.columns]
    files = [Text(grid.centre(it)[0], below, it[0], _SIZE) for it in bottom_row]
    ranks = [Text(-11, grid.centre(it)[1] + 5, it[1:], _SIZE) for it in left_column]
    return Group((*files, *ranks), INK)
