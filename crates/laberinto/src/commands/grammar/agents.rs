//! The flags that are about agents, and the command for tournaments.

use clap::{Arg, ArgAction, Command};

use super::Words;

impl Words<'_> {
    /// The flags that run agents. `help` names the help text of `--agent`.
    pub(super) fn agents(&self, help: &str) -> [Arg; 3] {
        let agent = self.value("agent", "command").action(ArgAction::Append);
        [
            agent.help(self.help(help)),
            self.value("move-time", "seconds"),
            self.value("start-time", "seconds"),
        ]
    }

    /// The command that plays many games between agents.
    pub(super) fn tournament(&self) -> Command {
        let usage =
            format!("<{}> [{}]...", self.blank("game"), self.blank("file"));
        let is_for_one_game =
            |flag: &Arg| flag.get_id() == "seed" || flag.get_id() == "record";
        let hand_ins = self.file("hand-ins").required(false).num_args(1..);
        let generating = [
            self.value("size", "size"),
            self.value("generator", "option").action(ArgAction::Append),
        ];
        self.subcommand("tournament", &usage)
            .args(self.setup().into_iter().filter(|it| !is_for_one_game(it)))
            .args([hand_ins, self.value("run", "command").requires("file")])
            .args(self.agents("entrant"))
            .args([
                self.value("max-steps", "number"),
                self.value("bots", "strength"),
                self.value("seeds", "number").help(self.help("secret-seeds")),
                // In the other commands, the argument `seed` is one number.
                self.value("given-seeds", "number").long("seed"),
                self.switch("new-levels"),
            ])
            .args(generating.map(|flag| flag.requires("new-levels")))
            .args([
                self.value("jobs", "number"),
                self.path("csv", "file"),
                self.path("games-csv", "file"),
                self.path("json", "file").help(self.help("results-json")),
                self.path("replays", "folder"),
            ])
    }
}
