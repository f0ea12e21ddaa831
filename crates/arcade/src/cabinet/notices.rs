//! Short messages that show over any screen, and stop nothing.

use std::collections::VecDeque;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::level::Place;
use laberinto_views::assets::ART;
use laberinto_views::paint::{Painter, Pen, SCREEN};

/// The widest that a notice's words get.
const WIDTH: i32 = 520;
/// How long a notice stays, besides a little for each of its characters.
const LEAST_TICKS: u32 = 90;
/// The most characters of it that add to that.
const LONGEST: usize = 200;
/// How many characters of a level's line are shown.
const EXCERPT: usize = 60;
/// How wide each of those is set, so that they stand in columns.
const PITCH: i32 = 7;

/// What a notice is about. News of a pad or of a level outdates older news of
/// it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    /// A pad has come or gone.
    Pad,
    /// A level's file.
    Level,
    /// Anything else that has gone wrong.
    Warning,
}

/// One message.
#[derive(PartialEq, Eq)]
struct Notice {
    /// What it is about.
    topic: Topic,
    /// What it says.
    text: String,
    /// The character of that file to point at.
    place: Option<Place>,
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
    /// Adds a warning, unless it is waiting already.
    pub(crate) fn post(&mut self, text: String) {
        let notice = Notice { topic: Topic::Warning, text, place: None };
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Adds a warning about a level's file, which points at `place`.
    pub(crate) fn post_about_level(
        &mut self,
        text: String,
        place: Option<Place>,
    ) {
        self.waiting.push_back(Notice { topic: Topic::Level, text, place });
    }

    /// Drops what was said of level files, which a new reading outdates.
    pub(crate) fn withdraw_levels(&mut self) {
        self.withdraw(Topic::Level);
    }

    /// Tells that a pad has come or gone.
    pub(crate) fn post_about_pad(&mut self, text: String) {
        self.withdraw(Topic::Pad);
        self.waiting.push_back(Notice { topic: Topic::Pad, text, place: None });
    }

    /// Drops all that is about `topic`. Whatever is then first gets its full
    /// time.
    fn withdraw(&mut self, topic: Topic) {
        self.waiting.retain(|notice| notice.topic != topic);
        self.time = Timer::DONE;
    }

    /// Whether there is none to show.
    pub(crate) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Lets a tick pass.
    pub(crate) fn tick(&mut self) {
        if self.time.count_down() {
            self.waiting.pop_front();
        }
        if let Some(next) =
            self.waiting.front().filter(|_| !self.time.is_running())
        {
            self.time = Timer::ticks(
                LEAST_TICKS + 3 * next.text.len().min(LONGEST) as u32,
            );
        }
    }

    /// Draws the first, at the top of the screen but under any game's score.
    pub(crate) fn draw(&self, painter: &mut Painter) {
        let Some(Notice { topic, text, place }) = self.waiting.front() else {
            return;
        };
        let (icon, rim) = if *topic == Topic::Pad {
            ("pad", palette::TEAL)
        } else {
            ("warning", palette::ORANGE)
        };
        let (pen, icon) =
            (Pen::SMALL.coloured(palette::WHITE), ART.still(icon));
        let lines: Vec<String> = pen
            .font()
            .wrap(text, WIDTH)
            .iter()
            .take(4)
            .map(|line| pen.fit(line, WIDTH))
            .collect();
        let shown = place.as_ref().map_or(0, |place| {
            place.text.chars().take(EXCERPT).count() as i32 + 1
        });
        let width = lines
            .iter()
            .map(|line| pen.font().width(line))
            .fold(PITCH * shown, i32::max);
        let height = pen.font().height()
            * (lines.len() as i32 + 2 * i32::from(place.is_some()))
            + 14;
        let panel = Rect {
            y: painter.lit_rows + 2,
            ..SCREEN.centred(width + icon.width() + 26, height)
        };
        painter.panel(panel, rim);
        painter.canvas.draw(
            icon,
            panel.x + 9,
            panel.centre().1 - icon.height() / 2,
        );
        let words =
            Rect::new(panel.right() - 10 - width, panel.y + 7, WIDTH, 0);
        let below = painter.paragraph(pen, &lines.join("\n"), words);
        if let Some(place) = place {
            draw_excerpt(painter, place, words.x, below + 2);
        }
    }
}

/// Draws the part of a line round `place`, with a mark under its column.
fn draw_excerpt(painter: &mut Painter, place: &Place, x: i32, y: i32) {
    let skipped = place.column.saturating_sub(EXCERPT * 3 / 4);
    let at = |column: usize| x + PITCH * column as i32 + PITCH / 2;
    for (column, letter) in
        place.text.chars().skip(skipped).take(EXCERPT).enumerate()
    {
        let letter = if letter == '\t' { ' ' } else { letter };
        Pen::SMALL.centred().write(
            painter.canvas,
            &letter.to_string(),
            at(column),
            y,
        );
    }
    painter.write(
        Pen::SMALL.centred().coloured(palette::YELLOW),
        "↑",
        at(place.column - 1 - skipped),
        y + 10,
    );
}
