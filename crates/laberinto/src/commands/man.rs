//! `laberinto man`: all the help as one manual page, in the user's language.

use std::io;

use clap::{Arg, Command};
use laberinto_arcade::Texts;
use roff::{Inline, Roff, bold, italic, roman};

use super::grammar;
use crate::error::{self, CommandError};

/// The section of the system's manual for games.
const SECTION: &str = "6";

/// Prints the page, in roff.
pub(super) fn run(texts: &Texts) -> Result<(), CommandError> {
    error::check_output(page(texts).to_writer(&mut io::stdout()), texts)
}

/// The page, with a part for each command.
fn page(texts: &Texts) -> Roff {
    let program = grammar::command(texts);
    let text = |name: &str| texts.get(&format!("man.{name}"));
    let heading = |name: &str| texts.get(name).to_uppercase();
    let source = concat!("laberinto ", env!("CARGO_PKG_VERSION"));
    let mut page = Roff::new();
    page.control("TH", ["LABERINTO", SECTION, "\"\"", source, &text("games")])
        // No hyphenation, which would break the names of flags and variables.
        .control("nh", [])
        // No justification, which cannot stretch a line of one long word.
        .control("ad", ["l"])
        .control("SH", [&*heading("man.name")])
        .text([roman(format!("laberinto - {}", text("summary")))])
        .control("SH", [&*heading("man.synopsis")])
        .text([bold(usage(&program))])
        .control("SH", [&*heading("man.description")])
        .text([roman(about(&program))])
        .control("PP", [])
        .text([roman(text("playing"))])
        .control("SH", [&*heading("help.options")]);
    list_arguments(&mut page, &program);
    page.control("SH", [&*heading("help.commands")]);
    for command in program.get_subcommands() {
        page.control("SS", [&*usage(command)])
            .text([roman(about(command) + ".")]);
        list_arguments(&mut page, command);
    }
    page.control("SH", [&*heading("man.status")])
        .text([roman(text("statuses"))]);
    page
}

/// Adds a paragraph for each of the arguments of `command`.
fn list_arguments(page: &mut Roff, command: &Command) {
    for argument in command.get_arguments() {
        let help = argument.get_help().map(ToString::to_string);
        page.control("TP", [])
            .text(spelling(argument))
            .text([roman(help.unwrap_or_default())]);
    }
}

/// How an `argument` is typed.
fn spelling(argument: &Arg) -> Vec<Inline> {
    let short = argument.get_short().map(|letter| bold(format!("-{letter}, ")));
    let long = argument.get_long().map(|name| bold(format!("--{name} ")));
    let values = argument.get_value_names().unwrap_or_default();
    let values = values.iter().map(|name| italic(name.as_str()));
    short.into_iter().chain(long).chain(values).collect()
}

/// How a `command` is typed.
fn usage(command: &Command) -> String {
    command.get_overridden_usage().map(ToString::to_string).unwrap_or_default()
}

/// What a `command` does.
fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}
