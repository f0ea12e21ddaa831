//! Many environments that step together, without the GIL.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use laberinto_learn::environment::{Batch, Environment, Report};
use laberinto_rules::Outcome;
use numpy::{
    Element, PyArray1, PyArray2, PyArray3, PyArrayMethods, PyReadonlyArray1,
};
use pyo3::exceptions::PyIndexError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::single::exclusive;
use super::{PyTask, arrays, exception};
use crate::arguments::{unknown_action, value_error};
use crate::state::PyState;

/// An array with a value for each environment.
type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The arguments that make a batch again: its task, its size, its mode of
/// autoreset and its threads.
type Arguments = (Py<PyTask>, usize, String, usize);

/// Environments of one task, each with one agent.
#[pyclass(name = "Batch", module = "laberinto._native")]
pub(crate) struct PyBatch {
    task: Py<PyTask>,
    autoreset: String,
    threads: usize,
    /// A Python class must be `Sync`. The mutex is never locked, because every
    /// method takes `&mut self`.
    batch: Mutex<Batch>,
}

#[pymethods]
impl PyBatch {
    /// Makes `size` environments. `autoreset` is an `AutoresetMode`'s value.
    #[new]
    fn new(
        task: Py<PyTask>,
        size: usize,
        autoreset: String,
        threads: usize,
    ) -> PyResult<Self> {
        let mode = serde_json::from_value(autoreset.as_str().into());
        let mode = mode.map_err(value_error)?;
        let batch = Batch::new(task.get().task.clone(), size, mode, threads);
        Ok(Self { task, autoreset, threads, batch: Mutex::new(batch) })
    }

    /// Resets one environment. Call `observe` after the last.
    fn reset(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.environment(index)?.reset(seed).map_err(exception)
    }

    /// Writes what every environment sees in `observations`.
    fn observe(&mut self, observations: &Bound<PyAny>) -> PyResult<()> {
        let (task, batch) = (&self.task.get().task, exclusive(&mut self.batch));
        arrays::with_bytes(observations, task, batch.size(), |bytes| {
            observations.py().detach(|| batch.observe(bytes)).map_err(exception)
        })
    }

    /// Steps every environment, as [`Batch::step`] does. Returns the rewards,
    /// `terminated` and `truncated`.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<i64>,
        observations: &Bound<'py, PyAny>,
        endings: &Bound<PyAny>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>, Column<'py, bool>)>
    {
        let (task, batch) = (&self.task.get().task, exclusive(&mut self.batch));
        let (py, size) = (observations.py(), batch.size());
        let known = task.scenario().actions();
        let action = |&number: &i64| {
            let found = usize::try_from(number).ok().and_then(|n| known.get(n));
            found.copied().ok_or_else(|| unknown_action(number, known))
        };
        let actions: Vec<_> =
            actions.as_slice()?.iter().map(action).collect::<PyResult<_>>()?;
        if actions.len() != size {
            return Err(value_error("each environment needs one action"));
        }
        arrays::with_bytes(observations, task, size, |observations| {
            arrays::with_bytes(endings, task, size, |endings| {
                py.detach(|| batch.step(&actions, observations, endings))
                    .map_err(exception)
            })
        })?;
        let steps = batch.steps();
        Ok((
            column(py, steps, |report| report.reward.into()),
            column(py, steps, Report::is_terminated),
            column(py, steps, |report| report.is_truncated),
        ))
    }

    /// The `info` of the present states, or else of those `before_reset` in the
    /// last step. An outcome is 0 while playing, 1 if won and 2 if lost.
    fn info<'py>(
        &mut self,
        py: Python<'py>,
        before_reset: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let masks = self.masks(py, before_reset)?;
        let reports = self.reports(before_reset);
        let numbers = |number: fn(&Report) -> u32| {
            column(py, reports, |report| i64::from(number(report)))
        };
        let outcomes = numbers(|report| match report.outcome {
            Outcome::Playing => 0,
            Outcome::Won => 1,
            Outcome::Lost => 2,
        });
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), masks)?;
        info.set_item(intern!(py, "score"), numbers(|it| it.score))?;
        info.set_item(intern!(py, "lives"), numbers(|it| it.lives))?;
        info.set_item(intern!(py, "stage"), numbers(|it| it.stage))?;
        info.set_item(intern!(py, "tick"), numbers(|it| it.tick))?;
        info.set_item(intern!(py, "outcome"), outcomes)?;
        Ok(info)
    }

    /// A row for each environment, with a 1 for each legal action.
    fn action_masks<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyArray2<i8>>> {
        self.environment(0)?.episode().map_err(exception)?;
        self.masks(py, false)
    }

    /// The seed of one environment's current episode.
    fn seed(&mut self, index: usize) -> PyResult<u64> {
        super::seed(self.environment(index)?)
    }

    /// One game, as a state in which to search.
    fn state(&mut self, index: usize) -> PyResult<PyState> {
        super::state(self.environment(index)?, 0)
    }

    /// One game's picture, for people to watch.
    fn picture<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        arrays::picture(py, self.environment(index)?)
    }

    /// The replay file of one environment's current or `previous` episode.
    fn replay(
        &mut self,
        py: Python,
        index: usize,
        previous: bool,
    ) -> PyResult<Vec<u8>> {
        super::replay(py, self.environment(index)?, previous)
    }

    /// Ends the threads. Another step would start new ones.
    fn stop_threads(&mut self) {
        exclusive(&mut self.batch).stop_threads();
    }

    fn __reduce__<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Arguments, Vec<String>)> {
        let size = exclusive(&mut self.batch).size();
        let saved = (0..size).map(|it| super::save(self.environment(it)?));
        let saved = saved.collect::<PyResult<_>>()?;
        let (task, autoreset) =
            (self.task.clone_ref(py), self.autoreset.clone());
        Ok((
            py.get_type::<Self>(),
            (task, size, autoreset, self.threads),
            saved,
        ))
    }

    fn __setstate__(&mut self, py: Python, saved: Vec<String>) -> PyResult<()> {
        for (index, saved) in saved.iter().enumerate() {
            py.check_signals()?;
            let environment = super::load(py, self.task.get(), saved)?;
            *self.environment(index)? = environment;
        }
        exclusive(&mut self.batch).take_reports();
        Ok(())
    }

    /// A clone is much quicker than playing the episodes again.
    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&mut self, memo: &Bound<PyAny>) -> Self {
        Self {
            task: self.task.clone_ref(memo.py()),
            autoreset: self.autoreset.clone(),
            threads: self.threads,
            batch: Mutex::new(exclusive(&mut self.batch).clone()),
        }
    }
}

impl PyBatch {
    /// The environment at `index`.
    fn environment(&mut self, index: usize) -> PyResult<&mut Environment> {
        exclusive(&mut self.batch).environment(index).ok_or_else(|| {
            PyIndexError::new_err(format!("there is no environment {index}"))
        })
    }

    /// The reports on the present states, or else on those `before_reset`.
    fn reports(&mut self, before_reset: bool) -> &[Report] {
        let batch = exclusive(&mut self.batch);
        if before_reset { batch.steps() } else { batch.reports() }
    }

    /// The action masks of those reports, a row for each.
    fn masks<'py>(
        &mut self,
        py: Python<'py>,
        before_reset: bool,
    ) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let actions = self.task.get().task.scenario().actions();
        let reports = self.reports(before_reset);
        arrays::masks(py, actions, reports)
            .reshape([reports.len(), actions.len()])
    }
}

/// The array of one `value` from each of `reports`.
fn column<'py, T: Element>(
    py: Python<'py>,
    reports: &[Report],
    value: impl Fn(&Report) -> T,
) -> Column<'py, T> {
    PyArray1::from_iter(py, reports.iter().map(value))
}

/// How many cores this process may use.
#[pyfunction]
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
