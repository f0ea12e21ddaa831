//! Splits a board that scrolls into panes: one for each person at this screen.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::bomberman::Bomber;

use super::bombers::{character, local_seats};
use super::field::VIEWPORT;
use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Player, Show};

/// The gap between two panes, in pixels.
const GUTTER: i32 = 4;
/// The largest number of panes that stand in a single row.
const MAX_IN_ONE_ROW: usize = 3;

/// The seat and the area of each pane, for the board of `camera`. If there are
/// several, it clears the gaps between them on the `canvas`.
pub(super) fn split(
    canvas: &mut Canvas,
    camera: &Camera,
    players: &[Player],
) -> Vec<(usize, Rect)> {
    let mut seats: Vec<usize> = local_seats(players).collect();
    if seats.is_empty() || !camera.scrolls() {
        seats.resize(1, 0);
    }
    if seats.len() > 1 {
        canvas.fill(VIEWPORT, palette::INK);
    }
    let pane = |(index, &seat)| (seat, area(index, seats.len()));
    seats.iter().enumerate().map(pane).collect()
}

/// The area of the pane with index `pane` out of `panes`. More than three make
/// two rows, of which the upper has any odd one.
fn area(pane: usize, panes: usize) -> Rect {
    let rows = if panes > MAX_IN_ONE_ROW { 2 } else { 1 };
    let upper = panes.div_ceil(rows);
    let (row, column, columns) = match pane.checked_sub(upper) {
        None => (0, pane, upper),
        Some(column) => (1, column, panes - upper),
    };
    let width = (VIEWPORT.width + GUTTER) / columns as i32;
    let height = (VIEWPORT.height + GUTTER) / rows as i32;
    Rect { width: width - GUTTER, height: height - GUTTER, ..VIEWPORT }
        .moved(column as i32 * width, row * height)
}

/// Outlines the pane of `camera` with the colour and the name of a bomber.
pub(super) fn draw_frame(
    painter: &mut Painter,
    camera: Camera,
    show: &Show,
    (seat, bomber): (usize, &Bomber),
) {
    let character = character(bomber);
    let area = camera.viewport();
    painter.canvas.outline(area, character.colour);
    painter.canvas.outline(area.inset(1), character.colour);
    let pen = Pen::SMALL.coloured(character.colour).centred();
    let name = match show.name(seat) {
        // The corner stays free for the map.
        Some(name) => pen.fit(name, area.width / 3),
        None => painter.texts().get(character.name),
    };
    let width = pen.font().width(&name) + 12;
    let tab = Rect { y: area.y + 2, ..area.centred(width, 14) };
    painter.canvas.fill(tab, palette::INK);
    painter.write(pen, &name, tab.centre().0, tab.y + 1);
}
