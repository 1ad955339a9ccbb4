"""A whole game of Corners: `start` a scenario, then `play` each choice that is due."""

from rulebook.rules.corners.game.position import Foul, GameStep, Position
from rulebook.rules.corners.game.referee import play, replay, start

__all__ = ["Foul", "GameStep", "Position", "play", "replay", "start"]
