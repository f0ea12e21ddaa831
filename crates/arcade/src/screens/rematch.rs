//! The end of a match between players: hints on how to continue, under the
//! picture of the winner that the game itself draws.

use laberinto_views::keys::Action;
use laberinto_views::paint::{Hint, Painter};

use super::exits::Exits;
use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};

/// An overlay on a finished match, until somebody chooses what to do next.
pub(super) struct Rematch(Exits);

impl Rematch {
    /// The overlay for a match of `choice`.
    pub(super) fn new(choice: &Choice) -> Self {
        let finish = if choice.has_agents { Hint::LEAVE } else { Hint::BACK };
        Self(Exits { is_practice: choice.is_practice, finish: finish.1 })
    }
}

impl Screen for Rematch {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.0.answer(press, cabinet).map_or(Flow::Stay, Flow::Answer)
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.0.draw(painter, cabinet);
    }

    fn blocks(&self, _: Action, _: Control, _: &Layout) -> bool {
        false
    }

    fn is_after_game(&self) -> bool {
        true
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
