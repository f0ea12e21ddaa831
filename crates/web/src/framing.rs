//! Chooses the part of a frame that the page shows.
//!
//! When the panel is HTML, only the board is needed. A board is much wider than
//! it is high, so on an upright phone it would leave most of the room empty. A
//! closer view fills the room and follows the player. Arrows on its edges then
//! warn of the dangers that are just out of sight.

mod fit;

use laberinto_arcade::{BoardView, SCREEN};
use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_views::paint::Playfield;
use wasm_bindgen::prelude::*;

pub use fit::Fit;

/// The smallest width and height of a close view, in the frame's pixels.
const MIN_VIEW: (f64, f64) = (300.0, 210.0);
/// The automatic view shows the whole board if that fills this much of the
/// room.
const ENOUGH_FILLED: f64 = 0.8;
/// It also does if a pixel of the board gets this much of a CSS pixel.
const ENOUGH_SCALE: f64 = 0.75;
/// A close view is used only if it enlarges the board by more than this.
const MIN_GAIN: f64 = 1.05;
/// How far the view moves in a frame, in pixels, before it starts to lag.
/// Nobody walks this fast, so it lags only after a tunnel or a new life.
const MAX_STEP: i32 = 6;
/// How far from the player a danger gets an arrow, in pixels. It is a cell more
/// than the longest blast.
const WARNING_DISTANCE: i32 = 264;
/// The length of an arrow, in pixels.
const ARROW: i32 = 9;

/// The room that the page has for the picture.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// The width and the height, in the device's pixels.
    pub(crate) size: (f64, f64),
    /// How many of those there are to a CSS pixel.
    pub(crate) density: f64,
}

/// The part of a frame to show, in the frame's pixels, and how large.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// How many columns it has.
    pub width: i32,
    /// How many rows it has.
    pub height: i32,
    /// How to enlarge it.
    pub fit: Fit,
}

impl Crop {
    /// Shows `area` as `fit` says.
    pub(crate) const fn new(area: Rect, fit: Fit) -> Self {
        let Rect { x, y, width, height } = area;
        Self { x, y, width, height, fit }
    }

    /// The part of the frame that it shows.
    const fn area(&self) -> Rect {
        Rect::new(self.x, self.y, self.width, self.height)
    }
}

/// Keeps the view's position from one frame to the next.
#[derive(Default)]
pub(crate) struct Framing {
    /// The last close view.
    last: Option<Rect>,
}

impl Framing {
    /// What to show of `field` in `room`, for a player who wants this `view`.
    pub(crate) fn crop(
        &mut self,
        field: &Playfield,
        view: BoardView,
        room: Room,
    ) -> Crop {
        let (board, last) = (field.area, self.last.take());
        let Some((hero, scale)) =
            field.hero.zip(close_scale(field, view, room))
        else {
            return Crop::new(board, Fit::of(board, room.size, true));
        };
        let width = board.width.min((room.size.0 / scale) as i32);
        let height = board.height.min((room.size.1 / scale) as i32);
        let x = (hero.0 - width / 2).clamp(board.x, board.right() - width);
        let y = (hero.1 - height / 2).clamp(board.y, board.bottom() - height);
        let mut area = Rect::new(x, y, width, height);
        if let Some(last) =
            last.filter(|last| (last.width, last.height) == (width, height))
        {
            area = last.moved(step(x - last.x), step(y - last.y));
        }
        self.last = Some(area);
        Crop::new(area, Fit::at(scale))
    }

    /// Forgets the view's position, because no board is shown.
    pub(crate) fn reset(&mut self) {
        self.last = None;
    }
}

/// The scale of a close view of `field`, or `None` to show all of it.
fn close_scale(field: &Playfield, view: BoardView, room: Room) -> Option<f64> {
    let (board, (width, height)) = (field.area, room.size);
    let (across, down) =
        (width / f64::from(board.width), height / f64::from(board.height));
    let (whole, filling) = (across.min(down), across.max(down));
    let closest = (width / MIN_VIEW.0).min(height / MIN_VIEW.1);
    let is_enough = field.is_best_whole
        || whole >= room.density * ENOUGH_SCALE
        || whole >= filling * ENOUGH_FILLED;
    let scale = match view {
        BoardView::Close => closest,
        BoardView::Automatic if !is_enough => closest.min(filling),
        _ => return None,
    };
    (scale > whole * MIN_GAIN).then_some(scale)
}

/// How far the view moves in one frame, if it is `distance` from its goal.
fn step(distance: i32) -> i32 {
    let limit = MAX_STEP.max(distance.abs() / 3);
    distance.clamp(-limit, limit)
}

/// Draws an arrow on the edge of `crop` for each danger that is near the player
/// and out of sight. `bytes` is the whole frame, as an `ImageData` holds it.
pub(crate) fn draw_warnings(field: &Playfield, crop: &Crop, bytes: &mut [u8]) {
    let view = crop.area();
    let Some(hero) = field.hero.filter(|_| view != field.area) else { return };
    let reach = Rect::new(hero.0, hero.1, 1, 1).inset(-WARNING_DISTANCE);
    let is_near = |(x, y)| reach.contains(x, y) && !view.contains(x, y);
    for &(point, colour) in field.dangers.iter().filter(|own| is_near(own.0)) {
        draw_arrow(view, point, colour, bytes);
    }
}

/// Draws an arrow on the edge of `view` that is nearest to the point (`x`,
/// `y`).
fn draw_arrow(
    view: Rect,
    (x, y): (i32, i32),
    colour: Colour,
    bytes: &mut [u8],
) {
    let nearest = |inner: Rect| {
        (
            x.min(inner.right() - 1).max(inner.x),
            y.min(inner.bottom() - 1).max(inner.y),
        )
    };
    let (edge, inner) = (nearest(view), nearest(view.inset(ARROW)));
    let is_sideways = (x - edge.0).abs() >= (y - edge.1).abs();
    for depth in 0..=ARROW {
        for side in -depth..=depth {
            let (x, y) = if is_sideways {
                (edge.0 - depth * (x - edge.0).signum(), inner.1 + side)
            } else {
                (inner.0 + side, edge.1 - depth * (y - edge.1).signum())
            };
            let ink = match (ARROW - depth).min(depth - side.abs()) {
                0 => palette::INK,
                1 => palette::WHITE,
                _ => colour,
            };
            if view.contains(x, y) {
                let start = 4 * (y * SCREEN.width + x) as usize;
                bytes[start..start + 3].copy_from_slice(&ink.channels());
            }
        }
    }
}

#[cfg(test)]
mod tests;
