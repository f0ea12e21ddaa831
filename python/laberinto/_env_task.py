"""The arguments, the spaces and the names that all environments share."""

import json
import warnings
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, Unpack, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from laberinto import _checks, _native
from laberinto._actions import Action
from laberinto._checks import STRENGTHS, Strength
from laberinto._scenario import ScenarioArguments, make_scenario

Observation: TypeAlias = NDArray[Any]
ObservationKind: TypeAlias = Literal[
    "grid", "features", "pixels", "pixels84", "pixels84_rgb"
]
Bots: TypeAlias = Strength | Mapping[int, Strength]
Reward: TypeAlias = Literal["score"] | Mapping[str, float]

TICKS_PER_SECOND = 60
MAX_TICKS = 10 * TICKS_PER_SECOND
"""The longest step that can be asked for."""
CELL_TICKS = 8
"""About how long a step to the next cell lasts."""


class TaskArguments(ScenarioArguments, total=False):
    """The keyword arguments that every environment takes."""

    obs: ObservationKind
    ticks: int | None
    reward: Reward
    sticky: float


def make_task(
    game: str,
    mode: str | None,
    /,
    *,
    bots: Bots,
    has_one_agent: bool,
    max_episode_steps: int | None,
    render_mode: str | None,
    obs: ObservationKind = "grid",
    ticks: int | None = None,
    reward: Reward = "score",
    sticky: float = 0.0,
    **arguments: Unpack[ScenarioArguments],
) -> _native.Task:
    """Checks the arguments of an environment. `Env` describes them."""
    if unknown := arguments.keys() - ScenarioArguments.__annotations__.keys():
        others = ["bots", "max_episode_steps", "render_mode"]
        known = ", ".join([*TaskArguments.__annotations__, *others])
        raise TypeError(
            f"unknown argument {min(unknown)!r}: use one of {known}"
        )
    _checks.one_of("render_mode", render_mode, (None, "rgb_array", "human"))
    scenario = make_scenario(game, mode, **arguments)
    settings = {
        "observation": _checks.one_of("obs", obs, get_args(ObservationKind)),
        "pace": _pace(ticks),
        "weights": _weights(reward),
        "sticky": _checks.number("sticky", sticky, 0, 1),
        "max_steps": _max_steps(max_episode_steps),
        "bots": _bots(bots, scenario.players, has_one_agent),
        "render_mode": render_mode,
    }
    return _native.Task(scenario, json.dumps(settings))


def observation_space(task: _native.Task) -> spaces.Box:
    """Returns the space of one agent's observations."""
    if task.has_floats:
        return spaces.Box(-1, 1, task.shape, np.float32)
    return spaces.Box(0, 255, task.shape, np.uint8)


def action_space(task: _native.Task) -> spaces.Discrete:
    """Returns the space of one agent's actions."""
    return spaces.Discrete(task.action_count)


def steps_per_second(task: _native.Task) -> int:
    """Returns the rate at which a frame for each step looks like real time."""
    return max(1, round(TICKS_PER_SECOND / (task.ticks or CELL_TICKS)))


def first_seed(random: np.random.Generator) -> int:
    """Draws the seed of a first episode, when the caller gives none."""
    return int(random.integers(_checks.MAX_SEED, dtype=np.uint64))


def check_reset_options(options: object) -> None:
    """Warns of each option of `reset` that would be ignored.

    It is no error, since a wrapper may pass on options of its own.
    """
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dictionary, not {options!r}")
    for name in options or ():
        if name != "reset_mask":
            warnings.warn(
                f"reset ignores the option {name!r}: what is played is chosen "
                "when the environment is made",
                stacklevel=3,
            )


class Names:
    """Names the parts of an environment's actions, observations and rewards."""

    _task: _native.Task

    @property
    def action_names(self) -> tuple[str, ...]:
        """The name of each action, by its number."""
        actions = list(Action)[: self._task.action_count]
        return tuple(action.name.lower() for action in actions)

    @property
    def plane_names(self) -> tuple[str, ...]:
        """The name of each plane of `obs="grid"`."""
        return tuple(self._task.plane_names)

    @property
    def feature_names(self) -> tuple[str, ...]:
        """The name of each value of `obs="features"`."""
        return tuple(self._task.feature_names)

    @property
    def event_names(self) -> tuple[str, ...]:
        """The events that `reward=` can give a weight to."""
        return tuple(self._task.event_names)


def _pace(ticks: object) -> object:
    """Returns the JSON of the length of a step."""
    if ticks is None:
        return "Cell"
    return {"Ticks": _checks.whole_number("ticks", ticks, 1, MAX_TICKS)}


def _weights(reward: object) -> dict[str, float] | None:
    """Returns the weight of each event, or `None` for the score."""
    if isinstance(reward, str) and reward == "score":
        return None
    if not isinstance(reward, Mapping):
        raise TypeError(
            'reward must be "score" or a dictionary of events and weights, '
            f"not {reward!r}"
        )
    return {
        _checks.text("the name of an event", event): _checks.number(
            f"the weight of {event!r}", weight, -1e30, 1e30
        )
        for event, weight in reward.items()
    }


def _max_steps(steps: object) -> int | None:
    """Checks a limit of steps. As in `gymnasium.make`, -1 means none."""
    if steps is None or (isinstance(steps, int) and steps == -1):
        return None
    return _checks.whole_number("max_episode_steps", steps, 1)


def _bots(bots: object, players: int, has_one_agent: bool) -> dict[int, object]:
    """Returns the strength of the bot in each seat that has one."""
    others = range(1, players) if has_one_agent else range(0)
    if has_one_agent and isinstance(bots, str):
        return dict.fromkeys(others, _checks.one_of("bots", bots, STRENGTHS))
    if not isinstance(bots, Mapping):
        raise TypeError(
            "bots must give a strength for each seat that a bot plays, such "
            f"as {{1: 'weak'}}, not {bots!r}"
        )
    first = 1 if has_one_agent else 0
    return dict.fromkeys(others, "strong") | {
        _checks.whole_number("the seat of a bot", seat, first): _checks.one_of(
            "the strength of a bot", strength, STRENGTHS
        )
        for seat, strength in bots.items()
    }
