//! A small map of a board that scrolls, drawn in a corner.

use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_rules::board::{Cell, Size};

use super::Camera;

/// The maximum width and height of the map, in pixels.
const MAX_SIZE: (i32, i32) = (104, 84);
/// The map is also no larger than the viewport's width and height divided by
/// these.
const VIEWPORT_DIVISORS: (i32, i32) = (4, 3);
/// The maximum side of a cell on the map, in pixels.
const MAX_CELL_SIDE: i32 = 3;
/// The gap between the map and the edges of the view.
const MARGIN: i32 = 5;
/// How much the board shows through the map, out of 255: enough to play under
/// it.
const TRANSPARENCY: u8 = 110;
/// The opacity of the walls.
const WALL_OPACITY: u32 = 150;
/// The opacity of a prize while there are many.
const MIN_PRIZE_OPACITY: usize = 70;
/// Prizes get brighter as they are collected, and are opaque once only this
/// many are left.
const SOLID_PRIZES: usize = 40;
/// When no more prizes than this are left, each gets a spot: a lone pixel is
/// too easily missed.
const FEW_PRIZES: usize = 8;

/// What the map shows of a cell. Where many share a pixel, a prize always
/// shows, so that the last dot can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKind {
    /// A cell that can be walked on, with nothing to collect.
    Floor,
    /// An obstacle.
    Wall,
    /// Something that the player must reach, such as a dot or a door.
    Prize,
}

/// Draws the map if the board does not fit in the view of `camera`. It shows
/// each cell as `kind_of` says, the visible area, the `player`, and the
/// `enemies`, each in its colour.
pub(crate) fn draw(
    canvas: &mut Canvas,
    camera: Camera,
    kind_of: impl Fn(Cell) -> CellKind,
    player: Cell,
    enemies: impl Iterator<Item = (Cell, Colour)>,
) {
    if !camera.scrolls() {
        return;
    }
    let (size, board) = (camera.size(), camera.pixels(camera.extent()));
    let map = corner(camera, player);
    let at = |cell: Cell| {
        (
            map.x + cell.x * map.width / size.width,
            map.y + cell.y * map.height / size.height,
        )
    };
    canvas.shade(map.inset(-2), palette::INK, 255 - TRANSPARENCY);
    canvas.outline(map.inset(-2), palette::SLATE);
    let prizes = draw_cells(canvas, size, map, &kind_of);
    let seen = camera.window().moved(-board.x, -board.y);
    let (across, down) =
        (|x| x * map.width / board.width, |y| y * map.height / board.height);
    canvas.outline(
        Rect::new(
            map.x + across(seen.x),
            map.y + down(seen.y),
            across(seen.width).max(2),
            down(seen.height).max(2),
        ),
        palette::MIST,
    );
    if camera.is_high_contrast() {
        // The player's larger spot goes under the others, so it hides none.
        mark(canvas, at(player), 4, palette::WHITE);
    }
    for (enemy, colour) in enemies {
        mark(canvas, at(enemy), 2, colour);
    }
    if prizes.len() <= FEW_PRIZES {
        for prize in prizes {
            mark(canvas, prize, 2, palette::YELLOW);
        }
    }
    mark(canvas, at(player), 2, palette::WHITE);
}

/// Draws the walls and prizes, and returns a pixel for each prize drawn.
fn draw_cells(
    canvas: &mut Canvas,
    size: Size,
    map: Rect,
    kind_of: &impl Fn(Cell) -> CellKind,
) -> Vec<(i32, i32)> {
    let (mut prizes, side) = (Vec::new(), (map.width / size.width).max(1));
    for (x, y) in
        (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x, y)))
    {
        let (walls, has_prize) = sample_pixel(size, map, (x, y), kind_of);
        let pixel = Rect::new(map.x + x, map.y + y, 1, 1);
        if has_prize && x % side == 0 && y % side == 0 {
            prizes.push((pixel.x, pixel.y));
        } else if walls > 0 {
            canvas.shade(pixel, palette::LILAC, walls);
        }
    }
    let opacity = (255 * SOLID_PRIZES / prizes.len().max(1))
        .clamp(MIN_PRIZE_OPACITY, 255);
    for &(x, y) in &prizes {
        // Faint prizes are single pixels, so that the corridors still show.
        let side = if opacity == 255 { side } else { 1 };
        canvas.shade(Rect::new(x, y, side, side), palette::GOLD, opacity as u8);
    }
    prizes
}

/// Draws a spot with a dark rim, on the cell whose top left is at `(x, y)`.
fn mark(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, colour: Colour) {
    canvas.disc((x + 1, y + 1), radius + 1, palette::INK, 255);
    canvas.disc((x + 1, y + 1), radius, colour, 255);
}

/// Where the map goes: the top right, unless `player` is about to be under it.
fn corner(camera: Camera, player: Cell) -> Rect {
    let (Size { width, height }, view) = (camera.size(), camera.viewport());
    let room = (
        MAX_SIZE.0.min(view.width / VIEWPORT_DIVISORS.0),
        MAX_SIZE.1.min(view.height / VIEWPORT_DIVISORS.1),
    );
    // Pixels per cell, times 256. A whole number of pixels keeps walls even.
    let scale = (256 * room.0 / width)
        .min(256 * room.1 / height)
        .min(256 * MAX_CELL_SIDE);
    let scale = if scale >= 256 { scale / 256 * 256 } else { scale };
    let (width, height) =
        ((width * scale / 256).max(2), (height * scale / 256).max(2));
    let map = Rect::new(
        view.right() - MARGIN - width,
        view.y + MARGIN,
        width,
        height,
    );
    let (x, y) = camera.pixel(camera.middle(player));
    if map.inset(-60).contains(x, y) {
        Rect { x: view.x + MARGIN, ..map }
    } else {
        map
    }
}

/// The opacity of the walls in one pixel of `map`, from the cells that it
/// covers, and whether any of those has a prize.
fn sample_pixel(
    size: Size,
    map: Rect,
    (x, y): (i32, i32),
    kind_of: &impl Fn(Cell) -> CellKind,
) -> (u8, bool) {
    let span = |at: i32, cells: i32, pixels: i32| {
        at * cells / pixels
            ..((at + 1) * cells / pixels).max(at * cells / pixels + 1)
    };
    let (mut cells, mut walls, mut prizes) = (0, 0, 0);
    for y in span(y, size.height, map.height) {
        for found in
            span(x, size.width, map.width).map(|x| kind_of(Cell::new(x, y)))
        {
            cells += 1;
            walls += u32::from(found == CellKind::Wall);
            prizes += u32::from(found == CellKind::Prize);
        }
    }
    ((WALL_OPACITY * walls / cells) as u8, prizes > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_small_view_the_map_shrinks() {
        let map = |width, height| {
            let view = Rect::new(0, 0, width, height);
            let camera = Camera::new(view, Size { width: 51, height: 31 }, 24);
            let Rect { width, height, .. } = corner(camera, Cell::default());
            (width, height)
        };
        assert_eq!((map(504, 312), map(250, 154)), ((102, 62), (51, 31)));
    }
}
