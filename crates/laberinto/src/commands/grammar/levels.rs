//! The commands that are about levels, and their flags.

use clap::{ArgAction, Command};

use super::Words;

impl Words<'_> {
    /// The command that prints a new level.
    pub(super) fn generate(&self) -> Command {
        let help = |name: &str| self.0.get(&format!("generate.{name}"));
        let set = help("set") + &crate::commands::generate::list_options();
        self.subcommand("generate", &format!("<{}>", self.blank("game"))).args(
            [
                self.game(),
                self.value("mode", "mode"),
                self.value("seed", "number").help(help("seed")),
                self.value("size", "size"),
                self.value("set", "option").action(ArgAction::Append).help(set),
            ],
        )
    }

    /// The command that takes level files.
    pub(super) fn check(&self) -> Command {
        let files = self.file("files").num_args(1..);
        let usage =
            format!("<{}> <{}>...", self.blank("game"), self.blank("file"));
        let solving = [
            self.value("seeds", "number"),
            self.value("seed", "number").help(self.help("first-seed")),
            self.value("time-limit", "time"),
            self.value("players", "number").help(self.help("solve-players")),
            self.value("set", "option").action(ArgAction::Append),
            self.path("record", "file").help(self.help("solve-record")),
        ];
        self.subcommand("check", &usage)
            .args([self.game(), files, self.value("mode", "mode")])
            .arg(self.switch("solve"))
            .args(solving.map(|flag| flag.requires("solve")))
    }

    /// The command that prints the link to a level.
    pub(super) fn share(&self) -> Command {
        let file = self.file("share-file");
        let usage =
            format!("<{}> <{}>", self.blank("game"), self.blank("file"));
        self.subcommand("share", &usage).args([
            self.game(),
            file,
            self.value("mode", "mode"),
            // In the other commands, the argument `site` is a folder.
            self.value("site-url", "url").long("site"),
            self.switch("code"),
        ])
    }

    /// The command that opens the link to a level.
    pub(super) fn open(&self) -> Command {
        let link = self.argument("link").help(self.help("open-link"));
        self.subcommand("open", &format!("<{}>", self.blank("link"))).args([
            link.num_args(1..),
            self.switch("print"),
            self.path("record", "file"),
        ])
    }

    /// The command that opens the level editor.
    pub(super) fn edit(&self) -> Command {
        let file = self.file("edit-file").required(false);
        let stage = self.value("stage", "number").conflicts_with("file");
        let usage =
            format!("<{}> [{}]", self.blank("game"), self.blank("file"));
        self.subcommand("edit", &usage).args([
            self.game(),
            file,
            self.value("mode", "mode"),
            stage.help(self.help("edit-stage")),
        ])
    }
}
