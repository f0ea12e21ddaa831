//! What stays the same through a whole game: its mode and its largest board.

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
    /// Which mode it is.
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

    /// A size that holds every board of this game, from start to end.
    pub fn largest_board(self) -> Size {
        match self {
            Self::PacMan(game) => game.maze().size(),
            Self::Arcade(game) => game.course().maze().size(),
            Self::Story(game) => game.round().field().size(),
            Self::Adventure(game) if game.is_level_file() => {
                game.round().field().size()
            }
            Self::Adventure(_) => LARGEST_ADVENTURE_STAGE,
            Self::Battle(game) => game.round().field().size(),
            Self::Chase(game) => game.house().size(),
        }
    }
}
