//! Fetching the chicks, and leading them to a door without scaring them.

use laberinto_rules::bomberman::Terrain;
use laberinto_rules::bomberman::adventure::{Chick, ChickState};

use super::future::Future;
use super::scene::Scene;
use super::wishes::{self, Purpose, Wish};
use crate::bomberman::area::HERE;

/// From how many steps behind the bot goes back for a chick.
const STRAY_STEPS: i32 = 4;
/// What it costs to go for a chick that follows a friend.
const FRIENDS_CHICK: i32 = 40;
/// How many ticks after the bot a chick may leave a cell.
const LAG_TICKS: usize = 72;

/// Lead the chicks that are close behind to a door. With none, fetch one.
pub(super) fn wishes(scene: &Scene) -> Vec<Wish> {
    // A chick takes no warp hole, and a hedge may grow in front of it.
    let steps = scene.area.costs_to([(0, HERE)], |node| {
        matches!(scene.terrain(node), Terrain::Floor | Terrain::Bomb)
            .then_some(1)
    });
    let is_close = |chick: &Chick| {
        let steps = scene.node(chick.body.cell).and_then(|node| steps[node]);
        steps.is_some_and(|steps| steps < STRAY_STEPS)
    };
    let chicks = scene.round.chicks().iter();
    if chicks.clone().any(|chick| follows(chick, scene) && is_close(chick)) {
        return wishes::doors(scene);
    }
    let wish = |chick: &Chick| match chick.state {
        ChickState::Waiting | ChickState::Scared => Some(
            Purpose::Stand.at(chick.nest, wishes::share(chick.nest, scene)),
        ),
        ChickState::Following if follows(chick, scene) => {
            Some(Purpose::Stand.at(chick.body.cell, 0))
        }
        // If both bots went back for it, they would take it from each other.
        ChickState::Following if scene.has_the_turn() => {
            Some(Purpose::Stand.at(chick.body.cell, FRIENDS_CHICK))
        }
        _ => None,
    };
    let wishes: Vec<Wish> = chicks.filter_map(wish).collect();
if wishes.is_empty() { wishes::doors(scene) } else { wishes }
}

/// For each node, the ticks in which the bot would lead a chick into danger by
/// being there. The chick is on a cell after the bot, or waits next to it.
pub(super) fn scares(scene: &Scene, future: &Future) -> Vec<u128> {
    let mut ticks = vec![0; scene.area.len()];
    if is_leading(scene) {
        for node in scene.area.nodes() {
            let deadly = future.fates[node].deadly;
            // A shift by one bit is two ticks earlier.
            let earlier =
                |ticks| (0..ticks / 2).fold(0, |all, it| all | deadly >> it);
            ticks[node] |= earlier(LAG_TICKS);
            for next in scene.area.around(node) {
                ticks[next] |= earlier(LAG_TICKS / 2);
            }
        }
    }
    ticks
}

/// Whether any chick follows the bot.
pub(super) fn is_leading(scene: &Scene) -> bool {
    scene.round.chicks().iter().any(|chick| follows(chick, scene))
}

/// Whether `chick` follows the bot, and not a friend.
fn follows(chick: &Chick, scene: &Scene) -> bool {
    chick.state == ChickState::Following
        && !scene.is_friend_nearer(chick.body.cell)
}
