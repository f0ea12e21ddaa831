//! Chooses the scale at which the page shows a frame, or a part of one.

use laberinto_arcade::SCREEN;
use laberinto_media::picture::Rect;
use wasm_bindgen::prelude::*;

/// A whole scale is taken if it gives this much of the width that would fit.
const MIN_FILL: f64 = 0.85;
/// On a small screen, a whole scale must give this much.
const MIN_FILL_IF_SMALL: f64 = 0.97;
/// From this scale up, nobody sees that some pixels are a little wider.
const MIN_UNBLENDED_SCALE: f64 = 3.0;

/// How to enlarge the arcade's picture for the room that the page has.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// How many of the device's pixels each pixel of the picture spans.
    pub scale: f64,
    /// Whether to blend the device's pixels that two of the picture's share.
    pub is_blended: bool,
    /// The whole factor by which to enlarge the picture before it is blended,
    /// so that only the edges of its pixels are blurred.
    pub enlargement: u32,
}

impl Fit {
    /// Fits a whole frame in a room of `width` by `height` of the device's
    /// pixels. On a small screen, it fills nearly all of the room.
    pub(crate) fn new(width: f64, height: f64, is_small_screen: bool) -> Self {
        Self::of(SCREEN, (width, height), is_small_screen)
    }

    /// Fits an `area` of a frame, as [`Fit::new`] does the whole.
    pub(crate) fn of(
        area: Rect,
        (width, height): (f64, f64),
        is_small_screen: bool,
    ) -> Self {
        let largest = (width.round() / f64::from(area.width))
            .min(height.round() / f64::from(area.height));
        let min_fill =
            if is_small_screen { MIN_FILL_IF_SMALL } else { MIN_FILL };
        let whole = largest.floor();
        Self::at(if whole >= largest * min_fill { whole } else { largest })
    }

    /// Shows the picture at this `scale`.
    pub(crate) fn at(scale: f64) -> Self {
        let is_blended = scale.fract() > 0.0 && scale < MIN_UNBLENDED_SCALE;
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
}
