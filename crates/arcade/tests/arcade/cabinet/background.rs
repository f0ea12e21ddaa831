//! Saving never makes the game wait, even while another copy holds the lock.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use laberinto_arcade::{Scores, Storage, Title};

use super::ranked;
use crate::support::{SECOND, Visit};

/// A storage in which each attempt to lock waits for the test's answer.
#[derive(Clone, Debug)]
struct Contested {
    files: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    answers: Arc<Mutex<Receiver<io::Result<()>>>>,
}

impl Storage for Contested {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.lock().unwrap().remove(name);
        Ok(())
    }

    /// Once the test has dropped its sender, the lock is free.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        assert_eq!(thread::current().name(), Some("saving"));
        self.answers.lock().unwrap().recv().unwrap_or(Ok(()))?;
        Ok(Box::new(()))
    }

    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(self.clone()))
    }
}

/// Plays and signs a whole game, and changes an option, while the lock is held.
/// The sender comes last, so that it is dropped first if a test fails.
fn play_while_locked() -> (Contested, Visit, Sender<io::Result<()>>) {
    let (sender, answers) = mpsc::channel();
    let answers = Arc::new(Mutex::new(answers));
    let storage = Contested { files: Arc::default(), answers };
    let mut visit = Visit::launch(|launch| {
        launch.storage = Rc::new(storage.clone());
        launch.choice = Some(ranked("pacman"));
    });
    let sender = sender;
    visit.tap("enter f11");
    visit.walk("left", SECOND / 2);
    visit.wait_for("Your name");
    visit.type_text("Ana");
    visit.tap("enter");
    assert!(visit.shows("Best: 30 · Ana") && visit.is_fullscreen());
    assert!(storage.files.lock().unwrap().is_empty());
    (storage, visit, sender)
}

/// The names in Pac-Man's saved table.
fn names(storage: &Contested) -> Vec<String> {
    let (title, (scores, _)) = (Title::all()[0], Scores::load(storage));
    let table = scores.table(title, &title.modes()[0]);
    table.iter().map(|entry| entry.name().to_owned()).collect()
}

#[test]
fn play_goes_on_while_the_lock_is_held_and_all_is_saved_afterwards() {
    let (storage, mut visit, sender) = play_while_locked();
    drop(sender);
    assert_eq!(visit.shut_down(), [""; 0]);
    assert_eq!(names(&storage), ["Ana"]);
    assert!(storage.read("options.json").unwrap().is_some());
}

#[test]
fn saves_that_wait_together_fail_together_and_are_tried_again() {
    let (storage, mut visit, sender) = play_while_locked();
    sender.send(Err(ErrorKind::WouldBlock.into())).unwrap();
    drop(sender);
    while !visit.says("Cannot save") {
        visit.tick();
    }
    assert!(storage.files.lock().unwrap().is_empty());
    assert_eq!(visit.shut_down(), [""; 0]);
    assert_eq!(names(&storage), ["Ana"]);
    let last = storage.read("replays/last-pacman-standard.replay");
    assert!(last.unwrap().is_some());
}
