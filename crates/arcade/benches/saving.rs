//! What a save adds to a frame.
//!
//! The game is a story that the bot has played up to its last stage. Its
//! times are to be compared with that of a plain frame.

use std::any::Any;
use std::hint::black_box;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use criterion::{BatchSize, Criterion, SamplingMode};
use laberinto_arcade::{
    App, Choice, Key, Launch, Memory, Simulation, Storage, Title,
};
use laberinto_rules::{Outcome, Setup};
use serde_json::{Value, json};

/// A storage with one saved game, which drops what a second thread writes.
#[derive(Debug)]
struct Background(Vec<u8>);

impl Storage for Background {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok((name == "games.json").then(|| self.0.clone()))
    }

    fn write(&self, _name: &str, _bytes: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(Self(self.0.clone())))
    }
}

/// Times a frame, a save on the desktop and in a browser, and continuing.
fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let file = saved_story();
    let in_memory = || {
        let memory = Memory::default();
        memory.write("games.json", &file).expect("room in memory");
        Rc::new(memory)
    };
    let mut group = criterion.benchmark_group("saving");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    // Each save needs a game that was just continued, which takes far longer.
    group.warm_up_time(Duration::from_millis(100));
    group.measurement_time(Duration::from_secs(2));
    let mut app = continued(in_memory());
    tap(&mut app, Key::Escape);
    group.bench_function("frame", |bencher| {
        bencher.iter(|| _ = black_box(app.draw()));
    });
    let storages: [(&str, Rc<dyn Storage>); 2] = [
        ("with-a-thread", Rc::new(Background(file.clone()))),
        ("with-no-thread", in_memory()),
    ];
    for (name, storage) in storages {
        group.bench_function(name, |bencher| {
            let playing = || {
                let mut app = continued(storage.clone());
                tap(&mut app, Key::Escape);
                app.tick();
                app
            };
            let pause = |app: &mut App| tap(app, Key::Escape);
            bencher.iter_batched_ref(playing, pause, BatchSize::PerIteration);
        });
    }
    group.bench_function("continue", |bencher| {
        bencher.iter(|| continued(in_memory()));
    });
    group.finish();
    criterion.final_summary();
}

/// The file `games.json`, with the bot's story in it.
fn saved_story() -> Vec<u8> {
    let title = Title::named("bomberman").expect("a game in the catalogue");
    let choice = Choice::new(title, &title.modes()[0], Setup::default());
    let mut game = Simulation::new(&choice.expect("a first stage")).recorded();
    while game.status().stage < 50 {
        assert_eq!(game.status().outcome, Outcome::Playing, "the bot is out");
        game.step(&[]);
    }
    let (status, replay) = (game.status(), game.replay().expect("a tape"));
    let replay: Value =
        serde_json::from_slice(&replay.to_bytes()).expect("JSON");
    let game = json!({
        "id": 1, "game": "bomberman", "mode": "standard", "level": null,
        "stage": status.stage, "score": status.score, "ticks": status.tick,
        "seats": { "people": ["any"], "strength": "strong" },
        "speed": 100, "practice": false, "entry": 1, "replay": replay,
    });
    let file = json!({ "version": 1, "games": [game] }).to_string();
    println!("{} ticks in {} bytes", status.tick, file.len());
    file.into_bytes()
}

/// An application that has continued the story in `storage`, and is paused.
fn continued(storage: Rc<dyn Storage>) -> App {
    let mut launch = Launch::default();
    launch.storage = storage;
    let mut app = App::new(launch);
    for key in [Key::Right, Key::Enter, Key::Enter] {
        tap(&mut app, key);
    }
    assert!(app.caption().starts_with("Paused"), "{}", app.caption());
    app
}

/// Presses `key` and releases it.
fn tap(app: &mut App, key: Key) {
    app.press(key);
    app.release(key);
}
