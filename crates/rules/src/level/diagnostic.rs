//! What can be wrong with a level file, and where.

use super::{MOST_BYTES, MOST_CELLS_A_SIDE, MOST_ENEMIES};

/// The most warnings that are kept. Any more are only counted.
const MAX_WARNINGS: usize = 50;

/// A reason to refuse a level file, or to warn about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .place.as_ref().map(Place::prefix).unwrap_or_default())]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub cause: Cause,
    /// Where it is in the file, or `None` if it is about the whole file.
    pub place: Option<Place>,
}

/// The position of a character in a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1 as in an editor.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// The whole line, to show with the message.
    pub text: String,
}

impl Place {
    /// The start of a plain message about this place.
    fn prefix(&self) -> String {
        format!("line {}, column {}: ", self.line, self.column)
    }
}

/// The kinds of [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Refused: more than [`MOST_BYTES`].
    #[error("more than {MOST_BYTES} bytes")]
    TooLarge,
    /// Refused: a binary file, such as a picture or an archive.
    #[error("not text")]
    NotText,
    /// Refused: more than [`MOST_CELLS_A_SIDE`] rows.
    #[error("more than {MOST_CELLS_A_SIDE} rows")]
    TooManyRows,
    /// Refused: more than [`MOST_CELLS_A_SIDE`] columns.
    #[error("more than {MOST_CELLS_A_SIDE} columns")]
    TooManyColumns,
    /// Refused: a key's value is not a whole number in its range.
    #[error("`{key}` takes a whole number from {least} to {most}")]
    BadValue {
        /// The key, in lower case.
        key: &'static str,
        /// The lowest valid value.
        least: u32,
        /// The highest valid value.
        most: u32,
    },
    /// Refused: no `P`.
    #[error("no player")]
    NoPlayer,
    /// Refused: no dot or cheese.
    #[error("nothing to eat")]
    NothingToEat,
    /// Refused: the game could not be won.
    #[error("something to eat cannot be reached")]
    FoodOutOfReach,
    /// Refused: a Bomberman stage with no way to pass it.
    #[error("no door")]
    NoDoor,
    /// Refused: a battle with a single `P`.
    #[error("a battle needs at least two players")]
    NoRival,
    /// Refused: a stage of the adventure with no enemy, boss, beacon, door or
    /// time to survive.
    #[error("nothing to do")]
    NoGoal,
    /// Refused: the boss could not be beaten without what this symbol draws.
    #[error("this boss can only be beaten on a board with {0:?}")]
    BossNeeds(char),
    /// Refused: a wall, a `P` or the edge is in the nine cells of a boss.
    #[error("the boss has no room")]
    BossHasNoRoom,
    /// A warning: this `Z` is read as floor.
    #[error("one boss too many")]
    ExtraBoss,
    /// A warning: the key `boss` is ignored.
    #[error("a boss is named, but the board has none")]
    NoBoss,
    /// A warning: only a mega bomb can open the way to this chick or beacon.
    #[error("{0:?} is shut in by hard walls")]
    GoalShutIn(char),
    /// A warning: only a mega bomb can open the way.
    #[error("the door is shut in by hard walls")]
    DoorShutIn,
    /// A warning: the unknown symbol is read as floor.
    #[error("unknown symbol {0:?}")]
    UnknownSymbol(char),
    /// A warning: the line is ignored.
    #[error("unknown key {0:?}")]
    UnknownKey(String),
    /// A warning: this `P` is read as floor.
    #[error("one player too many")]
    ExtraPlayer,
    /// A warning, in a game for up to this many players: this `P` is read as
    /// floor.
    #[error("more than {0} players")]
    TooManyPlayers(usize),
    /// A warning: an enemy is read as floor, and a door or a freeze as a plain
    /// soft wall.
    #[error("{0:?} has no part in a battle")]
    NotInBattle(char),
    /// A warning: no other warp hole is left for this one to lead to, so it is
    /// read as floor.
    #[error("the warp hole {0:?} has no partner")]
    UnpairedHole(char),
    /// A warning: this enemy and those after it are left out.
    #[error("more than {MOST_ENEMIES} enemies")]
    TooManyEnemies,
    /// A warning that stands for this many others.
    #[error("{0} more warnings")]
    MoreWarnings(usize),
}

impl Cause {
    /// Whether the level can still be played.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::DoorShutIn
                | Self::UnknownSymbol(_)
                | Self::UnknownKey(_)
                | Self::ExtraPlayer
                | Self::ExtraBoss
                | Self::NoBoss
                | Self::GoalShutIn(_)
                | Self::TooManyPlayers(_)
                | Self::NotInBattle(_)
                | Self::UnpairedHole(_)
                | Self::TooManyEnemies
                | Self::MoreWarnings(_)
        )
    }

    /// A diagnostic with this cause, about the whole file.
    pub(super) fn anywhere(self) -> Diagnostic {
        Diagnostic { cause: self, place: None }
    }

    /// A diagnostic with this cause, at `place`.
    pub(super) fn at(self, place: Place) -> Diagnostic {
        Diagnostic { cause: self, place: Some(place) }
    }
}

/// The warnings about one file, gathered while it is read.
#[derive(Default)]
pub(super) struct Findings {
    /// The first [`MAX_WARNINGS`] warnings.
    warnings: Vec<Diagnostic>,
    /// How many more warnings there were.
    left_out: usize,
}

impl Findings {
    /// Keeps `diagnostic` if it is a warning, and otherwise returns it as an
    /// error.
    pub(super) fn note(
        &mut self,
        diagnostic: Diagnostic,
    ) -> Result<(), Diagnostic> {
        if !diagnostic.cause.is_warning() {
            return Err(diagnostic);
        }
        self.warn(|| diagnostic);
        Ok(())
    }

    /// Keeps a warning. `warning` is only called if there is room for it.
    pub(super) fn warn(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.left_out += 1;
        }
    }

    /// The warnings that were kept, and then one that counts the rest.
    pub(super) fn into_warnings(mut self) -> Vec<Diagnostic> {
        if self.left_out > 0 {
            self.warnings.push(Cause::MoreWarnings(self.left_out).anywhere());
        }
        self.warnings
    }
}
