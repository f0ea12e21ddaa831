//! High contrast, measured in luminance, so that no test relies on hue.

mod ground;
mod outlines;

use laberinto_arcade::Title;
use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_rules::level::Level;
use laberinto_rules::{Input, Setup};

use crate::studio::Studio;

/// The colour of every floor.
const FLOOR: Colour = palette::INK;
/// Every mode, by its game and its name.
const MODES: [&str; 5] = [
    "pacman standard",
    "pacman arcade",
    "bomberman standard",
    "bomberman battle",
    "tomjerry standard",
];

/// Relative luminance, as WCAG 2 defines it: 0 for black and 1 for white.
fn luminance(colour: Colour) -> f64 {
    let [red, green, blue] = colour.channels().map(|channel| {
        let value = f64::from(channel) / 255.0;
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// WCAG's contrast ratio of `colour` against the floor.
fn contrast(colour: Colour) -> f64 {
    (luminance(colour) + 0.05) / (luminance(FLOOR) + 0.05)
}

/// The pixels of `area`, row after row.
fn pixels(frame: &Canvas, area: Rect) -> Vec<Colour> {
    let row = |y| (area.x..area.right()).filter_map(move |x| frame.pixel(x, y));
    (area.y..area.bottom()).flat_map(row).collect()
}

/// A setup for `mode`, on an empty room of `width` × `height` cells. The middle
/// row has the cells `middle` at its centre.
fn room(mode: &str, size: (usize, usize), middle: &str) -> Setup {
    on_rows(mode, &room_rows(size, middle))
}

/// The lines of the level file of a [`room`].
fn room_rows((width, height): (usize, usize), middle: &str) -> Vec<String> {
    let inside = width - 2;
    let mut rows = vec![format!("#{:inside$}#", ""); height];
    rows[0] = "#".repeat(width);
    rows[height - 1] = "#".repeat(width);
    rows[height / 2] = format!("#{middle:^inside$}#");
    rows
}

/// A setup for `mode`, on the level file with these `rows`.
fn on_rows(mode: &str, rows: &[String]) -> Setup {
    let (game, name) = mode.split_once(' ').unwrap();
    let mut modes = Title::named(game).unwrap().modes().iter();
    let legend = modes.find(|mode| mode.name() == name).unwrap().legend();
    let reading = Level::read(rows.join("\n").as_bytes(), legend).unwrap();
    Setup::default().on(reading.level)
}

#[test]
fn switching_it_shows_at_once_and_leaves_nothing_behind() {
    for mode in MODES {
        let start = || {
            let mut studio = Studio::new(mode, &Setup::default()).with_bots();
            studio.play(200, Input::NONE);
            studio
        };
        let (plain, high) = (start().frame(false), start().frame(true));
        assert!(plain != high, "{mode}");
        let mut switched = start();
        for _ in 0..2 {
            assert!(switched.frame(false) == plain, "{mode}");
            assert!(switched.frame(true) == high, "{mode}");
        }
    }
}
