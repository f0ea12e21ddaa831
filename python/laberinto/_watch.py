"""Plays one episode for a person to watch, in a window or in a notebook."""

import collections
import dataclasses
import os
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias, Unpack

from laberinto import _checks, _native
from laberinto._entrants import bot_strength
from laberinto._loading import Act, skip_if_loading
from laberinto._scenario import ScenarioArguments, make_scenario
from laberinto._watch_hand_in import HandIn
from laberinto._watch_recording import Recording
from laberinto._watch_views import MAX_SPEED, show_in_window, show_inline

AgentLike: TypeAlias = Act | str | os.PathLike[str]
"""A function, the path of a file that defines `act`, or `"bot"`."""


@dataclasses.dataclass(frozen=True)
class WatchResult:
    """How an episode went for the first agent, or else for the first bot.

    Attributes:
        score: Its points. In a battle, it is 1 for a win and otherwise 0.
        outcome: `"won"` or `"lost"`, or `"playing"` if the episode reached
            `max_steps` or its window was closed.
        steps: How many actions it chose. A bot's step is the time in which it
            crosses a cell.
        winners: The seats of all the players who won.
    """

    score: int
    outcome: Literal["playing", "won", "lost"]
    steps: int
    winners: tuple[int, ...]
    _recording: Recording = dataclasses.field(repr=False, compare=False)

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Saves a replay that the arcade plays, with its sound."""
        Path(path).write_bytes(self._recording.episode.replay())

    def save_gif(self, path: str | os.PathLike[str], speed: int = 1) -> None:
        """Saves an animated picture, at `speed` times the real speed."""
        speed = _checks.whole_number("speed", speed, 1)
        Path(path).write_bytes(self._recording.episode.gif(speed, None) or b"")


def watch(
    agent: AgentLike | Sequence[AgentLike],
    game: str,
    mode: str | None = None,
    *,
    seed: int = 0,
    max_steps: int = 5_000,
    speed: int = 1,
    show: bool | Literal["window", "inline"] = True,
    **scenario: Unpack[ScenarioArguments],
) -> WatchResult:
    """Plays one episode, and shows it as the arcade does.

    A script gets a window, in which Space pauses, the left and right arrows
    step, up and down change the speed, and Esc closes. A notebook gets an
    animated picture.

    Args:
        agent: A function `act(state)` that returns an action, the path of a
            file that defines `act`, or `"bot"`. A list has one for each seat,
            from the first. Bots play any seats after those.
        game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
        mode: One of the game's modes. By default, it is the first.
        seed: Decides every random choice of the game.
        max_steps: The episode is stopped after this many steps.
        speed: How many times faster than the real game it is shown.
        show: `"window"` or `"inline"` insists on that. `False` shows nothing.
        **scenario: `level`, `stage`, `players` and `options`, as for `State`.
            With a list of several agents, `players` is its length by default.

    Raises:
        RuntimeError: If a window is needed, and there is no display.
    """
    skip_if_loading()
    seed = _checks.seed(seed)
    max_steps = _checks.whole_number("max_steps", max_steps, 1)
    speed = _checks.whole_number("speed", speed, 1, MAX_SPEED)
    if not isinstance(show, bool) and show not in ("window", "inline"):
        raise ValueError(
            f'show must be True, False, "window" or "inline", not {show!r}'
        )
    agents = list(agent) if isinstance(agent, list | tuple) else [agent]
    play = _Play(
        agents, _scenario(agents, game, mode, scenario), seed, max_steps
    )
    if show == "window" or (show is True and not _is_in_notebook()):
        show_in_window(play.episode, play.step, speed)
    else:
        while play.step():
            pass
        if show:
            show_inline(play.episode, speed)
    return play.result()


class _Play:
    """An episode, and the agents that play it."""

    def __init__(
        self,
        agents: Sequence[object],
        scenario: _native.Scenario,
        seed: int,
        max_steps: int,
    ) -> None:
        bots = [bot_strength(agent) for agent in agents]
        self._acts = {
            seat: _load(agent)
            for seat, agent in enumerate(agents)
            if bots[seat] is None
        }
        self._recording = Recording(scenario, seed, bots)
        self.episode = self._recording.episode
        self._players = scenario.players
        self._max_steps = max_steps
        self._random = random.Random(seed)
        self._steps = collections.Counter[int]()
        self._steps_without_agents = 0

    def step(self) -> bool:
        """Plays one step. Returns `False` if there are no more."""
        episode, seats = self.episode, self.episode.waiting_seats()
        if episode.is_over:
            return False
        if not episode.has_agents:
            if self._steps_without_agents == self._max_steps:
                return False
            self._steps_without_agents += 1
        elif any(self._steps[seat] == self._max_steps for seat in seats):
            return False
        actions = {}
        for seat in seats:
            state = episode.state(seat).resample(self._random.getrandbits(64))
            actions[seat] = self._acts[seat](state)
            self._steps[seat] += 1
        self._recording.step(actions)
        return True

    def result(self) -> WatchResult:
        """How it has gone so far."""
        states = [self.episode.state(seat) for seat in range(self._players)]
        own = min(self._acts, default=0)
        return WatchResult(
            states[own].score,
            states[own].outcome,
            self._steps[own] if self._acts else self._steps_without_agents,
            tuple(state.seat for state in states if state.outcome == "won"),
            self._recording,
        )


def _scenario(
    agents: Sequence[object],
    game: str,
    mode: str | None,
    arguments: ScenarioArguments,
) -> _native.Scenario:
    """Checks what is played, and that it has a seat for each of `agents`."""
    if unknown := arguments.keys() - ScenarioArguments.__optional_keys__:
        name = min(unknown)
        raise TypeError(f"watch() got an unexpected keyword argument {name!r}")
    if not agents:
        raise ValueError("the list of agents is empty")
    if len(agents) > 1 and arguments.get("players") is None:
        arguments["players"] = len(agents)
    scenario = make_scenario(game, mode, **arguments)
    if len(agents) > scenario.players:
        raise ValueError(
            f"there are {len(agents)} agents for {scenario.players} players"
        )
    return scenario


def _load(agent: object) -> Act:
    """Returns the function of an `agent` that is not a bot."""
    if isinstance(agent, str | os.PathLike):
        return HandIn(agent)
    if not callable(agent):
        raise TypeError(
            "an agent is a function, the path of a file that defines act, "
            f'or "bot", not {agent!r}'
        )
    return agent


def _is_in_notebook() -> bool:
    """Whether this code runs in a kernel, such as Jupyter's or Colab's."""
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")
