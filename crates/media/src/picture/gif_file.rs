//! Frames of a game, as an animated GIF.
//!
//! Each frame holds only the pixels that changed, in a palette of its own. That
//! keeps the file small, and nearly always leaves every colour exact.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{Canvas, Colour, Rect};

/// How long each frame shows, in hundredths of a second. That is exactly three
/// sixtieths.
const DELAY: u16 = 5;
/// The palette's last entry, which leaves a pixel as it was.
const UNCHANGED: u8 = u8::MAX;

/// A GIF being written, of twenty frames a second.
pub struct GifFile<W: Write> {
    /// Compresses the frames.
    encoder: Encoder<BufWriter<W>>,
    /// What the GIF shows so far; none for a pixel not drawn yet.
    shown: Vec<Option<u32>>,
}

impl<W: Write> GifFile<W> {
    /// Begins a GIF that loops, for frames with these `bounds`.
    pub fn new(output: W, bounds: Rect) -> io::Result<Self> {
        let (width, height) = (bounds.width as u16, bounds.height as u16);
        let mut encoder =
            Encoder::new(BufWriter::new(output), width, height, &[])
                .map_err(into_io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io_error)?;
        Ok(Self {
            encoder,
            shown: vec![None; usize::from(width) * usize::from(height)],
        })
    }

    /// Adds a frame. A colour that its palette has no room for is drawn as the
    /// nearest that is there, and corrected by a later frame.
    pub fn add(&mut self, canvas: &Canvas) -> io::Result<()> {
        let changed = canvas
            .pixels()
            .iter()
            .zip(&self.shown)
            .filter(|&(&pixel, &old)| Some(pixel) != old);
        let palette = commonest(changed.map(|(&pixel, _)| pixel));
        let mut entries: HashMap<u32, u8> = HashMap::new();
        let mut draw = |(&pixel, old): (&u32, &mut Option<u32>)| {
            if Some(pixel) == *old {
                return UNCHANGED;
            }
            let entry = *entries
                .entry(pixel)
                .or_insert_with(|| nearest(&palette, pixel));
            *old = Some(palette[usize::from(entry)]);
            entry
        };
        let pixels: Vec<u8> = canvas
            .pixels()
            .iter()
            .zip(&mut self.shown)
            .map(&mut draw)
            .collect();
        let mut channels: Vec<u8> = palette
            .iter()
            .flat_map(|&colour| Colour(colour).channels())
            .collect();
        channels.resize(3 * 256, 0);
        let frame = Frame::from_palette_pixels(
            canvas.bounds().width as u16,
            canvas.bounds().height as u16,
            pixels,
            channels,
            Some(UNCHANGED),
        );
        self.encoder
            .write_frame(&Frame {
                delay: DELAY,
                dispose: DisposalMethod::Keep,
                ..frame
            })
            .map_err(into_io_error)
    }

    /// Stays on the last frame for a further `delay`, in hundredths of a
    /// second.
    pub fn hold(&mut self, delay: u16) -> io::Result<()> {
        let nothing = Frame::from_palette_pixels(1, 1, [0], [0; 6], Some(0));
        let dispose = DisposalMethod::Keep;
        let frame = Frame { delay, dispose, ..nothing };
        self.encoder.write_frame(&frame).map_err(into_io_error)
    }

    /// Its output, which lacks the last few bytes until it is finished.
    pub fn output(&self) -> &W {
        self.encoder.get_ref().get_ref()
    }

    /// Ends the file, and returns its output.
    pub fn finish(self) -> io::Result<W> {
        let mut output = self.encoder.into_inner().map_err(into_io_error)?;
        output.flush()?;
        Ok(output.into_inner()?)
    }
}

/// As many of the commonest colours among `pixels` as a palette has room for.
fn commonest(pixels: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut counts: HashMap<u32, u32> = HashMap::new();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours: Vec<u32> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    colours.truncate(UNCHANGED.into());
    colours
}

/// The entry of `palette` that is most like `pixel`.
fn nearest(palette: &[u32], pixel: u32) -> u8 {
    let distance = |&(_, &colour): &(u8, &u32)| -> u32 {
        let pairs =
            Colour(colour).channels().into_iter().zip(Colour(pixel).channels());
        pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    (0..=u8::MAX).zip(palette).min_by_key(distance).map_or(0, |found| found.0)
}

/// Unwraps the system's own error if there is one, so that it can be described
/// in the user's language.
fn into_io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
