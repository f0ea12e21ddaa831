//! The commands and their flags, with help in the user's language.
//!
//! Values stay plain words here. They are checked in `flags`, so that each
//! complaint can be in that language too.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use laberinto_arcade::{Texts, Title};
use laberinto_bots::Script;

/// The whole command line.
pub(super) fn command(texts: &Texts) -> Command {
    let words = Words(texts);
    let shared = [
        words.value("lang", "es|en"),
        words.switch("mute"),
        words.switch("fullscreen"),
        words.path("data-dir", "DIR"),
        words.switch("help").short('h').action(ArgAction::Help),
    ];
    let sim = [
        words.value("keys", "STEPS"),
        words.value("ticks", "N"),
        words.value("every", "N"),
        words.path("screenshot", "FILE.png"),
    ];
    words
        .command("laberinto", "about")
        .bin_name("laberinto")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .subcommand_help_heading(texts.get("help.commands"))
        .args(shared.map(|flag| flag.global(true).display_order(100)))
        .arg(
            words
                .switch("version")
                .short('V')
                .action(ArgAction::Version)
                .display_order(101),
        )
        .subcommand(words.command("play", "play").args(words.setup()))
        .subcommand(words.command("sim", "sim").args(words.setup()).args(sim))
}

/// The names of the games, for a message.
pub(super) fn game_names() -> Vec<&'static str> {
    Title::all().iter().map(|title| title.name()).collect()
}

/// Makes commands and flags, each with the help text of its own name.
struct Words<'a>(&'a Texts);

impl Words<'_> {
    /// A command, described by the help text `about`.
    fn command(&self, name: &'static str, about: &str) -> Command {
        let usage = self.help("usage");
        Command::new(name)
            .about(self.help(about))
            .help_template(format!(
                "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"
            ))
            .disable_help_flag(true)
            .disable_help_subcommand(true)
    }

    /// The game, and the flags that say how it starts.
    fn setup(&self) -> [Arg; 5] {
        let names = game_names().join(", ");
        let game = Arg::new("game")
            .value_name("GAME")
            .required(true)
            .help(self.0.with("help.game", &[("names", &names)]))
            .help_heading(self.help("arguments"));
        [
            game,
            self.value("mode", "MODE"),
            self.path("level", "FILE"),
            self.value("stage", "N"),
            self.value("seed", "N"),
        ]
    }

    /// A flag that is on or off.
    fn switch(&self, name: &'static str) -> Arg {
        let flag = Arg::new(name).long(name).action(ArgAction::SetTrue);
        flag.help(self.help(name)).help_heading(self.help("options"))
    }

    /// A flag with a value, which the help calls `shown`.
    fn value(&self, name: &'static str, shown: &'static str) -> Arg {
        self.switch(name)
            .action(ArgAction::Set)
            .value_name(shown)
            .allow_negative_numbers(true)
    }

    /// A flag that names a file or a folder.
    fn path(&self, name: &'static str, shown: &'static str) -> Arg {
        self.value(name, shown).value_parser(value_parser!(PathBuf))
    }

    /// The help text called `name`.
    fn help(&self, name: &str) -> String {
        self.0.with(&format!("help.{name}"), &[("names", &Script::KEYS)])
    }
}
