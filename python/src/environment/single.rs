//! One environment, for one agent or for several.

use std::sync::{Mutex, PoisonError};

use laberinto_learn::environment::{Environment, Report};
use laberinto_rules::Outcome;
use numpy::{PyArray1, PyArray3};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};

use super::{PyTask, arrays, exception};
use crate::arguments::action;
use crate::state::PyState;

/// An observation, a reward, `terminated`, `truncated` and `info`.
type StepResult<'py> = (Bound<'py, PyAny>, f32, bool, bool, Bound<'py, PyDict>);
/// The arguments that make an environment again: its task and its saved state.
type Arguments = (Py<PyTask>, String);

/// The episodes of a task. Its agents are numbered from 0.
#[pyclass(name = "Environment", module = "laberinto._native")]
pub(crate) struct PyEnvironment {
    task: Py<PyTask>,
    /// A Python class must be `Sync`. The mutex is never locked, because every
    /// method takes `&mut self`.
    environment: Mutex<Environment>,
}

#[pymethods]
impl PyEnvironment {
    /// Makes an environment of `task`, in the state that was `saved` if any.
    #[new]
    #[pyo3(signature = (task, saved = None))]
    fn new(
        py: Python,
        task: Py<PyTask>,
        saved: Option<&str>,
    ) -> PyResult<Self> {
        let environment = match saved {
            Some(saved) => super::load(py, task.get(), saved)?,
            None => Environment::new(task.get().task.clone()),
        };
        Ok(Self { task, environment: Mutex::new(environment) })
    }

    /// Whether it has ever been reset.
    #[getter]
    fn has_begun(&mut self) -> bool {
        self.environment().episode().is_ok()
    }

    /// The seed of its current episode.
    #[getter]
    fn seed(&mut self) -> PyResult<u64> {
        super::seed(self.environment())
    }

    /// Begins the episode of `seed`, or else the one that follows the last.
    fn reset(&mut self, seed: Option<u64>) -> PyResult<()> {
        self.environment().reset(seed).map_err(exception)
    }

    /// Plays one of `actions` for each agent.
    fn step(&mut self, actions: &Bound<PyList>) -> PyResult<()> {
        let environment = self.environment();
        let known = environment.task().scenario().actions();
        let actions = actions.iter().map(|value| action(&value, known));
        let actions: Vec<_> = actions.collect::<PyResult<_>>()?;
        environment.step(&actions).map_err(exception)
    }

    /// What the last step or reset gave `agent`, as Gymnasium's `step` returns.
    fn result<'py>(
        &mut self,
        py: Python<'py>,
        agent: usize,
    ) -> PyResult<StepResult<'py>> {
        let report = self.report(agent)?;
        let task = &self.task.get().task;
        let environment = exclusive(&mut self.environment);
        let observation = arrays::blank_observation(py, task);
        arrays::with_bytes(&observation, task, 1, |bytes| {
            environment.observe(agent, bytes).map_err(exception)
        })?;
        let outcome = match report.outcome {
            Outcome::Playing => intern!(py, "playing"),
            Outcome::Won => intern!(py, "won"),
            Outcome::Lost => intern!(py, "lost"),
        };
        let info = PyDict::new(py);
        let mask = arrays::masks(py, task.scenario().actions(), &[report]);
        info.set_item(intern!(py, "action_mask"), mask)?;
        info.set_item(intern!(py, "score"), report.score)?;
        info.set_item(intern!(py, "lives"), report.lives)?;
        info.set_item(intern!(py, "stage"), report.stage)?;
        info.set_item(intern!(py, "tick"), report.tick)?;
        info.set_item(intern!(py, "outcome"), outcome)?;
        let (ended, cut) = (report.is_terminated(), report.is_truncated);
        Ok((observation, report.reward, ended, cut, info))
    }

    /// A 1 for each legal action of `agent`, and a 0 for each other.
    fn action_mask<'py>(
        &mut self,
        py: Python<'py>,
        agent: usize,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let report = self.report(agent)?;
        let actions = self.task.get().task.scenario().actions();
        Ok(arrays::masks(py, actions, &[report]))
    }

    /// The game, as a state in which to search for `agent`.
    fn state(&mut self, agent: usize) -> PyResult<PyState> {
        super::state(self.environment(), agent)
    }

    /// The game's picture, for people to watch.
    fn picture<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        arrays::picture(py, self.environment())
    }

    /// In the `human` mode, goes to the next frame. Returns whether it did.
    fn next_frame(&mut self) -> bool {
        self.environment().next_frame()
    }

    /// The replay file of the current episode, or else of the `previous` one.
    fn replay(&mut self, py: Python, previous: bool) -> PyResult<Vec<u8>> {
        super::replay(py, self.environment(), previous)
    }

    fn __reduce__<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Arguments)> {
        let saved = super::save(self.environment())?;
        Ok((py.get_type::<Self>(), (self.task.clone_ref(py), saved)))
    }

    /// A clone is much quicker than playing the episode again, as loading does.
    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&mut self, memo: &Bound<PyAny>) -> Self {
        let environment = Mutex::new(self.environment().clone());
        Self { task: self.task.clone_ref(memo.py()), environment }
    }
}

impl PyEnvironment {
    /// The environment itself.
    fn environment(&mut self) -> &mut Environment {
        exclusive(&mut self.environment)
    }

    /// The report of `agent`, if there is such an agent.
    fn report(&mut self, agent: usize) -> PyResult<Report> {
        if agent >= self.task.get().task.agents().len() {
            return Err(super::no_such_agent(agent));
        }
        self.environment().report(agent).map_err(exception)
    }
}

/// What `mutex` holds. Nobody else can be using it, so it needs no lock.
pub(crate) fn exclusive<T>(mutex: &mut Mutex<T>) -> &mut T {
    mutex.get_mut().unwrap_or_else(PoisonError::into_inner)
}
