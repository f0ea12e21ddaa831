//! A window of any size shows whole, square pixels inside a plain border.

use anyhow::Result;
use laberinto_media::picture::{Canvas, Rect, palette};

use super::pacman;
use crate::e2e::picture::SCREEN;
use crate::e2e::rig::Rig;

/// Where the manual names its page.
const HEADING: Rect = Rect::new(220, 22, 200, 10);
/// Widths and heights of windows, with the enlargement that each has room for.
const SIZES: [(i32, i32, i32); 4] =
    [(1000, 700, 1), (2001, 1103, 3), (1900, 730, 2), (640, 360, 1)];

/// Compares every pixel of each window with the manual's page of keys, on
/// which nothing moves.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = pacman::play(pacman::on(rig, pacman::ONE_DOT))?;
    app.press_and_watch("h", HEADING)?;
    app.press_and_watch("Left", HEADING)?;
    let page = app.wait_until_still(SCREEN)?;
    for (width, height, scale) in SIZES {
        let window = Rect::new(0, 0, width, height);
        let place = window.centred(SCREEN.width * scale, SCREEN.height * scale);
        let mut expected = Canvas::new(width, height);
        expected.fill(window, palette::INK);
        expected.paste(&page, place.x, place.y, scale);

        app.resize(window)?;
        let size = format!("{width}x{height}");
        app.wait_for(&format!("pixels of {scale}x{scale} at {size}"), || {
            Ok(app.screenshot()? == expected)
        })?;
        app.save(&size)?;
    }
    Ok(())
}
