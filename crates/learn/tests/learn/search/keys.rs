//! The key that a graph search compares.

use std::collections::{HashSet, VecDeque};

use laberinto_learn::game::Action::{Bomb, Left, Right, Wait};
use laberinto_learn::search::State;
use laberinto_rules::board::{Cell, Direction};

use super::{DUEL, after, state};

/// It has a loop, a tunnel, a dead end and a big dot.
const MAZE: &str = "\
#######
#P  #.#
# # # #
_  o  _
#.#####
#######";

/// Every state that a breadth-first search over keys visits.
fn visited(start: &State) -> Vec<State> {
    let (mut states, mut keys) = (Vec::new(), HashSet::from([start.key()]));
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(state) = queue.pop_front() {
        let actions = state.legal_actions(0).iter();
        let children = actions.map(|action| state.successor(action, &[]));
        queue.extend(children.filter(|child| keys.insert(child.key())));
        states.push(state);
        assert!(states.len() < 1000, "the search does not end");
    }
    states
}

/// Every cell and set of food that can be reached, by the map alone.
fn reachable(start: &State) -> HashSet<(Cell, Vec<Cell>)> {
    let mut found = HashSet::new();
    let mut stack = vec![(start.position(), start.food_cells())];
    while let Some((cell, food)) = stack.pop() {
        if found.insert((cell, food.clone())) && !food.is_empty() {
            let ways = Direction::ALL.into_iter();
            for next in ways.filter_map(|it| start.map().neighbour(cell, it)) {
                let left = food.iter().copied().filter(|&dot| dot != next);
                stack.push((next, left.collect()));
            }
        }
    }
    found
}

#[test]
fn with_no_enemy_a_search_visits_each_cell_and_food_exactly_once() {
    for game in ["pacman", "tomjerry"] {
        let start = state(game, "standard", MAZE);
        let (states, expected) = (visited(&start), reachable(&start));
        let seen = states.iter().map(|it| (it.position(), it.food_cells()));
        assert_eq!(HashSet::from_iter(seen), expected, "{game}");
        assert_eq!(states.len(), expected.len(), "{game}");
    }
}

#[test]
fn a_walk_there_and_back_changes_the_state_but_not_the_key() {
    let stage = "#########\n#P   X#1#\n#########";
    for start in [
        state("pacman", "standard", MAZE),
        state("pacman", "arcade", MAZE),
        state("tomjerry", "standard", MAZE),
        state("bomberman", "standard", "######\n#P  X#\n######"),
        state("bomberman", "adventure", stage),
        state("bomberman", "battle", DUEL),
    ] {
        // The adventure begins with a shield, which is a short timer.
        let start = after(&start, &[Wait; 20]);
        let there = after(&start, &[Right]);
        let back = after(&there, &[Left]);
        assert_ne!(there.key(), start.key(), "{start}");
        assert_eq!(back.key(), start.key(), "{start}");
        assert!(back != start);
    }
}

#[test]
fn waiting_changes_the_key_while_something_can_be_seen_to_change() {
    let battle = state("bomberman", "battle", DUEL);
    let press = state("bomberman", "adventure", "#######\n#P [#1#\n#######");
    for start in [
        after(&battle, &[Bomb]),
        after(&press, &[Wait; 20]),
        state("pacman", "standard", "##########\n#P.     G#\n##########"),
    ] {
        assert_ne!(after(&start, &[Wait]).key(), start.key(), "{start}");
    }
}
