//! The words of a voice: notes, rests and ties between bar lines.

use std::iter;
use std::sync::Arc;

use super::{Instruments, Line, Parsed};
use crate::sound::Note;
use crate::sound::instrument::Instrument;

/// The marks that may follow a note, with what they do to its gain.
const ACCENTS: [(char, f32); 2] = [('!', 1.3), ('?', 0.55)];
/// The error in steps that adding up thirds may leave.
pub(super) const ROUNDING: f64 = 1e-6;

/// What a voice does for a while.
#[derive(Clone)]
pub(super) enum Action {
    /// Falls silent.
    Rest,
    /// Goes on as it was.
    Tie,
    /// Starts a note, whose time and length are yet to be set.
    Play(Note),
}

/// Actions, each with its length in steps.
pub(super) type Bar = Vec<(Action, f64)>;

/// Reads the lines of one voice, and keeps its settings from line to line.
#[derive(Clone)]
pub(super) struct VoiceReader {
    /// The instrument that was last chosen with `@`.
    instrument: Option<Arc<Instrument>>,
    /// The gain that was last set with `*`.
    gain: f32,
}

/// The length of a bar, in steps.
pub(super) fn steps(bar: &Bar) -> f64 {
    bar.iter().map(|(_, steps)| steps).sum()
}

impl Default for VoiceReader {
    fn default() -> Self {
        Self { instrument: None, gain: 1.0 }
    }
}

impl VoiceReader {
    /// Adds the bars of `line` to `bars`, and checks that each has `metre`
    /// steps. With no metre, the line is one bar of any length.
    pub(super) fn read(
        &mut self,
        line: &Line,
        metre: Option<f64>,
        instruments: &Instruments,
        bars: &mut Vec<Bar>,
    ) -> Parsed<()> {
        if metre.is_none() && line.words.contains(&"|") {
            return line.fail("bar lines need `bar STEPS` before them");
        }
        let written = line.words.split(|&word| word == "|");
        for (number, words) in (1..).zip(written.filter(|bar| !bar.is_empty()))
        {
            if let [word] = words
                && let Some(count) = word.strip_prefix('%')
            {
                repeat(line, count, bars)?;
                continue;
            }
            let bar = self.bar(line, words, instruments)?;
            let found = steps(&bar);
            match metre {
                _ if bar.is_empty() => {}
                Some(expected) if (found - expected).abs() > ROUNDING => {
                    let fault = format!("has {found} steps, not {expected}");
                    return line.fail(format!("bar {number} {fault}"));
                }
                _ => bars.push(bar),
            }
        }
        Ok(())
    }

    /// Reads the words between two bar lines.
    fn bar(
        &mut self,
        line: &Line,
        words: &[&str],
        instruments: &Instruments,
    ) -> Parsed<Bar> {
        let mut bar = Bar::new();
        for word in words {
            if let Some(name) = word.strip_prefix('@') {
                let instrument = line.earlier(name, instruments.get(name))?;
                self.instrument = Some(Arc::clone(instrument));
            } else if let Some(percent) = word.strip_prefix('*') {
                self.gain = line.number(percent, 0.0..=200.0)? as f32 / 100.0;
            } else {
                let (sound, steps) =
                    word.split_once(':').unwrap_or((word, "1"));
                let action = match sound {
                    "." => Action::Rest,
                    "-" => Action::Tie,
                    _ => Action::Play(self.note(line, sound, instruments)?),
                };
                bar.push((action, line.number(steps, 0.1..=1000.0)?));
            }
        }
        Ok(bar)
    }

    /// Reads a drum's name, or `PITCH[>PITCH][+CHORD]`, and any accent.
    fn note(
        &self,
        line: &Line,
        word: &str,
        instruments: &Instruments,
    ) -> Parsed<Note> {
        let accented = ACCENTS
            .iter()
            .find_map(|&(mark, gain)| Some((word.strip_suffix(mark)?, gain)));
        let (word, accent) = accented.unwrap_or((word, 1.0));
        let (word, digits) = word.split_once('+').unwrap_or((word, ""));
        let drum =
            instruments.get(word).and_then(|drum| Some((drum, drum.drum?)));
        let (instrument, from, to) = if let Some((drum, pitch)) = drum {
            (drum, pitch, pitch)
        } else {
            let (from, to) = word.split_once('>').unwrap_or((word, word));
            let (from, to) = (line.pitch(from)?, line.pitch(to)?);
            let Some(instrument) = &self.instrument else {
                return line.fail("choose an `@instrument` before any note");
            };
            (instrument, from, to)
        };
        Ok(Note {
            start: 0.0,
            seconds: 0.0,
            pitch: from,
            slide: to - from,
            chord: chord(line, digits)?,
            is_drum: drum.is_some(),
            gain: self.gain * accent,
            instrument: Arc::clone(instrument),
        })
    }
}

/// Reads the semitones of a chord above its lowest note, a hex digit for each.
fn chord(line: &Line, digits: &str) -> Parsed<Arc<[u8]>> {
    let read = |digit: char| match digit.to_digit(16) {
        Some(semitones) => Ok(semitones as u8),
        None => line.fail(format!("`+{digits}` is no chord, as `+47` is")),
    };
    iter::once(Ok(0)).chain(digits.chars().map(read)).collect()
}

/// Plays the last `count` bars again, or the last one if `count` is empty.
fn repeat(line: &Line, count: &str, bars: &mut Vec<Bar>) -> Parsed<()> {
    let number = if count.is_empty() { Some(1) } else { count.parse().ok() };
    match number.and_then(|number| bars.len().checked_sub(number)) {
        Some(first) => {
            bars.extend_from_within(first..);
            Ok(())
        }
        None => line.fail(format!("`%{count}` has no such bars to repeat")),
    }
}
