//! The sound device. Without one, the games play in silence and say nothing.
//!
//! A device may come and go while the program runs, as when headphones are
//! unplugged or the sound server restarts. cpal only reports that, so a thread
//! here opens the default device again, and keeps trying while there is none.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample,
    Stream, StreamConfig,
};
use laberinto_arcade::Speaker;

/// Samples asked for at a time: about 11 ms. PulseAudio's own choice lags 2 s.
const BUFFER: u32 = 512;
/// The time between two checks of a stream, and before the first retry.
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
        thread::spawn(move || keep_playing(&speaker, &ended));
        Self { _alive: alive }
    }
}

/// Plays on whichever device is the default, until the sender of `ended` is
/// dropped.
fn keep_playing(speaker: &Speaker, ended: &Receiver<()>) {
    let sleep =
        |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let mut system = SoundSystem::default();
    let mut delay = MIN_DELAY;
    loop {
        silence_alsa();
        let health = Health::default();
        let device = system.default_device();
        if let Some(stream) =
            device.and_then(|device| open(&device, speaker, &health))
        {
            while !health.is_broken() && sleep(MIN_DELAY) {
                delay = MIN_DELAY;
            }
            close(stream);
        }
        if !sleep(delay) {
            return;
        }
        delay = (delay * 2).min(MAX_DELAY);
        // Otherwise all that was missed would sound at once.
        speaker.stop_effects();
    }
}

/// Finds the default device, as often as it is asked.
#[derive(Default)]
struct SoundSystem {
    /// The latest connection to PulseAudio, if there has ever been one.
    #[cfg(target_os = "linux")]
    server: Option<cpal::Host>,
}

impl SoundSystem {
    /// The default device of PulseAudio, or of ALSA if no server has ever
    /// answered. Taking the card through ALSA while the server restarts would
    /// keep the server from it.
    #[cfg(target_os = "linux")]
    fn default_device(&mut self) -> Option<Device> {
        use cpal::{HostId, host_from_id};

        // cpal never closes a connection, so a live one is used again.
        if self.server.as_ref().is_none_or(|host| host.devices().is_err())
            && let Ok(host) = host_from_id(HostId::PulseAudio)
        {
            self.server = Some(host);
        }
        match &self.server {
            Some(server) => server.default_output_device(),
            None => host_from_id(HostId::Alsa).ok()?.default_output_device(),
        }
    }

    /// The system's default device.
    #[cfg(not(target_os = "linux"))]
    fn default_device(&mut self) -> Option<Device> {
        cpal::default_host().default_output_device()
    }
}

/// Whether a stream still works. A clone shares the answer with cpal's thread.
#[derive(Clone, Default)]
struct Health(Arc<AtomicBool>);

impl Health {
    /// Takes note of an error of this `kind` on the stream.
    fn report(&self, kind: ErrorKind) {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};

        // After these three, the stream plays on by itself.
        if !matches!(kind, Xrun | DeviceChanged | RealtimeDenied) {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    /// Whether the stream must be opened again.
    fn is_broken(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Sends ALSA's messages on this thread to a new buffer that nobody reads.
/// Otherwise it prints every step of its search for a card.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// Starts a stream on `device`, with a short buffer if it takes one.
fn open(device: &Device, speaker: &Speaker, health: &Health) -> Option<Stream> {
    let supported = device.default_output_config().ok()?;
    let build = match supported.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U16 => build::<u16>,
        _ => build::<f32>,
    };
    let config = StreamConfig::from(supported);
    speaker.set_sample_rate(config.sample_rate);
    let mut sizes =
        [BufferSize::Fixed(BUFFER), BufferSize::Default].into_iter();
    let stream = sizes.find_map(|buffer_size| {
        let config = StreamConfig { buffer_size, ..config };
        build(device, config, speaker.clone(), health.clone())
    })?;
    if let Err(error) = stream.play() {
        health.report(error.kind());
    }
    Some(stream)
}

/// Closes `stream` on a thread of its own. If PulseAudio has removed the stream
/// already, cpal waits for as long as the connection lasts.
fn close(stream: Stream) {
    thread::spawn(move || {
        silence_alsa();
        drop(stream);
    });
}

/// A stream of samples of type `T`, the same on every channel.
fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    speaker: Speaker,
    health: Health,
) -> Option<Stream> {
    let channels = usize::from(config.channels);
    let mut mono = Vec::new();
    let fill = move |samples: &mut [T], _: &_| {
        mono.resize(samples.len() / channels, 0.0);
        speaker.fill(&mut mono);
        for (frame, &sample) in samples.chunks_mut(channels).zip(&mono) {
            frame.fill(T::from_sample(sample));
        }
    };
    let report = move |error: cpal::Error| health.report(error.kind());
    device.build_output_stream(config, fill, report, None).ok()
}

#[cfg(test)]
mod tests {
    use ErrorKind::*;

    use super::*;

    fn is_broken_after(kinds: &[ErrorKind]) -> bool {
        let health = Health::default();
        kinds.iter().for_each(|&kind| health.clone().report(kind));
        health.is_broken()
    }

    #[test]
    fn a_stream_is_opened_again_when_its_device_or_its_server_goes() {
        for kind in [StreamInvalidated, DeviceNotAvailable, HostUnavailable] {
            assert!(is_broken_after(&[kind, Xrun]), "{kind:?}");
        }
    }

    #[test]
    fn a_glitch_or_an_automatic_change_of_device_leaves_the_stream_open() {
        assert!(!is_broken_after(&[Xrun, DeviceChanged, RealtimeDenied]));
    }
}
