//! The argument parser's errors, in the user's language.

use clap::ArgMatches;
use clap::error::{ContextKind, Error, ErrorKind};
use laberinto_arcade::{Texts, Title};

use super::grammar;
use super::online_flags::HOSTING;
use crate::error::CommandError;

/// Says what is wrong with the command line, and what may have been meant.
pub(super) fn explain(error: &Error, texts: &Texts) -> CommandError {
    let argument = detail(error, ContextKind::InvalidArg);
    let about = |name| texts.with(name, &[("argument", &argument)]);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => texts.with(
            "usage.unknown-command",
            &[("word", &detail(error, ContextKind::InvalidSubcommand))],
        ),
        ErrorKind::UnknownArgument => {
            texts.with("usage.unknown-argument", &[("word", &argument)])
        }
        ErrorKind::MissingRequiredArgument => about("usage.missing"),
        ErrorKind::InvalidValue => about("usage.missing-value"),
        ErrorKind::ArgumentConflict => about("usage.repeated"),
        ErrorKind::TooManyValues => {
            let value = detail(error, ContextKind::InvalidValue);
            texts.with(
                "usage.bad-value",
                &[("value", &value), ("argument", &argument)],
            )
        }
        ErrorKind::InvalidUtf8 => texts.get("usage.not-utf8"),
        rare => rare.to_string(),
    };
    CommandError::usage(message, advice(error, texts))
}

/// Refuses a flag of the bare program that comes before a command, where it
/// would have no effect.
pub(super) fn check_order(
    matches: &ArgMatches,
    texts: &Texts,
) -> Result<(), CommandError> {
    let given = HOSTING.into_iter().find(|name| matches.contains_id(name));
    let Some((name, _)) = given.zip(matches.subcommand()) else {
        return Ok(());
    };
    let flag = format!("--{name}");
    Err(CommandError::usage(
        texts.with("usage.unknown-argument", &[("word", &flag)]),
        texts.get("serving.after-command"),
    ))
}

/// What may have been meant, or else where to look.
fn advice(error: &Error, texts: &Texts) -> String {
    let missing = detail(error, ContextKind::InvalidArg);
    if error.kind() == ErrorKind::MissingRequiredArgument
        && missing.contains(&texts.get("blank.game"))
    {
        let names = grammar::game_names().join(", ");
        return texts.with("usage.one-of", &[("names", &names)]);
    }
    let command = detail(error, ContextKind::InvalidSubcommand);
    let similar = if Title::named(&command).is_some() {
        format!("laberinto play {command}")
    } else {
        detail(error, ContextKind::SuggestedArg)
            + &detail(error, ContextKind::SuggestedSubcommand)
    };
    if similar.is_empty() {
        texts.get("usage.see-help")
    } else {
        texts.with("usage.similar", &[("similar", &similar)])
    }
}

/// One detail that the parser recorded about `error`, or an empty string.
fn detail(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}
