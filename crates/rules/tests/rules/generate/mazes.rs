//! Pac-Man's generated mazes.

use std::collections::BTreeSet;

use laberinto_rules::board::Cell;
use laberinto_rules::generate::GenerateError;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::pacman::{Standard, Terrain};
use laberinto_rules::{Game, Setup};

use super::{Sample, samples, total_loops, try_level};

/// Mazes of many sizes that are meant to be played.
fn mazes() -> Vec<Sample> {
    samples::<Standard>(&[
        "",
        "loops=few",
        "loops=many",
        "15x11",
        "17x12",
        "21x22",
        "45x25",
    ])
}

#[test]
fn the_right_half_mirrors_the_left() {
    for maze in mazes() {
        let ground = |cell| match maze.symbols[cell] {
            '1'..='4' => None,
            symbol => Some(symbol),
        };
        for cell in maze.size().cells() {
            let image = Cell::new(maze.size().width - 1 - cell.x, cell.y);
            if let (Some(one), Some(other)) = (ground(cell), ground(image)) {
                assert_eq!(one, other, "{}", maze.level);
            }
        }
    }
}

#[test]
fn there_is_no_dead_end_outside_the_house() {
    for maze in mazes() {
        let steps = maze.steps(maze.cells("P")[0], "#-");
        for cell in steps.cells_where(Option::is_some) {
            assert!(maze.exits(cell) >= 2, "{cell:?}\n{}", maze.level);
        }
    }
}

#[test]
fn corridors_are_one_cell_wide() {
    for maze in mazes() {
        for Cell { x, y } in maze.size().cells() {
            let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let is_wide = square.into_iter().all(|(x, y)| {
                maze.symbols.get(Cell::new(x, y)).is_some_and(|&it| it != '#')
            });
            assert!(!is_wide, "{x}, {y}\n{}", maze.level);
        }
    }
}

#[test]
fn there_is_a_house_with_one_door_and_a_tunnel() {
    for maze in mazes() {
        assert!(maze.is_connected("#"), "{}", maze.level);
        assert!(maze.level.tunnels() >= 1, "{}", maze.level);
        let game = Standard::new(&Setup::default().on(maze.level)).unwrap();
        let terrain = game.maze().terrain();
        let count =
            |wanted| terrain.cells_where(move |&it| it == wanted).count();
        assert_eq!((count(Terrain::Door), count(Terrain::House)), (1, 5));
    }
}

#[test]
fn a_big_dot_is_near_each_corner() {
    for maze in mazes() {
        let (right, bottom) = (maze.size().width - 2, maze.size().height - 2);
        for (x, y) in [(1, 1), (right, 1), (1, bottom), (right, bottom)] {
            let is_near = |dot: &Cell| dot.distance(Cell::new(x, y)) <= 2;
            assert!(maze.cells("O").iter().any(is_near), "{}", maze.level);
        }
    }
}

#[test]
fn no_two_seeds_have_the_same_walls() {
    let mazes = samples::<Standard>(&[""]);
    let walls = |maze: &Sample| format!("{:?}", maze.cells("#"));
    assert_eq!(BTreeSet::from_iter(mazes.iter().map(walls)).len(), mazes.len());
}

#[test]
fn with_no_loops_exactly_one_way_leads_between_any_two_cells() {
    let requests = [
        "loops=none",
        "loops=none enemies=5",
        "loops=none 15x11",
        "loops=none 41x30",
    ];
    for maze in samples::<Standard>(&requests) {
        assert_eq!(maze.loops(), 0, "{}", maze.level);
    }
}

#[test]
fn each_value_of_loops_gives_more_than_the_last() {
    let loops = ["few", "some", "many"]
        .map(|value| total_loops::<Standard>(&format!("loops={value}")));
    assert!(loops.is_sorted_by(|one, next| one < next), "{loops:?}");
}

#[test]
fn a_harder_maze_has_more_ghosts() {
    for (difficulty, ghosts) in [("easy", 2), ("normal", 3), ("hard", 4)] {
        let request = format!("difficulty={difficulty}");
        let standard = try_level::<Standard>(0, &request).unwrap();
        let arcade = try_level::<Arcade>(0, &request).unwrap();
        assert_eq!(standard.count("1234"), ghosts);
        assert_eq!(arcade.count("1234"), ghosts + 1);
    }
}

#[test]
fn there_are_as_many_tunnels_as_asked_for_up_to_the_most_that_fit() {
    for (size, most) in [("15x11", 2), ("15x13", 2), ("31x17", 3), ("31x26", 4)]
    {
        for count in 0..=most {
            for maze in
                samples::<Standard>(&[&format!("{size} tunnels={count}")])
            {
                assert_eq!(
                    maze.level.tunnels(),
                    count as usize,
                    "{}",
                    maze.level
                );
            }
        }
        let asked = most + 1;
        assert_eq!(
            try_level::<Standard>(0, &format!("{size} tunnels={asked}")),
            Err(GenerateError::TooMany { option: "tunnels", asked, most })
        );
    }
}

#[test]
fn a_maze_for_a_search_has_one_dot_or_one_in_each_corner() {
    for (dots, count) in [("one", 1), ("corners", 4)] {
        let requests =
            ["none", "some"].map(|it| format!("dots={dots} loops={it}"));
        for maze in samples::<Standard>(&[&requests[0], &requests[1]]) {
            assert_eq!(maze.level.count(".O"), count, "{}", maze.level);
        }
    }
}
