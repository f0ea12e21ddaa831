//! A window of any size shows square pixels inside a plain border.

use anyhow::Result;
use laberinto_media::picture::{Canvas, Colour, Rect, palette};

use super::pacman;
use crate::e2e::app::App;
use crate::e2e::picture::SCREEN;
use crate::e2e::rig::Rig;

/// Where the manual names its page.
const HEADING: Rect = Rect::new(220, 22, 200, 10);
/// Widths and heights of windows, with how many times each enlarges the canvas
/// and how many it reduces it.
const SIZES: [(i32, i32, i32, i32); 6] = [
    (750, 700, 1, 1),
    (2001, 1103, 3, 1),
    (1900, 730, 2, 1),
    (501, 333, 1, 2),
    (700, 131, 1, 3),
    (640, 360, 1, 1),
];
/// Windows that a whole scale would not fill, with where each shows the canvas.
const FILLED: [(i32, i32, Rect); 2] = [
    (1920, 1017, Rect::new(56, 0, 1808, 1017)),
    (1000, 700, Rect::new(0, 69, 1000, 562)),
];

/// Compares every pixel of each window with a page on which nothing moves.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = pacman::play(pacman::on(rig, pacman::ONE_DOT))?;
    check_sizes(&app, &still_page(&app)?, "window")
}

/// Goes from a game to the manual's page of keys, and returns it.
pub(super) fn still_page(app: &App) -> Result<Canvas> {
    app.press_and_watch("h", HEADING)?;
    app.press_and_watch("Left", HEADING)?;
    app.wait_until_still(SCREEN)
}

/// Waits for a window of each size to show `page`, and saves it under `name`.
pub(super) fn check_sizes(app: &App, page: &Canvas, name: &str) -> Result<()> {
    for (width, height, grow, shrink) in SIZES {
        let (window, kept) =
            (Rect::new(0, 0, width, height), reduce(page, shrink));
        let size = kept.bounds();
        let place = window.centred(size.width * grow, size.height * grow);
        let mut expected = Canvas::new(width, height);
        expected.fill(window, palette::INK);
        expected.paste(&kept, place.x, place.y, grow);
        check(app, &expected, name)?;
    }
    for (width, height, place) in FILLED {
        let mut expected = Canvas::new(width, height);
        expected.fill(expected.bounds(), palette::INK);
        // Each pass enlarges the rows and turns them into columns.
        let enlarged = stretch(&stretch(page, place.width), place.height);
        expected.paste(&enlarged, place.x, place.y, 1);
        check(app, &expected, name)?;
    }
    Ok(())
}

/// Waits for a window of the size of `expected` to show just that.
fn check(app: &App, expected: &Canvas, name: &str) -> Result<()> {
    let window = expected.bounds();
    app.resize(window)?;
    let name = format!("{name}-{}x{}", window.width, window.height);
    app.wait_for(&format!("the right pixels in {name}"), || {
        Ok(app.screenshot()? == *expected)
    })?;
    app.save(&name)
}

/// Stretches each row of `page` to `length`, and returns the rows as columns.
/// A pixel that covers two mixes them, by weights out of 256.
fn stretch(page: &Canvas, length: i32) -> Canvas {
    let Rect { width, height, .. } = page.bounds();
    let mut columns = Canvas::new(height, length);
    for (x, y) in (0..height).flat_map(|y| (0..length).map(move |x| (x, y))) {
        let (last, end) = (((x + 1) * width - 1) / length, (x + 1) * width);
        let share = ((end - last * length).min(width) * 256 / width) as u32;
        let [left, right] = [x * width / length, last]
            .map(|x| page.pixel(x, y).unwrap_or(palette::INK).channels());
        let mixed =
            left.into_iter().zip(right).fold(0, |sum, (left, right)| {
                let parts =
                    u32::from(left) * (256 - share) + u32::from(right) * share;
                sum * 256 + parts / 256
            });
        columns.plot(y, x, Colour(mixed));
    }
    columns
}

/// Keeps one in every `step` of the rows and columns of `page`.
fn reduce(page: &Canvas, step: i32) -> Canvas {
    let (width, height) = (SCREEN.width / step, SCREEN.height / step);
    let mut kept = Canvas::new(width, height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        kept.plot(x, y, page.pixel(x * step, y * step).unwrap_or(palette::INK));
    }
    kept
}
