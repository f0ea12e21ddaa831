//! Where tasks find the assets and leave what they make.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};
use laberinto_media::picture::{Canvas, Font};
use walkdir::{DirEntry, WalkDir};

/// The workspace's folder: the nearest one upwards that holds a lock file.
pub(crate) fn root() -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|at| at.join("Cargo.lock").is_file());
    Ok(root.context("run this inside the workspace")?.to_owned())
}

/// The folder of all the art, sounds and texts.
pub(crate) fn assets() -> Result<PathBuf> {
    Ok(root()?.join("crates/views/assets"))
}

/// The files that end in `.extension` among `paths` and below them, in order.
/// With no `paths`, the search covers all the assets.
pub(crate) fn find(paths: &[PathBuf], extension: &str) -> Result<Vec<PathBuf>> {
    let paths = if paths.is_empty() { &[assets()?] } else { paths };
    let mut found = Vec::new();
    for entry in paths.iter().flat_map(WalkDir::new) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|end| end == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// The repository's files in `folder` and below it that have one of these
/// `extensions`, in order. Each path starts at `root`, and has forward slashes.
pub(crate) fn list(
    root: &Path,
    folder: &str,
    extensions: &[&str],
) -> Result<Vec<String>> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || is_generated(&name))
    };
    let walk = WalkDir::new(root.join(folder)).sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk.into_iter().filter_entry(is_ours) {
        let path = entry?.into_path();
        let extension = path.extension().and_then(OsStr::to_str);
        if extension.is_some_and(|extension| extensions.contains(&extension)) {
            let path = path.strip_prefix(root)?.to_string_lossy();
            found.push(path.replace('\\', "/"));
        }
    }
    Ok(found)
}

/// Whether a folder of this `name` is made by a tool, and so is no part of the
/// repository.
pub(crate) fn is_generated(name: &str) -> bool {
    ["target", "node_modules", "venv"].contains(&name)
}

/// A file's text, or an error that names the file.
pub(crate) fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

/// The folder `target/{name}`, which is made if it is missing.
pub(crate) fn output(name: &str) -> Result<PathBuf> {
    let folder = root()?.join("target").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// A name for what is made from an asset: `pacman/hero.sprites` gives
/// `pacman-hero`.
pub(crate) fn label(asset: &Path) -> String {
    let folder = asset.parent().and_then(Path::file_name).unwrap_or_default();
    let stem = asset.file_stem().unwrap_or_default();
    format!("{}-{}", folder.display(), stem.display())
}

/// The arcade's small font, for captions.
pub(crate) fn caption_font() -> Result<Font> {
    font("small")
}

/// The arcade's font of a `size`, which is `small` or `large`.
pub(crate) fn font(size: &str) -> Result<Font> {
    let path = assets()?.join(format!("cabinet/{size}.font"));
    Font::parse(&read(&path)?).with_context(|| path.display().to_string())
}

/// Writes a PNG file and says where.
pub(crate) fn save(canvas: &Canvas, path: &Path) -> Result<()> {
    fs::write(path, canvas.to_png()?)?;
    println!("{}", path.display());
    Ok(())
}

/// Writes a mono WAV file, of `rate` samples a second.
pub(crate) fn save_wave(
    mut samples: impl Iterator<Item = i16>,
    rate: u32,
    path: &Path,
) -> Result<()> {
    let format = WavSpec {
        channels: 1,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::create(path, format)?;
    samples.try_for_each(|sample| writer.write_sample(sample))?;
    Ok(writer.finalize()?)
}
