//! The environments of Gymnasium and PettingZoo.

mod arrays;
mod batch;
mod single;
mod task;

use laberinto_learn::environment::{Environment, EnvironmentError};
use laberinto_learn::search::State;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

pub(crate) use batch::{PyBatch, cores};
pub(crate) use single::{PyEnvironment, exclusive};
pub(crate) use task::PyTask;

use crate::arguments::value_error;
use crate::state::PyState;

pyo3::import_exception!(gymnasium.error, ResetNeeded);
pyo3::import_exception!(pickle, UnpicklingError);

/// The Python exception for `error`.
fn exception(error: EnvironmentError) -> PyErr {
    let message = error.to_string();
    match error {
        EnvironmentError::NotStarted | EnvironmentError::Over => {
            ResetNeeded::new_err(message)
        }
        EnvironmentError::PlaysDifferently => UnpicklingError::new_err(message),
        EnvironmentError::Threads(_) => PyOSError::new_err(message),
        _ => value_error(message),
    }
}

/// The state of `environment` as JSON, which is what is pickled.
fn save(environment: &Environment) -> PyResult<String> {
    serde_json::to_string(&environment.save()).map_err(value_error)
}

/// The environment of `task` whose state was `saved`.
fn load(py: Python, task: &PyTask, saved: &str) -> PyResult<Environment> {
    let saved = serde_json::from_str(saved).map_err(|error| {
        UnpicklingError::new_err(format!("not a saved environment: {error}"))
    })?;
    let task = task.task.clone();
    py.detach(|| Environment::load(task, &saved)).map_err(exception)
}

/// The bytes of the replay of an episode of `environment`.
fn replay(
    py: Python,
    environment: &mut Environment,
    previous: bool,
) -> PyResult<Vec<u8>> {
    let replay = py.detach(move || environment.replay(previous));
    Ok(replay.map_err(exception)?.to_bytes())
}

/// The game of `environment`, as a state in which to search for `agent`.
fn state(environment: &Environment, agent: usize) -> PyResult<PyState> {
    let episode = environment.episode().map_err(exception)?;
    let seat = environment.task().agents().get(agent);
    let seat = seat.ok_or_else(|| no_such_agent(agent))?;
    Ok(State::of_episode(episode, *seat).into())
}

/// The error for the number of an `agent` that the task lacks.
fn no_such_agent(agent: usize) -> PyErr {
    value_error(format_args!("there is no agent {agent}"))
}

/// The seed of the current episode of `environment`.
fn seed(environment: &Environment) -> PyResult<u64> {
    Ok(environment.episode().map_err(exception)?.log().seed())
}
