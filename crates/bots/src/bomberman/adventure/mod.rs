//! A bot for Bomberman's adventure.

use laberinto_rules::Input;
use laberinto_rules::bomberman::adventure::{Adventure, Sight};

use crate::Bot;

/// Plays one bomber of the adventure. It only stands still so far.
#[derive(Clone, Debug, Default)]
pub struct AdventureBot;

impl Bot for AdventureBot {
    type Game = Adventure;

    fn choose(&mut self, _sight: &Sight) -> Input {
        Input::NONE
    }
}
