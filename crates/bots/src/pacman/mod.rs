//! The bots that play Pac-Man, one for each mode.

mod arcade;
mod standard;

pub use arcade::ArcadePacmanBot;
pub use standard::PacmanBot;
