//! What a note sounds like, and how that changes while it lasts.

use std::f32::consts::TAU;

/// The shortest time in which a note rises from silence, in seconds.
const ATTACK: f32 = 0.003;

/// The raw sound of an instrument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    /// Hollow at a duty of 50, and more nasal as the duty falls.
    Pulse,
    /// Round and soft.
    Triangle,
    /// A rumble at low notes and a hiss at high ones.
    Noise,
}

/// The frequencies that a filter lets through.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pass {
    /// Those below the cutoff.
    Low,
    /// Those near it.
    Band,
    /// Those above it.
    High,
}

/// A value that moves in straight lines between points, then stays.
#[derive(Clone, Debug)]
pub(super) struct Envelope {
    /// Times and values. The first time is zero and the others rise.
    pub(super) points: Vec<(f32, f32)>,
    /// Whether times are shares of the note's length instead of seconds.
    pub(super) stretches: bool,
}

/// A regular rise and fall of the pitch.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Vibrato {
    /// How far the pitch moves each way, in semitones.
    pub(super) depth: f32,
    /// The frequency of the movement, in hertz.
    pub(super) rate: f32,
    /// Seconds before it starts, so that short notes stay plain.
    pub(super) delay: f32,
}

/// Everything about a note but its pitch, time and accent.
#[derive(Clone, Debug)]
pub(super) struct Instrument {
    /// The raw sound, before the filter and the volume.
    pub(super) wave: Wave,
    /// The volume, in percent.
    pub(super) volume: Envelope,
    /// The percentage of each cycle that a pulse spends high.
    pub(super) duty: Envelope,
    /// Semitones added to the note.
    pub(super) pitch: Envelope,
    /// The vibrato, which is added to the pitch too.
    pub(super) vibrato: Vibrato,
    /// Seconds on each note of a chord.
    pub(super) arpeggio: f32,
    /// The kind of filter and its cutoff in hertz.
    pub(super) filter: Option<(Pass, Envelope)>,
    /// How much the filter rings at its cutoff: its Q.
    pub(super) resonance: f32,
    /// The share of its written length for which a note sounds.
    pub(super) gate: f32,
    /// Seconds of fading with which a note ends.
    pub(super) release: f32,
    /// The pitch played when a bar names the instrument in place of a note.
    pub(super) drum: Option<f32>,
}

impl Envelope {
    /// An envelope that stays at one value.
    fn flat(value: f32) -> Self {
        Self { points: vec![(0.0, value)], stretches: false }
    }

    /// The value `age` seconds into a note of `length` seconds.
    pub(super) fn at(&self, age: f32, length: f32) -> f32 {
        let now = if self.stretches { age / length } else { age };
        let (mut since, mut from) = self.points[0];
        for &(until, to) in &self.points[1..] {
            if now < until {
                return from + (to - from) * (now - since) / (until - since);
            }
            (since, from) = (until, to);
        }
        from
    }
}

impl Vibrato {
    /// Semitones off pitch, `age` seconds into a note.
    pub(super) fn at(self, age: f32) -> f32 {
        self.depth * (TAU * self.rate * (age - self.delay).max(0.0)).sin()
    }
}

impl Default for Instrument {
    /// A plain square wave.
    fn default() -> Self {
        Self {
            wave: Wave::Pulse,
            volume: Envelope::flat(100.0),
            duty: Envelope::flat(50.0),
            pitch: Envelope::flat(0.0),
            vibrato: Vibrato::default(),
            arpeggio: 0.03,
            filter: None,
            resonance: 0.7,
            gate: 1.0,
            release: 0.01,
            drum: None,
        }
    }
}

impl Instrument {
    /// The volume as a factor, ramped at both ends so that no note clicks.
    pub(super) fn gain_at(&self, age: f32, length: f32) -> f32 {
        let edge = (age / ATTACK).min((length - age) / self.release);
        edge.clamp(0.0, 1.0) * self.volume.at(age, length) / 100.0
    }
}
