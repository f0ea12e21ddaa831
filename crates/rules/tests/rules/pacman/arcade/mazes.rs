//! The built-in mazes.

use laberinto_rules::Setup;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::pacman::arcade::Zone;
use laberinto_rules::pacman::{Food, Kind, Terrain};

use super::Run;

fn mazes() -> [Run; 4] {
    [1, 2, 3, 4].map(|level| Run::start(&Setup::default().at_stage(level)))
}

#[test]
fn each_is_its_own_mirror_image_and_fills_the_screen() {
    for run in mazes() {
        assert_eq!(run.rows().len(), 17);
        for row in run.rows() {
            assert_eq!(row.len(), 31);
            assert_eq!(row, String::from_iter(row.chars().rev()));
        }
    }
}

#[test]
fn none_has_a_dead_end() {
    for run in mazes() {
        let (maze, size) = (run.course().maze(), run.food().size());
        for cell in size.cells().filter(|&cell| maze.is_floor(cell)) {
            let sides =
                Direction::ALL.map(|way| maze.is_floor(size.step(cell, way)));
            assert!(sides.iter().filter(|&&open| open).count() > 1, "{cell:?}");
        }
    }
}

#[test]
fn each_has_240_dots_and_a_big_one_in_each_quarter() {
    for run in mazes() {
        assert_eq!(run.food_left(), 244);
        let big = run.food().cells_where(|&food| food == Some(Food::BigDot));
        let quarters: Vec<_> = big.map(|dot| (dot.x / 16, dot.y / 9)).collect();
        assert_eq!(quarters, [(0, 0), (1, 0), (0, 1), (1, 1)]);
    }
}

#[test]
fn blinky_starts_over_the_house_the_rest_in_it_and_fruit_lies_under_it() {
    for run in mazes() {
        let Cell { x, y } = run.ghost(Kind::Blinky).body.cell;
        assert_eq!(
            run.course().maze().terrain()[Cell::new(x, y + 1)],
            Terrain::Door
        );
        let lodgers = [Kind::Pinky, Kind::Inky, Kind::Clyde];
        assert!(lodgers.into_iter().all(|kind| run.is_waiting(kind)));
        assert_eq!(run.course().fruit_cell(), Cell::new(x, y + 4));
    }
}

#[test]
fn each_has_tunnels_and_four_cells_with_no_way_up() {
    for run in mazes() {
        let count = |zone| {
            let cells = run.food().size().cells();
            cells.filter(|&cell| run.course().zone(cell) == zone).count()
        };
        assert!(count(Zone::Tunnel) >= 6);
        assert_eq!(count(Zone::NoUp), 4);
    }
}

#[test]
fn a_tunnel_is_slow_from_its_mouth_to_the_first_junction() {
    let run = Run::built_in(0);
    let is_slow = |&x: &i32| run.course().zone(Cell::new(x, 7)) == Zone::Tunnel;
    assert_eq!(
        Vec::from_iter((0..31).filter(is_slow)),
        [0, 1, 2, 3, 27, 28, 29, 30]
    );
}
