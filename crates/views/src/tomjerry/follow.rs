//! Furnishes a house by the plan of a built-in one, which its author may have
//! changed a little. Only the furniture that the changes touch is replaced.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::tomjerry::Terrain;

use super::kinds::{KINDS, RoomKind};
use super::plan::{Fitting, Layer};
use super::regions::cells;
use super::{blocks, furnish, trims};

/// The name of each cell's floor, and the fittings, for a house with these
/// `blocked` cells. The `plan` was written for the `original` house.
pub(super) fn follow_plan(
    blocked: &Grid<bool>,
    original: &Grid<Terrain>,
    mut plan: Vec<Fitting>,
) -> (Grid<&'static str>, Vec<Fitting>) {
    let mut floors = blocked.map(|_| RoomKind::passage().floor);
    let mut walls = blocked.clone();
    // What is left of the broken pieces, and the new free-standing blocks.
    let mut is_unfurnished = blocked.map(|_| false);
    let stands = |area: Rect| cells(area).all(|cell| blocked[cell]);
    for &Fitting { layer, name, area } in &plan {
        let is_broken = !stands(area);
        for cell in cells(area) {
            if layer == Layer::Floor {
                floors[cell] = name;
            } else if layer == Layer::Piece {
                walls[cell] = false;
                is_unfurnished[cell] = is_broken && blocked[cell];
            }
        }
    }
    plan.retain(|&Fitting { layer, name, area }| match layer {
        Layer::Piece => stands(area),
        Layer::Trim => {
            stands(trims::trim(name, Cell::new(area.x, area.y)).area)
        }
        _ => true,
    });
    for block in blocks::free_standing(&walls) {
        if cells(block).all(|cell| original[cell] != Terrain::Wall) {
            cells(block).for_each(|cell| is_unfurnished[cell] = true);
        }
    }
    for block in blocks::rectangles(is_unfurnished) {
        let floor = floors[Cell::new(block.x, block.y)];
        let kind = KINDS.iter().find(|kind| kind.floor == floor);
        let kind = kind.unwrap_or(RoomKind::passage());
        let is_wall = |cell| walls.get(cell) == Some(&true);
        let pieces = furnish::fill(&[block], kind, is_wall);
        plan.extend(pieces.into_iter().map(furnish::fitting));
    }
    (floors, plan)
}
