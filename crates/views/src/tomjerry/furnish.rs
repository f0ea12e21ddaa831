//! Furnishes a house automatically, from the plain walls of a level file.
//!
//! Each free-standing rectangular block of wall becomes furniture. The other
//! walls stay walls, and get windows and pictures.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::tomjerry::Terrain;

use super::plan::{self, Fitting};
use crate::scene::cell_hash;

/// One wall cell in this many has something hung on it.
const CELLS_PER_TRIM: u32 = 5;

/// Chooses furniture from `stock`, and trimmings, for `terrain`.
pub(super) fn fittings(
    terrain: &Grid<Terrain>,
    start: Option<Cell>,
    stock: &[Fitting],
) -> Vec<Fitting> {
    let is_wall = |cell| terrain.get(cell) == Some(&Terrain::Wall);
    let mut fittings = Vec::new();
    let mut is_furniture = terrain.map(|_| false);
    for block in
        terrain.size().cells().filter_map(|cell| free_block(cell, terrain))
    {
        fill_block(block, stock, &mut fittings);
        plan::cells(block).for_each(|cell| is_furniture[cell] = true);
    }
    let faces_floor = |&cell: &Cell| {
        let below = terrain.get(Cell::new(cell.x, cell.y + 1));
        is_wall(cell) && !is_furniture[cell] && below == Some(&Terrain::Floor)
    };
    let faces = terrain.size().cells().filter(faces_floor);
    let hole = start.and_then(|start| {
        faces.clone().min_by_key(|face| face.distance(start))
    });
    for cell in faces {
        let name = match cell_hash(cell) % (2 * CELLS_PER_TRIM) {
            _ if Some(cell) == hole => "hole",
            0 if cell.y == 0 => "window",
            0 | 1 => "picture",
            _ => continue,
        };
        fittings.push(Fitting {
            kind: "trim",
            name,
            area: Rect::new(cell.x, cell.y, 1, 1),
        });
    }
    fittings
}

/// The rectangle of wall whose top left cell is `corner`, if floor surrounds
/// it.
fn free_block(corner: Cell, board: &Grid<Terrain>) -> Option<Rect> {
    let terrain = |x, y| board.get(Cell::new(x, y)).copied();
    let is_wall = |x, y| terrain(x, y) == Some(Terrain::Wall);
    let Cell { x, y } = corner;
    if !is_wall(x, y) || is_wall(x - 1, y) || is_wall(x, y - 1) {
        return None;
    }
    let width = (x..).take_while(|&x| is_wall(x, y)).count() as i32;
    let height = (y..).take_while(|&y| is_wall(x, y)).count() as i32;
    let block = Rect::new(x, y, width, height);
    let mut with_margin = plan::cells(block.inset(-1));
    let is_right = |Cell { x, y }| {
        terrain(x, y).is_some() && is_wall(x, y) == block.contains(x, y)
    };
    with_margin.all(is_right).then_some(block)
}

/// Fills `block` with pieces from `stock`, starting with the largest that fit.
fn fill_block(block: Rect, stock: &[Fitting], fittings: &mut Vec<Fitting>) {
    let mut waiting = vec![block];
    while let Some(room) = waiting.pop() {
        let fits = stock.iter().filter(|piece| {
            piece.area.width <= room.width && piece.area.height <= room.height
        });
        let cells = |piece: &Fitting| piece.area.width * piece.area.height;
        let largest = fits.clone().map(cells).max();
        let choices: Vec<&Fitting> =
            fits.filter(|piece| Some(cells(piece)) == largest).collect();
        let pick = cell_hash(Cell::new(room.x, room.y)) as usize
            % choices.len().max(1);
        let Some(piece) = choices.get(pick) else { continue };
        let area = piece.area.moved(room.x, room.y);
        fittings.push(Fitting { kind: "piece", name: piece.name, area });
        waiting.push(Rect {
            x: area.right(),
            width: room.width - area.width,
            ..area
        });
        waiting.push(Rect {
            y: area.bottom(),
            height: room.height - area.height,
            ..room
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_rectangle_is_cut_into_furniture_and_other_walls_stay() {
        let rows = "#########\n#P......#\n#.###.#.#\n#.....###\n#########";
        let game = plan::start(rows).unwrap();
        let stock = |name, width| Fitting {
            kind: "stock",
            name,
            area: Rect::new(0, 0, width, 1),
        };
        let all = fittings(
            game.house().terrain(),
            None,
            &[stock("stool", 1), stock("sofa", 2)],
        );
        let pieces = all.iter().filter(|fitting| fitting.kind == "piece");
        let pieces: Vec<_> = pieces
            .map(|piece| (piece.name, piece.area.x, piece.area.y))
            .collect();
        assert_eq!(pieces, [("sofa", 2, 2), ("stool", 4, 2)]);
    }
}
