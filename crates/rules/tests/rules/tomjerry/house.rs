//! The built-in house.

use laberinto_rules::board::{CELL, Cell, Direction, Paths};
use laberinto_rules::tomjerry::Mood;

use super::TomJerry;

#[test]
fn it_has_from_420_to_500_cheeses_and_jerry_can_reach_all_its_floor() {
    let play = TomJerry::built_in(0);
    let house = play.house();
    let cheeses = play.rows().concat().matches('.').count() as u32;
    assert!((420..=500).contains(&cheeses), "{cheeses}");
    assert_eq!(house.cheeses(), cheeses);
    let is_open = |cell| house.admits_jerry(cell);
    let steps = Paths::flood(house.size(), [house.start()], is_open);
    for cell in house.size().cells().filter(|&cell| is_open(cell)) {
        assert!(steps[cell].is_some(), "{cell:?}");
    }
}

#[test]
fn no_one_cell_shuts_jerry_in_deeper_than_two() {
    let play = TomJerry::built_in(0);
    let (house, size) = (play.house(), play.house().size());
    let floor = size.cells().filter(|&cell| house.admits_jerry(cell));
    for plug in floor.clone() {
        let is_open = |cell: Cell| cell != plug && house.admits_jerry(cell);
        let sides = Direction::ALL.map(|way| size.step(plug, way));
        for side in sides.into_iter().filter(|&side| is_open(side)) {
            let steps = Paths::flood(size, [side], is_open);
            let room = steps.cells_where(Option::is_some).count();
            let is_the_rest = 2 * room > floor.clone().count();
            assert!(room <= 2 || is_the_rest, "{room} cells behind {plug:?}");
        }
    }
}

#[test]
fn each_stage_starts_with_the_toms_in_baskets_of_their_own_far_from_jerry() {
    for level in 1..=4 {
        let play = TomJerry::at_home(level, 0);
        let mut cells: Vec<Cell> =
            play.toms().iter().map(|tom| tom.body.cell).collect();
        while let Some(cell) = cells.pop() {
            assert!(play.house().baskets().contains(&cell));
            assert!(!cells.contains(&cell));
        }
        assert!(play.moods().iter().all(|&mood| mood == Mood::Entering));
        assert!(play.clearance() >= 10 * CELL);
    }
}
