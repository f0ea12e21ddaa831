//! The grid of a level file.

use super::diagnostic::Findings;
use super::text::Line;
use super::{
    Cause, Diagnostic, FLOOR, Legend, MOST_CELLS_A_SIDE, MOST_ENEMIES, PLAYER,
    WALL, WRITTEN_FLOOR,
};
use crate::board::{Cell, Grid, Size};

/// Reads the rows into the legend's symbols, and finds the player's start.
pub(super) fn read(
    rows: &[Line],
    legend: &Legend,
    findings: &mut Findings,
) -> Result<(Grid<char>, Cell), Diagnostic> {
    let mut symbols = Grid::from_fn(measure(rows)?, |_| FLOOR);
    let mut start = None;
    let (mut players, mut enemies) = (0, 0);
    for (y, row) in (0..).zip(rows) {
        for (x, written) in (0..).zip(row.text.chars()) {
            let cell = Cell::new(x, y);
            let mut refuse = |cause: Cause| {
                findings.warn(|| cause.at(row.place(x as usize)));
                FLOOR
            };
            symbols[cell] = match written.to_ascii_uppercase() {
                FLOOR | WRITTEN_FLOOR => FLOOR,
                WALL | '%' => WALL,
                PLAYER if players == legend.players => refuse(match players {
                    1 => Cause::ExtraPlayer,
                    most => Cause::TooManyPlayers(most),
                }),
                PLAYER => {
                    players += 1;
                    start = start.or(Some(cell));
                    PLAYER
                }
                enemy if legend.enemies.contains(enemy) => {
                    enemies += 1;
                    match enemies {
                        ..=MOST_ENEMIES => enemy,
                        _ if enemies > MOST_ENEMIES + 1 => FLOOR,
                        _ => refuse(Cause::TooManyEnemies),
                    }
                }
                thing if legend.things.contains(thing) => thing,
                thing if legend.newer_things.contains(thing) => thing,
                '.' => FLOOR,
                _ => refuse(Cause::UnknownSymbol(written)),
            };
        }
    }
    let start = start.ok_or(Cause::NoPlayer.anywhere())?;
    Ok((seal_false_tunnels(&symbols), start))
}

/// The size of the board, which is as wide as its longest row.
fn measure(rows: &[Line]) -> Result<Size, Diagnostic> {
    if let Some(extra) = rows.get(MOST_CELLS_A_SIDE) {
        return Err(Cause::TooManyRows.at(extra.place(0)));
    }
    let mut width = 0;
    for row in rows {
        width = width.max(row.text.chars().count());
        if width > MOST_CELLS_A_SIDE {
            return Err(Cause::TooManyColumns.at(row.place(MOST_CELLS_A_SIDE)));
        }
    }
    Ok(Size { width: width as i32, height: rows.len() as i32 })
}

/// Puts a wall in each empty opening in the edge that has no opening opposite.
/// An opening that holds something stays, and is a dead end because the far
/// side is wall.
fn seal_false_tunnels(symbols: &Grid<char>) -> Grid<char> {
    let size = symbols.size();
    Grid::from_fn(size, |cell| {
        let mut facing = size
            .edges(cell)
            .map(|way| symbols[size.step(cell, way)])
            .peekable();
        let is_opening = symbols[cell] == FLOOR && facing.peek().is_some();
        if is_opening && facing.all(|symbol| symbol == WALL) {
            WALL
        } else {
            symbols[cell]
        }
    })
}
