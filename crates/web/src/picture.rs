//! Pictures as a browser wants them: red, green, blue and opacity.

use laberinto_media::picture::{Canvas, Colour};
use laberinto_views::paint::Content;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// Writes `canvas` into the `bytes` of an `ImageData`.
pub(crate) fn copy(canvas: &Canvas, bytes: &mut [u8]) {
    for (rgba, &pixel) in
        bytes.as_chunks_mut().0.iter_mut().zip(canvas.pixels())
    {
        let [red, green, blue] = Colour(pixel).channels();
        *rgba = [red, green, blue, u8::MAX];
    }
}

/// A picture of a document, which may have transparent pixels.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    /// Its width, in pixels.
    pub width: i32,
    /// The red, green, blue and opacity of each pixel.
    pub bytes: Clamped<Vec<u8>>,
}

impl Picture {
    /// Converts the `canvas` of a document's picture.
    pub(crate) fn of(canvas: &Canvas) -> Self {
        let rgba = |&pixel| {
            let [red, green, blue] = Colour(pixel).channels();
            let is_clear = Colour(pixel) == Content::CLEAR;
            [red, green, blue, if is_clear { 0 } else { u8::MAX }]
        };
        let bytes = canvas.pixels().iter().flat_map(rgba).collect();
        Self { width: canvas.bounds().width, bytes: Clamped(bytes) }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::palette;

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
