//! The picture of one Top 10, for the two screens that show one.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::paint::{Painter, Pen};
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

/// Draws `entries` of `title` at (`x`, `y`). `highlight` gives the index of a
/// row to highlight, and the name to show in it.
pub(super) fn draw(
    painter: &mut Painter,
    title: &Title,
    entries: &[&Entry],
    (x, y): (i32, i32),
    highlight: Option<(usize, &str)>,
) {
    let (name_at, score_at, stage_at, date_at) =
        (x + 28, x + 254, x + 272, x + WIDTH - 5);
    let texts = painter.texts();
    let quiet = Pen::SMALL.coloured(palette::STEEL);
    painter.say(quiet, "top.name", name_at, y);
    painter.say(quiet.right(), "score", score_at, y);
    painter.say(quiet.centred(), &title.part("stage"), stage_at, y);
    // A game that is ranked by time as well has short scores, which leave room.
    let time_at = score_at - 42;
    if entries.iter().any(|entry| entry.ticks.is_some()) {
        painter.say(quiet.right(), "top.time", time_at, y);
    }
    if entries.iter().any(|entry| entry.speed().is_some()) {
        let pen = Pen::SMALL.right().coloured(palette::SKY);
        painter.say(pen, "top.speed", name_at + NAME_WIDTH + 22, y);
    }
    painter.say(quiet.right(), "top.date", date_at, y);
    for place in 0..PLACES {
        let row = row((x, y), place);
        let highlighted_name = highlight
            .filter(|highlight| highlight.0 == place)
            .map(|highlight| highlight.1);
        painter.canvas.fill_rounded(
            row,
            3,
            if highlighted_name.is_some() {
                palette::VIOLET
            } else {
                palette::DUSK
            },
        );
        let entry = entries.get(place);
        match MEDALS.get(place).filter(|_| entry.is_some()) {
            Some(medal) => {
                painter.canvas.draw(ART.still(medal), x + 8, row.y + 4)
            }
            None => drop(painter.write(
                Pen::SMALL.centred(),
                &(place + 1).to_string(),
                x + 13,
                row.y + 4,
            )),
        }
        let Some(entry) = entry else { continue };
        let name = highlighted_name.unwrap_or(entry.name());
        painter.write_within(
            Pen::LARGE,
            name,
            (name_at, row.y + 1),
            NAME_WIDTH,
        );
        painter.write_within(
            Pen::LARGE.right().coloured(palette::YELLOW),
            &texts.number(entry.score()),
            (score_at, row.y + 1),
            SCORE_WIDTH,
        );
        painter.write(
            Pen::SMALL.centred(),
            &entry.stage().to_string(),
            stage_at,
            row.y + 4,
        );
        if let Some(speed) = entry.speed() {
            let mark = texts.counted("options.percent", speed.into());
            let pen = Pen::SMALL.coloured(palette::SKY);
            painter.write(pen, &mark, name_at + NAME_WIDTH + 2, row.y + 4);
        }
        if let Some(ticks) = entry.ticks {
            painter.write(
                Pen::SMALL.right(),
                &clock_face(ticks),
                time_at,
                row.y + 4,
            );
        }
        let date = texts.date(entry.date());
        painter.write_within(
            Pen::SMALL.right(),
            &date,
            (date_at, row.y + 4),
            DATE_WIDTH,
        );
    }
}

/// The row of a `place`, counted from 0, in a table drawn at (`x`, `y`).
pub(super) const fn row((x, y): (i32, i32), place: usize) -> Rect {
    Rect::new(x, y + 14 + place as i32 * ROW, WIDTH, ROW - 1)
}
