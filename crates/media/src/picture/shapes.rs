//! Lines, outlines, rounded rectangles and discs.

use super::recording::Paint;
use super::{Canvas, Colour, Rect};

impl Canvas {
    /// Draws the outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        self.fill(Rect { height: 1, ..area }, colour);
        self.fill(Rect { width: 1, ..area }, colour);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, colour);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, colour);
    }

    /// Fills `area`, with its corners rounded to `radius`.
    pub fn fill_rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        let curved = radius.min((area.height + 1) / 2).max(0);
        for row in 0..curved {
            let cut = radius - half_chord(radius, radius - row);
            for y in [area.y + row, area.bottom() - 1 - row] {
                let span = Rect::new(area.x + cut, y, area.width - 2 * cut, 1);
                self.fill(span, colour);
            }
        }
        let height = area.height - 2 * curved;
        self.fill(Rect { y: area.y + curved, height, ..area }, colour);
    }

    /// Draws a straight line, both ends included.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let part =
                |whole: i32| (2 * whole * step + steps).div_euclid(2 * steps);
            self.plot(from.0 + part(across), from.1 + part(down), colour);
        }
    }

    /// Lays a disc over the picture; an `opacity` of 255 hides what is under.
    pub fn disc(
        &mut self,
        centre: (i32, i32),
        radius: i32,
        colour: Colour,
        opacity: u8,
    ) {
        let square = Rect::new(centre.0, centre.1, 1, 1).inset(-radius);
        if self.record(square, Paint::Disc { centre, radius, colour, opacity })
        {
            return;
        }
        let seen = square.intersection(self.clip());
        for rise in seen.y - centre.1..seen.bottom() - centre.1 {
            let half = half_chord(radius, rise);
            let span =
                Rect::new(centre.0 - half, centre.1 + rise, 2 * half + 1, 1);
            self.shade(span, colour, opacity);
        }
    }
}

/// Half the width of a circle, `rise` from its centre. The circle is half a
/// pixel larger than `radius`, which keeps lone pixels off its four poles.
fn half_chord(radius: i32, rise: i32) -> i32 {
    (radius * radius + radius - rise * rise).max(0).isqrt()
}
