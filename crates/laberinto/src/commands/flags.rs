//! The values of the flags, checked.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use laberinto_arcade::{Arguments, Choice, PartyArguments, Texts, UsageError};
use laberinto_bots::{Script, ScriptError};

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
const OUTPUTS: [&str; 3] = ["gif", "record", "screenshot"];

/// The flags of one command, and the texts for error messages.
pub(super) struct Flags<'a> {
    /// The arguments as clap parsed them.
    pub(super) matches: &'a ArgMatches,
    /// The texts, in the user's language.
    pub(super) texts: &'a Texts,
    /// The program's response to signals.
    pub(super) signals: &'a Signals,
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

    /// The file that `--record` names. One that cannot be written is refused
    /// now, and not after the game.
    pub(super) fn record(&self) -> Result<Option<Output>, CommandError> {
        let Some(output) = self.output("record") else { return Ok(None) };
        output
            .check_writable()
            .map_err(|error| output.explain(&error, self.texts))?;
        Ok(Some(output))
    }

    /// Refuses to write over a file that the same command reads or writes.
    pub(super) fn check_no_file_is_lost(&self) -> Result<(), CommandError> {
        // No command has all of these arguments.
        let given = |name| self.matches.try_get_one::<PathBuf>(name).ok()?;
        let place = |name| files::place(given(name)?);
        let mut taken = Vec::from(INPUTS.map(place));
        for name in OUTPUTS {
            let Some(place) = place(name) else { continue };
            if taken.iter().flatten().any(|other| *other == place) {
                let file = place.file_name().unwrap_or_default().display();
                return Err(CommandError::usage(
                    self.texts.with(
                        "usage.same-file",
                        &[("flag", &self.label(name)), ("file", &file)],
                    ),
                    self.texts.get("usage.other-file"),
                ));
            }
            taken.push(Some(place));
        }
        Ok(())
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

    /// The game, its mode and its setup, with the level file read.
    pub(super) fn choice(&self) -> Result<Choice, CommandError> {
        let title = self.title()?;
        let mode = self.mode(title)?;
        let load = |path| level_file::load(path, title, mode, self.texts);
        Ok(self.choice_on(self.path("level").map(load).transpose()?)?)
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
            players: self.word("players").map(str::to_owned),
            options: options.into_iter().flatten().cloned().collect(),
        }
    }

    fn label(&self, name: &str) -> String {
        match name {
            "game" | "link" | "shell" => {
                self.texts.get(&format!("blank.{name}"))
            }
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
