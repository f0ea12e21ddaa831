//! What is drawn over the board during a pause: a headline or an alarm.

use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_rules::bomberman::Round;

use crate::Texts;
use crate::paint::{Painter, Pen};
use crate::scene::draw_news;

/// How long a ribbon takes to unroll.
const UNROLLING_TICKS: u32 = 8;
/// How long the tally of a bonus stage takes to count up.
const TALLY_TICKS: u32 = 40;

/// Warns of the hunters along the top of the `board`, where it hides least.
pub(super) fn draw_alarm(painter: &mut Painter, board: Rect, age: u32) {
    let ribbon = Rect { height: 22, ..board };
    draw_news(painter, |painter| {
        let is_open = unroll(painter.canvas, ribbon, palette::WINE, age);
        if is_open {
            let (pen, x) = (Pen::HEADING.outlined(), ribbon.centre().0);
            painter.say(pen, "bomberman-news.hunters", x, ribbon.y + 2);
        }
    });
}

/// The headline and the note for a `round` that was completed `age` ticks ago.
/// A bonus stage counts up the points earned.
pub(super) fn ending(
    texts: &Texts,
    round: &Round,
    age: u32,
) -> (String, Option<String>) {
    let (headline, note) = if round.is_bonus() {
        let points = tally(round.earned(), age, TALLY_TICKS);
        ("bomberman-news.time", texts.counted("bomberman-news.earned", points))
    } else {
        ("bomberman-news.cleared", texts.get("bomberman-news.life"))
    };
    (texts.get(headline), Some(note))
}

/// How many of the `points` show, `age` ticks into a count that goes up in tens
/// and lasts for `ticks`.
pub(super) fn tally(points: u32, age: u32, ticks: u32) -> u32 {
    points / 10 * age.min(ticks) / ticks * 10
}

/// Shows a `headline`, and any `note` under it. The ribbon crosses the half of
/// the `board` that the bomber, on the screen's row `hero`, is not in.
pub(super) fn draw_headline(
    painter: &mut Painter,
    board: Rect,
    hero: i32,
    (headline, note): (String, Option<String>),
    age: u32,
) {
    let (x, middle) = board.centre();
    let height = if note.is_some() { 70 } else { 48 };
    let y = if hero < middle { middle + 50 } else { middle - 70 - height };
    let ribbon = Rect { y, height, ..board };
    draw_news(painter, |painter| {
        let is_open = unroll(painter.canvas, ribbon, palette::NIGHT, age);
        if is_open {
            // On a phone, a lone banner would cover a third of the board.
            let pen = if note.is_some() { Pen::BANNER } else { Pen::LARGE };
            painter.record(|| pen.coloured(palette::YELLOW).node(&headline));
            painter.canvas_only(|painter| {
                painter.write(Pen::BANNER, &headline, x, y + 3)
            });
            if let Some(note) = note {
                let pen = Pen::LARGE.centred().coloured(palette::LIME);
                painter.write(pen, &note, x, y + 44);
            }
        }
    });
}

/// Draws a gold-edged `ribbon` that opens from its middle. Returns whether it
/// is fully open, and so can be written on.
pub(super) fn unroll(
    canvas: &mut Canvas,
    ribbon: Rect,
    colour: Colour,
    age: u32,
) -> bool {
    let share = age.min(UNROLLING_TICKS) as i32;
    let open = ribbon
        .centred(ribbon.width, ribbon.height * share / UNROLLING_TICKS as i32);
    canvas.shade(open, colour, 230);
    for y in [open.y, open.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..open }, palette::GOLD);
    }
    age >= UNROLLING_TICKS
}
