"""Each program of the course that needs no torch runs, and tells its result."""

import runpy
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("first_agent.py", "Mean score"),
        ("a_star.py --size 15 11", "is won."),
        ("expectimax.py --games 1 --steps 50", "ms"),
        ("class_tournament.py --seeds 1", "Did you mean: 'legal_actions'?"),
    ],
)
def test_an_example_runs(command, expected, tmp_path, monkeypatch, capsys):
    name, *arguments = command.split()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    runpy.run_path(str(EXAMPLES / name), run_name="__main__")
    assert expected in capsys.readouterr().out
