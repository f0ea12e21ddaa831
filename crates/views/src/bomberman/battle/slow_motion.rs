//! The slow replay of the moment that decided a round.
//!
//! The view keeps a copy of the round for each of the last few ticks. It needs
//! no tape, so it works the same in a game and in a replay. After a jump it has
//! fewer copies or none, and the replay then starts with a still picture.

use std::collections::VecDeque;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::battle::{Battle, Event, Round};
use laberinto_rules::{Game, MAX_PLAYERS};

use super::arena::{self, Scene};
use super::{cards, cues, panel};
use crate::bomberman::field::{SIDE, VIEWPORT};
use crate::bomberman::floors::Floors;
use crate::bomberman::ground::{Damage, Ground};
use crate::bomberman::world::World;
use crate::paint::{Painter, Pen, Playfield};
use crate::scene::{Camera, Gait, Lag, Pose, Show, draw_news};

/// How many ticks of the pause show one tick of the round.
const SLOWDOWN: u32 = 2;
/// The replay starts this many ticks before the end of the round.
const LEAD_TICKS: u32 = 30;
/// At most about this many cells are copied in a tick, on average. A larger
/// board is copied less often.
const CELLS_PER_TICK: usize = 8192;
/// The height of the dark bars over and under the replay, in pixels.
const BAR_HEIGHT: i32 = 20;

/// Records the last moments of a round, and shows them again.
#[derive(Default)]
pub(super) struct SlowMotion {
    pub(super) history: History,
    /// The ground of the replay, which may have walls that fell since.
    ground: Ground,
}

/// What the view was showing when a round ended.
pub(super) struct Ending<'a> {
    pub(super) round: &'a Round,
    pub(super) gaits: [Gait; MAX_PLAYERS],
    pub(super) ground: &'a Ground,
    pub(super) floors: &'a Floors,
    pub(super) camera: Camera,
}

impl SlowMotion {
    /// Fills the canvas with a frame of the replay that leads up to `ending`.
    pub(super) fn draw(
        &mut self,
        painter: &mut Painter,
        game: &Battle,
        ending: Ending,
        show: &Show,
    ) {
        let (end, age) = (game.status().tick, show.age());
        let past = self.history.at(end, age);
        let (round, gaits, damage) = match past {
            Some(past) => (&past.round, past.gaits, &past.damage),
            None => (ending.round, ending.gaits, ending.ground.damage()),
        };
        self.ground.set_damage(damage);
        let after_end = ticks_after_end(age);
        let mut poses = gaits.map(Gait::pose);
        let mut victims = Vec::new();
        for event in game.events() {
            if let &Event::Died { bomber, .. } = event {
                // He may have come from far away, through a hole or a tunnel.
                let rounds =
                    [ending.round].into_iter().chain(self.history.first());
                victims
                    .extend(rounds.map(|round| &round.bombers()[bomber].body));
                if !round.bombers()[bomber].is_alive {
                    poses[bomber] = Pose::Dying(after_end, cues::DEATH_TICKS);
                }
            }
        }
        let scene = Scene {
            round,
            world: World::of_arena(game),
            floors: ending.floors,
            players: &show.players,
            poses,
            extra_flame_age: after_end,
            clock: age / SLOWDOWN,
            effects: None,
        };
        let camera = show.adjust(camera(ending.camera, &victims));
        let before = self.history.before(end, age);
        let before = before.filter(|_| !show.lag().is_off()).map(arena::bodies);
        let lag = before.as_ref().map_or(Lag::default(), |before| {
            show.lag().in_slow_motion(age, SLOWDOWN, before.list())
        });
        let mut board =
            scene.draw_on(painter.canvas, camera, &mut self.ground, None, lag);
        if past.is_some() {
            arena::draw_falling(&mut board, round);
        }
        drop(board);
        draw_bars(painter);
        painter.note_playfield(|| Playfield {
            area: VIEWPORT,
            hero: None,
            is_best_whole: true,
            dangers: Vec::new(),
        });
        panel::draw_top(painter, game, round, show);
        cards::draw(painter, game, ending.round, show);
    }
}

/// A round as it was shown at one tick.
struct Snapshot {
    /// The tick of the game.
    tick: u32,
    round: Round,
    gaits: [Gait; MAX_PLAYERS],
    damage: Damage,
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
    fn first(&self) -> Option<&Round> {
        self.snapshots.front().map(|old| &old.round)
    }

    /// What to show `age` ticks into the replay of a round that ended at tick
    /// `end`, or `None` if it is the round as it ended.
    fn at(&self, end: u32, age: u32) -> Option<&Snapshot> {
        let tick = replayed_tick(end, age);
        self.snapshots.iter().find(|old| (tick..end).contains(&old.tick))
    }

    /// The round one step before what [`Self::at`] shows, if both were copied.
    fn before(&self, end: u32, age: u32) -> Option<&Round> {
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
fn ticks_after_end(age: u32) -> u32 {
    (age / SLOWDOWN).saturating_sub(LEAD_TICKS)
}

/// The camera of the replay. It is a close-up of the `victims` if they all fit
/// in one, and otherwise the `usual` camera, moved to the first of them.
fn camera(mut usual: Camera, victims: &[&Body]) -> Camera {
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
fn draw_bars(painter: &mut Painter) {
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
