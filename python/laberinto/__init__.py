"""Pac-Man, Bomberman and Tom & Jerry, for learning and teaching game AI."""

from laberinto import _native
from laberinto._actions import Action
from laberinto._levels import Generated, Level, LevelWarning, generate

__version__ = _native.VERSION

__all__ = [
    "Action",
    "Generated",
    "Level",
    "LevelWarning",
    "generate",
]
