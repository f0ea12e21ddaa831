//! Where each goal would like the bot to be.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::Goal;

use super::beacons::Chain;
use super::future::Future;
use super::scene::Scene;
use super::{bosses, chicks};

/// What it costs to go for something that a friend is nearer to.
const FRIENDS_SHARE: i32 = 8;
/// From how many cells away a wish counts as near.
const NEAR_DISTANCE: i32 = 5;

/// A place where the bot would like to be.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) cell: Cell,
    /// How many steps further the bot would walk for a wish that costs nothing.
    pub(super) cost: i32,
    pub(super) purpose: Purpose,
}

impl Wish {
    /// Whether it is part of a chain or of a kick, and near to `here`.
    pub(super) fn is_manoeuvre_near(self, here: Cell) -> bool {
        matches!(self.purpose, Purpose::Prepare | Purpose::Save)
            && self.cell.distance(here) <= NEAR_DISTANCE
    }
}

/// What the bot would do in the place of a [`Wish`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only be there.
    Stand,
    /// Hunt the enemy that is there.
    Hunt,
    /// Lay a bomb, if the simulation shows that it does good.
    Blast,
    /// Lay a bomb that only does good later: it is the next of a chain, or it
    /// will be kicked.
    Prepare,
    /// Wait there, and save the bombs for a chain or a kick.
    Save,
}

impl Purpose {
    /// A wish with this purpose, on `cell`.
    pub(super) const fn at(self, cell: Cell, cost: i32) -> Wish {
        Wish { cell, cost, purpose: self }
    }
}

/// The wishes of the most urgent goal. A fallen friend comes before any.
pub(super) fn all(scene: &Scene, future: &Future, chain: &Chain) -> Vec<Wish> {
    let fallen = scene.friends().filter(|friend| !friend.is_alive);
    let mut wishes = to_stand_on(fallen.map(|friend| friend.body.cell));
    let goals = scene.round.goals();
    for goal in goals {
        if wishes.is_empty() {
            wishes = match goal {
                Goal::Boss => bosses::wishes(scene, future),
                Goal::Escort => chicks::wishes(scene),
                Goal::Beacons => chain.wishes(scene, future),
                Goal::Door if goals.len() == 1 => doors(scene),
                _ => Vec::new(),
            };
        }
    }
    if wishes.is_empty() { hunt(scene) } else { wishes }
}

/// A wish to stand on each of `cells`.
fn to_stand_on(cells: impl Iterator<Item = Cell>) -> Vec<Wish> {
    cells.map(|cell| Purpose::Stand.at(cell, 0)).collect()
}

/// The cost of a wish on `cell`, which makes partners share the work.
pub(super) fn share(cell: Cell, scene: &Scene) -> i32 {
    FRIENDS_SHARE * i32::from(scene.is_friend_nearer(cell))
}

/// Go to the enemies.
fn hunt(scene: &Scene) -> Vec<Wish> {
    let cells = scene.round.enemies().iter().map(|enemy| enemy.body.cell);
    cells.map(|cell| Purpose::Hunt.at(cell, share(cell, scene))).collect()
}

/// Go to a door, or to a wall that glints.
pub(super) fn doors(scene: &Scene) -> Vec<Wish> {
    to_stand_on(scene.sight.glints.iter().chain(scene.field.doors()).copied())
}
