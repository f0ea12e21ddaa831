//! How people join a game and drop out of it, and the hints that say so. A
//! lobby and a map work in the same way.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Device, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, SCREEN};
use laberinto_views::scene::Cue;

use crate::cabinet::Cabinet;
use crate::catalogue::{Plan, Title};
use crate::input::{Control, Press, TOUCH_PAD};

/// The key by which a second person takes half of the keyboard, or gives it up.
pub(super) const SHARE: Key = Key::Tab;
/// The hint for somebody who has a free pad.
pub(super) const PAD_INVITATION: Hint =
    Hint(Prompt::Button(PadButton::South), "lobby.join-pad");
/// The tap index of the hint for [`SHARE`]. Lower indices belong to a list.
const SHARE_HINT: usize = 100;
/// The plate of an invitation at the left of the heading, before it is sized.
const INVITATION: Rect = Rect::new(18, 7, 0, 19);

/// Gives the one player of `plan` the device that was used last, unless several
/// people have joined.
pub(super) fn follow_lone_player(plan: &mut Plan, cabinet: &Cabinet) {
    if plan.people.len() < 2 || plan.has(Device::Any) {
        plan.people = vec![cabinet.controls.last_device()];
    }
}

/// Whether the key that goes back, on `device`, gives up a seat in `plan`
/// instead. A shared keyboard has a key of its own for that.
fn can_leave(plan: &Plan, device: Device) -> bool {
    plan.people.len() > 1 && plan.people.contains(&device)
}

/// The hint for that key on `device`. A finger has a button for each meaning.
pub(super) fn back_hint(plan: &Plan, device: Device) -> Hint {
    if can_leave(plan, device) && device != Device::Pad(TOUCH_PAD) {
        Hint(Prompt::BACK, "lobby.drop-out")
    } else {
        Hint::BACK
    }
}

/// Adds a person to a `plan` for `title` or removes one, if `press` asks for
/// that. Returns whether it did ask. The key that goes back keeps that meaning
/// unless its owner `may_leave`.
pub(super) fn join_or_leave(
    plan: &mut Plan,
    title: &Title,
    press: Press,
    may_leave: bool,
    cabinet: &Cabinet,
) -> bool {
    // A finger counts as a pad, and its owner may have no keyboard.
    let has_keyboard = cabinet.controls.last_pad().is_none();
    let control = match press.control {
        Control::Pointer(Some(SHARE_HINT)) if has_keyboard => {
            Control::Key(SHARE)
        }
        other => other,
    };
    let (device, before) = (control.device(), plan.people.len());
    let leaves = may_leave && can_leave(plan, device);
    match (control, press.command) {
        (Control::Pointer(index), _) => return index == Some(SHARE_HINT),
        (Control::Key(SHARE), _) if plan.has(Device::SecondHalf) => {
            plan.leave(device)
        }
        (Control::Key(SHARE), _) => plan.join(device),
        (_, Some(Command::Back)) if leaves => plan.leave(device),
        (_, Some(Command::Confirm)) if !plan.has(device) => plan.join(device),
        _ => return false,
    }
    announce(title, plan.people.len() > before, cabinet);
    true
}

/// Plays the sound of `title` for somebody who `has_joined`, or else for
/// somebody who has dropped out.
pub(super) fn announce(title: &Title, has_joined: bool, cabinet: &Cabinet) {
    let sound = if has_joined { "join" } else { "drop-out" };
    cabinet.speaker.play(title.sounds, Cue::Effect(sound));
}

/// Adds a button to the document's bar by which the touch screen's player joins
/// `plan` or drops out, if that is the `device` in use.
pub(super) fn offer_seat_to_finger(
    painter: &mut Painter,
    plan: &Plan,
    device: Device,
) {
    if device != Device::Pad(TOUCH_PAD) {
        return;
    }
    let press = |button| Tap::Button(TOUCH_PAD, button);
    if can_leave(plan, device) {
        painter.bar_button(press(PadButton::East), "lobby.drop-out");
    } else if !plan.has(device) && plan.has_room() {
        painter.bar_button(press(PadButton::South), "lobby.join");
    }
}

/// The name of the sprite for a player with `device`, or for a bot if there is
/// none.
pub(super) const fn device_icon(device: Option<Device>) -> &'static str {
    match device {
        Some(Device::Pad(TOUCH_PAD)) => "icon.phone",
        Some(Device::Pad(_)) => "icon.pad",
        Some(_) => "icon.keyboard",
        None => "icon.bot",
    }
}

/// The hint for somebody who would join with the keyboard, which another person
/// may be using already.
pub(super) const fn keyboard_invitation(is_in_use: bool) -> Hint {
    let name = if is_in_use { "lobby.share" } else { "lobby.join-keys" };
    Hint(Prompt::Key(SHARE), name)
}

/// Draws the hints on how somebody else can join `plan`, while there is room.
/// They stand on either side of the heading.
pub(super) fn draw_invitations(painter: &mut Painter, plan: &Plan) {
    let for_keyboard = if plan.has(Device::SecondHalf) {
        Some(Hint(Prompt::Key(SHARE), "lobby.unshare"))
    } else {
        plan.has_room().then(|| keyboard_invitation(plan.has(Device::Keyboard)))
    };
    painter.group(Group::Hints, |painter| {
        if let Some(hint) = for_keyboard {
            let plate = plate_for(hint, painter);
            draw_invitation(painter, hint, plate);
            painter.spot(plate, Tap::Choice(SHARE_HINT, None));
        }
        if plan.has_room() {
            draw_pad_invitation(painter);
        }
    });
}

/// Draws the hint for a free pad, at the right of the screen.
fn draw_pad_invitation(painter: &mut Painter) {
    let plate = plate_for(PAD_INVITATION, painter);
    let plate = Rect { x: SCREEN.width - plate.right(), ..plate };
    let draw = |own: &mut Painter| draw_invitation(own, PAD_INVITATION, plate);
    if painter.context.keys.is_touch() {
        // A document leaves out the keys that a finger can tap.
        painter.describe_keys(draw);
    } else {
        draw(painter);
    }
}

/// The plate that `hint` needs, at the left of the screen.
fn plate_for(hint: Hint, painter: &Painter) -> Rect {
    Rect { width: painter.hints_width(&[hint]) + 10, ..INVITATION }
}

/// Draws `hint` on a dark `plate`.
fn draw_invitation(painter: &mut Painter, hint: Hint, plate: Rect) {
    painter.canvas.fill_rounded(plate, 5, palette::INK);
    painter.hints(&[hint], plate.x + 4, plate.y + 3);
}
