//! The parts of a sight that all the games share.

use laberinto_learn::game::Action;
use laberinto_rules::board::{Body, CELL, Cell, Size};
use serde::Serialize;

/// Where an actor is, and which way it faces.
#[derive(Serialize)]
pub(super) struct Position {
    /// The column of the cell under its centre.
    x: i32,
    /// The row of that cell.
    y: i32,
    /// How far right of the middle of the cell it is, in hundredths of a cell.
    dx: i32,
    /// How far below the middle it is, in the same hundredths.
    dy: i32,
    /// The action that walks the way that it last moved, if it has moved.
    heading: Option<Action>,
}

/// The fields that every enemy has.
#[derive(Serialize)]
pub(super) struct Enemy {
    pub(super) kind: &'static str,
    #[serde(flatten)]
    pub(super) position: Position,
    /// `normal`, `blue`, `eyes` or `frozen`.
    pub(super) state: &'static str,
}

impl Position {
    /// The position of `body`.
    pub(super) fn of(body: &Body) -> Self {
        let hundredths = |offset: i32| offset * 100 / CELL;
        Self {
            x: body.cell.x,
            y: body.cell.y,
            dx: hundredths(body.offset.0),
            dy: hundredths(body.offset.1),
            heading: body.heading.map(Action::walking),
        }
    }
}

/// The rows of a board of this `size`, with the `symbol` of each cell.
pub(super) fn rows(size: Size, symbol: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |y| (0..size.width).map(|x| symbol(Cell { x, y })).collect();
    (0..size.height).map(row).collect()
}
