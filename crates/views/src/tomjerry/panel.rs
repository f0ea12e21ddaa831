//! The strip over the house: score, level, lives, and progress to the next
//! level.

use laberinto_media::picture::{Colour, Rect, Style, palette};
use laberinto_rules::Game;
use laberinto_rules::tomjerry::{Chase, Round, TIERS};

use super::ART;
use crate::paint::{Group, Hint, Painter, Pen, Region, SCREEN};
use crate::scene::draw_hints;

/// How tall the strip is.
pub(super) const HEIGHT: i32 = 24;
/// Each level's colour.
const COLOURS: [Colour; 4] =
    [palette::LIME, palette::ORANGE, palette::SKY, palette::RED];
/// The bar of cheese eaten towards the next level.
const GAUGE: Rect = Rect::new(270, 14, 112, 7);
/// A level's banner, which leaves the score, level, lives and the house's floor
/// visible.
const BANNER: Rect = Rect::new(262, 0, 376, 38);
/// The key hints that the strip shows.
const HINTS: &[Hint] = &[Hint::RESTART, Hint::END, Hint::PAUSE, Hint::MANUAL];
/// The pen for the strip's labels.
const WORDS: Pen = Pen::SMALL.coloured(palette::CREAM);
/// More lives than this are written as a number.
const MAX_FACES: u32 = 3;

/// Draws the strip for `round`, which may be the life just lost.
pub(super) fn draw(painter: &mut Painter, game: &Chase, round: &Round) {
    let strip = Rect { height: HEIGHT, ..SCREEN };
    painter.lit_rows = HEIGHT;
    painter.canvas.fill(strip, palette::COCOA);
    painter
        .canvas
        .fill(Rect { y: HEIGHT - 1, height: 1, ..strip }, palette::INK);

    painter.region(Region::Panel, |painter| {
        painter
            .group(Group::Line, |painter| draw_score(painter, round.eaten()));
        painter
            .group(Group::Line, |painter| draw_level(painter, round.level()));
        painter.group(Group::Line, |painter| {
            let label = painter.say(WORDS, "tomjerry-panel.lives", 178, 5);
            draw_lives(painter, game.status().lives, label.right() + 5);
        });
        painter.group(Group::Line, |painter| {
            draw_progress(painter, game.house().cheeses(), round)
        });
        let x = SCREEN.width - 19 - painter.hints_width(HINTS);
        draw_hints(painter, HINTS, x, 5);
    });
}

/// Draws how many cheeses have been `eaten`.
fn draw_score(painter: &mut Painter, eaten: u32) {
    let label = painter.say(WORDS, "score", 23, 5);
    painter.sprite_centred(ART.still("cheese.icon"), (12, 11), Style::PLAIN);
    let pen = Pen::LARGE.coloured(palette::YELLOW);
    painter.write(pen, &painter.texts().number(eaten), label.right() + 5, 2);
}

/// Draws the number of the `level`, in its colour.
fn draw_level(painter: &mut Painter, level: u32) {
    let label = painter.say(WORDS, "tomjerry-panel.level", 122, 5);
    let pen = Pen::LARGE.coloured(COLOURS[level as usize - 1]);
    painter.write(pen, &level.to_string(), label.right() + 5, 2);
}

/// Draws the progress to the next level, or to the win if `all` the cheese will
/// be eaten first.
fn draw_progress(painter: &mut Painter, all: u32, round: &Round) {
    let next = TIERS
        .get(round.level() as usize)
        .map(|tier| tier.from)
        .filter(|&from| from < all);
    let (from, goal) = (round.tier().from, next.unwrap_or(all));
    let name = match next {
        Some(_) => "tomjerry-panel.to-level",
        None if round.eaten() < all => "tomjerry-panel.to-win",
        None => "tomjerry-panel.done",
    };
    let left = painter.texts().number(goal - round.eaten());
    let text = painter
        .texts()
        .with(name, &[("left", &left), ("level", &(round.level() + 1))]);
    painter.write(WORDS.centred(), &text, GAUGE.centre().0, 0);
    // A win on the same cheese that begins a level still fills the bar.
    let from = from.min(goal - 1);
    let colour = COLOURS[round.level() as usize - 1];
    painter.gauge(GAUGE, (round.eaten() - from, goal - from), colour);
}

/// Draws the banner of `level` over the strip's right side. It has been shown
/// for `age` ticks, and has `left` ticks to go.
pub(super) fn draw_banner(
    painter: &mut Painter,
    level: u32,
    age: u32,
    left: u32,
) {
    let name = format!("tomjerry-level-{level}");
    let note = painter.texts().get(&format!("{name}.banner"));
    let colour = COLOURS[level as usize - 1];
    drop_banner(painter, (&name, &note), colour, age.min(left));
}

/// Announces the restart after a death, with the score of the `best` life, for
/// a player who has skipped the death animation.
pub(super) fn draw_restart_notice(painter: &mut Painter, best: u32, age: u32) {
    let note = painter.texts().counted("tomjerry-again.best", best);
    drop_banner(painter, ("tomjerry-again", &note), palette::GOLD, age);
}

/// Draws the text called `name` over a `note`, on a banner that has been coming
/// down for `age` ticks.
fn drop_banner(
    painter: &mut Painter,
    (name, note): (&str, &str),
    colour: Colour,
    age: u32,
) {
    let banner = BANNER.moved(0, -4 * 10u32.saturating_sub(age) as i32);
    // A pause that left the strip lit would cut the banner in two.
    painter.lit_rows = 0;
    let draw = |painter: &mut Painter| {
        painter.panel(banner, colour);
        if banner.y == 0 {
            let middle = banner.centre().0;
            painter.say(Pen::HEADING.coloured(colour), name, middle, 3);
            painter.write(Pen::SMALL.centred(), note, middle, 21);
        }
    };
    painter.document_or_canvas(|painter| {
        painter
            .region(Region::Panel, |painter| painter.group(Group::Advice, draw))
    });
}

/// Draws a face for each life from column `x`, or one face and a number.
fn draw_lives(painter: &mut Painter, lives: u32, x: i32) {
    let face = ART.still("jerry.face");
    if lives > MAX_FACES {
        painter.sprite(face, x, 5);
        painter.write(Pen::LARGE, &format!("×{lives}"), x + 17, 2);
        return;
    }
    painter.document_only(|painter| {
        painter.sprite(face, x, 5);
        painter.record(|| Pen::LARGE.node(&format!("×{lives}")));
    });
    for life in 0..MAX_FACES {
        let style = if life < lives {
            Style::PLAIN
        } else {
            Style::PLAIN.tinted(palette::INK, 255).faded(150)
        };
        painter.canvas.draw_styled(face, x + 16 * life as i32, 5, style);
    }
}
