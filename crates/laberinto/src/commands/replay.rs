//! `laberinto replay`: watches a replay, verifies it, or films it.

use std::io;
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use laberinto_arcade::{Arcade, Recording};
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::replay::MOST_BYTES;

use super::Flags;
use crate::failure::{self, Failure};
use crate::files;
use crate::gif_file::{self, GifFile};

/// Does with the replay what the flags say.
pub(super) fn run(flags: &Flags) -> Result<(), Failure> {
    let (texts, path) =
        (flags.texts, flags.path("file").unwrap_or(Path::new("")));
    let span = (flags.time("from")?, flags.time("to")?);
    let bytes = files::read_up_to(path, MOST_BYTES as u64)
        .map_err(|error| Failure::file("failure.read", path, &error, texts))?;
    let mut recording = Recording::read(&bytes).map_err(|error| {
        Failure::new(texts.describe_replay(&error)).about(path)
    })?;
    if let Some(gif) = flags.path("gif") {
        film(&mut recording, span, gif, flags)?;
    }
    if flags.is_on("verify") {
        recording.seek(recording.ticks());
        failure::printed(recording.write_json(&mut io::stdout().lock()), texts)
    } else if flags.has("gif") {
        Ok(())
    } else {
        super::open(
            Arcade::watching(recording, super::launch(flags)?),
            None,
            flags,
        )
    }
}

/// Saves the ticks of `span` as a GIF at `path`.
fn film(
    recording: &mut Recording,
    span: (Option<u32>, Option<u32>),
    path: &Path,
    flags: &Flags,
) -> Result<(), Failure> {
    let (texts, ticks) = (flags.texts, recording.ticks());
    let (first, last) =
        (span.0.unwrap_or(0), span.1.unwrap_or(ticks).min(ticks));
    if first >= last {
        let seconds =
            format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        return Err(Failure::usage(
            texts.get("usage.empty-span"),
            texts.with("usage.span", &[("seconds", &seconds)]),
        ));
    }
    // It shows only on a terminal.
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}");
    let bar = ProgressBar::new((last - first).into())
        .with_style(style.unwrap_or(ProgressStyle::default_bar()));
    recording.seek(first);
    let saved = files::replace(path, |file| {
        let mut gif = GifFile::new(file)?;
        recording.film(
            last,
            gif_file::TICKS_PER_FRAME,
            texts.language(),
            |canvas, tick| {
                bar.set_position((tick - first).into());
                gif.add(canvas)
            },
        )?;
        gif.finish()
    });
    bar.finish_and_clear();
    saved.map_err(|error| Failure::file("failure.write", path, &error, texts))
}
