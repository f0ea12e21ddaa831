//! How people join a match and drop out of it, and the hints that say so.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Device, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, SCREEN};
use laberinto_views::scene::Cue;

use super::{Lobby, Page};
use crate::cabinet::Cabinet;
use crate::input::{Control, Press, TOUCH_PAD};

/// The key by which a second person takes half of the keyboard, or gives it up.
pub(super) const SHARE: Key = Key::Tab;
/// The tap index of that key's hint. Lower indices belong to the list.
const SHARE_HINT: usize = 100;
/// The plate of an invitation at the left of the heading, before it is sized.
const INVITATION: Rect = Rect::new(18, 7, 0, 19);

impl Lobby {
    /// Whether the key that accepts, on `device`, joins instead.
    pub(super) fn can_join(&self, device: Device) -> bool {
        !self.plan.has(device)
    }

    /// Whether the key that goes back, on `device`, gives up a seat instead. A
    /// shared keyboard has a key of its own for that.
    pub(super) fn can_leave(&self, device: Device) -> bool {
        let people = &self.plan.people;
        self.page == Page::Main && people.len() > 1 && people.contains(&device)
    }

    /// Adds or removes a person, if `press` asks for that. Returns whether it
    /// did ask.
    pub(super) fn join_or_leave(
        &mut self,
        press: Press,
        cabinet: &mut Cabinet,
    ) -> bool {
        // A finger counts as a pad, and its owner may have no keyboard.
        let has_keyboard = cabinet.controls.last_pad().is_none();
        let control = match press.control {
            Control::Pointer(Some(SHARE_HINT)) if has_keyboard => {
                Control::Key(SHARE)
            }
            other => other,
        };
        let device = control.pad().map_or(Device::Keyboard, Device::Pad);
        let (can_join, can_leave) =
            (self.can_join(device), self.can_leave(device));
        let plan = &mut self.plan;
        let before = plan.people.len();
        match (control, press.command) {
            (Control::Pointer(index), _) => return index == Some(SHARE_HINT),
            (Control::Key(SHARE), _) if plan.has(Device::SecondHalf) => {
                plan.leave(device)
            }
            (Control::Key(SHARE), _) => plan.join(device),
            (_, Some(Command::Back)) if can_leave => plan.leave(device),
            (_, Some(Command::Confirm)) if can_join => plan.join(device),
            _ => return false,
        }
        let people = plan.people.len();
        if people > self.arenas.selected().room {
            self.has_moved = self.arenas.make_room(plan.players);
        }
        let sound = if people > before { "join" } else { "drop-out" };
        cabinet.speaker.play(self.choice.title.sounds, Cue::Effect(sound));
        self.update_match(cabinet);
        true
    }

    /// Adds a button to the document's bar by which the touch screen's player
    /// joins or drops out, if that is the `device` in use.
    pub(super) fn offer_seat_to_finger(
        &self,
        painter: &mut Painter,
        device: Device,
    ) {
        if device != Device::Pad(TOUCH_PAD) || self.page != Page::Main {
            return;
        }
        let press = |button| Tap::Button(TOUCH_PAD, button);
        if self.can_leave(device) {
            painter.bar_button(press(PadButton::East), "lobby.drop-out");
        } else if self.can_join(device) && self.plan.has_room() {
            painter.bar_button(press(PadButton::South), "lobby.join");
        }
    }

    /// Draws the hints on how somebody else can join, while there is room. They
    /// stand on either side of the heading.
    pub(super) fn draw_invitations(&self, painter: &mut Painter) {
        let has_room = self.plan.has_room();
        let name = match (self.plan.has(Device::SecondHalf), has_room) {
            (true, _) => Some("lobby.unshare"),
            (_, true) if self.plan.has(Device::Keyboard) => Some("lobby.share"),
            (_, true) => Some("lobby.join-keys"),
            _ => None,
        };
        if let Some(name) = name {
            let hint = Hint(Prompt::Key(SHARE), name);
            let plate = plate_for(hint, painter);
            draw_invitation(painter, hint, plate);
            painter.spot(plate, Tap::Choice(SHARE_HINT, None));
        }
        if has_room {
            let hint = Hint(Prompt::Button(PadButton::South), "lobby.join-pad");
            let plate = plate_for(hint, painter);
            let plate = Rect { x: SCREEN.width - plate.right(), ..plate };
            if painter.context.keys.is_touch() {
                // A document leaves out the keys that a finger can tap.
                painter.describe_keys(|own| draw_invitation(own, hint, plate));
            } else {
                draw_invitation(painter, hint, plate);
            }
        }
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
