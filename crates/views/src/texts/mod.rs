//! Every word that a player reads, in Spanish and in English.

mod failures;
mod formats;
mod generator;
mod levels;
mod messages;

use std::cell::RefCell;

use fluent_bundle::FluentArgs;
use fluent_bundle::types::FluentNumber;
use serde::{Deserialize, Serialize};

pub use formats::parse_date;

use crate::assets::embed;
use messages::Messages;

/// The Fluent files in one language's folder.
macro_rules! files {
    ($folder:literal) => {
        &[
            embed!($folder, ".ftl": "cabinet" "errors" "levels" "lobby"
                "journey" "pacman" "bomberman" "adventure" "battle" "tomjerry"
                "web" "scenes" "online" "editor" "gallery" "generator"
                "opening" "sharing"),
            // Only the desktop program shows these, so the site has none.
            #[cfg(not(target_arch = "wasm32"))]
            embed!($folder, ".ftl": "commands" "serving"),
        ]
    };
}

/// A language that the arcade is translated into.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum Language {
    /// English, which is also the default for unsupported languages.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Spanish (español).
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    /// Every supported language.
    pub const ALL: &[Self] = &[Self::Spanish, Self::English];

    /// The language's two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language of a locale such as `es`, `es-MX` or `es_AR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        let has_code =
            |language: &Self| language.code().eq_ignore_ascii_case(code);
        Self::ALL.iter().copied().find(has_code)
    }

    /// The contents of the language's Fluent files.
    fn files(self) -> Vec<&'static str> {
        let groups: &[&[&str]] = match self {
            Self::English => files!("texts/en"),
            Self::Spanish => files!("texts/es"),
        };
        groups.concat()
    }

    /// The contents of its files about agents. They are listed apart, so that
    /// the web build leaves them out.
    const fn agent_files(self) -> &'static [&'static str] {
        match self {
            Self::English => embed!("texts/en", ".ftl": "agents"),
            Self::Spanish => embed!("texts/es", ".ftl": "agents"),
        }
    }
}

/// The messages of one language, by their names.
pub struct Texts {
    language: Language,
    messages: RefCell<Messages>,
}

impl Texts {
    /// The messages of `language`. Each file of them is parsed on first use.
    pub fn new(language: Language) -> Self {
        Self::of_files(language, language.files())
    }

    /// Only the messages about agents and tournaments.
    #[doc(hidden)]
    pub fn of_agents(language: Language) -> Self {
        Self::of_files(language, language.agent_files().to_vec())
    }

    /// The messages of `files`, which are in `language`.
    fn of_files(language: Language, files: Vec<&'static str>) -> Self {
        Self { language, messages: Messages::new(language, files).into() }
    }

    /// The language of these messages.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The message `name`, or with `name.part` that attribute of it. The names
    /// are those in `assets/texts` of `laberinto-views`, and may change.
    pub fn get(&self, name: &str) -> String {
        self.with(name, &[])
    }

    /// The message `name` with its variables filled in. A value is always plain
    /// text: nothing in it is parsed as Fluent.
    pub fn with(&self, name: &str, values: &[(&str, &dyn ToString)]) -> String {
        let variables = values
            .iter()
            .map(|&(variable, value)| (variable, value.to_string()));
        self.format(name, &variables.collect())
    }

    /// A message about `count` things, in the plural form for that number. The
    /// count is written as [`Texts::number`] writes it.
    #[doc(hidden)]
    pub fn counted(&self, name: &str, count: u32) -> String {
        self.format(name, &FluentArgs::from_iter([("count", count)]))
    }

    /// Like [`Texts::counted`], but the digits are not grouped. This is for the
    /// terminal and the debug view.
    #[doc(hidden)]
    pub fn counted_plainly(&self, name: &str, count: u32) -> String {
        let mut count = FluentNumber::from(count);
        count.options.use_grouping = false;
        self.format(name, &FluentArgs::from_iter([("count", count)]))
    }

    /// Whether the message called `name` has an attribute called `part`.
    #[doc(hidden)]
    pub fn has_part(&self, name: &str, part: &str) -> bool {
        let mut messages = self.messages.borrow_mut();
        let message = messages.bundle_with(name).get_message(name);
        message.is_some_and(|found| found.get_attribute(part).is_some())
    }

    /// Looks up a message and formats it. For a missing message, it returns the
    /// name.
    fn format(&self, name: &str, variables: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let mut messages = self.messages.borrow_mut();
        let text = messages.format(name, variables, &mut errors);
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "`{name}`: {errors:?}"
        );
        text.unwrap_or_else(|| name.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use laberinto_rules::level::Cause;

    use super::*;
    use crate::assets::{LARGE, SMALL};

    /// The contents of all the files of `language`.
    fn all_files(language: Language) -> Vec<&'static str> {
        [&language.files(), language.agent_files()].concat()
    }

    /// The name of each message and attribute, with its variables, in order.
    fn outline(language: Language) -> Vec<(String, Vec<String>)> {
        let mut entries: Vec<(String, Vec<String>)> = Vec::new();
        for line in all_files(language).into_iter().flat_map(str::lines) {
            let (first, rest) = line.trim().split_once(' ').unwrap_or_default();
            if rest.starts_with('=') {
                entries.push((first.to_owned(), Vec::new()));
            }
            for tail in line.split('$').skip(1) {
                let variables = &mut entries.last_mut().unwrap().1;
                variables.push(tail.split(' ').next().unwrap().to_owned());
                variables.sort();
                variables.dedup();
            }
        }
        entries
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_blanks() {
        let (english, spanish) =
            (outline(Language::English), outline(Language::Spanish));
        for (english, spanish) in english.iter().zip(&spanish) {
            assert_eq!(english, spanish);
        }
        assert_eq!(english.len(), spanish.len());
    }

    #[test]
    fn every_message_is_valid_and_is_found_by_its_name() {
        for &language in Language::ALL {
            let mut messages = Messages::new(language, all_files(language));
            let mut names: Vec<_> = outline(language);
            names.retain(|(name, _)| !name.starts_with('.'));
            for (name, _) in &names {
                assert!(messages.bundle_with(name).has_message(name), "{name}");
            }
            let count = names.len();
            names.sort();
            names.dedup_by(|one, other| one.0 == other.0);
            assert_eq!(names.len(), count, "a name is used twice");
        }
    }

    #[test]
    fn both_fonts_have_every_character_of_every_text() {
        let files = Language::ALL.iter().flat_map(|language| language.files());
        let written = files
            .flat_map(|file| file.chars())
            .filter(|&letter| letter != '\n');
        for letter in written.chain("áéíóúüñ¿¡ÁÉÍÓÚÜÑ".chars())
        {
            assert!(SMALL.has(letter) && LARGE.has(letter), "{letter:?}");
        }
    }

    #[test]
    fn a_locale_picks_its_language_whatever_its_region() {
        for locale in ["es", "ES", "es-MX", "es_AR.UTF-8"] {
            assert_eq!(Language::of_locale(locale), Some(Language::Spanish));
        }
        assert_eq!(Language::of_locale("est"), None);
    }

    #[test]
    fn a_value_is_never_read_as_a_message() {
        let cause = Cause::UnknownKey("{ pause }".into());
        let (message, _) = Texts::new(Language::English).describe_level(&cause);
        assert!(message.contains("{ pause }"), "{message}");
    }
}
