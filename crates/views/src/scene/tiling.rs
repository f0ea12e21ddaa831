//! Walls that join up, whatever their shape.

use laberinto_media::picture::Style;
use laberinto_rules::board::Cell;

use super::BoardCanvas;
use crate::assets::Art;

/// Each quarter of a cell: its name, and its direction from the centre.
const QUARTERS: [(&str, i32, i32); 4] =
    [("nw", -1, -1), ("ne", 1, -1), ("sw", -1, 1), ("se", 1, 1)];

impl BoardCanvas<'_> {
    /// Draws `cell` so that it joins each neighbour that `is_joined`.
    ///
    /// A quarter of a cell touches only three neighbours, so it has five
    /// possible shapes. The sprites `{name}.nw` to `{name}.se` have a frame for
    /// each: an outer corner, a horizontal edge, a vertical edge, an inner
    /// corner, and solid.
    pub(crate) fn autotile(
        &mut self,
        art: &Art,
        name: &str,
        cell: Cell,
        is_joined: impl Fn(Cell) -> bool,
    ) {
        self.autotile_styled(art, name, cell, Style::PLAIN, is_joined);
    }

    /// Like [`autotile`](Self::autotile), but faded or tinted.
    pub(crate) fn autotile_styled(
        &mut self,
        art: &Art,
        name: &str,
        cell: Cell,
        style: Style,
        is_joined: impl Fn(Cell) -> bool,
    ) {
        let (square, middle) =
            (self.camera.square(cell), self.camera.middle(cell));
        for (quarter, right, down) in QUARTERS {
            let joins = |right, down| {
                is_joined(Cell::new(cell.x + right, cell.y + down))
            };
            let look = match (joins(right, 0), joins(0, down)) {
                (false, false) => 0,
                (true, false) => 1,
                (false, true) => 2,
                (true, true) => 3 + u32::from(joins(right, down)),
            };
            let x = if right < 0 { square.x } else { middle.0 };
            let y = if down < 0 { square.y } else { middle.1 };
            self.put(
                art.looped(&format!("{name}.{quarter}"), look),
                (x, y),
                style,
            );
        }
    }
}
