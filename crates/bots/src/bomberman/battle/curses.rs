//! The cells to keep off because of curses.
//!
//! A healthy bot avoids skulls and cursed bombers. One whose bombs lay
//! themselves avoids dead ends, since its own bombs would shut it in. The other
//! curses need nothing here: a change of speed only changes the length of a
//! beat, and [`keys`](super::keys) undoes reversed directions.

use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::{CurseKind, Tile};

use super::patch::Patch;
use super::scene::Scene;

/// The cells where a skull lies.
pub(super) fn skulls(scene: &Scene) -> Patch {
    let pickups = scene.field().pickups().iter();
    let skulls = pickups.filter(|pickup| pickup.tile == Tile::Skull);
    scene.window.patch(skulls.map(|pickup| pickup.cell))
}

/// The cells that the bot enters only to save its life. It can walk on the
/// `open` ones.
pub(super) fn unhealthy(scene: &Scene, open: Patch) -> Patch {
    match scene.me.curse.map(|curse| curse.kind) {
        None => skulls(scene) | contagious(scene, open),
        Some(CurseKind::AutoBombs) => skulls(scene) | dead_ends(scene, open),
        Some(_) => skulls(scene),
    }
}

/// The cells that are too near to a cursed bomber.
fn contagious(scene: &Scene, open: Patch) -> Patch {
    let bombers = scene.round.bombers().iter();
    let cursed = bombers.filter(|bomber| bomber.curse.is_some());
    let cells = scene.window.patch(cursed.map(|bomber| bomber.body.cell));
    (0..scene.style.curse_distance)
        .fold(cells, |cells, _| cells | scene.ground.onwards(cells, open))
}

/// The `open` cells that lead nowhere but back to the bot. They are found by
/// removing each cell with fewer than two neighbours, again and again.
pub(super) fn dead_ends(scene: &Scene, open: Patch) -> Patch {
    let here = scene.window.patch([scene.here()]);
    let mut rest = open | here;
    loop {
        let (mut with_one, mut with_two) = (Patch::default(), here);
        for way in Direction::ALL {
            let beside = scene.window.shift(rest, way);
            with_two = with_two | (with_one & beside);
            with_one = with_one | beside;
        }
        if rest & with_two == rest {
            return open - rest;
        }
        rest = rest & with_two;
    }
}
