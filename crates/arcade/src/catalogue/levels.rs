//! Loads level files from wherever the host keeps them, and describes them.

use std::io;
use std::rc::Rc;

use laberinto_rules::level::{Diagnostic, Draft, Legend, Level, Refusal};
use laberinto_views::Texts;

use crate::catalogue::{Choice, Day, LevelFile, Mode, Title};

/// Where the board of a [`Choice`] comes from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// The setup alone defines the board.
    Setup,
    /// One of the game's extra levels: the name of its text, and its file.
    Extra(&'static str, &'static str),
    /// One of the player's own files.
    File(Rc<dyn LevelFile>),
    /// The generator, which makes the maze of this day.
    Daily(Day),
}

/// Why a level cannot be played.
pub(crate) enum LoadError {
    /// Its file cannot be read.
    Unreadable(io::Error),
    /// Its contents are not a valid level.
    Refused(Box<Refusal>),
}

impl LoadError {
    /// The error for a file that the reader gave this `refusal`.
    pub(crate) fn refused(refusal: impl Into<Refusal>) -> Self {
        Self::Refused(Box::new(refusal.into()))
    }

    /// What is wrong and how to fix it, and where if that is known.
    pub(crate) fn describe(&self, file: &str, texts: &Texts) -> String {
        match self {
            Self::Unreadable(error) => texts.with(
                "failure.read",
                &[("file", &file), ("reason", &texts.describe_io(error))],
            ),
            Self::Refused(refusal) => describe(&refusal.error, file, texts),
        }
    }
}

impl Choice {
    /// The same game, mode, players and options on the usual board.
    pub(crate) fn on_usual_board(&self) -> Self {
        let mut usual = self.in_mode(self.mode);
        usual.setup.players = self.setup.players;
        usual.setup.options = self.setup.options.clone();
        usual
    }

    /// The same game and mode on the level from `source`, with its warnings.
    pub(crate) fn load(
        &self,
        source: Source,
    ) -> Result<(Self, Vec<Diagnostic>), LoadError> {
        let bytes = match &source {
            Source::Setup => return Ok((self.on_usual_board(), Vec::new())),
            Source::Daily(day) => return Ok((self.on_day(*day), Vec::new())),
            Source::Extra(_, text) => text.as_bytes().to_vec(),
            Source::File(file) => file.read().map_err(LoadError::Unreadable)?,
        };
        let reading = Level::read_fully(&bytes, self.mode.legend())
            .map_err(LoadError::refused)?;
        let setup = self.setup.clone().at_stage(1).on(reading.level);
        // The fixed seed of a maze of the day is for that maze alone.
        let reseeded = self.reseeded || self.source.day().is_some();
        let choice =
            Self { setup, source, reseeded, plan: None, ..self.clone() };
        Ok((choice.unranked(), reading.warnings))
    }

    /// The display name of its game, and of its mode if the modes of that game
    /// have different levels.
    pub(crate) fn label(&self, texts: &Texts) -> String {
        let Self { title, mode, .. } = self;
        let game = texts.get(title.name);
        if title.modes.iter().all(|mode| mode.any_party().is_none()) {
            return game;
        }
        format!("{game} ({})", texts.get(&title.part(mode.name)))
    }

    /// The display name of its level, if it has one.
    pub(crate) fn level_name(&self, texts: &Texts) -> Option<String> {
        let own_name = self.setup.level.as_ref()?.name().map(str::to_owned);
        Some(match self.source {
            Source::Extra(..) | Source::Daily(_) => self.source.name(texts),
            Source::File(_) => {
                own_name.unwrap_or_else(|| self.source.name(texts))
            }
            Source::Setup => own_name.unwrap_or_else(|| texts.get("own-level")),
        })
    }
}

impl Source {
    /// The name to show in a list of levels.
    pub(crate) fn name(&self, texts: &Texts) -> String {
        match self {
            Self::Setup => texts.get("levels.usual"),
            Self::Extra(name, _) => texts.get(name),
            Self::File(file) => file.name(),
            Self::Daily(_) => texts.get("daily"),
        }
    }
}

impl Title {
    /// One line of facts about a level of one `mode` of this game: its size,
    /// and what is on it.
    pub fn facts(&self, mode: &Mode, level: &Level, texts: &Texts) -> String {
        self.list_facts(mode, level, |name, count| {
            texts.counted_plainly(name, count)
        })
    }

    /// Like [`Title::facts`], but `describe` writes each count, given the name
    /// of its message. An empty text leaves that count out.
    pub(crate) fn list_facts(
        &self,
        mode: &Mode,
        level: &Level,
        describe: impl Fn(&str, u32) -> String,
    ) -> String {
        let size = format!("{} × {}", level.size().width, level.size().height);
        let counts = mode
            .any_party()
            .map_or(self.counted_symbols, |party| party.counted_symbols)
            .iter()
            .map(|&(symbols, name)| (name, level.count(symbols)));
        let counts = counts
            .chain([("facts.tunnels", level.tunnels())])
            .map(|(name, count)| describe(name, count as u32))
            .filter(|fact| !fact.is_empty());
        [size].into_iter().chain(counts).collect::<Vec<_>>().join(", ")
    }
}

/// The value of `key` in `draft`, or else its default in `legend`.
pub(super) fn setting(
    draft: &Draft,
    legend: &Legend,
    key: &str,
) -> Option<u32> {
    let known = legend.settings().iter().find(|setting| setting.key == key);
    draft.settings.get(key).copied().or(known.map(|setting| setting.default))
}

/// Formats a `diagnostic` about `file` as two lines: the problem and its fix.
pub(crate) fn describe(
    diagnostic: &Diagnostic,
    file: &str,
    texts: &Texts,
) -> String {
    let (message, help) = texts.describe_diagnostic(diagnostic);
    let place = diagnostic
        .place
        .as_ref()
        .map(|place| format!(":{}:{}", place.line, place.column));
    format!(
        "{file}{}: {message}\n{}: {help}",
        place.unwrap_or_default(),
        texts.get("report.help")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use laberinto_views::Language;

    #[test]
    fn each_game_has_five_extra_levels_that_are_named_and_clean() {
        for &title in Title::all() {
            let usual = Choice::default_for(title);
            assert!(usual.mode.extras.len() >= 5, "{}", title.name);
            for &(name, text) in usual.mode.extras {
                let (choice, warnings) =
                    usual.load(Source::Extra(name, text)).ok().expect(name);
                assert_eq!(warnings, [], "{name}");
                for &language in Language::ALL {
                    let called = choice.level_name(&Texts::new(language));
                    assert!(called.is_some_and(|called| called != name));
                }
            }
        }
    }
}
