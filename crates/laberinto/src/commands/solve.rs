//! `laberinto check --solve`: the bot plays a level, and the result is told.

use std::time::Duration;

use laberinto_arcade::{Arguments, Texts};
use laberinto_play::Solver;
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::level::Level;

use super::progress::progress_bar;
use super::{Flags, stopwatch, time};
use crate::error::CommandError;
use crate::output::Output;

/// How many games the bot plays, unless `--seeds` says otherwise.
const DEFAULT_GAMES: u64 = 10;
/// The most games that `--seeds` may ask for.
const MAX_GAMES: u64 = 10_000;
/// How long the bot may spend on a file, in ticks, without `--time-limit`.
const DEFAULT_LIMIT: u32 = 60 * TICKS_PER_SECOND;
/// The steps of the progress bar.
const BAR_STEPS: u32 = 1000;

/// What the flags ask of the bot.
pub(super) struct Request {
    /// How many games it plays on each level.
    games: u32,
    /// The real time that it may spend on each level, in ticks.
    limit: u32,
    /// Where its fastest win is saved.
    record: Option<Output>,
}

/// How the bot did on one level.
pub(super) struct Report {
    /// Whether it won at least once.
    pub(super) is_solved: bool,
    /// What to print.
    pub(super) lines: Vec<String>,
}

impl Request {
    /// Reads the flags, if `--solve` is among them.
    pub(super) fn new(flags: &Flags) -> Result<Option<Self>, CommandError> {
        if !flags.is_on("solve") {
            return Ok(None);
        }
        let texts = flags.texts;
        if flags.has("record") && flags.paths("file").len() > 1 {
            return Err(CommandError::usage(
                texts.get("solve.one-file"),
                texts.get("solve.one-file-help"),
            ));
        }
        let games =
            flags.number("seeds", 1..=MAX_GAMES)?.unwrap_or(DEFAULT_GAMES);
        let positive =
            |word: &str| time::parse(word).filter(|&ticks| ticks > 0);
        let limit =
            flags.parsed("time-limit", positive, texts.get("usage.time"))?;
        Ok(Some(Self {
            games: games as u32,
            limit: limit.unwrap_or(DEFAULT_LIMIT),
            record: flags.record()?,
        }))
    }

    /// Has the bot play `level`, and saves its fastest win if that was asked.
    pub(super) fn solve(
        &self,
        level: Level,
        flags: &Flags,
    ) -> Result<Report, CommandError> {
        let mut solver = flags.choice_on(Some(level))?.solver(self.games);
        if self.record.is_some() {
            solver = solver.recorded();
        }
        self.play(&mut solver);
        let texts = flags.texts;
        let mut lines = self.describe(&solver, texts);
        if let Some(output) = &self.record {
            let Some(replay) = solver.replay() else {
                lines.push(texts.get("solve.not-recorded"));
                return Ok(Report { is_solved: false, lines });
            };
            output.save(&replay.to_bytes(), texts)?;
        }
        Ok(Report { is_solved: solver.summary().won > 0, lines })
    }

    /// Plays until the games or the time are used up.
    fn play(&self, solver: &mut Solver) {
        let limit = Duration::from_secs(self.limit.into()) / TICKS_PER_SECOND;
        let (bar, start) = (progress_bar(BAR_STEPS), stopwatch());
        while solver.step() {
            let time_used = (stopwatch() - start).div_duration_f64(limit);
            if time_used >= 1.0 {
                break;
            }
            let done = solver.progress().max(time_used);
            bar.set_position((done * f64::from(BAR_STEPS)) as u64);
        }
    }

    /// The lines that tell what `solver` has found.
    fn describe(&self, solver: &Solver, texts: &Texts) -> Vec<String> {
        let (summary, mut lines) = (solver.summary(), Vec::new());
        let mut say = |name: &str, values: &[(&str, &dyn ToString)]| {
            lines.push(texts.with(&format!("solve.{name}"), values));
        };
        let is_battle = !summary.wins_by_start.is_empty();
        let (won, played) =
            (("won", &summary.won as _), ("played", &summary.played as _));
        match (summary.won, is_battle) {
            _ if summary.played == 0 => say("none-ended", &[]),
            (0, false) => say("not-solved", &[played]),
            (0, true) => say("not-decided", &[played]),
            (_, false) => say("solved", &[won, played]),
            (_, true) => say(
                "decided",
                &[won, played, ("early", &summary.won_before_closing)],
            ),
        }
        if let Some((win, median)) = summary.fastest.zip(summary.median_ticks) {
            let (fastest, median) =
                (time::write(win.ticks), time::write(median));
            say(
                "speed",
                &[
                    ("fastest", &fastest),
                    ("seed", &win.seed),
                    ("median", &median),
                ],
            );
        }
        if is_battle && summary.won > 0 {
            let wins = summary.wins_by_start.iter().map(u32::to_string);
            say("starts", &[("wins", &Vec::from_iter(wins).join(", "))]);
        }
        if summary.given_up > 0 {
            let limit = time::write(solver.tick_limit());
            say("given-up", &[("count", &summary.given_up), ("limit", &limit)]);
        }
        if !solver.is_finished() {
            let (limit, reached) = (
                time::write(self.limit),
                time::write(solver.unfinished_ticks()),
            );
            let game = summary.played + 1;
            say(
                "stopped",
                &[
                    ("limit", &limit),
                    ("reached", &reached),
                    ("game", &game),
                    ("games", &self.games),
                ],
            );
        }
        lines
    }
}
