//! Converts what a state takes and what it shows.

use laberinto_learn::game::Action;
use laberinto_learn::search::State;
use laberinto_rules::board::{Body, Cell, Size};
use laberinto_rules::bomberman::Field;
use numpy::{Element, PyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyFrozenSet, PyInt, PyList, PyMapping, PyTuple, PyType,
};

use crate::arguments::{self, value_error};

/// The Python module that has the classes of the records.
pub(super) const RECORDS: &str = "laberinto._state";

/// A cell as Python has it.
pub(super) type Pair = (i32, i32);

/// The column and the row of `cell`.
pub(super) const fn pair(cell: Cell) -> Pair {
    (cell.x, cell.y)
}

/// The cell of a board of `size` that `value` stands for.
pub(super) fn cell(value: &Bound<PyAny>, size: Size) -> PyResult<Cell> {
    let from_list = |_| value.extract().map(|[x, y]: [i32; 2]| (x, y));
    let (x, y) = value.extract::<Pair>().or_else(from_list).map_err(|_| {
        PyTypeError::new_err(format!(
            "a cell is two whole numbers, (x, y), not {value:?}"
        ))
    })?;
    let (cell, Size { width, height }) = (Cell::new(x, y), size);
    size.contains(cell).then_some(cell).ok_or_else(|| {
        value_error(format_args!(
            "({x}, {y}) is not on the board, which is {width} x {height}"
        ))
    })
}

/// The seat that `value` stands for, in a game of so many `players`.
pub(super) fn seat(value: &Bound<PyAny>, players: usize) -> PyResult<usize> {
    let number = value.extract::<i64>().ok();
    let number = number.filter(|_| !value.is_instance_of::<PyBool>());
    let number = number.ok_or_else(|| {
        PyTypeError::new_err(format!("a seat is a whole number, not {value:?}"))
    })?;
    let seat = usize::try_from(number).ok().filter(|&seat| seat < players);
    seat.ok_or_else(|| {
        let last = players - 1;
        value_error(format_args!(
            "there is no seat {number}: the last is {last}"
        ))
    })
}

/// The seed that `value` stands for.
pub(super) fn seed(value: &Bound<PyAny>) -> PyResult<u64> {
    static CHECK: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(Ok(seed)) = value.cast_exact::<PyInt>().map(|it| it.extract()) {
        return Ok(seed);
    }
    let check = CHECK.import(value.py(), "laberinto._checks", "seed")?;
    check.call1((value,))?.extract()
}

/// The action that `value` stands for, if `state` can still take a step.
pub(super) fn next_action(
    value: &Bound<PyAny>,
    state: &State,
) -> PyResult<Action> {
    if state.is_over() {
        return Err(value_error("this state is over, so it has no successor"));
    }
    arguments::action(value, state.game().actions())
}

/// The action of each ghost in `value`, which is a list or a tuple.
pub(super) fn ghost_orders(
    value: &Bound<PyAny>,
    state: &State,
) -> PyResult<Vec<Option<Action>>> {
    let actions = state.game().actions();
    let convert = |order: Bound<PyAny>| {
        (!order.is_none())
            .then(|| arguments::action(&order, actions))
            .transpose()
    };
    if let Ok(orders) = value.cast::<PyTuple>() {
        orders.iter().map(convert).collect()
    } else if let Ok(orders) = value.cast::<PyList>() {
        orders.iter().map(convert).collect()
    } else {
        Err(PyTypeError::new_err(format!(
            "ghosts must be a list with an action for each ghost, not {value:?}"
        )))
    }
}

/// The seats and the actions in `value`, for the other players of `state`.
pub(super) fn other_actions(
    value: &Bound<PyAny>,
    state: &State,
) -> PyResult<Vec<(usize, Action)>> {
    let mapping = value.cast::<PyMapping>().map_err(|_| {
        PyTypeError::new_err(format!(
            "others must be a dictionary from seats to actions, not {value:?}"
        ))
    })?;
    let convert = |item: Bound<PyAny>| {
        let (key, action): (Bound<PyAny>, Bound<PyAny>) = item.extract()?;
        let seat = seat(&key, state.player_count())?;
        if seat == state.seat() {
            return Err(value_error(format_args!(
                "others has seat {seat}, which is the state's own player"
            )));
        }
        Ok((seat, arguments::action(&action, state.game().actions())?))
    };
    mapping.items()?.iter().map(convert).collect()
}

/// The member of the enumeration `laberinto.Action` that stands for `action`.
pub(super) fn member(py: Python<'_>, action: Action) -> PyResult<&Py<PyAny>> {
    static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let members = MEMBERS.get_or_try_init(py, || {
        let class = py.import("laberinto._actions")?.getattr("Action")?;
        class.try_iter()?.map(|it| Ok(it?.unbind())).collect::<PyResult<_>>()
    })?;
    Ok(&members[action as usize])
}

/// The members of `laberinto.Action` for `actions`.
pub(super) fn members(
    py: Python<'_>,
    actions: impl Iterator<Item = Action>,
) -> PyResult<Vec<&Py<PyAny>>> {
    actions.map(|action| member(py, action)).collect()
}

/// The action that walks the way that `body` faces.
pub(super) fn heading<'py>(
    py: Python<'py>,
    body: &Body,
) -> PyResult<Option<&'py Py<PyAny>>> {
    body.heading.map(|way| member(py, Action::walking(way))).transpose()
}

/// A NumPy array of `values`.
pub(super) fn array<T: Element>(
    py: Python<'_>,
    values: Vec<T>,
) -> PyResult<Bound<'_, PyArray1<T>>> {
    // The crate would import NumPy by itself, but panic if that failed, as it
    // does at Ctrl+C.
    static NUMPY: PyOnceLock<()> = PyOnceLock::new();
    NUMPY.get_or_try_init(py, || py.import("numpy").map(drop))?;
    Ok(PyArray1::from_vec(py, values))
}

/// A `frozenset` of `cells`.
pub(super) fn cell_set(
    py: Python<'_>,
    cells: impl IntoIterator<Item = Cell>,
) -> PyResult<Bound<'_, PyFrozenSet>> {
    PyFrozenSet::new(py, cells.into_iter().map(pair))
}

/// A tuple of `laberinto.Player`, with one for each seat of `state`.
pub(super) fn players<'py>(
    py: Python<'py>,
    state: &State,
) -> PyResult<Bound<'py, PyTuple>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let fields = state.players().enumerate().map(|(seat, it)| {
        Ok((
            seat,
            pair(it.body.cell),
            heading(py, &it.body)?,
            it.is_alive,
            it.is_rival,
            it.spare_bombs,
            it.range,
            it.shield.left(),
        ))
    });
    records(CLASS.import(py, RECORDS, "Player")?, fields)
}

/// A tuple of `laberinto.Enemy`, with one for each enemy of `state`.
pub(super) fn enemies<'py>(
    py: Python<'py>,
    state: &State,
) -> PyResult<Bound<'py, PyTuple>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let fields = state.enemies().into_iter().map(|it| {
        let (cell, heading) = (pair(it.body.cell), heading(py, &it.body)?);
        Ok((it.kind, cell, heading, it.state, it.is_dangerous))
    });
    records(CLASS.import(py, RECORDS, "Enemy")?, fields)
}

/// A tuple of `laberinto.Bomb`, with one for each bomb of `state`.
pub(super) fn bombs<'py>(
    py: Python<'py>,
    state: &State,
) -> PyResult<Bound<'py, PyTuple>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let Some(field) = state.field() else { return Ok(PyTuple::empty(py)) };
    let fields = Field::all_bombs(field).map(|it| {
        let owner = (it.owner < state.player_count()).then_some(it.owner);
        let fuse = (!it.charge.remote).then_some(it.fuse.left());
        Ok((pair(it.cell), owner, fuse, cell_set(py, field.reach_of(it))?))
    });
    records(CLASS.import(py, RECORDS, "Bomb")?, fields)
}

/// A tuple of `laberinto.Item`, with one for each item of `state`.
pub(super) fn items<'py>(
    py: Python<'py>,
    state: &State,
) -> PyResult<Bound<'py, PyTuple>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let fields = state.items().into_iter().map(|it| Ok((it.0, pair(it.1))));
    records(CLASS.import(py, RECORDS, "Item")?, fields)
}

/// A tuple with one named tuple of `class` for each tuple of `fields`.
fn records<'py>(
    class: &Bound<'py, PyType>,
    fields: impl Iterator<Item = PyResult<impl IntoPyObject<'py>>>,
) -> PyResult<Bound<'py, PyTuple>> {
    // A named tuple's own constructor is Python code, and takes twice as long.
    let py = class.py();
    let new = py.get_type::<PyTuple>().getattr(pyo3::intern!(py, "__new__"))?;
    let records = fields.map(|fields| new.call1((class, fields?)));
    PyTuple::new(py, records.collect::<PyResult<Vec<_>>>()?)
}
