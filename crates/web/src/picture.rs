//! Pictures as a browser wants them, and the size to show the arcade's at.

use laberinto_arcade::SCREEN;
use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_views::paint::Content;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// A whole scale is taken if it gives this much of the width that would fit.
const ENOUGH: f64 = 0.85;
/// The same where room is scarce.
const ENOUGH_IF_SCARCE: f64 = 0.97;
/// From this scale up, nobody sees that some pixels are a little wider.
const FINE: f64 = 3.0;

/// Writes `canvas` into `bytes`, as red, green, blue and opacity.
pub(crate) fn copy(canvas: &Canvas, bytes: &mut [u8]) {
    for (four, &pixel) in
        bytes.as_chunks_mut().0.iter_mut().zip(canvas.pixels())
    {
        let [red, green, blue] = Colour(pixel).channels();
        *four = [red, green, blue, u8::MAX];
    }
}

/// A small picture with a clear ground.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    /// In pixels.
    pub width: i32,
    /// Four for each pixel.
    pub bytes: Clamped<Vec<u8>>,
}

impl Picture {
    /// The `canvas` of a document's picture.
    pub(crate) fn of(canvas: &Canvas) -> Self {
        let four = |&pixel| {
            let [red, green, blue] = Colour(pixel).channels();
            let is_clear = Colour(pixel) == Content::CLEAR;
            [red, green, blue, if is_clear { 0 } else { u8::MAX }]
        };
        let bytes = canvas.pixels().iter().flat_map(four).collect();
        Self { width: canvas.bounds().width, bytes: Clamped(bytes) }
    }
}

#[wasm_bindgen]
impl Picture {
    /// `text` in the arcade's type.
    pub fn lettering(text: &str) -> Self {
        let canvas = laberinto_arcade::lettering(text);
        let four =
            |&pixel| [if pixel == palette::INK.0 { 0 } else { u8::MAX }; 4];
        let bytes = canvas.pixels().iter().flat_map(four).collect();
        Self { width: canvas.bounds().width, bytes: Clamped(bytes) }
    }
}

/// How to show the arcade's picture in the room that there is.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// How many of the device's pixels one of the picture's spans.
    pub scale: f64,
    /// Whether to blend the device's pixels that two of the picture's share.
    pub is_blended: bool,
    /// How many times to enlarge it first, so that only those are blended.
    pub enlargement: u32,
}

#[wasm_bindgen]
impl Fit {
    /// For a room of so many of the device's pixels. One that `is_scarce`, as
    /// on a phone, is all but filled.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f64, height: f64, is_scarce: bool) -> Self {
        Self::of(SCREEN, (width, height), is_scarce)
    }
}

impl Fit {
    /// The same for an `area` of the picture.
    pub(crate) fn of(
        area: Rect,
        (width, height): (f64, f64),
        is_scarce: bool,
    ) -> Self {
        let most = (width.round() / f64::from(area.width))
            .min(height.round() / f64::from(area.height));
        let enough = if is_scarce { ENOUGH_IF_SCARCE } else { ENOUGH };
        Self::at(if most.floor() >= most * enough {
            most.floor()
        } else {
            most
        })
    }

    /// Shows the picture at this `scale`.
    pub(crate) fn at(scale: f64) -> Self {
        let is_blended = scale.fract() > 0.0 && scale < FINE;
        let enlargement = if is_blended { scale.ceil() as u32 } else { 1 };
        Self { scale, is_blended, enlargement }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_scale_is_taken_where_it_wastes_little() {
        let sharp = |scale| Fit { scale, is_blended: false, enlargement: 1 };
        assert_eq!(Fit::new(1920.0, 1080.0, false), sharp(3.0));
        assert_eq!(Fit::new(1440.0, 800.0, false), sharp(2.0));
    }

    #[test]
    fn elsewhere_and_on_a_phone_the_room_is_filled() {
        let blended =
            |scale, enlargement| Fit { scale, is_blended: true, enlargement };
        assert_eq!(Fit::new(1366.0, 630.0, false), blended(1.75, 2));
        assert_eq!(Fit::new(1440.0, 2000.0, true), blended(2.25, 3));
        assert_eq!(Fit::new(320.0, 500.0, false), blended(0.5, 1));
    }

    #[test]
    fn every_colour_of_the_page_is_one_of_the_palettes() {
        let files = std::fs::read_dir("page").unwrap().flatten();
        let styles: Vec<String> = files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|end| end == "css"))
            .map(|path| std::fs::read_to_string(path).unwrap())
            .collect();
        let colours: Vec<u32> = styles
            .iter()
            .flat_map(|style| style.split(": #").skip(1))
            .map(|rest| u32::from_str_radix(&rest[..6], 16).unwrap())
            .collect();
        assert!(!colours.is_empty());
        for colour in colours {
            let is_known = palette::ALL.iter().any(|known| known.1.0 == colour);
            assert!(is_known, "{colour:06x}");
        }
    }
}
