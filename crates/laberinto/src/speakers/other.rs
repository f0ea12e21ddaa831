//! Sound on Windows and macOS, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample,
    Stream, StreamConfig,
};
use laberinto_arcade::Speaker;

use super::{BUFFER, MIN_DELAY, Source};

/// The system's sound devices.
pub(super) struct SoundSystem(cpal::Host);

impl Default for SoundSystem {
    fn default() -> Self {
        Self(cpal::default_host())
    }
}

impl SoundSystem {
    /// Plays on the default device, until it fails or the `source` ends.
    pub(super) fn play(&mut self, source: &Source) {
        let health = Health::default();
        let device = self.0.default_output_device();
        let stream =
            device.and_then(|device| open(&device, &source.speaker, &health));
        while stream.is_some()
            && !health.is_broken()
            && source.is_needed_after(MIN_DELAY)
        {}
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
