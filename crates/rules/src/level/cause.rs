//! What can be wrong with a level file.

use super::{
    Diagnostic, Format, MOST_BYTES, MOST_CELLS_A_SIDE, MOST_ENEMIES, Place,
    Tidying,
};

/// The kinds of [`Diagnostic`].
///
/// The reader also reports causes that the documentation does not list. Each
/// prints as a message, and [`Cause::is_warning`] works for all of them.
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
    /// A warning: this enemy and those after it are left out.
    #[error("more than {MOST_ENEMIES} enemies")]
    TooManyEnemies,
    /// A warning that stands for this many others.
    #[error("{0} more warnings")]
    MoreWarnings(usize),

    // The causes below follow what the reader can recognise, so they may change
    // in any release.
    /// Refused: a stage of the adventure with no enemy, boss, beacon, door or
    /// time to survive.
    #[doc(hidden)]
    #[error("nothing to do")]
    NoGoal,
    /// Refused: the boss could not be beaten without what this symbol draws.
    #[doc(hidden)]
    #[error("this boss can only be beaten on a board with {0:?}")]
    BossNeeds(char),
    /// Refused: a wall, a `P` or the edge is in the nine cells of a boss.
    #[doc(hidden)]
    #[error("the boss has no room")]
    BossHasNoRoom,
    /// A warning: this `Z` is read as floor.
    #[doc(hidden)]
    #[error("one boss too many")]
    ExtraBoss,
    /// A warning: the key `boss` is ignored.
    #[doc(hidden)]
    #[error("a boss is named, but the board has none")]
    NoBoss,
    /// A warning: only a mega bomb can open the way to this chick or beacon.
    #[doc(hidden)]
    #[error("{0:?} is shut in by hard walls")]
    GoalShutIn(char),
    /// A warning: no other warp hole is left for this one to lead to, so it is
    /// read as floor.
    #[doc(hidden)]
    #[error("the warp hole {0:?} has no partner")]
    UnpairedHole(char),
    /// Refused: the file is empty, or has only keys.
    #[doc(hidden)]
    #[error("no board")]
    NoBoard,
    /// Refused: the file is some other text, such as a README.
    #[doc(hidden)]
    #[error("not a level")]
    NotALevel,
    /// Refused: the file is in this other format.
    #[doc(hidden)]
    #[error("{0}, and not a level")]
    OtherFormat(Format),
    /// Refused: this cell of a table holds more than one symbol.
    #[doc(hidden)]
    #[error("the cell {0:?} is more than one symbol")]
    LongCell(String),
    /// A warning: this key does not start its line, and is not read.
    #[doc(hidden)]
    #[error("the key `{0}` needs a line of its own")]
    KeyInsideLine(&'static str),
    /// A warning: the line starts with this key, but is read as a title.
    #[doc(hidden)]
    #[error("not read as the key `{0}`")]
    NotReadAsKey(&'static str),
    /// A warning: this key contradicts an earlier one, and it counts.
    #[doc(hidden)]
    #[error("the key `{0}` contradicts an earlier line")]
    RepeatedKey(&'static str),
    /// A warning: this key takes a symbol and has none, so it is ignored.
    #[doc(hidden)]
    #[error("`{0}` takes a symbol")]
    BadSymbol(&'static str),
    /// A warning: a key gives this symbol a meaning, but the board lacks it.
    #[doc(hidden)]
    #[error("the board has no {0:?}")]
    UnusedSymbol(char),
    /// A warning: text or a fence separates these rows from the board, so they
    /// are ignored.
    #[doc(hidden)]
    #[error("rows outside the board")]
    RowsOutsideBoard,
    /// A warning: the first line looks like a size, but the board has another.
    #[doc(hidden)]
    #[error("these numbers are not the board's size, {width} x {height}")]
    WrongSize {
        /// The columns of the board that follows the line.
        width: usize,
        /// The rows of that board.
        height: usize,
        /// Whether the line is read as a row. If not, it is ignored.
        is_row: bool,
    },
    /// A warning: hard walls keep this start of a battle from the others.
    #[doc(hidden)]
    #[error("this start is walled off from the others")]
    StartWalledOff,
    /// A warning: no explosion of the level's bombs can light all its beacons.
    #[doc(hidden)]
    #[error("the beacons need more than {0} bombs at a time")]
    BeaconsTooFar(u32),
    /// Refused: the rows cannot be told from the text beside them.
    #[doc(hidden)]
    #[error("text beside the rows")]
    TextBesideRows,
    /// A warning: this text is beside a row, and is read as more of its cells.
    #[doc(hidden)]
    #[error("text read as cells")]
    TextAsCells,
    /// A warning: this line has words and what looks like a row. It is ignored.
    #[doc(hidden)]
    #[error("a row with text on it")]
    RowWithText,
    /// A warning: this short line is outside a closed wall, but is a row.
    #[doc(hidden)]
    #[error("a row outside the wall")]
    RowOutsideWall,
    /// A warning: another board starts here, and both are read as one.
    #[doc(hidden)]
    #[error("a second board")]
    SecondBoard,
    /// A warning: big dots surround the board, and are not read as walls.
    #[doc(hidden)]
    #[error("big dots surround the board")]
    RingOfBigDots,
    /// A warning: the symbol comes before its key, so the line is ignored.
    #[doc(hidden)]
    #[error("not read as `{key} = {symbol}`")]
    SymbolFirst {
        /// The key for the meaning that the line gives.
        key: &'static str,
        /// The symbol, as it is written.
        symbol: char,
    },
    /// A warning that only says how the file was tidied. Nothing is wrong.
    #[doc(hidden)]
    #[error("{0}")]
    Tidied(Tidying),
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
                | Self::KeyInsideLine(_)
                | Self::NotReadAsKey(_)
                | Self::RepeatedKey(_)
                | Self::BadSymbol(_)
                | Self::UnusedSymbol(_)
                | Self::RowsOutsideBoard
                | Self::WrongSize { .. }
                | Self::StartWalledOff
                | Self::BeaconsTooFar(_)
                | Self::TextAsCells
                | Self::RowWithText
                | Self::RowOutsideWall
                | Self::SecondBoard
                | Self::RingOfBigDots
                | Self::SymbolFirst { .. }
                | Self::Tidied(_)
        )
    }

    /// Whether it only says how the file was tidied. Such a warning is not a
    /// problem, and says nothing against the file being for this game.
    pub fn is_tidying(&self) -> bool {
        matches!(self, Self::Tidied(_))
    }

    /// A diagnostic with this cause, about the whole file.
    pub(super) fn anywhere(self) -> Diagnostic {
        Diagnostic { cause: self, place: None, advice: None }
    }

    /// A diagnostic with this cause, at `place`.
    pub(super) fn at(self, place: Place) -> Diagnostic {
        Diagnostic { cause: self, place: Some(place), advice: None }
    }
}
