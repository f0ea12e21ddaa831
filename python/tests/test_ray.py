"""`evaluate` on a real Ray.

When Ray starts, it asks the addresses of cloud providers where it is running,
even with its usage reports off. So the test runs this file as a script, in a
network namespace that has nothing but loopback.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import laberinto as lab

SCRIPT = 'PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && exec "$@"'
OFFLINE = ["unshare", "--map-root-user", "--net", "sh", "-c", SCRIPT, "sh"]
SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Ray then takes loopback for this machine's address, on any system.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="it needs Ray")
def test_ray_gives_the_same_results_and_replays_as_one_machine():
    if not shutil.which("unshare") or subprocess.call([*OFFLINE, "true"]):
        pytest.skip("no network namespace can be made")
    # The paths of Ray's sockets must be short.
    with tempfile.TemporaryDirectory() as home:
        run = subprocess.run(
            [*OFFLINE, sys.executable, __file__, home],
            env=os.environ | SETTINGS | {"HOME": home},
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )
    assert run.returncode == 0, run.stderr
    assert "6 games agree" in run.stdout


def compare(home):
    import ray

    (home / "ana").mkdir()
    (home / "ana/way.txt").write_text("right")
    (home / "ana/agent.py").write_text(
        "way = open('way.txt').read()\nact = lambda state: way"
    )

    def play(backend):
        return lab.evaluate(
            [home / "ana/agent.py", lambda state: "left", "bot"],
            "pacman",
            seeds=range(2),
            max_steps=20,
            move_time=60,
            start_time=120,
            replays=home / f"{backend}-replays",
            backend=backend,
        )

    def replays(backend):
        files = (home / f"{backend}-replays").iterdir()
        return {file.name: file.read_bytes() for file in files}

    with pytest.raises(RuntimeError, match=r"ray\.init"):
        play("ray")
    ray.init(num_cpus=2, include_dashboard=False, _temp_dir=str(home / "ray"))
    assert ray.nodes()[0]["NodeManagerAddress"] == "127.0.0.1"
    there, here = play("ray"), play("local")
    ray.shutdown()
    assert there.games == here.games
    assert not any(row["failures"] for row in there.standings)
    assert replays("ray") == replays("local")
    print(len(replays("ray")), "games agree")


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
