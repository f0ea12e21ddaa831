"""Runs the file of a hand-in, except for any games that it starts as a test.

Students leave a call of `watch` or `evaluate` in their files. When the file is
graded, that would open a window, or load the file again without end.
"""

import __future__

import ast
import contextvars
import os
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from laberinto._actions import ActionLike
from laberinto._native import State

Act: TypeAlias = Callable[[State], ActionLike]
"""An agent: a function that chooses an action for a state."""

_IS_LOADING = contextvars.ContextVar("is_loading", default=False)


class _Skipped(BaseException):
    """Abandons a statement. A hand-in's `except Exception` lets it pass."""


def skip_if_loading() -> None:
    """If a hand-in is being loaded, abandons its present statement."""
    if _IS_LOADING.get():
        raise _Skipped


def load(path: str | os.PathLike[str]) -> Act:
    """Runs the file at `path`, and returns its function `act`.

    The file may import the modules that lie beside it. Its `__name__` is not
    `"__main__"`, so a demonstration under that test does not run. A statement
    that calls `watch` or `evaluate` is skipped too.
    """
    file = Path(path).expanduser().absolute()
    # It goes last, or one student's `random.py` would break a whole class.
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    module = types.ModuleType(f"laberinto_hand_in_{len(sys.modules)}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    _run_file(file, module)
    act: object = vars(module).get("act")
    if not callable(act):
        raise ValueError(f"{file.name} does not define a function act(state)")
    return act


def _run_file(file: Path, module: types.ModuleType) -> None:
    """Runs `file` in `module`, except the statements that play games."""
    tree = ast.parse(file.read_bytes(), str(file))
    # This finds the errors of syntax that only a whole file can show.
    flags = compile(tree, file, "exec").co_flags
    flags &= __future__.annotations.compiler_flag
    missing: set[str] = set()
    token = _IS_LOADING.set(True)
    try:
        for statement in tree.body:
            part = ast.Module([statement], [])
            try:
                exec(compile(part, file, "exec", flags), vars(module))
            except (_Skipped, NameError) as error:
                # If `result = lab.watch(...)` was skipped, so is its use.
                if isinstance(error, NameError) and error.name not in missing:
                    raise
                missing |= _assigned_names(statement)
                place = f"{file.name}, line {statement.lineno}"
                print(f"{place}: skipped a trial game", file=sys.stderr)
    finally:
        _IS_LOADING.reset(token)


def _assigned_names(statement: ast.stmt) -> set[str]:
    """The variables to which `statement` gives a value."""
    return {
        node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
