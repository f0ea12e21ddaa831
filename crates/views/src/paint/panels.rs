//! Panels to write on, and bars that show an amount.

use laberinto_media::picture::{Colour, Rect, palette};

use super::{Content, Node, Painter};

impl Painter<'_> {
    /// Draws a raised, dark plate with a `rim`, to write on.
    pub fn panel(&mut self, area: Rect, rim: Colour) {
        self.forget_text_in(area);
        let canvas = &mut *self.canvas;
        canvas.shade(area.moved(2, 4).inset(1), palette::INK, 110);
        canvas.fill_rounded(area, 6, palette::INK);
        canvas.fill_rounded(area.inset(1), 5, rim.mix(palette::INK, 120));
        let lit = Rect { height: area.height - 1, ..area };
        canvas.fill_rounded(lit.inset(1), 5, rim);
        canvas.fill_rounded(area.inset(3), 3, palette::INK);
        canvas.fill_rounded(
            Rect { y: area.y + 1, ..lit }.inset(3),
            3,
            palette::NIGHT,
        );
    }

    /// Draws a bar that is filled to the fraction `part` / `whole`.
    pub fn gauge(
        &mut self,
        area: Rect,
        (part, whole): (u32, u32),
        colour: Colour,
    ) {
        let percent =
            u64::from(part.min(whole)) * 100 / u64::from(whole.max(1));
        self.record(|| Node::new(Content::Gauge(percent as u32)));
        self.canvas.fill_rounded(area, 2, palette::SLATE);
        let well = area.inset(1);
        self.canvas.fill(well, palette::INK);
        let share = u64::from(part.min(whole)) * well.width as u64;
        let filled =
            Rect { width: share.div_ceil(whole.max(1).into()) as i32, ..well };
        self.canvas.fill(filled, colour);
        self.canvas.shade(Rect { height: 1, ..filled }, palette::WHITE, 130);
        self.canvas.shade(
            Rect { y: well.bottom() - 1, height: 1, ..filled },
            palette::INK,
            90,
        );
    }
}
