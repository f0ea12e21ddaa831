//! Finds the parts of a picture that have changed, which in play are few.

use laberinto_media::picture::{Canvas, Rect};

/// Rows are reported in bands of this many, so that there are few areas.
const BAND: i32 = 8;
/// How many pixels of a row are compared at a time.
const RUN: usize = 32;

/// Follows a picture from frame to frame.
#[derive(Default)]
pub(super) struct Damage {
    /// The pixels of the last frame.
    pixels: Vec<u32>,
    /// Where that differed from the one before, band by band. Most are empty.
    bands: Vec<Rect>,
    /// The same, a frame earlier.
    earlier: Vec<Rect>,
}

impl Damage {
    /// Takes in the next frame.
    pub(super) fn follow(&mut self, canvas: &Canvas) {
        let whole = canvas.bounds();
        // No colour has this number, so all of the first frame is new.
        self.pixels.resize(canvas.pixels().len(), u32::MAX);
        std::mem::swap(&mut self.bands, &mut self.earlier);
        self.bands.clear();
        let width = whole.width as usize;
        let length = BAND as usize * width;
        let pairs =
            self.pixels.chunks_mut(length).zip(canvas.pixels().chunks(length));
        for (y, (old, new)) in (0..).step_by(BAND as usize).zip(pairs) {
            let (mut left, mut right) = (width, 0);
            for (old, new) in old.chunks_mut(width).zip(new.chunks(width)) {
                if let Some((from, to)) = difference(old, new) {
                    old[from..to].copy_from_slice(&new[from..to]);
                    (left, right) = (left.min(from), right.max(to));
                }
            }
            let band =
                Rect::new(left as i32, y, right as i32 - left as i32, BAND);
            self.bands.push(band.intersection(whole));
        }
    }

    /// Areas that hold all that has changed in the last one or two `frames`.
    pub(super) fn areas(&self, frames: usize) -> impl Iterator<Item = Rect> {
        let lists = [&self.bands, &self.earlier].into_iter().take(frames);
        lists.flatten().copied().filter(|area| !area.is_empty())
    }
}

/// The columns, in whole runs, between which two rows differ, if they do.
fn difference(old: &[u32], new: &[u32]) -> Option<(usize, usize)> {
    if old == new {
        return None;
    }
    let runs = || old.chunks(RUN).zip(new.chunks(RUN));
    let first = runs().position(|(old, new)| old != new)?;
    let last = runs().rposition(|(old, new)| old != new)?;
    Some((first * RUN, ((last + 1) * RUN).min(new.len())))
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::palette;

    use super::*;

    #[test]
    fn only_what_has_changed_is_reported() {
        let (mut damage, mut canvas) = (Damage::default(), Canvas::new(70, 10));
        let mut after = |dots: &[(i32, i32)], frames| {
            dots.iter().for_each(|&(x, y)| canvas.plot(x, y, palette::RED));
            damage.follow(&canvas);
            damage.areas(frames).collect::<Vec<_>>()
        };
        let all = [Rect::new(0, 0, 70, 8), Rect::new(0, 8, 70, 2)];
        assert_eq!(after(&[], 1), all);
        assert_eq!(after(&[], 1), []);
        let top = Rect::new(32, 0, 38, 8);
        assert_eq!(after(&[(69, 1), (40, 7)], 1), [top]);
        assert_eq!(after(&[(0, 9)], 2), [Rect::new(0, 8, 32, 2), top]);
    }
}
