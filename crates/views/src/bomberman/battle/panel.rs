//! The round and the clock over the arena.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::bomberman::battle::{Battle, Round};
use laberinto_rules::{PauseKind, TICKS_PER_SECOND, Timer};

use crate::bomberman::bombers;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::world::World;
use crate::bomberman::{panel, store};
use crate::paint::{Group, Hint, Painter, Pen, Region};
use crate::scene::{self, Show, clock_face};

/// How long before the walls close in the players are warned. The first walls
/// fall on the corners, where the players start.
pub(super) const WARNING: Timer = Timer::seconds(4);
/// The box that holds the clock.
const CLOCK: Rect = Rect::new(VIEWPORT.centre().0 - 46, 4, 92, 38);

/// A message beside the clock.
struct Notice {
    /// The name of its headline.
    name: &'static str,
    /// The colour of its headline.
    colour: Colour,
    /// The name of the line under the headline, if it has one.
    advice: Option<&'static str>,
}

/// Draws the strip over the arena, for a `round` of `game`.
pub(super) fn draw_top(
    painter: &mut Painter,
    game: &Battle,
    round: &Round,
    show: &Show,
) {
    panel::draw_strip(painter, World::of_arena(game));
    let notice = notice(round, show, painter.context.keys.is_touch());
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Stack, |painter| {
            let texts = painter.texts();
            let number = texts.counted("battle.round", round.number());
            painter.write(Pen::LARGE.coloured(palette::YELLOW), &number, 10, 5);
            let goal = texts.counted("battle.goal", game.wins_needed());
            painter.write(Pen::SMALL, &goal, 10, 26);
        });
        draw_clock(painter, round, notice);
        painter.group(Group::Hints, |painter| {
            for (index, hint) in (0..).zip([Hint::PAUSE, Hint::MANUAL]) {
                painter.hints(&[hint], store::AREA.x + 44, 8 + 17 * index);
            }
        });
    });
}

/// Draws the time left, and beside it any `notice`.
fn draw_clock(painter: &mut Painter, round: &Round, notice: Option<Notice>) {
    let colour = if is_warned(round) { palette::RED } else { palette::WHITE };
    let time = clock_face(scene::seconds(round.clock()) * TICKS_PER_SECOND);
    // A level may set a time limit of hours, which needs a wider box.
    let well = CLOCK
        .centred(CLOCK.width.max(16 * time.len() as i32 + 16), CLOCK.height);
    painter.canvas.fill_rounded(well.moved(0, 1), 5, palette::SLATE);
    painter.canvas.fill_rounded(well, 5, palette::INK);
    painter.write(Pen::HUGE.coloured(colour), &time, CLOCK.centre().0, CLOCK.y);
    let Some(Notice { name, colour, advice }) = notice else { return };
    let (x, y) = (well.right() + 12, if advice.is_some() { 5 } else { 13 });
    painter.group(Group::Stack, |painter| {
        painter.say(Pen::LARGE.coloured(colour), name, x, y);
        if let Some(advice) = advice {
            painter.say(Pen::SMALL, advice, x, 26);
        }
    });
}

/// Whether the walls of `round` are closing, or are about to.
fn is_warned(round: &Round) -> bool {
    round.until_closing().left() <= WARNING.left()
}

/// The most urgent thing to say beside the clock, if there is any.
fn notice(round: &Round, show: &Show, is_touch: bool) -> Option<Notice> {
    let is_local = |number| bombers::is_local(&show.players, number);
    let (skip, skip_replay, ride) = if is_touch {
        ("battle.skip-touch", "battle.skip-touch", "battle.ride-touch")
    } else {
        ("battle.skip", "battle.skip-replay", "battle.ride")
    };
    let (name, colour, advice) = match show.pause_kind() {
        Some(PauseKind::SlowMotion) => {
            let can_skip = (0..show.players.len()).any(is_local);
            let advice = can_skip.then_some(skip_replay);
            ("battle.slow-motion", palette::SKY, advice)
        }
        _ if show.is_hurried => ("battle.hurried", palette::SKY, Some(skip)),
        _ if round.is_closing() => ("battle.closing", palette::ROSE, None),
        _ if is_warned(round) => ("battle.warning", palette::YELLOW, None),
        None if round.riders().any(|rider| is_local(rider.0)) => {
            ("battle-revenge", palette::ORANGE, Some(ride))
        }
        _ => return None,
    };
    Some(Notice { name, colour, advice })
}
