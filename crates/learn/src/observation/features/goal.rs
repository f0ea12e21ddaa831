//! The features that lead a bomber to what he must do next.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::adventure::{self, ChickState, Goal};
use laberinto_rules::bomberman::battle::Rider;
use laberinto_rules::bomberman::{Terrain, Wall};

use super::bomberman::opponents;
use super::names::{Feature, WayFeature};
use super::search::{Search, Visit};
use super::writer::{Writer, closeness, share};
use crate::observation::scene::{Round, Scene};

/// The search for a goal gives up after this many cells, which is more than any
/// board on the screen has.
const MAX_SEARCHED_CELLS: usize = 1024;
/// The steps to a goal that have the highest value.
const MAX_GOAL_STEPS: u32 = 32;

/// Writes the way to the nearest goal. The path goes through the walls that
/// bombs can break. If none is found, the way is that of a straight line.
pub(super) fn write(
    scene: &Scene,
    goals: &mut Vec<Cell>,
    search: &mut Search,
    writer: &mut Writer,
) {
    let here = scene.player().body.cell;
    goals.clear();
    list_goals(scene, goals);
    let Some(nearest) = nearest(goals.iter().copied(), here) else { return };
    if nearest == here {
        return;
    }
    let order = |cell: &Cell| (cell.y, cell.x);
    goals.sort_unstable_by_key(order);
    let is_goal = |visit: &&Visit| {
        goals.binary_search_by_key(&order(&visit.cell), order).is_ok()
    };
    let step = |from: &Visit, way| {
        let next = scene.step(from.cell, way);
        let is_hard = scene.field.terrain()[next] == Terrain::Wall(Wall::Hard);
        (!is_hard).then_some(next)
    };
    search.start(scene.field.size(), [here]);
    while search.visits().len() < MAX_SEARCHED_CELLS {
        let visits = search.spread(step);
        if let Some(first) = visits.iter().find(is_goal) {
            let found = visits.iter().filter(is_goal);
            let ways = found.flat_map(Visit::first_ways);
            return write_goal(ways, first.steps, writer);
        } else if visits.is_empty() {
            break;
        }
    }
    write_straight_line(here, nearest, writer);
}

/// Writes where the player can go as a `rider`, and where his rivals are. He
/// throws over the walls, so distances are measured over them too.
pub(super) fn write_for_rider(
    rider: &Rider,
    scene: &Scene,
    writer: &mut Writer,
) {
    let (here, size) = (rider.body.cell, scene.field.size());
    for way in Direction::ALL {
        let next = size.step(here, way);
        let is_on_edge = size.edges(next).next().is_some();
        let is_open = is_on_edge && next.distance(here) == 1;
        writer.raise(WayFeature::Open, way, is_open);
        writer.raise(WayFeature::Facing, way, rider.aim(size) == Some(way));
    }
    let rivals = || scene.living(Scene::is_rival).map(|it| it.body.cell);
    for cell in rivals() {
        let value = closeness(here.distance(cell) as u32);
        for way in here.steps_towards(cell).into_iter().flatten() {
            writer.raise(WayFeature::Enemy, way, value);
        }
    }
    if let Some(cell) = nearest(rivals(), here) {
        write_straight_line(here, cell, writer);
    }
    writer.set(Feature::CanBomb, scene.spare_bombs(scene.seat) > 0);
    writer.set(Feature::Stun, rider.delay.is_running());
}

/// Adds to `goals` the cells that the player should go to. A team-mate who
/// waits in a bubble comes before anything else.
fn list_goals(scene: &Scene, goals: &mut Vec<Cell>) {
    let fallen = scene.bombers.iter().filter(|bomber| !bomber.is_alive);
    match scene.round {
        Round::Adventure(_) if fallen.clone().count() > 0 => {
            goals.extend(fallen.map(|bomber| bomber.body.cell));
        }
        _ if scene.is_door_open() => {
            goals.extend(scene.field.doors());
            goals.extend(scene.glints());
        }
        Round::Adventure(round) => list_stage_goals(round, goals),
        Round::Story(_) | Round::Battle(_) => {
            goals.extend(opponents(scene).map(|body| body.cell));
        }
    }
}

/// Adds to `goals` the cells of the next goal of a stage of the adventure.
fn list_stage_goals(round: &adventure::Round, goals: &mut Vec<Cell>) {
    let chicks =
        |state| round.chicks().iter().filter(move |it| it.state == state);
    match round.goals().first() {
        Some(Goal::Escort) if chicks(ChickState::Following).count() > 0 => {
            goals.extend(round.field().doors());
        }
        Some(Goal::Escort) => {
            let left = chicks(ChickState::Waiting);
            goals.extend(
                left.chain(chicks(ChickState::Scared)).map(|it| it.nest),
            );
        }
        Some(Goal::Beacons) => goals.extend(round.beacons()),
        Some(Goal::Boss) => {
            goals
                .extend(round.boss().map(|it| it.tail.unwrap_or(it.body.cell)));
        }
        _ => goals.extend(round.enemies().iter().map(|it| it.body.cell)),
    }
}

/// The one of `cells` that is nearest to `here` over the walls. A tie goes to
/// the first in reading order.
fn nearest(cells: impl Iterator<Item = Cell>, here: Cell) -> Option<Cell> {
    cells.min_by_key(|cell| (cell.distance(here), cell.y, cell.x))
}

/// Writes the way from `here` to `goal` as if there were no walls.
fn write_straight_line(here: Cell, goal: Cell, writer: &mut Writer) {
    let ways = here.steps_towards(goal).into_iter().flatten();
    write_goal(ways, here.distance(goal) as u32, writer);
}

/// Writes that these `ways` lead to a goal that is `steps` away.
fn write_goal(
    ways: impl Iterator<Item = Direction>,
    steps: u32,
    writer: &mut Writer,
) {
    for way in ways {
        writer.raise(WayFeature::Goal, way, true);
    }
    writer.set(Feature::GoalDistance, share(steps, MAX_GOAL_STEPS));
}
