//! `laberinto tournament`: many games between agents, and their ranking.

mod entrants;
mod plan;

use std::fs;
use std::io::{self, Write};
use std::ops::ControlFlow;

use laberinto_agents::results::Results;
use laberinto_agents::tournament::{Record, Tournament, TournamentError};
use laberinto_arcade::{Language, Texts};

pub(super) use plan::STRENGTHS;

use super::Flags;
use super::replay::progress_bar;
use crate::error::{self, CommandError};
use crate::output::Output;

/// Writes the results in one format.
type Format = fn(&Results, Language) -> String;

/// Each flag that names a file for the results, with that file's format.
const FORMATS: [(&str, Format); 3] = [
    ("csv", Results::csv),
    ("games-csv", Results::games_csv),
    ("json", |results, _| results.json()),
];

/// Plays the tournament that the flags describe, and tells its results.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let texts = flags.texts;
    let tournament =
        Tournament::new(plan::scenario(flags)?, plan::read(flags)?)
            .map_err(|error| explain(&error, texts))?;
    let files = check_outputs(flags)?;

    flags.signals.defer();
    let (records, ended) = play(&tournament, flags);
    let (done, total) = (records.len(), tournament.games().len());
    let mut errors = Vec::new();
    if done < total {
        let text = texts
            .with("tournament.stopped", &[("done", &done), ("total", &total)]);
        errors.push(CommandError::new(text).into_warning());
    }
    if done > 0 {
        let results = Results::new(&tournament, records)
            .map_err(|error| explain(&error, texts))?;
        errors.extend(write(&results, &files, texts));
    }
    match ended {
        Ok(()) | Err(TournamentError::Cancelled) => {}
        Err(error) => errors.push(explain(&error, texts)),
    }
    error::report_all(errors, texts)
}

/// The files for the results. One that cannot be written is refused now, and
/// not after the games. So is a folder for replays, which is created.
fn check_outputs(flags: &Flags) -> Result<Vec<(Output, Format)>, CommandError> {
    if let Some(folder) = flags.path("replays") {
        let replay = Output::new(&folder.join("game.replay"), flags.signals);
        let checked =
            fs::create_dir_all(folder).and_then(|()| replay.check_writable());
        checked.map_err(|error| {
            CommandError::file("failure.write", folder, &error, flags.texts)
        })?;
    }
    let mut files = Vec::new();
    for (name, format) in FORMATS {
        files.extend(flags.checked_output(name)?.map(|file| (file, format)));
    }
    Ok(files)
}

/// Plays the games until they end, a signal arrives or something goes wrong.
/// Returns the records of those that were finished.
fn play(
    tournament: &Tournament,
    flags: &Flags,
) -> (Vec<Record>, Result<(), TournamentError>) {
    let (games, mut records) = (tournament.games(), Vec::new());
    let bar = progress_bar(games.len() as u32);
    let ended = tournament.play_into(games, &mut records, |progress| {
        bar.set_position(progress.done as u64);
        if flags.signals.is_pending() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    (records, ended)
}

/// Writes `results` to the `files`, and prints their table. One that fails does
/// not stop the others.
fn write(
    results: &Results,
    files: &[(Output, Format)],
    texts: &Texts,
) -> Vec<CommandError> {
    let language = texts.language();
    let save = |(file, format): &(Output, Format)| {
        let error = file.write(format(results, language).as_bytes()).err()?;
        Some(file.explain(&error, texts))
    };
    let mut errors = Vec::from_iter(files.iter().filter_map(save));
    let printed = io::stdout().write_all(results.table(language).as_bytes());
    errors.extend(error::check_output(printed, texts).err());
    errors
}

/// Tells an `error`. One in the plan is a mistake in the command line.
fn explain(error: &TournamentError, texts: &Texts) -> CommandError {
    use TournamentError::{Level, NoEntrants, Replay, System};
    let message = error.describe(texts.language());
    match error {
        Level { .. } | Replay { .. } | System { .. } => {
            CommandError::new(message)
        }
        NoEntrants => {
            CommandError::usage(message, texts.get("tournament.enter"))
        }
        _ => CommandError::usage(message, texts.get("usage.see-help")),
    }
}
