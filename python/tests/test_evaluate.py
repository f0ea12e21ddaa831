"""Grading hand-ins with `evaluate`."""

import csv
import json
import os
import signal
import subprocess
import sys
import tempfile
import time

import pytest

import laberinto as lab

CORRIDOR = lab.Level("######\n#P...#\n######")
RIGHT = "def act(state):\n    return 'right'\n"
# No test may fail because the machine is busy.
PATIENT = {"move_time": 60, "start_time": 120, "max_steps": 10}


def grade(agents, **arguments):
    usual = {"level": CORRIDOR, "seeds": [1, 2], **PATIENT}
    return lab.evaluate(agents, "pacman", **usual | arguments)


def scores(results):
    return {row["name"]: row["score"]["value"] for row in results.standings}


def hand_in(folder, name, source):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source.encode() if isinstance(source, str) else source)
    return path


def test_a_class_is_graded_and_each_failure_keeps_its_cause(tmp_path):
    windows = "# Muñoz\r\nprint('¡hola!')\r\n" + RIGHT.replace("\n", "\r\n")
    for name, source in {
        "Ana María (1).py": windows.encode("utf-8-sig"),
        "=crash.py": "def act(state):\n    return 1 / 0\n",
        "forgetful.py": "def act(state):\n    pass\n",
        "array.py": "import numpy\nact = lambda state: numpy.array([2])",
        # This name must not hide the standard module from the others.
        "fractions.py": "def agent(state):\n    return 0\n",
        "luis.py": "from fractions import Fraction\n" + RIGHT,
        "._luis.py": b"\0\5\26\7",
    }.items():
        hand_in(tmp_path, name, source)
    results = grade(f"{tmp_path}/*.py", seeds=[1])
    results.to_csv(tmp_path / "out" / "marks.csv")
    with (tmp_path / "out" / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert {name: row["score"] for name, row in rows.items()} == {
        "Ana María (1)": "30.00",
        "luis": "30.00",
        "'=crash": "0.00",
        "forgetful": "0.00",
        "array": "0.00",
        "fractions": "0.00",
    }
    assert "ZeroDivisionError" in rows["'=crash"]["message"]
    assert "not None" in str(results)
    assert "not array([2])" in str(results)
    assert "line 2, in act" in str(results)
    assert "_serve" not in json.dumps(results.games)
    assert "does not define a function act" in rows["fractions"]["message"]


def test_a_hand_in_finds_the_modules_and_the_data_beside_it(tmp_path):
    source = "import moves\ndef act(state):\n    return moves.ONLY\n"
    for student, action in [("ana", "right"), ("luis", "wait")]:
        hand_in(tmp_path, f"{student}/agent.py", source)
        hand_in(tmp_path, f"{student}/moves.py", "ONLY = open('a.txt').read()")
        hand_in(tmp_path, f"{student}/a.txt", action)
    assert scores(grade(tmp_path / "*/agent.py")) == {"ana": 30, "luis": 0}


def test_the_trial_games_that_are_left_in_a_hand_in_are_skipped(tmp_path):
    source = """
from __future__ import annotations
import argparse
import laberinto as lab

argparse.ArgumentParser().parse_args()
act = lambda state: "wait"
result = lab.watch(act, "pacman", show="window")
score = result.score
print(score, lab.evaluate("bot", "pacman", seeds=1).to_csv("own.csv"))
lab.evaluate("bot", "pacman", seeds=1).to_csv("own.csv")

def act(state: NotDefined):
    return "right"
"""
    hand_in(tmp_path, "ana.py", source)
    hand_in(tmp_path, "luis.py", source + "misspelt")
    hand_in(tmp_path, "quits.py", "import sys\nsys.exit()")
    results = grade(tmp_path, seeds=[1])
    assert scores(results) == {"ana": 30, "luis": 0, "quits": 0}
    assert "name 'misspelt' is not defined" in str(results)
    assert "sys.exit()" in str(results)
    assert not (tmp_path / "own.csv").exists()


@pytest.mark.skipif(os.name != "posix", reason="it needs an alarm signal")
def test_a_hand_in_that_hangs_is_shown_the_line_where_it_was(tmp_path):
    source = (
        "import time\n"
        "def act(state):\n"
        "    while state.tick: time.sleep(1)\n"
        "    return 'left'\n"
    )
    path = hand_in(tmp_path, "stuck.py", source)
    [game] = grade(path, seeds=[1], move_time=0.01, first_move_time=60).games
    failure = game["seats"][0]["failure"]
    assert failure["cause"] == "hung"
    assert 'stuck.py", line 3, in act' in failure["stderr"]


def test_what_a_folder_has_besides_python_files_is_named(tmp_path):
    for name in ["eva.ipynb", "luis/agent.py", "__MACOSX/x", ".DS_Store"]:
        hand_in(tmp_path, name, RIGHT)
    with (
        pytest.warns(UserWarning, match=r"\['eva.ipynb', 'luis'\]") as caught,
        pytest.raises(FileNotFoundError),
    ):
        grade(tmp_path)
    assert caught[0].filename == __file__


@pytest.mark.skipif(sys.platform != "linux", reason="others refuse the name")
def test_a_file_name_in_latin_1_is_named(tmp_path):
    hand_in(tmp_path, os.fsdecode(b"Mu\xf1oz.py"), RIGHT)
    with pytest.raises(ValueError, match=r"oz\.py' is not UTF-8"):
        grade(tmp_path)


def test_an_error_does_not_lose_the_games_that_were_played(
    tmp_path, monkeypatch
):
    def rescued(caught):
        [note] = caught.value.__notes__
        file = tmp_path / note.partition(" saved in ")[2] / "results.json"
        return json.loads(file.read_text())["games"]

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "2-bot.replay").mkdir()
    with pytest.raises(OSError, match="2-bot") as caught:
        grade("bot", replays=tmp_path, jobs=1)
    assert [game["number"] for game in rescued(caught)] == [1]
    results = grade("bot")
    with pytest.raises(OSError, match="2-bot") as caught:
        results.to_csv(tmp_path / "2-bot.replay")
    assert rescued(caught) == results.games


def test_functions_commands_and_bots_play_in_one_table(tmp_path):
    action = lab.Action.RIGHT
    path = hand_in(tmp_path, "right.py", RIGHT)
    command = lab.Command(sys.executable, "-m", "laberinto.agent", path)
    agents = {"closure": lambda _: action, "command": command, "ours": "bot"}
    assert scores(grade(agents)) == dict.fromkeys(agents, 30)


def test_a_graded_agent_cannot_read_the_future_from_its_state(tmp_path):
    def future(state):
        for _ in range(25):
            state = state.successor("wait")
        return str([enemy.cell for enemy in state.enemies])

    def spy(state):
        with (tmp_path / "seen").open("a") as file:
            print(future(state), file=file)
        return "wait"

    rows = ["#" * 13, "#P.#" + " " * 8 + "#", *["####" + " " * 8 + "#"] * 5]
    level = lab.Level("\n".join([*rows, "####  3  4  #", "#" * 13]))
    grade(spy, level=level, seeds=[7], max_steps=1)
    truth = future(lab.State("pacman", level=level, seed=7))
    [seen] = (tmp_path / "seen").read_text().splitlines()
    assert seen.count("(") == 2
    assert seen != truth


def test_an_agent_that_plays_at_random_always_gets_the_same_marks(tmp_path):
    source = (
        "import random\n"
        "order = random.sample(range(5), 5)\n"
        "act = lambda state: random.choice(order)\n"
    )
    path = hand_in(tmp_path, "dice.py", source)
    arguments = {"level": None, "seeds": range(4), "max_steps": 30}
    one, two = (grade(path, jobs=jobs, **arguments).games for jobs in (1, 2))
    assert one == two
    assert len({game["seats"][0]["score"] for game in one}) > 1


def test_agents_meet_in_battles_with_ratings_and_replays(tmp_path):
    def reckless(state):
        return "bomb"

    results = lab.evaluate(
        [reckless, "bot:fair"],
        "bomberman",
        "battle",
        players=2,
        seeds=2,
        replays=tmp_path,
        **PATIENT | {"max_steps": 50},
    )
    best, worst = results.standings
    assert (best["name"], best["wins"], worst["wins"]) == ("bot:fair", 4, 0)
    assert best["rating"]["value"] > worst["rating"]["value"]
    assert len(list(tmp_path.glob("*.replay"))) == 4
    results.to_json(tmp_path / "all.json")
    assert len(json.loads((tmp_path / "all.json").read_text())["seeds"]) == 2
    assert results.table("es") != results.table()


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_stops_the_games_and_leaves_no_process(tmp_path):
    source = (
        "import os\n"
        "def act(state):\n"
        "    open('new', 'w').write(str(os.getpid()))\n"
        "    os.rename('new', 'pid')\n"
        "    while True: pass\n"
    )
    path = hand_in(tmp_path, "endless.py", source)
    script = (
        "import signal, sys, laberinto as lab\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "lab.evaluate(sys.argv[1], 'pacman', seeds=1, move_time=600)\n"
    )
    command = [sys.executable, "-c", script, path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as host:
        while not (tmp_path / "pid").exists():
            assert host.poll() is None
            time.sleep(0.02)
        host.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in host.communicate(timeout=60)[1]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


@pytest.mark.parametrize(
    ("agents", "arguments", "error", "message"),
    [
        ("nowhere/*.py", {}, FileNotFoundError, "no hand-in matches"),
        ({"ana": "ana.py"}, {}, FileNotFoundError, "ana.py"),
        ([], {}, ValueError, "entrant"),
        ([3], {}, TypeError, "an agent is"),
        ("bot:hard", {}, ValueError, "bot:weak"),
        ("bot", {"seeds": [1, 1]}, ValueError, "seed 1"),
        ("bot", {"seeds": [-1]}, ValueError, "at least 0"),
        ("bot", {"seeds": range(10**12)}, ValueError, "at most 1000000"),
        ("bot", {"seeds": "10"}, TypeError, "a count or a list"),
        ("bot", {"move_time": float("nan")}, ValueError, "move_time"),
        ("bot", {"jobs": 0}, ValueError, "jobs"),
        ("bot", {"backend": "dask"}, ValueError, "'local', 'ray'"),
        ("bot", {"seed": 3}, TypeError, "seed"),
        ("bot", {"replays": __file__}, FileExistsError, "test_evaluate"),
    ],
)
def test_a_bad_argument_is_named(agents, arguments, error, message):
    with pytest.raises(error, match=message):
        grade(agents, **arguments)
