//! Short messages that appear over any screen without interrupting it.

use std::collections::VecDeque;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::level::Place;
use laberinto_views::assets::ART;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{
    Content, Group, Node, Painter, Pen, Region, SCREEN, TextStyle,
};

/// The maximum width of a notice's text, in pixels.
const WIDTH: i32 = 520;
/// The maximum number of lines of a notice's text.
const MAX_LINES: usize = 7;
/// The minimum time that a notice stays. A longer text adds to it.
const MIN_TICKS: u32 = 90;
/// The maximum length of text, in bytes, that adds to a notice's time.
const MAX_TIMED_BYTES: usize = 200;
/// How many characters of a level's line are shown.
const MAX_EXCERPT_CHARS: usize = 60;
/// How many of them fit across a phone.
const MAX_PHONE_EXCERPT_CHARS: usize = 26;
/// The width of each character of an excerpt, fixed so that columns line up.
const PITCH: i32 = 7;

/// What a notice is about. A new notice about a pad or a level replaces the
/// older ones on that topic.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    /// A pad was plugged in or unplugged.
    Pad,
    /// A level's file.
    Level,
    /// Where the files that the player opened have gone.
    Files,
    /// Something that the player has achieved.
    Achievement,
    /// Something that the player asked for has been done.
    Success,
    /// Anything else that has gone wrong.
    Warning,
}

/// One message.
struct Notice {
    topic: Topic,
    text: String,
    /// The position in a level file to point at.
    place: Option<Place>,
    /// How much longer it must be on screen.
    time: Timer,
}

/// The messages that have not been read yet. The oldest and the newest are on
/// screen, so the answer to a press never waits, and the board stays in view.
#[derive(Default)]
pub(crate) struct Notices {
    /// The queue of notices, oldest first.
    waiting: VecDeque<Notice>,
}

impl Notices {
    /// Adds a notice. The longer its `text`, the longer it stays.
    fn add(&mut self, topic: Topic, text: String, place: Option<Place>) {
        let length = text.len().min(MAX_TIMED_BYTES) as u32;
        let time = Timer::ticks(MIN_TICKS + 3 * length);
        self.waiting.push_back(Notice { topic, text, place, time });
    }

    /// Adds a warning, unless it is waiting already.
    pub(crate) fn post(&mut self, text: String) {
        if self.waiting.iter().all(|notice| notice.text != text) {
            self.add(Topic::Warning, text, None);
        }
    }

    /// Adds a notice of something that the player has achieved.
    pub(crate) fn post_achievement(&mut self, text: String) {
        self.add(Topic::Achievement, text, None);
    }

    /// Adds a notice that something has been done, in place of any other.
    pub(crate) fn post_success(&mut self, text: String) {
        self.withdraw(Topic::Success);
        self.add(Topic::Success, text, None);
    }

    /// Adds a warning about a level's file, which points at `place`.
    pub(crate) fn post_about_level(
        &mut self,
        text: String,
        place: Option<Place>,
    ) {
        self.add(Topic::Level, text, place);
    }

    /// Adds a notice of where the files that the player opened have gone.
    pub(crate) fn post_about_files(&mut self, text: String) {
        self.add(Topic::Files, text, None);
    }

    /// Whether a warning about a level's file is waiting.
    pub(crate) fn has_level_warning(&self) -> bool {
        self.waiting.iter().any(|notice| notice.topic == Topic::Level)
    }

    /// Removes the notices about files, before others are opened.
    pub(crate) fn withdraw_files(&mut self) {
        self.withdraw(Topic::Level);
        self.withdraw(Topic::Files);
    }

    /// Removes the notices about level files, before a level is read again.
    pub(crate) fn withdraw_levels(&mut self) {
        self.withdraw(Topic::Level);
    }

    /// Adds a notice that a pad was plugged in or unplugged.
    pub(crate) fn post_about_pad(&mut self, text: String) {
        self.withdraw(Topic::Pad);
        self.add(Topic::Pad, text, None);
    }

    /// Removes every notice about `topic`.
    fn withdraw(&mut self, topic: Topic) {
        self.waiting.retain(|notice| notice.topic != topic);
    }

    /// Closes the notice with this `index` on screen, before its time.
    pub(crate) fn dismiss(&mut self, index: usize) {
        if index == 0 {
            self.waiting.pop_front();
        } else {
            self.waiting.pop_back();
        }
    }

    /// Whether there are no notices to show.
    pub(crate) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Advances by one tick.
    pub(crate) fn tick(&mut self) {
        let mut notices = self.waiting.iter_mut();
        for notice in
            [notices.next(), notices.next_back()].into_iter().flatten()
        {
            notice.time.count_down();
        }
        self.waiting.retain(|notice| notice.time.is_running());
    }

    /// Draws those that are on screen, from the top but below any game's score.
    pub(crate) fn draw(&self, painter: &mut Painter) {
        let (mut notices, mut y) = (self.waiting.iter(), painter.lit_rows + 2);
        let shown = [notices.next(), notices.next_back()];
        for (index, notice) in shown.into_iter().flatten().enumerate() {
            painter.region(Region::Notice, |painter| {
                painter.document_or_canvas(|painter| {
                    painter.group(Tap::DismissNotice(index), |painter| {
                        y = notice.draw(painter, y) + 2;
                    });
                });
            });
        }
    }
}

impl Notice {
    /// Draws the notice with its top at `y`. Returns the row below it.
    fn draw(&self, painter: &mut Painter, y: i32) -> i32 {
        let Self { topic, text, place, .. } = self;
        let (icon, rim) = match topic {
            Topic::Pad => ("pad", palette::TEAL),
            Topic::Success => ("online.ready", palette::LIME),
            Topic::Files => ("level-file", palette::TEAL),
            Topic::Achievement => ("medal.gold", palette::GOLD),
            Topic::Level | Topic::Warning => ("warning", palette::ORANGE),
        };
        let (pen, icon) =
            (Pen::SMALL.coloured(palette::WHITE), ART.still(icon));
        let lines = pen.wrap(text, WIDTH, MAX_LINES);
        let shown = place.as_ref().map_or(0, |place| {
            place.text.chars().take(MAX_EXCERPT_CHARS).count() as i32 + 1
        });
        let width = lines
            .iter()
            .map(|line| pen.font().width(line))
            .fold(PITCH * shown, i32::max);
        let height = pen.font().height()
            * (lines.len() as i32 + 2 * i32::from(place.is_some()))
            + 14;
        let panel =
            Rect { y, ..SCREEN.centred(width + icon.width() + 26, height) };
        painter.panel(panel, rim);
        painter.sprite(icon, panel.x + 9, panel.centre().1 - icon.height() / 2);
        let words =
            Rect::new(panel.right() - 10 - width, panel.y + 7, WIDTH, 0);
        painter.group(Group::Stack, |painter| {
            let below = painter.write_lines(pen, text, &lines, words);
            if let Some(place) = place {
                painter.record(|| excerpt_node(place));
                painter.canvas_only(|painter| {
                    draw_excerpt(painter, place, words.x, below + 2)
                });
            }
        });
        panel.bottom()
    }
}

/// At most `length` characters of the line around `place`, and the index of the
/// one that it points at.
fn excerpt(place: &Place, length: usize) -> (String, usize) {
    let skipped = place.column.saturating_sub(length * 3 / 4);
    let shown: String = place.text.chars().skip(skipped).take(length).collect();
    (shown.replace('\t', " "), place.column - 1 - skipped)
}

/// Draws the part of a line around `place`, with a mark under its column.
fn draw_excerpt(painter: &mut Painter, place: &Place, x: i32, y: i32) {
    let (line, marked) = excerpt(place, MAX_EXCERPT_CHARS);
    let at = |column: usize| x + PITCH * column as i32 + PITCH / 2;
    let pen = Pen::SMALL.centred();
    for (column, letter) in line.chars().enumerate() {
        pen.write(painter.canvas, &letter.to_string(), at(column), y);
    }
    painter.write(pen.coloured(palette::YELLOW), "↑", at(marked), y + 10);
}

/// The excerpt around `place` for a document, which may be as narrow as a
/// phone.
fn excerpt_node(place: &Place) -> Node {
    let (line, marked) = excerpt(place, MAX_PHONE_EXCERPT_CHARS);
    let text = format!("{line}\n{}^", " ".repeat(marked));
    Node::new(Content::Text(text, TextStyle::Code, palette::YELLOW))
}
