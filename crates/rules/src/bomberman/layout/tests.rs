//! What every field of every stage must be, whatever the seed.

use super::*;
use crate::bomberman::Story;
use crate::{Game, Setup};

/// Calls `check` with the stage, the board and the enemies of 10,000 games.
fn for_each_field(check: impl Fn(u32, &Grid<char>, &[(Kind, Cell)]) -> bool) {
    for stage in 1..=Story::STAGES {
        for seed in 0..200 {
            let setup = Setup::default().at_stage(stage).seeded(seed);
            let story = Story::new(&setup).unwrap();
            let round = story.round();
            let board = round.field().symbols();
            let enemies = round.enemies().iter();
            let enemies = enemies.map(|enemy| (enemy.kind, enemy.body.cell));
            assert_eq!(round.bomber().cell, START);
            assert!(
                check(stage, &board, &Vec::from_iter(enemies)),
                "stage {stage}, seed {seed}:\n{}",
                board.rows().join("\n")
            );
        }
    }
}

fn count(board: &Grid<char>, symbol: char) -> usize {
    board.cells_where(|&held| held == symbol).count()
}

#[test]
fn the_start_has_room_to_hide_from_any_blast_and_no_enemy_near() {
    for_each_field(|_, board, enemies| {
        let walk = Paths::flood(SIZE, [START], |cell| board[cell] == FLOOR);
        // A fuse lasts eight cells of walking.
        let mut near = walk.cells_where(|steps| matches!(steps, Some(..=4)));
        board[START] == FLOOR
            && near.any(|cell| cell.x != START.x && cell.y != START.y)
            && enemies.iter().all(|enemy| SIZE.distance(enemy.1, START) > 5)
    });
}

#[test]
fn the_door_and_every_enemy_can_be_reached_without_breaking_steel() {
    for_each_field(|_, board, enemies| {
        let is_open = |cell| !matches!(board[cell], WALL | STEEL);
        let reach = Paths::flood(SIZE, [START], is_open);
        let door = board.cells_where(|&symbol| symbol == DOOR);
        let mut goals = door.chain(enemies.iter().map(|enemy| enemy.1));
        count(board, DOOR) == 1 && goals.all(|cell| reach[cell].is_some())
    });
}

#[test]
fn a_field_holds_exactly_its_recipe_with_several_tiles() {
    for_each_field(|stage, board, enemies| {
        let recipe = &STAGES[stage as usize - 1];
        let has_enemy = |symbol| {
            let is_it =
                |enemy: &&(Kind, _)| Some(enemy.0) == Kind::from_symbol(symbol);
            enemies.iter().filter(is_it).count()
                == recipe.enemies.matches(symbol).count()
        };
        let has_tile = |symbol| {
            count(board, symbol) == recipe.tiles.matches(symbol).count()
        };
        let soft_walls = count(board, SOFT) + recipe.tiles.len() + 1;
        enemies.len() == recipe.enemies.len()
            && ('1'..='7').all(has_enemy)
            && "SBRWFIDM".chars().all(has_tile)
            && recipe.tiles.len() >= 3
            && count(board, STEEL) == recipe.steel
            && soft_walls == stages::soft_walls(stage)
    });
}

#[test]
fn every_field_has_open_tunnels_on_both_axes_and_no_other_gap() {
    for_each_field(|stage, board, _| {
        let mouths = |way| {
            let gaps = board.cells_where(|&symbol| symbol != WALL);
            let gaps =
                gaps.filter(|&cell| SIZE.edges(cell).any(|edge| edge == way));
            Vec::from_iter(
                gaps.map(|cell| (board[cell], board[SIZE.step(cell, way)])),
            )
        };
        let open = vec![(FLOOR, FLOOR); stages::tunnels(stage)];
        !open.is_empty()
            && Direction::ALL.into_iter().all(|way| mouths(way) == open)
    });
}

#[test]
fn no_enemy_can_walk_to_the_start_in_three_seconds() {
    for_each_field(|_, board, enemies| {
        let walk = Paths::flood(SIZE, [START], |cell| board[cell] != WALL);
        enemies.iter().all(|&(kind, cell)| {
            walk[cell].unwrap() as i32 * CELL > 180 * kind.stride()
        })
    });
}
