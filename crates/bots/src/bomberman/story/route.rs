//! The best walk through space and time.
//!
//! It is found backwards. At the last beat a node costs only its own risk. At
//! any earlier one it costs its risk, plus the cheapest of the nodes that the
//! player can be on a beat later.

use laberinto_rules::board::Direction;

use super::goals::Goals;
use super::outlook::{Outlook, Situation};
use crate::bomberman::area::{HERE, Node};
use crate::bomberman::roaming::Ground;

/// What a step costs, so that the bot stands still unless there is a reason.
const EFFORT: f32 = 0.3;
/// What it costs to undo the last step, so that the bot does not go to and fro.
const TURNING_BACK: f32 = 4.0;

/// The risk of the safest walk that there is, from this very tick.
pub(super) fn least_risk(now: &Situation, outlook: &Outlook) -> f32 {
    let costs = costs_after_a_beat(now, outlook, 0.0, |_| 0.0);
    let steps =
        now.area.around(HERE).filter(|&next| is_open(now, outlook, next, 0));
    outlook.risk(0, HERE)
        + steps.map(|next| costs[next]).fold(costs[HERE], f32::min)
}

/// How the best walk begins, given the `last` step. `None` is to stand still.
pub(super) fn first_step(
    now: &Situation,
    outlook: &Outlook,
    goals: &Goals,
    last: Option<Direction>,
) -> Option<Direction> {
    let costs =
        costs_after_a_beat(now, outlook, EFFORT, |node| goals.height(node));
    let steps = Direction::ALL.into_iter().filter_map(|way| {
        let next = now.area.next(HERE, way)?;
        let turning = TURNING_BACK * f32::from(last == Some(way.opposite()));
        is_open(now, outlook, next, 0)
            .then(|| (Some(way), costs[next] + EFFORT + turning))
    });
    let choices = [(None, costs[HERE])].into_iter().chain(steps);
    choices.min_by(|one, other| one.1.total_cmp(&other.1))?.0
}

/// For the player's node and those beside it, the cost of the best walk that
/// is there at the first beat. Each step costs `effort`, and each beat on a
/// node its `height`, besides the risk.
fn costs_after_a_beat(
    now: &Situation,
    outlook: &Outlook,
    effort: f32,
    height: impl Fn(Node) -> f32,
) -> Vec<f32> {
    let mut later = vec![0.0; now.area.len()];
    for beat in (1..=now.beats.count).rev() {
        let entering = |next| {
            if is_open(now, outlook, next, beat) {
                later[next] + effort
            } else {
                f32::INFINITY
            }
        };
        let entering: Vec<f32> =
            now.area.within(beat + 1).map(entering).collect();
        for node in now.area.within(beat) {
            let steps = now.area.around(node).map(|next| entering[next]);
            later[node] = steps.fold(later[node], f32::min)
                + outlook.risk(beat, node)
                + height(node);
        }
    }
    later
}

/// Whether the player can set out for `node` at `beat`.
fn is_open(
    now: &Situation,
    outlook: &Outlook,
    node: Node,
    beat: usize,
) -> bool {
    let terrain = outlook.fire.terrain(node, now.beats.tick(beat) + 1);
    terrain.admits_player(now.sight.kit.wallpass)
}
