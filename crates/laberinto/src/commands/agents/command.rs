//! Reads the value of `--agent`, which is `[NAME=]COMMAND`.

use std::path::Path;

use laberinto_agents::process::Program;
use laberinto_arcade::Texts;
use laberinto_bots::Strength;

use crate::error::{self, CommandError};

/// The words that stand for our own bots.
const BOTS: [(&str, Strength); 4] = [
    ("bot", Strength::Strong),
    ("bot:weak", Strength::Weak),
    ("bot:fair", Strength::Fair),
    ("bot:strong", Strength::Strong),
];
/// The word that stands for a person at the keyboard.
const PERSON: &str = "person";

/// Who an `--agent` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::commands) enum Player {
    /// A person at the keyboard.
    Person,
    /// The game's own bot.
    Bot(Strength),
    /// Another program.
    Program(Program),
}

/// The value of one `--agent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::commands) struct Written {
    /// The name that was given, or else one that is taken from the command. It
    /// is not empty.
    pub(in crate::commands) name: String,
    pub(in crate::commands) player: Player,
}

impl Written {
    /// Reads `value`.
    pub(super) fn parse(
        value: &str,
        texts: &Texts,
    ) -> Result<Self, CommandError> {
        let named = value.split_once('=').filter(|(name, _)| is_name(name));
        let command = named.map_or(value, |(_, command)| command).trim();
        let player = match BOTS.iter().find(|bot| bot.0 == command) {
            Some(&(_, strength)) => Player::Bot(strength),
            None if command == PERSON => Player::Person,
            None if command.starts_with("bot:") => {
                let names = BOTS.map(|bot| bot.0).join(", ");
                return Err(CommandError::usage(
                    texts.with("agent.unknown-bot", &[("word", &command)]),
                    texts.with("usage.one-of", &[("names", &names)]),
                ));
            }
            None => Player::Program(Program::new(split(command, texts)?)),
        };
        let name = match (named, &player) {
            (Some((name, _)), _) => name,
            (None, Player::Program(program)) => name_of(&program.command),
            (None, _) => command,
        };
        Ok(Self { name: error::sanitise(name), player })
    }
}

/// Splits `command` into words, as the system's shell would. Nothing in it is
/// expanded. On Windows a backslash is a part of a path, and no escape.
pub(in crate::commands) fn split(
    command: &str,
    texts: &Texts,
) -> Result<Vec<String>, CommandError> {
    #[cfg(windows)]
    let words = Some(winsplit::split(command));
    #[cfg(not(windows))]
    let words = shlex::split(command);
    let has_program =
        |words: &Vec<String>| words.first().is_some_and(|it| !it.is_empty());
    words.filter(has_program).ok_or_else(|| {
        CommandError::usage(
            texts.with("agent.bad-command", &[("command", &command)]),
            texts.get("agent.command-form"),
        )
    })
}

/// Whether `text`, which comes before an equals sign, is a name. If it is not,
/// that sign belongs to the command.
fn is_name(text: &str) -> bool {
    let is_allowed = |it: char| it.is_alphanumeric() || "-_.".contains(it);
    !text.is_empty() && text.chars().all(is_allowed)
}

/// A name for `command`: that of the first script among its arguments, or else
/// that of its program.
fn name_of(command: &[String]) -> &str {
    let is_script = |word: &&String| {
        let extension = Path::new(word).extension().and_then(|it| it.to_str());
        !word.starts_with('-')
            && extension.is_some_and(|it| it.chars().all(char::is_alphabetic))
    };
    // In `python -m package.module file.py`, the agent is the file.
    let is_file = |word: &&String| Path::new(word).is_file();
    let scripts = || command.iter().skip(1).filter(is_script);
    let word = scripts().find(is_file).or(scripts().next());
    let word = word.unwrap_or(&command[0]);
    Path::new(word).file_stem().and_then(|it| it.to_str()).unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use laberinto_arcade::Language;

    use super::*;

    #[test]
    fn a_name_is_given_or_else_taken_from_the_script_or_the_program() {
        let texts = Texts::new(Language::English);
        for (value, name, words) in [
            ("Begoña=./run fast", "Begoña", &["./run", "fast"][..]),
            (
                "python3.12 -u a/eva.py",
                "eva",
                &["python3.12", "-u", "a/eva.py"],
            ),
            (
                "bin/luis --depth=3 0.5",
                "luis",
                &["bin/luis", "--depth=3", "0.5"],
            ),
            (r#"node "my agent.js""#, "my agent", &["node", "my agent.js"]),
            ("./bot $HOME *", "bot", &["./bot", "$HOME", "*"]),
        ] {
            let player = Player::Program(Program::new(words.iter().copied()));
            let expected = Written { name: name.to_owned(), player };
            assert_eq!(Written::parse(value, &texts).unwrap(), expected);
        }
    }
}
