//! A tune as it is played: notes at their times, with no bars or sections left.

use std::sync::Arc;

use super::instrument::Instrument;

/// The names of the voices, each of which plays one note at a time.
pub(super) const VOICES: [&str; 4] = ["lead", "second", "bass", "drums"];

/// A piece of music or a sound effect. A clone is cheap and is the same tune.
#[derive(Clone, Debug)]
pub struct Tune {
    /// The voices that have notes, and their echoes.
    pub(super) tracks: Arc<[Track]>,
    /// The length of one pass, in seconds.
    pub(super) seconds: f64,
}

/// The notes of one voice, or an echo of them.
#[derive(Clone, Debug)]
pub(super) struct Track {
    /// An index into [`VOICES`].
    pub(super) voice: usize,
    /// The notes, in order and without overlap.
    pub(super) notes: Arc<[Note]>,
    /// Seconds behind the written time: zero unless this is an echo.
    pub(super) delay: f64,
    /// Scales every note.
    pub(super) gain: f32,
}

/// One sound of one voice.
#[derive(Clone, Debug)]
pub struct Note {
    /// Seconds from the start of the tune.
    pub start: f64,
    /// How long it sounds.
    pub seconds: f64,
    /// In semitones as MIDI counts them: 69 is the A of 440 Hz.
    pub(super) pitch: f32,
    /// Semitones that the pitch slides by, from start to end.
    pub(super) slide: f32,
    /// Semitones above `pitch` to take in turn, starting with 0.
    pub(super) chord: Arc<[u8]>,
    /// Whether the pitch is the instrument's own, which no change of key moves.
    pub(super) is_drum: bool,
    /// Scales the instrument's volume.
    pub(super) gain: f32,
    /// What it sounds like.
    pub(super) instrument: Arc<Instrument>,
}

impl Tune {
    /// The length of one pass in sixtieths of a second, without echoes.
    pub fn ticks(&self) -> u32 {
        ((self.seconds * 60.0).round() as u32).max(1)
    }

    /// The exact length of one pass, without echoes.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The written notes, each with its voice: 0 for the lead to 3 for drums.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &Note)> {
        let written = self.tracks.iter().filter(|track| track.delay == 0.0);
        written.flat_map(|track| {
            track.notes.iter().map(|note| (track.voice, note))
        })
    }

    /// Whether one is a clone of the other.
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tracks, &other.tracks)
    }

    /// A new tune: this one in another key.
    pub(super) fn transposed(&self, semitones: f32) -> Self {
        let shift = |note: &Note| note.transposed(semitones);
        let tracks = self.tracks.iter().map(|track| Track {
            notes: track.notes.iter().map(shift).collect(),
            ..*track
        });
        Self { tracks: tracks.collect(), seconds: self.seconds }
    }
}

impl Note {
    /// The pitch `age` seconds into the note, with its slide, chord and
    /// vibrato, in semitones as MIDI counts them: 69 is the A of 440 Hz.
    pub fn pitch_at(&self, age: f32) -> f32 {
        let length = self.seconds as f32;
        let turn = (age / self.instrument.arpeggio) as usize;
        self.pitch
            + self.slide * age / length
            + f32::from(self.chord[turn % self.chord.len()])
            + self.instrument.pitch.at(age, length)
            + self.instrument.vibrato.at(age)
    }

    /// The gain `age` seconds into the note, which is zero at both ends.
    pub(super) fn gain_at(&self, age: f32) -> f32 {
        self.gain * self.instrument.gain_at(age, self.seconds as f32)
    }

    /// The same note in another key.
    pub(super) fn transposed(&self, semitones: f32) -> Self {
        let shift = if self.is_drum { 0.0 } else { semitones };
        Self { pitch: self.pitch + shift, ..self.clone() }
    }
}
