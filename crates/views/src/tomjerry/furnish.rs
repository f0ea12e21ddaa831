//! Furnishes a house that has no plan, from the plain walls of its level.
//!
//! Each room becomes the kind of room whose furniture best fits its blocks. If
//! several fit equally well, its place on the board decides.

use std::cmp::Reverse;

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};

use super::kinds::{KINDS, Piece, RoomKind};
use super::plan::{Fitting, Layer};
use super::regions::cells;
use super::rooms::{Room, Rooms, Shape};
use super::{ART, SIDE, trims};
use crate::scene::cell_hash;

/// A piece must fill this many cells for the rug to be laid by it.
const MIN_CELLS_FOR_RUG: i32 = 6;

/// A piece of furniture, and the cells that it stands on.
pub(super) type Placed = (&'static Piece, Rect);

/// The name of each cell's floor, and the fittings, for a house with these
/// `blocked` cells. Jerry's hole is near his `start`.
pub(super) fn furnish(
    blocked: &Grid<bool>,
    start: Option<Cell>,
) -> (Grid<&'static str>, Vec<Fitting>) {
    let rooms = Rooms::find(blocked);
    let (mut kinds, mut fittings) = (Vec::new(), Vec::new());
    let mut hung = Vec::new();
    for room in &rooms.all {
        let (kind, pieces) = choose_kind(room, &rooms);
        fittings.extend(rug(room, kind, &pieces, &rooms));
        hung.extend(trims::over_pieces(kind, &pieces));
        fittings.extend(pieces.into_iter().map(fitting));
        kinds.push(kind);
    }
    fittings.extend(trims::decorate(&rooms, &kinds, blocked, hung, start));
    let floors = rooms.indices.map(|index| {
        index.map_or(RoomKind::passage(), |it| kinds[it as usize]).floor
    });
    (floors, fittings)
}

/// The kind of `room`, and its furniture.
fn choose_kind(room: &Room, rooms: &Rooms) -> (&'static RoomKind, Vec<Placed>) {
    let furnished =
        |kind| (kind, fill(&room.blocks, kind, |it| rooms.is_wall(it)));
    let choices = &KINDS[1..];
    let first = cell_hash(Cell::new(room.area.x, room.area.y)) as usize;
    let in_turn =
        (0..choices.len()).map(|turn| &choices[(first + turn) % choices.len()]);
    in_turn
        .filter(|_| room.shape == Shape::Wide)
        .map(furnished)
        .max_by_key(|(kind, pieces)| points(kind, pieces))
        .unwrap_or_else(|| furnished(RoomKind::passage()))
}

/// How strongly these `pieces` suggest this `kind` of room.
fn points(kind: &RoomKind, pieces: &[Placed]) -> u32 {
    let is_used = |stocked: &&Piece| {
        pieces.iter().any(|&(piece, _)| std::ptr::eq(piece, *stocked))
    };
    kind.stock.iter().filter(is_used).map(|piece| piece.points).sum()
}

/// The fitting that draws a placed piece.
pub(super) fn fitting((piece, area): Placed) -> Fitting {
    Fitting { layer: Layer::Piece, name: piece.name, area }
}

/// Fills `blocks` with the furniture of a `kind` of room. A block is at the
/// back if the cell above it `is_wall`.
///
/// The best piece that fits goes in a block's top left corner. What is left
/// beside it and below it is filled in the same way.
pub(super) fn fill(
    blocks: &[Rect],
    kind: &'static RoomKind,
    is_wall: impl Fn(Cell) -> bool,
) -> Vec<Placed> {
    let stock: Vec<&Piece> =
        kind.stock.iter().chain(&RoomKind::passage().stock).collect();
    let is_passage = std::ptr::eq(kind, RoomKind::passage());
    let mut uses = vec![0_u32; stock.len()];
    let mut placed = Vec::new();
    let mut waiting: Vec<Rect> = blocks.iter().rev().copied().collect();
    while let Some(block) = waiting.pop() {
        let is_at_back = is_wall(Cell::new(block.x, block.y - 1));
        let fits = |&number: &usize| {
            let piece = stock[number];
            piece.width <= block.width
                && piece.height <= block.height
                && piece.is_at_back.is_none_or(|wanted| wanted == is_at_back)
        };
        let rank = |&number: &usize| {
            let piece = stock[number];
            let spare = block.width - piece.width;
            // It fills the block, or leaves room for another wide piece.
            let is_neat = spare == 0 || spare > 1 && piece.width > 1;
            let is_own = number < kind.stock.len();
            // A passage may be the whole board, and an edit must not change
            // all its furniture, so only a room avoids repeating its pieces.
            let uses = if is_passage { 0 } else { uses[number] };
            let tie_breaker =
                cell_hash(Cell::new(block.x + 7 * number as i32, block.y));
            let fit = (piece.height, is_neat, is_own, spare == 0);
            (fit, Reverse(uses), piece.points, tie_breaker)
        };
        let Some(number) = (0..stock.len()).filter(fits).max_by_key(rank)
        else {
            continue;
        };
        let Piece { width, height, .. } = *stock[number];
        let area = Rect { width, height, ..block };
        uses[number] += 1;
        placed.push((stock[number], area));
        let below = block.intersection(block.moved(0, height));
        let beside =
            Rect { x: area.right(), width: block.width - width, ..area };
        waiting.extend([below, beside].into_iter().filter(|it| !it.is_empty()));
    }
    placed
}

/// The rug of `room`, if its `kind` has one. It lies under the largest piece,
/// or in front of it if that stands at the back wall. With no large piece, it
/// lies in the middle.
fn rug(
    room: &Room,
    kind: &RoomKind,
    pieces: &[Placed],
    rooms: &Rooms,
) -> Option<Fitting> {
    let name = kind.rug.filter(|_| room.shape == Shape::Wide)?;
    let sprite = ART.still(&format!("rug.{name}"));
    let space = room.area.inset(1);
    let max_width = space.width.min(sprite.width() / SIDE);
    let max_height = space.height.min(sprite.height() / SIDE);
    let piece = (pieces.iter().map(|piece| piece.1))
        .filter(|area| area.width * area.height >= MIN_CELLS_FOR_RUG)
        .max_by_key(|area| area.width * area.height)
        .unwrap_or(space);
    // A rug is centred on its piece, so both are odd or both are even.
    let length = |piece: i32, max: i32| max - (max - piece).rem_euclid(2);
    let wanted = if piece.y == room.area.y {
        let width = length(piece.width, max_width.min(piece.width + 2));
        Rect { y: piece.bottom(), ..piece.centred(width, max_height) }
    } else {
        let width = length(piece.width, max_width);
        piece.centred(width, length(piece.height, max_height))
    };
    let area = wanted.intersection(space);
    let is_clear = !cells(area).any(|cell| rooms.is_wall(cell));
    (area.width > 2 && area.height > 1 && is_clear).then_some(Fitting {
        layer: Layer::Rug,
        name,
        area,
    })
}

#[cfg(test)]
mod tests;
