//! Where things are on a frame that falls between two ticks (interpolation).
//!
//! On a display that is faster than the rules, a frame shows whatever moves a
//! part of the way from its previous place to its present one. So the frame
//! *lags* behind the game, and never guesses what comes next. An actor cannot
//! be drawn inside the wall at which it is about to stop.
//!
//! Only places lag. Sprites, scores and all the rest are those of the last
//! tick.

mod tracker;

use laberinto_rules::board::{Body, CELL, Size};

use super::Point;
pub(crate) use tracker::{Bodies, Clocks, LagTracker};

/// No body moves this far in a step, on either axis. What does has jumped.
const MAX_STRIDE: i32 = CELL / 2;
/// The same for a thing that follows a path, in points.
const MAX_PATH_STRIDE: u32 = 32;

/// How far one frame is behind the game. By default it is not behind at all.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lag<'a> {
    /// What has measured the lag. There is none if frames show whole ticks.
    tracker: Option<&'a LagTracker>,
    /// The lag behind the rules, in steps. It is 0 while they wait.
    steps: f32,
    /// The lag behind the animations, which go on in a pause, in ticks.
    ticks: f32,
    /// The bodies as they were one step ago, and two steps ago.
    past: [&'a [Body]; 2],
    /// Whether a rollback may have corrected the bodies since then.
    is_online: bool,
}

/// What one step did to a body.
struct Stride<'a> {
    /// The body before the step.
    from: &'a Body,
    /// How far it moved to the right and down, in the rules' units.
    vector: (i32, i32),
}

impl<'a> Lag<'a> {
    /// Whether the frame shows a whole tick, as it does at 60 Hz.
    pub(crate) const fn is_off(&self) -> bool {
        self.tracker.is_none()
    }

    /// `body` as this frame shows it.
    #[inline]
    pub(crate) fn body(&self, body: &Body) -> Body {
        match self.tracker {
            Some(tracker) if self.steps > 0.0 => self.moved_back(body, tracker),
            _ => *body,
        }
    }

    /// Where to draw a thing that has followed `path` for `age` steps of the
    /// rules. The age must grow by one in every step.
    pub(crate) fn after_steps(
        &self,
        age: u32,
        path: impl Fn(u32) -> Point,
    ) -> Point {
        self.on_path(self.steps, age, &path)
    }

    /// Where to draw a thing that has followed `path` for `age` ticks of an
    /// animation or a pause. The age must grow by one in every tick.
    pub(crate) fn after_ticks(
        &self,
        age: u32,
        path: impl Fn(u32) -> Point,
    ) -> Point {
        self.on_path(self.ticks, age, &path)
    }

    /// The lag behind the animations in ticks, to draw one that is moving.
    pub(super) fn ticks_of_moving_animation(&self) -> f32 {
        self.note_movement();
        self.ticks
    }

    /// The lag of a slow replay that is `age` ticks old, and takes a step every
    /// `slowdown` ticks. `before` holds the bodies before its last step.
    pub(crate) fn in_slow_motion(
        self,
        age: u32,
        slowdown: u32,
        before: &'a [Body],
    ) -> Self {
        let ticks_left = (slowdown - 1 - age % slowdown) as f32;
        let steps = (self.ticks + ticks_left) / slowdown as f32;
        Self { steps, past: [before, &[]], is_online: false, ..self }
    }

    /// `body`, moved back along its last two strides by the lag.
    fn moved_back(&self, body: &Body, tracker: &LagTracker) -> Body {
        let Some(size) = tracker.size() else { return *body };
        let Some(last) = stride(body, self.past[0], size) else { return *body };
        let earlier = stride(last.from, self.past[1], size);
        let (last, earlier) =
            (last.vector, earlier.map_or((0, 0), |stride| stride.vector));
        // A rollback may correct a place by less than a jump. That shows as a
        // stride which is suddenly much longer.
        if self.is_online && 2 * length(last) > 3 * length(earlier) {
            return *body;
        }
        let shares = (self.steps.min(1.0), (self.steps - 1.0).max(0.0));
        let back = |last: i32, earlier: i32| {
            (last as f32 * shares.0 + earlier as f32 * shares.1) as i32
        };
        let mut shown = *body;
        shown.offset.0 -= back(last.0, earlier.0);
        shown.offset.1 -= back(last.1, earlier.1);
        if shown != *body {
            self.note_movement();
        }
        shown
    }

    /// The point of `path` at `lag` before `age`.
    fn on_path(
        &self,
        lag: f32,
        age: u32,
        path: &dyn Fn(u32) -> Point,
    ) -> Point {
        if lag <= 0.0 {
            return path(age);
        }
        self.note_movement();
        let age = age.saturating_sub(lag as u32);
        let (from, to) = (path(age.saturating_sub(1)), path(age));
        if from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) > MAX_PATH_STRIDE {
            return to;
        }
        let between = |from: i32, to: i32| {
            to - ((to - from) as f32 * lag.fract()).round() as i32
        };
        (between(from.0, to.0), between(from.1, to.1))
    }

    /// Records that the next frame will differ, even if no tick comes first.
    fn note_movement(&self) {
        if let Some(tracker) = self.tracker.filter(|_| self.ticks > 0.0) {
            tracker.is_moving.set(true);
        }
    }
}

/// The step that made `body` out of one of the bodies `before` it, on a board
/// of this `size`. There is none if it is new or has jumped.
///
/// The rules give their actors no identity, and remove the dead from their
/// lists. So a body is recognised by its place and by how far it has walked.
fn stride<'a>(
    body: &Body,
    before: &'a [Body],
    size: Size,
) -> Option<Stride<'a>> {
    let (x, y) = body.position();
    let candidates = before.iter().filter_map(|from| {
        let walked = body.travelled.wrapping_sub(from.travelled);
        if walked >= MAX_STRIDE as u32 {
            return None;
        }
        let vector = (
            shorter_way(x - from.position().0, size.width * CELL),
            shorter_way(y - from.position().1, size.height * CELL),
        );
        let mismatch = walked.abs_diff(length(vector) as u32);
        (length(vector) < MAX_STRIDE)
            .then_some((mismatch, Stride { from, vector }))
    });
    candidates.min_by_key(|&(mismatch, _)| mismatch).map(|(_, stride)| stride)
}

/// A `difference` of places on an axis of this `length`, or the opposite way
/// through a tunnel if that is shorter.
const fn shorter_way(difference: i32, length: i32) -> i32 {
    (difference + length / 2).rem_euclid(length) - length / 2
}

/// The longer side of a `vector`. Cutting a corner does not add to it.
fn length(vector: (i32, i32)) -> i32 {
    vector.0.abs().max(vector.1.abs())
}

#[cfg(test)]
mod tests;
