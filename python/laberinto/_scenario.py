"""The arguments that say what is played, which every entry point shares."""

import json
from collections.abc import Mapping
from typing import TypedDict

from laberinto import _checks, _native
from laberinto._levels import LevelLike, level_spec


class ScenarioArguments(TypedDict, total=False):
    """The keyword arguments of `make_scenario`, for `**arguments`."""

    level: LevelLike
    stage: int | None
    players: int | None
    options: Mapping[str, object] | None


def make_scenario(
    game: str,
    mode: str | None = None,
    *,
    level: LevelLike = None,
    stage: int | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
) -> _native.Scenario:
    """Checks what is to be played.

    Args:
        game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
        mode: One of the game's modes. By default, it is the first.
        level: The board. By default, it is the built-in one.
        stage: The built-in stage or arena to start at, counted from 1.
        players: The number of players, bots included.
        options: The mode's options, such as `{"items": "party"}`.
    """
    game = _checks.text("game", game)
    mode = None if mode is None else _checks.text("mode", mode)
    counts = {"stage": stage, "players": players}
    spec = {
        "game": game,
        "mode": mode,
        "level": level_spec(level, game, mode),
        "options": _checks.options(options),
    } | {
        name: _checks.whole_number(name, count)
        for name, count in counts.items()
        if count is not None
    }
    return _native.Scenario(json.dumps(spec))
