//! The gains and costs that the story's bot and the adventure's agree on. In
//! their unit, walking one cell costs 1.

use laberinto_rules::bomberman::{Terrain, Wall};

/// What a certain kill is worth.
pub(super) const KILL: f32 = 60.0;
/// The cost of breaking a soft wall, in steps.
const DIGGING_COST: i32 = 6;

/// The cost of crossing `terrain`, in steps, digging included.
pub(super) fn crossing_cost(terrain: Terrain, wallpass: bool) -> i32 {
    match terrain {
        Terrain::Wall(Wall::Steel(hits)) if !wallpass => {
            DIGGING_COST * i32::from(Wall::STEEL_STRENGTH - hits)
        }
        Terrain::Wall(_) if !wallpass => DIGGING_COST,
        _ => 1,
    }
}
