"""The types of the part that is written in Rust, in `src/`.

Each section is one file of that folder.
"""

from typing import final

MAX_LEVEL_BYTES: int
VERSION: str

# scenario.rs

@final
class Scenario:
    def __new__(cls, spec: str) -> Scenario: ...
    @property
    def game(self) -> str: ...
    @property
    def mode(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def action_count(self) -> int: ...

def read_level(
    data: bytes, source: str, game: str, mode: str | None
) -> tuple[str, list[str]]: ...
def generate_level(
    game: str,
    mode: str | None,
    seed: int,
    size: tuple[int, int] | None,
    options: dict[str, str],
) -> str: ...
