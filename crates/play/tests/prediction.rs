//! A predicted step decides nothing, and is otherwise a real step.
#![cfg(test)]

use laberinto_bots::{Masher, Strength};
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::bomberman::adventure::{self, Adventure, Goal};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::level::Level;
use laberinto_rules::{Button, Game, Input, Outcome, Setup};

const BOMB: Input = Input::NONE.pressing(Button::Bomb);

fn start<G: Game>(setup: &Setup) -> Session {
    let mode = Mode::named(G::NAME, G::MODE).unwrap();
    let mut session = mode.start(setup).unwrap();
    session.skip_all_pauses();
    session
}

/// A game of people on a level `file`, in which `/` also ends a line.
fn on_level<G: Game>(file: &str, players: usize) -> Session {
    let file = file.replace('/', "\n");
    let level = Level::read(file.as_bytes(), G::LEGEND).unwrap().level;
    people(start::<G>(&Setup::default().on(level).with_players(players)))
}

fn people(mut session: Session) -> Session {
    (0..8).for_each(|seat| session.set_seat(seat, Seat::Remote));
    session
}

/// Whether the last step had an event that must wait for confirmation.
fn has_decided(session: &Session) -> bool {
    use adventure::Event::*;
    use battle::Event::{Died, Returned, RoundEnded};
    if let Some(game) = session.game().downcast_ref::<Battle>() {
        return game.events().iter().any(|event| {
            matches!(event, Died { .. } | Returned { .. } | RoundEnded { .. })
        });
    }
    let game: &Adventure = session.game().downcast_ref().unwrap();
    game.events().iter().any(|event| {
        matches!(
            event,
            Fell(_)
                | BubbleBurst(_)
                | AllFell
                | TimeUp
                | Cleared
                | GoalMet(Goal::Boss)
        )
    })
}

/// Predicts `ticks` steps after `session`, and checks that none decides
/// anything.
fn predict(
    session: &Session,
    ticks: u32,
    mut inputs: impl FnMut() -> Vec<Input>,
) -> Session {
    let mut ahead = people(session.prediction());
    ahead.skip_all_pauses();
    for _ in 0..ticks {
        assert!(ahead.step(&inputs()));
        assert!(!has_decided(&ahead) && ahead.pause().is_none());
        assert_eq!(ahead.status().outcome, Outcome::Playing);
        assert_eq!(ahead.status().lives, session.status().lives);
    }
    ahead
}

/// Plays `ticks` with random inputs, and compares each step with its
/// prediction. From each step that decides something, it predicts far ahead.
/// Returns how many there were.
fn soak(session: Session, ticks: u32) -> u32 {
    let mut session = people(session);
    let (seed, stage) = (session.setup().seed, session.status().stage);
    let mut mashers: Vec<_> =
        (0..8).map(|n| Masher::new(8 * seed + n)).collect();
    let mut inputs =
        || mashers.iter_mut().flat_map(Masher::next).collect::<Vec<_>>();
    let mut decisions = 0;
    for tick in 0..ticks {
        let (before, now) = (session.prediction(), inputs());
        if !session.step(&now) {
            break;
        }
        let ahead = predict(&before, 1, || now.clone());
        if has_decided(&session) {
            decisions += 1;
            predict(&ahead, 60, &mut inputs);
        } else {
            let place = format!("seed {seed}, stage {stage}, tick {tick}");
            assert_eq!(ahead.checksum(), session.checksum(), "{place}");
        }
    }
    decisions
}

/// The setups of a soak: each stage up to `last`, `SOAK` times.
fn setups(last: u32) -> impl Iterator<Item = Setup> {
    let times: u32 = std::env::var("SOAK").map_or(1, |it| it.parse().unwrap());
    (0..last * times)
        .map(move |n| Setup::default().seeded(n.into()).at_stage(1 + n % last))
}

#[test]
fn soak_a_predicted_battle_differs_only_in_deaths_and_ends() {
    let mut decisions = 0;
    for setup in setups(Battle::ARENAS) {
        let mut setup = setup.with_players(8);
        for (name, value) in [("items", "party"), ("revenge", "on")] {
            setup.options.set(Battle::OPTIONS, name, value).unwrap();
        }
        decisions += soak(start::<Battle>(&setup), 600);
    }
    assert!(decisions > 20);
}

#[test]
fn soak_a_predicted_adventure_differs_only_in_falls_and_ends() {
    let mut decisions = 0;
    for setup in setups(Adventure::STAGES) {
        let players = 1 + setup.seed as usize % 4;
        decisions +=
            soak(start::<Adventure>(&setup.with_players(players)), 700);
    }
    assert!(decisions > 20);
}

#[test]
fn predicted_bombers_outlive_the_closing_walls_and_the_clock() {
    for setup in setups(Battle::ARENAS) {
        let mut setup = setup.with_players(4);
        setup.options.set(Battle::OPTIONS, "items", "party").unwrap();
        setup.options.set(Battle::OPTIONS, "time", "30").unwrap();
        let mut masher = Masher::new(setup.seed);
        let inputs = || vec![masher.next().unwrap(); 4];
        let ahead = predict(&start::<Battle>(&setup), 1900, inputs);
        let round = ahead.game().downcast_ref::<Battle>().unwrap().round();
        assert!(!round.clock().is_running() && round.closed().count() > 50);
    }
}

#[test]
fn a_predicted_stage_is_neither_cleared_nor_out_of_time() {
    for file in ["time = 10/#P   #1#", "survive = 10/#P   #B#"] {
        let mut session = on_level::<Adventure>(file, 1);
        let ahead = predict(&session, 700, Vec::new);
        let round = ahead.game().downcast_ref::<Adventure>().unwrap().round();
        assert!(!round.clock().is_running() && !round.is_cleared());
        assert!((0..700).any(|_| session.step(&[]) && has_decided(&session)));
    }
}

#[test]
fn a_predicted_bubble_does_not_burst() {
    let mut session = on_level::<Adventure>("#P   #P#1#", 2);
    session.step(&[BOMB]);
    assert!((0..300).any(|_| session.step(&[]) && has_decided(&session)));
    predict(&session, 600, Vec::new);
    assert!((0..600).any(|_| session.step(&[]) && has_decided(&session)));
}

#[test]
fn a_boss_keeps_its_last_point_of_health_in_a_prediction() {
    let health = |session: &Session| {
        let game: &Adventure = session.game().downcast_ref().unwrap();
        game.round().boss().map(|boss| boss.health)
    };
    let mut session = start::<Adventure>(&Setup::default().at_stage(5));
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let mut before = session.prediction();
    while session.status().stage == 5 {
        before = session.prediction();
        assert!(session.step(&[]));
    }
    let ahead = predict(&before, 60, || session.last_inputs().to_vec());
    assert_eq!(health(&ahead), Some(1));
}
