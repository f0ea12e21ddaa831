//! What a search and a tournament pay for each state:
//! `cargo bench -p laberinto-play --bench states`.

use std::hint::black_box;
use std::time::Instant;

use laberinto_bots::Strength;
use laberinto_play::{Mode, Seat, Session, Starter};
use laberinto_rules::{Input, MAX_PLAYERS, Setup};

/// About how many ticks a player takes to cross a cell.
const STEP_TICKS: usize = 8;
/// How many states of each mode are timed, one step apart.
const STATES: usize = 100;
/// How often they are timed. The fastest time counts.
const REPEATS: usize = 50;

/// A state, and the inputs of the step that follows it.
type Sample = (Session, Vec<Vec<Input>>);

/// Prints a table in Markdown, with times in microseconds.
fn main() {
    println!(
        "| Mode | Start | Start again | Clone | Clone and step | Resample \
        | Save | Restore | Bytes |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for mode in Mode::all() {
        let samples = samples(mode);
        let saved = Vec::from_iter(samples.iter().map(|it| it.0.save_state()));
        let starter = Starter::new(mode, &Setup::default());
        let (starter, seeds) = (starter.expect("stage 1 exists"), [1, 2, 3, 4]);
        let times = [
            time(&seeds, |&seed| mode.start(&Setup::default().seeded(seed))),
            time(&seeds, |&seed| starter.start(seed)),
            time(&samples, |sample| sample.0.clone()),
            time(&samples, step),
            time(&samples, |sample| sample.0.resample(1)),
            time(&samples, |sample| sample.0.save_state()),
            time(&saved, |bytes| Mode::restore_state(bytes)),
        ];
        let times = times.map(|time| format!("{time:.1}")).join(" | ");
        let bytes = saved.iter().map(Vec::len).sum::<usize>() / saved.len();
        println!("| {} {} | {times} | {bytes} |", mode.game(), mode.name());
    }
}

/// The first states of a game of `mode` that bots play.
fn samples(mode: &Mode) -> Vec<Sample> {
    let mut session = mode.start(&Setup::default()).expect("stage 1 exists");
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let sample = |_| {
        let mut state = session.clone();
        (0..MAX_PLAYERS).for_each(|player| state.set_seat(player, Seat::Local));
        let tick = |_| {
            session.step(&[]);
            session.last_inputs().to_vec()
        };
        (state, (0..STEP_TICKS).map(tick).collect())
    };
    (0..STATES).map(sample).collect()
}

/// The state that follows a sample's.
fn step((state, ticks): &Sample) -> Session {
    let mut next = state.clone();
    for inputs in ticks {
        next.step(inputs);
    }
    next
}

/// The mean microseconds of `work` on each of `items`.
fn time<T, R>(items: &[T], work: impl Fn(&T) -> R) -> f64 {
    let once = |_| {
        let start = Instant::now();
        items.iter().for_each(|item| drop(black_box(work(item))));
        start.elapsed().as_secs_f64() * 1e6 / items.len() as f64
    };
    (0..REPEATS).map(once).fold(f64::INFINITY, f64::min)
}
