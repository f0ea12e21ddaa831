//! Works out the [`Lag`] of each frame, from the frames before it.
//!
//! Each step puts the picture one step behind, and the picture then catches up
//! at the speed of the game. If no step follows, it arrives and stays there.
//! That one rule covers pauses, menus, slow speeds and a stalled network, so
//! the screens need not say why a game has stopped.

use std::cell::Cell;

use laberinto_rules::board::{Body, Size};

use super::Lag;

/// One step or tick, in hundredths. It is also the usual speed, in percent.
const WHOLE: u32 = 100;

/// The bodies of a round that can move, and the size of its board.
pub(crate) struct Bodies {
    size: Size,
    list: Vec<Body>,
}

impl Bodies {
    /// Collects the `bodies` on a board of this `size`, in any order.
    pub(crate) fn new(size: Size, bodies: impl Iterator<Item = Body>) -> Self {
        let mut list = Vec::new();
        bodies.for_each(|body| list.push(body));
        Self { size, list }
    }

    /// All of the bodies.
    pub(crate) fn list(&self) -> &[Body] {
        &self.list
    }
}

/// Three counts of ticks, at the moment of a frame.
#[derive(Clone, Copy)]
pub(crate) struct Clocks {
    /// The screen's, which never stop.
    pub(crate) screen: u32,
    /// The animations', which stop under a menu and slow down with the game.
    pub(crate) animation: u32,
    /// The rules', which also stop in a pause.
    pub(crate) game: u32,
}

/// Remembers what the last few frames showed.
#[derive(Default)]
pub(crate) struct LagTracker {
    /// The clocks at the last frame.
    clocks: Option<Clocks>,
    /// The lag behind the rules when this tick of the screen began, in
    /// hundredths of a step.
    steps: u32,
    /// The same behind the animations.
    ticks: u32,
    /// How many hundredths the picture has caught up since then. There are
    /// none if frames show whole ticks.
    caught_up: Option<f32>,
    /// The bodies now, one step ago and two steps ago.
    history: [Option<Bodies>; 3],
    /// Whether this frame has drawn anything that is still on its way.
    pub(super) is_moving: Cell<bool>,
}

impl LagTracker {
    /// Begins a frame that is `phase` of a tick after the `clocks` last moved.
    /// The game runs at `speed` percent, and has these `bodies`.
    pub(crate) fn begin_frame(
        &mut self,
        clocks: Clocks,
        phase: f32,
        speed: u32,
        bodies: impl FnOnce() -> Bodies,
    ) {
        let last = self.clocks.replace(clocks).unwrap_or(clocks);
        let elapsed = clocks.screen.wrapping_sub(last.screen);
        let steps = clocks.game.wrapping_sub(last.game);
        let ticks = clocks.animation.wrapping_sub(last.animation);
        self.steps = next_lag(self.steps, steps, elapsed, speed);
        self.ticks = next_lag(self.ticks, ticks, elapsed, speed);
        self.caught_up = Some(phase * speed as f32);
        self.is_moving.set(false);
        match steps {
            0 => {}
            1 => self.history.rotate_right(1),
            _ => self.history = Default::default(),
        }
        if steps > 0 || self.history[0].is_none() {
            self.history[0] = Some(bodies());
        }
    }

    /// Begins a frame that shows a whole tick, and forgets the earlier ones.
    pub(crate) fn turn_off(&mut self) {
        if self.clocks.is_some() {
            *self = Self::default();
        }
    }

    /// The lag of the frame that is being drawn, in a game that `is_online` or
    /// not.
    pub(crate) fn lag(&self, is_online: bool) -> Lag<'_> {
        let Some(caught_up) = self.caught_up else { return Lag::default() };
        let left = |lag: u32| (lag as f32 - caught_up).max(0.0) / WHOLE as f32;
        let past = |steps: usize| {
            self.history[steps].as_ref().map_or(&[][..], Bodies::list)
        };
        Lag {
            tracker: Some(self),
            steps: left(self.steps),
            ticks: left(self.ticks),
            past: [past(1), past(2)],
            is_online,
        }
    }

    /// Whether the last frame drew anything that is still on its way.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_moving.get()
    }

    /// The size of the board that the bodies were last on.
    pub(super) fn size(&self) -> Option<Size> {
        self.history[0].as_ref().map(|bodies| bodies.size)
    }
}

/// What a `lag` becomes when a clock moves by `count` while the screen's moves
/// by `elapsed`, at `speed` percent. The lags are in hundredths.
fn next_lag(lag: u32, count: u32, elapsed: u32, speed: u32) -> u32 {
    let catch_up =
        |lag: u32, ticks: u32| lag.saturating_sub(ticks.saturating_mul(speed));
    match count {
        0 => catch_up(lag, elapsed),
        1 => {
            // The steps of a slow game come unevenly, so one may come before
            // the picture has caught up with the last.
            let max_rest = if speed < WHOLE { speed } else { 0 };
            let rest = catch_up(lag, 1).min(max_rest);
            catch_up(rest + WHOLE, elapsed.saturating_sub(1))
        }
        // The game has jumped, or is being fast-forwarded.
        _ => 0,
    }
}
