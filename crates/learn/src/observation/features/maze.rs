//! The features of Pac-Man and of Tom & Jerry.

use laberinto_rules::Game;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::pacman::{Food, Standard};
use laberinto_rules::tomjerry::{Chase, TIERS};

use super::names::{Feature, WayFeature};
use super::search::{Search, Visit};
use super::writer::{Writer, share};
use crate::observation::maze::{
    CHEESES_PER_LEVEL, MAX_ARCADE_LEVEL, MAX_BLUE_TICKS, MAX_LIVES, MazeGame,
    cheeses_to_next_level,
};

/// How many steps away things are noticed. The nearest food is noticed at any
/// distance.
const SIGHT_STEPS: u32 = 16;
/// The longest escape that is looked for.
const ESCAPE_STEPS: u32 = 10;
/// The amount of food left that has the highest value.
const MAX_FOOD: u32 = 200;

/// Writes the features of Pac-Man's standard mode.
pub(super) fn write_pacman(
    game: &Standard,
    searches: &mut [Search; 2],
    writer: &mut Writer,
) {
    write_maze(game, game.food_left(), searches, writer);
    let blue = game.round().blue().left();
    writer.set(Feature::BlueTime, share(blue, MAX_BLUE_TICKS));
}

/// Writes the features of Pac-Man's arcade mode.
pub(super) fn write_arcade(
    game: &Arcade,
    searches: &mut [Search; 2],
    writer: &mut Writer,
) {
    write_maze(game, game.food_left(), searches, writer);
    if let Some(visit) = game.fruit_cell().and_then(|it| searches[0].visit(it))
    {
        writer.near(WayFeature::Fruit, visit);
    }
    let blue = game.round().blue().left();
    writer.set(Feature::BlueTime, share(blue, MAX_BLUE_TICKS));
    writer.set(Feature::Level, share(game.status().stage, MAX_ARCADE_LEVEL));
}

/// Writes the features of Tom & Jerry.
pub(super) fn write_chase(
    game: &Chase,
    searches: &mut [Search; 2],
    writer: &mut Writer,
) {
    let round = game.round();
    write_maze(game, game.house().cheeses() - round.eaten(), searches, writer);
    let to_next_level = cheeses_to_next_level(round);
    writer.set(Feature::Level, share(round.level(), TIERS.len() as u32));
    writer.set(Feature::NextLevel, share(to_next_level, CHEESES_PER_LEVEL));
    writer.set(Feature::Invisible, round.tier().hides_jerry());
}

/// Writes what all three modes have. It leaves in the first search the cells
/// that the player notices.
fn write_maze(
    game: &(impl MazeGame + Game),
    food_left: u32,
    [search, threats]: &mut [Search; 2],
    writer: &mut Writer,
) {
    writer.set(Feature::Lives, share(game.status().lives, MAX_LIVES));
    writer.set(Feature::FoodLeft, share(food_left, MAX_FOOD));
    spread_threats(game, threats);
    let (player, size) = (game.player(), game.size());
    for way in Direction::ALL {
        writer.raise(WayFeature::Facing, way, player.heading == Some(way));
        if step(game, player.cell, way).is_some_and(|it| it != player.cell) {
            let steps = escape_steps(game, way, threats, search);
            writer.raise(WayFeature::Open, way, true);
            writer.raise(WayFeature::Danger, way, steps == 0);
            writer.raise(WayFeature::Escape, way, share(steps, ESCAPE_STEPS));
        }
    }
    write_food(game, food_left, search, writer);
    for body in game.threats() {
        writer.enemy(&body, search, size);
    }
    for visit in game.prey().filter_map(|body| search.visit(body.cell)) {
        writer.near(WayFeature::BlueGhost, visit);
    }
}

/// Finds how soon a threat could be on each cell that an escape might cross.
fn spread_threats(game: &impl MazeGame, threats: &mut Search) {
    let (here, size) = (game.player().cell, game.size());
    // A cell matters only if a threat and the player can both get there.
    let matters = |cell, steps| {
        size.distance(here, cell) as u32 + steps <= 2 * ESCAPE_STEPS
    };
    let cells = game.threats().map(|body| body.cell);
    threats.start(size, cells.filter(|&cell| matters(cell, 0)));
    for steps in 1..=ESCAPE_STEPS {
        threats.spread(|from, way| {
            let next = size.step(from.cell, way);
            (game.admits_enemy(next) && matters(next, steps)).then_some(next)
        });
    }
}

/// How many steps the player can get from his cell if he sets off `first_way`,
/// and reaches every cell sooner than any of the `threats` could.
fn escape_steps(
    game: &impl MazeGame,
    first_way: Direction,
    threats: &Search,
    search: &mut Search,
) -> u32 {
    let safe_step = |from: &Visit, way| {
        let next = step(game, from.cell, way)?;
        let is_safe = |threat: &Visit| threat.steps > from.steps + 1;
        let is_allowed = from.steps > 0 || way == first_way;
        (is_allowed && threats.visit(next).is_none_or(is_safe)).then_some(next)
    };
    search.start(game.size(), [game.player().cell]);
    let mut steps = 0;
    while steps < ESCAPE_STEPS && !search.spread(safe_step).is_empty() {
        steps += 1;
    }
    steps
}

/// Searches round the player, and writes the food that it finds.
fn write_food(
    game: &impl MazeGame,
    food_left: u32,
    search: &mut Search,
    writer: &mut Writer,
) {
    search.start(game.size(), [game.player().cell]);
    let mut nearest = None;
    for steps in 1.. {
        let visits = search.spread(|from, way| step(game, from.cell, way));
        for visit in visits {
            let Some(food) = game.food_on(visit.cell) else { continue };
            writer.near(WayFeature::Food, visit);
            if food == Food::BigDot {
                writer.near(WayFeature::BigDot, visit);
            }
            if *nearest.get_or_insert(steps) == steps {
                for way in visit.first_ways() {
                    writer.raise(WayFeature::NearestFood, way, true);
                }
            }
        }
        let needs_food = nearest.is_none() && food_left > 0;
        if visits.is_empty() || steps >= SIGHT_STEPS && !needs_food {
            break;
        }
    }
}

/// The cell that a step of the player leads to, unless it is blocked.
fn step(game: &impl MazeGame, from: Cell, way: Direction) -> Option<Cell> {
    Some(game.size().step(from, way)).filter(|&next| game.admits_player(next))
}
