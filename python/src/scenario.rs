//! Scenarios and levels.

use std::collections::BTreeMap;

use laberinto_learn::scenario::{
    LevelGenerator, Scenario, ScenarioError, find_mode,
};
use laberinto_rules::level::{Diagnostic, Level};
use laberinto_views::{Language, Texts};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::value_error;

/// What is played: a mode, its board, its players and its options.
#[pyclass(name = "Scenario", module = "laberinto._native", frozen)]
pub(crate) struct PyScenario {
    pub(crate) scenario: Scenario,
    /// The JSON of its `ScenarioSpec`, which is what is pickled.
    spec: String,
}

#[pymethods]
impl PyScenario {
    /// Checks the `ScenarioSpec` whose JSON is `spec`.
    #[new]
    fn new(spec: String) -> PyResult<Self> {
        let parsed = serde_json::from_str(&spec).map_err(value_error)?;
        Ok(Self {
            scenario: Scenario::new(&parsed).map_err(value_error)?,
            spec,
        })
    }

    /// The number of players, bots included.
    #[getter]
    fn players(&self) -> usize {
        self.scenario.players()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&str,)) {
        (py.get_type::<Self>(), (&self.spec,))
    }
}

/// Reads the bytes of a level file for a mode. Returns the text of a clean file
/// with the same level, and the warnings. Each message begins with `source`.
#[pyfunction]
pub(crate) fn read_level(
    data: &[u8],
    source: &str,
    game: &str,
    mode: Option<&str>,
) -> PyResult<(String, Vec<String>)> {
    let legend = find_mode(game, mode).map_err(value_error)?.legend();
    let describe = |diagnostic: &Diagnostic| {
        let texts = Texts::new(Language::English);
        let (cause, remedy) = texts.describe_diagnostic(diagnostic);
        let place = diagnostic.place.as_ref().map(|place| {
            format!(", line {}, column {}", place.line, place.column)
        });
        format!("{source}{}: {cause}; {remedy}", place.unwrap_or_default())
    };
    let reading = Level::read_fully(data, legend).map_err(|refusal| {
        let causes = [&refusal.error].into_iter().chain(&refusal.warnings);
        value_error(Vec::from_iter(causes.map(describe)).join("\n"))
    })?;
    Ok((
        reading.level.to_string(),
        reading.warnings.iter().map(describe).collect(),
    ))
}

/// The text of the level that a mode's generator draws for `seed`.
#[pyfunction]
pub(crate) fn generate_level(
    game: &str,
    mode: Option<&str>,
    seed: u64,
    size: Option<(i32, i32)>,
    options: BTreeMap<String, String>,
) -> PyResult<String> {
    let mode = find_mode(game, mode).map_err(value_error)?;
    let level = LevelGenerator::new(mode, size, &options)
        .and_then(|generator| generator.generate(seed))
        .map_err(|error| value_error(ScenarioError::from(error)))?;
    Ok(level.to_string())
}
