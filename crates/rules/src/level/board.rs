//! The grid of a level file.

use super::diagnostic::Findings;
use super::text::Line;
use super::{
    Cause, Diagnostic, FLOOR, Legend, MOST_CELLS_A_SIDE, WALL, WRITTEN_FLOOR,
};
use crate::board::{Cell, Grid, Size};

/// Reads the rows into the legend's symbols.
pub(super) fn read(
    rows: &[Line],
    legend: &Legend,
    findings: &mut Findings,
) -> Result<Grid<char>, Diagnostic> {
    if rows.is_empty() {
        return Err(Cause::NoPlayer.anywhere());
    }
    let mut symbols = Grid::from_fn(measure(rows)?, |_| FLOOR);
    for (y, row) in (0..).zip(rows) {
        for (x, written) in (0..).zip(row.text.chars()) {
            symbols[Cell::new(x, y)] = match written.to_ascii_uppercase() {
                WRITTEN_FLOOR => FLOOR,
                '%' => WALL,
                symbol if legend.has(symbol) => symbol,
                '.' => FLOOR,
                _ => {
                    let cause = Cause::UnknownSymbol(written);
                    findings.warn(|| cause.at(row.place(x as usize)));
                    FLOOR
                }
            };
        }
    }
    Ok(symbols)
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
