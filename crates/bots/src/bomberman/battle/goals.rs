//! Where the bot wants to be, and which of its safe moves lead there.

use laberinto_rules::board::Cell;

use super::curses;
use super::fear::Safety;
use super::patch::Patch;
use super::plan::Plan;
use super::scene::Scene;
use super::tricks;

/// How many steps farther it will go for a tile than for a wall to blow up.
const MAX_DETOUR: usize = 8;

/// Some cells to go to, and how many steps to add to the way there.
type Goal = (Patch, usize);

/// The cells from which a bomb would hit a wall or a skull that no other is
/// about to, less those that are `avoided`.
pub(super) fn bomb_sites(scene: &Scene, plan: &Plan, avoided: Patch) -> Patch {
    let threatened = plan.forecast.threatened;
    let skulls = curses::skulls(scene);
    (scene.window.spread((scene.walls | skulls) - threatened) & scene.floor)
        - skulls
        - threatened
        - avoided
}

/// Where the best of the moves of `plan` lead. The bot plans no bomb on the
/// `avoided` cells.
pub(super) fn best_moves(scene: &Scene, plan: &Plan, avoided: Patch) -> Patch {
    let window = &scene.window;
    let here = window.patch([scene.here()]);
    let open = scene.open_to(scene.me, plan.forecast.bombs) | here;
    let falling = window.patch(scene.falling().map(|landing| landing.0));
    let unhealthy = curses::unhealthy(scene, open) | plan.forecast.bounces;
    let moves = plan.moves.avoiding(unhealthy);
    let calm = open - plan.forecast.threatened - unhealthy;
    let lasting = calm - falling;
    let towards = |goals: &[Goal], over| nearest(scene, moves, goals, over);
    let towards_a_goal = || {
        let tiles = scene.field().pickups().iter().map(|pickup| pickup.cell);
        let rivals =
            scene.rivals_within(i32::MAX).map(|rival| rival.1.body.cell);
        let goals = [
            (window.patch(tiles), 0),
            (bomb_sites(scene, plan, avoided), MAX_DETOUR),
            (window.patch(rivals), scene.style.rival_penalty),
        ];
        towards(&goals.map(|(cells, steps)| (cells & lasting, steps)), calm)
    };
    let wander = || {
        let (within_reach, target) =
            (scene.ground.flood(here, calm), fallback_target(scene));
        let gaps = || {
            window.cells(within_reach).map(|cell| (cell, cell.distance(target)))
        };
        let least = gaps().map(|gap| gap.1).min()?;
        let best = gaps().filter(|gap| gap.1 == least).map(|gap| gap.0);
        towards(&[(window.patch(best), 0)], calm)
    };
    let push = match plan.safety {
        Safety::Doomed => towards_a_push(scene, open),
        Safety::Safe => towards_a_shot(scene, moves, open),
        _ => None,
    };
    if let Some(moves) = push {
        return moves;
    }
    let best = if !calm.meets(here) {
        towards(&[(lasting, 0), (calm, MAX_DETOUR)], open)
    } else if is_cornered(scene) {
        wander()
    } else {
        towards_a_goal()
            .or_else(|| scene.field().bombs().is_empty().then(wander)?)
    };
    // On ice it cannot stand still, so it waits somewhere else.
    let firm = || towards(&[(lasting - scene.ground.ice, 0)], calm);
    best.or_else(|| scene.me.is_skidding.then(firm)?)
        .unwrap_or(if moves.meets(here) { here } else { moves })
}

/// The moves over `open` cells that lead to a bomb which the bot could kick or
/// punch out of its way. They need not be safe, since no move is.
fn towards_a_push(scene: &Scene, open: Patch) -> Option<Patch> {
    let flames = scene.field().flames().iter().map(|flame| flame.cell);
    let open = open - scene.window.patch(flames);
    let moves = scene.ground.onwards(scene.window.patch([scene.here()]), open);
    nearest(scene, moves, &[(tricks::spots_to_push_from(scene), 0)], open)
}

/// Those of `moves` that lead over `open` cells to a bomb close by, which the
/// bot could kick or punch at a rival.
fn towards_a_shot(scene: &Scene, moves: Patch, open: Patch) -> Option<Patch> {
    if !scene.style.sets_traps || is_cornered(scene) {
        return None;
    }
    let here = scene.window.patch([scene.here()]);
    let close = (0..tricks::MAX_APPROACH)
        .fold(here, |cells, _| scene.ground.onwards(cells, open));
    let spots = tricks::spots_to_shoot_from(scene) & close;
    nearest(scene, moves, &[(spots, 0)], open)
}

/// Whether the closing walls are coming for the cell that the bot is on.
fn is_cornered(scene: &Scene) -> bool {
    scene.falling().any(|landing| landing.0 == scene.here())
}

/// What the bot heads for with nothing better to do: the nearest rival, or the
/// middle of the board if the walls are closing.
fn fallback_target(scene: &Scene) -> Cell {
    let size = scene.field().size();
    let rivals = scene.rivals_within(i32::MAX).map(|rival| rival.1.body.cell);
    let nearest = rivals.min_by_key(|&cell| scene.distance(cell));
    let middle = Cell::new(size.width / 2, size.height / 2);
    nearest.filter(|_| scene.falling().next().is_none()).unwrap_or(middle)
}

/// Those of `moves` that are fewest steps from any of `goals`, walking `over`
/// those cells; none if there is no way. The search spreads from the goals, and
/// each joins it as many steps late as it says.
fn nearest(
    scene: &Scene,
    moves: Patch,
    goals: &[Goal],
    over: Patch,
) -> Option<Patch> {
    let (mut seen, mut steps) = (Patch::default(), 0);
    loop {
        let joining = goals.iter().filter(|goal| goal.1 == steps);
        let wider = joining
            .fold(scene.ground.backwards(seen, over), |all, goal| all | goal.0)
            & over;
        if wider.meets(moves) {
            return Some(wider & moves);
        }
        if wider == seen && goals.iter().all(|goal| goal.1 <= steps) {
            return None;
        }
        (seen, steps) = (wider, steps + 1);
    }
}
