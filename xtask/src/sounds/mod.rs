//! Each tune as a WAV file, a plot and a row of figures, by which to judge it.

mod plot;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use laberinto_media::sound::{Album, Layer, Mixer, Tune};

use crate::files;

/// The sample rate of everything rendered, in hertz.
const RATE: u32 = 48_000;
/// The seconds allowed for echoes after the end of a tune.
const MAX_ECHO_SECONDS: f64 = 5.0;
/// The samples either side of a loop's seam that count as part of it.
const SEAM: usize = 96;

/// Renders every tune of each `.tunes` file among `paths`.
pub(crate) fn render(paths: &[PathBuf]) -> Result<()> {
    let captions = files::caption_font()?;
    let folder = files::output("sounds")?;
    print(&format!("{:24} seconds ticks peak dB  RMS dB   seam", "tune"))?;
    for path in files::find(paths, "tunes")? {
        let mut album = Album::default();
        let added = album.add(&files::read(&path)?);
        added.with_context(|| path.display().to_string())?;
        for (name, tune) in album.iter() {
            let samples = play_once(tune);
            print(&figures(name, tune, &samples))?;
            save_wave(&samples, &folder.join(format!("{name}.wav")))?;
            let plot = plot::draw(name, tune, &samples, &captions)?;
            fs::write(folder.join(format!("{name}.png")), plot.to_png()?)?;
        }
    }
    Ok(print(&format!("WAV and PNG files are in {}", folder.display()))?)
}

/// Prints a `line`. It is no error if the reader has closed the pipe, as `head`
/// does, because the files are still wanted.
fn print(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Converts a `level` to decibels, relative to full scale.
fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// How many samples last `seconds`.
fn sample_count(seconds: f64) -> usize {
    (seconds * f64::from(RATE)) as usize
}

/// One pass of a tune, and the echoes that outlast it.
fn play_once(tune: &Tune) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    mixer.play(tune);
    let mut samples =
        vec![0.0; sample_count(tune.seconds() + MAX_ECHO_SECONDS)];
    mixer.fill(&mut samples);
    let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap_or(0);
    samples.truncate(sample_count(tune.seconds()).max(last + 1));
    samples
}

/// The largest step between two samples where a looped tune starts again.
fn seam(tune: &Tune) -> f32 {
    let mut mixer = Mixer::new(RATE);
    mixer.set_loop(Layer::Music, Some(tune));
    let mut samples = vec![0.0; sample_count(tune.seconds()) + SEAM];
    mixer.fill(&mut samples);
    let steps = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    steps.rev().take(2 * SEAM).fold(0.0, f32::max)
}

/// A tune's row of the table.
fn figures(name: &str, tune: &Tune, samples: &[f32]) -> String {
    let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
    let pass = &samples[..sample_count(tune.seconds())];
    let energy: f64 = pass.iter().map(|&level| f64::from(level * level)).sum();
    format!(
        "{name:24} {:7.2} {:5} {:7.1} {:7.1} {:6.3}",
        tune.seconds(),
        tune.ticks(),
        decibels(peak),
        decibels((energy / pass.len() as f64).sqrt() as f32),
        seam(tune),
    )
}

/// Writes the mixer's `samples` as a WAV file.
fn save_wave(samples: &[f32], path: &Path) -> Result<()> {
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)).round() as i16;
    files::save_wave(samples.iter().map(whole), RATE, path)
}
