//! `laberinto tournament`: many games between agents, and their ranking.

mod entrants;
mod outputs;
mod plan;

use std::io::{self, Write};
use std::ops::ControlFlow;

use laberinto_agents::results::Results;
use laberinto_agents::tournament::{
    Player, Record, Tournament, TournamentError,
};
use laberinto_arcade::Texts;

use super::Flags;
use super::progress::progress_bar;
use crate::error::{self, CommandError};

/// Plays the tournament that the flags describe, and prints its results.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let texts = flags.texts;
    let tournament =
        Tournament::new(plan::scenario(flags)?, plan::read(flags)?)
            .map_err(|error| explain(&error, texts))?;
    outputs::check(flags)?;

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
        let none_started = has_no_agent_started(&tournament, &results);
        let are_partial = done < total || none_started;
        errors.extend(outputs::write(&results, are_partial, flags));
        if none_started {
            let error =
                CommandError::new(texts.get("tournament.nobody-played"));
            errors.push(match flags.has("file") {
                true => error.with_help(texts.get("tournament.check-run")),
                false => error,
            });
        }
        let table = results.table(texts.language());
        let printed = io::stdout().write_all(table.as_bytes());
        errors.extend(error::check_output(printed, texts).err());
    }
    match ended {
        Ok(()) | Err(TournamentError::Cancelled) => {}
        Err(error) => errors.push(explain(&error, texts)),
    }
    error::report_all(errors, texts)
}

/// Plays the games until they end, a signal arrives or something goes wrong.
/// Returns the records of those that were finished.
fn play(
    tournament: &Tournament,
    flags: &Flags,
) -> (Vec<Record>, Result<(), TournamentError>) {
    let (games, mut records) = (tournament.games(), Vec::new());
    let bar = progress_bar(games.len() as u32);
    let ended = tournament.play(games, &mut records, |progress| {
        bar.set_position(progress.done as u64);
        if flags.signals.is_pending() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    (records, ended)
}

/// Whether there are several agents, and none could start. That is a mistake in
/// the command, and not in every hand-in.
fn has_no_agent_started(tournament: &Tournament, results: &Results) -> bool {
    let entrants = &tournament.plan().entrants;
    let agents = Vec::from_iter(results.standings().iter().filter(|it| {
        matches!(entrants[it.entrant].player, Player::Program(_))
    }));
    agents.len() > 1 && agents.iter().all(|it| it.failures > 0 && it.turns == 0)
}

/// The message for `error`. An error in the plan is one of the command line.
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
