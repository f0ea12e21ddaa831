"""The two ways in which `watch` shows an episode."""

import importlib
import math
import time
from collections.abc import Callable

from laberinto import _native
from laberinto._window import FRAMES_PER_SECOND, Window

MAX_SPEED = 64
MIN_SPEED = 1 / 8

STEP_FRAMES = 8
"""How far an arrow key steps: about the time in which a cell is crossed."""

LAST_FRAMES = 90
"""For how many frames a window stays on the end, before it closes."""

MAX_INLINE_SECONDS = 60
"""A longer episode is shown faster in a notebook, as is a heavier one."""

MAX_INLINE_BYTES = 6_000_000
"""About the most that one episode may add to a notebook."""


class Playback:
    """Moves through an episode's film, as the keys say.

    Args:
        episode: The episode, with its film.
        play: Plays one more step of the episode, and returns whether it could.
        speed: How many of the film's frames pass in each of the window's.
    """

    def __init__(
        self,
        episode: _native.FilmedEpisode,
        play: Callable[[], bool],
        speed: float,
    ) -> None:
        self._episode = episode
        self._play = play
        self._speed = speed
        self._is_paused = False
        self._frames_due = 0.0
        self._frames_at_end = 0

    @property
    def has_ended(self) -> bool:
        """Whether the end has been shown for long enough."""
        return self._frames_at_end >= LAST_FRAMES

    @property
    def title(self) -> str:
        """The window's title, which lists the keys."""
        status = "paused" if self._is_paused else f"speed {self._speed:g}"
        keys = "Space: pause, Left/Right: step, Up/Down: speed, Esc: close"
        return f"Laberinto ({status}) - {keys}"

    def press(self, key: str) -> None:
        """Obeys the key with this name."""
        match key:
            case "space":
                self._is_paused = not self._is_paused
            case "up":
                self._speed = min(self._speed * 2, MAX_SPEED)
            case "down":
                self._speed = max(self._speed / 2, MIN_SPEED)
            case "right":
                self._is_paused = True
                for _ in range(STEP_FRAMES):
                    self._next_frame()
            case "left":
                self._is_paused = True
                self._episode.go_back(STEP_FRAMES)
                self._frames_at_end = 0

    def advance(self) -> None:
        """Lets one of the window's frames pass."""
        if self._is_paused:
            return
        self._frames_due += self._speed
        # Slow agents must not keep the window from its keys for long.
        deadline = time.monotonic() + 0.1
        while self._frames_due >= 1 and time.monotonic() < deadline:
            if not self._next_frame():
                self._frames_at_end += 1
                return
            self._frames_due -= 1
        self._frames_due %= 1

    def _next_frame(self) -> bool:
        """Goes to the next frame, if there is one. The agents play for it."""
        while not self._episode.next_frame():
            if not self._play():
                return False
        return True


def show_in_window(
    episode: _native.FilmedEpisode, play: Callable[[], bool], speed: int
) -> None:
    """Shows `episode` while it is played, until it or its window ends."""
    playback = Playback(episode, play, speed)
    window = Window(playback.title)
    try:
        window.open()
        while not (window.is_closed or playback.has_ended):
            for key in window.take_keys():
                playback.press(key)
            playback.advance()
            window.set_title(playback.title)
            window.show(episode.picture())
    finally:
        window.close()


def show_inline(episode: _native.FilmedEpisode, speed: int) -> None:
    """Shows an episode that has been played, in a notebook's cell."""
    # A notebook has IPython, so the package does not depend on it.
    ipython = importlib.import_module("IPython.display")

    gif, used = small_gif(episode, speed)
    ipython.display(ipython.Image(gif, format="gif"))
    if used != speed:
        print(f"Shown at {used} times the real speed, to keep it small.")


def small_gif(episode: _native.FilmedEpisode, speed: int) -> tuple[bytes, int]:
    """Returns a GIF that suits a notebook, and its speed: `speed` or more."""
    frames = episode.count_frames()
    max_frames = MAX_INLINE_SECONDS * FRAMES_PER_SECOND
    speed = max(speed, math.ceil(frames / max_frames))
    # At the speed that leaves only the first and last frames, any size will do.
    while not (
        gif := episode.gif(speed, MAX_INLINE_BYTES if speed < frames else None)
    ):
        speed *= 2
    return gif, speed
