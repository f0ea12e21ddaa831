//! The round and the clock over the arena.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::bomberman::battle::{Round, WINS_NEEDED};
use laberinto_rules::{TICKS_PER_SECOND, Timer};

use crate::bomberman::field::VIEWPORT;
use crate::bomberman::world::World;
use crate::bomberman::{panel, store};
use crate::paint::{Group, Hint, Painter, Pen, Region};
use crate::scene::{self, clock_face};

/// How long before the walls close in the players are warned. The first walls
/// fall on the corners, where the players start.
pub(super) const WARNING: Timer = Timer::seconds(4);
/// The box that holds the clock.
const CLOCK: Rect = Rect::new(VIEWPORT.centre().0 - 46, 4, 92, 38);

/// Draws the strip over the arena, with a notice if the game `is_hurried`.
pub(super) fn draw_top(
    painter: &mut Painter,
    round: &Round,
    world: &World,
    is_hurried: bool,
) {
    panel::draw_strip(painter, world);
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Stack, |painter| {
            let texts = painter.texts();
            let number = texts.counted("battle.round", round.number());
            painter.write(Pen::LARGE.coloured(palette::YELLOW), &number, 10, 5);
            let goal = texts.counted("battle.goal", WINS_NEEDED);
            painter.write(Pen::SMALL, &goal, 10, 26);
        });
        draw_clock(painter, round, is_hurried);
        painter.group(Group::Hints, |painter| {
            for (index, hint) in (0..).zip([Hint::PAUSE, Hint::MANUAL]) {
                painter.hints(&[hint], store::AREA.x + 44, 8 + 17 * index);
            }
        });
    });
}

/// Draws the time left, and beside it any warning, or a notice if the game
/// `is_hurried`.
fn draw_clock(painter: &mut Painter, round: &Round, is_hurried: bool) {
    let is_warned = round.until_closing().left() <= WARNING.left();
    let colour = if is_warned { palette::RED } else { palette::WHITE };
    let time = clock_face(scene::seconds(round.clock()) * TICKS_PER_SECOND);
    // A level may set a time limit of hours, which needs a wider box.
    let well = CLOCK
        .centred(CLOCK.width.max(16 * time.len() as i32 + 16), CLOCK.height);
    painter.canvas.fill_rounded(well.moved(0, 1), 5, palette::SLATE);
    painter.canvas.fill_rounded(well, 5, palette::INK);
    painter.write(Pen::HUGE.coloured(colour), &time, CLOCK.centre().0, CLOCK.y);
    let news = match (is_hurried, round.is_closing()) {
        (true, _) => Some(("battle.hurried", palette::SKY)),
        (_, true) => Some(("battle.closing", palette::ROSE)),
        _ => is_warned.then_some(("battle.warning", palette::YELLOW)),
    };
    let Some((name, colour)) = news else { return };
    let (x, y) = (well.right() + 12, if is_hurried { 5 } else { 13 });
    painter.group(Group::Stack, |painter| {
        painter.say(Pen::LARGE.coloured(colour), name, x, y);
        if is_hurried {
            let is_touch = painter.context.keys.is_touch();
            let name =
                if is_touch { "battle.skip-touch" } else { "battle.skip" };
            painter.say(Pen::SMALL, name, x, 26);
        }
    });
}
