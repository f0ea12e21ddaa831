//! What a generator is asked for.

use super::{DIFFICULTY, GenerateError, GeneratorOption, LOOPS};
use crate::Options;
use crate::board::Size;

/// A size and options, which the generator is known to accept.
pub(crate) struct Request {
    /// The size of the board, with its outer wall.
    pub(crate) size: Size,
    pub(super) options: Options,
}

/// The values of the option `loops`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loops {
    /// A perfect maze: exactly one way leads from any cell to any other.
    None,
    /// Long walls, and so long corridors.
    Few,
    /// As in the built-in levels.
    Some,
    /// Short walls, with a way round each.
    Many,
}

impl Request {
    /// The value of `option`, or else its default.
    pub(crate) fn word(&self, option: &GeneratorOption) -> &str {
        option.value_in(&self.options)
    }

    /// The value of `option` as a number. It is `None` for `auto`.
    pub(crate) fn number(&self, option: &GeneratorOption) -> Option<u32> {
        self.word(option).parse().ok()
    }

    /// The one of three values that goes with the option `difficulty`.
    pub(crate) fn by_difficulty<T>(&self, [easy, normal, hard]: [T; 3]) -> T {
        match self.word(&DIFFICULTY) {
            "easy" => easy,
            "hard" => hard,
            _ => normal,
        }
    }

    /// The option `loops`.
    pub(crate) fn loops(&self) -> Loops {
        match self.word(&LOOPS) {
            "none" => Loops::None,
            "few" => Loops::Few,
            "many" => Loops::Many,
            _ => Loops::Some,
        }
    }

    /// How many things `option` asks for, where at most `room` fit on the
    /// board. For `auto` it is `usual`, or as many as fit.
    pub(crate) fn count(
        &self,
        option: &GeneratorOption,
        usual: u32,
        room: u32,
    ) -> Result<u32, GenerateError> {
        let most = option.range().map_or(room, |range| room.min(*range.end()));
        match self.number(option) {
            None => Ok(usual.min(most)),
            Some(asked) if asked <= most => Ok(asked),
            Some(asked) => Err(GenerateError::TooMany {
                option: option.name(),
                asked,
                most,
            }),
        }
    }

    /// Refuses the value of `option` if the board is smaller than `least`.
    pub(crate) fn require_size(
        &self,
        option: &GeneratorOption,
        least: Size,
    ) -> Result<(), GenerateError> {
        if self.size.width >= least.width && self.size.height >= least.height {
            return Ok(());
        }
        let value = self.word(option).to_owned();
        Err(GenerateError::TooSmallFor { option: option.name(), value, least })
    }

    /// The error that the values of two options contradict each other.
    pub(crate) fn conflict(
        &self,
        one: &GeneratorOption,
        other: &GeneratorOption,
    ) -> GenerateError {
        let [one, other] =
            [one, other].map(|it| (it.name(), self.word(it).to_owned()));
        GenerateError::Conflict { one, other }
    }
}
