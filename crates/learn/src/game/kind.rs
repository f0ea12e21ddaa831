//! The mode of a game, and the size of its boards.

use laberinto_play::Mode;
use laberinto_rules::Game;
use laberinto_rules::board::Size;

use super::AnyGame;

/// The largest of the adventure's own stages. In every other mode, all the
/// boards of one game have the same size.
const LARGEST_ADVENTURE_STAGE: Size = Size { width: 21, height: 13 };

/// Which variant an [`AnyGame`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Pac-Man's standard mode.
    PacMan,
    /// Pac-Man's arcade mode.
    Arcade,
    /// Bomberman's story.
    Story,
    /// Bomberman's adventure.
    Adventure,
    /// Bomberman's battle.
    Battle,
    /// Tom & Jerry.
    Chase,
}

impl AnyGame<'_> {
    /// Which variant it is.
    pub const fn kind(self) -> GameKind {
        match self {
            Self::PacMan(_) => GameKind::PacMan,
            Self::Arcade(_) => GameKind::Arcade,
            Self::Story(_) => GameKind::Story,
            Self::Adventure(_) => GameKind::Adventure,
            Self::Battle(_) => GameKind::Battle,
            Self::Chase(_) => GameKind::Chase,
        }
    }

    /// Its entry in the catalogue of modes, which has its names.
    pub fn mode(self) -> &'static Mode {
        let (game, mode) = match self {
            Self::PacMan(game) => names_of(game),
            Self::Arcade(game) => names_of(game),
            Self::Story(game) => names_of(game),
            Self::Adventure(game) => names_of(game),
            Self::Battle(game) => names_of(game),
            Self::Chase(game) => names_of(game),
        };
        Mode::named(game, mode).expect("every mode is in the catalogue")
    }

    /// The size of the board that is being played.
    pub(crate) fn board_size(self) -> Size {
        match self {
            Self::PacMan(game) => game.maze().size(),
            Self::Arcade(game) => game.course().maze().size(),
            Self::Story(game) => game.round().field().size(),
            Self::Adventure(game) => game.round().field().size(),
            Self::Battle(game) => game.round().field().size(),
            Self::Chase(game) => game.house().size(),
        }
    }

    /// A size that holds every board of this game, from start to end.
    pub(crate) fn largest_board(self) -> Size {
        match self {
            Self::Adventure(game) if !game.is_level_file() => {
                LARGEST_ADVENTURE_STAGE
            }
            _ => self.board_size(),
        }
    }
}

/// The names of the game and of the mode whose rules are `G`.
const fn names_of<G: Game>(_: &G) -> (&'static str, &'static str) {
    (G::NAME, G::MODE)
}
