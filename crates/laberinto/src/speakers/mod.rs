//! The sound device. Without one, the games play in silence and say nothing.
//!
//! A device may come and go while the program runs, as when headphones are
//! unplugged or the sound server restarts. So a thread here opens the default
//! device again whenever it fails, and keeps trying while there is none.
//!
//! cpal plays the sound on every system but Linux. There it would need ALSA's
//! library to build and to start the program, even on a server with no sound.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use laberinto_arcade::Speaker;

use system::SoundSystem;

/// Samples asked for at a time: about 11 ms. PulseAudio's own choice lags 2 s.
const BUFFER: u32 = 512;
/// The time before the first retry.
const MIN_DELAY: Duration = Duration::from_millis(250);
/// The longest time between two retries. The delay doubles up to this.
const MAX_DELAY: Duration = Duration::from_secs(4);

/// Plays the arcade's sound until it is dropped.
pub(crate) struct Speakers {
    /// Dropping this ends the thread that holds the device.
    _alive: Sender<()>,
}

impl Speakers {
    /// Opens the default device on a thread of its own, so that a slow sound
    /// server never holds up a frame.
    pub(crate) fn start(speaker: Speaker) -> Self {
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || keep_playing(&Source { speaker, ended }));
        Self { _alive: alive }
    }
}

/// What a device is to play, and for how long.
struct Source {
    /// Gives the samples.
    speaker: Speaker,
    /// Its sender is dropped when the sound is no longer needed.
    ended: Receiver<()>,
}

impl Source {
    /// Waits for up to `time`, and returns whether sound is still needed.
    fn is_needed_after(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
    }
}

/// Plays on whichever device is the default, while the `source` is needed.
fn keep_playing(source: &Source) {
    let mut system = SoundSystem::default();
    let mut delay = MIN_DELAY;
    loop {
        let start = Instant::now();
        system.play(source);
        if start.elapsed() > MIN_DELAY {
            delay = MIN_DELAY;
        }
        if !source.is_needed_after(delay) {
            return;
        }
        delay = (delay * 2).min(MAX_DELAY);
        // Otherwise all that was missed would sound at once.
        source.speaker.stop_effects();
    }
}
