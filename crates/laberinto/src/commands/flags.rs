//! The values of the flags, checked.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use laberinto_arcade::{Choice, Language, Mode, Texts, Title};
use laberinto_bots::{Script, ScriptError};
use laberinto_rules::{Setup, TICKS_PER_SECOND};

use super::grammar;
use crate::failure::Failure;
use crate::folder::Folder;
use crate::window::Renderer;
use crate::{files, level_file};

/// The flags of one command, and the texts to complain in.
pub(super) struct Flags<'a> {
    /// As parsed.
    pub(super) matches: &'a ArgMatches,
    /// In the user's language.
    pub(super) texts: &'a Texts,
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

    /// A flag's number, which must lie in `range`.
    pub(super) fn number(
        &self,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Failure> {
        let read = |word: &str| {
            let number =
                word.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                self.bad_value(
                    &format!("--{name}"),
                    word,
                    self.whole_number(&range),
                )
            })
        };
        self.word(name).map(read).transpose()
    }

    /// A flag's time, written as `12.5` or `1:05`, in ticks.
    pub(super) fn time(&self, name: &str) -> Result<Option<u32>, Failure> {
        let ticks = |word: &str| {
            let (minutes, seconds) =
                word.split_once(':').unwrap_or(("0", word));
            let seconds = seconds.replace(',', ".").parse().ok().filter(
                |seconds: &f64| seconds.is_finite() && *seconds >= 0.0,
            )?;
            let seconds =
                60.0 * f64::from(minutes.parse::<u32>().ok()?) + seconds;
            Some((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
        };
        let read = |word| {
            ticks(word).ok_or_else(|| {
                self.bad_value(
                    &format!("--{name}"),
                    word,
                    self.texts.get("usage.time"),
                )
            })
        };
        self.word(name).map(read).transpose()
    }

    /// The file that a flag names for the program to write. One that cannot be
    /// written is refused now, and not after the game.
    pub(super) fn output(&self, name: &str) -> Result<Option<&Path>, Failure> {
        let check = |path| {
            files::check_writable(path).map(|()| path).map_err(|error| {
                Failure::file("failure.write", path, &error, self.texts)
            })
        };
        self.path(name).map(check).transpose()
    }

    /// Refuses a `--lang` that the arcade does not speak.
    pub(super) fn check_language(&self) -> Result<(), Failure> {
        match self.word("lang") {
            Some(word) if Language::of_locale(word).is_none() => {
                let codes: Vec<_> = Language::ALL
                    .iter()
                    .map(|language| language.code())
                    .collect();
                Err(self.none_of("--lang", word, &codes))
            }
            _ => Ok(()),
        }
    }

    /// The steps of `--keys`; none if it was not given.
    pub(super) fn script(&self) -> Result<Script, Failure> {
        let texts = self.texts;
        self.word("keys").unwrap_or_default().parse().map_err(|error| {
            match error {
                ScriptError::UnknownKey(key) => Failure::usage(
                    texts.with("usage.unknown-key", &[("key", &key)]),
                    texts.with("usage.one-of", &[("names", &Script::KEYS)]),
                ),
                ScriptError::BadCount(step) => Failure::usage(
                    texts.with("usage.bad-count", &[("step", &step)]),
                    texts.get("usage.step-form"),
                ),
                other => Failure::usage(
                    other.to_string(),
                    texts.get("usage.step-form"),
                ),
            }
        })
    }

    /// The game that is named.
    pub(super) fn title(&self) -> Result<&'static Title, Failure> {
        let name = self.word("game").unwrap_or_default();
        Title::named(name).ok_or_else(|| {
            self.none_of(
                &self.texts.get("blank.game"),
                name,
                &grammar::game_names(),
            )
        })
    }

    /// How `--renderer` says to paint the window.
    pub(super) fn renderer(&self) -> Result<Renderer, Failure> {
        Ok(self.one_of("renderer", &Renderer::ALL)?.unwrap_or_default())
    }

    /// What the argument called `name` picks from a `table`, if it was given.
    pub(super) fn one_of<T: Copy>(
        &self,
        name: &str,
        table: &[(&str, T)],
    ) -> Result<Option<T>, Failure> {
        let Some(word) = self.word(name) else { return Ok(None) };
        let names: Vec<_> = table.iter().map(|row| row.0).collect();
        let row = table.iter().find(|row| row.0 == word);
        let label = if name == "shell" {
            self.texts.get("blank.shell")
        } else {
            format!("--{name}")
        };
        Ok(Some(row.ok_or_else(|| self.none_of(&label, word, &names))?.1))
    }

    /// The folder of saved data.
    pub(super) fn folder(&self) -> Result<Folder, Failure> {
        Folder::find(self.path("data-dir"))
            .ok_or_else(|| Failure::new(self.texts.get("failure.no-home")))
    }

    /// The game, its mode and its setup, with the level file read.
    pub(super) fn choice(&self) -> Result<Choice, Failure> {
        let title = self.title()?;
        let mode = self.mode(title)?;
        let mut setup = Setup::default();
        setup.seed = self.number("seed", 0..=u64::MAX)?.unwrap_or(setup.seed);
        // What is no number counts as stage 0, which no game has, so that the
        // complaint can name the stages that there are.
        let stage = self.word("stage").unwrap_or("1");
        setup.stage = stage.parse().unwrap_or(0);
        if let Some(path) = self.path("level") {
            setup.level =
                Some(level_file::load(path, mode.legend(), self.texts)?);
        }
        Choice::new(title, mode, setup).map_err(|missing| {
            let message =
                self.texts.with("usage.no-stage", &[("asked", &stage)]);
            let help = match missing.last {
                1 => self.texts.with("usage.one-of", &[("names", &1)]),
                last => self.whole_number(&(1..=last.into())),
            };
            Failure::usage(message, help)
        })
    }

    /// The mode that `--mode` names, or else the game's first.
    pub(super) fn mode(&self, title: &Title) -> Result<&'static Mode, Failure> {
        let names: Vec<_> = title.modes().iter().map(Mode::name).collect();
        let name = self.word("mode").unwrap_or(names[0]);
        let mode = title.modes().iter().find(|mode| mode.name() == name);
        mode.ok_or_else(|| self.none_of("--mode", name, &names))
    }

    /// A flag's value as it was typed.
    fn word(&self, name: &str) -> Option<&str> {
        self.matches.get_one::<String>(name).map(String::as_str)
    }

    /// The complaint that `value` is none of `names`.
    fn none_of(&self, argument: &str, value: &str, names: &[&str]) -> Failure {
        self.bad_value(
            argument,
            value,
            self.texts.with("usage.one-of", &[("names", &names.join(", "))]),
        )
    }

    /// The complaint that `value` will not do for `argument`.
    fn bad_value(&self, argument: &str, value: &str, help: String) -> Failure {
        Failure::usage(
            self.texts.with(
                "usage.bad-value",
                &[("value", &value), ("argument", &argument)],
            ),
            help,
        )
    }

    /// The advice to use a number in `range`.
    fn whole_number(&self, range: &RangeInclusive<u64>) -> String {
        self.texts.with(
            "usage.whole-number",
            &[("least", range.start()), ("most", range.end())],
        )
    }
}
