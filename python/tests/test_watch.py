"""`watch`, and the window that it shares with the `human` render mode."""

import copy
import io
import os
import pickle
import subprocess
import sys
import time
from pathlib import Path

import gymnasium as gym
import numpy as np
import pygame
import pytest
from PIL import Image

import laberinto as lab
from laberinto import _watch_views, _window
from laberinto._scenario import make_scenario
from laberinto._watch import _Play

CORRIDOR = lab.Level("######\n#P...#\n######")


@pytest.fixture(autouse=True)
def _invisible_windows(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def right(state):
    return "right"


def wait(state):
    return lab.Action.WAIT


def watch_corridor(agent=right, **arguments):
    arguments = {"level": CORRIDOR, "show": False} | arguments
    return lab.watch(agent, "pacman", **arguments)


def press(key):
    (window,) = _window._windows.values()
    event = pygame.event.Event(pygame.KEYDOWN, key=key, window=window._window)
    pygame.event.post(event)


def test_the_result_tells_how_the_episode_went():
    result = watch_corridor()
    assert (result.score, result.outcome) == (30, "won")
    assert (result.steps, result.winners) == (3, (0,))


def test_the_bot_and_a_hand_in_are_agents(tmp_path):
    path = tmp_path / "ana.py"
    path.write_text("def act(state):\n    return 'right'\n")
    assert watch_corridor(path).outcome == "won"
    assert watch_corridor("bot").outcome == "won"


def test_each_hand_in_has_its_own_modules_and_data_files(tmp_path):
    for name, action in [("ana", "bomb"), ("ben", "wait")]:
        folder = tmp_path / name
        (folder / "tools").mkdir(parents=True)
        (folder / "tools" / "late.py").write_text(f"ACTION = {action!r}")
        (folder / "early.py").write_text(f"ACTION = {action!r}")
        (folder / "action.txt").write_text(action)
        (folder / "agent.py").write_text(
            "import early, pathlib\n"
            "def act(state):\n"
            "    from tools import late\n"
            "    read = pathlib.Path('action.txt').read_text()\n"
            "    assert early.ACTION == late.ACTION == read\n"
            "    return read\n"
        )
    before = (list(sys.path), Path.cwd())
    agents = [tmp_path / name / "agent.py" for name in ("ana", "ben")]
    assert lab.watch(agents, "bomberman", "battle", show=False).winners == (1,)
    assert (sys.path, Path.cwd()) == before
    assert not {"early", "tools", "tools.late"} & sys.modules.keys()


@pytest.mark.parametrize("agent", [wait, "bot"])
def test_an_endless_game_stops_at_the_limit(agent):
    result = lab.watch(agent, "pacman", "arcade", max_steps=7, show=False)
    assert (result.outcome, result.steps) == ("playing", 7)


def test_an_agent_gets_a_resampled_state_and_the_same_one_each_time():
    seen = []

    def remember(state):
        seen.append(state)
        return "wait"

    for _ in range(2):
        lab.watch(remember, "pacman", seed=3, max_steps=1, show=False)
    true = lab.State("pacman", seed=3)
    assert seen[0] == seen[1] != true
    assert seen[0].food == true.food


def test_each_seat_of_a_battle_has_its_agent():
    seats = set()

    def blow_up(state):
        seats.add(state.seat)
        return "bomb"

    result = lab.watch([blow_up, wait], "bomberman", "battle", show=False)
    assert (result.outcome, result.winners, seats) == ("lost", (1,), {0})


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt()])
def test_an_agents_exception_is_unchanged_and_closes_the_window(error):
    def fail(state):
        raise error

    with pytest.raises(type(error)) as caught:
        watch_corridor(fail, show="window")
    assert caught.value is error
    assert not _window._windows


def test_a_window_shows_the_whole_game(monkeypatch):
    monkeypatch.setattr(_watch_views, "LAST_FRAMES", 1)
    assert watch_corridor(show="window", speed=64).outcome == "won"


def test_escape_ends_the_episode():
    def escape(state):
        press(pygame.K_ESCAPE)
        return "right"

    assert watch_corridor(escape, show=True).outcome == "playing"


def test_the_keys_pause_step_and_change_the_speed():
    play = _Play([wait], make_scenario("pacman"), 0, 100)
    playback = _watch_views.Playback(play.episode, play.step, 1)

    def after(*keys):
        for key in keys:
            playback.press(key)
        playback.advance()
        return play.episode.frame

    assert [after(), after("up"), after("space"), after()] == [1, 3, 3, 3]
    assert [after("right", "right"), after("left")] == [19, 11]
    assert [after("down", "down", "space"), after()] == [11, 12]


def test_the_result_saves_a_replay_and_an_animation(tmp_path):
    result = watch_corridor()
    result.save_replay(tmp_path / "game.replay")
    result.save_gif(tmp_path / "game.gif", speed=10)
    env = gym.make("Laberinto/PacMan-v0", level=CORRIDOR).unwrapped
    env.reset(seed=0)
    for _ in range(result.steps):
        env.step(lab.Action.RIGHT)
    env.save_replay(tmp_path / "same.replay")
    same = (tmp_path / "same.replay").read_bytes()
    assert (tmp_path / "game.replay").read_bytes() == same
    with Image.open(tmp_path / "game.gif") as gif:
        first = gif.convert("RGB").tobytes()
        gif.seek(gif.n_frames - 1)
        assert gif.size == (640, 360)
        assert gif.convert("RGB").tobytes() != first


@pytest.mark.parametrize("agents", [[right, lambda _: np.int8(5)], ["bot"]])
def test_a_pickled_result_is_equal_and_saves_the_same_replay(agents, tmp_path):
    result = lab.watch(
        agents, "bomberman", "battle", players=3, max_steps=9, show=False
    )
    loaded = pickle.loads(pickle.dumps(result))
    assert loaded == result
    files = [tmp_path / "original.replay", tmp_path / "loaded.replay"]
    result.save_replay(files[0])
    loaded.save_replay(files[1])
    assert files[0].read_bytes() == files[1].read_bytes()


def test_a_long_or_heavy_episode_is_shown_faster_in_a_notebook(monkeypatch):
    episode = watch_corridor()._recording.episode
    monkeypatch.setattr(_watch_views, "MAX_INLINE_SECONDS", 0.5)
    gif, speed = _watch_views.small_gif(episode, 1)
    assert Image.open(io.BytesIO(gif)).n_frames <= 15
    monkeypatch.setattr(_watch_views, "MAX_INLINE_BYTES", len(gif) // 2)
    lighter, faster = _watch_views.small_gif(episode, 1)
    assert faster > speed > 1
    assert len(lighter) < len(gif)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"agent": 3}, TypeError, "an agent is a function"),
        ({"agent": []}, ValueError, "empty"),
        ({"agent": [wait, wait]}, ValueError, "one player"),
        ({"agent": "missing.py"}, FileNotFoundError, "missing.py"),
        ({"agent": lambda state: None}, TypeError, "an action is"),
        ({"agent": lambda state: "bomb"}, ValueError, "unknown action"),
        ({"agent": "bot:mighty"}, ValueError, "bot:weak"),
        ({"speed": 0}, ValueError, "speed must be at least 1"),
        ({"max_steps": 0}, ValueError, "max_steps"),
        ({"show": "yes"}, ValueError, "show must be"),
        ({"show": 1}, ValueError, "show must be"),
        ({"sede": 1}, TypeError, "sede"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        watch_corridor(**arguments)


def test_a_frame_is_enlarged_with_sharp_pixels_between_black_bars():
    surface = pygame.Surface((8, 4))
    surface.fill("blue")
    frame = np.array([[[255, 0, 0], [0, 255, 0]]] * 2, np.uint8)
    _window._paint(surface, frame)
    row = [tuple(surface.get_at((x, 0)))[:2] for x in range(8)]
    black, red, green = (0, 0), (255, 0), (0, 255)
    assert row == [black, black, red, red, green, green, black, black]


def test_a_window_gives_each_frame_a_tick(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(_window, "_is_visible", lambda: True)
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(time, "sleep", lambda it: now.append(now.pop() + it))
    window = _window.Window()
    for _ in range(7):
        window.show(np.zeros((9, 16, 3), np.uint8))
    copy.deepcopy(window).close()
    assert not window.is_closed
    window.close()
    assert now[0] == pytest.approx(100.1)


@pytest.mark.skipif(sys.platform != "linux", reason="others have a display")
def test_with_no_display_watch_fails_and_the_human_mode_warns():
    script = """
import gymnasium as gym, laberinto as lab, sys
assert "pygame" not in sys.modules
gym.make("Laberinto/PacMan-v0", render_mode="human").reset()
lab.watch("bot", "pacman")
"""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    done = subprocess.run(
        [sys.executable, "-c", script],
        env={k: v for k, v in os.environ.items() if k not in names},
        capture_output=True,
        text=True,
    )
    assert done.stdout == ""
    assert "RuntimeWarning: there is no display" in done.stderr
    assert "NoDisplayError: there is no display" in done.stderr
