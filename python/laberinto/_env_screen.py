"""The render modes of an environment."""

import gymnasium
import numpy as np
from numpy.typing import NDArray

from laberinto import _native
from laberinto._window import Window


class Screen:
    """Draws an environment as its `render_mode` asks."""

    def __init__(self, mode: str | None) -> None:
        self._mode = mode
        self._window = Window() if mode == "human" else None

    def __reduce__(self) -> tuple[type["Screen"], tuple[str | None]]:
        # A window cannot be copied, so a copy opens its own.
        return Screen, (self._mode,)

    def play(self, environment: _native.Environment) -> None:
        """In the `"human"` mode, shows what has just been played."""
        if self._window:
            while environment.next_frame():
                if not self._window.is_closed:
                    self._window.show(environment.picture())

    def render(
        self, environment: _native.Environment
    ) -> NDArray[np.uint8] | None:
        """Does the work of an environment's `render`."""
        if self._mode == "rgb_array":
            return environment.picture()
        if self._window:
            self._window.show(environment.picture())
        else:
            gymnasium.logger.warn("render() needs a render_mode")
        return None

    def close(self) -> None:
        """Closes the window, if there is one."""
        if self._window:
            self._window.close()
