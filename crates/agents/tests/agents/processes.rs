//! No process outlives a tournament, however that ends.
//!
//! Each agent here opens a named pipe, and its children inherit it. The pipe
//! ends only when all of them have.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use laberinto_agents::tournament::{Progress, Tournament, TournamentError};

use crate::scripts::{Folder, each_turn, entrant};
use crate::support::{AGES, corridor, plan, play};

/// The start of a script that has a grandchild, and ignores polite signals.
const FAMILY: &str =
    "exec 3> pipe; trap '' HUP INT TERM; (stall &); touch ready; ";

/// A folder with the named pipe, and a channel that tells when that ends.
fn watched_folder() -> (Folder, Receiver<()>) {
    let (folder, (sender, ended)) = (Folder::new(), mpsc::channel());
    let pipe = folder.0.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    thread::spawn(move || fs::read(pipe).map(|_| sender.send(())));
    (folder, ended)
}

/// Whether the agent in `folder` has started its grandchild.
fn is_ready(folder: &Folder) -> bool {
    folder.0.path().join("ready").exists()
}

/// Plays an agent that never answers, and calls `stop` once it has started.
fn interrupt(
    folder: &Folder,
    stop: impl Fn() -> ControlFlow<()>,
) -> TournamentError {
    let entrant = folder.entrant(&format!("{FAMILY} greet; stall"));
    let tournament = Tournament::new(corridor(), plan([entrant], 5)).unwrap();
    let caller = thread::current().id();
    let on_progress = |progress| {
        assert_eq!(progress, Progress { done: 0, total: 5 });
        assert_eq!(thread::current().id(), caller);
        if is_ready(folder) { stop() } else { ControlFlow::Continue(()) }
    };
    tournament
        .play(tournament.games(), &mut Vec::new(), on_progress)
        .unwrap_err()
}

#[test]
fn grandchildren_end_with_the_tournament_or_with_a_crash() {
    for script in ["greet; serve", "greet; serve; stall", &each_turn("exit")] {
        let (folder, ended) = watched_folder();
        let entrant = folder.entrant(&format!("{FAMILY}{script}"));
        play(corridor(), plan([entrant], 1));
        assert_eq!(ended.recv_timeout(AGES), Ok(()), "{script}");
    }
}

#[test]
fn cancelling_ends_an_agent_that_is_thinking() {
    let ((folder, ended), start) = (watched_folder(), Instant::now());
    let error = interrupt(&folder, || ControlFlow::Break(()));
    assert!(matches!(error, TournamentError::Cancelled));
    assert_eq!(ended.recv_timeout(AGES), Ok(()));
    assert!(start.elapsed() < AGES, "it waited for the time limit");
}

#[test]
fn a_panic_ends_every_agent() {
    let ((folder, ended), start) = (watched_folder(), Instant::now());
    let run = AssertUnwindSafe(|| interrupt(&folder, || panic!("on purpose")));
    assert!(panic::catch_unwind(run).is_err());
    assert_eq!(ended.recv_timeout(AGES), Ok(()));
    assert!(start.elapsed() < AGES, "it waited for the time limit");
}

#[test]
fn killing_the_host_ends_its_agents() {
    // The test starts itself again, as the host to be killed.
    if env::var_os("IS_HOST").is_some() {
        let script = format!("greet; read line; {FAMILY} stall");
        play(corridor(), plan([entrant(&script)], 1));
        return;
    }
    let (folder, ended) = watched_folder();
    let mut host = Command::new(env::current_exe().unwrap())
        .args(["--exact", "processes::killing_the_host_ends_its_agents"])
        .env("IS_HOST", "1")
        .current_dir(folder.0.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !is_ready(&folder) && host.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    host.kill().unwrap();
    host.wait().unwrap();
    assert_eq!(ended.recv_timeout(AGES), Ok(()));
}

#[test]
fn python_agents_get_one_order_of_sets_whatever_starts_them() {
    let folder = Folder::new();
    let entrant = folder.entrant("echo $PYTHONHASHSEED > seen; greet; serve");
    play(corridor(), plan([entrant], 1));
    let expected = env::var("PYTHONHASHSEED").unwrap_or("0".into());
    assert_eq!(folder.lines("seen"), [expected]);
}
