//! Why a level cannot be generated.

use super::{GeneratorOption, Lengths};
use crate::board::Size;

/// A size or an option that no level can have. Each says what is valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The generator draws no board of this size.
    #[error(
        "a board cannot be {}x{}: its width must be {widths}, and its height \
        {heights}", .size.width, .size.height
    )]
    BadSize {
        /// The size that was asked for.
        size: Size,
        /// The valid widths.
        widths: Lengths,
        /// The valid heights.
        heights: Lengths,
    },
    /// The generator has no option with this name.
    #[error("unknown option {name:?}")]
    UnknownOption {
        /// The name as it was given.
        name: String,
        /// The options that it has.
        known: &'static [GeneratorOption],
    },
    /// The option cannot have this value.
    #[error("`{}` takes {}, not {value:?}", .option.name(), .option.key.values)]
    BadValue {
        /// The option.
        option: GeneratorOption,
        /// The value as it was given.
        value: String,
    },
    /// An option asks for more things than the board has room for.
    #[error("`{option}` is {asked}, but the board has room for {most}")]
    TooMany {
        /// The option's name.
        option: &'static str,
        /// How many it asks for.
        asked: u32,
        /// How many would fit.
        most: u32,
    },
    /// An option's value needs a larger board.
    #[error(
        "`{option}={value}` needs a board of at least {}x{}",
        .least.width, .least.height
    )]
    TooSmallFor {
        /// The option's name.
        option: &'static str,
        /// Its value.
        value: String,
        /// The smallest valid size.
        least: Size,
    },
    /// Two options contradict each other. Either is valid without the other.
    #[error(
        "`{}={}` cannot go with `{}={}`", .one.0, .one.1, .other.0, .other.1
    )]
    Conflict {
        /// The name and the value of one.
        one: (&'static str, String),
        /// The name and the value of the other.
        other: (&'static str, String),
    },
}
