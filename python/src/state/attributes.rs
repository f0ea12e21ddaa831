//! The attributes of `laberinto.State`, which show only what a player sees.

use std::collections::BTreeMap;

use laberinto_rules::Outcome;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyTuple};

use super::PyState;
use super::values::{self, Pair, cell_set, pair};

/// A `frozenset` of cells, or an exception.
type Cells<'py> = PyResult<Bound<'py, PyFrozenSet>>;
/// A tuple, or an exception.
type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

#[pymethods]
impl PyState {
    /// The name of the game.
    #[getter]
    fn game(&self) -> &'static str {
        self.state.mode().game()
    }

    /// The name of the mode.
    #[getter]
    fn mode(&self) -> &'static str {
        self.state.mode().name()
    }

    /// The number of the player whose state it is, from 0.
    #[getter]
    fn seat(&self) -> usize {
        self.state.seat()
    }

    /// How many ticks have been played. There are 60 in a second.
    #[getter]
    fn tick(&self) -> u32 {
        self.state.session().status().tick
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u32 {
        self.state.score()
    }

    /// The lives left, counting the one in use.
    #[getter]
    fn lives(&self) -> u32 {
        self.state.lives(self.state.seat())
    }

    /// The number of the stage, from 1.
    #[getter]
    fn stage(&self) -> u32 {
        self.state.session().status().stage
    }

    /// `"playing"`, `"won"` or `"lost"`.
    #[getter]
    fn outcome(&self) -> &'static str {
        match self.state.outcome() {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        }
    }

    /// Whether the player has won or lost.
    #[getter]
    fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// The width and the height of the board.
    #[getter]
    fn size(&self) -> Pair {
        let size = self.state.size();
        (size.width, size.height)
    }

    /// The cells that the player cannot walk on.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyFrozenSet>> {
        let make = || Ok(cell_set(py, self.state.map().walls())?.unbind());
        self.walls.get_or_try_init(py, make)
    }

    /// The player's cell.
    #[getter]
    fn position(&self) -> Pair {
        pair(self.state.position())
    }

    /// The way that the player faces, or `None` before his first step.
    #[getter]
    fn heading<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Option<&'py Py<PyAny>>> {
        let state = &self.state;
        values::heading(py, &state.body(state.seat()))
    }

    /// Every player, by seat.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        values::players(py, &self.state)
    }

    /// The enemies. Ghosts keep their order for the whole game.
    #[getter]
    fn enemies<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        values::enemies(py, &self.state)
    }

    /// The cells that have a dot, a big dot or a cheese.
    #[getter]
    fn food(&self, py: Python) -> PyResult<&Py<PyFrozenSet>> {
        let make = || Ok(cell_set(py, self.state.food_cells())?.unbind());
        self.food.get_or_try_init(py, make)
    }

    /// The same as `len(state.food)`, but faster.
    #[getter]
    fn food_left(&self) -> u32 {
        self.state.food_left()
    }

    /// The cells that have a big dot.
    #[getter]
    fn big_dots<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.big_dots())
    }

    /// For how many more ticks the ghosts are blue.
    #[getter]
    fn blue_time(&self) -> u32 {
        self.state.blue().left()
    }

    /// The power tiles that lie uncovered, or Pac-Man's fruit.
    #[getter]
    fn items<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        values::items(py, &self.state)
    }

    /// The walls that an ordinary bomb can break.
    #[getter]
    fn soft_walls<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.soft_walls())
    }

    /// The bombs: those on the ground, oldest first, and then those in the air.
    #[getter]
    fn bombs<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        values::bombs(py, &self.state)
    }

    /// The cells that are burning.
    #[getter]
    fn flames<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.flames())
    }

    /// Bomberman's doors that lie uncovered.
    #[getter]
    fn doors<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.doors().iter().copied())
    }

    /// The walls that hide a door, once nothing else is left to do.
    #[getter]
    fn glints<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.glints())
    }

    /// The cells that show a warning, or where what it announced is happening.
    #[getter]
    fn hazards<'py>(&self, py: Python<'py>) -> Cells<'py> {
        cell_set(py, self.state.hazards())
    }

    /// The name of each floor that does something, such as `"ice"`, by cell.
    #[getter]
    fn floors(&self) -> BTreeMap<Pair, &'static str> {
        let floors = self.state.floors().into_iter();
        floors.map(|(cell, name)| (pair(cell), name)).collect()
    }

    /// The cells of the adventure's chicks that have not been saved yet.
    #[getter]
    fn chicks<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.state.chicks().into_iter().map(pair))
    }

    /// The adventure's goals that are still to be met, such as `"door"`.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.state.goals())
    }

    /// The ticks left on Bomberman's clock, or `None` in another game.
    #[getter]
    fn time_left(&self) -> Option<u32> {
        self.state.clock().map(|clock| clock.left())
    }

    fn __repr__(&self) -> String {
        let (game, mode, tick) = (self.game(), self.mode(), self.tick());
        let (position, score) = (self.position(), self.score());
        let outcome = self.outcome();
        format!(
            "<State of {game} {mode}: tick {tick}, at {position:?}, \
             score {score}, {outcome}>"
        )
    }
}
