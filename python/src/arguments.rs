//! Converts the arguments that several classes take, and their errors.

use std::fmt::Display;

use laberinto_learn::game::Action;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

/// A `ValueError` with the text of `error`.
pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The one of a mode's `actions` that `value` stands for, by its number or by
/// its name.
pub(crate) fn action(
    value: &Bound<PyAny>,
    actions: &[Action],
) -> PyResult<Action> {
    let found = if let Ok(name) = value.cast::<PyString>() {
        Action::named(&name.to_cow()?).filter(|it| actions.contains(it))
    } else if value.is_instance_of::<PyBool>() {
        return Err(not_an_action(value));
    } else {
        let number: i64 = value.extract().map_err(|_| not_an_action(value))?;
        usize::try_from(number).ok().and_then(|it| actions.get(it)).copied()
    };
    found.ok_or_else(|| unknown_action(format_args!("{value:?}"), actions))
}

/// The error for a number or a name that is not one of `actions`.
pub(crate) fn unknown_action(given: impl Display, actions: &[Action]) -> PyErr {
    let describe =
        |&action: &Action| format!("{} ({})", action as u8, action.name());
    let known = Vec::from_iter(actions.iter().map(describe)).join(", ");
    value_error(format_args!("unknown action {given}: use one of {known}"))
}

/// The error for a `value` that is neither a number nor a name.
fn not_an_action(value: &Bound<PyAny>) -> PyErr {
    PyTypeError::new_err(format!(
        "an action is a whole number or a name, not {value:?}"
    ))
}
