//! A board in full view, paused until the player comes back from an editor.

use laberinto_views::keys::Prompt;
use laberinto_views::paint::{Hint, Painter};

use super::{Answer, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::input::Press;

/// An overlay on a new game, which hides only its lowest wall.
pub(super) struct Standby;

impl Screen for Standby {
    fn press(&mut self, press: Press, _cabinet: &mut Cabinet) -> Flow {
        // The Alt+Tab that brings the window back must not start the game.
        if press.command.is_some()
            || press.action.is_some()
            || press.is_pointing()
        {
            Flow::Close
        } else {
            Flow::Stay
        }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        painter.hint_bar(&[
            Hint(Prompt::Nothing, "levels.loaded"),
            Hint(Prompt::CONFIRM, "hint-play"),
        ]);
    }

    fn go_back(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Answer(Answer::Leave)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("levels.loaded")
    }
}
