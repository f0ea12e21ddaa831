//! What an agent can do in a game of any mode.

mod action;
pub mod enemy_state;
mod kind;
mod legal;
mod outcome;

use laberinto_play::Session;
use laberinto_rules::board::{Body, CELL};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;

pub use action::{Action, ActionSet};
pub use kind::GameKind;
pub(crate) use legal::battle_actions;
pub use outcome::episode_round;
pub(crate) use outcome::round_outcome;

/// The ticks in which Pac-Man crosses a cell in the standard mode.
const PACMAN_CELL_TICKS: u32 = 8;
/// The ticks in which Jerry crosses a cell, rounded up.
const JERRY_CELL_TICKS: u32 = 9;

/// The state of the rules, with its type.
#[derive(Clone, Copy, Debug)]
pub enum AnyGame<'a> {
    /// Pac-Man's standard mode.
    PacMan(&'a Standard),
    /// Pac-Man's arcade mode.
    Arcade(&'a Arcade),
    /// Bomberman's story.
    Story(&'a Story),
    /// Bomberman's adventure.
    Adventure(&'a Adventure),
    /// Bomberman's battle.
    Battle(&'a Battle),
    /// Tom & Jerry.
    Chase(&'a Chase),
}

impl<'a> AnyGame<'a> {
    /// The game that `session` plays.
    pub fn of(session: &'a Session) -> Self {
        let game = session.game();
        (game.downcast_ref().map(Self::PacMan))
            .or_else(|| game.downcast_ref().map(Self::Arcade))
            .or_else(|| game.downcast_ref().map(Self::Story))
            .or_else(|| game.downcast_ref().map(Self::Adventure))
            .or_else(|| game.downcast_ref().map(Self::Battle))
            .or_else(|| game.downcast_ref().map(Self::Chase))
            .expect("every mode has a variant")
    }

    /// The actions of its mode, in the order of their numbers.
    pub fn actions(self) -> &'static [Action] {
        let last = match self {
            Self::PacMan(_) | Self::Arcade(_) | Self::Chase(_) => Action::Right,
            Self::Adventure(_) | Self::Battle(_) => Action::Detonate,
            Self::Story(_) => Action::Mega,
        };
        &Action::ALL[..=last as usize]
    }

    /// The body that the player in `seat` steers. In a battle with revenge it
    /// may be his rider's.
    ///
    /// # Panics
    /// If a multiplayer game has no such seat.
    pub fn body(self, seat: usize) -> Body {
        match self {
            Self::PacMan(game) => *game.round().hero(),
            Self::Arcade(game) => *game.round().hero(),
            Self::Story(game) => *game.round().bomber(),
            Self::Adventure(game) => game.round().bombers()[seat].body,
            Self::Battle(game) => battle_body(game.round(), seat),
            Self::Chase(game) => *game.round().jerry(),
        }
    }

    /// The lives of the player in `seat`. In a battle he has one while he
    /// stands.
    pub fn lives(self, seat: usize) -> u32 {
        match self {
            Self::Battle(game) => game.round().bombers()[seat].is_alive.into(),
            _ => self.status().lives,
        }
    }

    /// About how many ticks the player in `seat` needs to cross a cell.
    pub fn cell_ticks(self, seat: usize) -> u32 {
        let stride = match self {
            Self::PacMan(_) | Self::Arcade(_) => return PACMAN_CELL_TICKS,
            Self::Chase(_) => return JERRY_CELL_TICKS,
            Self::Story(game) => game.kit().stride(),
            Self::Adventure(game) => game.round().bombers()[seat].stride(),
            Self::Battle(game) => game.round().bombers()[seat].stride(),
        };
        ((CELL + stride / 2) / stride) as u32
    }
}

/// The body that the player in `seat` steers in one `round` of a battle.
pub(crate) fn battle_body(round: &battle::Round, seat: usize) -> Body {
    round.rider(seat).map_or(round.bombers()[seat].body, |rider| rider.body)
}
