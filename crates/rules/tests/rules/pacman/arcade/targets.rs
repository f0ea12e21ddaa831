//! Where each ghost makes for, and how it steers there.

use laberinto_rules::board::Cell;
use laberinto_rules::pacman::Kind::{Blinky, Clyde, Inky, Pinky};
use laberinto_rules::pacman::arcade::Zone;

use super::{Run, dots, floor, lanes, larder};

/// Pac-Man at (13, 3), and each ghost shut in a cell: Blinky at (1, 7).
fn cages() -> Run {
    let board = "
        #################
        #...............#
        #.#########.# ###
        #.#########. P ##
        #.########### ###
        #.......#########
        #################
        #1#2#3#4#########
        #################";
    Run::at(1, board)
}

/// In the first chase, with Pac-Man still on his cell and facing `way`.
fn chase(way: &str) -> Run {
    let mut run = cages();
    run.keys(&format!("wait:420 {way}"));
    assert_eq!(run.hero().cell, Cell::new(13, 3));
    run
}

#[test]
fn each_ghost_scatters_to_a_corner_of_its_own() {
    let targets = [Blinky, Pinky, Inky, Clyde].map(|kind| cages().target(kind));
    assert_eq!(targets, [(14, -3), (2, -3), (16, 9), (0, 9)]);
}

#[test]
fn blinky_chases_pac_mans_own_cell() {
    assert_eq!(chase("up").target(Blinky), (13, 3));
}

#[test]
fn pinky_aims_four_cells_ahead_and_up_is_also_left() {
    let aim = |way| chase(way).target(Pinky);
    assert_eq!(
        ["left", "right", "down", "up"].map(aim),
        [(9, 3), (17, 3), (13, 7), (9, -1)]
    );
}

#[test]
fn inky_doubles_the_line_from_blinky_to_two_cells_ahead() {
    let aim = |way| chase(way).target(Inky);
    assert_eq!(
        ["left", "right", "down", "up"].map(aim),
        [(21, -1), (29, -1), (25, 3), (21, -5)]
    );
}

#[test]
fn clyde_chases_from_eight_cells_off_and_no_nearer() {
    let aim = |gap: usize| {
        let mut run = Run::at(1, &lanes(&[&format!("3#{}P.", floor(gap - 2))]));
        run.keys("wait:420");
        run.target(Clyde)
    };
    assert_eq!((aim(8), aim(7)), ((9, 1), (0, 3)));
}

#[test]
fn elroy_does_not_scatter() {
    let aim = |count| {
        let mut run = Run::at(1, &lanes(&[&format!("P{}", dots(count)), "1"]));
        run.keys("wait");
        run.target(Blinky)
    };
    assert_eq!((aim(21), aim(20)), ((21, -3), (1, 1)));
}

/// The cell that Blinky goes to from the middle of a cross at (5, 5), with
/// Pac-Man shut in at `hero`.
fn first_step(hero: (usize, usize)) -> (i32, i32) {
    let mut rows = [['#'; 12]; 11];
    for (x, y) in [(5, 4), (4, 5), (5, 6), (6, 5)] {
        rows[y][x] = ' ';
    }
    (rows[5][5], rows[hero.1][hero.0], rows[hero.1][hero.0 + 1]) =
        ('1', 'P', '.');
    let mut run = Run::at(1, &rows.map(String::from_iter).join("\n"));
    let cell = run.trail(Blinky, 1)[0];
    (cell.x, cell.y)
}

#[test]
fn a_ghost_takes_the_way_that_ends_nearest_as_the_crow_flies() {
    assert_eq!(first_step((9, 8)), (6, 5));
    assert_eq!(first_step((8, 9)), (5, 6));
}

#[test]
fn ties_go_up_then_left_then_down() {
    assert_eq!(first_step((1, 1)), (5, 4));
    assert_eq!(first_step((1, 9)), (4, 5));
    assert_eq!(first_step((9, 9)), (5, 6));
}

#[test]
fn a_ghost_chooses_its_turn_a_cell_before_the_junction() {
    // Elroy is in the middle of the cell before the fork in his 8th tick, and
    // of the fork in his 16th. A step right takes Pac-Man 5 ticks.
    let board = "
        #######
        ###1###
        ### ###
        #     #
        #######
        #. P ##
        #######";
    let turn = |keys| {
        let mut run = Run::at(1, board);
        run.keys(keys);
        run.wait_until(|run| run.ghost(Blinky).body.cell.x != 3);
        run.ghost(Blinky).body.cell.x
    };
    assert_eq!((turn("right"), turn("wait:5 right")), (4, 2));
}

#[test]
fn a_dangerous_ghost_never_turns_up_beside_the_house_or_the_start() {
    let mut run = Run::built_in(0);
    let cells = run.course().maze().size().cells();
    let barred: Vec<(i32, i32)> = cells
        .filter(|&cell| run.course().zone(cell) == Zone::NoUp)
        .map(|cell| (cell.x, cell.y))
        .collect();
    assert_eq!(barred, [(13, 5), (17, 5), (13, 11), (17, 11)]);
    // Blinky's corner is above him, yet he passes the way up.
    assert_eq!(run.trail(Blinky, 3)[2], Cell::new(12, 5));
}

#[test]
fn ghosts_pass_through_each_other() {
    let mut run = Run::at(1, &lanes(&[&larder(""), "2    3"]));
    let columns =
        |run: &Run| [Pinky, Clyde].map(|kind| run.ghost(kind).body.cell.x);
    run.wait_until(|run| columns(run) == [6, 1]);
}

#[test]
fn the_path_that_is_foreseen_is_the_one_that_is_taken() {
    for (number, kind) in [(0, Blinky), (2, Pinky)] {
        let mut run = Run::built_in(0);
        run.keys("wait:40");
        let path = run.round().path(number, run.course());
        assert_eq!(path[0], run.ghost(kind).body.cell);
        assert_eq!(path[1..20], run.trail(kind, 19));
    }
}
