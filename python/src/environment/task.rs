//! What all the environments of one kind share.

use std::sync::Arc;

use laberinto_learn::environment::Task;
use laberinto_learn::episode::Pace;
use laberinto_learn::reward::Event;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::exception;
use crate::arguments::value_error;
use crate::scenario::PyScenario;

/// A scenario, with the settings of its environments.
#[pyclass(name = "Task", module = "laberinto._native", frozen)]
pub(crate) struct PyTask {
    pub(super) task: Arc<Task>,
    scenario: Py<PyScenario>,
    /// The JSON of its `Settings`, which is pickled with the scenario.
    settings: String,
}

#[pymethods]
impl PyTask {
    /// Checks the `Settings` whose JSON is `settings`.
    #[new]
    fn new(scenario: Py<PyScenario>, settings: String) -> PyResult<Self> {
        let parsed = serde_json::from_str(&settings).map_err(value_error)?;
        let task = Task::new(scenario.get().scenario.clone(), parsed);
        let task = Arc::new(task.map_err(exception)?);
        Ok(Self { task, scenario, settings })
    }

    /// The seats that agents play.
    #[getter]
    fn agents(&self) -> &[usize] {
        self.task.agents()
    }

    /// Whether bots play any seat.
    #[getter]
    fn has_bots(&self) -> bool {
        !self.task.settings().bots.is_empty()
    }

    /// How many actions its mode has.
    #[getter]
    fn action_count(&self) -> usize {
        self.task.scenario().actions().len()
    }

    /// The ticks of a step, if they are fixed.
    #[getter]
    fn ticks(&self) -> Option<u32> {
        match self.task.settings().pace {
            Pace::Cell => None,
            Pace::Ticks(ticks) => Some(ticks.get()),
        }
    }

    /// Whether its observations are pictures.
    #[getter]
    fn has_pixels(&self) -> bool {
        self.task.has_pixels()
    }

    /// Whether the values of its observations are `float32`, and not `uint8`.
    #[getter]
    fn has_floats(&self) -> bool {
        self.task.has_floats()
    }

    /// The shape of one observation.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.task.shape())
    }

    /// The size of one observation, in bytes.
    #[getter]
    fn observation_bytes(&self) -> usize {
        self.task.observation_bytes()
    }

    /// The names of the grid's planes.
    #[getter]
    fn plane_names(&self) -> Vec<&str> {
        self.task.observer().planes().to_vec()
    }

    /// The names of the features.
    #[getter]
    fn feature_names(&self) -> Vec<&str> {
        self.task.observer().feature_names().to_vec()
    }

    /// The names of the events that may have weights.
    #[getter]
    fn event_names(&self) -> Vec<&str> {
        let events = Event::all_of(self.task.scenario().kind());
        events.iter().map(|event| event.name()).collect()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&Py<PyScenario>, &str)) {
        (py.get_type::<Self>(), (&self.scenario, &self.settings))
    }

    /// It never changes, so copies of an environment share it.
    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }
}
