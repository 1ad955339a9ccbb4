"""Moved."""

from rulebook.terminal.output import *  # noqa: F403
