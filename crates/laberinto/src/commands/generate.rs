//! `laberinto generate`: prints a new level.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use laberinto_arcade::Arguments;
use laberinto_play::Mode;
use laberinto_rules::Options;
use laberinto_rules::board::Size;
use laberinto_rules::generate::{GenerateError, Generator, GeneratorOption};

use super::Flags;
use crate::error::{self, CommandError};

/// A seed that the program picks is below this, so that it is easy to copy.
const SEED_LIMIT: u64 = 1_000_000;

/// Prints the level of the seed that is given, or else of any.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, generator) = (flags.texts, flags.playable_mode()?.generator());
    let any_seed = || RandomState::new().hash_one(()) % SEED_LIMIT;
    let seed = flags.number("seed", 0..=u64::MAX)?.unwrap_or_else(any_seed);
    let level = generator
        .generate(seed, size(generator, flags)?, &options(generator, flags)?)
        .map_err(|error| explain(&error, flags))?;
    let file = level.to_string();
    error::check_output(io::stdout().write_all(file.as_bytes()), texts)
}

/// A line for each mode, with its generator's options and their values.
pub(super) fn list_options() -> String {
    let describe = |option: &GeneratorOption| {
        let values = match option.range() {
            Some(range) => format!("{}..{}", range.start(), range.end()),
            None => option.values().join("|"),
        };
        format!("{}={values}", option.name())
    };
    let line = |mode: &Mode| {
        let options = mode.generator().options().iter().map(describe);
        let options = Vec::from_iter(options).join(", ");
        format!("\n{} {}: {options}", mode.game(), mode.name())
    };
    Mode::all().iter().map(line).collect()
}

/// The size that `--size` gives, or else the usual one of `generator`.
pub(super) fn size(
    generator: &Generator,
    flags: &Flags,
) -> Result<Size, CommandError> {
    let usual = generator.default_size();
    let example = format!("{}x{}", usual.width, usual.height);
    let help = flags.texts.with("generate.size-form", &[("size", &example)]);
    Ok(flags.parsed("size", parse_size, help)?.unwrap_or(usual))
}

/// A size that is written as `31x17`.
fn parse_size(word: &str) -> Option<Size> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    let side = |digits: &str| digits.trim().parse().ok();
    Some(Size { width: side(width)?, height: side(height)? })
}

/// The options that `--set` gives to `generator`.
fn options(
    generator: &Generator,
    flags: &Flags,
) -> Result<Options, CommandError> {
    let mut options = Options::default();
    for (name, value) in flags.settings("set") {
        generator
            .set(&mut options, name, value)
            .map_err(|error| explain(&error, flags))?;
    }
    Ok(options)
}

/// Why a level cannot be generated, as an error of usage.
pub(super) fn explain(error: &GenerateError, flags: &Flags) -> CommandError {
    let (message, help) = flags.texts.describe_generate(error);
    CommandError::usage(message, help)
}
