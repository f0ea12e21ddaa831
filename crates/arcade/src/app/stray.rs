//! Recognises stray presses: those that were meant for the previous screen.
//!
//! A player who is tapping a button does not stop the moment that the game
//! ends. No fixed delay is right for everybody, so a control that was in use
//! when the screen changed is ignored until it has been left alone for a while.
//! Every other control works at once.

use laberinto_rules::Timer;

use crate::input::Control;

/// How long a control must be left alone for its next press to be a new one.
const IDLE_TIME: Timer = Timer::ticks(40);
/// How soon a second tap must come to count as part of a double tap.
const DOUBLE_TAP_TIME: Timer = Timer::ticks(20);
/// How many pixels apart two clicks may be and still count as a double click.
const CLICK_DISTANCE: u32 = 8;
/// How far apart two taps may be, in a phone's pixels: about a thumb's width.
const FINGER_DISTANCE: u32 = 40;

/// Where a press comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A key, a button or a stick.
    Control(Control),
    /// The mouse or a finger, on this pixel.
    Pointer(i32, i32),
    /// A finger on the host's own controls, on this pixel of the host.
    Finger(i32, i32),
}

impl Origin {
    /// Whether a press from `other` repeats one from here.
    fn is_like(self, other: Self) -> bool {
        let distance = |(x, y): (i32, i32), (other_x, other_y): (i32, i32)| {
            x.abs_diff(other_x).max(y.abs_diff(other_y))
        };
        match (self, other) {
            (Self::Pointer(x, y), Self::Pointer(other_x, other_y)) => {
                distance((x, y), (other_x, other_y)) <= CLICK_DISTANCE
            }
            (Self::Finger(x, y), Self::Finger(other_x, other_y)) => {
                distance((x, y), (other_x, other_y)) <= FINGER_DISTANCE
            }
            _ => self == other,
        }
    }
}

/// A control that has just been pressed.
struct Recent {
    origin: Origin,
    /// The time left until it counts as left alone.
    idle_timer: Timer,
    /// Whether the screen has changed while it was in use.
    is_stray: bool,
}

/// The controls that are in use, and which of them to ignore.
#[derive(Default)]
pub(super) struct StrayPresses {
    /// The controls in use, with the one pressed last at the end.
    recent: Vec<Recent>,
    /// Whether the stray presses come from a game, and not from a menu.
    is_after_play: bool,
    /// A tap that has changed the screen, while a second one may follow it.
    first_tap: Option<(Origin, Timer)>,
}

impl StrayPresses {
    /// Advances by one tick.
    pub(super) fn tick(&mut self) {
        self.recent.retain_mut(|recent| !recent.idle_timer.count_down());
        self.first_tap.take_if(|(_, time)| time.count_down());
    }

    /// Ignores the second half of a double tap from `origin`. Its first half
    /// has changed the screen, so another button may be under the finger.
    pub(super) fn ignore_double_tap(&mut self, origin: Origin) {
        self.first_tap = Some((origin, DOUBLE_TAP_TIME));
    }

    /// Ignores all the controls that are in use, because a game has stopped by
    /// itself.
    pub(super) fn ignore_all(&mut self) {
        self.is_after_play = true;
        self.recent.iter_mut().for_each(|recent| recent.is_stray = true);
    }

    /// Ignores the control that was pressed last, because it has changed the
    /// screen.
    pub(super) fn ignore_last(&mut self) {
        self.is_after_play = false;
        if let Some(last) = self.recent.last_mut() {
            last.is_stray = true;
        }
    }

    /// Whether a press from `origin` would be ignored.
    pub(super) fn is_stray(&self, origin: Origin) -> bool {
        let mut recent = self.recent.iter();
        recent.any(|recent| recent.is_stray && recent.origin.is_like(origin))
    }

    /// Records a press from `origin`. Returns whether to act on it.
    pub(super) fn admit(&mut self, origin: Origin) -> bool {
        if self.first_tap.is_some_and(|(first, _)| first.is_like(origin)) {
            return false;
        }
        let is_stray = self.is_stray(origin);
        // In a menu, a change of control shows that the player has seen the new
        // screen. In a game, people change controls all the time.
        if !is_stray && !self.is_after_play {
            self.recent.retain(|recent| !recent.is_stray);
        }
        self.recent.retain(|recent| !recent.origin.is_like(origin));
        self.recent.push(Recent { origin, idle_timer: IDLE_TIME, is_stray });
        !is_stray
    }
}
