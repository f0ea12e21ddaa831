"""Runs a hand-in in this process, as if it had a process of its own."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from laberinto._actions import ActionLike
from laberinto._loading import load
from laberinto._native import State


class HandIn:
    """The function `act` of a file, which runs in that file's folder.

    Two students may each have a `util.py`. So the modules that lie beside the
    file are in `sys.modules` only while it runs.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        file = Path(path).expanduser().absolute()
        file.stat()  # Otherwise the error would name only a missing folder.
        self._folder = file.parent
        self._modules: dict[str, ModuleType] = {}
        with self._in_folder():
            self._act = load(file)

    def __call__(self, state: State) -> ActionLike:
        """Returns the action that it chooses."""
        with self._in_folder():
            return self._act(state)

    @contextlib.contextmanager
    def _in_folder(self) -> Iterator[None]:
        """Lets it find its own data files and modules, for a while."""
        folder = str(self._folder)
        with contextlib.chdir(folder):
            if folder in sys.path:
                # The caller imports from there too, so they share the modules.
                yield
                return
            others = set(sys.modules)
            sys.path.append(folder)
            sys.modules.update(self._modules)
            try:
                yield
            finally:
                sys.path.remove(folder)
                own = list(filter(self._is_own, sys.modules.keys() - others))
                self._modules = {name: sys.modules.pop(name) for name in own}

    def _is_own(self, name: str) -> bool:
        """Whether the module with this name was found in its folder."""
        package = sys.modules.get(name.partition(".")[0])
        spec = getattr(package, "__spec__", None)
        if spec is None:
            return False
        places = spec.submodule_search_locations or [spec.origin or ""]
        return any(Path(place).parent == self._folder for place in places)
