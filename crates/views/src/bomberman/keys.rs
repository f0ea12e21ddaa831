//! The controls that a person's card shows.

use laberinto_media::picture::Rect;
use laberinto_rules::Button;
use laberinto_rules::bomberman::Bomber;

use super::ART;
use super::bombers::character;
use crate::keys::{Action, Device, Prompt};
use crate::paint::{Group, Hint, Painter, Pen};
use crate::scene::{Player, Show};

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

/// Says in a `row` who steers the bomber with this `number`: a bot, a person at
/// another screen, or the keys of a person at this one.
pub(super) fn draw_player(
    painter: &mut Painter,
    row: Rect,
    (player, show): (Option<Player>, &Show),
    (number, bomber): (usize, &Bomber),
) {
    match player {
        Some(Player::Local(device)) => painter
            .group(Group::Hints, |painter| draw(painter, row, device, bomber)),
        Some(Player::Remote) => painter.canvas_only(|painter| {
            let texts = painter.texts();
            let name = match show.name(number) {
                // His own name has taken the place of this one in the heading.
                Some(_) => texts.get(character(bomber).name),
                None => texts.counted("lobby.person", number as u32 + 1),
            };
            painter.write(Pen::SMALL, &name, row.x, row.y);
        }),
        Some(Player::Bot(strength)) => painter.canvas_only(|painter| {
            painter.canvas.draw(ART.still("icon.bot"), row.x, row.y - 1);
            painter.say(Pen::SMALL, strength, row.x + 27, row.y);
        }),
        None => {}
    }
}

/// Draws the controls of `device` in a `row`. Once Detonate has a use, its
/// control replaces the others.
fn draw(painter: &mut Painter, row: Rect, device: Device, bomber: &Bomber) {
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
