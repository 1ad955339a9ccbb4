"""Moved."""

from rulebook.saved_text import *  # noqa: F403
