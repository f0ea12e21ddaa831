//! The controls that a person's card shows.

use laberinto_media::picture::Rect;
use laberinto_rules::Button;
use laberinto_rules::bomberman::Bomber;

use crate::keys::{Action, Device, Prompt};
use crate::paint::{Hint, Painter};

/// The control of `device` for a `button`.
fn press(device: Device, button: Button) -> Prompt {
    match device {
        Device::Any => Prompt::Action(Action::Press(button)),
        _ => Prompt::PressWith(device, button),
    }
}

/// The controls of `device` with which a rider throws near and far.
pub(super) fn throws(device: Device) -> [Hint; 2] {
    [
        Hint(press(device, Button::Bomb), "battle.throw-near"),
        Hint(press(device, Button::Detonate), "battle.throw-far"),
    ]
}

/// Draws the controls of `device` in a `row`. Once Detonate has a use, its
/// control replaces the others.
pub(super) fn draw(
    painter: &mut Painter,
    row: Rect,
    device: Device,
    bomber: &Bomber,
) {
    let steer = if device == Device::Any {
        Prompt::Steer
    } else {
        Prompt::SteerWith(device)
    };
    let detonate = press(device, Button::Detonate);
    let hints: &[Hint] = if bomber.armed().remote {
        &[Hint(detonate, "action.detonate")]
    } else if bomber.kit.punch {
        &[Hint(detonate, "battle-punch")]
    } else {
        &[Hint(steer, ""), Hint(press(device, Button::Bomb), "")]
    };
    let mut left = row.x;
    for hint @ Hint(prompt, name) in painter.usable(hints) {
        if name.is_empty() {
            left = painter.keys(prompt, left, row.y) + 5;
        } else {
            painter.hints(&[hint], left, row.y);
        }
    }
}
