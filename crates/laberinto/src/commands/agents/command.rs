//! Reads the value of `--agent`, which is `[NAME=]COMMAND`.

use std::path::Path;

use laberinto_agents::process::Program;
use laberinto_arcade::Texts;
use laberinto_bots::Strength;

use crate::error::{self, CommandError};

/// The names of the bots' strengths, as in `--bots weak` and `bot:weak`.
pub(in crate::commands) const STRENGTHS: [(&str, Strength); 3] = [
    ("weak", Strength::Weak),
    ("fair", Strength::Fair),
    ("strong", Strength::Strong),
];
/// The word that stands for our strongest bot.
const BOT: &str = "bot";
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
pub(in crate::commands) struct AgentArgument {
    /// The name that was given, or else one that is taken from the command. It
    /// is not empty.
    pub(in crate::commands) name: String,
    pub(in crate::commands) player: Player,
}

impl AgentArgument {
    /// Reads `value`.
    pub(super) fn parse(
        value: &str,
        texts: &Texts,
    ) -> Result<Self, CommandError> {
        let named = value.split_once('=').filter(|(name, _)| is_name(name));
        let command = named.map_or(value, |(_, command)| command).trim();
        let player = match (command, command.split_once(':')) {
            (PERSON, _) => Player::Person,
            (BOT, _) => Player::Bot(Strength::Strong),
            (_, Some((BOT, name))) => Player::Bot(strength(name, texts)?),
            _ => Player::Program(Program::new(split(command, texts)?)),
        };
        let name = match (named, &player) {
            (Some((name, _)), _) => name,
            (None, Player::Program(program)) => name_of(&program.command),
            (None, _) => command,
        };
        Ok(Self { name: error::sanitise(name), player })
    }
}

/// The strength that `bot:NAME` asks for, given its `name`.
fn strength(name: &str, texts: &Texts) -> Result<Strength, CommandError> {
    if let Some(&(_, strength)) = STRENGTHS.iter().find(|it| it.0 == name) {
        return Ok(strength);
    }
    let word = format!("{BOT}:{name}");
    let known = STRENGTHS.map(|(name, _)| format!("{BOT}:{name}"));
    let names = format!("{BOT}, {}", known.join(", "));
    Err(CommandError::usage(
        texts.with("agent.unknown-bot", &[("word", &word)]),
        texts.with("usage.one-of", &[("names", &names)]),
    ))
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
            let expected = AgentArgument { name: name.to_owned(), player };
            assert_eq!(AgentArgument::parse(value, &texts).unwrap(), expected);
        }
    }
}
