//! The lines of an `instrument` block.

use std::ops::RangeInclusive;

use super::{Line, Parsed};
use crate::sound::instrument::{Envelope, Instrument, Pass, Vibrato, Wave};

/// Changes the one setting that `line` names.
pub(super) fn apply(line: &Line, to: &mut Instrument) -> Parsed<()> {
    let filter = |pass| Ok(Some((pass, envelope(line, 20.0..=20_000.0)?)));
    let seconds = |range| Ok(line.value(range)? as f32 / 1000.0);
    match line.keyword {
        "wave" => to.wave = wave(line)?,
        "volume" => to.volume = envelope(line, 0.0..=200.0)?,
        "duty" => to.duty = envelope(line, 1.0..=99.0)?,
        "pitch" => to.pitch = envelope(line, -96.0..=96.0)?,
        "vibrato" => to.vibrato = vibrato(line)?,
        "arpeggio" => to.arpeggio = seconds(5.0..=1000.0)?,
        "lowpass" => to.filter = filter(Pass::Low)?,
        "bandpass" => to.filter = filter(Pass::Band)?,
        "highpass" => to.filter = filter(Pass::High)?,
        "resonance" => to.resonance = line.value(0.5..=10.0)? as f32,
        "gate" => to.gate = line.value(5.0..=100.0)? as f32 / 100.0,
        "release" => to.release = seconds(3.0..=2000.0)?,
        "drum" => to.drum = Some(line.pitch(&line.words.join(" "))?),
        other => return line.fail(format!("an instrument has no `{other}`")),
    }
    Ok(())
}

/// Reads the name of a wave.
fn wave(line: &Line) -> Parsed<Wave> {
    match line.words[..] {
        ["pulse"] => Ok(Wave::Pulse),
        ["triangle"] => Ok(Wave::Triangle),
        ["noise"] => Ok(Wave::Noise),
        _ => line.expected("pulse|triangle|noise"),
    }
}

/// Reads a depth, a rate and a delay.
fn vibrato(line: &Line) -> Parsed<Vibrato> {
    let [depth, rate, delay] = line.words[..] else {
        return line.expected("SEMITONES HERTZ DELAY");
    };
    Ok(Vibrato {
        depth: line.number(depth, 0.0..=24.0)? as f32,
        rate: line.number(rate, 0.0..=100.0)? as f32,
        delay: line.number(delay, 0.0..=10_000.0)? as f32 / 1000.0,
    })
}

/// Reads a first value, and then points such as `60@120` or `0@100%`.
fn envelope(line: &Line, range: RangeInclusive<f64>) -> Parsed<Envelope> {
    let misspelt = || line.expected("VALUE [VALUE@TIME ...]");
    let [first, later @ ..] = &line.words[..] else { return misspelt() };
    let value = |word| Ok(line.number(word, range.clone())? as f32);
    let stretches = later.iter().any(|point| point.ends_with('%'));
    let (unit, last, scale) =
        if stretches { ("%", 100.0, 100.0) } else { ("", 60_000.0, 1000.0) };
    let mut points = vec![(0.0, value(first)?)];
    for point in later {
        let Some((height, time)) = point.split_once('@') else {
            return misspelt();
        };
        let Some(time) = time.strip_suffix(unit) else {
            return line.fail("times are all milliseconds or all percentages");
        };
        let time = line.number(time, 0.0..=last)? as f32 / scale;
        if points.last().is_some_and(|before| before.0 >= time) {
            return line.fail(format!("`{point}` must come later"));
        }
        points.push((time, value(height)?));
    }
    Ok(Envelope { points, stretches })
}
