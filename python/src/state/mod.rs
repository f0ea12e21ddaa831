//! The class `laberinto.State`. Its doc comments are its Python docstrings.

mod attributes;
mod values;

use std::hash::{DefaultHasher, Hash, Hasher};

use laberinto_learn::game::Action;
use laberinto_learn::search::State;
use laberinto_rules::board::Direction;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyFrozenSet, PyTuple, PyType};

use crate::arguments::{self, value_error};
use crate::scenario::PyScenario;
use values::{Pair, pair};

/// An argument of any type that may be left out.
type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// One moment of a game, for one player. It never changes.
///
/// Two states are equal only if they are the same in every way, even in the
/// tick. A graph search should compare their `key`.
///
/// Args:
///     game: `"pacman"`, `"bomberman"` or `"tomjerry"`.
///     mode: One of the game's modes. By default, it is the first.
///     level: The board. By default, it is the built-in one.
///     stage: The built-in stage or arena to start at, counted from 1.
///     players: The number of players.
///     options: The mode's options, such as `{"items": "party"}`.
///     seed: Decides every random choice of the game. By default, it is 0.
#[pyclass(name = "State", module = "laberinto", frozen)]
pub(crate) struct PyState {
    pub(crate) state: State,
    /// The sets that a loop may ask for many times, once they have been made.
    walls: PyOnceLock<Py<PyFrozenSet>>,
    food: PyOnceLock<Py<PyFrozenSet>>,
}

impl From<State> for PyState {
    fn from(state: State) -> Self {
        Self { state, walls: PyOnceLock::new(), food: PyOnceLock::new() }
    }
}

#[pymethods]
impl PyState {
    #[new]
    #[pyo3(signature = (
        game, mode=None, *,
        level=None, stage=None, players=None, options=None, seed=None
    ))]
    fn new(
        game: &Bound<PyAny>,
        mode: Optional,
        level: Optional,
        stage: Optional,
        players: Optional,
        options: Optional,
        seed: Optional,
    ) -> PyResult<Self> {
        let py = game.py();
        let names = ["level", "stage", "players", "options"];
        let keywords = names.into_iter().zip([level, stage, players, options]);
        let check = py.import(values::RECORDS)?.getattr("check_start")?;
        let (scenario, seed): (Bound<PyScenario>, u64) = check
            .call((game, mode, seed), Some(&keywords.into_py_dict(py)?))?
            .extract()?;
        let session =
            scenario.get().scenario.start(seed).map_err(value_error)?;
        Ok(State::of(session, 0).into())
    }

    /// The state that was saved as `data`, for the player in `seat`. It reuses
    /// the distances that a `previous` state has worked out.
    #[classmethod]
    #[pyo3(signature = (data, seat, previous=None, has_round_ended=false))]
    fn _restore(
        _class: &Bound<PyType>,
        data: &[u8],
        seat: usize,
        previous: Option<&Self>,
        has_round_ended: bool,
    ) -> PyResult<Self> {
        let state =
            State::restore(data, seat, has_round_ended).map_err(value_error)?;
        Ok(Self::from(match previous {
            Some(previous) => state.with_distances_of(&previous.state),
            None => state,
        }))
    }

    /// Returns the actions that would have an effect, for the state's player or
    /// for the one in `seat`. There are none once the state is over.
    #[pyo3(signature = (seat=None))]
    fn legal_actions<'py>(
        &self,
        py: Python<'py>,
        seat: Optional,
    ) -> PyResult<Vec<&'py Py<PyAny>>> {
        let state = &self.state;
        let seat = seat.map(|it| values::seat(it, state.player_count()));
        let seat = seat.transpose()?.unwrap_or(state.seat());
        values::members(py, state.legal_actions(seat).iter())
    }

    /// Returns the state after `action`, which lasts until the next cell.
    ///
    /// Args:
    ///     action: An `Action`, its number or its name.
    ///     ghosts: In Pac-Man's standard mode, one of `ghost_actions` for each
    ///         ghost, or `None` for one that follows its own rule.
    ///     others: The actions of other players, by seat. The rest do nothing.
    #[pyo3(signature = (action, ghosts=None, *, others=None))]
    fn successor(
        &self,
        action: &Bound<PyAny>,
        ghosts: Optional,
        others: Optional,
    ) -> PyResult<Self> {
        let state = &self.state;
        let action = values::next_action(action, state)?;
        let others = others.map(|it| values::other_actions(it, state));
        let others = others.transpose()?.unwrap_or_default();
        let Some(ghosts) = ghosts else {
            return Ok(state.successor(action, &others).into());
        };
        let orders = values::ghost_orders(ghosts, state)?;
        let next = state.successor_with_ghosts(action, &orders);
        Ok(next.map_err(value_error)?.into())
    }

    /// Returns a list for each ghost, of what it can do while Pac-Man carries
    /// out `action`. It is `[Action.WAIT]` for a ghost that has no choice to
    /// make in that step. Only Pac-Man's standard mode has this.
    fn ghost_actions<'py>(
        &self,
        action: &Bound<'py, PyAny>,
    ) -> PyResult<Vec<Vec<&'py Py<PyAny>>>> {
        let (py, state) = (action.py(), &self.state);
        let ghosts = state.ghost_actions(values::next_action(action, state)?);
        let ghosts = ghosts.map_err(value_error)?.into_iter();
        ghosts.map(|actions| values::members(py, actions.iter())).collect()
    }

    /// Returns a state that no player can tell from this one, in which the
    /// future and all that is hidden are drawn again from `seed`.
    fn resample(&self, seed: &Bound<PyAny>) -> PyResult<Self> {
        Ok(self.state.resample(values::seed(seed)?).into())
    }

    /// Returns the cell where `action` would leave the player, unless an enemy
    /// caught him or the floor carried him further.
    fn cell_after(&self, action: &Bound<PyAny>) -> PyResult<Pair> {
        let state = &self.state;
        let action = arguments::action(action, state.game().actions())?;
        Ok(pair(state.cell_after(action)))
    }

    /// Returns the cells that are one step from `cell`, by the step's action.
    fn neighbours<'py>(
        &self,
        cell: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, state) = (cell.py(), &self.state);
        let (cell, found) =
            (values::cell(cell, state.size())?, PyDict::new(py));
        for way in Direction::ALL {
            if let Some(next) = state.map().neighbour(cell, way) {
                let action = values::member(py, Action::walking(way))?;
                found.set_item(action, pair(next))?;
            }
        }
        Ok(found)
    }

    /// Returns the fewest steps from `start` to `goal`, round the walls and
    /// through the tunnels, or `math.inf` if there is no path.
    fn distance(
        &self,
        start: &Bound<PyAny>,
        goal: &Bound<PyAny>,
    ) -> PyResult<Py<PyAny>> {
        let (py, state) = (start.py(), &self.state);
        let cell = |value| values::cell(value, state.size());
        match state.distance(cell(start)?, cell(goal)?) {
            Some(steps) => steps.into_py_any(py),
            None => f64::INFINITY.into_py_any(py),
        }
    }

    /// Returns the food that is fewest steps from the player, or from `start`.
    /// It is `None` if no path leads to any.
    #[pyo3(signature = (start=None))]
    fn nearest_food(&self, start: Optional) -> PyResult<Option<Pair>> {
        let state = &self.state;
        let start =
            start.map(|it| values::cell(it, state.size())).transpose()?;
        Ok(state.nearest_food(start.unwrap_or(state.position())).map(pair))
    }

    /// Returns the observation of an environment with `obs="grid"`.
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (shape, bytes) = self.state.grid();
        values::array(py, bytes)?.reshape(shape)
    }

    /// Returns the observation of an environment with `obs="features"`.
    fn features<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        values::array(py, self.state.features())
    }

    /// Bytes that are equal for two states of one level that differ only by the
    /// clock, the score, or what a player cannot see.
    #[getter]
    fn key(&self) -> Vec<u8> {
        self.state.key()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.state == other.state
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.state.hash(&mut hasher);
        hasher.finish()
    }

    fn __str__(&self) -> String {
        self.state.to_string()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let (data, seat, has_round_ended) = self.state.save();
        (restore, (data, seat, py.None(), has_round_ended)).into_pyobject(py)
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }
}
