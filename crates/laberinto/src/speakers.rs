//! The sound device. Without one, the games play in silence and say nothing.

use std::sync::mpsc::{self, Sender};
use std::thread;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, FromSample, SampleFormat, SizedSample, Stream,
    StreamConfig,
};
use laberinto_arcade::Speaker;

/// Samples asked for at a time: about 11 ms. PulseAudio's own choice lags 2 s.
const BUFFER: u32 = 512;

/// Plays the arcade's sound until it is dropped.
pub(crate) struct Speakers {
    /// Its dropping ends the thread that holds the device.
    _alive: Sender<()>,
}

impl Speakers {
    /// Opens the default device on a thread of its own, so that a slow sound
    /// server does not hold up the first picture.
    pub(crate) fn start(speaker: Speaker) -> Self {
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || {
            // ALSA prints its search for a card unless something catches that.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let _stream = open(&speaker);
            ended.recv()
        });
        Self { _alive: alive }
    }
}

/// Starts a stream on the default device, with a short buffer if it takes one.
fn open(speaker: &Speaker) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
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
        build(&device, StreamConfig { buffer_size, ..config }, speaker.clone())
    })?;
    stream.play().ok()?;
    Some(stream)
}

/// A stream of samples of type `T`, the same on every channel.
fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    speaker: Speaker,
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
    device.build_output_stream(config, fill, drop, None).ok()
}
