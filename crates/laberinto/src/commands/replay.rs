//! `laberinto replay`: watches a replay, verifies it, or exports a GIF.

use std::io;
use std::path::Path;
use std::time::Duration;

use laberinto_arcade::{App, Recording, ReplayLoader, SCREEN};
use laberinto_media::picture::GifFile;
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::replay::{MOST_BYTES, ReplayError};

use super::Flags;
use super::progress::progress_bar;
use crate::error::{self, CommandError};
use crate::files;
use crate::output::Output;
use crate::window::ReplayFiles;

/// How often the progress of loading is shown.
const BAR_INTERVAL: Duration = Duration::from_millis(200);
/// For how many ticks each frame of a [`GifFile`] shows.
const GIF_FRAME_TICKS: u32 = 3;

/// Watches, verifies or exports the replay, as the flags say.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, path) =
        (flags.texts, flags.path("file").unwrap_or(Path::new("")));
    let span = (flags.time("from")?, flags.time("to")?);
    let bytes = files::read_input(path, MOST_BYTES, texts)?;
    let refused =
        |error| CommandError::new(texts.describe_replay(&error)).about(path);
    let loader = ReplayLoader::read(&bytes).map_err(refused)?;
    if !flags.is_on("verify") && !flags.has("gif") {
        let app = App::loading(loader, super::launch(flags)?);
        let files = ReplayFiles { watched: Some(path), recorded: None };
        return super::open(app.map_err(refused)?, files, flags, |_| {});
    }
    let mut recording = load(loader).map_err(refused)?;
    if let Some(gif) = flags.output("gif") {
        save_gif(&mut recording, span, &gif, flags)?;
    }
    if !flags.is_on("verify") {
        return Ok(());
    }
    recording.seek(recording.ticks());
    error::check_output(recording.write_json(&mut io::stdout().lock()), texts)
}

/// Verifies all of a replay, with a progress bar if that takes long.
fn load(mut loader: ReplayLoader) -> Result<Recording, ReplayError> {
    let bar = progress_bar(loader.progress().1);
    while !loader.work_for(BAR_INTERVAL, super::stopwatch)? {
        bar.set_position(loader.progress().0.into());
    }
    loader.finish()
}

/// Saves the ticks of `span` to `output` as a GIF.
fn save_gif(
    recording: &mut Recording,
    span: (Option<u32>, Option<u32>),
    output: &Output,
    flags: &Flags,
) -> Result<(), CommandError> {
    let (texts, ticks) = (flags.texts, recording.ticks());
    let (first, last) =
        (span.0.unwrap_or(0), span.1.unwrap_or(ticks).min(ticks));
    if first >= last {
        let seconds =
            format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        return Err(CommandError::usage(
            texts.get("usage.empty-span"),
            texts.with("usage.span", &[("seconds", &seconds)]),
        ));
    }
    let bar = progress_bar(last - first);
    recording.seek(first);
    let saved = output.write_with(|file| {
        let mut gif = GifFile::new(file, SCREEN)?;
        recording.film(
            last,
            GIF_FRAME_TICKS,
            texts.language(),
            |canvas, tick| {
                bar.set_position((tick - first).into());
                gif.add(canvas)
            },
        )?;
        gif.finish().map(drop)
    });
    saved.map_err(|error| output.explain(&error, texts))
}
