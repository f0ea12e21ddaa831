//! One track being played, a note at a time.

use super::filter::Filter;
use super::ramp;
use super::waves::{Oscillator, Waves};
use crate::sound::instrument::Wave;
use crate::sound::tune::{Note, Track};

/// The height of a wave at volume 100: four such voices leave room for effects.
const FULL_VOLUME: f32 = 0.2;

/// A track and the place reached in it.
#[derive(Debug)]
pub(super) struct Voice {
    /// What is played.
    track: Track,
    /// The seconds after which it starts again, if it loops.
    period: Option<f64>,
    /// Seconds from the start; below zero while an echo or a new pass waits.
    time: f64,
    /// The index of the note that is sounding or comes next.
    next: usize,
    /// The state of that note.
    sound: Sound,
}

/// What a note carries from one block to the next.
#[derive(Debug, Default)]
struct Sound {
    /// The source of the raw wave.
    oscillator: Oscillator,
    /// The filter's state, which is unused if the instrument has no filter.
    filter: Filter,
    /// The note's gain at the end of the last block.
    gain: f32,
}

impl Voice {
    /// A voice at the start of `track`.
    pub(super) fn new(track: &Track, period: Option<f64>) -> Self {
        let (time, sound) = (-track.delay, Sound::default());
        Self { track: track.clone(), period, time, next: 0, sound }
    }

    /// Whether the last note has ended, which in a loop it never has.
    pub(super) fn is_finished(&self) -> bool {
        self.next == self.track.notes.len()
    }

    /// Adds the next block to `block`, scaled from `fade.0` to `fade.1`.
    pub(super) fn add(
        &mut self,
        block: &mut [f32],
        fade: (f32, f32),
        sample_rate: f32,
        waves: &mut Waves,
    ) {
        self.time += block.len() as f64 / f64::from(sample_rate);
        let Some(note) = self.track.notes.get(self.next) else { return };
        if self.time <= note.start {
            return;
        }
        let age = (self.time - note.start).min(note.seconds) as f32;
        let gain = note.gain_at(age) * self.track.gain * FULL_VOLUME;
        let gains = (self.sound.gain * fade.0, gain * fade.1);
        self.sound.gain = gain;
        if gains != (0.0, 0.0) {
            self.sound.add(block, gains, note, age, sample_rate, waves);
        }
        if self.time >= note.start + note.seconds {
            self.move_on();
        }
    }

    /// Turns to the next note, which in a loop may be the first.
    fn move_on(&mut self) {
        self.sound.oscillator.rewind();
        self.sound.filter = Filter::default();
        self.sound.gain = 0.0;
        self.next += 1;
        if let Some(period) = self.period.filter(|_| self.is_finished()) {
            self.next = 0;
            self.time -= period;
        }
    }
}

impl Sound {
    /// Adds a block of `note` as it sounds at `age`, scaled from `gains.0` to
    /// `gains.1`.
    fn add(
        &mut self,
        block: &mut [f32],
        gains: (f32, f32),
        note: &Note,
        age: f32,
        sample_rate: f32,
        waves: &mut Waves,
    ) {
        let Self { oscillator, filter, .. } = self;
        let (instrument, length) = (&*note.instrument, note.seconds as f32);
        let hertz = 440.0 * ((note.pitch_at(age) - 69.0) / 12.0).exp2();
        let duty = instrument.duty.at(age, length) / 100.0;
        let shape = waves.shape(instrument.wave, hertz, duty, sample_rate);
        let tuning = instrument.filter.as_ref().map(|(pass, cutoff)| {
            let cutoff = cutoff.at(age, length) / sample_rate;
            Filter::tuning(*pass, cutoff, instrument.resonance)
        });
        let gains = ramp(gains.0, gains.1, block.len());
        for (sample, gain) in block.iter_mut().zip(gains) {
            let raw = match instrument.wave {
                Wave::Pulse => oscillator.pulse(&shape),
                Wave::Triangle => oscillator.triangle(&shape),
                Wave::Noise => oscillator.noise(&shape),
            };
            let toned = tuning.as_ref().map_or(raw, |to| filter.pass(raw, to));
            *sample += toned * gain;
        }
    }
}
