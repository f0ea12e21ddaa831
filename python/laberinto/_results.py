"""The results of `evaluate`."""

import contextlib
import json
import os
import tempfile
from pathlib import Path
from typing import Any, Literal, TypeAlias

from laberinto import _native

Language: TypeAlias = Literal["en", "es"]


class Results:
    """The ranking of a tournament, and the record of each game.

    Print it to see the table, with the causes of any failures.
    """

    def __init__(self, results: _native.Results) -> None:
        self._results = results

    def __repr__(self) -> str:
        return self.table()

    @property
    def standings(self) -> list[dict[str, Any]]:
        """The entrants, with the best first, as the JSON gives them."""
        return list(json.loads(self._results.json())["standings"])

    @property
    def games(self) -> list[dict[str, Any]]:
        """The record of each game, as the JSON gives it."""
        return list(json.loads(self._results.json())["games"])

    def table(self, language: Language = "en") -> str:
        """Returns the ranked table, in English or in Spanish."""
        return self._results.table(language).rstrip("\n")

    def to_csv(
        self,
        path: str | os.PathLike[str],
        *,
        games: bool = False,
        language: Language = "en",
    ) -> None:
        """Writes a file for a spreadsheet, with a row for each entrant.

        Args:
            path: The file to write.
            games: Whether to write a row for each entrant of each game instead.
            language: The language in which failures are explained.
        """
        write = self._results.games_csv if games else self._results.csv
        self._write(path, write(language))

    def to_json(self, path: str | os.PathLike[str]) -> None:
        """Writes all the results as JSON."""
        self._write(path, self._results.json())

    def _write(self, path: str | os.PathLike[str], text: str) -> None:
        """Writes `text` in such a way that no long run is lost."""
        file = Path(path).expanduser()
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())
        except OSError as error:
            # On Windows, it is enough that a spreadsheet has the file open.
            rescue(self._results, error)
            raise


def rescue(results: _native.Results, error: BaseException) -> None:
    """Saves the `results` that `error` would lose, and notes on it where."""
    with contextlib.suppress(OSError):
        folder = Path(tempfile.mkdtemp(prefix="laberinto-results-"))
        for name, text in {
            "results.json": results.json(),
            "entrants.csv": results.csv("en"),
            "games.csv": results.games_csv("en"),
        }.items():
            (folder / name).write_bytes(text.encode())
        error.add_note(f"The games that were played are saved in {folder}")
