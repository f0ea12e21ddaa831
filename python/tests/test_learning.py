"""The course's lessons on Q-learning and PPO."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import laberinto as lab

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_q_learning_learns_to_seek_food_and_to_avoid_ghosts(capsys):
    lesson = runpy.run_path(str(EXAMPLES / "q_learning.py"))
    weights = lesson["train"](games=6, seed=0)
    assert weights["food"] > 0 > weights["enemy"]
    assert "Up to game   6" in capsys.readouterr().out

    act, state = lesson["agent"](weights), lab.State("pacman", seed=0)
    for _ in range(20):
        state = state.successor(act(state))
    assert state.score >= 150


def test_ppo_saves_a_model_and_its_curve(tmp_path):
    pytest.importorskip("stable_baselines3")
    pytest.importorskip("matplotlib")
    model, curve = tmp_path / "ppo.zip", tmp_path / "ppo.svg"
    command = [sys.executable, EXAMPLES / "ppo.py", "--minutes", "0.001"]
    command += ["--mazes", "2", "--model", model, "--curve", curve]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "4,096 steps" in run.stdout
    assert model.exists()
    assert "<svg" in curve.read_text()
