//! The text layout that sheets and fonts share: a heading, and under it
//! frames drawn side by side.

use super::sprite::{Ink, Sprite};
use crate::AssetError;

/// A heading and the rows of pixels under it.
pub(super) struct Block<'a> {
    /// The heading's line, counted from 1.
    pub(super) line: usize,
    /// The heading, less its keyword.
    pub(super) heading: &'a str,
    /// Each row, with its line.
    rows: Vec<(usize, &'a str)>,
}

/// Cuts `text` at each line that opens with `keyword` and a space. Blank
/// lines and those that open with `#` are passed over.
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
        let blank = |&width: &usize| Sprite {
            width: width as i32,
            height: self.rows.len() as i32,
            inks: Vec::with_capacity(width * self.rows.len()),
            ..Sprite::default()
        };
        let mut frames: Vec<Sprite> = expected.iter().map(blank).collect();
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
                    frame.inks.push(ink(letter, line)?);
                }
            }
        }
        Ok(frames)
    }
}

/// The pixel spelled `letter`, or a complaint about `line`.
pub(super) fn ink(letter: char, line: usize) -> Result<Ink, AssetError> {
    let unknown = || format!("`{letter}` is not in the palette");
    Ink::spelled(letter).ok_or_else(|| AssetError::new(line, unknown()))
}
