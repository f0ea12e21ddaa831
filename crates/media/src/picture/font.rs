//! Proportional pixel fonts, read from text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::{Canvas, Colour, Sprite, Style, blocks};
use crate::AssetError;

/// The gap between two letters, in pixels.
const LETTER_SPACING: i32 = 1;
/// The symbols that name invisible characters in a font's file: the space, the
/// no-break space, the narrow no-break space and the soft hyphen.
const VISIBLE_NAMES: [(char, char); 4] =
    [('␣', ' '), ('⍽', '\u{a0}'), ('⌴', '\u{202f}'), ('╌', '\u{ad}')];

/// A typeface of one size.
///
/// ```text
/// # A heading names the glyphs drawn under it. All are of one height, and
/// # `␣` names the space. A font needs `?`, which stands in for what it lacks.
/// glyphs I?␣
/// w ww. ..
/// w ..w ..
/// w .w. ..
/// ```
#[derive(Clone, Debug, Default)]
pub struct Font {
    /// The picture of each character. Only its silhouette is used.
    glyphs: BTreeMap<char, Sprite>,
    /// The glyph of each ASCII character, which is quicker to find here.
    ascii: Vec<Sprite>,
    /// Drawn for any character without a glyph.
    fallback: Sprite,
}

impl Font {
    /// Reads a font.
    ///
    /// # Errors
    /// At the first line that is not as the example above shows.
    pub fn parse(text: &str) -> Result<Self, AssetError> {
        let mut glyphs = BTreeMap::new();
        let mut height = None;
        for block in blocks::split(text, "glyphs")? {
            let fail = |cause: &str| Err(AssetError::new(block.line, cause));
            let frames = block.frames()?;
            if frames.len() != block.heading.chars().count() {
                return fail(
                    "the glyphs named and those drawn differ in number",
                );
            }
            for (name, frame) in block.heading.chars().zip(frames) {
                if *height.get_or_insert(frame.height) != frame.height {
                    return fail("these glyphs are not as tall as the first");
                }
                let invisible = VISIBLE_NAMES.iter().find(|row| row.0 == name);
                let name = invisible.map_or(name, |row| row.1);
                if glyphs.insert(name, frame).is_some() {
                    return fail(&format!("`{name}` is drawn twice"));
                }
            }
        }
        let fallback = glyphs.get(&'?').cloned();
        let fallback =
            fallback.ok_or(AssetError::new(1, "`?` has no glyph"))?;
        let mut font = Self { glyphs, ascii: Vec::new(), fallback };
        font.ascii = ('\0'..='~').map(|at| font.glyph(at).clone()).collect();
        Ok(font)
    }

    /// The pixels from the top of an accented capital to the foot of a `g`.
    pub fn height(&self) -> i32 {
        self.fallback.height
    }

    /// Whether `character` has a glyph of its own.
    pub fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    /// The width of one line of `text`, in pixels.
    pub fn width(&self, text: &str) -> i32 {
        let advance = |character| self.glyph(character).width + LETTER_SPACING;
        (composed(text).chars().map(advance).sum::<i32>() - LETTER_SPACING)
            .max(0)
    }

    /// Breaks `text` at spaces and line ends into lines of at most `width`.
    /// A word that is wider still gets a line to itself. A no-break space
    /// counts as part of a word.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ') {
                let longer = format!("{line} {word}");
                if line.is_empty() {
                    line = word.to_owned();
                } else if self.width(&longer) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        lines
    }

    /// What to draw for `character`.
    fn glyph(&self, character: char) -> &Sprite {
        let ascii = self.ascii.get(character as usize);
        ascii.or_else(|| self.glyphs.get(&character)).unwrap_or(&self.fallback)
    }
}

/// Joins each letter of `text` with the accents that follow it, which Unicode
/// calls NFC. A font has a glyph for `é` but none for a lone accent, and some
/// systems, such as macOS in its file names, keep the two apart.
fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

impl Canvas {
    /// Writes one line with its top left corner at (`x`, `y`).
    pub fn write(
        &mut self,
        font: &Font,
        text: &str,
        x: i32,
        y: i32,
        colour: Colour,
    ) {
        self.write_styled(font, text, x, y, Style::PLAIN.tinted(colour, 255));
    }

    /// Like [`Canvas::write`], but enlarged or faded, in the style's tint.
    pub fn write_styled(
        &mut self,
        font: &Font,
        text: &str,
        mut x: i32,
        y: i32,
        style: Style,
    ) {
        for character in composed(text).chars() {
            let glyph = font.glyph(character);
            self.draw_styled(glyph, x, y, style);
            x += (glyph.width + LETTER_SPACING) * style.scale;
        }
    }
}
