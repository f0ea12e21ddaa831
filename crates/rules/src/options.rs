//! The options of a mode, such as how many rounds win a battle.
//!
//! They are kept as text, so the command line, links, saved files and replays
//! all check them with the same code, whichever mode they belong to.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use crate::MAX_PLAYERS;

/// The highest number that a team may have. They are counted from 1.
pub const MAX_TEAMS: u8 = 4;

/// An option that a mode accepts. [`Game::OPTIONS`](crate::Game::OPTIONS) lists
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionKey {
    /// Its name, in lower case.
    pub name: &'static str,
    /// The values that it may have.
    #[doc(hidden)]
    pub values: OptionValues,
}

/// The values that an option may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionValues {
    /// One of these words. The first is the default.
    Words(&'static [&'static str]),
    /// A whole number in a range.
    Numbers {
        /// The lowest valid number.
        least: u32,
        /// The highest valid number.
        most: u32,
    },
    /// Each player's team, such as `1,1,2,2`. At least two must differ.
    Teams,
}

/// Why an option was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadOption {
    /// The mode has no option with this name.
    #[error("unknown option {0:?}")]
    UnknownKey(String),
    /// The option cannot have this value.
    #[error("`{}` takes {}, not {value:?}", .key.name, .key.values)]
    BadValue {
        /// The option.
        key: OptionKey,
        /// The value as it was given.
        value: String,
    },
}

/// The options that were given, each with a valid value. With none, a mode is
/// played by its usual rules.
///
/// ```
/// use laberinto_rules::bomberman::battle::Battle;
/// use laberinto_rules::{Game, Options, Setup};
///
/// let mut options = Options::default();
/// options.set(Battle::OPTIONS, "wins", "5")?;
/// let battle = Battle::new(&Setup::default().with_options(options))?;
/// assert_eq!(battle.wins_needed(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(BTreeMap<&'static str, String>);

impl Options {
    /// Gives a `value` to the option called `name`, which must be one of a
    /// mode's `keys`. Letter case and spaces round the words do not matter.
    ///
    /// # Errors
    /// If there is no such option, or it cannot have that value.
    pub fn set(
        &mut self,
        keys: &[OptionKey],
        name: &str,
        value: &str,
    ) -> Result<(), BadOption> {
        let &key = keys
            .iter()
            .find(|key| key.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| BadOption::UnknownKey(name.to_owned()))?;
        let bad_value = || BadOption::BadValue { key, value: value.to_owned() };
        let clean = key.values.clean(value.trim()).ok_or_else(bad_value)?;
        self.0.insert(key.name, clean);
        Ok(())
    }

    /// The value of the option called `name`, if it was given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Returns the option called `name` to its default.
    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Each option's name and value, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(&name, value)| (name, value.as_str()))
    }

    /// Whether no option was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of the option called `name`, if it was given as a number.
    #[doc(hidden)]
    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }

    /// Each player's team, if the option `teams` was given.
    #[doc(hidden)]
    pub fn teams(&self) -> Option<Vec<u8>> {
        parse_teams(self.get("teams")?)
    }
}

impl OptionValues {
    /// The standard spelling of `value`, if it is one of these.
    fn clean(self, value: &str) -> Option<String> {
        match self {
            Self::Words(words) => words
                .iter()
                .find(|word| word.eq_ignore_ascii_case(value))
                .map(ToString::to_string),
            Self::Numbers { least, most } => {
                let number: u32 = value.parse().ok()?;
                (least..=most).contains(&number).then(|| number.to_string())
            }
            Self::Teams => {
                let teams = parse_teams(value)?;
                let teams: Vec<_> = teams.iter().map(u8::to_string).collect();
                Some(teams.join(","))
            }
        }
    }
}

impl Display for OptionValues {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Self::Words(words) => formatter.write_str(&words.join(" or ")),
            Self::Numbers { least, most } => {
                write!(formatter, "a whole number from {least} to {most}")
            }
            Self::Teams => write!(
                formatter,
                "a team from 1 to {MAX_TEAMS} for each player, such as 1,1,2,2"
            ),
        }
    }
}

/// The numbers in a list such as `1,1,2,2`, if they make at least two teams.
fn parse_teams(list: &str) -> Option<Vec<u8>> {
    let is_valid = |team: &u8| (1..=MAX_TEAMS).contains(team);
    let teams = list
        .split(',')
        .map(|team| team.trim().parse().ok().filter(is_valid))
        .collect::<Option<Vec<u8>>>()?;
    let has_rivals = teams.iter().any(|&team| team != teams[0]);
    (has_rivals && teams.len() <= MAX_PLAYERS).then_some(teams)
}
