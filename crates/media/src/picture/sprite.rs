//! A small picture with holes in it, and the ways to draw one.

use std::iter::once;
use std::slice;
use std::sync::Arc;

use super::recording::CachedDigest;
use super::{Canvas, Colour, Rect, palette};

/// How much a shadow darkens what lies under it, out of 255.
const SHADOW_OPACITY: u8 = 96;

/// One pixel of a sprite, kept as the letter that spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ink(u8);

impl Ink {
    /// Leaves what is under it.
    pub(super) const CLEAR: Self = Self(b'.');
    /// Darkens what is under it.
    const SHADOW: Self = Self(b':');

    /// The pixel that `letter` stands for in a sheet.
    pub(super) fn spelled(letter: char) -> Option<Self> {
        let ink = Self(letter.try_into().ok()?);
        let is_known = palette::lookup(ink.0).is_some()
            || matches!(ink, Self::CLEAR | Self::SHADOW);
        is_known.then_some(ink)
    }

    /// The pixel of a `colour`. It is clear if the palette lacks that colour.
    pub(super) fn of(colour: Colour) -> Self {
        let entry = palette::ALL.iter().find(|entry| entry.1 == colour);
        entry.map_or(Self::CLEAR, |entry| Self(entry.0 as u8))
    }

    /// Whether it has a colour of its own.
    #[inline]
    pub(super) fn is_solid(self) -> bool {
        self != Self::CLEAR && self != Self::SHADOW
    }
}

/// One frame of art.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    /// The width, in pixels.
    pub(super) width: i32,
    /// The height, in pixels.
    pub(super) height: i32,
    /// The pixels, row after row. A clone shares them.
    pub(super) inks: Arc<[Ink]>,
    /// The hash that stands for it in a recording.
    pub(super) digest: CachedDigest,
}

impl Sprite {
    /// Its width, in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its height, in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// A sprite of these `inks`, which are row after row.
    pub(super) fn new(width: i32, height: i32, inks: Vec<Ink>) -> Self {
        let digest = CachedDigest::default();
        Self { width, height, inks: inks.into(), digest }
    }

    /// A sprite whose every pixel `pick` chooses.
    pub(super) fn from_fn(
        width: i32,
        height: i32,
        pick: impl Fn(i32, i32) -> Ink,
    ) -> Self {
        let mut inks = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            inks.extend((0..width).map(|x| pick(x, y)));
        }
        Self::new(width, height, inks)
    }

    /// The pixel at a place inside the sprite.
    #[inline]
    pub(super) fn ink(&self, x: i32, y: i32) -> Ink {
        self.inks[(y * self.width + x) as usize]
    }

    /// The pixel at a place inside the sprite, and all that come after it.
    #[inline]
    fn inks_from(&self, x: i32, y: i32) -> &[Ink] {
        &self.inks[(y * self.width + x) as usize..]
    }
}

/// How to draw a sprite other than as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// How many times the sprite is enlarged.
    pub(super) scale: i32,
    /// How solid it is, from 0 to 255.
    opacity: u8,
    /// A colour to mix into it, and how much.
    tint: (Colour, u8),
}

impl Style {
    /// The style that changes nothing.
    pub const PLAIN: Self =
        Self { scale: 1, opacity: 255, tint: (palette::INK, 0) };

    /// Enlarged a whole number of times.
    #[must_use]
    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// How many times it enlarges a sprite.
    #[doc(hidden)]
    pub const fn scale(self) -> i32 {
        self.scale
    }

    /// See-through: invisible at 0 and solid at 255.
    #[must_use]
    pub const fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Mixed with a colour; at 255 only its silhouette is left, with no shadow.
    #[must_use]
    pub const fn tinted(self, colour: Colour, amount: u8) -> Self {
        Self { tint: (colour, amount), ..self }
    }

    /// Lays `ink` on some `pixels` of a canvas.
    #[inline]
    fn apply(self, ink: Ink, pixels: &mut [u32]) {
        let tinted = |colour: Colour| colour.mix(self.tint.0, self.tint.1);
        match palette::lookup(ink.0).map(tinted) {
            None if ink == Ink::CLEAR || self.tint.1 == u8::MAX => {}
            Some(colour) if self.opacity == u8::MAX => pixels.fill(colour.0),
            colour => {
                for pixel in pixels {
                    let under = Colour(*pixel);
                    let over = colour.unwrap_or_else(|| {
                        under.mix(palette::INK, SHADOW_OPACITY)
                    });
                    *pixel = under.mix(over, self.opacity).0;
                }
            }
        }
    }
}

impl Canvas {
    /// Draws a sprite with its top left corner at (`x`, `y`).
    pub fn draw(&mut self, sprite: &Sprite, x: i32, y: i32) {
        if self.recording.get().is_some() {
            return self.draw_styled(sprite, x, y, Style::PLAIN);
        }
        self.stamp(sprite, x, y, |ink, pixel| {
            Style::PLAIN.apply(ink, slice::from_mut(pixel))
        });
    }

    /// Like [`Canvas::draw`], but enlarged, faded or tinted.
    pub fn draw_styled(
        &mut self,
        sprite: &Sprite,
        x: i32,
        y: i32,
        style: Style,
    ) {
        let clip = self.clip();
        if let Some(recording) = self.recording.get_mut() {
            return recording.add_sprite(clip, sprite, (x, y), style);
        }
        match style {
            Style::PLAIN => self.draw(sprite, x, y),
            // Text and outlines. With no branch, many pixels go at a time.
            Style { scale: 1, opacity: u8::MAX, tint: (colour, u8::MAX) } => {
                self.stamp(sprite, x, y, |ink, pixel| {
                    *pixel = if ink.is_solid() { colour.0 } else { *pixel };
                })
            }
            Style { scale: 1, .. } => self.stamp(sprite, x, y, |ink, pixel| {
                style.apply(ink, slice::from_mut(pixel))
            }),
            _ => self.stamp_enlarged(sprite, x, y, style),
        }
    }

    /// Draws a sprite with a block of pixels for each of its own.
    fn stamp_enlarged(
        &mut self,
        sprite: &Sprite,
        x: i32,
        y: i32,
        style: Style,
    ) {
        let scale = style.scale;
        let area = Rect::new(x, y, sprite.width * scale, sprite.height * scale);
        self.for_rows(area, |left, row_y, row| {
            let inks =
                sprite.inks_from((left - x) / scale, (row_y - y) / scale);
            // The clip may have cut into the first ink's block.
            let first = (scale - (left - x) % scale) as usize;
            let (first, rest) = row.split_at_mut(first.min(row.len()));
            let blocks = once(first).chain(rest.chunks_mut(scale as usize));
            blocks.zip(inks).for_each(|(block, &ink)| style.apply(ink, block));
        });
    }

    /// Draws a sprite with its middle at `centre`.
    pub fn draw_centred(
        &mut self,
        sprite: &Sprite,
        centre: (i32, i32),
        style: Style,
    ) {
        let x = centre.0 - sprite.width * style.scale / 2;
        let y = centre.1 - sprite.height * style.scale / 2;
        self.draw_styled(sprite, x, y, style);
    }

    /// Calls `paint` for each ink of a sprite at its own size, with the pixel
    /// that it falls on.
    #[inline]
    fn stamp(
        &mut self,
        sprite: &Sprite,
        x: i32,
        y: i32,
        paint: impl Fn(Ink, &mut u32),
    ) {
        let area = Rect::new(x, y, sprite.width, sprite.height);
        self.for_rows(area, |left, row_y, row| {
            let inks = sprite.inks_from(left - x, row_y - y);
            for (pixel, &ink) in row.iter_mut().zip(inks) {
                paint(ink, pixel);
            }
        });
    }
}
