//! Input that outlasts its press: a held control that repeats, a slider that
//! is dragged, and a pointer that has not been lifted yet.
//!
//! All belong to the screen on which they began, and end when another screen
//! comes to the top. So a direction that is still held as a game ends does not
//! run through the next menu. Repeats are counted in ticks, and not taken from
//! the system, so that they are the same for every device and every host.

use laberinto_rules::Timer;
use laberinto_views::keys::{Tap, Track};

use super::{Control, Press};

/// How long a control is held before it first repeats.
const REPEAT_DELAY: Timer = Timer::ticks(24);
/// The time from one repeat to the next.
const REPEAT_INTERVAL: Timer = Timer::ticks(5);
/// How many pixels one notch of a mouse's wheel scrolls.
pub const WHEEL_STEP: i32 = 40;

/// A finger or the mouse's button that is down, and not on a slider.
#[derive(Clone, Copy)]
pub(crate) struct PointerPress {
    /// What a tap does where it went down.
    pub(crate) tap: Option<Tap>,
    /// The pixel on which it went down.
    pub(crate) from: (i32, i32),
    /// The pixel that it is on now.
    pub(crate) to: (i32, i32),
}

/// The gestures that are in progress on the top screen.
#[derive(Default)]
pub(crate) struct Gestures {
    /// The press that repeats, and the time left until it next does.
    repeat: Option<(Press, Timer)>,
    /// The slider that the pointer holds.
    track: Option<Track>,
    /// The column to which the slider was dragged, until the screen is told.
    dragged_to: Option<i32>,
    /// The pointer, from when it goes down until it is lifted.
    pub(crate) pointer: Option<PointerPress>,
    /// Whether a button went down on the editor's board, and is still down.
    pub(crate) is_on_board: bool,
    /// How far a wheel or a pinch has gone since it last made a whole step.
    partial_step: i32,
}

impl Gestures {
    /// Repeats `press` for as long as its control is held.
    pub(crate) fn start_repeat(&mut self, press: Press) {
        self.repeat = Some((Press { is_repeat: true, ..press }, REPEAT_DELAY));
    }

    /// Stops repeating, even though the control may still be held.
    pub(super) fn stop_repeat(&mut self) {
        self.repeat = None;
    }

    /// Advances by one tick, and returns the press if it is due again. It ends
    /// once its control is not among the `held` ones.
    pub(super) fn next_repeat(&mut self, held: &[Control]) -> Option<Press> {
        self.repeat.take_if(|(press, _)| !held.contains(&press.control));
        let (press, timer) = self.repeat.as_mut()?;
        if !timer.count_down() {
            return None;
        }
        *timer = REPEAT_INTERVAL;
        Some(*press)
    }

    /// Takes hold of the slider on `track`.
    pub(crate) fn start_drag(&mut self, track: Track) {
        self.track = Some(track);
    }

    /// Records that the pointer has moved to the column `x`.
    pub(crate) fn drag_to(&mut self, x: i32) {
        self.dragged_to = self.is_dragging().then_some(x);
    }

    /// The held slider and the pointer's column, if the pointer has moved since
    /// the last call.
    pub(crate) fn take_drag(&mut self) -> Option<(Track, i32)> {
        self.track.zip(self.dragged_to.take())
    }

    /// Lets go of the slider.
    pub(crate) fn stop_drag(&mut self) {
        (self.track, self.dragged_to) = (None, None);
    }

    /// Whether the pointer holds a slider.
    pub(crate) fn is_dragging(&self) -> bool {
        self.track.is_some()
    }

    /// Adds this `distance` of a wheel or a pinch, and returns whether that
    /// makes a step forwards (`true`) or backwards. A touchpad sends many small
    /// distances where a wheel sends one large one.
    pub(crate) fn wheel_step(&mut self, distance: i32) -> Option<bool> {
        let is_same_way = self.partial_step.signum() == distance.signum();
        let before = if is_same_way { self.partial_step } else { 0 };
        let total = before.saturating_add(distance);
        let is_step = total.unsigned_abs() >= WHEEL_STEP.unsigned_abs();
        self.partial_step = if is_step { 0 } else { total };
        is_step.then_some(total > 0)
    }

    /// Ends every gesture.
    pub(crate) fn cancel(&mut self) {
        *self = Self::default();
    }
}
