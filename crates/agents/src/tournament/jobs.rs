//! Plays games on several threads, while the calling thread reports progress.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::queue::Queue;
use super::{Game, Player, Record, Tournament, TournamentError, game};

/// The time between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// How far a tournament has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many games have ended.
    pub done: usize,
    /// How many are to be played.
    pub total: usize,
}

/// What a job sends after each game.
type Played = Result<Record, TournamentError>;

/// Sets its flag if it is dropped by a panic, so that every job stops.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), Ordering::Relaxed);
    }
}

/// Plays `games`, and adds to `records` as they end.
pub(super) fn play(
    tournament: &Tournament,
    games: &[Game],
    records: &mut Vec<Record>,
    on_progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), TournamentError> {
    let queue = &Mutex::new(Queue::new(tournament.plan(), games));
    let is_stopping = &AtomicBool::new(false);
    thread::scope(|scope| {
        let _guard = StopOnPanic(is_stopping);
        let (sender, played) = mpsc::channel();
        let jobs = job_count(tournament).min(games.len());
        let started = vec![sender; jobs].into_iter().try_for_each(|sender| {
            let job = move || work(tournament, queue, &sender, is_stopping);
            thread::Builder::new().spawn_scoped(scope, job).map(drop)
        });
        let ended = started
            .map_err(TournamentError::system)
            .and_then(|()| collect(&played, games.len(), records, on_progress));
        is_stopping.store(true, Ordering::Relaxed);
        ended
    })
}

/// How many games to play at the same time.
fn job_count(tournament: &Tournament) -> usize {
    let plan = tournament.plan();
    let players = plan.entrants.iter().map(|entrant| &entrant.player);
    let programs = players.filter(|it| matches!(it, Player::Program(_)));
    let seats = tournament.scenario().players();
    let thinkers = match tournament.is_battle() {
        true => programs.count().clamp(1, seats),
        false => 1,
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    plan.jobs.unwrap_or((cores / thinkers).max(1))
}

/// Plays games from `queue` until none is left, or the tournament stops.
fn work(
    tournament: &Tournament,
    queue: &Mutex<Queue>,
    sender: &Sender<Played>,
    is_stopping: &AtomicBool,
) {
    let _guard = StopOnPanic(is_stopping);
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let goes_on = || !is_stopping.load(Ordering::Relaxed);
    let mut next = lock().take();
    while let Some((game, mut occupants)) = next.take_if(|_| goes_on()) {
        let played = game::play(tournament, game, &mut occupants, is_stopping);
        let has_failed = played.is_err();
        if sender.send(played).is_err() || has_failed {
            return;
        }
        // With one lock for both, this job keeps the agents that it has.
        let mut queue = lock();
        let unwanted = queue.give_back(game, occupants);
        next = queue.take();
        drop(queue);
        for agent in unwanted.into_iter().take_while(|_| goes_on()) {
            agent.close();
        }
    }
}

/// Gathers the records of `total` games until every job has ended.
fn collect(
    played: &Receiver<Played>,
    total: usize,
    records: &mut Vec<Record>,
    mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), TournamentError> {
    let (earlier, mut has_ended) = (records.len(), false);
    while !has_ended {
        let next_report = Instant::now() + REPORT_INTERVAL;
        while !has_ended
            && let Some(left) =
                next_report.checked_duration_since(Instant::now())
        {
            match played.recv_timeout(left) {
                Ok(record) => records.push(record?),
                Err(error) => {
                    has_ended = error == RecvTimeoutError::Disconnected
                }
            }
        }
        let done = records.len() - earlier;
        if on_progress(Progress { done, total }).is_break() {
            return Err(TournamentError::Cancelled);
        }
    }
    Ok(())
}
