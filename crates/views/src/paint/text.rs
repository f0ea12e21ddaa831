//! Writes lines and paragraphs, and records them for the frame.

use laberinto_media::picture::Rect;

use super::{Painter, Pen, Writing};

impl Painter<'_> {
    /// Writes a line with its top at `y`, and returns the area that it covers.
    pub fn write(&mut self, pen: Pen, text: &str, x: i32, y: i32) -> Rect {
        self.record(|| pen.node(text));
        let area = pen.write(self.canvas, text, x, y);
        self.notes.writings.push(Writing {
            text: text.to_owned(),
            area: pen.letters(area),
            prompt: None,
        });
        area
    }

    /// Like [`Painter::write`], but a line that is wider than `width` is
    /// written in the small font, and cut short if it still does not fit.
    pub fn write_within(
        &mut self,
        pen: Pen,
        text: &str,
        (x, y): (i32, i32),
        width: i32,
    ) -> Rect {
        if pen.font().width(text) <= width {
            return self.write(pen, text, x, y);
        }
        let small = pen.small();
        let y = y + (pen.font().height() - small.font().height()) / 2;
        self.record(|| pen.node(text));
        self.canvas_only(|painter| {
            painter.write_fitted(small, text, (x, y), width)
        })
    }

    /// Like [`Painter::write`], but a line that is wider than `width` is cut
    /// short. The document gets all of it.
    pub fn write_fitted(
        &mut self,
        pen: Pen,
        text: &str,
        (x, y): (i32, i32),
        width: i32,
    ) -> Rect {
        self.record(|| pen.node(text));
        let text = pen.fit(text, width);
        self.canvas_only(|painter| painter.write(pen, &text, x, y))
    }

    /// Adds the message called `name` to the document alone.
    pub fn record_text(&mut self, pen: Pen, name: &str) {
        let texts = self.texts();
        self.record(|| pen.node(&texts.get(name)));
    }

    /// Writes the message called `name`, as [`Painter::write`] does.
    pub fn say(&mut self, pen: Pen, name: &str, x: i32, y: i32) -> Rect {
        self.write(pen, &self.texts().get(name), x, y)
    }

    /// Writes `text` in lines that fit the width of `area`, from its top.
    /// Returns the row below the last line.
    pub fn paragraph(&mut self, pen: Pen, text: &str, area: Rect) -> i32 {
        self.write_lines(pen, text, &pen.font().wrap(text, area.width), area)
    }

    /// Writes `lines` from the top of `area`, and returns the row below them.
    /// They stand for `text`, which the document gets whole.
    pub fn write_lines(
        &mut self,
        pen: Pen,
        text: &str,
        lines: &[String],
        area: Rect,
    ) -> i32 {
        self.record(|| pen.node(text));
        self.canvas_only(|painter| {
            lines.iter().fold(area.y, |y, line| {
                painter.write(pen, line, pen.anchor(area), y).bottom()
            })
        })
    }
}
