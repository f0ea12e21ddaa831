//! Short messages that show over any screen, and stop nothing.

use std::collections::VecDeque;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;

use crate::assets::ART;
use crate::paint::{Painter, Pen, SCREEN};

/// The widest that a notice's words get.
const WIDTH: i32 = 520;
/// How long a notice stays, besides a little for each of its characters.
const LEAST_TICKS: u32 = 90;

/// One message.
#[derive(PartialEq, Eq)]
struct Notice {
    /// The sprite beside it.
    icon: &'static str,
    /// What it says.
    text: String,
}

/// The messages waiting to be seen. The first is on screen.
#[derive(Default)]
pub(crate) struct Notices {
    /// Oldest first.
    waiting: VecDeque<Notice>,
    /// Until the first goes.
    time: Timer,
}

impl Notices {
    /// Adds `text`, with the sprite `icon`, unless it is waiting already.
    pub(crate) fn post(&mut self, icon: &'static str, text: String) {
        let notice = Notice { icon, text };
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Lets a tick pass.
    pub(crate) fn tick(&mut self) {
        if self.time.count_down() {
            self.waiting.pop_front();
        }
        if let Some(next) =
            self.waiting.front().filter(|_| !self.time.is_running())
        {
            self.time = Timer::ticks(LEAST_TICKS + 3 * next.text.len() as u32);
        }
    }

    /// Draws the first, at the top of the screen but under any game's score.
    pub(crate) fn draw(&self, painter: &mut Painter) {
        let Some(Notice { icon, text }) = self.waiting.front() else { return };
        let (font, icon) = (Pen::SMALL.font(), ART.still(icon));
        let lines = font.wrap(text, WIDTH);
        let width =
            lines.iter().map(|line| font.width(line)).max().unwrap_or_default();
        let height = font.height() * lines.len() as i32 + 14;
        let panel = Rect {
            y: painter.lit_rows + 2,
            ..SCREEN.centred(width + icon.width() + 26, height)
        };
        painter.panel(panel, palette::ORANGE);
        painter.canvas.draw(
            icon,
            panel.x + 9,
            panel.centre().1 - icon.height() / 2,
        );
        let words =
            Rect::new(panel.right() - 10 - width, panel.y + 7, WIDTH, 0);
        painter.paragraph(Pen::SMALL.coloured(palette::WHITE), text, words);
    }
}
