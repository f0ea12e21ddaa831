//! Where to be in order to use the weakness of a boss.
//!
//! Nothing here dodges, since the route avoids every attack by itself. And the
//! sites are only suggestions: the simulation says whether a bomb would hit.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::adventure::{Boss, BossAction, Weakness};
use laberinto_rules::bomberman::{FUSE, Floor, Terrain};

use super::future::Future;
use super::scene::Scene;
use super::wishes::{Purpose, Wish};
use crate::bomberman::area::Node;

/// The most cells for which a charge or a conveyor is followed.
const MAX_RUN: usize = 20;
/// The most cells over which the bot kicks a bomb at a boss.
const MAX_KICK: usize = 6;
/// The ticks that the bot needs to get away from a bomb on a vent.
const RETREAT_TICKS: u32 = 40;
/// About how many ticks a step takes.
const STEP_TICKS: u32 = 15;

/// The wishes against the boss.
pub(super) fn wishes(scene: &Scene, future: &Future) -> Vec<Wish> {
    // This is the boss as it will be after the move that it has announced.
    let Some(boss) = future.end.boss() else { return Vec::new() };
    let body: Vec<Node> =
        cells_around(boss.body.cell).filter_map(|it| scene.node(it)).collect();
    let mut wishes = match boss.kind.weakness() {
        Weakness::Hedges if boss.action == BossAction::Dazed => {
            sites_to_blast(&body, scene)
        }
        Weakness::Hedges => baits_for_hedges(boss.body.cell, scene),
        Weakness::Tail => {
            let tail = boss.tail.and_then(|cell| scene.node(cell));
            sites_to_blast(tail.as_slice(), scene)
        }
        Weakness::SlidingBomb => kicks(&body, scene, future),
        Weakness::Press
            if boss.action != BossAction::Dazed
                && leads_to_press(boss.body.cell, scene) =>
        {
            sites_to_blast(&body, scene)
        }
        Weakness::Press => baits_for_presses(scene),
        _ => vents(boss, scene, future),
    };
    wishes
        .retain(|wish| !boss.covers(wish.cell) && boss.tail != Some(wish.cell));
    wishes
}

/// Whether `boss` has announced a move that it has not finished.
pub(super) fn is_moving(boss: &Boss) -> bool {
    use BossAction::{Aiming, Burrowing, Charging, Leaping};
    matches!(boss.action, Aiming | Charging | Leaping | Burrowing)
}

/// Whether a tick that made `after` out of `before` did the players good.
pub(super) fn is_hit(before: &Boss, after: &Boss, scene: &Scene) -> bool {
    let [was_dazed, is_dazed] =
        [before, after].map(|boss| boss.action == BossAction::Dazed);
    // An imagined boss stays dazed for ever, but the real one leaps away.
    let has_left = was_dazed && !before.time.is_running();
    let is_toppled = is_dazed
        && !was_dazed
        && after.kind.weakness() == Weakness::Press
        && leads_to_press(after.body.cell, scene);
    is_toppled || after.health < before.health && !has_left
}

/// The nine cells of a boss whose middle is on `middle`.
pub(super) fn cells_around(middle: Cell) -> impl Iterator<Item = Cell> {
    (0..9)
        .map(move |it| Cell::new(middle.x + it % 3 - 1, middle.y + it / 3 - 1))
}

/// Whether `cell` is on the board, and no wall stands on it.
fn is_open(cell: Cell, scene: &Scene) -> bool {
    let terrain = scene.field.terrain().get(cell);
    matches!(terrain, Some(Terrain::Floor | Terrain::Bomb))
}

/// The open nodes in line with any of `targets`, up to `length` cells away.
/// Each comes with the direction from it to the target.
fn in_line_with<'a>(
    targets: &'a [Node],
    length: usize,
    scene: &'a Scene,
) -> impl Iterator<Item = (Node, Direction)> {
    let ways =
        targets.iter().flat_map(|&it| Direction::ALL.map(|way| (it, way)));
    ways.flat_map(move |(target, way)| {
        let is_clear = |node: &Node| {
            is_open(scene.area.cell(*node), scene) && !targets.contains(node)
        };
        let line = scene.line(target, way).take(length).take_while(is_clear);
        line.map(move |node| (node, way.opposite()))
    })
}

/// Lay a bomb that reaches one of `targets`, and that no floor takes away.
fn sites_to_blast(targets: &[Node], scene: &Scene) -> Vec<Wish> {
    let sites = in_line_with(targets, scene.me.kit.range as usize, scene);
    let wish = |(node, _): (Node, _)| {
        let cost = match scene.floors[node] {
            Floor::Conveyor(_) | Floor::Press(_) | Floor::Hole(_) => 4,
            _ => 0,
        };
        Purpose::Blast.at(scene.area.cell(node), cost)
    };
    sites.map(wish).collect()
}

/// The middles that a boss passes if it charges from `middle`, after that one.
fn run(middle: Cell, way: Direction, scene: &Scene) -> Vec<Cell> {
    let cells = (1..=MAX_RUN as i32).map(|steps| ahead(middle, way, steps));
    let fits = |&it: &Cell| cells_around(it).all(|cell| is_open(cell, scene));
    cells.take_while(fits).collect()
}

/// The cell that is this many `steps` from `cell`. It may be off the board.
const fn ahead(cell: Cell, way: Direction, steps: i32) -> Cell {
    let (right, down) = way.vector();
    Cell::new(cell.x + steps * right, cell.y + steps * down)
}

/// Stand where a charge from `middle` would end in a hedge. A boss that is not
/// in line with its victim first takes the shortest run to line up, so the
/// second best is to stand where its next charge would.
fn baits_for_hedges(middle: Cell, scene: &Scene) -> Vec<Wish> {
    let is_hedge =
        |cell| scene.node(cell).is_some() && scene.field.is_hedge(cell);
    let mut wishes = Vec::new();
    let runs = Direction::ALL.map(|way| run(middle, way, scene));
    for start in runs.into_iter().flatten().chain([middle]) {
        let detour = start.distance(middle);
        for way in Direction::ALL {
            let is_across = (start.x == middle.x) != way.is_vertical();
            if detour == 1 || detour > 0 && !is_across {
                continue;
            }
            let length = run(start, way, scene).len() as i32;
            if cells_around(ahead(start, way, length + 1)).any(is_hedge) {
                let cost = if detour == 0 { 0 } else { 12 };
                let steps = (detour + 1).max(2)..=length + 1;
                let cells = steps.map(|steps| ahead(start, way, steps));
                wishes.extend(cells.map(|cell| Purpose::Stand.at(cell, cost)));
            }
        }
    }
    if wishes.is_empty() {
        // Draw it away from the walls, until a hedge is in line.
        let cells = Direction::ALL.map(|way| run(middle, way, scene)).concat();
        let far = cells.into_iter().filter(|cell| cell.distance(middle) > 2);
        wishes.extend(far.map(|cell| Purpose::Stand.at(cell, 0)));
    }
    wishes
}

/// Stand behind a bomb that can be kicked at `body`, or else lay such a bomb.
fn kicks(body: &[Node], scene: &Scene, future: &Future) -> Vec<Wish> {
    let (mut kicks, mut sites) = (Vec::new(), Vec::new());
    for (node, way) in in_line_with(body, MAX_KICK, scene) {
        let behind = scene.area.next(node, way.opposite());
        let is_free = |&it: &Node| scene.terrain(it) == Terrain::Floor;
        let Some(behind) = behind.filter(is_free) else { continue };
        if !scene.can_kick(node) {
            continue;
        }
        if future.has_bomb(node) {
            kicks.push(Purpose::Save.at(scene.area.cell(behind), 0));
        } else {
            sites.push(Purpose::Prepare.at(scene.area.cell(node), 0));
        }
    }
    // The boss cannot be hurt twice in a row, so one bomb at a time is enough.
    if future.boss_hits > 0 {
        sites.iter_mut().for_each(|site| site.purpose = Purpose::Save);
        kicks.clear();
    }
    if kicks.is_empty() { sites } else { kicks }
}

/// Whether a boss that is toppled on `middle` ends up under a press.
fn leads_to_press(middle: Cell, scene: &Scene) -> bool {
    let is_press = |node: Node| matches!(scene.floors[node], Floor::Press(_));
    let belt =
        scene.node(middle).into_iter().flat_map(|it| scene.downstream(it));
    let end = belt.take(MAX_RUN).map(|node| scene.area.cell(node));
    end.flat_map(cells_around).filter_map(|it| scene.node(it)).any(is_press)
}

/// Stand on a conveyor that leads to a press, so that the boss leaps there.
fn baits_for_presses(scene: &Scene) -> Vec<Wish> {
    let is_belt =
        |&node: &Node| matches!(scene.floors[node], Floor::Conveyor(_));
    let cells =
        scene.area.nodes().filter(is_belt).map(|it| scene.area.cell(it));
    let is_bait = |&cell: &Cell| {
        cells_around(cell).all(|it| is_open(it, scene))
            && leads_to_press(cell, scene)
    };
    cells.filter(is_bait).map(|cell| Purpose::Stand.at(cell, 0)).collect()
}

/// Lay a bomb on a vent whose mega blast reaches `boss`, and whose lava is due
/// soon. With no such vent, stand on any, so that the boss leaps near it.
fn vents(boss: &Boss, scene: &Scene, future: &Future) -> Vec<Wish> {
    let wish = |vent: Node| {
        let cell = scene.area.cell(vent);
        let mut reach = scene.mega_reach(vent).map(|it| scene.area.cell(it));
        if !reach.any(|cell| boss.covers(cell)) {
            return Purpose::Stand.at(cell, 40);
        }
        let walk = scene.area.steps(vent) as u32 * STEP_TICKS;
        let eruption = scene.next_eruption(vent, walk + RETREAT_TICKS);
        let wait = eruption.saturating_sub(walk + FUSE.left());
        Purpose::Blast.at(cell, (wait / STEP_TICKS) as i32)
    };
    let is_free = |&node: &Node| scene.is_vent(node) && !future.has_bomb(node);
    scene.area.nodes().filter(is_free).map(wish).collect()
}
