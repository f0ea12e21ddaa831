//! The slow replay of the moment that decided a round.
//!
//! The view keeps a copy of the round for each of the last few ticks. It needs
//! no tape, so it works the same in a game and in a replay. After a jump it has
//! fewer copies or none, and the replay then starts with a still picture.

use std::collections::VecDeque;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::MAX_PLAYERS;
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::battle::Round;

use crate::bomberman::field::{SIDE, VIEWPORT};
use crate::bomberman::ground::{Damage, Ground};
use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Gait, draw_news};

/// How many ticks of the pause show one tick of the round.
pub(super) const SLOWDOWN: u32 = 2;
/// The replay starts this many ticks before the end of the round.
const LEAD_TICKS: u32 = 30;
/// At most about this many cells are copied in a tick, on average. A larger
/// board is copied less often.
const CELLS_PER_TICK: usize = 8192;
/// The height of the dark bars over and under the replay, in pixels.
const BAR_HEIGHT: i32 = 20;

/// A round as it was shown at one tick.
pub(super) struct Snapshot {
    /// The tick of the game.
    tick: u32,
    pub(super) round: Round,
    pub(super) gaits: [Gait; MAX_PLAYERS],
    pub(super) damage: Damage,
}

/// The last few ticks of a round.
#[derive(Default)]
pub(super) struct History {
    /// The copies, oldest first.
    snapshots: VecDeque<Snapshot>,
}

impl History {
    /// Records `round` as it is at `tick`, and forgets what is too old.
    pub(super) fn record(
        &mut self,
        tick: u32,
        round: &Round,
        gaits: [Gait; MAX_PLAYERS],
        ground: &Ground,
    ) {
        self.snapshots.retain(|old| tick - old.tick <= LEAD_TICKS);
        let size = round.field().size();
        let cells = size.width as usize * size.height as usize;
        if tick.is_multiple_of(cells.div_ceil(CELLS_PER_TICK) as u32) {
            let (round, damage) = (round.clone(), ground.damage().clone());
            self.snapshots.push_back(Snapshot { tick, round, gaits, damage });
        }
    }

    /// The round as the replay first shows it.
    pub(super) fn first(&self) -> Option<&Round> {
        self.snapshots.front().map(|old| &old.round)
    }

    /// What to show `age` ticks into the replay of a round that ended at tick
    /// `end`, or `None` if it is the round as it ended.
    pub(super) fn at(&self, end: u32, age: u32) -> Option<&Snapshot> {
        let tick = replayed_tick(end, age);
        self.snapshots.iter().find(|old| (tick..end).contains(&old.tick))
    }

    /// The round one step before what [`Self::at`] shows, if both were copied.
    pub(super) fn before(&self, end: u32, age: u32) -> Option<&Round> {
        let tick = replayed_tick(end, age);
        self.at(end, age).filter(|shown| shown.tick == tick)?;
        let before = self.snapshots.iter().find(|old| old.tick + 1 == tick)?;
        Some(&before.round)
    }
}

/// The tick that a replay of this `age` has got to, up to the round's `end`.
fn replayed_tick(end: u32, age: u32) -> u32 {
    end.saturating_sub(LEAD_TICKS.saturating_sub(age / SLOWDOWN))
}

/// How many ticks after the end of the round a replay of this `age` has got.
pub(super) fn ticks_after_end(age: u32) -> u32 {
    (age / SLOWDOWN).saturating_sub(LEAD_TICKS)
}

/// The camera of the replay. It is a close-up of the `victims` if they all fit
/// in one, and otherwise the `usual` camera, moved to the first of them.
pub(super) fn camera(mut usual: Camera, victims: &[&Body]) -> Camera {
    let Some(first) = victims.first() else { return usual };
    usual.follow(first);
    let points = || victims.iter().map(|body| usual.point(body));
    let count = victims.len() as i32;
    let sum = points().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
    let close = usual.close_up((sum.0 / count, sum.1 / count));
    let is_seen = |(x, y)| VIEWPORT.inset(SIDE - 1).contains(x, y);
    let fits = points().map(|point| close.pixel(point)).all(is_seen);
    if fits { close } else { usual }
}

/// Marks the picture as a replay, with a bar over it and one under it.
pub(super) fn draw_bars(painter: &mut Painter) {
    let top = Rect { height: BAR_HEIGHT, ..VIEWPORT };
    let bottom = top.moved(0, VIEWPORT.height - BAR_HEIGHT);
    for (bar, edge) in [(top, top.bottom()), (bottom, bottom.y - 1)] {
        painter.canvas.shade(bar, palette::INK, 225);
        painter.canvas.fill(Rect { y: edge, height: 1, ..bar }, palette::GOLD);
    }
    draw_news(painter, |painter| {
        let pen = Pen::LARGE.coloured(palette::YELLOW).centred();
        let words = painter.say(pen, "battle.replay", top.centre().0, top.y);
        let lamp = (words.x - 10, top.centre().1);
        painter.canvas.disc(lamp, 4, palette::RED, 255);
    });
}
