//! Makes copies of a canvas at other sizes.

use super::{Canvas, Colour};

impl Canvas {
    /// A copy of another size. Each of its pixels is the mean of the area that
    /// it covers, so a whole multiple of the size stays sharp.
    #[doc(hidden)]
    #[must_use]
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let (old, mut new) = (self.bounds(), Self::new(width, height));
        if old.is_empty() || old == new.bounds() {
            new.paste(self, 0, 0, 1);
            return new;
        }
        let columns = Vec::from_iter(spans(old.width, width));
        let area = old.width as u64 * old.height as u64;
        for (y, rows) in (0..).zip(spans(old.height, height)) {
            for (x, columns) in (0..).zip(&columns) {
                let mut sums = [area / 2; 3];
                for &(row, down) in &rows {
                    let line = &self.pixels()[row * old.width as usize..];
                    for &(column, across) in columns {
                        let channels = Colour(line[column]).channels();
                        for (sum, channel) in sums.iter_mut().zip(channels) {
                            *sum += u64::from(channel) * across * down;
                        }
                    }
                }
                let [red, green, blue] = sums.map(|sum| (sum / area) as u32);
                new.plot(x, y, Colour(red << 16 | green << 8 | blue));
            }
        }
        new
    }

    /// A copy that is smaller by `factor`, with each pixel the mean of those
    /// that it replaces.
    #[must_use]
    pub fn shrunk(&self, factor: i32) -> Self {
        let (factor, bounds) = (factor.max(1), self.bounds());
        let mut small =
            Self::new(bounds.width / factor, bounds.height / factor);
        let area = small.bounds();
        for (x, y) in
            (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y)))
        {
            let block = (0..factor * factor).filter_map(|place| {
                self.pixel(
                    x * factor + place % factor,
                    y * factor + place / factor,
                )
            });
            // Each pixel moves the mean so far by its own share.
            let mean =
                (1..).zip(block).fold(Colour(0), |mean, (count, pixel)| {
                    mean.mix(pixel, (255 / count) as u8)
                });
            small.plot(x, y, mean);
        }
        small
    }
}

/// For each of `new` pixels in a line, the `old` pixels that it covers, each
/// with its weight. The weights of one pixel add up to `old`.
pub(super) fn spans(
    old: i32,
    new: i32,
) -> impl Iterator<Item = Vec<(usize, u64)>> {
    let (old, new) = (old as u64, new.max(0) as u64);
    (0..new).map(move |pixel| {
        let (start, end) = (pixel * old, (pixel + 1) * old);
        let weight =
            |source: u64| end.min((source + 1) * new) - start.max(source * new);
        let sources = start / new..end.div_ceil(new);
        sources.map(|source| (source as usize, weight(source))).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_the_mean_of_what_it_covers() {
        let mut canvas = Canvas::new(3, 1);
        for (x, blue) in (0..).zip([0, 90, 240]) {
            canvas.plot(x, 0, Colour(blue));
        }
        assert_eq!(canvas.resized(2, 1).pixels(), [30, 190]);
        assert_eq!(canvas.resized(6, 1).pixels(), [0, 0, 90, 90, 240, 240]);
        assert_eq!(canvas.resized(1, 2).pixels(), [110, 110]);
    }
}
