//! The marks of the debug view.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::board::{Body, Cell};

use super::Stage;
use crate::paint::{Painter, Pen};

/// Columns and rows are numbered at every this many.
const NUMBERED: i32 = 5;
/// The top left corner of the readout, under every game's panel.
const READOUT: (i32, i32) = (64, 84);

impl Stage<'_> {
    /// Rules the cells, and numbers them along the top and the left.
    pub(crate) fn rule_cells(&mut self) {
        let window = self.camera.window();
        let first = self.camera.cells().next().unwrap_or_default();
        for cell in self.camera.cells() {
            let square = self.camera.pixels(self.camera.square(cell));
            if cell.y == first.y {
                self.rule(Rect { x: square.x, width: 1, ..window }, cell.x);
            }
            if cell.x == first.x {
                self.rule(Rect { y: square.y, height: 1, ..window }, cell.y);
            }
        }
    }

    /// Draws one `line` of the grid, and now and then its `number`.
    fn rule(&mut self, line: Rect, number: i32) {
        self.canvas.shade(line, palette::WHITE, 50);
        if number % NUMBERED == 0 {
            Pen::SMALL.outlined().write(
                self.canvas,
                &number.to_string(),
                line.x + 3,
                line.y,
            );
        }
    }

    /// Frames a cell.
    pub(crate) fn mark_cell(&mut self, cell: Cell, colour: Colour) {
        self.canvas
            .outline(self.camera.pixels(self.camera.square(cell)), colour);
    }

    /// Frames the player's cell, and writes its column and row over him.
    pub(crate) fn mark_player(&mut self, body: &Body) {
        let note = format!("{}, {}", body.cell.x, body.cell.y);
        self.mark_body(body, None, &note, palette::YELLOW);
    }

    /// Frames the cell that the rules hold `body` to be in, writes a `note`
    /// over it, and draws a line to its `target`.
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
        self.label(Pen::SMALL.coloured(colour), note, (x, y - 18));
    }
}

/// Lists figures in a corner, with the board showing through.
pub(crate) fn draw_readout(painter: &mut Painter, lines: &[String]) {
    let font = Pen::SMALL.font();
    let width =
        lines.iter().map(|line| font.width(line)).max().unwrap_or_default();
    let area = Rect::new(
        READOUT.0,
        READOUT.1,
        width,
        font.height() * lines.len() as i32,
    );
    painter.canvas.shade(area.inset(-3), palette::INK, 200);
    painter.paragraph(
        Pen::SMALL.coloured(palette::LIME),
        &lines.join("\n"),
        area,
    );
}
