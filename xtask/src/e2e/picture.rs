//! Parts of the canvas, and where a window shows them.

use laberinto_media::picture::Rect;

/// The whole canvas. Scenarios give all their areas in its pixels.
pub(super) const SCREEN: Rect = Rect::new(0, 0, 640, 360);
/// The line of keys at the foot of a menu.
pub(super) const HINT_BAR: Rect = Rect::new(0, 344, 640, 16);

/// Where a `window` shows an `area` of the canvas, and how many times enlarged.
/// The window must be of a size that shows the canvas at a whole scale.
pub(super) fn locate(area: Rect, window: Rect) -> (Rect, i32) {
    let scale =
        (window.width / SCREEN.width).min(window.height / SCREEN.height).max(1);
    let canvas = window.centred(SCREEN.width * scale, SCREEN.height * scale);
    let [x, y, width, height] =
        [area.x, area.y, area.width, area.height].map(|length| length * scale);
    (Rect::new(x, y, width, height).moved(canvas.x, canvas.y), scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_is_found_inside_the_border_of_an_enlarged_picture() {
        let found = locate(Rect::new(6, 2, 3, 4), Rect::new(0, 0, 1300, 730));
        assert_eq!(found, (Rect::new(22, 9, 6, 8), 2));
    }
}
