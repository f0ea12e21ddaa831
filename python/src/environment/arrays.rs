//! Observations, pictures and masks as NumPy arrays.

use laberinto_learn::environment::{Environment, Report, Task};
use laberinto_learn::game::Action;
use laberinto_learn::pixels::Format;
use numpy::{PyArray1, PyArray3, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

use super::exception;
use crate::arguments::value_error;

/// A new array for one observation of `task`.
pub(super) fn blank_observation<'py>(
    py: Python<'py>,
    task: &Task,
) -> Bound<'py, PyAny> {
    if task.has_floats() {
        PyArrayDyn::<f32>::zeros(py, task.shape(), false).into_any()
    } else {
        PyArrayDyn::<u8>::zeros(py, task.shape(), false).into_any()
    }
}

/// Lends `write` the bytes of an `array` that holds `count` observations of
/// `task`.
pub(super) fn with_bytes<T>(
    array: &Bound<PyAny>,
    task: &Task,
    count: usize,
    write: impl FnOnce(&mut [u8]) -> PyResult<T>,
) -> PyResult<T> {
    let write = |bytes: &mut [u8]| {
        if bytes.len() == count * task.observation_bytes() {
            write(bytes)
        } else {
            Err(value_error("the array of observations has been resized"))
        }
    };
    if task.has_floats() {
        let mut floats = array.cast::<PyArrayDyn<f32>>()?.try_readwrite()?;
        write(bytemuck::cast_slice_mut(floats.as_slice_mut()?))
    } else {
        write(array.cast::<PyArrayDyn<u8>>()?.try_readwrite()?.as_slice_mut()?)
    }
}

/// The action masks of `reports`, one after another. A legal action has a 1.
pub(super) fn masks<'py>(
    py: Python<'py>,
    actions: &[Action],
    reports: &[Report],
) -> Bound<'py, PyArray1<i8>> {
    let mut values = Vec::with_capacity(reports.len() * actions.len());
    for Report { legal_actions, .. } in reports {
        let is_legal = |&action| i8::from(legal_actions.contains(action));
        values.extend(actions.iter().map(is_legal));
    }
    PyArray1::from_slice(py, &values)
}

/// The picture of `environment` that people watch.
pub(super) fn picture<'py>(
    py: Python<'py>,
    environment: &mut Environment,
) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let picture = PyArray3::zeros(py, Format::Whole.shape(), false);
    let rendered = environment.render(picture.try_readwrite()?.as_slice_mut()?);
    rendered.map(|()| picture).map_err(exception)
}
