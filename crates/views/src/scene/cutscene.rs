//! A short story, told in animated panels with one caption each.
//!
//! A panel is drawn on a small canvas, which is then enlarged. So the sprites
//! of a game can act in it. A frame depends only on the cutscene's age.

use laberinto_media::picture::{Canvas, Rect, palette};

use super::Character;
use crate::paint::{Content, Node, Painter, Pen, SCREEN};

/// The canvas on which a panel is drawn.
pub(crate) const PICTURE: Rect = Rect::new(0, 0, 320, 136);
/// Where a panel is shown on the screen.
const WINDOW: Rect = Rect::new(0, 8, 640, 272);
/// Where its caption is written.
const CAPTION: Rect = Rect::new(20, 294, 600, 0);
/// How long a panel takes to fade in or out, in ticks.
const FADE_TICKS: u32 = 14;

/// Panels that are shown one after another. The last one stays.
#[derive(Debug)]
pub struct Cutscene {
    /// The name of the text that names its pictures for a screen reader.
    pub(crate) label: &'static str,
    /// At least one panel.
    pub(crate) panels: &'static [Panel],
    /// How long each panel is shown, in ticks.
    pub(crate) panel_ticks: u32,
}

/// One picture of a cutscene, and its words.
#[derive(Debug)]
pub(crate) struct Panel {
    /// The name of its caption's text.
    pub(crate) caption: &'static str,
    /// Fills a canvas of the size of [`PICTURE`].
    pub(crate) paint: fn(&mut Canvas, Shot),
}

/// What a panel needs to know to draw one frame.
#[derive(Clone, Copy)]
pub(crate) struct Shot<'a> {
    /// The ticks since the panel appeared.
    pub(crate) age: u32,
    /// The characters of the players, if they are known.
    pub(crate) cast: &'a [&'a Character],
    /// Whether the player wants less flashing and shaking.
    pub(crate) is_calm: bool,
}

impl Shot<'_> {
    /// A value that moves steadily from `from` to `to` during `ticks` of the
    /// panel, and is constant before and after them.
    pub(crate) fn tween(
        self,
        ticks: std::ops::Range<u32>,
        from: i32,
        to: i32,
    ) -> i32 {
        let passed = self.age.clamp(ticks.start, ticks.end) - ticks.start;
        from + (to - from) * passed as i32 / ticks.len() as i32
    }
}

impl Cutscene {
    /// How long it takes to show every panel, in ticks.
    pub const fn ticks(&self) -> u32 {
        self.panels.len() as u32 * self.panel_ticks
    }

    /// Fills the screen with the frame that is `age` ticks from the start. The
    /// rows of a hint bar stay empty.
    pub fn draw(&self, painter: &mut Painter, age: u32, cast: &[&Character]) {
        let index = self.draw_picture(painter, age, cast);
        let caption = painter.texts().get(self.panels[index].caption);
        painter.paragraph(Pen::LARGE.centred(), &caption, CAPTION);
        self.draw_progress(painter.canvas, index);
    }

    /// Like [`draw`](Self::draw), with nothing under the picture. Returns the
    /// index of its panel.
    pub(crate) fn draw_picture(
        &self,
        painter: &mut Painter,
        age: u32,
        cast: &[&Character],
    ) -> usize {
        let last = self.panels.len() - 1;
        let index = last.min((age / self.panel_ticks) as usize);
        let age = age - index as u32 * self.panel_ticks;
        let panel = &self.panels[index];

        let mut picture = Canvas::new(PICTURE.width, PICTURE.height);
        let is_calm = painter.context.is_calm;
        (panel.paint)(&mut picture, Shot { age, cast, is_calm });
        let left = if index == last { age } else { self.panel_ticks - age };
        let fade = FADE_TICKS.saturating_sub(age.min(left));
        if fade > 0 {
            let opacity = (255 * fade / FADE_TICKS) as u8;
            picture.shade(PICTURE, palette::INK, opacity);
        }

        painter.blank(SCREEN);
        let scale = WINDOW.width / PICTURE.width;
        painter.canvas.paste(&picture, WINDOW.x, WINDOW.y, scale);
        let texts = painter.texts();
        painter.record(|| {
            Node::new(Content::Picture(picture)).labelled(texts.get(self.label))
        });
        index
    }

    /// Draws a dot for each panel, and lights those up to the one at `index`.
    fn draw_progress(&self, canvas: &mut Canvas, index: usize) {
        let first = SCREEN.centre().0 - 6 * (self.panels.len() as i32 - 1);
        for dot in 0..self.panels.len() {
            let colour =
                if dot <= index { palette::YELLOW } else { palette::DUSK };
            canvas.disc((first + 12 * dot as i32, 327), 2, colour, u8::MAX);
        }
    }
}
