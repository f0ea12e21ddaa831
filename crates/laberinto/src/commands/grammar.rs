//! The commands and their flags, with help in the user's language.
//!
//! Values stay plain words here. They are checked in `flags`, so that each
//! error can be in that language too.

mod agents;
mod levels;

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use laberinto_agents::process::Limits;
use laberinto_arcade::{Texts, Title};
use laberinto_bots::Script;
use laberinto_net::limits::MAX_ROOMS;

use super::completions::SHELLS;
use crate::online::listening::PORT;

/// The whole command line.
pub(super) fn command(texts: &Texts) -> Command {
    let words = Words(texts);
    let shared = [
        words.value("lang", "language"),
        words.switch("mute"),
        words.switch("fullscreen"),
        words.value("renderer", "renderer"),
        words.path("data-dir", "folder"),
        words.switch("help").short('h').action(ArgAction::Help),
    ];
    let sim = [
        words.value("keys", "steps"),
        words.switch("bot"),
        words.value("ticks", "number"),
        words.value("every", "number"),
        words.path("screenshot", "file"),
    ];
    words
        .command("laberinto", "about")
        .override_usage(format!(
            "laberinto [{}] [{}]",
            words.blank("command"),
            words.blank("options")
        ))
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
        .args(words.hosting())
        .subcommand(
            words
                .game_command("play")
                .args(words.agents("play-agent"))
                .args(words.hosting()),
        )
        .subcommand(
            words.game_command("sim").args(sim).args(words.agents("agent")),
        )
        .subcommand(words.tournament())
        .subcommand(words.host())
        .subcommand(words.join())
        .subcommand(words.serve())
        .subcommand(words.edit())
        .subcommand(words.generate())
        .subcommand(words.check())
        .subcommand(words.share())
        .subcommand(words.open())
        .subcommand(words.replay())
        .subcommand(words.scores())
        .subcommand(words.completions())
        .subcommand(words.subcommand("man", ""))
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

    /// A command that takes a game and its setup.
    fn game_command(&self, name: &'static str) -> Command {
        self.subcommand(name, &format!("<{}>", self.blank("game")))
            .args(self.setup())
    }

    /// The command that opens an online room.
    fn host(&self) -> Command {
        let games = self.0.with("help.game", &[("names", &"bomberman")]);
        let for_a_room = |flag: Arg| match flag.get_id().as_str() {
            "game" => flag.help(games.clone()),
            "mode" => flag
                .default_value("battle")
                .hide_default_value(true)
                .help(self.help("host-mode")),
            _ => flag,
        };
        let bot = self.switch("bot").help(self.help("host-bot"));
        self.game_command("host")
            .mut_args(for_a_room)
            .args(self.hosting())
            .args([self.value("name", "name"), bot])
    }

    /// The command that enters an online room.
    fn join(&self) -> Command {
        self.subcommand("join", &format!("<{}>", self.blank("link"))).args([
            self.argument("link").help(self.help("link")),
            self.value("name", "name"),
            self.switch("watch"),
            self.switch("bot").help(self.help("join-bot")),
            self.path("record", "file"),
        ])
    }

    /// The flags that say where the player's rooms are opened.
    fn hosting(&self) -> [Arg; 3] {
        [
            self.value("server", "url"),
            self.value("listen", "address"),
            self.path("site", "folder"),
        ]
    }

    /// The command that runs a server.
    fn serve(&self) -> Command {
        let help = self.help("serve-listen");
        self.subcommand("serve", "").args([
            self.value("listen", "address").help(help),
            self.path("site", "folder"),
            self.value("letter", "letter"),
            self.value("max-rooms", "number"),
            self.value("trust-proxy", "address").action(ArgAction::Append),
        ])
    }

    /// The command that takes a replay.
    fn replay(&self) -> Command {
        let file = self.file("file");
        let span =
            ["from", "to"].map(|name| self.value(name, "time").requires("gif"));
        let flags = [file, self.switch("verify"), self.path("gif", "file")];
        self.subcommand("replay", &format!("<{}>", self.blank("file")))
            .args(flags)
            .args(span)
    }

    /// The command that prints the Top 10.
    fn scores(&self) -> Command {
        let flags = [self.game().required(false), self.switch("json")];
        self.subcommand("scores", &format!("[{}]", self.blank("game")))
            .args(flags)
    }

    /// The command that prints a script for a shell.
    fn completions(&self) -> Command {
        let names = SHELLS.map(|(name, _)| name).join(", ");
        let help = self.0.with("help.shell", &[("names", &names)]);
        self.subcommand("completions", &format!("<{}>", self.blank("shell")))
            .arg(self.argument("shell").help(help))
    }

    /// A command of the program, whose usage shows `arguments`.
    fn subcommand(&self, name: &'static str, arguments: &str) -> Command {
        let start = format!("laberinto {name} {arguments}");
        let usage = format!("{} [{}]", start.trim(), self.blank("options"));
        self.command(name, name).override_usage(usage)
    }

    /// An argument that must be given, with no flag before it.
    fn argument(&self, name: &'static str) -> Arg {
        Arg::new(name)
            .value_name(self.blank(name))
            .required(true)
            .help_heading(self.help("arguments"))
    }

    /// The argument that names a file, with the help text called `help`.
    fn file(&self, help: &str) -> Arg {
        self.argument("file")
            .help(self.help(help))
            .value_parser(value_parser!(PathBuf))
    }

    /// The placeholder for a value of the kind `name`, such as `FILE`.
    fn blank(&self, name: &str) -> String {
        self.0.get(&format!("blank.{name}"))
    }

    /// The argument that names a game.
    fn game(&self) -> Arg {
        let names = game_names().join(", ");
        self.argument("game")
            .help(self.0.with("help.game", &[("names", &names)]))
            .display_order(0)
    }

    /// The game, and the flags that say how it starts.
    fn setup(&self) -> [Arg; 8] {
        [
            self.game(),
            self.value("mode", "mode"),
            self.path("level", "file"),
            self.value("stage", "number"),
            self.value("seed", "number"),
            self.value("players", "number"),
            self.value("set", "option").action(ArgAction::Append),
            self.path("record", "file"),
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
            .value_name(self.blank(shown))
            .allow_negative_numbers(true)
    }

    /// A flag that names a file or a folder.
    fn path(&self, name: &'static str, shown: &'static str) -> Arg {
        self.value(name, shown).value_parser(value_parser!(PathBuf))
    }

    /// The help text called `name`.
    fn help(&self, name: &str) -> String {
        let limits = Limits::default();
        self.0.with(
            &format!("help.{name}"),
            &[
                ("names", &Script::KEYS),
                ("port", &PORT),
                ("rooms", &MAX_ROOMS),
                ("move", &limits.move_time.as_secs_f64()),
                ("start", &limits.start_time.as_secs_f64()),
                ("steps", &limits.max_steps),
            ],
        )
    }
}
