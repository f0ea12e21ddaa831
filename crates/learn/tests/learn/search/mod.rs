//! States, their successors, and what they show.

mod distances;
mod ghosts;
mod keys;

use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::game::Action;
use laberinto_learn::search::{RestoreError, State};
use laberinto_play::{Mode, Seat};
use laberinto_rules::board::Cell;
use laberinto_rules::{Outcome, Random, Setup};

use crate::support::{drawn, every_scenario, step};
use Action::{Bomb, Down, Left, Right, Up, Wait};

/// Two bombers, who can reach each other with one bomb.
const DUEL: &str = "range = 2\n#######\n#P P  #\n# #####\n#     #\n#######";

/// The first state of a mode, on the level file that has this `text`.
fn state(game: &str, mode: &str, text: &str) -> State {
    State::of(drawn(game, mode, text).start(0).unwrap(), 0)
}

/// The state after `actions`.
fn after(state: &State, actions: &[Action]) -> State {
    let step = |state: State, &action| state.successor(action, &[]);
    actions.iter().fold(state.clone(), step)
}

/// The states of a game of random actions, each with the action taken in it.
fn random_game(
    start: State,
    seed: u64,
) -> impl Iterator<Item = (State, Action)> {
    let (mut next, mut random) = (start, Random::new(seed));
    std::iter::from_fn(move || {
        let action = random.pick(next.legal_actions(next.seat()).iter())?;
        let state = next.clone();
        next = state.successor(action, &[]);
        Some((state, action))
    })
}

/// Some states of every mode, each with one of its legal actions.
fn samples() -> impl Iterator<Item = (State, Action)> {
    every_scenario().flat_map(|scenario| {
        (0..3).flat_map(move |seed| {
            let start = State::of(scenario.start(seed).unwrap(), 0);
            random_game(start, seed).take(40)
        })
    })
}

#[test]
fn a_successor_is_one_step_of_an_episode_in_every_mode() {
    for scenario in every_scenario() {
        let seats = vec![Seat::Local; scenario.players()];
        for seed in 0..5 {
            let mut episode =
                Episode::new(&scenario, seed, &seats, Pace::Cell).unwrap();
            let start = State::of(scenario.start(seed).unwrap(), 0);
            for (state, action) in random_game(start, seed).take(100) {
                assert_eq!(state.legal_actions(0), episode.legal_actions(0));
                step(&mut episode, action);
                let next = state.successor(action, &[]);
                let checksum = next.session().checksum();
                assert_eq!(checksum, episode.session().checksum());
                assert_eq!(next.outcome(), episode.outcome(0));
            }
        }
    }
}

#[test]
fn an_action_leads_to_the_cell_that_was_foretold() {
    for (state, _) in samples() {
        for &action in state.game().actions() {
            let next = state.successor(action, &[]);
            if next.game().lives(0) == state.game().lives(0) {
                let foretold = state.cell_after(action);
                assert_eq!(next.position(), foretold, "{action:?}\n{state}");
            }
        }
    }
}

#[test]
fn a_restored_state_is_equal_and_has_equal_successors() {
    for (state, action) in samples().step_by(7) {
        let (bytes, seat, has_round_ended) = state.save();
        let copy = State::restore(&bytes, seat, has_round_ended).unwrap();
        assert!(copy == state);
        assert!(copy.successor(action, &[]) == state.successor(action, &[]));
        assert!(copy.successor(action, &[]) != state);
        let refusal = State::restore(&bytes, 8, false).err();
        assert_eq!(refusal, Some(RestoreError::Seat(8)));
    }
}

#[test]
fn a_resampled_state_shows_the_same_but_is_another_state() {
    for (state, _) in samples().step_by(7) {
        let other = state.resample(99);
        assert!(other != state);
        assert_eq!(other.to_string(), state.to_string());
        assert_eq!(other.key(), state.key(), "{state}");
        assert_eq!(other.enemies(), state.enemies());
        assert_eq!(other.grid(), state.grid());
    }
}

#[test]
fn a_state_that_is_over_has_no_legal_action() {
    let won = after(&state("pacman", "standard", "####\n#P.#\n####"), &[Right]);
    assert_eq!((won.outcome(), won.score()), (Outcome::Won, 10));
    assert_eq!(won.legal_actions(0).iter().count(), 0);
}

#[test]
fn other_players_do_only_what_they_are_told() {
    let start = state("bomberman", "battle", DUEL);
    let cell = |state: &State| state.players().nth(1).unwrap().body.cell;
    assert_eq!(cell(&after(&start, &[Wait; 10])), Cell::new(3, 1));
    let next = start.successor(Down, &[(1, Right)]);
    assert_eq!(next.position(), Cell::new(1, 2));
    assert_eq!(cell(&next), Cell::new(4, 1));
    let next = start.successor(Wait, &[(1, Bomb)]);
    assert_eq!(next.field().unwrap().bombs()[0].owner, 1);
}

/// The state in which the round ends, if the player waits after `actions`.
fn end_of_round(start: &State, actions: &[Action]) -> State {
    let wait = |state: &State| Some(after(state, &[Wait]));
    let states = std::iter::successors(Some(after(start, actions)), wait);
    states.take(20).find(State::is_over).unwrap()
}

#[test]
fn a_battle_is_judged_for_the_seat_and_a_draw_is_lost() {
    let start = state("bomberman", "battle", DUEL);
    let won = end_of_round(&start, &[Bomb, Down, Down, Right]);
    assert_eq!((won.outcome(), won.score()), (Outcome::Won, 1));
    let rival = State::of(won.session().clone(), 1);
    assert_eq!((rival.outcome(), rival.score()), (Outcome::Lost, 0));
    let draw = end_of_round(&start, &[Bomb]);
    assert_eq!(draw.outcome(), Outcome::Lost);
    let (bytes, seat, has_round_ended) = draw.save();
    assert!(State::restore(&bytes, seat, has_round_ended).unwrap().is_over());
}

#[test]
fn a_draw_shows_the_round_as_it_ended_and_not_the_next() {
    let start = state("bomberman", "battle", DUEL);
    let draw = end_of_round(&start, &[Right, Bomb]);
    assert!(draw.players().all(|player| !player.is_alive));
    assert_eq!((draw.lives(0), draw.position()), (0, Cell::new(2, 1)));
    assert!(draw.flames().any(|cell| cell == draw.position()));
    assert!(draw.clock().unwrap().left() < start.clock().unwrap().left());
    assert!(draw.to_string().contains('~'));
    assert_eq!(draw.cell_after(Right), draw.position());
}

#[test]
fn a_later_round_of_a_match_can_be_searched() {
    let level = drawn("bomberman", "battle", DUEL).setup(0).unwrap().level;
    let mode = Mode::named("bomberman", "battle").unwrap();
    let session = mode.start(&Setup::default().on(level.unwrap())).unwrap();
    let won = end_of_round(&State::of(session, 0), &[Bomb, Down, Down, Right]);
    assert_eq!(won.outcome(), Outcome::Won);
    let second = State::of(won.session().clone(), 0);
    assert_eq!(after(&second, &[Down, Up]).outcome(), Outcome::Playing);
}

#[test]
fn the_drawing_shows_blue_ghosts_and_hides_what_is_under_walls() {
    let maze = state("pacman", "standard", "#########\n#Po.   G#\n#########");
    assert_eq!(maze.to_string(), "#########\n#Po.   G#\n#########");
    let blue = after(&maze, &[Right]);
    assert_eq!(blue.to_string(), "#########\n# P.   g#\n#########");
    assert_eq!(blue.enemies()[0].state, "blue");
    assert_eq!((blue.food_left(), blue.big_dots()), (1, vec![]));

    let field = state("bomberman", "standard", "########\n#  PRX+#\n########");
    let laid = after(&field, &[Bomb, Left]);
    assert_eq!(laid.to_string(), "########\n# Pb**+#\n########");
    let burning = after(&laid, &[&[Left][..], &[Wait; 7]].concat());
    assert_eq!(burning.to_string(), "########\n#P~~~*+#\n########");
    let open = after(&burning, &[Wait; 3]);
    assert_eq!(open.to_string(), "########\n#P  ?*+#\n########");
    assert_eq!(open.items(), [("range", Cell::new(4, 1))]);
    assert_eq!(open.soft_walls(), [Cell::new(5, 1), Cell::new(6, 1)]);
    assert_eq!(open.glints(), [Cell::new(5, 1)]);
}

#[test]
fn the_adventure_shows_its_goals_its_floors_and_their_warnings() {
    let level = "#########\n#P [: EX#\n#########";
    let start = state("bomberman", "adventure", level);
    let (press, ice) = (Cell::new(3, 1), Cell::new(4, 1));
    assert_eq!(start.floors(), [(press, "press"), (ice, "ice")]);
    assert_eq!(start.chicks(), [Cell::new(6, 1)]);
    assert_eq!(start.doors(), [Cell::new(7, 1)]);
    assert!(start.goals().contains(&"escort"));
    assert_eq!(start.hazards(), []);
    assert_eq!(after(&start, &[Wait; 9]).hazards(), [press]);
}
