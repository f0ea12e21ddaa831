//! Enlarges the canvas by a scale that is not a whole number.
//!
//! Most pixels of the window then lie inside one pixel of the canvas, and take
//! its colour. The rest lie across two, and mix them by how much they cover of
//! each. So all of the canvas's pixels look the same size, and their edges stay
//! sharp. The GPU's shader does the same sums, in the same whole numbers.

use std::ops::Range;

use laberinto_media::picture::{Canvas, Rect};

/// The weight of a pixel that is not mixed with another.
const FULL_WEIGHT: u32 = 256;

/// Where one row or column of the window takes its colour from.
#[derive(Clone, Copy)]
struct Source {
    /// The first row or column of the canvas that it covers.
    index: usize,
    /// The weight of the next one, out of [`FULL_WEIGHT`].
    next_weight: u32,
}

impl Source {
    /// The source of the pixel at `offset`, where `length` pixels of the canvas
    /// are shown as `shown`.
    fn of(offset: i32, length: i32, shown: i32) -> Self {
        let index = offset * length / shown;
        let overlap = ((offset + 1) * length - (index + 1) * shown).max(0);
        let next_weight = overlap as u32 * FULL_WEIGHT / length as u32;
        Self { index: index as usize, next_weight }
    }
}

/// Paints an `area` of `canvas` into `window`, which has `width` pixels in a
/// row and shows the whole canvas at `picture`. Returns the area painted.
pub(super) fn paint(
    canvas: &Canvas,
    area: Rect,
    picture: Rect,
    window: &mut [u32],
    width: usize,
) -> Rect {
    let size = canvas.bounds();
    let across = span(area.x..area.right(), size.width, picture.width);
    let down = span(area.y..area.bottom(), size.height, picture.height);
    let (columns, rows) = (across.len(), down.len() as i32);
    let target = Rect::new(across.start, down.start, columns as i32, rows)
        .moved(picture.x, picture.y);
    let sources: Vec<Source> =
        across.map(|x| Source::of(x, size.width, picture.width)).collect();

    // The last row of the canvas that was stretched, and its index. The window
    // shows each one several times.
    let mut stretched = vec![0; columns];
    let mut stretched_index = None;
    let lines = window.chunks_mut(width).skip(target.y as usize);
    for (y, line) in down.zip(lines) {
        let line = &mut line[target.x as usize..][..columns];
        let source = Source::of(y, size.height, picture.height);
        if stretched_index != Some(source.index) {
            stretch(canvas, source.index, &sources, &mut stretched);
            stretched_index = Some(source.index);
        }
        line.copy_from_slice(&stretched);
        if source.next_weight > 0 {
            stretch(canvas, source.index + 1, &sources, &mut stretched);
            stretched_index = Some(source.index + 1);
            for (pixel, &below) in line.iter_mut().zip(&stretched) {
                *pixel = mix(*pixel, below, source.next_weight);
            }
        }
    }
    target
}

/// The pixels of the picture that cover any of a `range` of the canvas, where
/// `length` pixels of the canvas are shown as `shown`.
fn span(range: Range<i32>, length: i32, shown: i32) -> Range<i32> {
    range.start * shown / length..(range.end * shown + length - 1) / length
}

/// Fills `target` from the row `y` of `canvas`, with one source for each pixel.
fn stretch(canvas: &Canvas, y: usize, sources: &[Source], target: &mut [u32]) {
    let row = &canvas.pixels()[y * canvas.bounds().width as usize..];
    for (pixel, source) in target.iter_mut().zip(sources) {
        *pixel = match source.next_weight {
            0 => row[source.index],
            weight => mix(row[source.index], row[source.index + 1], weight),
        };
    }
}

/// Mixes two pixels, with this `weight` for the second. Red and blue are far
/// enough apart to be multiplied together.
fn mix(first: u32, second: u32, weight: u32) -> u32 {
    let channels = |mask: u32| {
        let sum =
            (first & mask) * (FULL_WEIGHT - weight) + (second & mask) * weight;
        (sum / FULL_WEIGHT) & mask
    };
    channels(0xff_00ff) | channels(0x00_ff00)
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::Colour;

    use super::*;

    #[test]
    fn only_a_pixel_that_lies_across_two_is_mixed() {
        let mut canvas = Canvas::new(2, 2);
        canvas.fill(canvas.bounds(), Colour(0));
        canvas.plot(0, 0, Colour(0x80_40_20));
        let mut window = [1; 9];
        paint(&canvas, canvas.bounds(), Rect::new(0, 0, 3, 3), &mut window, 3);
        let (whole, half, quarter) = (0x80_40_20, 0x40_20_10, 0x20_10_08);
        assert_eq!(window, [whole, half, 0, half, quarter, 0, 0, 0, 0]);
    }

    #[test]
    fn repainting_any_changed_pixel_gives_the_same_as_repainting_all() {
        let (mut canvas, picture) =
            (Canvas::new(7, 5), Rect::new(1, 2, 19, 13));
        let mut patched = [0; 21 * 16];
        paint(&canvas, canvas.bounds(), picture, &mut patched, 21);
        for at in 0..35 {
            let changed = Rect::new(at % 7, at / 7, 1, 1);
            canvas.fill(changed, Colour(0x07_05_03 * at as u32));
            paint(&canvas, changed, picture, &mut patched, 21);
            let mut fresh = [0; 21 * 16];
            paint(&canvas, canvas.bounds(), picture, &mut fresh, 21);
            assert_eq!(patched, fresh, "{changed:?}");
        }
    }
}
