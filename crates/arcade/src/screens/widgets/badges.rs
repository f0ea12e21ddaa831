//! How a medal, a best result and a streak look, wherever they are shown.

use laberinto_media::picture::{Colour, Sprite, palette};
use laberinto_views::Texts;
use laberinto_views::assets::ART;
use laberinto_views::paint::{Group, Painter, Pen};
use laberinto_views::scene::clock_face;

use crate::catalogue::Medal;
use crate::saved::{Best, Streak};

/// How far the words of a line are from the left of its small sprite.
pub(crate) const INDENT: i32 = 15;
/// After how many steps the glint crosses a large medal again.
const GLINT_STEPS: u32 = 20;
/// How many frames a large medal has. The first is at rest.
const MEDAL_FRAMES: u32 = 4;

/// The sprite of `medal` that fits in a line of text.
pub(crate) fn small_medal(medal: Medal) -> &'static Sprite {
    ART.still(match medal {
        Medal::Bronze => "medal.bronze",
        Medal::Silver => "medal.silver",
        Medal::Gold => "medal.gold",
    })
}

/// The large sprite of `medal`, at this `step` of its glint.
pub(crate) fn large_medal(medal: Medal, step: u32) -> &'static Sprite {
    let name = match medal {
        Medal::Bronze => "gallery.bronze",
        Medal::Silver => "gallery.silver",
        Medal::Gold => "gallery.gold",
    };
    let frame = Some(step % GLINT_STEPS).filter(|&own| own < MEDAL_FRAMES);
    ART.looped(name, frame.unwrap_or(0))
}

/// The colour in which to write of `medal`.
pub(crate) const fn colour(medal: Medal) -> Colour {
    match medal {
        Medal::Bronze => palette::TAN,
        Medal::Silver => palette::WHITE,
        Medal::Gold => palette::YELLOW,
    }
}

/// `Best: 1,200 · 0:45`, unless the level has no result yet.
pub(crate) fn describe_best(best: Best, texts: &Texts) -> Option<String> {
    let score = texts.with("best", &[("score", &texts.number(best.score))]);
    match best.ticks {
        Some(ticks) => Some(format!("{score} · {}", clock_face(ticks))),
        None => (best.score > 0).then_some(score),
    }
}

/// `Streak: 3 days`, and the longest one if that was longer.
pub(crate) fn describe_streak(streak: Streak, texts: &Texts) -> String {
    let current = texts.counted("daily.streak", streak.current);
    if streak.longest <= streak.current {
        return current;
    }
    format!("{current} · {}", texts.counted("daily.longest", streak.longest))
}

/// The flame of a streak, and the pen for the words beside it.
pub(crate) fn flame(is_lit: bool) -> (&'static Sprite, Pen) {
    match is_lit {
        true => {
            (ART.still("gallery.flame"), Pen::SMALL.coloured(palette::GOLD))
        }
        false => (ART.still("gallery.flame.out"), Pen::SMALL),
    }
}

/// The width of what [`draw_flame_line`] draws.
pub(crate) fn flame_line_width(words: &str) -> i32 {
    INDENT + Pen::SMALL.font().width(words)
}

/// Draws the flame of a streak and some `words`, from the top left `corner`.
/// The flame `is_lit` once today's maze is cleared.
pub(crate) fn draw_flame_line(
    painter: &mut Painter,
    words: &str,
    is_lit: bool,
    (x, y): (i32, i32),
) {
    let (sprite, pen) = flame(is_lit);
    painter.group(Group::Line, |painter| {
        painter.sprite(sprite, x, y - 1);
        painter.write(pen, words, x + INDENT, y);
    });
}
