//! Converts the arcade's large pixel font to a TrueType file, for the page's
//! own text.
//!
//! The font's line is one em. So at a `font-size` of as many CSS pixels as the
//! line has rows, each of its pixels is one CSS pixel.

use anyhow::Result;
use laberinto_media::picture::{Canvas, Colour, Font};
use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Bbox, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::os2::{Os2, SelectionFlags};
use write_fonts::tables::post::Post;
use write_fonts::types::{GlyphId, NameId, Version16Dot16};

use super::outline;

/// How many of the file's units one pixel spans.
const PIXEL: i16 = 64;
/// The rows of a line that are above the baseline.
const ASCENT: i16 = 15;
/// The rows of a line that are under the baseline.
const DESCENT: i16 = 3;

/// One character, in the file's units.
struct Glyph {
    outline: SimpleGlyph,
    /// The distance from its origin to the next character's.
    advance: u16,
}

impl Glyph {
    /// Traces what `font` draws for `character`.
    fn new(font: &Font, character: char) -> Self {
        let text = character.to_string();
        let width = font.width(&text);
        let ink = Colour(0xff_ffff);
        let mut canvas = Canvas::new(width, font.height());
        canvas.write(font, &text, 0, 0, ink);
        let pixels: Vec<_> = (0..)
            .zip(canvas.pixels())
            .filter(|&(_, &pixel)| pixel == ink.0)
            .map(|(index, _)| (index % width, index / width))
            .map(|(column, row)| (column as i16, ASCENT - 1 - row as i16))
            .collect();
        let mut outline = SimpleGlyph::default();
        for path in outline::trace(&pixels) {
            let point = |(x, y)| CurvePoint::on_curve(x * PIXEL, y * PIXEL);
            let points: Vec<_> = path.into_iter().map(point).collect();
            outline.contours.push(points.into());
        }
        outline.recompute_bounding_box();
        // Unlike the width of one character, this includes the gap after it.
        let advance = font.width(&text.repeat(2)) - width;
        Self { outline, advance: advance as u16 * PIXEL as u16 }
    }
}

/// A TrueType file with every character of `font`.
pub(super) fn true_type(font: &Font) -> Result<Vec<u8>> {
    let characters: Vec<char> =
        (' '..='\u{ffff}').filter(|&character| font.has(character)).collect();
    // The first glyph of a file stands in for the characters that it lacks.
    let glyphs: Vec<Glyph> = std::iter::once(&'?')
        .chain(&characters)
        .map(|&character| Glyph::new(font, character))
        .collect();
    let numbers = characters.iter().copied().zip((1..).map(GlyphId::new));
    let mut file = FontBuilder::new();
    add_outlines(&mut file, &glyphs)?;
    add_advances(&mut file, &glyphs)?;
    file.add_table(&Cmap::from_mappings(numbers)?)?
        .add_table(&maximums(&glyphs))?
        .add_table(&style(&characters, &glyphs))?
        .add_table(&names())?
        .add_table(&Post {
            version: Version16Dot16::VERSION_3_0,
            underline_position: (-PIXEL).into(),
            underline_thickness: PIXEL.into(),
            ..Post::default()
        })?;
    Ok(file.build())
}

/// The smallest box that holds any of the `glyphs`.
fn bounds(glyphs: &[Glyph]) -> Bbox {
    let boxes = glyphs.iter().map(|glyph| glyph.outline.bbox);
    boxes.fold(Bbox::default(), Bbox::union)
}

/// Adds the outlines of the `glyphs`, their index, and the file's header.
fn add_outlines(file: &mut FontBuilder, glyphs: &[Glyph]) -> Result<()> {
    let mut builder = GlyfLocaBuilder::new();
    for glyph in glyphs {
        builder.add_glyph(&glyph.outline)?;
    }
    let (outlines, index, index_format) = builder.build();
    let Bbox { x_min, y_min, x_max, y_max } = bounds(glyphs);
    file.add_table(&outlines)?.add_table(&index)?.add_table(&Head {
        units_per_em: ((ASCENT + DESCENT) * PIXEL) as u16,
        x_min,
        y_min,
        x_max,
        y_max,
        index_to_loc_format: index_format as i16,
        ..Head::default()
    })?;
    Ok(())
}

/// Adds the tables that say how the `glyphs` are set in a line.
fn add_advances(file: &mut FontBuilder, glyphs: &[Glyph]) -> Result<()> {
    let metric = |glyph: &Glyph| {
        LongMetric::new(glyph.advance, glyph.outline.bbox.x_min)
    };
    let widest = glyphs.iter().map(|glyph| glyph.advance).max();
    file.add_table(&Hmtx::new(glyphs.iter().map(metric).collect(), vec![]))?
        .add_table(&Hhea {
            ascender: (ASCENT * PIXEL).into(),
            descender: (-DESCENT * PIXEL).into(),
            advance_width_max: widest.unwrap_or_default().into(),
            x_max_extent: bounds(glyphs).x_max.into(),
            caret_slope_rise: 1,
            number_of_h_metrics: glyphs.len() as u16,
            ..Hhea::default()
        })?;
    Ok(())
}

/// The table that says how much memory one of the `glyphs` can need.
fn maximums(glyphs: &[Glyph]) -> Maxp {
    let contours = || glyphs.iter().map(|glyph| &glyph.outline.contours);
    let points = contours().map(|all| all.iter().map(|one| one.len()).sum());
    Maxp {
        num_glyphs: glyphs.len() as u16,
        max_points: points.max().map(|count: usize| count as u16),
        max_contours: contours().map(|all| all.len() as u16).max(),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(0),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    }
}

/// The table that gives the font's style, and its line's height on Windows.
fn style(characters: &[char], glyphs: &[Glyph]) -> Os2 {
    let code = |character: &char| *character as u16;
    let advances = glyphs.iter().map(|glyph| usize::from(glyph.advance));
    Os2 {
        x_avg_char_width: (advances.sum::<usize>() / glyphs.len()) as i16,
        fs_selection: SelectionFlags::REGULAR,
        us_first_char_index: characters.first().map_or(0, code),
        us_last_char_index: characters.last().map_or(0, code),
        s_typo_ascender: ASCENT * PIXEL,
        s_typo_descender: -DESCENT * PIXEL,
        us_win_ascent: (ASCENT * PIXEL) as u16,
        us_win_descent: (DESCENT * PIXEL) as u16,
        ..Os2::default()
    }
}

/// The table of the font's names.
fn names() -> Name {
    let (windows, unicode, english) = (3, 1, 0x409);
    let record = |(id, name): (NameId, &str)| {
        NameRecord::new(windows, unicode, english, id, name.to_owned().into())
    };
    let names = [
        (NameId::FAMILY_NAME, "Laberinto"),
        (NameId::SUBFAMILY_NAME, "Regular"),
        (NameId::UNIQUE_ID, "Laberinto"),
        (NameId::FULL_NAME, "Laberinto"),
        (NameId::POSTSCRIPT_NAME, "Laberinto"),
    ];
    Name::new(names.map(record).into())
}

#[cfg(test)]
mod tests {
    use write_fonts::read::{FontRef, TableProvider};

    use super::*;
    use crate::files;

    #[test]
    fn a_text_is_as_wide_and_as_tall_as_on_the_canvas() {
        let font = files::font("large").unwrap();
        let bytes = true_type(&font).unwrap();
        let file = FontRef::new(&bytes).unwrap();
        let text = "¿Añadió 12\u{202f}345 ← Ü?";
        let advance = |character| {
            let glyph = file.cmap().unwrap().map_codepoint(character).unwrap();
            i32::from(file.hmtx().unwrap().advance(glyph).unwrap())
        };
        let pixel = i32::from(PIXEL);
        let width: i32 = text.chars().map(advance).sum();
        assert_eq!(width, (font.width(text) + 1) * pixel);
        let line = file.head().unwrap().units_per_em();
        assert_eq!(i32::from(line), font.height() * pixel);
    }
}
