//! Fetching the chicks, and leading them to a door without scaring them.

use laberinto_rules::bomberman::Terrain;
use laberinto_rules::bomberman::adventure::{Chick, ChickState};

use super::future::Future;
use super::scene::Scene;
use super::wishes::{self, Purpose, Wish};
use crate::bomberman::area::HERE;

/// From how many steps behind the bot goes back for a chick.
const STRAY_STEPS: i32 = 4;
/// How much nearer to a chick a friend may be, while the bot leads it too.
const SHARED_LEAD: i32 = 2;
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

/// Whether `chick` follows the bot, or easily could. If only the nearest bomber
/// went to the door, two bots would pull a chick to and fro between them.
fn follows(chick: &Chick, scene: &Scene) -> bool {
    let cell = chick.body.cell;
    let own = scene.me.body.cell.distance(cell);
    let mut friends = scene.friends().filter(|friend| friend.is_alive);
    chick.state == ChickState::Following
        && friends.all(|it| own <= it.body.cell.distance(cell) + SHARED_LEAD)
}
