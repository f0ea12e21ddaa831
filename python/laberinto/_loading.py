"""Runs the file of a hand-in, less the games that it plays to try itself out.

Students leave a call of `watch` or `evaluate` in their files. When the file is
graded, that would open a window, or load the file again without end.
"""

import __future__

import ast
import contextvars
import sys
import types
from pathlib import Path

_IS_LOADING = contextvars.ContextVar("is_loading", default=False)


class _Skipped(BaseException):
    """Abandons a statement. A hand-in's `except Exception` lets it pass."""


def skip_if_loading() -> None:
    """If a hand-in is being loaded, abandons its present statement."""
    if _IS_LOADING.get():
        raise _Skipped


def run_file(file: Path, module: types.ModuleType) -> None:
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
                # `print(result)` goes the way of `result = lab.watch(...)`.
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
