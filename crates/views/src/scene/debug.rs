//! The marks of the debug view.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::board::{Body, Cell};

use super::BoardCanvas;
use crate::paint::{Painter, Pen};

/// Columns and rows are numbered at multiples of this.
const NUMBER_INTERVAL: i32 = 5;
/// The default area of the readout: a column, below every game's panel.
pub(crate) const READOUT: Rect = Rect::new(64, 84, 0, 0);
/// The gap between two entries of the readout on the same line.
const GAP: i32 = 8;
/// How far a note is from the middle of its body, in points.
const NOTE_RISE: i32 = 18;
/// The pixels at the top of the board that notes leave free for the column
/// numbers and the readout.
const HEADROOM: i32 = 28;

impl BoardCanvas<'_> {
    /// Draws the grid lines, and numbers them along the top and the left.
    pub(crate) fn draw_grid(&mut self) {
        let window = self.camera.window();
        let first = self.camera.cells().next().unwrap_or_default();
        for cell in self.camera.cells() {
            let square = self.camera.pixels(self.camera.square(cell));
            if cell.y == first.y {
                self.draw_grid_line(
                    Rect { x: square.x, width: 1, ..window },
                    cell.x,
                );
            }
            if cell.x == first.x {
                self.draw_grid_line(
                    Rect { y: square.y, height: 1, ..window },
                    cell.y,
                );
            }
        }
    }

    /// Draws one `line` of the grid, with its `number` at regular intervals.
    fn draw_grid_line(&mut self, line: Rect, number: i32) {
        self.canvas.shade(line, palette::WHITE, 50);
        if number % NUMBER_INTERVAL == 0 {
            Pen::SMALL.outlined().write(
                self.canvas,
                &number.to_string(),
                line.x + 3,
                line.y,
            );
        }
    }

    /// Outlines a cell.
    pub(crate) fn mark_cell(&mut self, cell: Cell, colour: Colour) {
        self.canvas
            .outline(self.camera.pixels(self.camera.square(cell)), colour);
    }

    /// Outlines the player's cell, and writes its column and row next to it.
    pub(crate) fn mark_player(&mut self, body: &Body) {
        let note = format!("{}, {}", body.cell.x, body.cell.y);
        self.mark_body(body, None, &note, palette::YELLOW);
    }

    /// Outlines the cell that `body` is in according to the rules, writes a
    /// `note` next to it, and draws a line to its `target`.
    pub(crate) fn mark_body(
        &mut self,
        body: &Body,
        target: Option<Cell>,
        note: &str,
        colour: Colour,
    ) {
        let (x, y) = self.camera.point(body);
        self.mark_cell(body.cell, colour);
        if let Some(target) = target {
            let ends = [(x, y), self.camera.middle(target)]
                .map(|end| self.camera.pixel(end));
            self.canvas.line(ends[0], ends[1], colour);
        }
        let above = self.camera.pixel((x, y - NOTE_RISE)).1;
        let has_room = above >= self.camera.window().y + HEADROOM;
        let y = if has_room { y - NOTE_RISE } else { y + NOTE_RISE };
        self.label(Pen::SMALL.coloured(colour), note, (x, y));
    }
}

/// Lists `entries` from the top left of `area`, as many per line as its width
/// allows, on a translucent background.
pub(crate) fn draw_readout(
    painter: &mut Painter,
    entries: &[String],
    area: Rect,
) {
    let pen = Pen::SMALL.coloured(palette::LIME);
    let (mut x, mut y) = (area.x, area.y);
    for entry in entries {
        let (width, height) = (pen.font().width(entry), pen.font().height());
        if x > area.x && x + width > area.right() {
            (x, y) = (area.x, y + height);
        }
        let plate = Rect::new(x - GAP / 2, y, width + GAP, height);
        painter.canvas.shade(plate, palette::INK, 215);
        painter.write(pen, entry, x, y);
        x += width + GAP;
    }
}
