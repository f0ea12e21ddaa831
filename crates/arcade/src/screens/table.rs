//! The picture of one Top 10, for the two screens that show one.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Group, Node, Painter, Pen};
use laberinto_views::scene::clock_face;

use crate::catalogue::Title;
use crate::saved::{Entry, PLACES};

/// The height of each row, in pixels.
const ROW: i32 = 21;
/// The width of the table, in pixels.
pub(super) const WIDTH: i32 = 356;
/// The room for a name. The widest twelve letters fit only in the small font.
const NAME_WIDTH: i32 = 126;
/// The room for a score, which is enough for seven large digits.
const SCORE_WIDTH: i32 = 70;
/// The room for a date.
const DATE_WIDTH: i32 = 66;
/// The sprites of the first three places.
const MEDALS: [&str; 3] = ["medal.gold", "medal.silver", "medal.bronze"];
/// Where names begin, counted from the table's left edge.
const NAME_AT: i32 = 28;
/// The part of that room that the mark of a co-op game takes.
const TEAM_WIDTH: i32 = 14;
/// Where the mark of a slowed game begins.
const SPEED_AT: i32 = NAME_AT + NAME_WIDTH + 2;
/// Where times end. A game that is ranked by time as well has short scores,
/// which leave room.
const TIME_AT: i32 = 212;
/// Where scores end.
const SCORE_AT: i32 = 254;
/// Where the middle of a stage's number is.
const STAGE_AT: i32 = 272;
/// Where dates end.
const DATE_AT: i32 = WIDTH - 5;

/// A Top 10, ready to be drawn.
pub(super) struct Table<'a> {
    /// The game that it belongs to.
    pub(super) title: &'a Title,
    /// Its entries, the best first.
    pub(super) ranked: &'a [&'a Entry],
    /// The index of a row to highlight, and the name to show in it.
    pub(super) highlight: Option<(usize, &'a str)>,
    /// Whether a tap on an entry chooses it, to watch its replay.
    pub(super) has_replays: bool,
}

impl Table<'_> {
    /// Draws the table with its top left corner at (`x`, `y`).
    pub(super) fn draw(&self, painter: &mut Painter, (x, y): (i32, i32)) {
        painter.canvas_only(|painter| self.draw_headings(painter, x, y));
        painter.group(Group::Stack, |painter| {
            for place in 0..PLACES {
                let top = y + 14 + place as i32 * ROW;
                self.draw_row(
                    painter,
                    place,
                    Rect::new(x, top, WIDTH, ROW - 1),
                );
            }
        });
    }

    /// Draws the name of each column.
    fn draw_headings(&self, painter: &mut Painter, x: i32, y: i32) {
        let quiet = Pen::SMALL.coloured(palette::STEEL);
        painter.say(quiet, "top.name", x + NAME_AT, y);
        painter.say(quiet.right(), "score", x + SCORE_AT, y);
        painter.say(
            quiet.centred(),
            &self.title.part("stage"),
            x + STAGE_AT,
            y,
        );
        if self.ranked.iter().any(|entry| entry.ticks.is_some()) {
            painter.say(quiet.right(), "top.time", x + TIME_AT, y);
        }
        if self.ranked.iter().any(|entry| entry.speed().is_some()) {
            let pen = Pen::SMALL.right().coloured(palette::SKY);
            painter.say(pen, "top.speed", x + SPEED_AT + 20, y);
        }
        painter.say(quiet.right(), "top.date", x + DATE_AT, y);
    }

    /// Draws the `row` of a `place`, counted from 0, which may be empty.
    fn draw_row(&self, painter: &mut Painter, place: usize, row: Rect) {
        let highlight = self.highlight.filter(|own| own.0 == place);
        let ground = highlight.map_or(palette::DUSK, |_| palette::VIOLET);
        painter.canvas.fill_rounded(row, 3, ground);
        let Some(entry) = self.ranked.get(place) else {
            return painter
                .canvas_only(|painter| draw_number(painter, place, row));
        };
        let mut node = Node::from(Group::Card);
        if self.has_replays {
            let tap = Tap::Choice(place, Some(Command::Confirm));
            painter.spot(row, tap);
            node = tap.into();
        }
        painter.group(node.chosen(highlight.is_some()), |painter| {
            match MEDALS.get(place) {
                Some(medal) => {
                    painter.sprite(ART.still(medal), row.x + 8, row.y + 4)
                }
                None => draw_number(painter, place, row),
            }
            let name = highlight.map_or(entry.name(), |own| own.1);
            painter.group(Group::Stack, |painter| {
                painter.group(Group::Line, |painter| {
                    self.draw_score(painter, name, entry, row)
                });
                painter.group(Group::Line, |painter| {
                    self.draw_details(painter, entry, row)
                });
            });
        });
    }

    /// Draws `name`, and the score of `entry`. A co-op game has a mark between
    /// them.
    fn draw_score(
        &self,
        painter: &mut Painter,
        name: &str,
        entry: &Entry,
        row: Rect,
    ) {
        let (score, y) = (painter.texts().number(entry.score()), row.y + 1);
        let (x, mut width) = (row.x + NAME_AT, NAME_WIDTH);
        let journey = self.title.modes.iter().find_map(|mode| mode.journey);
        if let Some(journey) = journey.filter(|_| entry.players() > 1) {
            width -= TEAM_WIDTH;
            let mark = self.title.art.still(journey.team_sprite);
            painter.canvas.draw(mark, x + width + 2, row.y + 6);
        }
        painter.write_within(Pen::LARGE, name, (x, y), width);
        let pen = Pen::LARGE.right().coloured(palette::YELLOW);
        painter.write_within(pen, &score, (row.x + SCORE_AT, y), SCORE_WIDTH);
    }

    /// Draws the stage, the speed, the time and the date of `entry`. A document
    /// has no columns, so there the first two say what they are.
    fn draw_details(&self, painter: &mut Painter, entry: &Entry, row: Rect) {
        let (texts, x, y) = (painter.texts(), row.x, row.y + 4);
        let stage = entry.stage().to_string();
        painter.record_text(Pen::SMALL, &self.title.part("stage"));
        painter.write(Pen::SMALL.centred(), &stage, x + STAGE_AT, y);
        if entry.players() > 1 {
            let pen = Pen::SMALL.coloured(palette::LIME);
            let text = texts.counted("journey.co-op", entry.players() as u32);
            painter.record(|| pen.node(&text));
        }
        if let Some(speed) = entry.speed() {
            let mark = texts.counted("options.percent", speed.into());
            let pen = Pen::SMALL.coloured(palette::SKY);
            painter.record_text(pen, "top.speed");
            painter.write(pen, &mark, x + SPEED_AT, y);
        }
        if let Some(ticks) = entry.ticks {
            painter.record(|| Pen::SMALL.node("·"));
            painter.write(
                Pen::SMALL.right(),
                &clock_face(ticks),
                x + TIME_AT,
                y,
            );
        }
        let date = texts.date(entry.date());
        painter.write_within(
            Pen::SMALL.right(),
            &date,
            (x + DATE_AT, y),
            DATE_WIDTH,
        );
    }
}

/// Draws the number of a `place` that has no medal.
fn draw_number(painter: &mut Painter, place: usize, row: Rect) {
    let number = (place + 1).to_string();
    painter.write(Pen::SMALL.centred(), &number, row.x + 13, row.y + 4);
}
