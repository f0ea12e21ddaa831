//! Gamepads, through gilrs. Having no pad is not an error.

use std::time::Duration;

use gilrs::ff::{
    BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks,
};
use gilrs::{Axis, Button, EventType, Gilrs};
use laberinto_arcade::{App, PadButton, PadEvent};

/// How strongly a pad vibrates, out of 65,535.
const RUMBLE_STRENGTH: u16 = 45_000;

/// Every pad that is, or will be, plugged in.
pub(crate) struct Pads {
    /// The library's context, or `None` if the system has no pad support.
    gilrs: Option<Gilrs>,
    /// The last rumble, which stops if it is dropped.
    rumble: Option<Effect>,
}

impl Pads {
    /// Starts to watch for pads.
    pub(crate) fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), rumble: None }
    }

    /// Tells the arcade what the pads have done. Their presses reach every
    /// program at once, so they count only while this one `has_focus`.
    pub(crate) fn pass_on(&mut self, app: &mut App, has_focus: bool) {
        while let Some(raw) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let counts = |event: &PadEvent| {
                has_focus
                    || matches!(event, PadEvent::Plugged | PadEvent::Unplugged)
            };
            if let Some(event) = translate(raw.event).filter(counts) {
                app.pad(raw.id.into(), event);
            }
        }
    }

    /// Makes the pad numbered `pad` vibrate, if it has a motor.
    pub(crate) fn rumble(&mut self, pad: usize, time: Duration) -> Option<()> {
        let gilrs = self.gilrs.as_mut()?;
        let (id, _) = gilrs.gamepads().find(|(id, found)| {
            usize::from(*id) == pad && found.is_ff_supported()
        })?;
        let ticks = Ticks::from_ms(time.as_millis() as u32);
        let shake = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: RUMBLE_STRENGTH },
            scheduling: Replay { play_for: ticks, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(shake)
            .repeat(Repeat::For(ticks))
            .gamepads(&[id])
            .finish(gilrs);
        let effect = self.rumble.insert(effect.ok()?);
        effect.play().ok()
    }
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
        EventType::AxisChanged(axis, lean, _) => stick(axis, lean),
        _ => None,
    }
}

/// Converts a move of the left stick. The positive direction is up in gilrs,
/// but down on a board.
fn stick(axis: Axis, lean: f32) -> Option<PadEvent> {
    match axis {
        Axis::LeftStickX => Some(PadEvent::StickAcross(lean)),
        Axis::LeftStickY => Some(PadEvent::StickDown(-lean)),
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
