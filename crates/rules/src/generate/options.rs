//! The options of a generator, and those that several generators have.

use std::ops::RangeInclusive;

use super::GenerateError;
use crate::level::MOST_ENEMIES;
use crate::{OptionKey, OptionValues, Options};

/// The default of a number that the generator chooses to suit the board.
const AUTO: &str = "auto";

/// How hard the level is to win.
pub(crate) const DIFFICULTY: GeneratorOption =
    GeneratorOption::words("difficulty", &["easy", "normal", "hard"], "normal");
/// How many enemies there are.
pub(crate) const ENEMIES: GeneratorOption =
    GeneratorOption::count("enemies", 0..=MOST_ENEMIES as u32);
/// How many ways lead from one place to another. With `none`, exactly one does.
pub(crate) const LOOPS: GeneratorOption =
    GeneratorOption::words("loops", &["none", "few", "some", "many"], "some");

/// An option that a generator accepts. It has a short list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneratorOption {
    /// Its name and its values, apart from [`AUTO`].
    pub(super) key: OptionKey,
    default: &'static str,
}

impl GeneratorOption {
    /// An option that is one of `words`.
    pub(crate) const fn words(
        name: &'static str,
        words: &'static [&'static str],
        default: &'static str,
    ) -> Self {
        let values = OptionValues::Words(words);
        Self { key: OptionKey { name, values }, default }
    }

    /// An option that is a number in `range`.
    pub(crate) const fn number(
        name: &'static str,
        range: RangeInclusive<u32>,
        default: &'static str,
    ) -> Self {
        let (least, most) = (*range.start(), *range.end());
        let values = OptionValues::Numbers { least, most };
        Self { key: OptionKey { name, values }, default }
    }

    /// An option that is a number in `range`, or by default `auto`.
    pub(crate) const fn count(
        name: &'static str,
        range: RangeInclusive<u32>,
    ) -> Self {
        Self::number(name, range, AUTO)
    }

    /// Its name, in lower case.
    pub const fn name(&self) -> &'static str {
        self.key.name
    }

    /// Its value when none is given.
    pub const fn default_value(&self) -> &'static str {
        self.default
    }

    /// The lowest and the highest of its values, if they are numbers.
    #[doc(hidden)]
    pub fn range(&self) -> Option<RangeInclusive<u32>> {
        match self.key.values {
            OptionValues::Numbers { least, most } => Some(least..=most),
            _ => None,
        }
    }

    /// Whether it is a number that may also be `auto`.
    #[doc(hidden)]
    pub fn has_auto(&self) -> bool {
        self.default == AUTO
    }

    /// All its values, in the order in which a menu steps through them.
    pub fn values(&self) -> Vec<String> {
        if let OptionValues::Words(words) = self.key.values {
            return words.iter().map(ToString::to_string).collect();
        }
        let auto = self.has_auto().then(|| AUTO.to_owned());
        let numbers = self.range().into_iter().flatten();
        auto.into_iter().chain(numbers.map(|it| it.to_string())).collect()
    }

    /// Its value in `options`, or else its default.
    #[doc(hidden)]
    pub fn value_in<'a>(&self, options: &'a Options) -> &'a str {
        options.get(self.name()).unwrap_or(self.default)
    }

    /// Gives it a `value` in `options`.
    pub(super) fn set(
        &self,
        options: &mut Options,
        value: &str,
    ) -> Result<(), GenerateError> {
        if value.trim().eq_ignore_ascii_case(self.default) {
            options.remove(self.name());
            return Ok(());
        }
        options.set(&[self.key], self.name(), value).map_err(|_| {
            GenerateError::BadValue { option: *self, value: value.to_owned() }
        })
    }
}
