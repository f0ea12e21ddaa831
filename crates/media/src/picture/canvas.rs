//! A picture in memory, and the copying of one onto another.

use super::recording::{Paint, Slot};
use super::{Colour, Rect, palette};

/// A buffer of pixels to draw on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// The whole canvas, from (0, 0).
    bounds: Rect,
    /// The part that drawing may change.
    clip: Rect,
    /// Row after row, each pixel a [`Colour`]'s number.
    pixels: Vec<u32>,
    /// What has been drawn, while the canvas records and does not paint.
    pub(super) recording: Slot,
}

impl Canvas {
    /// Creates a canvas that is filled with [`palette::INK`].
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width.max(0), height.max(0));
        let count = bounds.width as usize * bounds.height as usize;
        let pixels = vec![palette::INK.0; count];
        Self { pixels, ..Self::without_pixels(bounds, Slot::default()) }
    }

    /// A canvas that can only add to its `recording`.
    pub(super) fn without_pixels(bounds: Rect, recording: Slot) -> Self {
        Self { bounds, clip: bounds, pixels: Vec::new(), recording }
    }

    /// The whole canvas, from (0, 0).
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Row after row of `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The colour at a place, if that is on the canvas.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let inside = self.bounds.contains(x, y);
        inside.then(|| Colour(self.pixels[self.index(x, y)]))
    }

    /// The part that drawing may change.
    pub(super) fn clip(&self) -> Rect {
        self.clip
    }

    /// Confines drawing to `area`, and returns the limit that held before.
    pub fn set_clip(&mut self, area: Rect) -> Rect {
        std::mem::replace(&mut self.clip, area.intersection(self.bounds))
    }

    /// Sets one pixel.
    pub fn plot(&mut self, x: i32, y: i32, colour: Colour) {
        let area = Rect::new(x, y, 1, 1);
        if !self.record(area, Paint::Fill(colour)) && self.clip.contains(x, y) {
            let index = self.index(x, y);
            self.pixels[index] = colour.0;
        }
    }

    /// Covers `area` with a colour.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        if !self.record(area, Paint::Fill(colour)) {
            self.for_rows(area, |_, _, row| row.fill(colour.0));
        }
    }

    /// Lays a see-through colour over `area`; an `opacity` of 255 hides it.
    pub fn shade(&mut self, area: Rect, colour: Colour, opacity: u8) {
        if !self.record(area, Paint::Shade(colour, opacity)) {
            self.recolour(area, |under| under.mix(colour, opacity));
        }
    }

    /// Passes every pixel of `area` through `change`.
    pub fn recolour(&mut self, area: Rect, change: impl Fn(Colour) -> Colour) {
        self.for_rows(area, |_, _, row| {
            for pixel in row {
                *pixel = change(Colour(*pixel)).0;
            }
        });
    }

    /// Copies all of `source` to (`x`, `y`), enlarged `scale` times.
    pub fn paste(&mut self, source: &Self, x: i32, y: i32, scale: i32) {
        if source.recording.get().is_some() {
            return self.paste_recorded(source, (x, y), scale);
        }
        let Rect { width, height, .. } = source.bounds;
        let area = Rect::new(x, y, width * scale, height * scale);
        self.for_rows(area, |left, row_y, row| {
            let from = &source.pixels[source.index(0, (row_y - y) / scale)..];
            let skipped = (left - x) as usize;
            if scale == 1 {
                row.copy_from_slice(&from[skipped..skipped + row.len()]);
            } else {
                for (column, pixel) in (skipped..).zip(row) {
                    *pixel = from[column / scale as usize];
                }
            }
        });
    }

    /// Shines `light` on the part that it would cover from (`x`, `y`): each
    /// channel is multiplied by the light's own, out of 256.
    pub fn multiply(&mut self, light: &Self, x: i32, y: i32) {
        self.for_rows(light.bounds.moved(x, y), |left, row_y, row| {
            let from = &light.pixels[light.index(left - x, row_y - y)..];
            // Taken as plain bytes, many channels are multiplied at a time.
            let factors: &[u8] = bytemuck::cast_slice(from);
            let channels: &mut [u8] = bytemuck::cast_slice_mut(row);
            for (channel, &factor) in channels.iter_mut().zip(factors) {
                *channel =
                    (u16::from(*channel) * u16::from(factor) / 256) as u8;
            }
        });
    }

    /// Writes the red, green and blue of each pixel in `bytes`.
    ///
    /// # Panics
    /// Unless there are three bytes for each pixel.
    #[doc(hidden)]
    pub fn write_rgb(&self, bytes: &mut [u8]) {
        assert_eq!(bytes.len(), 3 * self.pixels.len());
        for (rgb, &pixel) in
            bytes.as_chunks_mut().0.iter_mut().zip(&self.pixels)
        {
            *rgb = Colour(pixel).channels();
        }
    }

    /// The picture as the bytes of a PNG file.
    ///
    /// # Errors
    /// If the canvas has no pixels.
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let mut data = vec![0; 3 * self.pixels.len()];
        self.write_rgb(&mut data);
        let mut file = Vec::new();
        let Rect { width, height, .. } = self.bounds;
        let mut encoder =
            png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()?;
        Ok(file)
    }

    /// Adds a step to the recording, and returns whether there is one.
    #[inline]
    pub(super) fn record(&mut self, area: Rect, paint: Paint) -> bool {
        let Some(recording) = self.recording.get_mut() else { return false };
        recording.add(area.intersection(self.clip), paint);
        true
    }

    /// Calls `paint` for each row of `area` inside the clip, with the
    /// position of its first pixel. All drawing of areas goes through here.
    #[inline]
    pub(super) fn for_rows(
        &mut self,
        area: Rect,
        mut paint: impl FnMut(i32, i32, &mut [u32]),
    ) {
        if self.recording.get().is_some() {
            self.stop_recording();
        }
        let area = area.intersection(self.clip);
        for y in area.y..area.bottom() {
            let start = self.index(area.x, y);
            paint(area.x, y, &mut self.pixels[start..][..area.width as usize]);
        }
    }

    /// Where a pixel of the canvas lies in the buffer.
    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.bounds.width as usize + x as usize
    }
}
