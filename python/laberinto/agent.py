"""Runs a hand-in, which is a Python file that defines `act(state)`.

`python -m laberinto.agent FILE` speaks the agents' protocol for it, so it can
be given to `--agent`. `laberinto.evaluate` runs each hand-in this way.
"""

import argparse
import base64
import json
import operator
import os
import pickle
import random
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeAlias

import numpy as np

from laberinto._actions import ActionLike
from laberinto._native import State

__all__ = ["Act", "load"]

Act: TypeAlias = Callable[[State], ActionLike]
"""An agent: a function that chooses an action for a state."""


def load(path: str | os.PathLike[str]) -> Act:
    """Runs the file at `path`, and returns its function `act`.

    The file may import the modules that lie beside it. Its `__name__` is not
    `"__main__"`, so a demonstration under that test does not run.
    """
    file = Path(path).expanduser().absolute()
    # It goes last, or one student's `random.py` would break a whole class.
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    module = types.ModuleType(f"laberinto_hand_in_{len(sys.modules)}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    act: object = vars(module).get("act")
    if not callable(act):
        raise ValueError(f"{file.name} does not define a function act(state)")
    return act


def _serve(act: Act, messages: BinaryIO, answers: BinaryIO) -> None:
    """Plays with `act`, game after game, until the `messages` end."""
    answers.write(b'{"protocol": 1, "view": "state"}\n')
    seat, state = 0, None
    for line in messages:
        message = json.loads(line)
        if message["type"] == "start":
            seat = message["seat"]
            # With these, an agent that plays at random gets the same mark
            # every time. It uses the old generator if it calls `np.random`.
            random.seed(message["random"])
            np.random.seed(message["random"])  # noqa: NPY002
        elif message["type"] == "turn":
            # The last state has distances that this one can use.
            data = base64.b64decode(message["state"])
            state = State._restore(data, seat, state)
            action = _spell(act(state))
            answer = f'{{"turn": {message["turn"]}, "action": {action}}}\n'
            answers.write(answer.encode())


def _spell(action: object) -> str:
    """Returns the JSON of what `act` has returned."""
    if isinstance(action, str):
        return json.dumps(action)
    if hasattr(action, "__index__") and not isinstance(action, bool):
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
    ours = (__file__, "<frozen runpy>")
    while frames and frames.tb_frame.f_code.co_filename in ours:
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
    if arguments.pickled:
        act = _unpickle(file)
    else:
        # A hand-in finds its own data files as it did when it was written.
        os.chdir(file.parent)
        act = load(file)
    _serve(act, messages, answers)


if __name__ == "__main__":
    _main()
