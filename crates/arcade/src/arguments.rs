//! Parses named arguments: a command's flags or a link's parameters.

mod party;

use std::ops::RangeInclusive;

use laberinto_rules::level::Level;
use laberinto_rules::{NoSuchStage, Setup};
use laberinto_views::{Language, Texts};

use crate::catalogue::{Choice, Mode, SavedGames, Title};
pub use laberinto_play::Wanted;
pub use party::{PartyArguments, Refusal};

/// What is wrong with an argument.
#[derive(Debug)]
#[non_exhaustive]
pub struct UsageError {
    /// The error message.
    pub message: String,
    /// Advice on what to write instead.
    pub help: String,
}

/// A source of named arguments, with the parsing of `game`, `mode`, `stage`,
/// `seed` and `lang`. Its methods return a [`UsageError`] for an invalid value.
pub trait Arguments {
    /// The argument called `name`, as it was written.
    fn word(&self, name: &str) -> Option<&str>;

    /// How an error message refers to the argument called `name`.
    fn label(&self, name: &str) -> String;

    /// The texts for error messages.
    fn texts(&self) -> &Texts;

    /// The number of players and the options, as they were written.
    fn party(&self) -> PartyArguments {
        PartyArguments::default()
    }

    /// Parses an argument as a number, which must be in `range`.
    fn number(
        &self,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, UsageError> {
        let read = |word: &str| {
            let number = word.parse().ok().filter(|at| range.contains(at));
            let help = || whole_number(&range, self.texts());
            number.ok_or_else(|| self.bad_value(name, help()))
        };
        self.word(name).map(read).transpose()
    }

    /// Rejects a language that has no translation.
    fn check_language(&self) -> Result<(), UsageError> {
        match self.word("lang").map(Language::of_locale) {
            Some(None) => {
                let codes = Language::ALL.iter().map(|known| known.code());
                Err(self.none_of("lang", codes))
            }
            _ => Ok(()),
        }
    }

    /// The game that the `game` argument names.
    fn title(&self) -> Result<&'static Title, UsageError> {
        let names = Title::all().iter().map(|title| title.name());
        let title = self.word("game").and_then(Title::named);
        title.ok_or_else(|| self.none_of("game", names))
    }

    /// The mode that the `mode` argument names, or else the game's first.
    fn mode(&self, title: &Title) -> Result<&'static Mode, UsageError> {
        let modes = title.modes();
        let name = self.word("mode").unwrap_or(modes[0].name());
        let mode = title.mode_named(name);
        mode.ok_or_else(|| self.none_of("mode", modes.iter().map(Mode::name)))
    }

    /// The game, its mode, its stage, its seed, its players and its options, on
    /// `level` if there is one.
    fn choice_on(&self, level: Option<Level>) -> Result<Choice, UsageError> {
        let (title, texts) = (self.title()?, self.texts());
        let mut setup = Setup::default();
        setup.seed = self.number("seed", 0..=u64::MAX)?.unwrap_or(setup.seed);
        // A value that is not a number counts as stage 0, which no game has, so
        // that the error can list the valid stages.
        let stage = self.word("stage").unwrap_or("1");
        setup.stage = stage.parse().unwrap_or(0);
        setup.level = level;
        let mode = self.mode(title)?;
        let no_stage = |missing: NoSuchStage| UsageError {
            message: texts.with("usage.no-stage", &[("asked", &stage)]),
            help: match missing.last {
                1 => texts.with("usage.one-of", &[("names", &1)]),
                last => whole_number(&(1..=last.into()), texts),
            },
        };
        let mut choice = Choice::new(title, mode, setup).map_err(no_stage)?;
        choice.setup = self
            .party()
            .apply(mode, choice.setup, self.word("stage").is_some())
            .map_err(|refusal| {
                refusal.explain(texts, |name| self.label(name))
            })?;
        Ok(choice)
    }

    /// Adapts `choice` for a person: each game gets a new seed unless one is
    /// given, and is unranked if a stage is given. If neither is given, a saved
    /// game may be continued.
    fn for_play(&self, mut choice: Choice) -> Choice {
        if self.word("seed").is_none() {
            choice = choice.reseeded();
        }
        if self.word("stage").is_some() {
            choice = choice.unranked();
        }
        let is_given = |name| self.word(name).is_some();
        choice.saved_games = if is_given("stage")
            || is_given("seed")
            || choice.setup.level.is_some()
            || !self.party().is_empty()
        {
            SavedGames::Hidden
        } else if is_given("mode") {
            SavedGames::OfMode
        } else {
            SavedGames::OfAnyMode
        };
        choice
    }

    /// The error for an argument called `name` that is not one of `names`.
    fn none_of<'a>(
        &self,
        name: &str,
        names: impl IntoIterator<Item = &'a str>,
    ) -> UsageError {
        let names = Vec::from_iter(names).join(", ");
        let help = self.texts().with("usage.one-of", &[("names", &names)]);
        self.bad_value(name, help)
    }

    /// The error for an invalid value of the argument called `name`.
    fn bad_value(&self, name: &str, help: String) -> UsageError {
        let (value, label) = (self.word(name).unwrap_or(""), self.label(name));
        let message = self.texts().with(
            "usage.bad-value",
            &[("value", &value), ("argument", &label)],
        );
        UsageError { message, help }
    }
}

/// The advice to use a number in `range`.
fn whole_number(range: &RangeInclusive<u64>, texts: &Texts) -> String {
    texts.with(
        "usage.whole-number",
        &[("least", range.start()), ("most", range.end())],
    )
}
