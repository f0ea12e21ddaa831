//! The lines of a `tune` block, and how its sections become notes in time.

use std::sync::Arc;

use super::bars::{self, Action, Bar, ROUNDING, VoiceReader};
use super::{Instruments, Line, Parsed};
use crate::sound::tune::{Note, Track, Tune, VOICES};

/// How many times an echo repeats a note, each time fainter.
const ECHOES: i32 = 2;

/// A stretch of a tune that the order can name.
struct Section<'a> {
    /// The line that opens it, whose first word is its name.
    heading: &'a Line<'a>,
    /// The bars of each voice.
    voices: [Vec<Bar>; VOICES.len()],
}

/// A tune as it is written.
#[derive(Default)]
struct Score<'a> {
    /// The seconds in a step.
    step: Option<f64>,
    /// The steps in a bar.
    metre: Option<f64>,
    /// The share of a step by which every second step comes late.
    lag: f64,
    /// Scales the whole tune.
    gain: f32,
    /// For each voice that echoes, the delay in steps and the gain.
    echoes: [Option<(f64, f32)>; VOICES.len()],
    /// The reader of each voice.
    readers: [VoiceReader; VOICES.len()],
    /// The sections. The first holds what comes before any `section` line.
    sections: Vec<Section<'a>>,
    /// The `order` line. With none, sections play as they are written.
    order: Option<&'a Line<'a>>,
}

/// Reads the tune that `heading` opens.
pub(super) fn read(
    heading: &Line,
    body: &[Line],
    instruments: &Instruments,
) -> Parsed<Tune> {
    let sections = vec![Section::new(heading)];
    let mut score = Score { gain: 1.0, sections, ..Score::default() };
    for line in body {
        score.read_line(line, instruments)?;
    }
    if score.metre.is_some() {
        score.sections.iter().try_for_each(Section::check)?;
    }
    let Some(step) = score.step else {
        return heading.fail("the tune needs a `tempo` or a `step`");
    };
    let order = score.order()?;
    let tracks: Arc<[Track]> = (0..VOICES.len())
        .flat_map(|voice| score.tracks(voice, &order, step))
        .collect();
    if tracks.is_empty() {
        return heading.fail("the tune has no notes");
    }
    let steps = order.iter().map(|(section, _)| section.steps()).sum();
    Ok(Tune { tracks, seconds: score.swung(steps) * step })
}

/// The index of the voice called `name`.
fn voice(line: &Line, name: &str) -> Parsed<usize> {
    let fail = || line.fail(format!("a tune has no `{name}`"));
    VOICES.iter().position(|&voice| voice == name).map_or_else(fail, Ok)
}

impl<'a> Section<'a> {
    /// A section with no bars yet.
    fn new(heading: &'a Line<'a>) -> Self {
        Self { heading, voices: Default::default() }
    }

    /// The length of its longest voice.
    fn steps(&self) -> f64 {
        let length = |bars: &Vec<Bar>| bars.iter().map(bars::steps).sum();
        self.voices.iter().map(length).fold(0.0, f64::max)
    }

    /// Makes sure that the voices which play all have as many bars.
    fn check(&self) -> Parsed<()> {
        let most = self.voices.iter().map(Vec::len).max().unwrap_or_default();
        for (name, bars) in VOICES.iter().zip(&self.voices) {
            let count = bars.len();
            if count != 0 && count != most {
                let cause = format!("`{name}` has {count} bars, not {most}");
                return self.heading.fail(cause);
            }
        }
        Ok(())
    }
}

impl<'a> Score<'a> {
    /// Reads one line.
    fn read_line(
        &mut self,
        line: &'a Line<'a>,
        instruments: &Instruments,
    ) -> Parsed<()> {
        match (line.keyword, &line.words[..]) {
            ("tempo" | "step" | "bar" | "swing", _) if self.has_bars() => {
                return line.fail("the timing comes before the notes");
            }
            ("tempo", [beats, steps]) => {
                let beats = line.number(beats, 20.0..=400.0)?;
                self.step =
                    Some(60.0 / beats / line.number(steps, 1.0..=12.0)?);
            }
            ("tempo", _) => return line.expected("BEATS STEPS"),
            ("step", _) => self.step = Some(line.value(5.0..=5000.0)? / 1000.0),
            ("bar", _) => self.metre = Some(line.value(1.0..=96.0)?),
            ("swing", _) => self.lag = line.value(50.0..=75.0)? / 50.0 - 1.0,
            ("level", _) => self.gain = line.value(0.0..=200.0)? as f32 / 100.0,
            ("echo", [name, steps, percent]) => {
                let delay = line.number(steps, 0.1..=32.0)?;
                let gain = line.number(percent, 1.0..=80.0)? as f32 / 100.0;
                self.echoes[voice(line, name)?] = Some((delay, gain));
            }
            ("echo", _) => return line.expected("VOICE STEPS PERCENT"),
            ("section", [name]) if self.section(line, name).is_ok() => {
                return line.fail(format!("the name `{name}` is used twice"));
            }
            ("section", [_]) => self.sections.push(Section::new(line)),
            ("section", _) => return line.expected("NAME"),
            ("order", _) if self.order.is_none() => self.order = Some(line),
            ("order", _) => return line.fail("a tune has only one order"),
            (name, _) => self.write(voice(line, name)?, line, instruments)?,
        }
        Ok(())
    }

    /// Whether any voice has been written.
    fn has_bars(&self) -> bool {
        self.sections.iter().any(|section| section.steps() > 0.0)
    }

    /// Adds to a voice of the last section: new bars, or another section's.
    fn write(
        &mut self,
        voice: usize,
        line: &Line,
        instruments: &Instruments,
    ) -> Parsed<()> {
        let last = self.sections.len() - 1;
        if let ["=", name] = line.words[..] {
            let copy = self.section(line, name)?.voices[voice].clone();
            self.sections[last].voices[voice].extend(copy);
            return Ok(());
        }
        let bars = &mut self.sections[last].voices[voice];
        self.readers[voice].read(line, self.metre, instruments, bars)
    }

    /// The section that `line` calls `name`.
    fn section(&self, line: &Line, name: &str) -> Parsed<&Section<'a>> {
        let mut named = self.sections[1..].iter();
        line.earlier(name, named.find(|it| it.heading.words == [name]))
    }

    /// The sections as they are played, each with its change of key.
    fn order(&self) -> Parsed<Vec<(&Section<'a>, f32)>> {
        let Some(line) = self.order else {
            return Ok(self.sections.iter().map(|it| (it, 0.0)).collect());
        };
        let mut order = vec![(&self.sections[0], 0.0)];
        for word in &line.words {
            let sign = word.find(['+', '-']);
            let (name, shift) =
                sign.map_or((*word, "0"), |at| word.split_at(at));
            order.push((self.section(line, name)?, line.interval(shift)?));
        }
        Ok(order)
    }

    /// A time in steps, with the first step of each pair made longer by swing.
    fn swung(&self, steps: f64) -> f64 {
        steps + self.lag * (1.0 - (steps % 2.0 - 1.0).abs())
    }

    /// The track of a voice and those of its echoes; none if it has no notes.
    fn tracks(
        &self,
        voice: usize,
        order: &[(&Section, f32)],
        step: f64,
    ) -> Vec<Track> {
        let place = |(note, from, to)| {
            let (start, end) = (self.swung(from) * step, self.swung(to) * step);
            let Note { instrument, .. } = &note;
            let seconds = (end - start) * f64::from(instrument.gate);
            Note { start, seconds, ..note }
        };
        let notes: Arc<[Note]> =
            spans(voice, order).into_iter().map(place).collect();
        let (delay, fading) = self.echoes[voice].unwrap_or_default();
        let repeats = if delay > 0.0 { ECHOES } else { 0 };
        let track = |repeat| Track {
            voice,
            notes: Arc::clone(&notes),
            delay: f64::from(repeat) * delay * step,
            gain: self.gain * fading.powi(repeat),
        };
        (0..=repeats).filter(|_| !notes.is_empty()).map(track).collect()
    }
}

/// The notes of a voice, each with the steps at which it starts and ends.
fn spans(voice: usize, order: &[(&Section, f32)]) -> Vec<(Note, f64, f64)> {
    let mut spans: Vec<(Note, f64, f64)> = Vec::new();
    let mut top = 0.0;
    for &(section, shift) in order {
        let mut now = top;
        for (action, steps) in section.voices[voice].iter().flatten() {
            match (action, spans.last_mut()) {
                (Action::Play(note), _) => {
                    spans.push((note.transposed(shift), now, now + steps));
                }
                (Action::Tie, Some((.., end))) if now - *end < ROUNDING => {
                    *end += steps;
                }
                (Action::Tie | Action::Rest, _) => {}
            }
            now += steps;
        }
        top += section.steps();
    }
    spans
}
