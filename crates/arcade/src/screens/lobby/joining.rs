//! How people join a match and drop out of it, and the hints that say so.

use laberinto_media::picture::Rect;
use laberinto_views::keys::{Command, Device, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter};
use laberinto_views::scene::Cue;

use super::{Lobby, PANEL, ROWS, START};
use crate::cabinet::Cabinet;
use crate::input::{Control, Press};

/// The key by which a second person takes half of the keyboard, or gives it up.
pub(super) const SHARE: Key = Key::Tab;
/// The tap index of that key's hint. Lower indices belong to the list.
const SHARE_HINT: usize = 100;

impl Lobby {
    /// Whether the key that accepts, on `device`, joins instead of starting.
    pub(super) fn can_join(&self, device: Device) -> bool {
        !self.choice.lineup.has(device)
    }

    /// Whether the key that goes back, on `device`, gives up a seat instead. A
    /// shared keyboard has a key of its own for that.
    fn can_leave(&self, device: Device) -> bool {
        let people = &self.choice.lineup.people;
        people.len() > 1 && people.contains(&device)
    }

    /// The keys that work here, named for what they do on `device`.
    pub(super) fn hints(&self, device: Device) -> Vec<Hint> {
        let is_full = self.choice.lineup.people.len() >= self.party.cast.len();
        let accept = match (self.can_join(device), is_full) {
            (false, _) => Some(START),
            (true, false) => Some(Hint(Prompt::CONFIRM, "lobby.join")),
            (true, true) => None,
        };
        let back =
            if self.can_leave(device) { "lobby.drop-out" } else { "hint-back" };
        let mut hints =
            vec![Hint::CHOOSE, Hint(Prompt::LEFT_RIGHT, "options.change")];
        hints.extend(accept);
        hints.extend([Hint::MANUAL, Hint(Prompt::BACK, back)]);
        hints
    }

    /// Adds or removes a person, if `press` asks for that. Returns whether it
    /// did ask.
    pub(super) fn join_or_leave(
        &mut self,
        press: Press,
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
        let device = control.pad().map_or(Device::Keyboard, Device::Pad);
        let (can_join, can_leave) =
            (self.can_join(device), self.can_leave(device));
        let (lineup, seats) = (&mut self.choice.lineup, self.party.cast.len());
        let before = lineup.people.len();
        match (control, press.command) {
            (Control::Pointer(index), _) => return index == Some(SHARE_HINT),
            (Control::Key(SHARE), _) if lineup.has(Device::SecondHalf) => {
                lineup.leave(device)
            }
            (Control::Key(SHARE), _) => lineup.join(device, seats),
            (_, Some(Command::Back)) if can_leave => lineup.leave(device),
            (_, Some(Command::Confirm)) if can_join => {
                lineup.join(device, seats)
            }
            _ => return false,
        }
        let sound =
            if lineup.people.len() > before { "join" } else { "drop-out" };
        cabinet.speaker.play(self.choice.title.sounds, Cue::Effect(sound));
        self.update_match(cabinet);
        true
    }

    /// Draws the hints on how somebody else can join, while there is room.
    pub(super) fn draw_invitations(&self, painter: &mut Painter) {
        let lineup = &self.choice.lineup;
        let has_room = lineup.people.len() < self.party.cast.len();
        let key = match (lineup.has(Device::SecondHalf), has_room) {
            (true, _) => Some("lobby.unshare"),
            (_, true) if lineup.has(Device::Keyboard) => Some("lobby.share"),
            (_, true) => Some("lobby.join-keys"),
            _ => None,
        };
        let key = key.map(|name| Hint(Prompt::Key(SHARE), name));
        let button = Hint(Prompt::Button(PadButton::South), "lobby.join-pad");
        let hints = key.into_iter().chain(has_room.then_some(button));
        for (index, hint) in (0..).zip(hints) {
            let (x, y) = (ROWS.x + 6, PANEL.bottom() - 46 + 19 * index);
            if hint.0 == button.0 && painter.context.keys.is_touch() {
                // A document leaves out the keys that a finger can tap.
                painter.describe_keys(|painter| painter.hints(&[hint], x, y));
            } else {
                painter.hints(&[hint], x, y);
            }
            if hint.0 == Prompt::Key(SHARE) {
                let area = Rect::new(x, y, painter.hints_width(&[hint]), 13);
                painter.spot(area, Tap::Choice(SHARE_HINT, None));
            }
        }
    }
}
