"""Prints ale-py's frames a second at Ms. Pac-Man: bare, then with RGB."""

import random
import time

from ale_py import ALEInterface, LoggerMode, roms

SECONDS = 3.0


def frames_a_second(ale: ALEInterface, draws: bool) -> float:
    """Plays at random, one frame an action, and begins again at the end."""
    actions = random.Random(1).choices(ale.getMinimalActionSet(), k=500)
    screen = ale.getScreenRGB()
    frames, start = 0, time.perf_counter()
    while (taken := time.perf_counter() - start) < SECONDS:
        for action in actions:
            ale.act(action)
            if draws:
                ale.getScreenRGB(screen)
            if ale.game_over():
                ale.reset_game()
        frames += len(actions)
    return frames / taken


def main() -> None:
    """Prints both figures on one line."""
    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.setInt("random_seed", 1)
    ale.setInt("frame_skip", 1)
    ale.loadROM(roms.get_rom_path("ms_pacman"))
    print(frames_a_second(ale, draws=False), frames_a_second(ale, draws=True))


if __name__ == "__main__":
    main()
