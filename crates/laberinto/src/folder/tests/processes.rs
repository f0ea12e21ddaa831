//! Copies of the program that are killed while saving, or that save at the same
//! time. Each is this test program, run again to act as [`saver`] or
//! [`continuer`].

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use laberinto_arcade::{App, Key, Recording, Scores, Title};
use laberinto_rules::Random;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Folder, launch, scoring, tap};

/// The environment variable that gives a saver its folder.
const FOLDER: &str = "LABERINTO_TEST_FOLDER";
/// How many games each saver saves.
const GAMES: usize = 3;

#[test]
#[ignore = "the other tests here run it"]
fn saver() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    let mut apps = [(); GAMES].map(|()| scoring(folder.as_ref()));
    println!("\nready");
    io::stdin().read_line(&mut String::new()).unwrap();
    for app in &mut apps {
        app.shut_down();
        println!("saved");
    }
}

/// An application in the story: the saved one if there is one, paused.
fn story(folder: &Path) -> App {
    let mut app = launch(folder);
    for key in [Key::Right, Key::Enter, Key::Enter] {
        tap(&mut app, key);
    }
    app
}

#[test]
#[ignore = "the other tests here run it"]
fn continuer() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    println!("\nready");
    io::stdin().read_line(&mut String::new()).unwrap();
    for _ in 0..GAMES {
        let mut app = story(folder.as_ref());
        tap(&mut app, Key::Character('p'));
        app.tick();
        app.shut_down();
        println!("saved");
    }
}

/// A running [`saver`] or [`continuer`], and what it prints.
struct Saver(Child, io::Lines<BufReader<ChildStdout>>);

impl Saver {
    /// Starts the test called `name`, and waits until it is ready to save.
    fn ready(name: &str, folder: &Path) -> Self {
        let mut child = Command::new(env::current_exe().unwrap())
            .args([&format!("processes::{name}"), "--ignored", "--nocapture"])
            .env(FOLDER, folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "ready"));
        Self(child, lines)
    }

    /// Lets it start saving.
    fn go(&mut self) {
        drop(self.0.stdin.take());
    }

    /// How many games it reports as saved, once it has finished or has died.
    fn saved(&mut self) -> usize {
        let lines = self.1.by_ref().map(Result::unwrap);
        lines.filter(|line| line == "saved").take(GAMES).count()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Fills Pac-Man's table with scores that any game beats, and removes any saved
/// games.
fn reset(folder: &Path) {
    let _ = fs::remove_file(folder.join("games.json"));
    let entry = json!({
        "game": "pacman", "mode": "standard", "name": "Old",
        "score": 1, "stage": 1, "date": "2026-12-25",
    });
    let file = json!({ "version": 1, "scores": vec![entry; 10] });
    fs::write(folder.join("scores.json"), file.to_string()).unwrap();
}

/// How many new scores that table has. It must be undamaged, and still full.
#[track_caller]
fn new_scores(folder: &Path) -> usize {
    let (scores, errors) = Scores::load(&Folder(folder.to_owned()));
    assert!(errors.is_empty(), "{errors:?}");
    let title = Title::named("pacman").unwrap();
    let table = scores.table(title, &title.modes()[0]);
    assert_eq!(table.len(), 10);
    table.iter().filter(|entry| entry.score() > 1).count()
}

/// Kills the test called `name` 200 times before it has finished saving. After
/// each run, `check` is told how many games it had reported as saved.
fn kill_200_times(name: &str, folder: &Path, mut check: impl FnMut(usize)) {
    let mut random = Random::new(1);
    let (mut span, mut kills) = (None::<Duration>, 0);
    while kills < 200 {
        let mut saver = Saver::ready(name, folder);
        let start = Instant::now();
        saver.go();
        // The first run is not killed. It measures how long the saves take.
        if let Some(span) = span {
            thread::sleep(span * random.below(1000) / 1000);
            saver.0.kill().unwrap();
        }
        let told = saver.saved();
        // A kill that came too late does not count, and the next comes sooner.
        span = Some(match span {
            None => start.elapsed(),
            Some(span) if told == GAMES => span * 9 / 10,
            Some(span) => span * 101 / 100,
        });
        kills += usize::from(told < GAMES);
        drop(saver);
        check(told);
    }
}

#[test]
fn two_hundred_kills_while_saving_spoil_no_table_and_lose_no_saved_score() {
    let home = TempDir::new().unwrap();
    let folder = home.path();
    reset(folder);
    kill_200_times("saver", folder, |told| {
        let found = new_scores(folder);
        assert!(found == told || found == told + 1, "{found} of {told}");
        reset(folder);
    });
}

#[test]
fn two_hundred_kills_while_saving_lose_no_saved_game() {
    let home = TempDir::new().unwrap();
    let folder = home.path();
    scoring(folder).shut_down();
    let mut app = story(folder);
    // This skips the opening.
    (0..60).for_each(|_| app.tick());
    tap(&mut app, Key::Enter);
    (0..300).for_each(|_| app.tick());
    app.shut_down();
    let lengths = || -> Vec<u32> {
        let file = fs::read(folder.join("games.json")).unwrap();
        let file: Value = serde_json::from_slice(&file).unwrap();
        let length = |game: &Value| {
            let replay = game["replay"].to_string();
            Recording::read(replay.as_bytes()).unwrap().ticks()
        };
        file["games"].as_array().unwrap().iter().map(length).collect()
    };
    let mut before = lengths();
    kill_200_times("continuer", folder, |told| {
        let after = lengths();
        assert_eq!((after.len(), after[0]), (2, before[0]));
        let played = (after[1] - before[1]) as usize;
        assert!(played == told || played == told + 1, "{played} of {told}");
        before = after;
    });
}

#[test]
fn copies_that_save_at_once_lose_no_score() {
    let folder = TempDir::new().unwrap();
    for _ in 0..10 {
        reset(folder.path());
        let mut savers = [(); 2].map(|()| Saver::ready("saver", folder.path()));
        savers.iter_mut().for_each(Saver::go);
        assert_eq!(savers.each_mut().map(Saver::saved), [GAMES; 2]);
        assert_eq!(new_scores(folder.path()), 2 * GAMES);
    }
}
