//! Reads who takes part in a tournament: each hand-in, and each `--agent`.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use laberinto_agents::process::Program;
use laberinto_agents::tournament::{Entrant, name_hand_ins};
use laberinto_arcade::{Arguments, Texts};

use crate::commands::Flags;
use crate::commands::agents::{self, AgentArgument, Player};
use crate::error::CommandError;

/// What stands for the hand-in in the command of `--run`.
const PLACEHOLDER: &str = "{}";
/// The folder that Python leaves beside the modules that it imports.
const PYTHON_CACHE: &str = "__pycache__";

/// The entrants, with the hand-ins first.
pub(super) fn read(flags: &Flags) -> Result<Vec<Entrant>, CommandError> {
    let texts = flags.texts;
    let template =
        agents::split(flags.word("run").unwrap_or(PLACEHOLDER), texts)?;
    let mut files = Vec::new();
    for path in flags.paths("file") {
        files.extend(hand_ins(path, texts)?);
    }
    let mut entrants = Vec::new();
    for (file, name) in iter::zip(&files, name_hand_ins(&files)) {
        entrants.push(Entrant::program(name, program(&template, file, texts)?));
    }
    for AgentArgument { name, player } in flags.agents()? {
        entrants.push(match player {
            Player::Program(program) => Entrant::program(name, program),
            Player::Bot(strength) => Entrant::bot(name, strength),
            Player::Person => return Err(agents::no_person(texts)),
        });
    }
    Ok(entrants)
}

/// The file at `path`, or else the files in that folder, in order. Those whose
/// names begin with a dot are left out. So are folders, with a warning.
fn hand_ins(path: &Path, texts: &Texts) -> Result<Vec<PathBuf>, CommandError> {
    let unreadable =
        |error| CommandError::file("failure.read", path, &error, texts);
    if !fs::metadata(path).map_err(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut files, mut has_folders) = (Vec::new(), false);
    for entry in fs::read_dir(path).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && entry.path().is_file() {
            files.push(entry.path());
        }
        has_folders |= !is_hidden
            && entry.path().is_dir()
            && entry.file_name() != PYTHON_CACHE;
    }
    if has_folders {
        let pattern = path.join("*").join("*.py");
        let text = texts.with(
            "tournament.left-out",
            &[("folder", &path.display()), ("pattern", &pattern.display())],
        );
        CommandError::new(text).into_warning().report(texts);
    }
    if files.is_empty() {
        let message =
            texts.with("tournament.no-files", &[("folder", &path.display())]);
        return Err(CommandError::new(message));
    }
    files.sort();
    Ok(files)
}

/// The command that runs `file`: the `template` with the file in place of each
/// `{}`, or else at its end. The file is one word, whatever its name holds.
fn program(
    template: &[String],
    file: &Path,
    texts: &Texts,
) -> Result<Program, CommandError> {
    // After `./`, its name is not taken for a flag or looked for in the `PATH`.
    let path = Path::new(".").join(file);
    let Some(path) = path.to_str() else {
        let message =
            texts.with("tournament.not-unicode", &[("file", &file.display())]);
        return Err(CommandError::new(message));
    };
    let has_placeholder =
        template.iter().any(|word| word.contains(PLACEHOLDER));
    let words = template.iter().map(|word| word.replace(PLACEHOLDER, path));
    Ok(Program::new(words.chain((!has_placeholder).then(|| path.to_owned()))))
}
