"""A window that shows a game, for the `human` render mode and for `watch`."""

import math
import os
import time
import warnings
from typing import TYPE_CHECKING

import numpy as np
import numpy.typing as npt

if TYPE_CHECKING:
    import pygame

FRAMES_PER_SECOND = 60
"""The game's real speed: it has a frame for each tick."""

_MAX_DELAY = 0.1
"""A window that is this many seconds late does not try to catch up."""

_INVISIBLE_DRIVERS = ("dummy", "offscreen")
"""The video drivers that SDL falls back on when it finds no display."""


class NoDisplayError(RuntimeError):
    """A window was asked for, and this machine has no display."""


class Window:
    """Shows frames in real time. It opens when it is given the first.

    A copy or a pickle of it is a new window, which has not opened yet.

    Attributes:
        is_closed: Whether it has been closed, by `close` or by the person who
            watches. After that, `show` does nothing and takes no time.
    """

    def __init__(self, title: str = "Laberinto") -> None:
        self.is_closed = False
        self._title = title
        self._window: pygame.Window | None = None
        self._keys: list[str] = []
        self._due = 0.0

    def __reduce__(self) -> tuple[type["Window"], tuple[str]]:
        return Window, (self._title,)

    def open(self) -> None:
        """Opens the window, unless it is open.

        Raises:
            NoDisplayError: If there is no display.
        """
        if self._window is None:
            self._window = _open(self._title)
            _windows[self._window.id] = self

    def show(self, frame: npt.NDArray[np.uint8]) -> None:
        """Shows an RGB `frame`, once the one before has had its time.

        With no display, it warns and closes. It must not raise, because
        Gymnasium's `check_env` tries every render mode, on servers too.
        """
        if self.is_closed:
            return
        try:
            self.open()
        except NoDisplayError as error:
            self.close()
            warnings.warn(str(error), RuntimeWarning, stacklevel=2)
            return
        _handle_events()
        if self._window is None:
            return
        _paint(self._window.get_surface(), frame)
        if _is_visible():
            self._wait()
        self._window.flip()

    def _wait(self) -> None:
        """Sleeps until the next frame is due."""
        now = time.monotonic()
        if now > self._due + _MAX_DELAY:
            self._due = now
        time.sleep(max(self._due - now, 0))
        self._due += 1 / FRAMES_PER_SECOND

    def take_keys(self) -> list[str]:
        """Returns the names of the keys pressed since the last call."""
        keys, self._keys = self._keys, []
        return keys

    def set_title(self, title: str) -> None:
        """Changes the text in the window's frame."""
        if self._window is not None and title != self._title:
            self._window.title = title
        self._title = title

    def close(self) -> None:
        """Closes the window for good. It may be called more than once."""
        self.is_closed = True
        if self._window is not None:
            del _windows[self._window.id]
            self._window.destroy()
            self._window = None


_windows: dict[int, Window] = {}
"""The open windows, by SDL's number. SDL has one queue of events for all."""


def _open(title: str) -> "pygame.Window":
    """Opens a window, at twice the game's size if the display has room."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Otherwise SDL would catch the signal that asks the process to end.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    import pygame

    advice = (
        'get pictures with render_mode="rgb_array", or with '
        "watch(..., show=False).save_gif(path)"
    )
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"no window opens ({error}): {advice}") from error
    if not _is_visible() and not os.getenv("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplayError(f"there is no display for a window: {advice}")
    width, height = pygame.display.get_desktop_sizes()[0]
    size = (1280, 720) if width > 1280 and height > 800 else (640, 360)
    return pygame.Window(title, size, resizable=True)


def _is_visible() -> bool:
    """Whether windows are on a display, where somebody may watch them."""
    import pygame

    return pygame.display.get_driver() not in _INVISIBLE_DRIVERS


def _handle_events() -> None:
    """Gives each open window its keys, and closes those that are told to."""
    import pygame

    for event in pygame.event.get():
        source = getattr(event, "window", None)
        for window in list(_windows.values()):
            if source is None or source is not window._window:
                continue
            is_key = event.type == pygame.KEYDOWN
            if event.type == pygame.WINDOWCLOSE or (
                is_key and event.key == pygame.K_ESCAPE
            ):
                window.close()
            elif is_key:
                window._keys.append(pygame.key.name(event.key))


def _paint(surface: "pygame.Surface", frame: npt.NDArray[np.uint8]) -> None:
    """Fits `frame` in the middle of `surface`, with sharp pixels."""
    import pygame

    height, width, _ = frame.shape
    data = np.ascontiguousarray(frame).data
    picture = pygame.Surface((width, height), 0, surface)
    picture.blit(pygame.image.frombuffer(data, (width, height), "RGB"))
    area = picture.get_rect().fit(surface.get_rect())
    if area.size != surface.get_size():
        surface.fill("black")
    # A whole multiple keeps the pixels square. Smoothing from the next one down
    # to the window's size blends only their edges.
    factor = max(1, math.ceil(area.width / width))
    picture = pygame.transform.scale_by(picture, factor)
    if picture.get_size() != area.size:
        picture = pygame.transform.smoothscale(picture, area.size)
    surface.blit(picture, area)
