//! The end of a match between players: hints on how to continue, under the
//! picture of the winner that the game itself draws.

use laberinto_views::paint::Painter;

use super::{Flow, Screen, ending};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;

/// An overlay on a finished match, until somebody chooses what to do next.
pub(super) struct Rematch {
    /// Whether the match may be rewound.
    is_practice: bool,
}

impl Rematch {
    /// The overlay for a match of `choice`.
    pub(super) fn new(choice: &Choice) -> Self {
        Self { is_practice: choice.is_practice }
    }
}

impl Screen for Rematch {
    fn press(&mut self, press: Press, _cabinet: &mut Cabinet) -> Flow {
        ending::answer(press, self.is_practice).map_or(Flow::Stay, Flow::Answer)
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        ending::draw_keys(painter, self.is_practice);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lets_music_play(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("lobby.over")
    }
}
