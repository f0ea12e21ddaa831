//! The pad that a host draws on a touch screen.
//!
//! Its buttons are labelled with what they do, so no binding changes them. To
//! the rest of the arcade it is one more pad, which has the default bindings.

use std::sync::LazyLock;

use laberinto_rules::Button;
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Device, PadButton, Prompt};

use super::action::ACTIONS;
use super::{Bindings, Layout};

/// The number of the touch pad, which is above that of any real pad.
pub const TOUCH_PAD: usize = 100;
/// The part of the cross's radius, round its middle, that steers nowhere.
const DEAD_ZONE: f32 = 0.16;

/// The bindings of the touch pad.
static BINDINGS: LazyLock<Bindings<PadButton>> =
    LazyLock::new(Bindings::default);

impl Layout {
    /// The bindings of the pad with this number.
    pub(crate) fn of_pad(&self, pad: usize) -> &Bindings<PadButton> {
        if pad == TOUCH_PAD { &BINDINGS } else { &self.pad }
    }
}

/// The touch pad's button for the action with this `name`.
pub(crate) fn touch_button(name: &str) -> Option<PadButton> {
    ACTIONS.iter().find(|row| row.1 == name)?.3
}

/// The tilt of the stick that the cross stands for, when a thumb is at (`x`,
/// `y`) from its middle, measured in radii. It is pushed all the way, or not at
/// all.
pub(crate) fn cross_tilt(x: f32, y: f32) -> (f32, f32) {
    let distance = x.hypot(y);
    if distance > DEAD_ZONE { (x / distance, y / distance) } else { (0.0, 0.0) }
}

/// The labels of the touch controls for `prompt`, or `None` if it is about
/// another device. They say how to find each control on the screen.
pub(super) fn labels(
    prompt: Prompt,
    is_touch: bool,
    texts: &Texts,
) -> Option<Vec<String>> {
    const PAD: Device = Device::Pad(TOUCH_PAD);
    let name = match prompt {
        Prompt::SteerWith(PAD) => "touch.cross",
        Prompt::PressWith(PAD, Button::Bomb) => "touch.bomb",
        Prompt::PressWith(PAD, _) => "touch.detonate",
        _ if !is_touch => return None,
        Prompt::Steer => "touch.cross",
        Prompt::Swipe => "touch.swipe",
        Prompt::Capsules => "touch.store",
        Prompt::Action(action) => match action {
            Action::Press(Button::Bomb) => "touch.bomb",
            Action::Press(Button::Detonate) => "touch.detonate",
            Action::Pause => "touch.pause",
            Action::Rewind => "touch.rewind",
            Action::Press(_) => "touch.tap",
            _ => return Some(Vec::new()),
        },
        Prompt::Fixed(_, [_]) => "touch.tap",
        Prompt::AlsoSteer(_) => return Some(Vec::new()),
        _ => return None,
    };
    Some(vec![texts.get(name)])
}
