//! The values of the flags, checked.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use laberinto_arcade::{Arguments, Choice, PartyArguments, Texts, UsageError};
use laberinto_bots::{Script, ScriptError};
use laberinto_play::Mode;
use laberinto_rules::level::Level;

use super::time;
use crate::error::CommandError;
use crate::folder::Folder;
use crate::output::Output;
use crate::signals::Signals;
use crate::window::Backend;
use crate::{files, level_file};

/// The arguments that name a file to read.
const INPUTS: [&str; 2] = ["file", "level"];
/// The arguments that name a file to write.
const OUTPUTS: [&str; 6] =
    ["gif", "record", "screenshot", "csv", "games-csv", "json"];

/// The flags of one command, and the texts for error messages.
pub(super) struct Flags<'a> {
    /// The arguments as clap parsed them.
    pub(super) matches: &'a ArgMatches,
    /// The texts, in the user's language.
    pub(super) texts: &'a Texts,
    /// The program's response to signals.
    pub(super) signals: &'a Signals,
    /// The number of players to use if `--players` is not given.
    pub(super) players: Option<usize>,
}

impl Flags<'_> {
    /// Whether the flag with a value called `name` was given.
    pub(super) fn has(&self, name: &str) -> bool {
        self.matches.contains_id(name)
    }

    /// Whether the switch called `name` was given.
    pub(super) fn is_on(&self, name: &str) -> bool {
        self.matches.get_flag(name)
    }

    /// The file or folder that a flag names.
    pub(super) fn path(&self, name: &str) -> Option<&Path> {
        self.matches.get_one::<PathBuf>(name).map(PathBuf::as_path)
    }

    /// The files that an argument names.
    pub(super) fn paths(&self, name: &str) -> Vec<&PathBuf> {
        self.matches.get_many(name).into_iter().flatten().collect()
    }

    /// A flag's time, written as `12.5`, `1:05` or `1:02:03`, in ticks.
    pub(super) fn time(&self, name: &str) -> Result<Option<u32>, CommandError> {
        self.parsed(name, time::parse, self.texts.get("usage.time"))
    }

    /// What `parse` makes of the flag called `name`, if that was given. The
    /// `help` says how to write it.
    pub(super) fn parsed<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Option<T>,
        help: String,
    ) -> Result<Option<T>, CommandError> {
        let Some(word) = self.word(name) else { return Ok(None) };
        Ok(Some(parse(word).ok_or_else(|| self.bad_value(name, help))?))
    }

    /// The file that a flag names for the program to write.
    pub(super) fn output(&self, name: &str) -> Option<Output> {
        self.path(name).map(|path| Output::new(path, self.signals))
    }

    /// The file that `--record` names, if it can be written.
    pub(super) fn record(&self) -> Result<Option<Output>, CommandError> {
        self.checked_output("record")
    }

    /// Like [`Self::output`], but a file that cannot be written is refused now,
    /// and not after the game.
    pub(super) fn checked_output(
        &self,
        name: &str,
    ) -> Result<Option<Output>, CommandError> {
        let Some(output) = self.output(name) else { return Ok(None) };
        output
            .check_writable()
            .map_err(|error| output.explain(&error, self.texts))?;
        Ok(Some(output))
    }

    /// Refuses to write over a file that the same command reads or writes.
    pub(super) fn check_no_file_is_lost(&self) -> Result<(), CommandError> {
        // No command has all of these arguments.
        let places = |name| {
            let given = self.matches.try_get_many::<PathBuf>(name);
            let paths = given.ok().flatten().into_iter().flatten();
            paths.filter_map(|path| files::canonical_path(path))
        };
        let mut taken = Vec::from_iter(INPUTS.into_iter().flat_map(places));
        for name in OUTPUTS {
            let Some(place) = places(name).next() else { continue };
            if taken.contains(&place) {
                let file = place.file_name().unwrap_or_default().display();
                return Err(CommandError::usage(
                    self.texts.with(
                        "usage.same-file",
                        &[("flag", &self.label(name)), ("file", &file)],
                    ),
                    self.texts.get("usage.other-file"),
                ));
            }
            taken.push(place);
        }
        Ok(())
    }

    /// The error for `one` flag and an `other` that cannot be used together.
    pub(super) fn conflict(&self, one: &str, other: &str) -> CommandError {
        CommandError::usage(
            self.texts.with("conflict", &[("one", &one), ("other", &other)]),
            self.texts.get("serving.choose-one"),
        )
    }

    /// The key and the value of each `KEY=VALUE` that a flag gives.
    pub(super) fn settings(
        &self,
        name: &str,
    ) -> impl Iterator<Item = (&str, &str)> {
        let words = self.matches.get_many::<String>(name).into_iter().flatten();
        words.map(|word| word.split_once('=').unwrap_or((word, "")))
    }

    /// The steps of `--keys`, which are empty if it was not given.
    pub(super) fn script(&self) -> Result<Script, CommandError> {
        let texts = self.texts;
        self.word("keys").unwrap_or_default().parse().map_err(|error| {
            match error {
                ScriptError::UnknownKey(key) => CommandError::usage(
                    texts.with("usage.unknown-key", &[("key", &key)]),
                    texts.with("usage.one-of", &[("names", &Script::KEYS)]),
                ),
                ScriptError::BadCount(step) => CommandError::usage(
                    texts.with("usage.bad-count", &[("step", &step)]),
                    texts.get("usage.step-form"),
                ),
                other => CommandError::usage(
                    other.to_string(),
                    texts.get("usage.step-form"),
                ),
            }
        })
    }

    /// How `--renderer` says to paint the window.
    pub(super) fn backend(&self) -> Result<Backend, CommandError> {
        Ok(self.one_of("renderer", &Backend::ALL)?.unwrap_or_default())
    }

    /// What the argument called `name` picks from a `table`, if it was given.
    pub(super) fn one_of<T: Copy>(
        &self,
        name: &str,
        table: &[(&str, T)],
    ) -> Result<Option<T>, CommandError> {
        let Some(word) = self.word(name) else { return Ok(None) };
        let names = table.iter().map(|row| row.0);
        let row = table.iter().find(|row| row.0 == word);
        Ok(Some(row.ok_or_else(|| self.none_of(name, names))?.1))
    }

    /// The folder of saved data.
    pub(super) fn folder(&self) -> Result<Folder, CommandError> {
        Folder::find(self.path("data-dir"))
            .ok_or_else(|| CommandError::new(self.texts.get("failure.no-home")))
    }

    /// The rules of the game and the mode that are named.
    pub(super) fn playable_mode(&self) -> Result<&'static Mode, CommandError> {
        let title = self.title()?;
        let mode = Mode::named(title.name(), self.mode(title)?.name());
        Ok(mode.expect("every mode can be played"))
    }

    /// The game, its mode and its setup, with the level file read.
    pub(super) fn choice(&self) -> Result<Choice, CommandError> {
        Ok(self.choice_on(self.level()?)?)
    }

    /// The level in the file that `--level` names.
    pub(super) fn level(&self) -> Result<Option<Level>, CommandError> {
        let title = self.title()?;
        let mode = self.mode(title)?;
        let load = |path| level_file::load(path, title, mode, self.texts);
        self.path("level").map(load).transpose()
    }
}

impl Arguments for Flags<'_> {
    fn word(&self, name: &str) -> Option<&str> {
        // Not every command has every part of a setup.
        self.matches.try_get_one::<String>(name).ok()?.map(String::as_str)
    }

    fn party(&self) -> PartyArguments {
        let options = self.matches.try_get_many("set").ok().flatten();
        PartyArguments {
            players: (self.word("players").map(str::to_owned))
                .or(self.players.map(|players| players.to_string())),
            options: options.into_iter().flatten().cloned().collect(),
        }
    }

    fn label(&self, name: &str) -> String {
        match name {
            "game" | "link" | "shell" => {
                self.texts.get(&format!("blank.{name}"))
            }
            "given-seeds" => "--seed".to_owned(),
            "site-url" => "--site".to_owned(),
            _ => format!("--{name}"),
        }
    }

    fn texts(&self) -> &Texts {
        self.texts
    }
}

impl From<UsageError> for CommandError {
    fn from(error: UsageError) -> Self {
        Self::usage(error.message, error.help)
    }
}
