//! Reads who takes part in a tournament: each hand-in, and each `--agent`.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use laberinto_agents::process::Program;
use laberinto_agents::tournament::Entrant;
use laberinto_arcade::{Arguments, Texts};

use crate::commands::Flags;
use crate::commands::agents::{self, Player, Written};
use crate::error::CommandError;

/// What stands for the hand-in in the command of `--run`.
const BLANK: &str = "{}";

/// The entrants, with the hand-ins first.
pub(super) fn read(flags: &Flags) -> Result<Vec<Entrant>, CommandError> {
    let texts = flags.texts;
    let template = agents::split(flags.word("run").unwrap_or(BLANK), texts)?;
    let mut files = Vec::new();
    for path in flags.paths("file") {
        files.extend(hand_ins(path, texts)?);
    }
    let mut entrants = Vec::new();
    for (file, name) in iter::zip(&files, names(&files)) {
        entrants.push(Entrant::program(name, program(&template, file, texts)?));
    }
    for Written { name, player } in flags.agents()? {
        entrants.push(match player {
            Player::Program(program) => Entrant::program(name, program),
            Player::Bot(strength) => Entrant::bot(name, strength),
            Player::Person => return Err(agents::no_person(texts)),
        });
    }
    Ok(entrants)
}

/// The file at `path`, or else the files in that folder, in order. Those whose
/// names begin with a dot are left out.
fn hand_ins(path: &Path, texts: &Texts) -> Result<Vec<PathBuf>, CommandError> {
    let unreadable =
        |error| CommandError::file("failure.read", path, &error, texts);
    if !fs::metadata(path).map_err(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    if files.is_empty() {
        let message =
            texts.with("tournament.no-files", &[("folder", &path.display())]);
        return Err(CommandError::new(message));
    }
    files.sort();
    Ok(files)
}

/// A name for each of `files`: its own, without the extension. If several have
/// the same, as in `ana/agent.py`, each of those is named after its folder.
fn names(files: &[PathBuf]) -> Vec<String> {
    let name = |file: &PathBuf| {
        let is_namesake = |other: &PathBuf| {
            other.file_name() == file.file_name() && other != file
        };
        let folder = file.parent().and_then(Path::file_name);
        let name = folder.filter(|_| files.iter().any(is_namesake));
        name.or(file.file_stem()).unwrap_or_default().to_string_lossy().into()
    };
    files.iter().map(name).collect()
}

/// The command that runs `file`: the `template` with the file in place of each
/// blank, or else at its end. The file is one word, whatever its name holds.
fn program(
    template: &[String],
    file: &Path,
    texts: &Texts,
) -> Result<Program, CommandError> {
    // After `./`, its name is not taken for a flag or looked for in the `PATH`.
    let path = Path::new(".").join(file);
    let Some(path) = path.to_str() else {
        let error = io::Error::from(ErrorKind::InvalidFilename);
        return Err(CommandError::file("failure.read", file, &error, texts));
    };
    let has_blank = template.iter().any(|word| word.contains(BLANK));
    let words = template.iter().map(|word| word.replace(BLANK, path));
    Ok(Program::new(words.chain((!has_blank).then(|| path.to_owned()))))
}
