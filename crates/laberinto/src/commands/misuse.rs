//! The argument parser's complaints, in the user's language.

use clap::error::{ContextKind, Error, ErrorKind};
use laberinto_arcade::Texts;

use crate::failure::Failure;

/// Says what is wrong with the command line, and what may have been meant.
pub(super) fn explain(error: &Error, texts: &Texts) -> Failure {
    let detail =
        |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = detail(ContextKind::InvalidArg);
    let about = |name| texts.with(name, &[("argument", &argument)]);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => texts.with(
            "usage.unknown-command",
            &[("word", &detail(ContextKind::InvalidSubcommand))],
        ),
        ErrorKind::UnknownArgument => {
            texts.with("usage.unknown-argument", &[("word", &argument)])
        }
        ErrorKind::MissingRequiredArgument => about("usage.missing"),
        ErrorKind::InvalidValue => about("usage.missing-value"),
        ErrorKind::ArgumentConflict => about("usage.repeated"),
        ErrorKind::TooManyValues => {
            let value = detail(ContextKind::InvalidValue);
            texts.with(
                "usage.bad-value",
                &[("value", &value), ("argument", &argument)],
            )
        }
        rare => rare.to_string(),
    };
    let similar = detail(ContextKind::SuggestedArg)
        + &detail(ContextKind::SuggestedSubcommand);
    let help = if similar.is_empty() {
        texts.get("usage.see-help")
    } else {
        texts.with("usage.similar", &[("similar", &similar)])
    };
    Failure::usage(message, help)
}
