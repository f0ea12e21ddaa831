//! `laberinto check`: says what is wrong with each level file, or what is in
//! it.

use std::io::{self, Write};

use laberinto_arcade::Arguments;

use super::Flags;
use crate::error::{self, CommandError, sanitise};
use crate::level_file;

/// Checks every file, even if an earlier one is invalid.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, title, paths) =
        (flags.texts, flags.title()?, flags.paths("file"));
    let mode = flags.mode(title)?;
    let mut refused = 0;
    for path in &paths {
        match level_file::load(path, title, mode, texts) {
            Ok(level) => {
                let name = level
                    .name()
                    .map(|name| format!(" ({name})"))
                    .unwrap_or_default();
                let line = format!(
                    "{}{name}: {}",
                    path.display(),
                    title.facts(mode, &level, texts)
                );
                error::check_output(
                    writeln!(io::stdout(), "{}", sanitise(&line)),
                    texts,
                )?;
            }
            Err(error) => {
                error.report(texts);
                refused += 1;
            }
        }
    }
    match refused {
        0 => Ok(()),
        _ => Err(CommandError::new(texts.with(
            "failure.refused",
            &[("refused", &refused), ("all", &paths.len())],
        ))),
    }
}
