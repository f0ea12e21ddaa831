//! Gamepads, through gilrs. Having no pad is not an error.
//!
//! To use a pad, gilrs needs its table of all known pads, and a thread for
//! rumbles that wakes twenty times a second. Most people play with no pad, so
//! on Linux it starts without either, and only watches for the first pad.

mod axes;
mod half_axes;
mod rumble;

use std::time::Duration;

use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button, deadzone};
use gilrs::{Axis, Button, Event, EventType, Gilrs, GilrsBuilder};
use laberinto_arcade::{App, PadButton, PadEvent};

use half_axes::{DpadAxis, HalfAxes};
use rumble::Rumbles;

/// Every pad that is, or will be, plugged in.
pub(crate) struct Pads {
    /// The library's context, or `None` if the system has no pad support.
    gilrs: Option<Gilrs>,
    /// Whether that context only watches for the first pad.
    is_watching: bool,
    /// The state of the d-pads that are wired as axes.
    half_axes: HalfAxes,
    rumbles: Rumbles,
}

impl Pads {
    /// Starts to watch for pads.
    pub(crate) fn new() -> Self {
        // Elsewhere, gilrs finds the pads some time after it has started.
        let watcher = cfg!(target_os = "linux").then(|| open(false)).flatten();
        let watcher = watcher.filter(|it| it.gamepads().next().is_none());
        Self {
            is_watching: watcher.is_some(),
            gilrs: watcher.or_else(|| open(true)),
            half_axes: HalfAxes::default(),
            rumbles: Rumbles::new(),
        }
    }

    /// Tells the arcade what the pads have done. Their presses reach every
    /// program at once, so they count only while this one `has_focus`.
    pub(crate) fn pass_on(&mut self, app: &mut App, has_focus: bool) {
        if self.is_watching {
            return self.watch(app);
        }
        let Some(gilrs) = &mut self.gilrs else { return };
        let mut events = Vec::new();
        while let Some(raw) = gilrs.next_event() {
            let own = read(raw, gilrs, &mut self.half_axes).into_iter();
            events.extend(own.map(|event| (raw.id.into(), event)));
        }
        for (pad, event) in axes::join(events) {
            if has_focus
                || matches!(event, PadEvent::Plugged | PadEvent::Unplugged)
            {
                app.pad(pad, event);
            }
        }
    }

    /// Makes the pad numbered `pad` vibrate, if it has a motor.
    pub(crate) fn rumble(&mut self, pad: usize, time: Duration) -> Option<()> {
        let effect = rumble::start(self.gilrs.as_mut()?, pad, time)?;
        self.rumbles.keep(pad, effect);
        Some(())
    }

    /// If the first pad has come, starts to use pads and tells the arcade.
    fn watch(&mut self, app: &mut App) {
        if self.gilrs.as_mut().and_then(Gilrs::next_event).is_some() {
            (self.gilrs, self.is_watching) = (open(true), false);
            for (pad, _) in self.gilrs.iter().flat_map(Gilrs::gamepads) {
                app.pad(pad.into(), PadEvent::Plugged);
            }
        }
    }
}

/// Starts gilrs. Unless it `is_complete`, it can only tell that a pad is there.
fn open(is_complete: bool) -> Option<Gilrs> {
    // `read` applies the filters and updates the state itself.
    GilrsBuilder::new()
        .with_default_filters(false)
        .set_update_state(false)
        .add_included_mappings(is_complete)
        .with_force_feedback(is_complete)
        .build()
        .ok()
}

/// Converts a `raw` event into the arcade's events.
///
/// A d-pad that is wired as axes skips the usual filters of gilrs. Its dead
/// zone takes 0 for a button at rest, and would drop the first Up or Left.
fn read(
    raw: Event,
    gilrs: &mut Gilrs,
    half_axes: &mut HalfAxes,
) -> Vec<PadEvent> {
    let pad = raw.id.into();
    if let Some(axis) = dpad_axis(raw, gilrs) {
        gilrs.update(&raw);
        return match raw.event {
            EventType::ButtonChanged(_, value, _) => {
                half_axes.update(pad, axis, value)
            }
            _ => Vec::new(),
        };
    }
    if raw.event == EventType::Disconnected {
        half_axes.forget(pad);
    }
    let filtered = Some(raw)
        .filter_ev(&axis_dpad_to_button, gilrs)
        .filter_ev(&Jitter::new(), gilrs)
        .filter_ev(&deadzone, gilrs);
    let Some(filtered) = filtered else { return Vec::new() };
    gilrs.update(&filtered);
    translate(filtered.event).into_iter().collect()
}

/// The axis of a d-pad that `raw` is about, if gilrs mistakes it for a button.
fn dpad_axis(raw: Event, gilrs: &Gilrs) -> Option<DpadAxis> {
    let (EventType::ButtonPressed(button, code)
    | EventType::ButtonReleased(button, code)
    | EventType::ButtonChanged(button, _, code)) = raw.event
    else {
        return None;
    };
    let pad = gilrs.gamepad(raw.id);
    // Only an axis has a dead zone.
    pad.deadzone(code)?;
    DpadAxis::behind(button, |other| pad.button_code(other).is_some())
}

/// Converts a gilrs event, or returns `None` if the arcade does not use it.
fn translate(event: EventType) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Plugged),
        EventType::Disconnected => Some(PadEvent::Unplugged),
        EventType::ButtonPressed(raw, _) => button(raw).map(PadEvent::Pressed),
        EventType::ButtonReleased(raw, _) => {
            button(raw).map(PadEvent::Released)
        }
        EventType::AxisChanged(axis, tilt, _) => stick(axis, tilt),
        _ => None,
    }
}

/// Converts a move of the left stick. The positive direction is up in gilrs,
/// but down on a board.
fn stick(axis: Axis, tilt: f32) -> Option<PadEvent> {
    match axis {
        Axis::LeftStickX => Some(PadEvent::StickAcross(tilt)),
        Axis::LeftStickY => Some(PadEvent::StickDown(-tilt)),
        _ => None,
    }
}

/// Converts a gilrs button, or returns `None` if the arcade does not use it.
fn button(raw: Button) -> Option<PadButton> {
    Some(match raw {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::L1,
        Button::RightTrigger => PadButton::R1,
        Button::LeftTrigger2 => PadButton::L2,
        Button::RightTrigger2 => PadButton::R2,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_pushed_up_steers_up_and_the_right_stick_does_nothing() {
        assert_eq!(
            stick(Axis::LeftStickY, 1.0),
            Some(PadEvent::StickDown(-1.0))
        );
        assert_eq!(stick(Axis::RightStickY, 1.0), None);
    }
}
