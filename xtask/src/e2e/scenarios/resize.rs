//! A window of any size shows whole, square pixels inside a plain border.

use anyhow::Result;
use laberinto_media::picture::{Canvas, Rect, palette};

use super::pacman;
use crate::e2e::app::App;
use crate::e2e::picture::SCREEN;
use crate::e2e::rig::Rig;

/// Where the manual names its page.
const HEADING: Rect = Rect::new(220, 22, 200, 10);
/// Widths and heights of windows, with how many times each enlarges the canvas
/// and how many it reduces it.
const SIZES: [(i32, i32, i32, i32); 6] = [
    (1000, 700, 1, 1),
    (2001, 1103, 3, 1),
    (1900, 730, 2, 1),
    (501, 333, 1, 2),
    (700, 131, 1, 3),
    (640, 360, 1, 1),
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
            (Rect::new(0, 0, width, height), thin(page, shrink));
        let size = kept.bounds();
        let place = window.centred(size.width * grow, size.height * grow);
        let mut expected = Canvas::new(width, height);
        expected.fill(window, palette::INK);
        expected.paste(&kept, place.x, place.y, grow);

        app.resize(window)?;
        let name = format!("{name}-{width}x{height}");
        app.wait_for(&format!("the right pixels in {name}"), || {
            Ok(app.screenshot()? == expected)
        })?;
        app.save(&name)?;
    }
    Ok(())
}

/// One in every `step` of the rows and columns of `page`.
fn thin(page: &Canvas, step: i32) -> Canvas {
    let (width, height) = (SCREEN.width / step, SCREEN.height / step);
    let mut kept = Canvas::new(width, height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        kept.plot(x, y, page.pixel(x * step, y * step).unwrap_or(palette::INK));
    }
    kept
}
