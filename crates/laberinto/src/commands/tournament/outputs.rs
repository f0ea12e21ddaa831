//! The files for a tournament's results. No mistake in the command line may
//! overwrite a hand-in, or the results of an earlier run.

use std::fs;
use std::path::Path;

use laberinto_agents::results::Results;
use laberinto_arcade::Language;

use crate::commands::Flags;
use crate::error::CommandError;
use crate::files;
use crate::output::Output;

/// One kind of file for the results.
struct Format {
    /// The flag that names the file.
    flag: &'static str,
    /// The usual extension of its name.
    extension: &'static str,
    /// How every such file begins.
    start: &'static str,
    write: fn(&Results, Language) -> String,
}

/// Every kind of file for the results.
const FORMATS: [Format; 3] = [
    Format {
        flag: "csv",
        extension: "csv",
        start: "\u{feff}rank,",
        write: Results::csv,
    },
    Format {
        flag: "games-csv",
        extension: "csv",
        start: "\u{feff}game,",
        write: Results::games_csv,
    },
    Format {
        flag: "json",
        extension: "json",
        start: "{\n  \"version\"",
        write: |results, _| results.json(),
    },
];

/// Refuses a file that cannot be written now, and not after the games. It also
/// checks the folder for replays, and creates it.
pub(super) fn check(flags: &Flags) -> Result<(), CommandError> {
    let texts = flags.texts;
    if let Some(folder) = flags.path("replays") {
        let replay = Output::new(&folder.join("game.replay"), flags.signals);
        let checked =
            fs::create_dir_all(folder).and_then(|()| replay.check_writable());
        checked.map_err(|error| {
            CommandError::file("failure.write", folder, &error, texts)
        })?;
    }
    for format in &FORMATS {
        let Some(path) = flags.path(format.flag) else { continue };
        flags.checked_output(format.flag)?;
        // In `--csv hand_ins/*.py`, the first hand-in is taken for the CSV.
        if has_contents(path) && !format.fits(path) {
            let flag = format!("--{}", format.flag);
            return Err(CommandError::usage(
                texts.with(
                    "tournament.not-results",
                    &[("flag", &flag), ("file", &path.display())],
                ),
                texts.get("usage.other-file"),
            ));
        }
    }
    Ok(())
}

/// Writes `results` to each file that the flags name. One that fails does not
/// stop the others. Results that `are_partial` replace no file of that name:
/// they go beside it, as `marks.partial.csv`.
pub(super) fn write(
    results: &Results,
    are_partial: bool,
    flags: &Flags,
) -> Vec<CommandError> {
    let (texts, mut warnings, mut errors) = (flags.texts, vec![], vec![]);
    for format in &FORMATS {
        let Some(named) = flags.path(format.flag) else { continue };
        let mut path = named.to_owned();
        if are_partial && has_contents(named) {
            path.set_extension(format!("partial.{}", format.extension));
            let text = texts.with(
                "tournament.kept",
                &[("file", &named.display()), ("other", &path.display())],
            );
            warnings.push(CommandError::new(text).into_warning());
        }
        let file = Output::new(&path, flags.signals);
        let written =
            file.write((format.write)(results, texts.language()).as_bytes());
        errors.extend(written.err().map(|error| file.explain(&error, texts)));
    }
    // The last one decides the exit status.
    warnings.extend(errors);
    warnings
}

impl Format {
    /// Whether the file at `path` has the name or the contents of this kind.
    fn fits(&self, path: &Path) -> bool {
        let start = files::read_up_to(path, self.start.len() as u64);
        start.is_ok_and(|it| it.starts_with(self.start.as_bytes()))
            || path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case(self.extension))
    }
}

/// Whether `path` is a file that is not empty. A link, such as `/dev/stdout`,
/// does not count.
fn has_contents(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0)
}
