"""The released address of `catalog.replies`."""

from rulebook.catalog.replies import *  # noqa: F403
