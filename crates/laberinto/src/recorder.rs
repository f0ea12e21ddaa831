//! Writes the `--record` file on a thread of its own, so that a slow disk or a
//! pipe with no reader does not freeze the window.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use laberinto_arcade::Texts;

use crate::error::CommandError;
use crate::output::Output;
use crate::signals::Signals;

/// How long the last replay may take to write once a signal has arrived.
const TIMEOUT: Duration = Duration::from_secs(5);
/// How often the wait for the last replay checks for a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Writes each game's replay to one output, in the background.
pub(crate) struct Recorder {
    output: Output,
    /// The replays to write. Dropping this lets the thread end.
    replays: Sender<Vec<u8>>,
    /// The result of each write.
    results: Receiver<io::Result<()>>,
    /// The result of the latest write that has been collected.
    latest: io::Result<()>,
}

impl Recorder {
    /// Starts the thread that writes to `output`.
    pub(crate) fn start(output: Output) -> Self {
        let (replays, queue) = mpsc::channel::<Vec<u8>>();
        let (report, results) = mpsc::channel();
        let target = output.clone();
        thread::spawn(move || {
            for replay in &queue {
                // Each replay replaces the one before, so skip any backlog.
                let newest = queue.try_iter().last().unwrap_or(replay);
                let _ = report.send(target.write(&newest));
            }
        });
        Self { output, replays, results, latest: Ok(()) }
    }

    /// Queues `replay` for writing, and returns at once.
    pub(crate) fn record(&self, replay: Vec<u8>) {
        let _ = self.replays.send(replay);
    }

    /// The error of a write that has failed since the last call, if any.
    pub(crate) fn poll_error(&mut self, texts: &Texts) -> Option<CommandError> {
        self.latest = self.results.try_recv().ok()?;
        Some(self.output.explain(self.latest.as_ref().err()?, texts))
    }

    /// Waits for the last replay to be written, and returns how that went. A
    /// pipe may never get a reader, so after a signal the wait is limited.
    pub(crate) fn finish(
        self,
        signals: &Signals,
        texts: &Texts,
    ) -> Result<(), CommandError> {
        let Self { output, replays, results, mut latest } = self;
        drop(replays);
        let mut start = Instant::now();
        loop {
            match results.recv_timeout(POLL_INTERVAL) {
                Ok(result) => latest = result,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) if !signals.is_pending() => start = Instant::now(),
                Err(_) if start.elapsed() < TIMEOUT => {}
                Err(_) => {
                    latest = Err(ErrorKind::TimedOut.into());
                    break;
                }
            }
        }
        latest.map_err(|error| output.explain(&error, texts))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use laberinto_arcade::Language;
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_failed_write_is_reported_and_a_later_one_makes_up_for_it() {
        let (home, signals) = (TempDir::new().unwrap(), Signals::default());
        let texts = Texts::new(Language::English);
        let path = home.path().join("later/game.replay");
        let mut recorder = Recorder::start(Output::new(&path, &signals));
        recorder.record(b"first".into());
        let mut polls = std::iter::repeat_with(|| recorder.poll_error(&texts));
        let error = polls.find_map(|error| error).unwrap();
        assert!(error.message().contains("no such file or folder"));
        fs::create_dir(home.path().join("later")).unwrap();
        recorder.record(b"second".into());
        recorder.record(b"third".into());
        recorder.finish(&signals, &texts).unwrap();
        assert_eq!(fs::read(path).unwrap(), b"third");
    }

    #[test]
    fn a_failure_of_the_last_write_is_an_error_at_the_end() {
        let (home, signals) = (TempDir::new().unwrap(), Signals::default());
        let recorder = Recorder::start(Output::new(home.path(), &signals));
        recorder.record(b"only".into());
        let ended = recorder.finish(&signals, &Texts::new(Language::English));
        assert!(ended.unwrap_err().message().contains("it is a folder"));
    }
}
