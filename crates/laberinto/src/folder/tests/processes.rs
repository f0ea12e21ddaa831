//! Copies of the program that are killed while saving, or that save at the same
//! time. Each is this test program, run again to act as [`saver`].

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fs, io, thread};

use laberinto_arcade::{Scores, Title};
use laberinto_rules::Random;
use serde_json::json;
use tempfile::TempDir;

use super::{Folder, scoring};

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

/// A running [`saver`], and what it prints.
struct Saver(Child, io::Lines<BufReader<ChildStdout>>);

impl Saver {
    /// Starts a saver, and waits until it is ready to save.
    fn ready(folder: &Path) -> Self {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["processes::saver", "--ignored", "--nocapture"])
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

/// Fills Pac-Man's table with scores that any game beats.
fn reset(folder: &Path) {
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

#[test]
fn two_hundred_kills_while_saving_spoil_no_table_and_lose_no_saved_score() {
    let (home, mut random) = (TempDir::new().unwrap(), Random::new(1));
    let folder = home.path();
    let mut saver = Saver::ready(folder);
    let start = Instant::now();
    saver.go();
    assert_eq!(saver.saved(), GAMES);
    let (mut span, mut kills) = (start.elapsed(), 0);
    while kills < 200 {
        reset(folder);
        let mut saver = Saver::ready(folder);
        saver.go();
        thread::sleep(span * random.below(1000) / 1000);
        saver.0.kill().unwrap();
        let (told, found) = (saver.saved(), new_scores(folder));
        assert!(found == told || found == told + 1, "{found} of {told}");
        // A kill that came too late does not count, and the next comes sooner.
        if told == GAMES {
            span = span * 9 / 10;
        } else {
            span = span * 101 / 100;
            kills += 1;
        }
    }
}

#[test]
fn copies_that_save_at_once_lose_no_score() {
    let folder = TempDir::new().unwrap();
    for _ in 0..10 {
        reset(folder.path());
        let mut savers = [(); 2].map(|()| Saver::ready(folder.path()));
        savers.iter_mut().for_each(Saver::go);
        assert_eq!(savers.each_mut().map(Saver::saved), [GAMES; 2]);
        assert_eq!(new_scores(folder.path()), 2 * GAMES);
    }
}
