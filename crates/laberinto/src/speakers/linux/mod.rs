//! Sound on Linux: through a sound server if there is one, or else ALSA.

mod alsa;
mod pulse;

use std::time::Duration;

use super::Source;
use alsa::Alsa;

/// Samples a second. The server or ALSA converts them if the card needs that.
const SAMPLE_RATE: u32 = 48_000;

/// The system's sound devices.
#[derive(Default)]
pub(super) struct SoundSystem {
    /// Whether a sound server has ever answered.
    has_server: bool,
    /// ALSA's library, once it has been loaded.
    alsa: Option<Alsa>,
}

impl SoundSystem {
    /// Plays on the default device, until it fails or the `source` ends.
    ///
    /// ALSA is used only if no server has ever answered. Taking the card while
    /// the server restarts would keep the server from it.
    pub(super) fn play(&mut self, source: &Source) {
        source.speaker.set_sample_rate(SAMPLE_RATE);
        if let Ok(server) = pulse::Server::connect() {
            self.has_server = true;
            // Whatever the error is, the caller tries again.
            let _ = server.play(source);
        } else if !self.has_server {
            self.alsa = self.alsa.take().or_else(|| Alsa::load().ok());
            if let Some(alsa) = &self.alsa {
                alsa.play(source);
            }
        }
    }
}

/// Replaces `samples` with the next `count` of the `source`. It returns `None`
/// if sound is no longer needed.
fn next_samples<'a>(
    source: &Source,
    samples: &'a mut Vec<f32>,
    count: usize,
) -> Option<&'a [f32]> {
    samples.resize(count, 0.0);
    source.speaker.fill(samples);
    source.is_needed_after(Duration::ZERO).then_some(samples)
}
