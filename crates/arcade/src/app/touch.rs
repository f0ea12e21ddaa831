//! The controls of a game on a touch screen: the cross, the buttons and swipes.
//!
//! They work only in a game. A thumb that is still down when a menu opens must
//! not choose anything in it.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Device};

use super::App;
use crate::input::{
    Control, PadEvent, Swipe, TOUCH_PAD, action_name, cross_tilt, touch_button,
};

/// The game buttons that are on the touch pad. The others use capsules, which
/// are tapped in the store.
const PAD_BUTTONS: [Button; 2] = [Button::Bomb, Button::Detonate];

impl App {
    /// The names of the touch controls that the game in play uses: `cross`, and
    /// the action of each button. There are none in a menu.
    #[doc(hidden)]
    pub fn touch_controls(&self) -> Vec<&'static str> {
        let game = self.stack.top().filter(|top| top.is_game());
        let Some(choice) = game.and_then(|game| game.choice()) else {
            return Vec::new();
        };
        let mut names = vec![action_name(Action::Pause)];
        if choice.is_practice {
            names.push(action_name(Action::Rewind));
        }
        let lineup = &choice.lineup;
        let is_free = |&own: &Device| self.cabinet.controls.is_unplugged(own);
        if lineup.has(Device::Any)
            || lineup.has(Device::Pad(TOUCH_PAD))
            || lineup.people.iter().any(is_free)
        {
            names.push("cross");
            let used = PAD_BUTTONS
                .into_iter()
                .filter(|button| choice.mode.buttons.contains(button));
            names.extend(used.map(Action::Press).map(action_name));
        }
        names
    }

    /// Handles a finger going down on, or coming off, the button for the action
    /// with this `name`.
    #[doc(hidden)]
    pub fn touch_button(&mut self, name: &str, is_down: bool) {
        let Some(button) = touch_button(name) else { return };
        if !is_down {
            self.pad(TOUCH_PAD, PadEvent::Released(button));
        } else if self.is_playing() {
            self.pad(TOUCH_PAD, PadEvent::Pressed(button));
        }
    }

    /// Handles a thumb at (`x`, `y`) from the middle of the cross, measured in
    /// its radii. A thumb that is lifted is at (0, 0). Returns the name of the
    /// direction that wins, if any.
    #[doc(hidden)]
    pub fn touch_cross(&mut self, x: f32, y: f32) -> Option<&'static str> {
        let (across, down) =
            if self.is_playing() { cross_tilt(x, y) } else { (0.0, 0.0) };
        self.pad(TOUCH_PAD, PadEvent::Stick(across, down));
        let lead = self.cabinet.controls.stick_lead(TOUCH_PAD);
        lead.map(Action::Move).map(action_name)
    }

    /// Handles a finger that lands on, or moves to, the point (`x`, `y`), which
    /// is in CSS pixels. If it has gone far enough, it steers.
    #[doc(hidden)]
    pub fn swipe_to(&mut self, x: f32, y: f32) {
        if !self.is_playing() {
            return self.end_swipe();
        }
        let swipe =
            self.cabinet.controls.swipe.get_or_insert(Swipe::new((x, y)));
        let before = swipe.direction;
        swipe.follow((x, y));
        if let Some(direction) = swipe.direction
            && Some(direction) != before
        {
            self.release_swipe(before);
            self.press_control(Control::Swipe(direction));
        }
    }

    /// Handles that finger being lifted.
    #[doc(hidden)]
    pub fn end_swipe(&mut self) {
        let swipe = self.cabinet.controls.swipe.take();
        self.release_swipe(swipe.and_then(|swipe| swipe.direction));
    }

    /// Releases the `direction` that a swipe holds, if it holds one.
    fn release_swipe(&mut self, direction: Option<Direction>) {
        if let Some(direction) = direction {
            self.cabinet.controls.release(Control::Swipe(direction));
        }
    }
}
