//! `laberinto completions`: prints a shell script that completes the commands,
//! games and modes.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use laberinto_arcade::{Language, Mode, Title};

use super::agents::STRENGTHS;
use super::{Flags, grammar};
use crate::error::{self, CommandError};
use crate::window::Backend;

/// Each shell, with its name on the command line.
pub(super) const SHELLS: [(&str, Shell); 4] = [
    ("bash", Shell::Bash),
    ("zsh", Shell::Zsh),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
];

/// Prints the script for the shell that is named.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let shell = flags.one_of("shell", &SHELLS)?.unwrap_or(Shell::Bash);
    let mut command = grammar::command(flags.texts)
        .mut_args(with_offers)
        .mut_subcommands(|command| command.mut_args(with_offers));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "laberinto", &mut script);
    if shell == Shell::Fish {
        script.extend(fish_arguments(&command).into_bytes());
    }
    error::check_output(io::stdout().write_all(&script), flags.texts)
}

/// Adds to `argument` the values that the shell should offer for it.
fn with_offers(argument: Arg) -> Arg {
    let mut words = match argument.get_id().as_str() {
        "game" => grammar::game_names(),
        "mode" => Title::all()
            .iter()
            .flat_map(|title| title.modes())
            .map(Mode::name)
            .collect(),
        "lang" => Language::ALL.iter().map(|one| one.code()).collect(),
        "renderer" => Backend::ALL.map(|(name, _)| name).to_vec(),
        "shell" => SHELLS.map(|(name, _)| name).to_vec(),
        "bots" => STRENGTHS.map(|(name, _)| name).to_vec(),
        "data-dir" | "site" | "replays" => {
            return argument.value_hint(ValueHint::DirPath);
        }
        "agent" | "run" => {
            return argument.value_hint(ValueHint::CommandString);
        }
        // A shell would offer files for a number or an option.
        _ if takes_plain_text(&argument) => {
            return argument.value_hint(ValueHint::Other);
        }
        _ => return argument,
    };
    words.sort_unstable();
    words.dedup();
    argument.value_parser(PossibleValuesParser::new(words))
}

/// Whether `argument` is a flag with a value that is not a path.
fn takes_plain_text(argument: &Arg) -> bool {
    !argument.is_positional()
        && argument.get_action().takes_values()
        && argument.get_value_hint() == ValueHint::Unknown
}

/// The fish completions for positional arguments, which clap leaves out.
fn fish_arguments(program: &Command) -> String {
    let line = |command: &Command| {
        let offers = command.get_positionals().next()?.get_possible_values();
        let words: Vec<_> = offers.iter().map(|word| word.get_name()).collect();
        let takes_files = command.get_positionals().count() > 1;
        (!words.is_empty()).then(|| {
            format!(
                "complete -c laberinto -n '__fish_seen_subcommand_from {}' \
                 {}-a '{}'\n",
                command.get_name(),
                if takes_files { "" } else { "-f " },
                words.join(" ")
            )
        })
    };
    program.get_subcommands().filter_map(line).collect()
}
