//! The landscape that fills the viewport round a small board.
//!
//! The margin is divided into square plots, which are lined up with the edges
//! of the board. Each plot holds one prop, so no two props overlap.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Cell;

use super::prop::{Motion, Prop};
use super::theme::Theme;
use crate::bomberman::{ART, SIDE};
use crate::scene::{BoardCanvas, Camera, cell_hash};

/// The side of a plot, in points.
pub(super) const PLOT_SIDE: i32 = 2 * SIDE;
/// The shadow that the board casts on the land, as a move to the right and
/// down, and its opacity.
const BOARD_SHADOW: (i32, i32, u8) = (4, 5, 90);

/// Paints the land, and the props on it that never move. The board must be
/// painted afterwards, since it covers the middle of its own shadow.
pub(super) fn paint(board: &mut BoardCanvas, theme: &Theme) {
    let camera = board.camera;
    if camera.window() == camera.viewport() {
        return;
    }
    let (seen, extent) = (camera.seen(), camera.extent());
    let span = |from: i32, to: i32| from.div_euclid(SIDE)..=to.div_euclid(SIDE);
    for y in span(seen.y, seen.bottom()) {
        for cell in span(seen.x, seen.right()).map(|x| Cell::new(x, y)) {
            if !camera.size().contains(cell) {
                board.tile(ART.looped(theme.land_tiles, hash(cell.x, y)), cell);
            }
        }
    }
    let (tint, tint_opacity) = theme.land_tint;
    board.shade(seen, tint, tint_opacity);
    let (right, down, opacity) = BOARD_SHADOW;
    board.shade(extent.moved(right, down), palette::INK, opacity);
    for (prop, place) in props(&camera, theme) {
        if prop.motion == Motion::Still {
            prop.draw(board, place, 0);
        }
    }
}

/// Draws the props that move.
pub(super) fn draw_moving(board: &mut BoardCanvas, theme: &Theme, clock: u32) {
    for (prop, place) in props(&board.camera, theme) {
        if prop.motion != Motion::Still {
            prop.draw(board, place, clock.wrapping_add(hash(place.x, place.y)));
        }
    }
}

/// The props that `camera` sees, each with its place.
fn props<'a>(
    camera: &Camera,
    theme: &'a Theme,
) -> impl Iterator<Item = (&'a Prop, Rect)> + use<'a> {
    let (seen, extent) = (camera.seen(), camera.extent());
    let columns = plot_starts(seen.x, seen.right(), extent.width);
    plot_starts(seen.y, seen.bottom(), extent.height)
        .flat_map(move |y| columns.clone().map(move |x| (x, y)))
        .filter(move |&(x, y)| !extent.contains(x, y))
        .map(|(x, y)| {
            // The next row starts further down the list, so neighbours differ.
            let turn = x.div_euclid(PLOT_SIDE) + 4 * y.div_euclid(PLOT_SIDE);
            let count = theme.landmarks.len() as i32;
            let prop = &theme.landmarks[turn.rem_euclid(count) as usize];
            (prop, place_in(Rect::new(x, y, PLOT_SIDE, PLOT_SIDE), prop))
        })
}

/// Where the plots that reach between `from` and `to` start, along one axis of
/// a board of this `length`.
fn plot_starts(
    from: i32,
    to: i32,
    length: i32,
) -> impl Iterator<Item = i32> + Clone {
    let step = PLOT_SIDE as usize;
    let first = from.div_euclid(PLOT_SIDE) * PLOT_SIDE;
    let up_to_far_edge = (first..to.min(length - PLOT_SIDE + 1)).step_by(step);
    up_to_far_edge.chain((length..to).step_by(step))
}

/// The place of `prop` in its `plot`. One that moves about has the whole plot.
/// Any other stands at a spot that looks random, so that no rows show.
fn place_in(plot: Rect, prop: &Prop) -> Rect {
    if matches!(prop.motion, Motion::Walks | Motion::Flies) {
        return plot;
    }
    let sprite = &prop.frames()[0];
    let (width, height) = (sprite.width(), sprite.height());
    let random = hash(plot.x, plot.y) as i32;
    Rect::new(
        plot.x + random % (plot.width - width + 1).max(1),
        plot.y + random / PLOT_SIDE % (plot.height - height + 1).max(1),
        width,
        height,
    )
}

/// Like [`cell_hash`], but `x` and `y` may be negative or very large.
fn hash(x: i32, y: i32) -> u32 {
    cell_hash(Cell::new(x.rem_euclid(1024), y.rem_euclid(1024)))
}
