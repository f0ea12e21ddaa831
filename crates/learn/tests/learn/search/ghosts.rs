//! Choosing the ghosts' moves.

use laberinto_learn::game::Action::{self, Down, Left, Right, Up, Wait};
use laberinto_learn::game::AnyGame;
use laberinto_learn::scenario::Scenario;
use laberinto_learn::search::{GhostError, State};

use super::{after, random_game, state};
use crate::support::spec;

/// Blinky stands at a crossing, and would go left.
const CROSSING: &str = "\
###########
####### ###
#P.    1  #
####### ###
###########";

/// Four ghosts in little room, who often bump into each other.
const CROWD: &str = "\
lives = 9
###########
#P.o.o.o..#
#.#.#.#.#.#
#..1.2.3.4#
#.#.#.#.#.#
#.o.o.o.o.#
###########";

fn ghost_actions(state: &State, action: Action) -> Vec<Vec<Action>> {
    let ghosts = state.ghost_actions(action).unwrap();
    ghosts.iter().map(|actions| actions.iter().collect()).collect()
}

/// Every way to give each ghost one of its actions.
fn all_orders(state: &State, action: Action) -> Vec<Vec<Option<Action>>> {
    let add_ghost = |lists: Vec<Vec<_>>, actions: &Vec<Action>| {
        let longer = |list: &Vec<_>| {
            let with = |&it| [list.clone(), vec![Some(it)]].concat();
            Vec::from_iter(actions.iter().map(with))
        };
        lists.iter().flat_map(longer).collect()
    };
    ghost_actions(state, action).iter().fold(vec![vec![]], add_ghost)
}

/// Steps of random games, on the built-in maze and in a crowd.
fn steps() -> impl Iterator<Item = (State, Action)> {
    let built_in = Scenario::new(&spec("pacman", "standard")).unwrap();
    let built_in = State::of(built_in.start(0).unwrap(), 0);
    [built_in, state("pacman", "standard", CROWD)].into_iter().flat_map(
        |start| {
            (0..12)
                .flat_map(move |seed| random_game(start.resample(seed), seed))
        },
    )
}

#[test]
fn the_real_next_state_is_always_among_those_that_can_be_chosen() {
    let mut branching = 0;
    for (state, action) in steps() {
        let (real, orders) =
            (state.successor(action, &[]), all_orders(&state, action));
        let is_real = |orders: &Vec<_>| {
            state.successor_with_ghosts(action, orders).unwrap() == real
        };
        assert!(orders.iter().any(is_real), "{action:?}\n{state}");
        assert!(is_real(&vec![None; state.enemies().len()]));
        branching += usize::from(orders.len() > 1);
    }
    assert!(branching > 300, "{branching}");
}

#[test]
fn a_ghost_that_meets_nobody_leaves_its_cell_the_way_that_it_is_told() {
    let mut obeyed = 0;
    for (state, action) in steps() {
        let AnyGame::PacMan(game) = state.game() else { unreachable!() };
        let ghosts = game.round().ghosts();
        let is_alone = |ghost: usize| {
            let bodies = ghosts.iter().map(|it| &it.body);
            let cell = ghosts[ghost].body.cell;
            let near = (bodies.chain([game.round().hero()]))
                .filter(|it| state.size().distance(it.cell, cell) <= 3);
            near.count() == 1
        };
        for orders in all_orders(&state, action) {
            let next = state.successor_with_ghosts(action, &orders).unwrap();
            let has_eaten_big_dot = next.blue().left() > state.blue().left();
            if next.game().lives(0) < state.game().lives(0) || has_eaten_big_dot
            {
                continue;
            }
            for (ghost, enemy) in next.enemies().iter().enumerate() {
                let way = orders[ghost].and_then(Action::direction);
                if way.is_some() && is_alone(ghost) {
                    assert_eq!(enemy.body.heading, way, "{orders:?}\n{state}");
                    obeyed += 1;
                }
            }
        }
    }
    assert!(obeyed > 1000, "{obeyed}");
}

#[test]
fn a_ghost_chooses_any_open_way_but_back_and_only_in_the_middle_of_a_cell() {
    let start = state("pacman", "standard", CROSSING);
    assert_eq!(ghost_actions(&start, Wait), [[Up, Left, Down, Right]]);
    let next = start.successor_with_ghosts(Wait, &[Some(Up)]).unwrap();
    assert_eq!(next.enemies()[0].body.cell.y, 1);
    assert_eq!(ghost_actions(&next, Wait), [[Down]]);
    let back = after(&next, &[Wait]);
    assert_eq!(ghost_actions(&back, Wait), [[Left, Down, Right]]);

    let corridor =
        format!("{0}\n#P.{1}3#\n{0}", "#".repeat(25), " ".repeat(20));
    let start = state("pacman", "standard", &corridor);
    let has_no_choice = |steps| {
        ghost_actions(&after(&start, &vec![Wait; steps]), Wait) == [[Wait]]
    };
    // It crosses 13 cells while Pac-Man would cross 15.
    assert_eq!((0..15).filter(|&steps| has_no_choice(steps)).count(), 2);
}

#[test]
fn wrong_orders_are_refused_with_their_cause() {
    let start = state("pacman", "standard", CROSSING);
    let refusal = |orders: &[_]| {
        start.successor_with_ghosts(Wait, orders).err().unwrap().to_string()
    };
    assert_eq!(refusal(&[]), "give one action for each ghost: 1, not 0");
    assert_eq!(
        refusal(&[Some(Wait)]),
        "ghost 0 cannot do wait in this step: use one of up, left, down, right"
    );
    let arcade = state("pacman", "arcade", CROSSING);
    assert_eq!(arcade.ghost_actions(Wait), Err(GhostError::OtherMode));
}
