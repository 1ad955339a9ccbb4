"""Moved."""

from rulebook.game import Commands  # noqa: F401
from rulebook.terminal.options import *  # noqa: F403
