"""The options and the output that all commands share, a game's among them."""
