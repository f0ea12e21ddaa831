//! The text layout that sheets and fonts share: a heading, and under it
//! frames drawn side by side.

use super::sprite::{Ink, Sprite};
use crate::AssetError;

/// A heading and the rows of pixels under it.
pub(super) struct Block<'a> {
    /// The heading's line, counted from 1.
    pub(super) line: usize,
    /// The heading, without its keyword.
    pub(super) heading: &'a str,
    /// Each row, with its line.
    rows: Vec<(usize, &'a str)>,
}

/// Cuts `text` at each line that opens with `keyword` and a space. Blank
/// lines and those that open with `#` are skipped.
pub(super) fn split<'a>(
    text: &'a str,
    keyword: &str,
) -> Result<Vec<Block<'a>>, AssetError> {
    let mut blocks: Vec<Block> = Vec::new();
    for (line, row) in (1..).zip(text.lines().map(str::trim)) {
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        match (row.split_once(' '), blocks.last_mut()) {
            (Some((word, heading)), _) if word == keyword => {
                blocks.push(Block { line, heading, rows: Vec::new() });
            }
            (_, Some(block)) => block.rows.push((line, row)),
            (_, None) => {
                let cause = format!("expected a `{keyword}` heading");
                return Err(AssetError::new(line, cause));
            }
        }
    }
    Ok(blocks)
}

impl Block<'_> {
    /// The frames, from left to right. The first row sets their widths.
    pub(super) fn frames(&self) -> Result<Vec<Sprite>, AssetError> {
        let Some(&(_, first)) = self.rows.first() else {
            return Ok(Vec::new());
        };
        let widths = |row: &str| -> Vec<usize> {
            row.split_ascii_whitespace().map(str::len).collect()
        };
        let expected = widths(first);
        let height = self.rows.len();
        let empty = |&width: &usize| Vec::with_capacity(width * height);
        let mut frames: Vec<Vec<Ink>> = expected.iter().map(empty).collect();
        for &(line, row) in &self.rows {
            let found = widths(row);
            if found != expected {
                let cause =
                    format!("frames are {found:?} wide, not {expected:?}");
                return Err(AssetError::new(line, cause));
            }
            for (frame, letters) in
                frames.iter_mut().zip(row.split_ascii_whitespace())
            {
                for letter in letters.chars() {
                    frame.push(ink(letter, line)?);
                }
            }
        }
        let sprite = |(inks, width): (Vec<Ink>, usize)| {
            Sprite::new(width as i32, height as i32, inks)
        };
        Ok(frames.into_iter().zip(expected).map(sprite).collect())
    }
}

/// The pixel spelled `letter`, or an error that names `line`.
#[inline]
pub(super) fn ink(letter: char, line: usize) -> Result<Ink, AssetError> {
    let unknown = || format!("`{letter}` is not in the palette");
    Ink::spelled(letter).ok_or_else(|| AssetError::new(line, unknown()))
}
