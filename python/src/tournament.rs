//! Tournaments and their results. Plans and records cross as JSON, which is
//! also how they travel between the machines of a cluster.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use laberinto_agents::results::Results;
use laberinto_agents::tournament::{
    self, Progress, Record, Tournament, TournamentError,
};
use laberinto_views::Language;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arguments::value_error;
use crate::scenario::PyScenario;

/// A plan that has been checked, with its games.
#[pyclass(name = "Tournament", module = "laberinto._native", frozen)]
pub(crate) struct PyTournament(Tournament);

/// The records of a tournament's games, and its ranking.
#[pyclass(name = "Results", module = "laberinto._native", frozen)]
pub(crate) struct PyResults(Results);

#[pymethods]
impl PyTournament {
    /// Checks the `Plan` whose JSON is `plan`.
    #[new]
    fn new(py: Python, scenario: &PyScenario, plan: &str) -> PyResult<Self> {
        let plan = serde_json::from_str(plan).map_err(value_error)?;
        let scenario = scenario.scenario.clone();
        py.detach(|| Tournament::new(scenario, plan)).map(Self).map_err(raise)
    }

    /// How many games it has.
    #[getter]
    fn game_count(&self) -> usize {
        self.0.games().len()
    }

    /// Whether the entrants play against each other.
    #[getter]
    fn is_battle(&self) -> bool {
        self.0.is_battle()
    }

    /// Plays the games from index `start` up to `stop`. `on_progress` is told
    /// how many of them have ended. An exception there, such as that of Ctrl+C,
    /// stops the games. Even then, the JSON of their records joins `parts`.
    fn play(
        &self,
        py: Python,
        start: usize,
        stop: usize,
        parts: &Bound<PyList>,
        on_progress: Py<PyAny>,
    ) -> PyResult<()> {
        let games = self.0.games().get(start..stop);
        let games =
            games.ok_or_else(|| value_error("there are no such games"))?;
        let mut exception = None;
        let report = |progress: Progress| {
            let called = Python::attach(|py| {
                py.check_signals()?;
                on_progress.call1(py, (progress.done,))
            });
            exception = called.err();
            match exception {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            }
        };
        let mut records = Vec::new();
        let ended = py.detach(|| self.0.play(games, &mut records, report));
        if !records.is_empty() {
            parts.append(
                serde_json::to_string(&records).map_err(value_error)?,
            )?;
        }
        ended.map_err(|error| exception.unwrap_or_else(|| raise(error)))
    }

    /// Ranks the entrants by the records that calls of `play` have given.
    fn results(&self, py: Python, parts: Vec<String>) -> PyResult<PyResults> {
        let mut records = Vec::new();
        for part in parts {
            let part: Vec<Record> =
                serde_json::from_str(&part).map_err(value_error)?;
            records.extend(part);
        }
        py.detach(|| Results::new(&self.0, records))
            .map(PyResults)
            .map_err(raise)
    }
}

#[pymethods]
impl PyResults {
    /// The ranked table, and the causes of the failures.
    fn table(&self, language: &str) -> PyResult<String> {
        Ok(self.0.table(language_of(language)?))
    }

    /// CSV with a row for each entrant.
    fn csv(&self, language: &str) -> PyResult<String> {
        Ok(self.0.csv(language_of(language)?))
    }

    /// CSV with a row for each entrant of each game.
    fn games_csv(&self, language: &str) -> PyResult<String> {
        Ok(self.0.games_csv(language_of(language)?))
    }

    /// All the results as JSON.
    fn json(&self) -> String {
        self.0.json()
    }
}

/// Draws `count` different seeds that nobody can guess.
#[pyfunction]
pub(crate) fn secret_seeds(count: usize) -> PyResult<Vec<u64>> {
    tournament::secret_seeds(count).map_err(raise)
}

/// A name for each of the hand-ins at `files`.
#[pyfunction]
pub(crate) fn name_hand_ins(files: Vec<PathBuf>) -> Vec<String> {
    tournament::name_hand_ins(&files)
}

/// The language whose `code` is given.
fn language_of(code: &str) -> PyResult<Language> {
    Language::of_locale(code).ok_or_else(|| {
        value_error(format_args!("language must be 'en' or 'es', not {code:?}"))
    })
}

/// The exception for `error`.
fn raise(error: TournamentError) -> PyErr {
    match &error {
        TournamentError::Replay { error: cause, .. } => {
            io::Error::new(cause.kind(), error.to_string()).into()
        }
        TournamentError::System { .. } => PyOSError::new_err(error.to_string()),
        _ => value_error(error),
    }
}
