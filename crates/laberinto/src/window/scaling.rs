//! Fits the canvas to a window of any size, with square, sharp pixels.

use laberinto_media::picture::{Canvas, Rect, palette};

use super::blending;

/// A whole scale is used if it gives this percentage of the width that would
/// fit. The site has the same rule.
const MIN_WHOLE_PERCENT: i32 = 85;

/// Fills `window`, a buffer of `width` pixels a row, with `canvas` where
/// [`place`] puts it, in the middle of a dark border. A window smaller than the
/// canvas gets one pixel in every two or more.
pub(super) fn fit(canvas: &Canvas, window: &mut [u32], width: usize) {
    let whole = Rect::new(0, 0, width as i32, (window.len() / width) as i32);
    if place(canvas.bounds(), whole) != whole {
        window.fill(palette::INK.0);
    }
    fit_part(canvas, canvas.bounds(), window, width);
}

/// Does as [`fit`] does for one `area` of `canvas`, and says where that fell.
pub(super) fn fit_part(
    canvas: &Canvas,
    area: Rect,
    window: &mut [u32],
    width: usize,
) -> Rect {
    let whole = Rect::new(0, 0, width as i32, (window.len() / width) as i32);
    let size = canvas.bounds();
    let ((grow, shrink), picture) = (scale(size, whole), place(size, whole));
    if picture.width > size.width * grow {
        return blending::paint(canvas, area, picture, window, width);
    }
    // Counted in the pixels that are shown: one in every `shrink`.
    let [left, top, right, bottom] =
        [area.x, area.y, area.right(), area.bottom()]
            .map(|edge| (edge + shrink - 1) / shrink);
    let [x, y, across, down] =
        [left, top, right - left, bottom - top].map(|length| length * grow);
    let target = Rect::new(x, y, across, down)
        .moved(picture.x, picture.y)
        .intersection(picture);
    if target.is_empty() {
        return target;
    }
    let (x, y) = ((left * shrink) as usize, (top * shrink) as usize);
    let (grow, shrink) = (grow as usize, shrink as usize);
    let columns = target.x as usize..target.right() as usize;

    let rows = &mut window[target.y as usize * width..]
        [..target.height as usize * width];
    let sources = canvas.pixels().chunks(size.width as usize).skip(y);
    for (band, source) in
        rows.chunks_mut(grow * width).zip(sources.step_by(shrink))
    {
        let (first, copies) = band.split_at_mut(width);
        let first = &mut first[columns.clone()];
        stretch(&source[x..], first, grow, shrink);
        for copy in copies.chunks_mut(width) {
            copy[columns.clone()].copy_from_slice(first);
        }
    }
    target
}

/// Where a `canvas` is shown in a `window`: at the largest whole scale, unless
/// that wastes much of the window. Then it is as large as fits.
pub(super) fn place(canvas: Rect, window: Rect) -> Rect {
    let (grow, shrink) = scale(canvas, window);
    let whole_width = canvas.width / shrink * grow;
    let width = window.width.min(window.height * canvas.width / canvas.height);
    if shrink == 1 && whole_width * 100 < width * MIN_WHOLE_PERCENT {
        let height = width * canvas.height / canvas.width;
        return window.centred(width, height);
    }
    window.centred(whole_width, canvas.height / shrink * grow)
}

/// How many whole times to enlarge `canvas` for `window`, and how many to
/// reduce it. At least one of the two is 1.
pub(super) fn scale(canvas: Rect, window: Rect) -> (i32, i32) {
    let grow = (window.width / canvas.width).min(window.height / canvas.height);
    let shrink = ((canvas.width - 1) / window.width)
        .max((canvas.height - 1) / window.height)
        + 1;
    (grow.max(1), shrink)
}

/// Repeats each pixel `grow` times, or keeps one in every `shrink`.
fn stretch(source: &[u32], target: &mut [u32], grow: usize, shrink: usize) {
    /// With the count known, the compiler writes whole vectors at a time.
    fn repeat<const TIMES: usize>(source: &[u32], target: &mut [u32]) {
        for (run, &pixel) in target.as_chunks_mut().0.iter_mut().zip(source) {
            *run = [pixel; TIMES];
        }
    }
    match grow {
        2 => repeat::<2>(source, target),
        3 => repeat::<3>(source, target),
        _ => {
            for (run, &pixel) in
                target.chunks_mut(grow).zip(source.iter().step_by(shrink))
            {
                run.fill(pixel);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::Colour;

    use super::*;

    /// A canvas of 4 × 2 numbered pixels, as a window of that size shows it.
    fn shown(width: usize, height: usize) -> String {
        let mut canvas = Canvas::new(4, 2);
        (0..8).for_each(|at| canvas.plot(at % 4, at / 4, Colour(at as u32)));
        let mut window = vec![9; width * height];
        fit(&canvas, &mut window, width);
        let digit =
            |&pixel| char::from_digit(pixel % 0x100_0000, 10).unwrap_or('.');
        let rows: Vec<String> = window
            .chunks(width)
            .map(|row| row.iter().map(digit).collect())
            .collect();
        rows.join(" ")
    }

    #[test]
    fn every_pixel_grows_into_the_same_square() {
        assert_eq!(shown(8, 4), "00112233 00112233 44556677 44556677");
        assert_eq!(
            shown(9, 6),
            "......... 00112233. 00112233. 44556677. 44556677. ........."
        );
    }

    #[test]
    fn a_part_falls_where_it_lies_in_the_whole() {
        let mut canvas = Canvas::new(4, 2);
        let (mut patched, mut fresh) = ([0; 9 * 7], [0; 9 * 7]);
        fit(&canvas, &mut patched, 9);
        canvas.plot(2, 1, Colour(5));
        let target = fit_part(&canvas, Rect::new(1, 1, 2, 1), &mut patched, 9);
        fit(&canvas, &mut fresh, 9);
        assert_eq!((target, patched), (Rect::new(2, 3, 4, 2), fresh));
    }

    #[test]
    fn at_any_size_the_parts_make_up_the_whole_with_no_pixel_done_twice() {
        let mut canvas = Canvas::new(14, 10);
        (0..140)
            .for_each(|at| canvas.plot(at % 14, at / 14, Colour(at as u32)));
        for (width, height) in [(29, 21), (14, 10), (13, 9), (5, 4), (1, 1)] {
            let mut fresh = vec![0; width * height];
            fit(&canvas, &mut fresh, width);
            let (mut patched, mut done) =
                (vec![palette::INK.0; fresh.len()], 0);
            for at in 0..20 {
                let area = Rect::new(at % 5 * 3, at / 5 * 3, 3, 3)
                    .intersection(canvas.bounds());
                let target = fit_part(&canvas, area, &mut patched, width);
                done += (target.width * target.height) as usize;
            }
            assert_eq!(patched, fresh, "{width} × {height}");
            fresh.retain(|&pixel| pixel != palette::INK.0);
            assert_eq!(done, fresh.len(), "{width} × {height}");
        }
    }

    #[test]
    fn a_wide_window_gets_borders_and_no_stretch() {
        assert_eq!(shown(10, 2), "...0123... ...4567...");
    }

    #[test]
    fn a_window_just_under_a_whole_scale_is_filled() {
        let place = |width, height| {
            place(laberinto_arcade::SCREEN, Rect::new(0, 0, width, height))
        };
        assert_eq!(place(1920, 1017), Rect::new(56, 0, 1808, 1017));
        assert_eq!(place(1279, 721), Rect::new(0, 1, 1279, 719));
        assert_eq!(place(1920, 1080), Rect::new(0, 0, 1920, 1080));
        assert_eq!(place(1366, 768), Rect::new(43, 24, 1280, 720));
    }

    #[test]
    fn a_tiny_window_still_shows_the_whole_picture() {
        assert_eq!(shown(3, 1), "02.");
        assert_eq!(shown(1, 1), ".");
    }
}
