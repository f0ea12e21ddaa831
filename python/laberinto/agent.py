"""Runs a hand-in, which is a Python file that defines `act(state)`.

`python -m laberinto.agent FILE` speaks the agents' protocol for it, so it can
be given to `--agent`. `laberinto.evaluate` runs each hand-in this way.
"""

import argparse
import base64
import contextlib
import json
import operator
import os
import pickle
import random
import signal
import sys
import traceback
import types
from pathlib import Path
from typing import BinaryIO

import numpy as np

from laberinto import _loading
from laberinto._loading import Act
from laberinto._native import State

# This module is a command, and offers nothing to import.
__all__: list[str] = []

# The seconds that a game's first answer usually has.
_FIRST_MOVE_TIME = 2.0
# After this many seconds beyond its time, an answer may never come. The host
# waits twice as long before it kills the process.
_SUSPICIOUS_DELAY = 1.0
# The files that are left out of a hand-in's traceback.
_OUR_FILES = (__file__, _loading.__file__, "<frozen runpy>")


def _serve(act: Act, messages: BinaryIO, answers: BinaryIO) -> None:
    """Plays with `act`, game after game, until the `messages` end."""
    answers.write(b'{"protocol": 1, "view": "state"}\n')
    seat, move_time, state = 0, 0.0, None
    for line in messages:
        message = json.loads(line)
        if message["type"] == "start":
            seat, move_time = message["seat"], message["move_time"]
            _seed(message["random"])
        elif message["type"] == "turn":
            # The last state has distances that this one can use.
            data = base64.b64decode(message["state"])
            state = State._restore(data, seat, state)
            least = _FIRST_MOVE_TIME if message["turn"] == 1 else 0
            _set_alarm(max(move_time, least) + _SUSPICIOUS_DELAY)
            action = _spell(act(state))
            _set_alarm(0)
            answer = f'{{"turn": {message["turn"]}, "action": {action}}}\n'
            answers.write(answer.encode())


def _set_alarm(seconds: float) -> None:
    """Has `_report_delay` called after `seconds`, or never if they are 0."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _report_delay(_signal: int, frame: types.FrameType | None) -> None:
    """Prints where the hand-in is, which shows an endless loop."""
    stack = traceback.extract_stack(frame)
    own = [it for it in stack if it.filename not in _OUR_FILES]
    lines = "".join(traceback.format_list(own))
    print(f"The answer is long overdue. It is at:\n{lines}", end="")


def _seed(seed: int) -> None:
    """Makes an agent that plays at random get the same mark every time."""
    random.seed(seed)
    # This is the generator behind the functions of `np.random`.
    np.random.seed(seed)  # noqa: NPY002


def _spell(action: object) -> str:
    """Returns the JSON of what `act` has returned."""
    if isinstance(action, str):
        return json.dumps(action)
    if hasattr(action, "__index__") and not isinstance(action, bool):
        # An array has that method too, but may refuse.
        with contextlib.suppress(TypeError):
            return str(operator.index(action))
    raise TypeError(
        f"act must return an action, its number or its name, not {action!r}"
    )


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Returns standard input and output, and hides them from the hand-in.

    What it prints then goes to standard error, and `input()` finds nothing.
    """
    messages = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return messages, answers


def _unpickle(file: Path) -> Act:
    """Returns the function that `evaluate` has pickled into `file`."""
    folders, pickled = pickle.loads(file.read_bytes())
    sys.path += [folder for folder in folders if folder not in sys.path]
    act: Act = pickle.loads(pickled)
    return act


def _report(
    kind: type[BaseException],
    error: BaseException,
    frames: types.TracebackType | None,
) -> None:
    """Prints an exception, with a traceback that begins in the hand-in."""
    while frames and frames.tb_frame.f_code.co_filename in _OUR_FILES:
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def _main() -> None:
    """Serves the hand-in that the command line names."""
    parser = argparse.ArgumentParser(
        prog="python -m laberinto.agent",
        description="Speaks the agents' protocol for a Python hand-in.",
    )
    parser.add_argument("file", type=Path, help="it defines act(state)")
    parser.add_argument(
        "--pickled", action="store_true", help=argparse.SUPPRESS
    )
    arguments = parser.parse_args()
    file = arguments.file.absolute()
    if not file.is_file():
        parser.error(f"there is no file {arguments.file}")
    messages, answers = _take_standard_streams()
    sys.excepthook = _report
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, _report_delay)
    # A hand-in may read its arguments, or draw random weights, as it loads.
    sys.argv = [str(file)]
    _seed(0)
    try:
        if arguments.pickled:
            act = _unpickle(file)
        else:
            # It finds its own data files as it did when it was written.
            os.chdir(file.parent)
            act = _loading.load(file)
        _serve(act, messages, answers)
    except SystemExit as error:
        # Python would not say which line has called `exit`.
        _report(SystemExit, error, error.__traceback__)
        raise


if __name__ == "__main__":
    _main()
