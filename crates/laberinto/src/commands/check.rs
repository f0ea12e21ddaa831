//! `laberinto check`: says what is wrong with each level file, or what is in
//! it.

use laberinto_arcade::{Arguments, Texts};

use super::Flags;
use super::solve::Request;
use crate::error::{self, CommandError, sanitise};
use crate::level_file;

/// Checks every file, even if an earlier one is invalid.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, title, paths) =
        (flags.texts, flags.title()?, flags.paths("file"));
    let (mode, request) = (flags.mode(title)?, Request::new(flags)?);
    let (mut refused, mut unsolved) = (0, 0);
    for path in &paths {
        let level = match level_file::load(path, title, mode, texts) {
            Ok(level) => level,
            Err(error) => {
                error.report(texts);
                refused += 1;
                continue;
            }
        };
        let name =
            level.name().map(|name| format!(" ({name})")).unwrap_or_default();
        let facts = title.facts(mode, &level, texts);
        print(&format!("{}{name}: {facts}", path.display()), texts)?;
        if let Some(request) = &request {
            let report = request.solve(level, flags)?;
            unsolved += usize::from(!report.is_solved);
            for line in report.lines {
                print(&format!("  {line}"), texts)?;
            }
        }
    }
    let all = ("all", &paths.len() as _);
    let failures = [
        (refused > 0).then(|| {
            texts.with("failure.refused", &[("refused", &refused), all])
        }),
        (unsolved > 0).then(|| {
            texts.with("solve.unsolved", &[("count", &unsolved), all])
        }),
    ];
    match Vec::from_iter(failures.into_iter().flatten()).join("; ") {
        message if message.is_empty() => Ok(()),
        message => Err(CommandError::new(message)),
    }
}

/// Prints a `line`, which may hold a player's text, on standard output.
fn print(line: &str, texts: &Texts) -> Result<(), CommandError> {
    error::print_line(sanitise(line), texts)
}
