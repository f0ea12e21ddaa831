//! Where each goal would like the bot to be.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{Chick, ChickState, Goal};

use super::beacons::Chain;
use super::bosses;
use super::future::Future;
use super::scene::Scene;

/// What it costs to go for something that a friend is nearer to.
const FRIENDS_SHARE: i32 = 8;
/// From how many cells behind the bot goes back for a chick.
const STRAY_DISTANCE: i32 = 4;

/// A place where the bot would like to be.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) cell: Cell,
    /// How many steps further the bot would walk for a wish that costs nothing.
    pub(super) cost: i32,
    pub(super) purpose: Purpose,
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
    /// Wait there, and save the bombs for a chain.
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
                Goal::Escort => escort(scene),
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
fn share(cell: Cell, scene: &Scene) -> i32 {
    FRIENDS_SHARE * i32::from(scene.is_friend_nearer(cell))
}

/// Go to the enemies.
fn hunt(scene: &Scene) -> Vec<Wish> {
    let cells = scene.round.enemies().iter().map(|enemy| enemy.body.cell);
    cells.map(|cell| Purpose::Hunt.at(cell, share(cell, scene))).collect()
}

/// Go to a door, or to a wall that glints.
fn doors(scene: &Scene) -> Vec<Wish> {
    to_stand_on(scene.sight.glints.iter().chain(scene.field.doors()).copied())
}

/// Lead the chicks that follow the bot to a door. With none, fetch another.
fn escort(scene: &Scene) -> Vec<Wish> {
    let chicks = scene.round.chicks().iter();
    let follows = |chick: &Chick| {
        chick.state == ChickState::Following
            && !scene.is_friend_nearer(chick.body.cell)
    };
    let is_close = |chick: &Chick| {
        chick.body.cell.distance(scene.me.body.cell) <= STRAY_DISTANCE
    };
    if chicks.clone().any(|chick| follows(chick) && is_close(chick)) {
        return doors(scene);
    }
    let wish = |chick: &Chick| match chick.state {
        ChickState::Waiting | ChickState::Scared => {
            Some(Purpose::Stand.at(chick.nest, share(chick.nest, scene)))
        }
        _ => follows(chick).then(|| Purpose::Stand.at(chick.body.cell, 0)),
    };
    chicks.filter_map(wish).collect()
}
