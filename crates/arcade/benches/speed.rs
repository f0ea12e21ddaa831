//! How fast the games tick, draw and sound: `cargo bench -p laberinto-arcade`.
//!
//! `cargo xtask compare` reads the names of these benchmarks, and knows how
//! many ticks an iteration of each has.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use laberinto_arcade::{Arcade, Choice, Launch, Recording, Simulation, Title};
use laberinto_bots::Masher;
use laberinto_media::sound::{Album, Layer, Mixer};
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::{Game, Input, MAX_PLAYERS, Outcome, Setup};
use laberinto_rules::{bomberman, pacman, tomjerry};

/// The ticks in an iteration with nothing drawn.
const TICKS: usize = 20_000;
/// The frames in an iteration that draws them.
const FRAMES: usize = 900;
/// The ticks that pass before those, for the opening card to go.
const OPENING: usize = 300;
/// The samples in a second of sound.
const SAMPLE_RATE: u32 = 48_000;
/// The effects that sound over the music, in turn.
const EFFECTS: [&str; 4] = ["lay", "blast", "crumble", "kill"];

/// Runs the benchmarks that the command line asks for.
fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let usual = Setup::default().seeded(1);
    let mut party = usual.clone().with_players(MAX_PLAYERS);
    party.options.set(Battle::OPTIONS, "items", "party").expect("an option");
    measure::<pacman::Standard, 4>(&mut criterion, "", &usual);
    measure::<pacman::arcade::Arcade, 4>(&mut criterion, "", &usual);
    measure::<bomberman::Story, 4>(&mut criterion, "", &usual);
    measure::<Battle, 4>(&mut criterion, "", &usual);
    measure::<tomjerry::Chase, 4>(&mut criterion, "", &usual);
    measure::<Adventure, 4>(&mut criterion, "", &usual);
    measure::<Battle, 8>(&mut criterion, "-party", &party);
    mixer(&mut criterion);
    criterion.final_summary();
}

/// Times the ticks and the frames of one mode, with inputs for so many `SEATS`.
/// The `variant` ends the names of the benchmarks.
fn measure<G: Game, const SEATS: usize>(
    criterion: &mut Criterion,
    variant: &str,
    setup: &Setup,
) {
    let name = format!("{}-{}{variant}", G::NAME, G::MODE);
    let start = G::new(setup).expect("a first stage");
    let inputs: Vec<Input> = Masher::new(1).take(TICKS * SEATS).collect();
    let fresh = || start.clone();
    time(criterion, ("ticks", &name), TICKS, fresh, |game| {
        for tick in 0..TICKS {
            let each = std::array::from_fn::<_, SEATS, _>(|player| {
                inputs[player * TICKS + tick]
            });
            game.step(&each);
            if game.status().outcome != Outcome::Playing {
                *game = fresh();
            }
        }
    });

    let replay = bots_replay::<G>(setup.clone());
    let viewer = || {
        let recording = Recording::read(&replay).expect("a valid replay");
        let mut arcade = Arcade::watching(recording, Launch::default());
        (0..OPENING).for_each(|_| arcade.tick());
        arcade.draw();
        arcade
    };
    time(criterion, ("frames", &name), FRAMES, viewer, |arcade| {
        for _ in 0..FRAMES {
            arcade.tick();
            black_box(arcade.draw());
        }
    });
}

/// The file of a game that the bots play for as long as is drawn.
fn bots_replay<G: Game>(setup: Setup) -> Vec<u8> {
    let title = Title::named(G::NAME).expect("a game in the catalogue");
    let mode = title.modes().iter().find(|mode| mode.name() == G::MODE);
    let choice = Choice::new(title, mode.expect("one of its modes"), setup);
    let mut game = Simulation::new(&choice.expect("a first stage")).recorded();
    (0..OPENING + FRAMES).for_each(|_| game.step(&[]));
    assert_eq!(game.status().outcome, Outcome::Playing, "the bot is out");
    game.replay().expect("a recorded game").to_bytes()
}

/// Times a second of silence, of music, and of music under effects.
fn mixer(criterion: &mut Criterion) {
    let mut album = Album::default();
    for text in [
        include_str!("../../views/assets/bomberman/music.tunes"),
        include_str!("../../views/assets/bomberman/effects.tunes"),
    ] {
        album.add(text).expect("valid tunes");
    }
    let music = album.tune("title");
    let effects = EFFECTS.map(|name| album.tune(name).expect("an effect"));
    for (name, music, effects) in [
        ("silence", None, &[][..]),
        ("music", music, &[]),
        ("music-and-effects", music, &effects),
    ] {
        let mut samples = [0.0; SAMPLE_RATE as usize / 100];
        let new = || Mixer::new(SAMPLE_RATE);
        time(criterion, ("mixer", name), SAMPLE_RATE as usize, new, |mixer| {
            mixer.set_loop(Layer::Music, music);
            for tenth in 0..10 {
                if let Some(effect) = effects.get(tenth % EFFECTS.len()) {
                    mixer.play(effect);
                }
                (0..10).for_each(|_| mixer.fill(black_box(&mut samples)));
            }
        });
    }
}

/// Times `work`, which does `count` things to what `prepare` has made.
fn time<T>(
    criterion: &mut Criterion,
    (group, name): (&str, &str),
    count: usize,
    prepare: impl Fn() -> T,
    mut work: impl FnMut(&mut T),
) {
    criterion
        .benchmark_group(group)
        .throughput(Throughput::Elements(count as u64))
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                &prepare,
                &mut work,
                BatchSize::PerIteration,
            );
        });
}
