//! The built-in maze.

use laberinto_rules::Game;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::pacman::{Food, Terrain};

use super::Pacman;

fn cells_of(play: &Pacman, kind: Terrain) -> Vec<Cell> {
    play.maze().terrain().cells_where(|&terrain| terrain == kind).collect()
}

#[test]
fn it_gives_one_life_against_blinky_pinky_and_clyde() {
    let play = Pacman::built_in(0);
    assert_eq!((play.status().lives, play.score()), (1, 0));
    let mut kinds = play.enemies("kind");
    kinds.sort();
    assert_eq!(kinds, ["blinky", "clyde", "pinky"]);
}

#[test]
fn it_is_its_own_mirror_image() {
    for row in Pacman::built_in(0).rows() {
        assert_eq!(row, String::from_iter(row.chars().rev()));
    }
}

#[test]
fn it_has_no_dead_end() {
    let play = Pacman::built_in(0);
    let maze = play.maze();
    for cell in cells_of(&play, Terrain::Floor) {
        let is_open = |&way: &_| maze.is_floor(maze.size().step(cell, way));
        let ways = Direction::ALL.into_iter().filter(is_open);
        assert!(ways.count() >= 2, "{cell:?}");
    }
}

#[test]
fn it_has_from_200_to_260_dots() {
    assert!((200..=260).contains(&Pacman::built_in(0).food_left()));
}

#[test]
fn a_big_dot_lies_near_each_corner() {
    let play = Pacman::built_in(0);
    let size = play.maze().size();
    let (right, bottom) = (size.width - 1, size.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let big = play.food().cells_where(|&food| food == Some(Food::BigDot));
    assert_eq!(big.clone().count(), 4);
    for (dot, (x, y)) in big.zip(corners) {
        assert!(dot.distance(Cell::new(x, y)) <= 5, "{dot:?}");
    }
}

#[test]
fn the_house_is_in_the_middle_with_a_room_for_each_ghost() {
    let play = Pacman::built_in(0);
    let size = play.maze().size();
    let house = cells_of(&play, Terrain::House);
    assert!(house.contains(&Cell::new(size.width / 2, size.height / 2)));
    let [one, two, three] = [0, 1, 2].map(|ghost| play.ghost(ghost).home);
    assert!([one, two, three].iter().all(|home| house.contains(home)));
    assert!(one != two && two != three && three != one);
}

#[test]
fn it_has_one_tunnel() {
    let play = Pacman::built_in(0);
    let mut mouths = cells_of(&play, Terrain::Floor);
    mouths.retain(|&cell| play.maze().size().edges(cell).count() > 0);
    assert_eq!(mouths.len(), 2);
    assert_eq!(mouths[0].y, mouths[1].y);
}
