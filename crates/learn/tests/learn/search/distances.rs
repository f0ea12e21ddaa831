//! True distances, and the nearest food.

use laberinto_learn::game::Action::{Bomb, Down, Left, Right, Up, Wait};
use laberinto_learn::search::State;
use laberinto_rules::board::{Cell, Paths};

use super::{after, samples, state};

fn distance(state: &State, from: (i32, i32), to: (i32, i32)) -> Option<u32> {
    state.distance(Cell::new(from.0, from.1), Cell::new(to.0, to.1))
}

#[test]
fn distances_agree_with_a_plain_search_whatever_the_cache_holds() {
    let (first, _) = samples().next().unwrap();
    for (state, _) in samples().step_by(31) {
        let state = state.with_distances_of(&first);
        let (size, here) = (state.size(), state.position());
        let walls = Vec::from_iter(state.map().walls());
        let steps = Paths::flood(size, [here], |cell| !walls.contains(&cell));
        for cell in size.cells().filter(|cell| !walls.contains(cell)) {
            assert_eq!(state.distance(here, cell), steps[cell]);
            assert_eq!(state.distance(cell, here), steps[cell]);
        }
        let least = state.food_cells().iter().filter_map(|&it| steps[it]).min();
        assert_eq!(state.nearest_food(here).and_then(|it| steps[it]), least);
    }
}

#[test]
fn a_path_takes_a_tunnel_but_does_not_enter_the_ghost_house() {
    let level = "#########\n_P .   ._\n####-####\n####G####\n#########";
    let maze = state("pacman", "standard", level);
    assert_eq!(distance(&maze, (1, 1), (7, 1)), Some(3));
    assert_eq!(maze.nearest_food(Cell::new(0, 1)), Some(Cell::new(7, 1)));
    assert_eq!(distance(&maze, (1, 1), (4, 2)), Some(4));
    assert_eq!(distance(&maze, (1, 1), (4, 3)), None);
}

#[test]
fn a_fallen_wall_shortens_the_path_only_in_the_states_after_it() {
    let level = "#######\n# P* X#\n# ## ##\n#    ##\n#######";
    let start = state("bomberman", "standard", level);
    assert_eq!(distance(&start, (2, 1), (4, 1)), Some(8));
    let laid = after(&start, &[Bomb, Left, Down]);
    assert_eq!(distance(&laid, (1, 1), (3, 1)), Some(2));
    let fallen = after(&laid, &[Wait; 11]);
    assert_eq!(distance(&fallen, (2, 1), (4, 1)), Some(2));
    assert_eq!(distance(&start, (2, 1), (4, 1)), Some(8));
    let walker =
        state("bomberman", "standard", &format!("wallpass = 1\n{level}"));
    assert_eq!(distance(&walker, (2, 1), (4, 1)), Some(2));
}

#[test]
fn a_warp_hole_leads_to_its_pair_so_the_way_back_may_be_longer() {
    let level = "########\n#P@#@ P#\n# ######\n########";
    let start = state("bomberman", "battle", level);
    assert_eq!(start.cell_after(Right), Cell::new(4, 1));
    assert_eq!(after(&start, &[Right]).position(), Cell::new(4, 1));
    assert_eq!(start.cell_after(Up), start.position());
    for _ in 0..2 {
        assert_eq!(distance(&start, (1, 1), (4, 1)), Some(1));
        assert_eq!(distance(&start, (4, 1), (1, 1)), Some(3));
    }
}
